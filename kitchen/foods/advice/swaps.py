"""Works a substitute's ratios out for the amount, and the unit, that a recipe gives."""

from fractions import Fraction

from kitchen.foods.advice.substitutes import Substitute
from kitchen.foods.food import Food
from kitchen.foods.table import find_food
from kitchen.foods.weights import grams_of, weight_of
from kitchen.measures.adjusting.conversion import convert
from kitchen.measures.adjusting.rounding import measurable
from kitchen.measures.ingredients import Ingredient, parse_ingredient
from kitchen.measures.quantities import Quantity
from kitchen.measures.units import UNITS, kind_of
from kitchen.measures.words import is_poured
from kitchen.reading.adaptation import Replacement, Swap
from kitchen.recipe import Recipe

_MOST_ML_BY_THE_SPOON = 45


def _exact(number: float) -> Fraction:
    return Fraction(number).limit_denominator(100)


def _like_for_like(original: Ingredient, food: Food | None, other: Food | None) -> Quantity | None:
    """The same weight or volume. A stick of butter is no stick of margarine, nor one chicken breast one turkey."""
    quantity = original.quantity
    if quantity is None or original.pack or kind_of(quantity.unit) in ("weight", "volume") or quantity.unit == "pinch":
        return quantity
    if food is None or other is None or (grams := weight_of(original, food)) is None:
        return quantity if food is other else None
    theirs = grams_of(quantity, other)
    return (
        quantity
        if theirs and 0.5 <= theirs / grams <= 2
        else measurable(Quantity(_exact(grams), unit="gram"), estimate=True)
    )


def times_over(original: Ingredient, food: Food | None, for_each: Quantity) -> Fraction | None:
    """How many of the table's amounts the recipe takes."""
    if original.quantity is None:
        return None
    if not original.pack and (same := convert(original.quantity, for_each.unit)):
        return same.amount / for_each.amount
    grams, each = (weight_of(original, food), grams_of(for_each, food)) if food else (None, None)
    return _exact(grams / each) if grams and each else None


def _measured_like(quantity: Quantity, name: str, original: Quantity) -> Quantity:
    """By weight if the recipe weighs, and in millilitres if it is metric, unless a spoon will do."""
    millilitres = convert(quantity, "millilitre")
    if original.unit is None or millilitres is None or millilitres.amount <= _MOST_ML_BY_THE_SPOON:
        return quantity
    food, unit = find_food(name), UNITS[original.unit]
    if unit.kind == "weight" and food and not is_poured(name):
        return convert(quantity, unit.name, grams_per_ml=food.grams_per_ml) or quantity
    return millilitres if unit.system == "metric" else quantity


def _replacement(part: Ingredient, for_each: Quantity | None, original: Ingredient, one_unit: bool) -> Replacement:
    food, had = find_food(original.name), original.quantity
    needed = None
    if for_each is None:
        needed = _like_for_like(original, food, find_food(part.name))
    elif had and part.quantity and (times := times_over(original, food, for_each)):
        needed = measurable(_measured_like(part.quantity.times(times), part.name, had), estimate=True)
    if needed is None or had is None or not had.amount:
        return Replacement(name=part.name, ratio=None)
    if needed is had or (needed.unit == had.unit and not original.pack):
        return Replacement(name=part.name, ratio=needed.amount / had.amount)
    # A swap covers every line of that name, and has no way to say "so many" of a thing that is weighed.
    if needed.unit is None or not one_unit:
        return Replacement(name=part.name, ratio=None)
    return Replacement(name=part.name, ratio=needed.amount / had.amount, unit=needed.unit)


def swap_in(recipe: Recipe, line: int, substitute: Substitute) -> Swap:
    """An amount that can't be worked out is left unsaid."""
    listed = [parse_ingredient(each.text) for each in recipe.ingredients]
    original = listed[line]
    units = {item.quantity.unit for item in listed if item.quantity and item.name.lower() == original.name.lower()}
    parts = (_replacement(part, substitute.for_each, original, len(units) == 1) for part in substitute.parts)
    return Swap(original=original.name, replacements=tuple(parts))
