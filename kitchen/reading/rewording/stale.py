"""Counts that scaling would make untrue, and that the sentence can do without."""

import re
from collections.abc import Iterator, Sequence

from kitchen.measures.amounts import read_amount
from kitchen.measures.quantities import FoundQuantity
from kitchen.measures.units import find_unit, kind_of
from kitchen.reading import lexicon
from kitchen.reading.ingredients.mentions import Mention
from kitchen.reading.method.edits import Edit
from kitchen.reading.method.words import Sentence
from kitchen.reading.scaling.figures import Verdict
from kitchen.reading.scaling.one_piece import AGAIN
from kitchen.reading.scaling.unsure import counted_noun
from kitchen.reading.study import Study

_THE_MEASURE_OF = re.compile(
    r"\b(?:the (?P<rest>(?:last|other|remaining|final|second) )?|(?P<both>both ))(?P<unit>[a-z]+) (?:of (?:the )?)?$"
)
_IN_OTHER_UNITS = re.compile(r" \([\d.]+ (?:US|UK|imp\w*) [a-z. ]{1,12}\)")  # which would be left behind
_THE_LAST_MEASURE = re.compile(
    r"\bthe (?:last|other|remaining|final) (?:t(?:able|ea)spoon|tb?sp|cup|ounce|pound)"
    r"(?=[,.;]| (?:for|to|on|over|and)\b)"
)


def without_stale_counts(sentence: Sentence, study: Study, edits: Sequence[Edit]) -> list[Edit]:
    dropped = [
        Edit(found.start, (read_amount(sentence.text, found.start) or found).end + 1, "")
        for found, verdict in study.verdicts[sentence].items()
        if counts_the_others(sentence, found, verdict)
    ]
    dropped += [
        Edit(*restated.span(), "")
        for found, verdict in study.verdicts[sentence].items()
        if verdict is Verdict.GROWS and (restated := _IN_OTHER_UNITS.match(sentence.text, found.end))
    ]
    measures = (edit for mention in study.mentions[sentence] if mention.lines for edit in _without_measure(mention))
    rests = (Edit(*words.span(), "the rest") for words in _THE_LAST_MEASURE.finditer(sentence.text))
    return [
        new
        for new in (*dropped, *measures, *rests)
        if not any(old.start < new.end and new.start < old.end for old in edits)
    ]


def counts_the_others(sentence: Sentence, found: FoundQuantity, verdict: Verdict) -> bool:
    """ "Repeat with the other 3 jars" needs no number, and doubled there would be 7 of them, not 6."""
    text = sentence.text
    is_a_count = kind_of(found.quantity.unit) in ("count", "container") and not found.pack
    if verdict is Verdict.STAYS or not is_a_count:
        return False
    if text.startswith(" more", found.end) and text.lower().endswith("make ", 0, found.start):
        return True
    is_named = found.quantity.unit or counted_noun(sentence, found)
    return bool(is_named and text.endswith(("other ", "remaining "), 0, found.start) and AGAIN.search(text))


def _without_measure(mention: Mention) -> Iterator[Edit]:
    """ "The stick of butter" is "the butter", and "the last tablespoon of oil" is "the rest of the oil"."""
    words = _THE_MEASURE_OF.search(mention.sentence.text, 0, mention.sentence.words[mention.first].start)
    unit = find_unit(words["unit"]) if words else None
    if not words or not unit or mention.stated or mention.verb in lexicon.REMOVING or unit.kind in ("length", "vague"):
        return
    is_a_measure = unit.kind != "count" or unit.name == "stick"  # "the slice of bread" may be the one in hand
    is_vessel = not words[0].endswith(("of ", "of the ")) or unit.name in lexicon.COOKWARE - {"tin", "jar"}
    if words["both"] or (is_a_measure and words["unit"] == unit.name and (words["rest"] or not is_vessel)):
        yield Edit(*words.span(), "the rest of the " if words["rest"] else "the ")
