"""Saying what an amount comes to in the unit that was asked for."""

import math
from dataclasses import replace
from fractions import Fraction

from kitchen.measures.adjusting.rounding import measurable
from kitchen.measures.heat.ovens import Oven, exactly, reading_for, say_reading, with_scale
from kitchen.measures.heat.temperatures import Scale, Temperature
from kitchen.measures.quantities import Quantity
from kitchen.measures.units import UNITS
from kitchen.measures.wording import say_quantity

_NEAR_ENOUGH = Fraction(1, 50)
_OVEN_RANGE = {"celsius": (105, 290), "fahrenheit": (225, 550)}


def say_equivalent(exact: Quantity, *, estimate: bool = False, with_ounces: bool = False) -> str:
    """As in "three teaspoons", "about twenty-eight grams" or "about three quarters of a cup plus one tablespoon"."""
    parts = [_rounded(exact)]
    is_awkward = parts[0].amount.denominator not in (1, 2, 3, 4)
    thirds = Fraction(round(exact.amount * 3), 3)
    if exact.unit == "pound" and with_ounces and not exact.up_to:
        pounds, ounces = divmod(round(exact.amount * 16), 16)
        parts = _present(Quantity(Fraction(pounds), unit="pound"), Quantity(Fraction(ounces), unit="ounce")) or parts
    elif exact.unit == "cup" and is_awkward and abs(thirds - exact.amount) <= thirds * _NEAR_ENOUGH and not exact.up_to:
        parts = [Quantity(thirds, unit="cup")]
    elif exact.unit == "cup" and is_awkward and exact.amount > Fraction(1, 4) and not exact.up_to:
        quarters, spoons = divmod(round(exact.amount * 16), 4)
        parts = _present(Quantity(Fraction(quarters, 4), unit="cup"), Quantity(Fraction(spoons), unit="tablespoon"))
    elif exact.unit in ("cup", "tablespoon", "teaspoon", "inch", "stick", None) and is_awkward:
        parts = [measurable(exact, estimate=True)]
    sizes = [
        UNITS[part.unit].size() / UNITS[exact.unit].size()
        if part.unit and exact.unit and part.unit != exact.unit
        else 1
        for part in parts
    ]
    is_exact = sum(part.amount * size for part, size in zip(parts, sizes, strict=True)) == exact.amount
    words = (" plus " if exact.unit == "cup" else " ").join(map(say_quantity, parts))
    return words if is_exact and not estimate else f"about {words}"


def _present(*parts: Quantity) -> list[Quantity]:
    return [part for part in parts if part.amount]


def _rounded(exact: Quantity) -> Quantity:
    is_metric = bool(exact.unit and UNITS[exact.unit].system == "metric")
    return Quantity(_round(exact.amount, is_metric), exact.up_to and _round(exact.up_to, is_metric), exact.unit)


def _round(amount: Fraction, is_metric: bool) -> Fraction:
    if amount <= 0 or amount.denominator <= (1 if is_metric else 4):
        return amount
    last_digit = Fraction(10) ** (math.floor(math.log10(amount)) - 1)
    if is_metric and amount % (last_digit / 10) == 0:
        return amount
    marks = [Fraction(round(amount * parts), parts) for parts in ((1,) if is_metric else (1, 2, 4))]
    near = (mark for mark in marks if abs(mark - amount) <= amount * _NEAR_ENOUGH)
    step = min(last_digit, Fraction(1, 10))
    return next(near, round(amount / step) * step)


def say_temperature_in(temperature: Temperature, scale: Scale, oven: Oven, *, known_use: bool) -> str:
    """Unless it is known what the temperature is for, an oven's setting follows the exact figure."""
    given = with_scale(temperature.readings[0], temperature)
    as_oven = replace(temperature, readings=(given, *temperature.readings[1:]), for_oven=True)
    setting = reading_for(as_oven, "celsius" if scale == "gas" else scale, "gas" if scale == "gas" else oven)
    if scale == "gas" and setting.scale != "gas":
        return f"There's no gas mark for {say_reading(given)}."
    if scale == "gas" or temperature.for_oven:
        return f"{say_reading(given)} is {say_reading(setting)}."
    exact = exactly(given, scale)
    lowest, highest = _OVEN_RANGE[scale]
    has_setting = not known_use and setting != exact and lowest <= exact.degrees <= highest
    advice = f" For the oven, use {say_reading(setting)}." if has_setting else ""
    return f"{say_reading(given)} is {say_reading(exact)}.{advice}"
