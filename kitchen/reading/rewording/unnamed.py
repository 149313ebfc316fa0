"""What is said for a figure that belongs to no listed ingredient."""

import re
from collections.abc import Iterator
from fractions import Fraction

from kitchen.foods.table import foods_in
from kitchen.measures.amounts import read_amount
from kitchen.measures.ingredients import Ingredient
from kitchen.measures.quantities import FoundQuantity, Quantity
from kitchen.measures.units import kind_of
from kitchen.measures.wording import say_ingredient, say_quantity, write_ingredient, write_pack, write_quantity
from kitchen.reading import lexicon
from kitchen.reading.ingredients.adapting import Adapter
from kitchen.reading.method.edits import Edit
from kitchen.reading.method.words import Sentence, stems_of
from kitchen.reading.rewording.stale import counts_the_others
from kitchen.reading.scaling import figures
from kitchen.reading.scaling.figures import Verdict
from kitchen.reading.study import Study

_SEVERAL_SIDES = re.compile(r"[x×] ?\d|\d\D{0,8} by \d")  # "4 x 15cm" may be a count or a width, so it stays
_BEFORE_A_SIZE = re.compile(r"\s*(?:[x×]\s*)?(?=\d)")
_OPENS_A_RANGE = re.compile(r"[\d¼-¾⅐-⅞]-? to $")  # one that runs downwards, and so is found as two figures


def for_figure(sentence: Sentence, found: FoundQuantity, adapter: Adapter, study: Study) -> Iterator[Edit]:
    scale = adapter.adaptation.scale
    verdict = study.verdicts[sentence][found]
    if scale != 1 and counts_the_others(sentence, found, verdict):
        return
    if verdict is Verdict.COUNTS:
        yield from recounted(sentence, found.start, adapter)
        return
    ends_a_range = _OPENS_A_RANGE.search(sentence.text, 0, found.start)
    if kind_of(found.quantity.unit) == "length" and (ends_a_range or _SEVERAL_SIDES.search(sentence.text)):
        return
    if found.quantity.unit == "cup" and figures.is_a_size(sentence, found):
        return
    food = figures.food_after(sentence, found)
    name = sentence.text[found.end : found.end + food.end].strip() if food else ""
    if food and (lexicon.MADE | {"liquid", "water"}).intersection(stems_of(sentence.text[found.end :])[:4]):
        name = name if not found.quantity.unit else ""  # "potato water" does not weigh what potatoes do
    following = sentence.word(sentence.index_at(found.end + food.end)).text if food else ""
    if found.quantity.unit and (following == "or" or foods_in(following) or following in ("spread", "mixture")):
        name = ""  # the food is only the first word of a name, as in "vegetable or canola oil"
    stated = Ingredient("", name.removeprefix("of "), found.quantity, found.alternative, found.pack, found.size)
    amount = adapter.scaled(stated, scale if verdict is Verdict.GROWS else 1)
    if amount.quantity and amount.quantity.unit in ("teaspoon", "tablespoon") and figures.is_a_size(sentence, found):
        return  # no ramekin is sold by the spoon
    is_said_twice = found.alternative and adapter.adaptation.units
    if not amount.quantity or ((amount.quantity, amount.pack) == (found.quantity, found.pack) and not is_said_twice):
        return
    is_cut = food and sentence.word(sentence.index_at(found.end + food.end)).stem in lexicon.PARTS | lexicon.FORMS
    if food and not amount.quantity.unit and not amount.pack and not is_cut:
        yield Edit(found.start, found.end + food.end, write_ingredient(amount), say_ingredient(amount))
    else:
        yield figure_edit(sentence, found, amount)


def recounted(sentence: Sentence, start: int, adapter: Adapter) -> Iterator[Edit]:
    """The whole number that stands here, scaled."""
    count, scale = read_amount(sentence.text, start), adapter.adaptation.scale
    if count and not count.is_article and count.value * scale >= 2 and scale != 1:
        many = Quantity(Fraction(round(count.value * scale)), count.up_to and Fraction(round(count.up_to * scale)))
        if gap := _BEFORE_A_SIZE.match(sentence.text, count.end):
            words = say_quantity(many)
            written = write_quantity(many) + gap[0] if gap[0].strip() else f"{words} "
            pause = "," * words.endswith("ty")  # not "twenty-four cm"
            yield Edit(start, gap.end(), written, f"{words}{pause} ")
        else:
            yield Edit(start, count.end, write_quantity(many))


def figure_edit(sentence: Sentence, found: FoundQuantity, amount: Ingredient) -> Edit:
    assert amount.quantity
    is_length, is_size = kind_of(amount.quantity.unit) == "length", figures.is_a_size(sentence, found)
    describes = sentence.word(sentence.index_at(found.end)).text not in ("", ".", ",", "of", *lexicon.FOLLOWERS)
    has_article = figures.is_article(sentence, found) and describes and (is_length or is_size) and not amount.pack
    before = sentence.word(sentence.index_at(found.start) - 1)
    is_part = before.text == "a" and found.quantity.amount < 1 and not (is_length or is_size)  # "a 1/2 cup of water"
    is_part = is_part or (before.text in ("a", "an") and bool(amount.pack) and amount.quantity.amount != 1)
    size = write_pack(amount.pack) if amount.pack else found.size
    written = write_quantity(amount.quantity, size)
    if before.text in ("the", "a", "an") and amount.pack and amount.quantity.amount == 1:
        written = written.removeprefix("1 ").removeprefix("× ")
    return Edit(before.start if is_part else found.start, found.end, "a " * has_article + written)
