"""Swaps that make a dish cheaper, and what each saves at the till."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from kitchen.foods.advice.substitutes import substitutes_for
from kitchen.foods.advice.swaps import swap_in
from kitchen.foods.restrictions import Restriction, food_conflicts
from kitchen.foods.rows import mapping
from kitchen.foods.table import find_food
from kitchen.foods.weights import weight_of
from kitchen.measures.ingredients import Ingredient, parse_ingredient
from kitchen.measures.quantities import Quantity
from kitchen.reading.model import Listed, Reading
from kitchen.shops.costing.cost import Cost
from kitchen.shops.costing.packs import is_seasoning
from kitchen.shops.money import Money
from kitchen.speech.phrases import listed as spoken_list

_HUMBLER = Path(__file__).with_name("cheaper.txt")
_DEAREST_TRIED = 6
_SUBSTITUTES_TRIED = 3
_WORTH_SAYING = 0.02  # of the total


class Saving(NamedTuple):
    original: str
    replacements: tuple[str, ...]  # none to leave it out
    saves: Money

    @property
    def spoken(self) -> str:
        swap = f"{spoken_list(self.replacements)} instead of {self.original}"
        return f"{swap if self.replacements else f'leaving out the {self.original}'} saves {self.saves.spoken}"


def savings(
    reading: Reading, cost_of: Callable[[list[Ingredient]], Cost], avoiding: Sequence[Restriction]
) -> list[Saving]:
    """The best swap for each dear ingredient, the largest first. What has no price never counts as a saving."""
    ingredients = [item.parsed for item in reading.ingredients]
    before, found = cost_of(ingredients), []
    for purchase in sorted(before.purchases, key=lambda each: each.till, reverse=True)[:_DEAREST_TRIED]:
        name = purchase.ingredient.name
        item = next((each for each in reading.ingredients if each.name == name and not each.replaces), None)
        options = []
        for parts in _alternatives(reading, item, avoiding) if item else ():
            after = cost_of([*(each for each in ingredients if not item or each is not item.parsed), *parts])
            if set(after.unpriced) <= set(before.unpriced) and before.till - after.till > before.till * _WORTH_SAYING:
                options.append(Saving(name.lower(), tuple(part.name for part in parts), before.till - after.till))
        found += sorted(options, key=lambda each: each.saves)[-1:]
    return sorted(found, key=lambda each: each.saves, reverse=True)


def _alternatives(reading: Reading, item: Listed, avoiding: Sequence[Restriction]) -> Iterator[list[Ingredient]]:
    food, had = find_food(item.name), item.parsed
    if had.optional:
        yield []
    if food is None or had.quantity is None:
        return
    grams = weight_of(had, food)
    frozen = [f"frozen {item.name.lower()}"] if food.is_a("berry") or food.aisle == "fish" else []
    for name in (*mapping(_HUMBLER).get(food.name, ()), *frozen):
        if grams and not any(food_conflicts(name, each) for each in avoiding):
            yield [Ingredient(name, name, Quantity(Fraction(round(grams)), unit="gram"))]
    written = parse_ingredient(reading.recipe.ingredients[item.line].text)
    # A dish is not the same dish without what it is named for, or with something else for its meat or eggs.
    is_essential = food.aisle in ("meat", "fish") or food.is_a("egg") or food.name in reading.recipe.title.lower()
    for substitute in [] if is_essential else substitutes_for(item.name, reading.recipe, avoiding)[:_SUBSTITUTES_TRIED]:
        parts = swap_in(reading.recipe, item.line, substitute).replacements
        is_measured = (
            written.quantity and written.quantity.unit == had.quantity.unit and all(part.ratio for part in parts)
        )
        is_a_powder = any((other := find_food(part.name)) and is_seasoning(other) for part in parts)
        if is_measured and not substitute.is_any_other and (is_seasoning(food) or not is_a_powder):
            amounts = (
                replace(had.quantity.times(part.ratio or 1), unit=part.unit or had.quantity.unit) for part in parts
            )
            yield [Ingredient(part.name, part.name, amount) for part, amount in zip(parts, amounts, strict=True)]
