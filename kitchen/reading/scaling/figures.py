"""Which of the figures in a method grow with the recipe. Tins, sizes and amounts for each piece do not."""

import re
from enum import Enum, auto

from kitchen.foods.table import Mention, foods_in
from kitchen.measures.quantities import FoundQuantity
from kitchen.measures.units import find_unit, kind_of
from kitchen.reading import lexicon
from kitchen.reading.method.words import Sentence

_FLAGS = re.VERBOSE | re.IGNORECASE
EACH_BEFORE = re.compile(
    r"""(?<!between\ )(?<!after\ )\b(?:each|every)\b(?!:|\ (?:side|time|other|addition|\d|few))
        (?:(?!\b(?:then|(?:heat|melt)(?=\ (?:\d|an?\b|the\b|$)))\b)[^.;]){0,70}(?<!heat\ )(?<!melt\ )$""",
    _FLAGS,
)
_EACH_AFTER = re.compile(
    r"""(?:(?!\b(?:then|until|and\ \w+\ (?:the|for|one|an?|\d+)|\w+ing)\b)[^.;,]){0,60}?
        \b(?: (?:on|onto|in|into|over|to|for|from|(?<![\d½¼¾⅓]\ )(?<!half\ )of|with|around|inside)
              \ (?:each|every)\b(?!\ (?:side|time|other|addition))
            | (?<!to\ )(?<!in\ )(?<!on\ )(?<!of\ )(?<!with\ )
              an?\ (?:head|person|side|cup|serving|portion|plate|piece)(?=[.,;)]|$)
            | per\b(?!\ (?:side|pack|the|instruc)) | apiece | each(?=\ ?[.,;!)]|$)
            | on(?:to)?\ an?\ (?:\w+\ )?(?:skewer|toothpick)\b
            | on(?:to)?\ (?:the\ \w+\ one\b|one\ (?!side|or\b|of\b|\w*\ ?(?:tray|sheet|pan))\w+) )
        | [^.;()]{0,80}\ per\ \w+\)""",
    _FLAGS,
)
_POOLED = re.compile(
    r"(?:,|\band) (?:toss|mix|combine|marinate|(?:add|put|pour|place)\b[^.;]*\b(?:in|into|to) (?:an?|the) (?:\w+ )?"
    r"(?:bowl|pan|pot|skillet|wok)\b(?! with (?:the|a)\b))"
)
_ONE_BY_ONE = re.compile(r"(?:working (?:with )?)?(?:one|1) (?:\w+ ){0,4}at (?:a|one) time\b", re.IGNORECASE)
_AT_A_TIME = re.compile(
    r"(?:(?!\b(?:one|1|a little|and)\b)[^.;,]){0,40}?"
    r"\b(?:at (?:a|one) time|each time|(?<!all )at once|increments?|intervals?)\b",
    re.I,
)
_FOR_OTHER_SERVINGS = re.compile(r"[^.;()]{0,25}\bfor \d+(?: servings| people)?\)", re.IGNORECASE)
_A_SIZE = re.compile(
    r"\b(?:into|weigh\w*|size of|hold(?:s|ing)?|capacity)(?: (?:about|roughly|around|of))? $"
    r"|\b(?:balls?|portions?|pieces?) (?:of |\()(?:about |roughly |around )?$",
    re.I,
)
_VESSEL_UNITS = ("gallon", "quart", "pint", "litre")
_SPOONED_OUT = {"mixture", "batter", "filling", "dough", "mix", "stuffing"}  # a piece at a time, unless it is set aside
_TAKES_A_SHARE = {"reserve", "remove", "set", "save", "keep", "cut", "add", "stir"}
_LAYING_ON = lexicon.TOPPING - {"serve"} | {"place", "lay", "spoon", "arrange", "press", "fill", "dip", "cover"}
_LONGEST_NAME = 50  # characters
_DESCRIBES = re.compile(
    r"\.?(?: of)?(?: [\w-]+ed(?:,| and| or)?)* ?(?:(?!(?:and|or|in|to|with|for|on)\b)[a-z-]+ ){0,2}", re.IGNORECASE
)
_SCOOPING = {"take", "scoop", "roll", "shape", "form", "grab", "use"}
_MOULDING = {"roll", "shape", "form", "flatten"}
_BEFORE_A_UTENSIL = {"in", "into", "to", "with", "use", "using", "of", "from", "run", "running", "drag", "dip"}
_HANDLING = lexicon.PREPARING | lexicon.COOKING | lexicon.ADDING | {"place", "lay", "arrange", "scatter"}
_NO_ADJECTIVES = (
    lexicon.FOLLOWERS - {"more"}
    | lexicon.DETERMINERS
    | lexicon.VERBS
    | lexicon.NOT_FOOD
    | {"of", "side", "sides", "times"}
)
_USES_ONE_UP = lexicon.PREPARING | {"boil", "fry", "saute", "brush"}
_HOMELY_MEASURES = ("ladle", "spoonful", "glass", "mug", "scoop", "shot")
_TWO_FOODS = re.compile(r"\b(?:salt|pepper|sugar|cumin|paprika) (?:and|&) \w+,? \(?(?:about )?$")  # "..., 1 tsp each"
_OR_TWO = re.compile(r"or two\b")
_FILLING = ("place", "put", "spoon", "drop")
_IN_THE_MIDDLE = re.compile(r"[\w ]{0,30} (?:in|into|on|onto) the (?:centre|center|middle)\b")
_RULE_OF_THUMB = re.compile(r"\b(?:per|every|\d+ for) $|\b(?:calories|kcal)\b", re.IGNORECASE)
_HYPHENATED = re.compile(r"\w-[a-z]+$", re.IGNORECASE)
_MADE_BY_THE_RECIPE = ("bakery", "pasta rice and grains")  # aisles
CUT_ONE_BY_ONE = ("fruit and vegetables", "meat", "fish")  # aisles


class Verdict(Enum):
    GROWS = auto()  # an amount of food
    COUNTS = auto()  # a number of pieces, which grows and stays whole
    STAYS = auto()
    UNSURE = auto()


def is_per_piece(sentence: Sentence, start: int, end: int) -> bool:
    return sentence.is_for_one_piece or is_for_each(sentence, start, end) or bool(_ONE_BY_ONE.match(sentence.text))


def may_be_per_piece(sentence: Sentence, start: int) -> bool:
    """Whether something is laid on soon after work on one piece: "spread jam on each, then sprinkle with"."""
    at = sentence.clause_at(sentence.index_at(start)).start
    if sentence.verb_at(at) in ("fill", "stuff") and sentence.word(at + 1).text == "it":
        return True
    return start >= sentence.pieces_from and sentence.verb_at(sentence.index_at(start)) in _LAYING_ON


def is_for_each(sentence: Sentence, start: int, end: int) -> bool:
    """As in "top each with" and "on each", but not "halve each potato and toss with"."""
    each = EACH_BEFORE.search(sentence.text, max(0, start - 80), start)
    return bool(
        (each and not _POOLED.search(sentence.text, each.start(), end + 40)) or _EACH_AFTER.match(sentence.text, end)
    )


def is_a_rate(sentence: Sentence, found: FoundQuantity) -> bool:
    """As in "a tablespoon at a time", "30 g on each" or "20 minutes per 500 g"."""
    text = sentence.text
    if text.startswith((" each", " of each"), found.end) and _TWO_FOODS.search(text, 0, found.start):
        return sentence.is_for_one_piece
    is_one_or_two = _OR_TWO.match(text, found.end + 1 if found.quantity.unit else found.start - 3)
    if _RULE_OF_THUMB.search(text, 0, found.start) or is_one_or_two:
        return True
    is_spoonful = found.quantity.unit in ("teaspoon", "tablespoon") and "well" not in sentence.vocabulary
    if (
        is_spoonful
        and sentence.verb_at(sentence.index_at(found.start)) in _FILLING
        and _IN_THE_MIDDLE.match(text, found.end)
    ):
        return True
    is_bit_by_bit = _AT_A_TIME.match(text, found.end) or _FOR_OTHER_SERVINGS.match(text, found.end)
    return bool(is_bit_by_bit) or is_per_piece(sentence, found.start, found.end)


def is_an_amount_of_food(sentence: Sentence, found: FoundQuantity) -> bool:
    """For a figure that stands before no listed ingredient, such as the water that a list leaves out."""
    kind = kind_of(found.quantity.unit)
    if kind == "length" or is_a_rate(sentence, found):
        return False
    after = sentence.index_at(found.end)
    noun, verb = nouns_from(sentence, after), sentence.verb_at(after)
    is_ladled = found.quantity.unit in _HOMELY_MEASURES and verb in lexicon.ADDING and not is_article(sentence, found)
    if kind not in ("weight", "volume") and not is_ladled:
        return _counts_a_food(sentence, found, noun, verb)
    if is_a_size(sentence, found):
        return False
    if verb in ("enjoy", "serve") and sentence.text[found.start :].startswith("a "):
        return False
    if verb in _TAKES_A_SHARE and not (verb == "add" and {"filling", "stuffing"}.intersection(noun)):
        return True
    is_one_helping = verb in _SCOOPING and any(later in _MOULDING for later in sentence.verbs.values())
    return _SPOONED_OUT.isdisjoint(noun) and not is_one_helping


def is_article(sentence: Sentence, found: FoundQuantity) -> bool:
    return found.quantity.amount <= 1 and sentence.text[found.start :].lower().startswith(("a ", "an "))


def is_a_size(sentence: Sentence, found: FoundQuantity) -> bool:
    """As in "a 2 litre dish", "a large pot (6 quarts)", "50 g balls" or "mix in a cup"."""
    after = sentence.index_at(found.end)
    noun = nouns_from(sentence, after)
    before = sentence.word(sentence.index_at(found.start) - 1).text
    is_a_cup = found.quantity.unit == "cup" and before not in _TAKES_A_SHARE  # not "reserve a cup"
    if is_article(sentence, found) and not noun and (before in _BEFORE_A_UTENSIL or is_a_cup):
        return before != "about"
    if noun and _HYPHENATED.search(sentence.text, found.start, found.end):
        is_one_thing = before in ("a", "an", "your") and found.quantity.amount > 1
        return is_one_thing or not (noun[0] in ("of", "mark") or foods_in(" ".join(noun)))
    if is_the_weight_of_one(sentence, found) or noun[-2:] == ["baking", "bean"]:  # they fill the tin, which stays
        return True
    if not noun and sentence.text[: found.start].endswith(("(", "(about ", "(at least ")):
        vessel = nouns_from(sentence, after + 1)  # "two small (150 ml) ramekins"
        return not lexicon.COOKWARE.isdisjoint([*vessel, *(w.stem for w in sentence.words[max(0, after - 14) : after])])
    if sentence.word(after).text != "of" and not (lexicon.COOKWARE | lexicon.HOLDERS | lexicon.SHAPES).isdisjoint(noun):
        return True
    if noun and before in ("in", "into") and (holder := find_unit(noun[0])) and holder.kind == "container":
        return True  # "freeze in 500 ml tubs"
    if foods_in(" ".join(noun)) or not lexicon.MADE.isdisjoint(noun):
        return False
    is_one_thing = is_article(sentence, found) or (before in ("a", "an", "your") and found.quantity.amount >= 1)
    is_a_vessel = found.quantity.unit in _VESSEL_UNITS or not is_article(sentence, found)  # "a 1 kg banneton"
    is_a_kind = is_one_thing and noun[:1] not in ([], ["of"]) and is_a_vessel
    return is_a_kind or bool(_A_SIZE.search(sentence.text, 0, found.start))


def is_the_weight_of_one(sentence: Sentence, found: FoundQuantity) -> bool:
    """As in "a 2 kg joint takes an hour"."""
    before, after = sentence.word(sentence.index_at(found.start) - 1), sentence.index_at(found.end)
    is_weight = kind_of(found.quantity.unit) == "weight" and found.quantity.amount >= 1
    is_subject = any(word.text in ("needs", "takes", "will", "should") for word in sentence.words[after : after + 4])
    is_remark = is_subject or sentence.verb_at(after) not in _HANDLING
    return is_weight and is_remark and before.text in ("a", "an") and sentence.word(after).text != "of"


def _counts_a_food(sentence: Sentence, found: FoundQuantity, noun: list[str], verb: str) -> bool:
    before, after = sentence.text[: found.start], sentence.text[found.end : found.end + 40]
    is_cookware = found.quantity.unit in lexicon.COOKWARE and not after.startswith(" of ")
    if (not found.quantity.unit and found.quantity.amount < 1) or is_cookware or found.quantity.unit == "part":
        return False
    is_some_of_them = (
        after.startswith(" of them")
        or before.endswith("the other ")
        or (before.endswith("(about ") and after[:1] == ")")
    )
    if is_some_of_them and not found.quantity.unit and verb in lexicon.PREPARING and found.quantity.amount > 1:
        return True
    food = next(iter(foods_in(after)), None)
    between = after[: food.start].lower().split() if food else []
    between = between[1:] if between[:1] == ["of"] and found.quantity.unit else between
    unknown = [word for word in between if word not in lexicon.DESCRIBING]
    is_named = food and len(unknown) <= 1 and all(word.isalpha() and word not in _NO_ADJECTIVES for word in unknown)
    is_loose = kind_of(found.quantity.unit) != "container" and is_article(sentence, found)
    is_the_dish = food and food.food.aisle in _MADE_BY_THE_RECIPE and verb in lexicon.COOKING  # "boil 20 gnocchi"
    is_raw = (lexicon.MADE | lexicon.SHAPES | lexicon.COOKWARE).isdisjoint(noun) and not is_the_dish
    is_several = found.quantity.amount > 1 and (verb in _HANDLING | lexicon.TOPPING or len(before.split()) == 1)
    is_worked = (is_several or verb in _USES_ONE_UP or before.endswith("need ")) and not before.endswith("into ")
    is_used_up = verb in lexicon.ADDING - {"put", "drop"} | {"break", "crack"} or is_worked
    return bool(is_named and is_raw and not is_loose and is_used_up)


def food_after(sentence: Sentence, found: FoundQuantity) -> Mention | None:
    """The food that a figure measures, with only words that describe it in between. Offsets are from the figure."""
    rest = sentence.text[found.end : found.end + _LONGEST_NAME]
    named = (each for each in foods_in(rest) if not rest.startswith("-", each.end))  # "chocolate-covered"
    food = next(named, None)
    return food if food and _DESCRIBES.fullmatch(rest, 0, food.start) else None


def nouns_from(sentence: Sentence, index: int) -> list[str]:
    """The words of the noun phrase that starts here."""
    stems = []
    for word in sentence.words[index : index + 6]:
        if word.text in lexicon.FOLLOWERS or not (word.text[0].isalpha() or word.text == "-"):
            break
        stems.append(word.stem)
    return stems
