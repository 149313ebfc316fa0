"""What is said where a step names a listed ingredient."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from kitchen.measures.amounts import read_amount
from kitchen.measures.ingredients import Ingredient
from kitchen.measures.quantities import MEASURED, Quantity
from kitchen.measures.units import kind_of
from kitchen.measures.wording import say_ingredient, write_ingredient, write_quantity
from kitchen.reading import lexicon
from kitchen.reading.ingredients.adapting import Adapter
from kitchen.reading.ingredients.leaving_out import marked
from kitchen.reading.ingredients.mentions import Mention, Share
from kitchen.reading.ingredients.phrasing import can_be_said, phrase_for
from kitchen.reading.method.edits import Edit
from kitchen.reading.method.words import stems_of
from kitchen.reading.rewording.several import now_several
from kitchen.reading.rewording.stale import counts_the_others
from kitchen.reading.rewording.unnamed import figure_edit, recounted
from kitchen.reading.scaling.figures import Verdict
from kitchen.speech.phrases import listed

_INTO_PIECES = re.compile(
    r" (?:\w+ )?in(?:to)? (?P<count>\w+)"
    r"(?: (?:\w+ )?(?:wedges|pieces|slices|chunks|portions|steaks|fillets|strips)\b(?! each)|(?=[,.]))"
)
_THE_OTHER_PART = re.compile(
    r"(?:,| and| &) (?:the )?(?P<part>zest|juice)\b(?: of the (?:lemon|lime|orange)s?)?(?! of)"
)
_THE_PIECE = re.compile(r"\bthe (?:(?P<size>large|small) )?(?P<unit>\w+)(?= of .$)")
_THE_OTHER = re.compile(r"\bthe other(?: one)?(?=[,.]| (?:into|in|for|to|and)\b)")


def amounts_for(mention: Mention, item: Ingredient, adapter: Adapter) -> list[Ingredient]:
    """What goes in at this mention, or nothing if that is not known."""
    if mention.share is Share.STATED and mention.stated:
        found = mention.stated
        stated = Ingredient(item.text, item.name, found.quantity, found.alternative, found.pack, found.size)
        return adapter.adapted(stated, scaled=mention.verdict is Verdict.GROWS)
    if mention.portion and mention.part and not adapter.swap_for(item):
        is_egg = mention.part in ("yolk", "white")
        item = replace(item, name=f"egg {mention.part}", size="") if is_egg else replace(item, part=mention.part)
    end = mention.sentence.words[mention.naming.after].end if mention.part else mention.end
    if item.part in ("zest", "juice") and (other := _THE_OTHER_PART.match(mention.sentence.text, end)):
        if not mention.part:
            return []  # the other part has a line of its own, which "the zest of 2 lemons and juice" would hide
        item = replace(item, part=f"{item.part} and {other['part']}")
    elif " and " in item.part and (parts := {"zest", "juice"}.intersection(stems_of(mention.name))):
        is_both = len(parts) > 1 or _THE_OTHER_PART.match(mention.sentence.text, mention.end)
        item = item if is_both else replace(item, part=parts.pop())
    return adapter.adapted(item, mention.portion) if mention.portion else []


def for_mention(mention: Mention, item: Ingredient, adapter: Adapter) -> Iterator[Edit]:
    swap = adapter.swap_for(item)
    amounts = amounts_for(mention, item, adapter)
    if swap and not swap.replacements:
        if mention.share is not Share.NAME_ONLY:
            words = mention.sentence.text[mention.start : mention.end]
            is_measured = mention.stated and mention.start < mention.name_start
            yield Edit(mention.start, mention.end, marked(f"the {mention.name}" if is_measured else words))
    elif mention.share is Share.STATED and mention.stated and not swap:
        yield from _for_stated(mention, amounts[0], adapter)
    elif amounts and all(can_be_said(mention, amount) for amount in amounts):
        phrases = [phrase_for(mention, amount, is_swapped=bool(swap)) for amount in amounts]
        end = mention.sentence.words[mention.naming.after].end if mention.part else mention.end
        if " and " in amounts[0].part and (other := _THE_OTHER_PART.match(mention.sentence.text, end)):
            end = other.end()
        if mention.stated and mention.stated.start > end:
            end = mention.stated.end + mention.sentence.text.startswith(")", mention.stated.end)
        end += len("(s)") * mention.sentence.text.startswith("(s)", end)
        written, spoken = map(listed, zip(*phrases, strict=True))
        yield Edit(mention.start, end, written, spoken, is_extra=mention.share is not Share.STATED and not swap)
        yield from _into_pieces(mention, item, adapter)
    elif not swap and (whole := _the_whole_piece(mention, item)) and adapter.adaptation.scale != 1:
        (scaled,) = adapter.adapted(item)
        assert scaled.quantity
        yield Edit(*whole.span(), write_quantity(scaled.quantity, whole["size"] or ""))
    elif swap:
        names = listed(other.name for other in swap.replacements)
        has_figure = mention.share is Share.STATED and mention.start < mention.name_start
        start = mention.start if has_figure else mention.sentence.words[mention.first].start
        yield Edit(start, mention.end, names)
    elif mention.needs_an_article:
        yield Edit(mention.start, mention.start, "the ", is_extra=True)
    elif adapter.adaptation.scale >= 2:
        yield from now_several(mention, item)


def _for_stated(mention: Mention, amount: Ingredient, adapter: Adapter) -> Iterator[Edit]:
    assert mention.stated
    if adapter.adaptation.scale == 1 or not counts_the_others(mention.sentence, mention.stated, mention.verdict):
        yield from _restated(mention, amount)
    if mention.verdict is Verdict.GROWS and mention.stated.quantity == Quantity(Fraction(1)):
        yield from _into_pieces(mention, replace(amount, quantity=mention.stated.quantity), adapter)


def _into_pieces(mention: Mention, item: Ingredient, adapter: Adapter) -> Iterator[Edit]:
    """Two lemons are cut "into 4 wedges each", and twice the pork into twice the steaks."""
    into = _INTO_PIECES.match(mention.sentence.text, mention.end)
    if not into or not item.quantity or not read_amount(into["count"], 0):
        return
    counted = (each for each in mention.sentence.quantities if each.start == into.start("count"))
    if any(each.pack or kind_of(each.quantity.unit) in MEASURED for each in counted):
        return  # "into 200 g pieces"
    if item.quantity == Quantity(Fraction(1)) and adapter.adaptation.scale > 1:
        yield Edit(into.end(), into.end(), " each", is_extra=True)
    elif kind_of(item.quantity.unit) == "weight" and not mention.name.endswith("s"):
        yield from recounted(mention.sentence, into.start("count"), adapter)


def _the_whole_piece(mention: Mention, item: Ingredient) -> re.Match[str] | None:
    """The words before the name in "the bunch of parsley", when the list has just the one bunch."""
    piece = _THE_PIECE.search(mention.sentence.text, max(0, mention.start - 30), mention.start + 1)
    is_listed = piece and item.quantity == Quantity(Fraction(1), unit=piece["unit"])
    return piece if is_listed and len(mention.lines) == 1 and mention.verb not in lexicon.REMOVING else None


def _restated(mention: Mention, amount: Ingredient) -> Iterator[Edit]:
    found = mention.stated
    assert found and amount.quantity
    if (amount.quantity, amount.pack) == (found.quantity, found.pack):
        return
    gap = mention.sentence.text[found.end : mention.name_start]
    if (
        found.quantity.amount == 1
        and amount.quantity.amount > 1
        and (other := _THE_OTHER.search(mention.sentence.text, mention.end))
    ):
        yield Edit(*other.span(), "the others")
    if mention.definite and mention.sentence.text.endswith(" of", 0, found.end):  # "a couple of the cloves"
        found = replace(found, end=found.end - len(" of"))
    if amount.quantity.unit or mention.definite or found.start > mention.end:
        yield figure_edit(mention.sentence, found, amount)
    else:
        is_a_piece = mention.following in lexicon.PARTS | lexicon.CUTS
        end = mention.sentence.words[mention.naming.after].end if is_a_piece else mention.end
        name = " ".join(
            [
                *(word for word in gap.split() if word not in ("a", "an", "of")),
                mention.sentence.text[mention.name_start : end],
            ]
        )
        amount = replace(amount, name=name, comment="")
        yield Edit(found.start, end, write_ingredient(amount), say_ingredient(amount))
