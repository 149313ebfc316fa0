"""What an amount of a food weighs, as an estimate."""

from kitchen.foods.food import Food
from kitchen.measures.adjusting.conversion import convert
from kitchen.measures.ingredients import Ingredient
from kitchen.measures.quantities import Quantity

_SAME_MEASURE = {"tin": "can", "pack": "packet", "package": "packet", "envelope": "sachet", "mug": "cup"}
_SIZES = {"small": 0.7, "large": 1.3, "big": 1.3}


def grams_of(quantity: Quantity, food: Food) -> float | None:
    """The middle of a range. None when the table has no figure for that measure of the food."""
    amount = (quantity.amount + (quantity.up_to or quantity.amount)) / 2
    if quantity.unit is None:
        return float(amount) * food.grams_each if food.grams_each else None
    if weighed := convert(Quantity(amount, unit=quantity.unit), "gram", grams_per_ml=food.grams_per_ml):
        return float(weighed.amount)
    grams = food.grams_per.get(_SAME_MEASURE.get(quantity.unit, quantity.unit))
    return float(amount) * grams if grams else None


def weight_of(ingredient: Ingredient, food: Food) -> float | None:
    quantity = ingredient.quantity
    if quantity is None:
        return None
    if ingredient.pack and (each := grams_of(ingredient.pack, food)):
        # The table's figures for tinned pulses are for what is left after draining.
        return float(quantity.amount) * each * (0.6 if food.is_a("pulse") else 1)
    grams = grams_of(quantity, food) or (ingredient.alternative and grams_of(ingredient.alternative, food))
    size = _SIZES.get(ingredient.size, 1) if quantity.unit is None and not food.is_a("egg") else 1
    return grams * size if grams else None
