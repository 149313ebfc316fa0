"""What a name says that a thing is. Products and requests are read the same way, and then compared."""

import re
from typing import NamedTuple

from kitchen.foods.food import Food
from kitchen.foods.names import Word, stems, words_in
from kitchen.foods.table import Mention, all_foods, food_named, foods_in
from kitchen.shops.matching.lexicon import CHANGED, VARIED, department, meanings

FLAVOUR = "+"  # before the name of another food that is in it
_TAIL = re.compile(r"[,(:]| [-–] |\b(?:with|w/|for|(?<!bone.)(?<!stir.)in)\b", re.IGNORECASE)
_INVERTED = re.compile(r"([^,]+), ([^,]+)")
_RESPELT = {
    re.compile(r"\b(almond|oat|soy|soya|cashew)(?:milk| drink| beverage)\b", re.I): r"\1 milk",
    re.compile(r"\b(?:choc(?:olate)? (?:morsel|chunk)|(?<=sweet )morsel)s?\b", re.I): "chocolate chips",
    re.compile(r"\b(chocolate|butter|cheese|margarine) (?:bar|stick)s?(?=$|,)(?<!cheese sticks)", re.I): r"\1",
    re.compile(r"\b[12]% (?:reduced fat |low ?fat )?milk$", re.I): "semi-skimmed milk",
    re.compile(r"\b(?:stone|coarse)[ -]?ground (?=mustard)", re.I): "wholegrain ",
    re.compile(r"\b((?:thin|crust|deep dish) (?:cheese|pepperoni|sausage))$", re.I): r"\1 pizza",
    re.compile(r"\bbrown soft\b", re.I): "soft brown",
    re.compile(r"\bcrunchy (?=(?:peanut|almond) butter|taco)", re.I): "",
    re.compile(r"\bgarbanzo beans? (?=chick)|\b(?:cooking|bone) (?=stock|broth)", re.I): "",
    re.compile(r"\bwhip cream\b", re.I): "whipping cream",
    re.compile(r"\bhalf ?& ?half\b", re.I): "half and half",
    re.compile(r"\b(?:sweet cream|creamery) (?=(?:(?:un)?salted )?butter)", re.I): "",
    re.compile(r"\b(?:whole|low ?fat|nonfat|part skim|skim) milk (?=.*(?:yog|mozz|ricotta|cheese))", re.I): "",
    re.compile(r"\b(?:in 100%|in (?:extra )?light|in its own)(?: \w+)? (?:juice|syrup)\b", re.I): "in juice",
    re.compile(r"\bin (?:rich )?tomato juice\b", re.I): "in juice",
}
_FRESH_AISLES = ("fruit and vegetables", "meat", "fish")
_KEEP_IN_A_CUPBOARD = ("coconut", "herb", "sausage", "jerky", "anchovy", "sardine", "lard", "suet")
# Where these departments are named, a product is one of these aisles' foods or is only called after one.
_SOLD_IN = {
    "other": (),
    "drinks": ("drinks", "plant milk", "lemon juice", "lime juice", "cocoa"),
    "snacks": ("snacks", "bakery", "nut", "seed", "dried fruit", "chocolate", "marshmallow", "jerky", "apple sauce"),
    "breakfast": ("pasta rice and grains", "baking", "tins and jars", "bakery", "snacks", "coffee", "tea"),
    "deli": ("meat", "fish", "dairy and eggs", "tins and jars", "oils and sauces", "ready meals", "pasta", "pizza"),
    "bakery": ("bakery", "baking", "snacks", "pastry", "pizza dough"),
}
# What these are anyway, so that saying it changes nothing.
_ANYWAY = {
    "dried": ("spice", "oregano", "bay leaf", "dried herbs", "dried fruit", "pasta", "noodle", "yeast", "lentil",
              "split pea", "breadcrumbs", "desiccated coconut", "wine", "dried bean", "dried chickpea", "seaweed"),
    "ground": ("spice", "oregano", "coffee", "cocoa", "flaxseed", "sausage", "mustard", "gelatine", "cornmeal"),
    "smoked": ("bacon", "ham", "kielbasa", "chorizo", "frankfurter"),
    "cooked": ("ham", "mussel", "salami", "bread", "pepperoni", "cooked chicken", "cooked rice"),
    "roasted": ("sesame oil", "coffee", "peanut", "cashew", "pistachio", "sesame", "sunflower seed"),
    "pickled": ("gherkin", "caper", "olive", "sauerkraut"),
    "prepared": ("cream of mushroom soup", "cream of chicken soup", "tomato soup", "condensed milk", "margarine"),
    "tinned": ("pulse", "tinned tomato", "olive", "anchovy", "sardine", "coconut milk", "pumpkin puree"),
    "wholegrain": ("egg", "onion", "mushroom", "lentil", "brown sugar", "brown rice", "wholemeal bread"),
    "instant": ("yeast",),
    "sliced": ("bread", "bacon"),
    "light": ("brown sugar", "corn syrup", "tuna", "stock", "buttermilk", "semi-skimmed milk"),
    "sweetened": ("condensed milk",),
    "frozen": ("pastry", "pea", "ice cream", "prawn"),
}  # fmt: skip
_BECOMES = {
    ("tomato", "tinned"): "tinned tomato",
    ("tomato", "dried"): "sun-dried tomato",
    ("pumpkin", "tinned"): "pumpkin puree",
    ("coconut", "dried"): "desiccated coconut",
    ("coconut", "grated"): "desiccated coconut",
    ("ginger", "ground"): "ground ginger",
    ("coriander", "ground"): "ground coriander",
    ("chicken", "cooked"): "cooked chicken",
    ("rice", "cooked"): "cooked rice",
}


class Traits(NamedTuple):
    food: Food | None  # what it is, which is none for banana bread mix or chicken dog food
    called: str  # the stems of the name that the food goes by here
    marks: frozenset[str]  # how it differs from the plain food
    words: tuple[str, ...]  # every stem; the last is the noun
    strangeness: int  # how many words are unexplained: brands, mostly


def traits_of(name: str, category: str = "") -> Traits:
    for pattern, replacement in _RESPELT.items():
        name = pattern.sub(replacement, name)
    if (inverted := _INVERTED.fullmatch(name)) and food_named(f"{inverted[2]} {inverted[1]}"):
        name = f"{inverted[2]} {inverted[1]}"
    words, mentions = words_in(name), foods_in(name)
    end = _end_of_the_noun(name, mentions)
    head = _head([mention for mention in mentions if mention.end <= end])
    outside = [word for word in words if not head or not head.start <= word.start < head.end]
    meant = {outside[at]: each for each, first, after in meanings().find(outside) for at in range(first, after)}
    others = [mention for mention in mentions if mention != head and not _is_explained(mention, meant)]
    unexplained = [word for word in outside if word not in meant and word.stem.isalpha()]
    marks = {meaning for meaning in meant.values() if meaning in CHANGED or meaning in VARIED}
    said = _noun_last(words, end, meant)
    where = department(category)
    if "not_food" in meant.values() or where == "other":
        return Traits(None, "", frozenset({*marks, "not_food"}), said, len(unexplained))
    following = [word for word in unexplained if head and head.end <= word.start < end]
    is_a_pair = head and name[: head.start].lower().endswith((" and ", " & ", " + ", " n "))  # "shells and cheese"
    if not head or is_a_pair or not _is_sold_in(head.food, where) or not all(_within(w, mentions) for w in following):
        return Traits(None, "", frozenset(marks), said, len(unexplained))
    marks |= {FLAVOUR + other.food.name.replace(" ", "_") for other in others if not _goes_with(other, head, name)}
    food, marks = _settled(head.food, marks, where)
    strangeness = sum(not _within(word, mentions) for word in unexplained)
    return Traits(food, " ".join(stems(name[head.start : head.end])), frozenset(marks), said, strangeness)


def _end_of_the_noun(name: str, mentions: list[Mention]) -> int:
    """Where "tuna in oil" stops naming the thing. The comma of "tomato, basil and garlic sauce" does not end it."""
    for tail in _TAIL.finditer(name):
        is_inside = any(mention.start < tail.start() < mention.end for mention in mentions)
        is_a_list = tail[0] == "," and re.search(r" (?:and|&) ", name[tail.end() :])
        is_a_brand = not tail[0][0].isalpha() and mentions and mentions[0].start > tail.start()
        if tail.start() and not (is_inside or is_a_list or is_a_brand):
            return tail.start()
    return len(name)


def _head(mentions: list[Mention]) -> Mention | None:
    """The last food, unless it only names the kind or the cut of the one before: "penne pasta", "tuna steak"."""
    head = mentions[0] if mentions else None
    for mention in mentions[1:]:
        assert head
        is_a_cut = mention.food.name == "steak" and head.food.aisle in ("fish", "meat") and not head.food.is_a("beef")
        is_a_kind = head.food is not mention.food and head.food.is_a(mention.food.name)
        if not (is_a_cut or is_a_kind or (head.food.is_a("pasta") and mention.food.name == "noodle")):
            head = mention
    return head


def _within(word: Word, mentions: list[Mention]) -> bool:
    return any(mention.start <= word.start < mention.end for mention in mentions)


def _is_explained(mention: Mention, meant: dict[Word, str]) -> bool:
    """The water of "in water" and the gluten of "gluten free" are no flavours."""
    return any(mention.start <= word.start < mention.end and meaning != "cuts" for word, meaning in meant.items())


def _goes_with(other: Mention, head: Mention, name: str) -> bool:
    """Whether it only says what the food is anyway: pork sausages, beef steak, apple cider vinegar."""
    food, part = head.food, other.food
    is_its_cut = part.name == "steak" and other.start > head.start
    is_akin = part.is_a(food.name) or food.is_a(part.name) or (part.name == "noodle" and food.is_a("pasta"))
    is_its_stuff = part.name in food.made_of and len(food.made_of) == 1
    is_usual = (part.name, food.name) in {("pork", "sausage"), ("apple", "cider vinegar"), ("wheat", "flour")}
    is_a_pepper = food.is_a("chilli") and name[other.start : other.end].lower().startswith("pepper")
    return is_its_cut or is_akin or is_its_stuff or is_usual or is_a_pepper


def _is_sold_in(food: Food, where: str) -> bool:
    return where not in _SOLD_IN or food.aisle in _SOLD_IN[where] or any(map(food.is_a, _SOLD_IN[where]))


def _settled(food: Food, marks: set[str], where: str) -> tuple[Food, set[str]]:
    """Adds what the department implies, and takes away what goes without saying."""
    if where == "frozen":
        marks.add("frozen")
    elif where == "cupboard" and food.is_a("herb"):
        marks.add("dried")
    elif where == "cupboard" and food.aisle in _FRESH_AISLES and not any(map(food.is_a, _KEEP_IN_A_CUPBOARD)):
        marks |= set() if marks & {"dried", "ground"} else {"tinned"}
    elif where == "deli" and food.aisle == "meat" and not any(map(food.is_a, ("bacon", "sausage"))):
        marks.add("cooked")
    if food.is_a("herb") and "ground" in marks and food.name != "coriander":
        marks = marks - {"ground"} | {"dried"}
    if food.name == "tomato" and "chopped" in marks and where != "fresh":
        marks.add("tinned")
    for mark in sorted(marks):
        if became := _BECOMES.get((food.name, mark)):
            food, marks = all_foods()[became], marks - {mark}
    if food.name == "tinned tomato":
        marks.discard("chopped")
    return food, {mark for mark in marks if not any(map(food.is_a, _ANYWAY.get(mark, ())))}


def _noun_last(words: list[Word], end: int, meant: dict[Word, str]) -> tuple[str, ...]:
    lettered = [word for word in words if word.stem.isalpha()]
    nouns = [word for word in lettered if word.start < end and meant.get(word) not in ("plain", "cuts", *VARIED)]
    return tuple(word.stem for word in sorted(lettered, key=lambda word: word in nouns[-1:]))
