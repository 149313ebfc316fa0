"""Which of the figures in a method grow with the recipe. Tins, sizes and amounts for each piece do not."""

import re

from kitchen.foods.table import foods_in
from kitchen.measures.quantities import FoundQuantity
from kitchen.measures.units import kind_of
from kitchen.reading import lexicon
from kitchen.reading.method.words import Sentence

_FLAGS = re.VERBOSE | re.IGNORECASE
_EACH_BEFORE = re.compile(
    r"""(?<!between\ )(?<!after\ )\b(?:each|every)\b(?!\ (?:side|time|other|addition|\d|few))
        (?:(?!\bthen\b)[^.;]){0,70}$""",
    _FLAGS,
)
_EACH_AFTER = re.compile(
    r"""(?:(?!\b(?:then|until|and\ \w+\ (?:the|for|one|an?|\d+)|\w+ing)\b)[^.;,]){0,60}?
        \b(?: (?:on|onto|in|into|over|to|for|of|with|around|inside)\ (?:each|every)\b(?!\ (?:side|time|other|addition))
            | per\b(?!\ (?:side|pack|the|instruc)) | apiece | each(?=\ ?[.,;)]|$) )""",
    _FLAGS,
)
_AT_A_TIME = re.compile(
    r"(?:(?!\b(?:one|1|a little|and)\b)[^.;,]){0,40}?\b(?:at a time|increments?|intervals?)\b", re.I
)
_FOR_OTHER_SERVINGS = re.compile(r"[^.;()]{0,25}\bfor \d+(?: servings| people)?\)", re.IGNORECASE)
_A_SIZE = re.compile(
    r"\b(?:into|weigh\w*|size of|holds?|capacity)(?: (?:about|roughly|around|of))? $"
    r"|\b(?:balls?|portions?|pieces?) (?:of |\()(?:about |roughly |around )?$",
    re.I,
)
_SHAPING = re.compile(
    r"""\b(?: (?:divide|shape|form|mou?ld|roll|portion|split|pat|pull|(?:cut|slice)\ (?:the\ )?(?:dough|pastry))\b
              [^.;]{0,40} \binto
            | dough\b [^.;]{0,80} \bcut\ into | makes? | form | get | should\ have | end\ up\ with | (?:cut|stamp)\ out
          ) (?:\ about)? \ $""",
    _FLAGS,
)
_SERVING = re.compile(r"\b(?:divide|ladle|spoon|split|share|serve|pour)\b[^.;]{0,40}\b(?:between|among|into) $", re.I)
_IN_ALL = re.compile(r" \w+ (?:in all|in total|altogether)\b")
_SPOONED_OUT = {"mixture", "batter", "filling", "dough", "mix", "stuffing"}  # a piece at a time, unless it is set aside
_TAKES_A_SHARE = {"reserve", "remove", "set", "save", "keep", "cut", "add", "stir"}
_HOLLOWS = {"dip", "well", "hollow", "hole", "indent", "indentation", "space", "gap"}
_SCOOPING = {"take", "scoop", "roll", "shape", "form", "grab", "use"}
_MOULDING = {"roll", "shape", "form", "flatten"}
_BEFORE_A_UTENSIL = {"in", "into", "to", "with", "use", "using", "of", "from"}
_LEAST_PIECES = 4  # two or three are the layers of a pie or the strands of a plait


def is_per_piece(sentence: Sentence, start: int, end: int) -> bool:
    return bool(_EACH_BEFORE.search(sentence.text, max(0, start - 80), start) or _EACH_AFTER.match(sentence.text, end))


def is_a_rate(sentence: Sentence, found: FoundQuantity) -> bool:
    """As in "a tablespoon at a time" or "30 g on each"."""
    text = sentence.text
    is_bit_by_bit = _AT_A_TIME.match(text, found.end) or _FOR_OTHER_SERVINGS.match(text, found.end)
    return bool(is_bit_by_bit) or is_per_piece(sentence, found.start, found.end)


def is_an_amount_of_food(sentence: Sentence, found: FoundQuantity) -> bool:
    """For a figure that stands before no listed ingredient, such as the water that a list leaves out."""
    kind = kind_of(found.quantity.unit)
    if kind == "length" or is_a_rate(sentence, found):
        return False
    after = sentence.index_at(found.end)
    noun, verb = _nouns_from(sentence, after), sentence.verb_at(after)
    if kind not in ("weight", "volume"):
        return _counts_a_food(sentence, found, noun, verb)
    if is_a_size(sentence, found):
        return False
    if verb in ("enjoy", "serve") and sentence.text[found.start :].startswith("a "):
        return False
    if verb in _TAKES_A_SHARE:
        return True
    is_one_helping = verb in _SCOOPING and any(later in _MOULDING for later in sentence.verbs.values())
    return _SPOONED_OUT.isdisjoint(noun) and not is_one_helping


def is_a_size(sentence: Sentence, found: FoundQuantity) -> bool:
    """As in "a 2 litre dish", "a large pot (6 quarts)", "50 g balls" or "mix in a cup"."""
    after = sentence.index_at(found.end)
    noun = _nouns_from(sentence, after)
    is_article = sentence.text[found.start :].lower().startswith(("a ", "an "))
    if is_article and not noun and sentence.word(sentence.index_at(found.start) - 1).text in _BEFORE_A_UTENSIL:
        return True
    if not noun and sentence.text[: found.start].endswith(("(", "(about ", "(at least ")):
        return not lexicon.COOKWARE.isdisjoint(word.stem for word in sentence.words[max(0, after - 14) : after])
    is_attribute = sentence.word(after).text != "of" and not (lexicon.COOKWARE | lexicon.SHAPES).isdisjoint(noun)
    return is_attribute or bool(_A_SIZE.search(sentence.text, 0, found.start))


def _counts_a_food(sentence: Sentence, found: FoundQuantity, noun: list[str], verb: str) -> bool:
    before, after = sentence.text[: found.start], sentence.text[found.end : found.end + 40]
    if (not found.quantity.unit and found.quantity.amount < 1) or found.quantity.unit in lexicon.COOKWARE:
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
    is_named = food and lexicon.DESCRIBING.issuperset(
        between[1:] if between[:1] == ["of"] and found.quantity.unit else between
    )
    is_loose = kind_of(found.quantity.unit) != "container" and sentence.text[found.start :].lower().startswith(
        ("a ", "an ")
    )
    is_raw = (lexicon.MADE | lexicon.SHAPES | lexicon.COOKWARE).isdisjoint(noun)
    is_used_up = verb in lexicon.ADDING - {"put", "drop"} | {"break", "crack"} or (
        found.quantity.amount > 1 and verb in lexicon.PREPARING | lexicon.COOKING and not before.endswith("into ")
    )
    return bool(is_named and is_raw and not is_loose and is_used_up)


def is_a_yield(sentence: Sentence, found: FoundQuantity, is_near_the_end: bool) -> bool:
    """As in "shape into 12 balls": twice the mixture makes twice as many, and each stays the same size."""
    text, quantity = sentence.text, found.quantity
    if kind_of(quantity.unit) != "count" or found.pack:
        return False
    noun = {quantity.unit, *_nouns_from(sentence, sentence.index_at(found.end))}
    if noun & _HOLLOWS and "egg" in sentence.vocabulary:
        return quantity.amount > 1
    is_weighed = re.search(r"\d", text[found.end : found.end + 40])  # "12 balls of 40 g each"
    if is_per_piece(sentence, found.start, len(text) if is_weighed else found.start):
        return False
    if _SERVING.search(text, 0, found.start) and noun & {"bowl", "plate", "glass"}:
        return quantity.amount > (1 if is_near_the_end or lexicon.TOPPING & {*sentence.verbs.values()} else 3)
    if text.endswith(("remaining ", "other "), 0, found.start) and noun & lexicon.SHAPES - {"piece", "part", "portion"}:
        return True
    is_in_all = bool(_IN_ALL.match(text, found.end)) or text.endswith(("will get ", "'ll get "), 0, found.start)
    is_shaped = bool(_SHAPING.search(text, 0, found.start)) and (
        bool(noun & lexicon.SHAPES) or noun == {None} or is_in_all
    )
    return is_shaped and (
        quantity.amount >= _LEAST_PIECES or (quantity.amount > 1 and bool(noun & {"patty", "burger"}))
    )


def _nouns_from(sentence: Sentence, index: int) -> list[str]:
    """The words of the noun phrase that starts here."""
    stems = []
    for word in sentence.words[index : index + 6]:
        if word.text in lexicon.FOLLOWERS or not (word.text[0].isalpha() or word.text == "-"):
            break
        stems.append(word.stem)
    return stems
