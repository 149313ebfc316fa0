"""Counts of what a recipe makes. Twice the mixture makes twice as many pieces, and each stays the same size."""

import re

from kitchen.foods.table import foods_in
from kitchen.measures.quantities import FoundQuantity
from kitchen.measures.units import kind_of
from kitchen.reading import lexicon
from kitchen.reading.method.words import Sentence
from kitchen.reading.scaling.figures import CUT_ONE_BY_ONE, is_per_piece, nouns_from

_FLAGS = re.VERBOSE | re.IGNORECASE
_SHAPING = re.compile(
    r"""\b(?: (?:divide|shape|form|mou?ld|roll|portion|split|pat|pull|(?:cut|slice)\ (?:the\ )?(?:dough|pastry))\b
              [^.;]{0,40} \binto
            | dough\b [^.;]{0,80} \bcut\ into | makes? | form | get | should\ have | end\ up\ with
            | (?:cut|stamp|scoop)\ out | cut | shape | roll
            | divide\ (?:it\ |the\ \w+\ )?in
          ) (?:\ about)? \ $""",
    _FLAGS,
)
_CUTTING = re.compile(r"\b(?:cut|slic|scor|divid)\w*(?P<what>(?: [\w'-]+){0,4}?) in(?:to)?(?: about)? $", re.I)
_SERVING = re.compile(
    r"\b(?:divide|ladle|spoon|split|share|serve|pour|transfer|arrange|strain)\b[^.;]{0,50}"
    r"\b(?:between|among|amongst|into|in|to|on|onto) $",
    re.I,
)
_HALVING_EACH = re.compile(
    r"\b(?:halve each\b|each\b[^.;]{0,30} in (?:half|two)\b)[^.;]{0,30}"
    r"\b(?:make|give|get|form|create|have)(?: a total of)? $",
    re.I,
)
_IN_ALL = re.compile(r" \w+ (?:in all|in total|altogether)\b")
_PAST_AN_ASIDE = re.compile(r" \w+ \([^()]*\),? (?=\w)")  # "two small (150 ml) ramekins"
_TWO_SIDES = re.compile(r"\d ?(?:cm|in\w*|\")? ?(?:x|×|by) ?\d")
_HOLLOWS = {"crater", "dip", "well", "hollow", "hole", "indent", "indentation", "space", "gap"}
_HELPINGS = {"bowl", "plate", "glass", "ramekin", "mug", "flute", "tumbler"}
_MARKS = {"slash", "slit", "cut", "incision", "score", "fold", "layer", "turn", "line"}
_CUT_SHAPES = {"slice", "square", "bar", "wedge", "triangle", "finger", "rectangle", "piece", "share", "slab"}
_WHOLE_BAKES = {
    *("dough", "log", "cylinder", "roll", "cake", "loaf", "sponge", "traybake", "fudge", "slab"),
    *("tin", "pan", "tray", "cool", "cooled", "bake", "set"),
}
_LEAST_PIECES = 4  # two or three are the layers of a pie or the strands of a plait
_LEAST_SLICES = 6


def is_a_yield(sentence: Sentence, found: FoundQuantity, method: list[Sentence]) -> bool:
    """As in "shape into 12 balls" or "divide between 4 bowls"."""
    text, quantity = sentence.text, found.quantity
    is_empty = not nouns_from(sentence, sentence.index_at(found.end))
    if quantity.unit == "cup" and is_empty and quantity.amount.denominator == 1 and quantity.amount > 1:
        return bool(_SERVING.search(text, 0, found.start)) and not text.endswith((" to ", " in "), 0, found.start)
    is_whole = is_empty or text.endswith("each of ", 0, found.start)
    if kind_of(quantity.unit) != "count" and not (is_whole and quantity.unit in lexicon.HOLDERS | {"bar"}):
        return False
    if quantity.amount < 1 or re.search(r"\d ?(?:x|×|by) ?$", text[: found.start]):
        return False  # "the other half of the cake", or the second side of a tin
    aside = _PAST_AN_ASIDE.match(text, found.end)
    noun = {quantity.unit, *nouns_from(sentence, sentence.index_at(aside.end() if aside else found.end))}
    is_for_each_helping = noun & lexicon.HOLDERS and text.endswith("each of ", 0, found.start)
    if is_for_each_helping or (noun & _HOLLOWS and "egg" in sentence.vocabulary):
        return quantity.amount > 1
    is_weighed = found.alternative or re.search(r"\d", text[found.end : found.end + 40])  # "12 balls of 40 g each"
    is_served_out = _SERVING.search(text, 0, found.start) and noun & _HELPINGS
    if not is_served_out and is_per_piece(sentence, found.start, len(text) if is_weighed else found.start):
        return quantity.amount > 2 and bool(_HALVING_EACH.search(text, 0, found.start))
    if is_served_out:
        is_topped = lexicon.TOPPING & {*sentence.verbs.values()} or "topping" in text
        is_served = sentence.number >= len(method) - 3 or is_topped
        return quantity.amount > (1 if is_served or "bowl" not in noun else 3)
    if _is_one_for_each_piece(sentence, found, noun):
        return True
    if "skewer" in noun and text.endswith(("onto ", " on ", "between ", "among "), 0, found.start):
        return quantity.amount > 1
    if text.endswith(("remaining ", "other "), 0, found.start) and noun & lexicon.SHAPES - {"piece", "part", "portion"}:
        return True
    if (
        (noun & (_CUT_SHAPES | lexicon.SHAPES) or noun == {None})
        and quantity.amount >= _LEAST_SLICES
        and _cuts_up_the_whole(sentence, found, method)
    ):
        return True
    if "part" in noun and lexicon.STAPLES & sentence.vocabulary and "dough" not in sentence.vocabulary:
        return False  # butter that is divided into four goes in a quarter at a time
    is_in_all = bool(_IN_ALL.match(text, found.end)) or text.endswith(("will get ", "'ll get "), 0, found.start)
    shapes = lexicon.SHAPES | {"section", "lump"} if "dough" in sentence.vocabulary else lexicon.SHAPES
    is_shaped = _SHAPING.search(text, 0, found.start) and (noun & shapes or noun == {None} or is_in_all)
    is_meal = quantity.amount > 1 and noun & {"patty", "burger", "loaf"}
    return bool(
        is_shaped and (quantity.amount >= _LEAST_PIECES or is_meal) and not text.startswith(" of the", found.end)
    )


def is_tied_down(sentence: Sentence, found: FoundQuantity, method: list[Sentence]) -> bool:
    """A 20 x 40 cm sheet gives eight 10 cm squares at any scale, and two halves make two loaves."""
    earlier = method[max(0, sentence.number - 2) : sentence.number]
    nearby = [*(each.text for each in earlier), sentence.text[: found.start]]
    is_sized = found.pack and kind_of(found.pack.unit) == "length"
    is_from_a_sheet = is_sized and any(map(_TWO_SIDES.search, nearby))
    return bool(is_from_a_sheet or (found.quantity.amount == 2 and " in half" in sentence.text[: found.start]))


def _is_one_for_each_piece(sentence: Sentence, found: FoundQuantity, noun: set[str | None]) -> bool:
    """As in "soak 8 skewers", "each of the 12 buns", "cut out two 13cm circles" or "to make 48 baklava"."""
    text, count = sentence.text, found.quantity.amount
    if found.pack and kind_of(found.pack.unit) == "length" and noun & (lexicon.SHAPES | {"slice"}):
        return count > 1 and bool(_SHAPING.search(text, 0, found.start))
    if noun & {"ramekin", "jar"} or (found.pack and count >= _LEAST_PIECES and noun & lexicon.HOLDERS):
        return count > 1
    if found.pack or count < _LEAST_PIECES or text.startswith((" x", "x"), found.end):
        return False
    if text.endswith(("make ", "makes ", "form "), 0, found.start) and count >= _LEAST_SLICES:
        return noun.isdisjoint(_MARKS | _HOLLOWS)
    at = sentence.index_at(found.end)
    if sentence.word(sentence.index_at(found.start) - 1).text in lexicon.GREASING:
        noun = {
            word.stem for word in sentence.words[at : sentence.clause_at(at).stop] if word.text.endswith("s")
        } | noun
    is_made = text.endswith("the ", 0, found.start) and noun & lexicon.SHAPES - {"piece", "part", "portion"}
    is_for_mixing = "bowl" in noun and text.lower().endswith(("use ", "get ", "take ", "up "), 0, found.start)
    is_in_cups = "cup" in noun and not noun.isdisjoint(("muffin", "cupcake", "paper", "custard"))
    return bool(is_made or is_in_cups or noun & (lexicon.HOLDERS | {"tin"})) and not is_for_mixing


def _cuts_up_the_whole(sentence: Sentence, found: FoundQuantity, method: list[Sentence]) -> bool:
    """A traybake or a rolled dough is cut into 12 in all, but an apple is cut into 8 however many there are."""
    cutting = _CUTTING.search(sentence.text, 0, found.start)
    if not cutting:
        return False
    nearby = method[max(0, sentence.number - 1) : sentence.number + 1]
    is_a_bake = any(_WHOLE_BAKES & each.vocabulary for each in nearby) or sentence.number >= len(method) - 2
    named = cutting["what"] if cutting["what"].strip() not in ("", "it") else sentence.text[: found.start]
    is_produce = any(each.food.aisle in CUT_ONE_BY_ONE for each in foods_in(named))
    return is_a_bake and not is_produce and "them" not in cutting["what"]
