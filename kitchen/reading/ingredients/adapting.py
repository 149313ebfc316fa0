"""An ingredient as one household needs it: swapped, scaled and in its units."""

import re
from dataclasses import replace
from fractions import Fraction

from kitchen.foods.table import find_food
from kitchen.measures.adjusting.conversion import ingredient_in_system
from kitchen.measures.adjusting.scaling import scale_ingredient
from kitchen.measures.ingredients import Ingredient, parse_ingredient
from kitchen.measures.quantities import Quantity
from kitchen.measures.units import System
from kitchen.measures.words import is_poured
from kitchen.reading.adaptation import Adaptation, Replacement, Swap
from kitchen.reading.ingredients.densities import density_of
from kitchen.reading.method.words import stems_of
from kitchen.recipe import Recipe

_WEIGHED_AISLES = ("baking", "pasta rice and grains", "snacks")
_SOLID_AISLES = ("fruit and vegetables", "meat", "fish", "frozen", "tins and jars", "bakery")
_LEAST_DENSITY = 0.07  # a cup of anything lighter is loose sprigs, and weighs far more once it is chopped
_LIKE_WATER = 0.1  # within this of its density, an ounce and a fluid ounce are as good as the same
_MOST_SPOONS = 4
_WEIGHED_KINDS = ("butter", "cheese", "nut", "breadcrumbs", "margarine")
# A cup of these weighs whatever the size of the pieces makes it.
_NOT_BY_THE_CUP = re.compile(
    r"\b(?:pasta|noodle|biscuit|cookie|cracker|cheese|pastry|marzipan|chocolate(?! chip))", re.I
)


class Adapter:
    def __init__(self, recipe: Recipe, adaptation: Adaptation) -> None:
        self.adaptation = adaptation
        self._written_in = _origin(recipe) if adaptation.units else None

    def swap_for(self, item: Ingredient) -> Swap | None:
        swaps = reversed(self.adaptation.swaps)
        return next((swap for swap in swaps if stems_of(swap.original) == stems_of(item.name)), None)

    def adapted(self, item: Ingredient, portion: Fraction = Fraction(1), *, scaled: bool = True) -> list[Ingredient]:
        """A portion of the ingredient, or of each thing that replaces it."""
        factor = portion * (self.adaptation.scale if scaled else 1)
        if swap := self.swap_for(item):
            return [self.converted(_replaced(item, other, factor)) for other in swap.replacements]
        return [self.scaled(item, factor)]

    def scaled(self, item: Ingredient, factor: Fraction | int) -> Ingredient:
        """Seven eighths of a cup is fourteen tablespoons only to someone with no jug or scales."""
        scaled = scale_ingredient(item, factor)
        was, now = item.quantity, scaled.quantity
        if was and now and was.unit == "cup" != now.unit and now.amount > _MOST_SPOONS:
            metric = self.converted(replace(scaled, quantity=was.times(factor)))
            if metric.quantity and metric.quantity.unit in ("gram", "millilitre"):
                return metric
        return self.converted(scaled)

    def converted(self, item: Ingredient) -> Ingredient:
        if not self.adaptation.units:
            return item
        food = find_food(item.name)
        is_weighed = food and (food.aisle in _WEIGHED_AISLES or any(map(food.is_a, _WEIGHED_KINDS)))
        # Americans weigh their vegetables or count them, but nobody else has mushrooms by the litre.
        if food and self.adaptation.units != "us":
            is_weighed = not is_poured(item.name) and (is_weighed or food.aisle in _SOLID_AISLES)
        elif food:
            is_weighed = is_poured(item.name) or (
                is_weighed and not _NOT_BY_THE_CUP.search(f"{item.name} {food.kinds}")
            )
        density = density_of(item.name) if is_weighed else None
        if density and density < _LEAST_DENSITY:
            density = None
        is_watery = is_poured(item.name) and food and abs((food.grams_per_ml or 0) - 1) < _LIKE_WATER
        is_in_ounces = item.quantity and item.quantity.unit == "ounce" and not item.alternative
        if item.quantity and is_in_ounces and is_watery and self.adaptation.units != "us":
            item = replace(item, quantity=replace(item.quantity, unit="fluid ounce"))
        is_cupped = item.quantity and item.quantity.unit == "cup" and not item.alternative
        if is_cupped and is_weighed and not density:
            return item  # leaves are no easier to measure by the millilitre
        return ingredient_in_system(item, self.adaptation.units, density, self._written_in)


def _replaced(item: Ingredient, other: Replacement, factor: Fraction) -> Ingredient:
    if not item.quantity or not other.ratio:
        return Ingredient(other.name, other.name, optional=item.optional)
    quantity = Quantity(item.quantity.amount, item.quantity.up_to, other.unit or item.quantity.unit)
    pack, alternative = (None, None) if other.unit else (item.pack, None)
    swapped = Ingredient(other.name, other.name, quantity, alternative, pack, optional=item.optional)
    return scale_ingredient(swapped, other.ratio * factor)


def _origin(recipe: Recipe) -> System | None:
    """Whose pints the recipe means, going by its other units."""
    amounts = (parse_ingredient(line.text).quantity for line in recipe.ingredients)
    units = {amount.unit for amount in amounts if amount}
    if ("cup" in units) == bool(units & {"gram", "millilitre"}):
        return None
    return "us" if "cup" in units else "uk"
