"""From one unit to another, and into the units that a household uses."""

from dataclasses import replace
from fractions import Fraction

from kitchen.measures.adjusting.rounding import measurable
from kitchen.measures.ingredients import Ingredient
from kitchen.measures.quantities import Quantity
from kitchen.measures.units import UNITS, System, kind_of

Ratio = Fraction | float | None

_METRIC_UNIT = {"weight": "gram", "volume": "millilitre", "length": "centimetre"}
_US_UNIT = {"weight": "ounce", "volume": "cup", "length": "inch"}
_DIFFER_BY_COUNTRY = ("pint", "quart", "gallon")
_LEAST_OUNCES_IN_GRAMS = 14
_LEAST_QUARTS_IN_ML = 3000
_LEAST_INCHES_IN_CM = Fraction(1, 4)


def convert(
    quantity: Quantity, unit: str | None, system: System = "us", grams_per_ml: Ratio = None, grams_each: Ratio = None
) -> Quantity | None:
    """The exact amount in `unit`, with the pints and cups of `system`. None if that takes a figure not given."""
    if quantity.unit == unit:
        return quantity
    source, target = (UNITS[name].size(system) if name else Fraction(0) for name in (quantity.unit, unit))
    if kind_of(quantity.unit) != kind_of(unit) or not (source and target):
        grams = {"weight": 1, "volume": grams_per_ml, "count": grams_each}
        source_grams, target_grams = grams.get(kind_of(quantity.unit)), grams.get(kind_of(unit))
        if not (source_grams and target_grams and (source or target)):
            return None
        source, target = (source or 1) * Fraction(str(source_grams)), (target or 1) * Fraction(str(target_grams))
    return replace(quantity.times(source / target), unit=unit)


def in_system(
    quantity: Quantity,
    system: System,
    alternative: Quantity | None = None,
    grams_per_ml: Ratio = None,
    written_in: System | None = None,
) -> Quantity:
    """The quantity as a household measures it, by the recipe's own `alternative` where that suits.

    Give `grams_per_ml` for a food that goes by the cup in the US and by weight elsewhere. A pint is a fifth larger
    in the UK than in the US, so it is converted only when `written_in` says whose it is.
    """
    if not quantity.unit or not UNITS[quantity.unit].system:
        return quantity
    unit, wanted = UNITS[quantity.unit], "us" if system == "us" else "metric"
    is_foreign_pint = unit.name in _DIFFER_BY_COUNTRY and written_in not in (None, system)
    if unit.system == wanted and not is_foreign_pint:
        return quantity
    if alternative and alternative.unit and alternative.unit not in _DIFFER_BY_COUNTRY:
        other = UNITS[alternative.unit]
        if other.system == wanted or (system == "us" and other.kind == "volume" and not other.system):
            return alternative
    if unit.name in _DIFFER_BY_COUNTRY and not is_foreign_pint:
        return quantity
    if system != "us" and alternative and kind_of(alternative.unit) == "weight":
        return in_system(alternative, system)  # the recipe's own ounces beat any density
    exact = convert(quantity, _METRIC_UNIT[unit.kind], written_in if is_foreign_pint and written_in else "us")
    if exact and system == "us":
        exact = _in_us_units(exact, grams_per_ml)
    elif exact and unit.name == "cup":
        exact = convert(exact, "gram", grams_per_ml=grams_per_ml) or exact
    return measurable(exact, estimate=True) if exact else quantity


def _in_us_units(metric: Quantity, grams_per_ml: Ratio) -> Quantity | None:
    if metric.unit == "gram" and grams_per_ml:
        return convert(metric, "cup", grams_per_ml=grams_per_ml)
    if metric.unit == "gram" and metric.amount < _LEAST_OUNCES_IN_GRAMS:
        return None
    if metric.unit == "centimetre" and metric.amount < _LEAST_INCHES_IN_CM:
        return None
    if metric.unit == "gram" and metric.amount >= 440:
        return convert(metric, "pound")
    if metric.unit == "millilitre" and metric.amount >= _LEAST_QUARTS_IN_ML:
        return convert(metric, "quart")
    return convert(metric, _US_UNIT[kind_of(metric.unit)])


def ingredient_in_system(
    ingredient: Ingredient, system: System, grams_per_ml: Ratio = None, written_in: System | None = None
) -> Ingredient:
    if not ingredient.quantity:
        return ingredient
    quantity = in_system(ingredient.quantity, system, ingredient.alternative, grams_per_ml, written_in)
    return replace(
        ingredient,
        quantity=quantity,
        alternative=ingredient.alternative if quantity == ingredient.quantity else ingredient.quantity,
        pack=ingredient.pack and _pack_in_system(ingredient.pack, system, written_in),
    )


def _pack_in_system(pack: Quantity, system: System, written_in: System | None) -> Quantity:
    """An American can is labelled in fluid ounces, never in cups or spoons."""
    ounces = convert(pack, "fluid ounce") if system == "us" and pack.unit == "millilitre" and not pack.up_to else None
    if ounces and ounces.amount >= 1:
        return replace(ounces, amount=Fraction(round(ounces.amount)))
    return in_system(pack, system, written_in=written_in)
