"""One thing to buy: all that the cook and the recipes have asked for of it, added up."""

import math
from dataclasses import replace
from fractions import Fraction
from functools import cached_property

from pydantic import BaseModel

from kitchen.foods.table import find_food
from kitchen.foods.weights import grams_of
from kitchen.measures.adjusting.conversion import convert
from kitchen.measures.adjusting.rounding import measurable
from kitchen.measures.ingredients import Ingredient
from kitchen.measures.quantities import MEASURED, Quantity
from kitchen.measures.units import UNITS, kind_of
from kitchen.measures.wording import say_amount, say_ingredient, write_ingredient, write_quantity
from kitchen.shopping.goods import aisle_of

_USED_BY_THE_SPOON = ("oils and sauces", "herbs and spices", "baking")


class Need(BaseModel, frozen=True):
    quantity: Quantity | None = None
    pack: Quantity | None = None
    size: str = ""
    dish: str = ""  # the title of the recipe that calls for it


class Item(BaseModel, frozen=True):
    id: str
    name: str
    needs: tuple[Need, ...] = ()
    ticked: bool = False

    @property
    def aisle(self) -> str:
        return aisle_of(self.name)

    @property
    def dishes(self) -> list[str]:
        return list(dict.fromkeys(need.dish for need in self.needs if need.dish))

    @cached_property
    def amounts(self) -> list[Ingredient]:
        """One, unless its needs are in measures that can't be added, such as a bunch and two sprigs."""
        sums: list[Need] = []
        for need in sorted((need for need in self.needs if need.quantity), key=_coarsest_first):
            for index, earlier in enumerate(sums):
                if both := self._added(earlier, need):
                    sums[index] = both
                    break
            else:
                sums.append(need)
        if Need() in self.needs and all(
            need.dish and need.quantity and "spoon" in str(need.quantity.unit) for need in sums
        ):
            sums = []  # the cook who asked for milk wants more than a recipe's spoonful
        return [self._as_ingredient(need) for need in sums or [Need()]]

    def _as_ingredient(self, need: Need) -> Ingredient:
        in_tins = need.quantity and need.quantity.unit in ("tin", "can")
        name = self.name.removeprefix("tinned ").removeprefix("canned ") if in_tins else self.name
        return Ingredient(self.name, name, _buyable(need), pack=need.pack, size=need.size)

    def _added(self, one: Need, other: Need) -> Need | None:
        assert one.quantity and other.quantity
        if one.pack != other.pack:
            return None
        unit, food = one.quantity.unit, find_food(self.name)
        more = convert(other.quantity, unit)
        if more is None and food and not one.pack and kind_of(unit) != "container":
            grams, each = grams_of(other.quantity, food), grams_of(Quantity(Fraction(1), unit=unit), food)
            more = Quantity(Fraction(grams / each).limit_denominator(100), unit=unit) if grams and each else None
        if more is None:
            return None
        total = Quantity(one.quantity.amount + more.amount, unit=unit)
        total = total if other.quantity.unit == unit and total.amount < 1000 else measurable(total)
        return Need(quantity=total, pack=one.pack, size=one.size or other.size, dish=one.dish or other.dish)

    @property
    def bought(self) -> Ingredient:
        """What ticking it brings home. A recipe's spoonful comes in a whole jar, of a size that is not known."""
        first, *others = self.amounts
        is_exact = not others and first.quantity and not (self.dishes and self.aisle in _USED_BY_THE_SPOON)
        return first if is_exact else Ingredient(self.name, self.name)

    @property
    def text(self) -> str:
        """As in "2 lemons" or "500 g flour"."""
        first, *others = self.amounts
        extra = (write_quantity(other.quantity, _pack(other)) for other in others if other.quantity)
        return " + ".join((write_ingredient(first), *extra))

    @property
    def spoken(self) -> str:
        """A recipe's spoonfuls go unsaid: the cook will buy a jar."""
        first, *others = self.amounts
        if self.dishes and not others and first.quantity and "spoon" in str(first.quantity.unit):
            return self.name
        return " plus ".join((say_ingredient(first), *map(say_amount, others)))


def _pack(amount: Ingredient) -> str:
    return f"× {write_quantity(amount.pack)}" if amount.pack else ""


def _coarsest_first(need: Need) -> tuple[int, Fraction]:
    """The sum takes the unit of the first: what the cook asked for, else a count, a weight, a volume."""
    unit = need.quantity.unit if need.quantity else None
    rank = 0 if not need.dish else 1 if unit is None else {"weight": 2, "volume": 4}.get(kind_of(unit), 3)
    return rank, -UNITS[unit].size() if unit else Fraction(0)


def _buyable(need: Need) -> Quantity | None:
    """No shop sells the half of an onion that a recipe calls for."""
    if need.quantity and need.dish and kind_of(need.quantity.unit) not in MEASURED:
        return replace(need.quantity, amount=Fraction(math.ceil(need.quantity.amount)))
    return need.quantity
