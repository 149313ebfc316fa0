"""Puts amounts into a sentence, and fits its figures, foods and temperatures to the household."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from kitchen.foods.table import foods_in
from kitchen.measures.adjusting.scaling import scale_ingredient
from kitchen.measures.amounts import read_amount
from kitchen.measures.heat.ovens import Oven, reading_for, say_reading, with_scale
from kitchen.measures.heat.temperatures import Scale, Temperature
from kitchen.measures.ingredients import Ingredient
from kitchen.measures.quantities import FoundQuantity, Quantity
from kitchen.measures.units import kind_of
from kitchen.measures.wording import say_ingredient, say_quantity, write_ingredient, write_quantity
from kitchen.measures.words import plural
from kitchen.reading import lexicon
from kitchen.reading.adaptation import Adaptation
from kitchen.reading.ingredients.adapting import Adapter
from kitchen.reading.ingredients.leaving_out import marked
from kitchen.reading.ingredients.mentions import Mention, Share
from kitchen.reading.ingredients.phrasing import can_be_said, phrase_for
from kitchen.reading.method.edits import Edit
from kitchen.reading.method.words import SHORT_UNIT, Sentence, stems_of
from kitchen.reading.scaling import figures
from kitchen.reading.scaling.growing import grows
from kitchen.reading.scaling.shares import is_a_share
from kitchen.reading.scaling.yields import is_a_yield
from kitchen.reading.study import Study
from kitchen.speech.phrases import listed

_SEVERAL_SIDES = re.compile(r"[x×] ?\d|\d\D{0,8} by \d")  # "4 x 15cm" may be a count or a width, so it stays
_POINTER = re.compile(
    r" \((?:(?:see|click) [^()]{0,40}\b(?:here|left|right|photos?|pictures?|video|link)|(?:see )?page \d+)\)", re.I
)
_SERVES = re.compile(r"\b(?:serves|feeds|enough for(?= \w+ (?:people|servings|portions)))(?: about)? ", re.IGNORECASE)
_INTO_PIECES = re.compile(
    r" (?:\w+ )?into (?P<count>\w+)"
    r"(?: (?:\w+ )?(?:wedges|pieces|slices|chunks|portions|steaks|fillets)\b(?! each)|(?=[,.]))"
)
_FOR_OTHER_SERVINGS = re.compile(r" \((?:[^()]{3,60} for \d+(?: servings| people)?|for \d+ servings,[^()]{3,80})\)")
_THE_OTHER_PART = re.compile(r"(?:,| and| &) (?:the )?(?:zest|juice)\b(?: of the (?:lemon|lime|orange)s?)?(?! of)")
_THE_PIECE = re.compile(r"\bthe (?:(?P<size>large|small) )?(?P<unit>\w+)(?= of .$)")
_WHICH_OF_TWO = re.compile(r"\bthe (first|second|other) $")
_THE_SECOND_PACK = re.compile(r"\b(?:second|other) (can|tin|jar|packet|pack|stick|tub)\b")
_THE_OTHER = re.compile(r"\bthe other(?: one)?(?=[,.]| (?:into|in|for|to|and)\b)")
_BOTH = re.compile(r"\bboth(?: of)?(?: the)?(?= (?:cans|tins|jars|packets|packs|eggs|egg yolks|onions)\b)")


def edits_for(sentence: Sentence, study: Study, adapter: Adapter) -> list[Edit]:
    adaptation = adapter.adaptation
    edits = [
        Edit(found.start, found.end, sentence.text[found.start : found.end], say_heat(found, adaptation))
        for found in sentence.temperatures
    ]
    edits += [Edit(*pointer.span(), "") for pointer in _POINTER.finditer(sentence.text) if pointer.start()]
    stops = (unit.end() for unit in SHORT_UNIT.finditer(sentence.text))
    edits += [Edit(stop - 1, stop, "") for stop in stops if sentence.text[stop + 1 : stop + 2].isupper()]
    if adaptation.scale != 1:
        edits += [Edit(*aside.span(), "") for aside in _FOR_OTHER_SERVINGS.finditer(sentence.text)]
        edits += [Edit(*both.span(), "all the") for both in _BOTH.finditer(sentence.text)]
        edits += (
            edit for serves in _SERVES.finditer(sentence.text) for edit in _recounted(sentence, serves.end(), adapter)
        )
    if adaptation.scale >= 2:
        listed_in = {item.quantity.unit for item in study.ingredients if item.quantity}
        packs = (pack for pack in _THE_SECOND_PACK.finditer(sentence.text) if pack[1] in listed_in)
        edits += (Edit(*pack.span(), f"other {pack[1]}s") for pack in packs)
    mentions = [mention for mention in study.mentions[sentence] if mention.lines]
    for mention in mentions:
        edits += _for_mention(mention, study.ingredients[mention.lines[0]], adapter)
    settled = {mention.stated for mention in mentions if mention.share in (Share.STATED, Share.FRACTION)}
    for found in sentence.quantities:
        if found not in settled and (adaptation.scale != 1 or adaptation.units):
            edits += _for_figure(sentence, found, adapter, study)
    return edits


def say_heat(temperature: Temperature, adaptation: Adaptation) -> str:
    first = with_scale(temperature.readings[0], temperature)
    by_units: Scale | None = adaptation.units and ("fahrenheit" if adaptation.units == "us" else "celsius")
    scale = adaptation.temperature_scale or by_units
    if not scale and not adaptation.oven:
        return say_reading(first)
    oven: Oven = adaptation.oven or "conventional"
    return say_reading(
        reading_for(temperature, scale or ("fahrenheit" if first.scale == "fahrenheit" else "celsius"), oven)
    )


def amounts_for(mention: Mention, item: Ingredient, adapter: Adapter) -> list[Ingredient]:
    """What goes in at this mention, or nothing if that is not known."""
    if mention.share is Share.STATED and mention.stated:
        found = mention.stated
        stated = Ingredient(item.text, item.name, found.quantity, found.alternative, found.pack, found.size)
        return adapter.adapted(stated, scaled=grows(mention, item))
    if mention.portion and mention.part and not adapter.swap_for(item):
        is_egg = mention.part in ("yolk", "white")
        item = replace(item, name=f"egg {mention.part}", size="") if is_egg else replace(item, part=mention.part)
    if " and " in item.part and (parts := {"zest", "juice"}.intersection(stems_of(mention.name))):
        is_both = len(parts) > 1 or _THE_OTHER_PART.match(mention.sentence.text, mention.end)
        item = item if is_both else replace(item, part=parts.pop())
    return adapter.adapted(item, mention.portion) if mention.portion else []


def _for_mention(mention: Mention, item: Ingredient, adapter: Adapter) -> Iterator[Edit]:
    swap = adapter.swap_for(item)
    amounts = amounts_for(mention, item, adapter)
    if swap and not swap.replacements:
        if mention.share is not Share.NAME_ONLY:
            words = mention.sentence.text[mention.start : mention.end]
            is_measured = mention.stated and mention.start < mention.name_start
            yield Edit(mention.start, mention.end, marked(f"the {mention.name}" if is_measured else words))
    elif mention.share is Share.STATED and mention.stated and not swap:
        yield from _restated(mention, amounts[0])
    elif amounts and all(can_be_said(mention, amount) for amount in amounts):
        phrases = [phrase_for(mention, amount, is_swapped=bool(swap)) for amount in amounts]
        end = mention.sentence.words[mention.naming.after].end if mention.part else mention.end
        if " and " in amounts[0].part and (other := _THE_OTHER_PART.match(mention.sentence.text, end)):
            end = other.end()
        if mention.stated and mention.stated.start > end:
            end = mention.stated.end + mention.sentence.text.startswith(")", mention.stated.end)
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
        yield from _now_several(mention, item)


def _now_several(mention: Mention, item: Ingredient) -> Iterator[Edit]:
    """Doubled, "the juice of the lemon" is of "the lemons", and "the first onion" of two is "half the onions"."""
    if (
        not item.quantity
        or item.quantity.unit
        or item.part
        or len(mention.lines) > 1
        or mention.following in lexicon.PARTS | lexicon.CUTS
    ):
        return
    if lexicon.UNCOUNTABLE.intersection(stems_of(item.name)) or mention.share is Share.NAME_ONLY:
        return
    which = _WHICH_OF_TWO.search(mention.sentence.text, 0, mention.start) if item.quantity.amount == 2 else None
    if which:
        yield Edit(*which.span(), "half the " if which[1] == "first" else "the other ")
    is_a_share_of_one = mention.share is Share.FRACTION or (
        mention.share is Share.PART and mention.before in ("of", "and")
    )
    if which or (is_a_share_of_one and (mention.definite or mention.before == "and") and item.quantity.amount == 1):
        last = mention.sentence.words[mention.naming.after - 1]
        yield Edit(last.start, last.end, plural(last.text))


def _into_pieces(mention: Mention, item: Ingredient, adapter: Adapter) -> Iterator[Edit]:
    """Two lemons are cut "into 4 wedges each", and twice the pork into twice the steaks."""
    into = _INTO_PIECES.match(mention.sentence.text, mention.end)
    if not into or not item.quantity or not read_amount(into["count"], 0):
        return
    if item.quantity == Quantity(Fraction(1)) and adapter.adaptation.scale > 1:
        yield Edit(into.end(), into.end(), " each", is_extra=True)
    elif kind_of(item.quantity.unit) == "weight" and not mention.name.endswith("s"):
        yield from _recounted(mention.sentence, into.start("count"), adapter)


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
    if amount.quantity.unit or mention.definite or found.start > mention.end:
        yield _figure_edit(mention.sentence, found, amount)
    else:
        end = mention.sentence.words[mention.naming.after].end if mention.following in lexicon.PARTS else mention.end
        name = " ".join(
            [
                *(word for word in gap.split() if word not in ("a", "an", "of")),
                mention.sentence.text[mention.name_start : end],
            ]
        )
        amount = replace(amount, name=name, comment="")
        yield Edit(found.start, end, write_ingredient(amount), say_ingredient(amount))


def _recounted(sentence: Sentence, start: int, adapter: Adapter) -> Iterator[Edit]:
    """The whole number that stands here, scaled."""
    count, scale = read_amount(sentence.text, start), adapter.adaptation.scale
    if count and not count.is_article and count.value * scale >= 2 and scale != 1:
        many = Quantity(Fraction(round(count.value * scale)), count.up_to and Fraction(round(count.up_to * scale)))
        is_before_a_size = sentence.text[count.end :].lstrip()[:1].isdigit()
        yield Edit(start, count.end, (say_quantity if is_before_a_size else write_quantity)(many))


def _for_figure(sentence: Sentence, found: FoundQuantity, adapter: Adapter, study: Study) -> Iterator[Edit]:
    scale = adapter.adaptation.scale
    if is_a_yield(sentence, found, study.sentences):
        yield from _recounted(sentence, found.start, adapter)
        return
    if kind_of(found.quantity.unit) == "length" and _SEVERAL_SIDES.search(sentence.text):
        return
    if found.quantity.unit == "cup" and figures.is_a_size(sentence, found):
        return
    food = next(iter(foods_in(sentence.text[found.end : found.end + 30])), None)
    name = sentence.text[found.end : found.end + food.end].strip() if food and food.start < 16 else ""
    if food and (lexicon.MADE | {"liquid", "water"}).intersection(stems_of(sentence.text[found.end :])[:4]):
        name = name if not found.quantity.unit else ""  # "potato water" does not weigh what potatoes do
    stated = Ingredient("", name.removeprefix("of "), found.quantity, found.alternative, found.pack, found.size)
    is_food = figures.is_an_amount_of_food(sentence, found)
    if not is_food and is_a_share(sentence, found, study.sentences, study.ingredients):
        yield from _recounted(sentence, found.start, adapter)
        return
    amount = adapter.converted(scale_ingredient(stated, scale if is_food else 1))
    if amount.quantity and amount.quantity.unit in ("teaspoon", "tablespoon") and figures.is_a_size(sentence, found):
        return  # no ramekin is sold by the spoon
    is_said_twice = found.alternative and adapter.adaptation.units
    if not amount.quantity or ((amount.quantity, amount.pack) == (found.quantity, found.pack) and not is_said_twice):
        return
    is_cut = food and sentence.word(sentence.index_at(found.end + food.end)).stem in lexicon.PARTS | lexicon.FORMS
    if food and not amount.quantity.unit and not amount.pack and not is_cut:
        yield Edit(found.start, found.end + food.end, write_ingredient(amount), say_ingredient(amount))
    else:
        yield _figure_edit(sentence, found, amount)


def _figure_edit(sentence: Sentence, found: FoundQuantity, amount: Ingredient) -> Edit:
    assert amount.quantity
    is_length, is_size = kind_of(amount.quantity.unit) == "length", figures.is_a_size(sentence, found)
    describes = sentence.word(sentence.index_at(found.end)).text not in ("", ".", ",", "of", *lexicon.FOLLOWERS)
    has_article = figures.is_article(sentence, found) and describes and (is_length or is_size) and not amount.pack
    before = sentence.word(sentence.index_at(found.start) - 1)
    is_part = before.text == "a" and found.quantity.amount < 1 and not (is_length or is_size)  # "a 1/2 cup of water"
    size = f"× {write_quantity(amount.pack)}" if amount.pack else found.size
    return Edit(
        before.start if is_part else found.start, found.end, "a " * has_article + write_quantity(amount.quantity, size)
    )
