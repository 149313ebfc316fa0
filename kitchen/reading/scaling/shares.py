"""Counts that share out a listed ingredient without naming it: "butter 4 slices", "top with the other four"."""

import re
from collections.abc import Sequence

from kitchen.measures.ingredients import Ingredient
from kitchen.measures.quantities import FoundQuantity
from kitchen.measures.units import kind_of
from kitchen.reading import lexicon
from kitchen.reading.method.words import Sentence, stems_of
from kitchen.reading.scaling.figures import is_a_rate, nouns_from

_WHAT_IS_LEFT = re.compile(r"\b(?:other|last|final|remaining) $", re.IGNORECASE)
_A_SIZE_OR_LAYER = re.compile(r"\b(?:into|in|make|making|form) (?:about )?$|\b(?:repeat|layer)", re.IGNORECASE)
_ANY_PIECE = {"piece": {"slice", "fillet", "sheet"}}


def _is_what_is_left(sentence: Sentence, found: FoundQuantity) -> bool:
    return bool(_WHAT_IS_LEFT.search(sentence.text, max(0, found.start - len(" remaining ")), found.start))


def is_a_share(sentence: Sentence, found: FoundQuantity, method: list[Sentence], items: Sequence[Ingredient]) -> bool:
    count, unit = found.quantity.amount, found.quantity.unit
    if count < 2 or kind_of(unit) not in ("count", "container") or is_a_rate(sentence, found):
        return False
    if sentence.text.endswith(("whites of ", "yolks of "), 0, found.start):
        return True
    counted = [item for item in items if item.quantity and kind_of(item.quantity.unit) in ("count", "container")]
    if _is_what_is_left(sentence, found) and not nouns_from(sentence, sentence.index_at(found.end)):
        earlier = {
            other.quantity.amount
            for each in method[: sentence.number + 1]
            for other in each.quantities
            if other is not found
        }
        if any(item.quantity and item.quantity.amount - count in earlier for item in counted):
            return True
    is_taken = sentence.index_at(found.start) - 1 in sentence.verbs  # "lay 12 in the dish"
    if is_taken and not unit and not nouns_from(sentence, sentence.index_at(found.end)):
        rests = {
            other.quantity.amount
            for each in method[sentence.number :]
            for other in each.quantities
            if other is not found and _is_what_is_left(each, other)
        }
        return any(item.quantity and item.quantity.amount - count in rests for item in counted)
    if not unit or _A_SIZE_OR_LAYER.search(sentence.text, 0, found.start):
        return False
    if lexicon.NOT_FOOD.intersection(stems_of(sentence.text[found.end :])[:3]):
        return False
    units = {*stems_of(unit), *_ANY_PIECE.get(unit, ())}
    return any(item.quantity and item.quantity.amount >= count and units & set(stems_of(item.text)) for item in counted)
