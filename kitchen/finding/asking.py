"""Reads a request for a dish: "a quick Italian dinner without nuts, for under ten dollars"."""

import re
from functools import lru_cache

from kitchen.finding import labels
from kitchen.finding.query import Query
from kitchen.finding.requests import foods, limits
from kitchen.finding.requests.patterns import any_phrase
from kitchen.finding.requests.subject import is_dish_word, name_and_talk, telling_words
from kitchen.foods.names import Phrases, stem
from kitchen.foods.restrictions import restriction_for
from kitchen.foods.table import food_named

LONGEST_REQUEST = 400
_SPELT_OUT = {r"can'?t|cannot": "can not", "won't": "will not", "n't": " not", "'ve": " have", "'m": " am"}
_SPELT_OUT |= {
    "'re": " are",
    "'ll": " will",
    r"\b(there|what|that|who|it|he|she)'s": r"\1 is",
    r"'s(?= (?:allergic|a |vegan|vegetarian))": " is",
    r"'d\b": " would",
}
PAST_ITS_BEST = any_phrase(
    r"(?:going|gone|getting|about to go) (?:off|bad|brown|soft|stale|old|limp|squishy|mushy|wrinkly)|wilting|overripe",
    r"on (?:its|their|the) (?:way out|last legs|turn)|past (?:its|their) best",
)
# Roundabout ways of asking, and the plain way. Many hold a "not" that leaves no food out.
_NOT_VERY = r"\b(?:not|nothing)(?: (?:that is|too|very|so|that|overly))* "
TOO = re.compile(
    r"^(?:no (?:, )?)?(?:(?:that|it|they|those) (?:is|are|sounds?) )?(?:all |a bit )?"
    r"too (?=spicy|hot|heavy|rich|hard|fiddly|expensive|dear|pricey)"
)
IN_CALORIES = re.compile(
    r"\b(?:(?:with )?(?:under|below|(?:less|fewer|no more) than|around|about) (?:\w+ ){1,5}|low (?:in )?)"
    r"(?:calories?|k?cal)\b"
)
_PLAINLY = {
    IN_CALORIES.pattern: ", light ,",
    TOO.pattern: "not too ",
    r"\b(?:a )?glut of\b|\b(?:(?<=have )|(?<=got )|(?<=bought ))too (?:many|much)\b": "leftover",
    PAST_ITS_BEST.pattern: ",",
    r"\bafters\b": "dessert",
    r"\ba different\b": "a",
    r"\b(kids|children)'?s? tea\b": r"\1 dinner",
    r"\bfry up\b": "english breakfast",
    r"\b(?:bake|cake) sale\b": "baking",
    r"\b(?:least|less|minimal|no|not much) (?:washing up|clean ?up)": "one pot",
    r"\b(?:with )?(?:no|not much|minimal|without) (?:chopping|prep|preparation|faff|fuss)\b": ", easy",
    r"\b(starter|dessert|pudding) (?:before|after|to follow|to (?:go|have|serve) (?:before|after)) [^,]*": r"\1",
    r"\b(?:can not face|do not feel like|too tired for) (?:cooking|much)\b": ", easy",
    r"\bwith (?:a (?:bit of a |real )?kick|some heat)\b": "spicy",
    r"\b(?:leave|keep|take) ((?:the )?\w+(?: \w+){0,3}?) out\b(?: of it)?": r", without \1 ,",
    r"(?<=, )(\w+(?: \w+){0,2}) (?:is|are) (?:out|off limits|a no go)(?= ,|$)": r"without \1",
    r"\b(?:steer(?:ing)? clear of|stay(?:ing)? away from|zero(?! waste)|not call for)\b": "without",
    r"\b(?:nothing|not anything) from the sea\b": "without fish or shellfish",
    r"\bno more (?!than)": "no ",
    r"\btray bake": "traybake",
    r"\b(?:bowl|plate) of (?=something)": "",
    r"\bspag bol\b": "spaghetti bolognese",
    rf"{_NOT_VERY}(?:hot|fiery)\b|\b(?:mild(?:er)?|less spicy)\b(?! ch)": "not spicy",
    rf"{_NOT_VERY}(?:heavy|rich|filling|stodgy|greasy)\b": ", light",
    rf"{_NOT_VERY}(?:fancy(?= ,|$)|hard|difficult|complicated|fiddly|much (?:work|effort))|\bnot be bothered": ", easy",
    rf"{_NOT_VERY}(?:expensive|pricey|dear)\b|\bnot break the bank": ", cheap",
    r"\b(?:have|got|there is) nothing (?:\w+ ){0,3}(?:but|except)\b": "have",
    r"\b(not with|without|no) (?:an? )?(tomato|cream|cheese) sauce": r"\1 \2",
    r"\b(?:takeaway|takeout|restaurant) style\b|\bin the (?:fridge|freezer) (?=that|which)": "",
    r"\b(dinner|lunch|supper|ready) in (ten|fifteen|twenty|thirty|[1-4][05])(?= ,|$)": r"\1 in \2 minutes",
}
# Such a request describes a dish and names none, so a word of it that no recipe has must not rule them all out.
_VAGUE = any_phrase(
    r"something|anything|ideas?|thoughts|decide|inspiration|hungry|starving|(?<!the )things?",
    r"what (?:\w+ )?(?:can|could|should|shall|would|to|is for|goes|do you)",
)
_LATELY = re.compile(r"\b(?:yesterday|last night|all week)\b")
_UNTRIED = re.compile(r"\b(?:not|never) (?:made|cooked|tried|had)(?: before| yet|$)")
_NAMING = re.compile(r"\b(?:recipes? for|called|named)\b")
_FROM_PANTRY = re.compile(
    r"\bwhat (?:else )?(?:can|could) (?:i|we) (?:make|cook)(?: (?:\w+ )?(?:now|today|tonight))?$"
    r"|\bwhat (?:else )?(?:can|could) (?:i|we)(?= bake$)"
    r"|\b(?:what|whatever|things|stuff|ingredients) (?:i|we) (?:already )?have(?: got)?\b|\bwhat is left\b"
    r"|\b(?:what is in|from|with|using) (?:the|my|our) (?:pantry|fridge|cupboards?)\b"
    r"|\bwithout (?:going )?(?:shopping|(?<=going )out|to the (?:shops?|store))\b|\bwithout buying anything\b"
)
_COURSES_THAT_ARE_DISHES = ("sauce", "bread", "soup", "salad")
_PLAIN_AISLES = ("meat", "fish", "dairy and eggs", "pasta rice and grains")
_TO_GO_WITH = re.compile(
    r"\b(?:(?:sides?|side dish(?:es)?) (?:for|with)|(?P<kept>(?:sauce|dip|dressing|marinade)s? )for"
    r"|(?:go|goes|serve|have(?<=to have)|is good|is nice) (?:well |nicely )?(?:with|alongside)) (?P<beside>[^,]*)"
)


def tidied(text: str) -> str:
    text = text[:LONGEST_REQUEST].lower().replace("’", "'")
    for short, long in _SPELT_OUT.items():
        text = re.sub(short, long, text)
    text = re.sub(r"(?<!\d)[.,]|[.,](?!\d)|[?!;:]", " , ", re.sub(r"(?<=[^\W\d])-|-(?=[^\W\d])", " ", text))
    text = " ".join(re.sub(r"[^\w\s.,'&/$£€-]", " ", text).split())
    for roundabout, plain in _PLAINLY.items():
        text = re.sub(roundabout, plain, text)
    return " ".join(text.split()).strip(" ,")


@lru_cache(maxsize=64)
def read_request(request: str) -> Query:
    whole = tidied(request)
    text, from_pantry = _FROM_PANTRY.subn(",", whole)
    text, untried = _UNTRIED.subn(",", text)
    minutes, text = limits.take_minutes(text)
    most_ingredients, text = limits.take_most_ingredients(text)
    budget, per_serving, text = limits.take_budget(text)
    text, cheapest = re.subn(r"\b(?:cheapest|least expensive)\b", ",", text)
    text, simple = limits.SIMPLE.subn(",", text)
    text, no_oven = limits.NO_OVEN.subn(",", text)
    lately, text = foods.take_lists(text, foods.EATEN_LATELY, only_foods=True) if _LATELY.search(text) else ([], text)
    left_out, text = foods.take_lists(text, foods.LEFT_OUT, only_foods=False)
    free_from, text = foods.take_free_from(text)
    denied, text = foods.take_denied(text)
    diets, text = foods.take_diets(text)
    beside, text = _take_accompanied(text)
    having, text = foods.take_lists(text, foods.AT_HAND, only_foods=True)
    using, text = foods.take_lists(text, foods.USED, only_foods=True)
    moods, text = _take(labels.moods(), text)
    cuisine, text = _take(labels.cuisines(), text)
    course, text = _take_course(text)
    words, gist = _words_and_gist(text, whole)
    if _is_an_ingredient(words):
        using, words = [words, *using], ""
    return Query(
        words=words,
        gist=f"{gist} {beside}".strip(),
        moods=tuple(moods),
        using=tuple(using),
        having=tuple(having),
        avoiding=tuple(dict.fromkeys(map(restriction_for, (*left_out, *free_from, *denied, *diets, *lately)))),
        cuisine=cuisine[0].name if cuisine else "",
        course=course or ("main" if words and re.search(r"\bsavou?ry\b", whole) else ""),
        minutes=minutes,
        budget=budget or (limits.ANY_SUM if cheapest else None),
        cheapest_first=bool(cheapest),
        per_serving=per_serving,
        most_ingredients=most_ingredients,
        simple=bool(simple),
        no_oven=bool(no_oven),
        untried=bool(untried),
        from_pantry=bool(from_pantry),
    )


def _words_and_gist(text: str, whole: str) -> tuple[str, str]:
    words = telling_words(text)
    if _NAMING.search(whole):
        return words, ""
    if not _VAGUE.search(whole):
        return name_and_talk(text)
    gist = " ".join(word for word in words.split() if not is_dish_word(word, words))
    return " ".join(word for word in words.split() if is_dish_word(word, words)), gist


def _take[T](phrases: Phrases[T], text: str) -> tuple[list[T], str]:
    found = list(labels.spans(phrases, text))
    for _, start, end in reversed(found):
        text = f"{text[:start]}, {text[end:]}"
    return [value for value, _, _ in found], text


def _take_accompanied(text: str) -> tuple[str, str]:
    """Salmon wants a side, and rice a main dish with a sauce. Gives the gist, and the text with that course in it."""
    said = _TO_GO_WITH.search(text)
    if said is None or not (beside := telling_words(said["beside"])) or any(labels.spans(labels.courses(), beside)):
        return "", text
    food = food_named(beside)
    is_a_side = food is not None and (food.aisle == "pasta rice and grains" or "potato" in (food.name, *food.made_of))
    wanted = said["kept"] or f"for {'dinner' if is_a_side else 'a side'}"
    return "curry stew" if is_a_side else beside, f"{text[: said.start()]}, {wanted} , {text[said.end() :]}"


def _take_course(text: str) -> tuple[str, str]:
    """In "a side for dinner" it is the first. The soup of "onion soup" is part of a name, and stays."""
    kept = []
    for label, start, end in reversed(list(labels.spans(labels.courses(), text))):
        if text[start:end] == "sweet" and telling_words(" ".join(text[end:].split()[:2])):
            continue  # "sweet and sour pork"
        before = telling_words(text[:start].rpartition(",")[2].rpartition(" for ")[2])
        is_a_dish = label.name in _COURSES_THAT_ARE_DISHES or text.startswith("pudding", start)
        if not (is_a_dish and before):
            kept.append(label.name)
            text = f"{text[:start]}, {text[end:]}"
    return (kept[-1] if kept else ""), text


def _is_an_ingredient(words: str) -> bool:
    """ "A chicken recipe" asks for what is in the dish, and "a lasagne recipe" for what it is."""
    if stem(words) in ("pasta", "noodle", "seafood", "shellfish"):
        return True
    food = food_named(words)
    is_a_dish = stem(words) in labels.word_list("dishes") or labels.courses(dishes=True).get(words)
    if food is None or is_a_dish or food.aisle in labels.MADE_UP_AISLES:
        return False
    return food.aisle in _PLAIN_AISLES or not food.made_of
