"""Saying a temperature in the household's scale, and for its oven."""

from dataclasses import replace
from fractions import Fraction
from typing import Literal

from kitchen.measures.heat.temperatures import Reading, Scale, Temperature
from kitchen.measures.numbers import say_number

Oven = Literal["conventional", "fan", "gas"]

# What the dials of ovens show side by side. They are not exact conversions.
_DIALS: list[dict[Scale, Fraction]] = [
    {"gas": Fraction(gas), "celsius": Fraction(celsius), "fahrenheit": Fraction(fahrenheit)}
    for gas, celsius, fahrenheit in zip(
        (0.25, 0.5, *range(1, 10)),
        (110, 120, 140, 150, 160, 180, 190, 200, 220, 230, 240),
        range(225, 476, 25),
        strict=True,
    )
]
_FAN_OFFSET = {"celsius": 20, "fahrenheit": 25}


def say_temperature(temperature: Temperature, scale: Scale = "celsius", oven: Oven = "conventional") -> str:
    return say_reading(reading_for(temperature, scale, oven))


def say_reading(reading: Reading) -> str:
    number = " to ".join(say_number(end) for end in (reading.degrees, reading.up_to) if end is not None)
    if reading.scale == "gas":
        return f"gas mark {number.removeprefix('a ')}"
    degrees = "degree" if number == "one" else "degrees"
    return " ".join(filter(None, (number, degrees, (reading.scale or "").title(), "fan" if reading.fan else "")))


def reading_for(temperature: Temperature, scale: Scale = "celsius", oven: Oven = "conventional") -> Reading:
    """The one reading that a household needs: the recipe's own if it gives it. Only an oven gets a fan offset."""
    readings = [with_scale(reading, temperature) for reading in temperature.readings]
    known = [reading for reading in readings if reading.scale]
    if not known:
        return readings[0]
    if not temperature.for_oven:
        return exactly(next((reading for reading in known if reading.scale == scale), known[0]), scale)
    wanted: Scale = "gas" if oven == "gas" else scale
    fan = oven == "fan" and wanted != "gas"
    best = min(known, key=lambda reading: (reading.scale != wanted, reading.fan != fan))
    if best.fan and not fan:
        best = _shifted(best, fan=False)
    setting = _on_dial(best, wanted) or exactly(best, scale)
    return _shifted(setting, fan=True) if fan and not setting.fan else setting


def with_scale(reading: Reading, temperature: Temperature) -> Reading:
    """Fill in a scale that the recipe left out, when only one makes sense."""
    if reading.scale:
        return reading
    if reading.fan and reading.degrees < 250:
        return replace(reading, scale="celsius")
    if reading.degrees >= 275:
        return replace(reading, scale="fahrenheit")
    # Ovens are set to 170, 200, 225 and 250 on both scales.
    is_celsius = temperature.for_oven and reading.degrees not in (170, 200, 225, 250)
    return (
        replace(reading, scale="celsius")
        if is_celsius or any(r.scale == "gas" for r in temperature.readings)
        else reading
    )


def exactly(reading: Reading, scale: Scale) -> Reading:
    """To the nearest degree, as for meat, oil and sugar."""
    if scale in (reading.scale, "gas") or reading.scale in (None, "gas"):
        return reading

    def converted(degrees: Fraction) -> Fraction:
        return Fraction(round(degrees * 9 / 5 + 32 if scale == "fahrenheit" else (degrees - 32) * 5 / 9))

    return Reading(converted(reading.degrees), scale, reading.up_to and converted(reading.up_to), reading.fan)


def _shifted(reading: Reading, *, fan: bool) -> Reading:
    offset = _FAN_OFFSET[reading.scale or "celsius"] * (-1 if fan else 1)
    return Reading(reading.degrees + offset, reading.scale, reading.up_to and reading.up_to + offset, fan)


def _on_dial(reading: Reading, scale: Scale) -> Reading | None:
    """None when a gas oven has no such mark."""
    if reading.scale == scale:
        return reading
    low, high = (
        _dial_setting(Reading(end, reading.scale), scale) for end in (reading.degrees, reading.up_to or reading.degrees)
    )
    return Reading(low, scale, high if high != low else None, reading.fan) if low and high else None


def _dial_setting(reading: Reading, scale: Scale) -> Fraction | None:
    source = reading.scale or "celsius"
    nearest = min(_DIALS, key=lambda dial: abs(dial[source] - reading.degrees))
    if nearest[source] == reading.degrees:
        return nearest[scale]
    if source == "gas":
        fahrenheit = 250 + 25 * reading.degrees
        return (
            _dial_setting(Reading(fahrenheit, "fahrenheit"), scale)
            if scale == "celsius"
            else 5 * Fraction(round(fahrenheit / 5))
        )
    if scale == "gas":
        return nearest[scale] if abs(nearest[source] - reading.degrees) <= (10 if source == "celsius" else 25) else None
    degrees = exactly(reading, scale).degrees
    usual = 25 * round(degrees / 25) if scale == "fahrenheit" else 10 * round(degrees / 10)
    return Fraction(usual if abs(usual - degrees) <= 7 else 10 * round(degrees / 10))
