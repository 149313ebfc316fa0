"""Owns up to the figures that were left as written, so that none passes for a scaled one."""

import re
from fractions import Fraction

from kitchen.measures.quantities import FoundQuantity
from kitchen.measures.wording import write_quantity
from kitchen.reading.method.edits import Edit, Piece
from kitchen.reading.method.words import Sentence
from kitchen.reading.scaling.figures import Verdict, nouns_from
from kitchen.reading.scaling.unsure import counted_noun
from kitchen.reading.scaling.verdicts import Verdicts
from kitchen.speech.phrases import listed

_DONE = {Fraction(2): "doubled", Fraction(3): "tripled", Fraction(1, 2): "halved"}
_ONE_LETTER = re.compile(r"(?<![a-z])[tc]\.?$")
_SIZED_TINS = re.compile(r" (?:[x×] )?\d+[ -][\w -]{3,40}?\b(tins|pans|trays)\b")
_MOST_NAMED = 2


def owning_up(piece: Piece, verdicts: Verdicts, edits: list[Edit], scale: Fraction) -> str:
    unsure = (found for found in verdicts if piece.holds(found.start) and _is_left(found, verdicts[found], scale))
    names: dict[str, Fraction] = {}
    for found in sorted(unsure, key=lambda found: found.start) if scale != 1 else ():
        name = _name(piece.sentence, found, edits)
        if name and not (name.startswith("number ") and found.quantity.amount in names.values()):
            names[f"the {name}"] = found.quantity.amount
    what = listed(names, "or") if len(names) <= _MOST_NAMED else "those amounts"
    return what and f"I haven't {_DONE.get(scale, 'scaled')} {what}."


def _is_left(found: FoundQuantity, verdict: Verdict, scale: Fraction) -> bool:
    """Pieces are not recounted to fewer than two, as "divide between 1 bowls" would be no help."""
    return verdict is Verdict.UNSURE or (verdict is Verdict.COUNTS and found.quantity.amount * scale < 2)


def _name(sentence: Sentence, found: FoundQuantity, edits: list[Edit]) -> str:
    """The figure as the step gives it, with its noun if it has no unit. Empty if a swap has taken it out."""
    for edit in edits:
        if edit.start < found.end and found.start < edit.end:
            return edit.written if any(map(str.isnumeric, edit.written)) else ""
    figure = sentence.text[found.start : found.end].lower().removeprefix("a ").removeprefix("an ")
    if found.quantity.unit:
        is_a_letter = _ONE_LETTER.search(figure)  # "T." is three times "t."
        return write_quantity(found.quantity) if is_a_letter else figure.removesuffix(".")
    after = sentence.index_at(found.end)
    if sentence.word(after).text in ("a", "an"):
        return " ".join([figure, *nouns_from(sentence, after + 1)])  # "the half banana"
    if tins := _SIZED_TINS.match(sentence.text, found.end):
        return f"{figure} {tins[1]}"
    noun = counted_noun(sentence, found)
    return " ".join([figure, *(word.text for word in noun)]) if noun else f"number {figure}"
