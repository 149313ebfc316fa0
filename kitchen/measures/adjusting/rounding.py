"""Rounding a quantity to one that spoons, cups and scales can measure."""

from fractions import Fraction

from kitchen.measures.quantities import Quantity
from kitchen.measures.units import UNITS, kind_of

TOLERANCE = Fraction(1, 20)
_METRIC_TOLERANCE = Fraction(1, 50)
_HALF_AN_INCH_CM = Fraction(13, 10)
_METRIC_STEPS = [Fraction(step) for step in ("100", "50", "25", "10", "5", "1", "1/2", "1/10", "1/100", "1/1000")]
_METRIC_UNITS = {"weight": ("gram", "kilogram"), "volume": ("millilitre", "litre")}
# The least of each unit that is worth naming, and the parts that it is measured in.
_MARKINGS = {
    "cup": (Fraction(1, 4), (1, 2, 4, 3)),
    "tablespoon": (Fraction(1), (1, 2)),
    "teaspoon": (Fraction(1, 8), (1, 2, 4, 3, 8)),
    "pound": (Fraction(1, 2), (1, 2, 4)),
    "ounce": (Fraction(1, 8), (1, 2, 4, 8)),
    "inch": (Fraction(1, 16), (1, 2, 4, 8, 16)),
}
_OTHER_MARKINGS = (Fraction(1, 4), (1, 2, 4, 3))
_SMALLER_UNITS = {
    "cup": ("tablespoon", "teaspoon"),
    "tablespoon": ("teaspoon",),
    "dessertspoon": ("teaspoon",),
    "fluid ounce": ("tablespoon", "teaspoon"),
    "pound": ("ounce",),
    "gallon": ("quart", "pint", "fluid ounce"),
    "quart": ("pint", "fluid ounce"),
}


def measurable(quantity: Quantity, *, estimate: bool = False) -> Quantity:
    """The nearest amount that a cook can measure, in the handiest unit of the same family.

    An amount that can be measured as it stands is kept, unless it is only an `estimate`, as a conversion is.
    """
    if quantity.amount <= 0:
        return quantity
    unit = UNITS[quantity.unit] if quantity.unit else None
    if not unit or not unit.us_size:
        return _countable(quantity)
    if unit.system == "metric":
        return _metric(quantity, estimate)
    if unit.kind == "volume" and _in(quantity, "teaspoon").amount < Fraction(3, 32) and not quantity.up_to:
        return Quantity(Fraction(1), unit="pinch")
    choices = [_in(quantity, name) for name in _handy_units(quantity, unit.name)]
    for times in range(estimate, 4):
        for choice in choices:
            marked = _on_markings(choice, times * TOLERANCE)
            most = 8 if choice.unit == "teaspoon" else 19 if times else 15
            if marked and (choice is choices[0] or marked.amount <= most):
                is_over_a_cup = marked.unit == "tablespoon" and marked.amount > 16 and not marked.up_to
                return _in(marked, "cup") if is_over_a_cup else marked
    last = choices[-1]
    if last.unit == "teaspoon" and last.amount < 1:  # the smallest spoons lie further apart than any tolerance
        return _on_markings(last, 3 * TOLERANCE) or _with(last, *(_in_eighths(end) for end in _ends(last)))
    return _on_markings(last, 3 * TOLERANCE) or _with(last, *(_round_metric(end) for end in _ends(last)))


def _in_eighths(amount: Fraction) -> Fraction:
    return Fraction(max(1, round(amount * 8)), 8)


def _handy_units(quantity: Quantity, unit: str) -> tuple[str, ...]:
    if unit in ("teaspoon", "tablespoon"):
        teaspoons = _in(quantity, "teaspoon").amount
        if teaspoons >= 48:
            unit = "cup"
        elif teaspoons % 3 == 0 or teaspoons > 8:
            unit = "tablespoon"
    elif unit == "ounce" and quantity.amount >= 16 and (quantity.amount % 4 == 0 or quantity.amount > 32):
        unit = "pound"
    return (unit, *_SMALLER_UNITS.get(unit, ()))


def _in(quantity: Quantity, unit: str) -> Quantity:
    scaled = quantity.times(UNITS[quantity.unit or unit].size() / UNITS[unit].size())
    return Quantity(scaled.amount, scaled.up_to, unit)


def _ends(quantity: Quantity) -> list[Fraction]:
    return [quantity.amount, quantity.up_to] if quantity.up_to else [quantity.amount]


def _with(quantity: Quantity, low: Fraction, high: Fraction | None = None) -> Quantity:
    return Quantity(low, high if high and high > low else None, quantity.unit)


def _on_markings(quantity: Quantity, tolerance: Fraction) -> Quantity | None:
    least, parts = _MARKINGS.get(quantity.unit or "", _OTHER_MARKINGS)
    ends = []
    for end in _ends(quantity):
        marks = [Fraction(round(end * part), part) for part in parts if part <= _finest_part(end, quantity, tolerance)]
        near = [mark for mark in marks if mark >= least and abs(mark - end) <= tolerance * end]
        if not near:
            return None
        ends.append(
            next((mark for mark in near if abs(mark - end) <= end / 40), min(near, key=lambda mark: abs(mark - end)))
        )
    return _with(quantity, *ends)


def _finest_part(amount: Fraction, quantity: Quantity, tolerance: Fraction) -> int:
    """Nobody rounds to 13½ tablespoons or to thirteen sixteenths of an inch, or measures out 7⅛ teaspoons."""
    if not tolerance:
        return 4 if quantity.unit == "teaspoon" and amount > 3 else 16
    return 16 if amount < Fraction(1, 4) else 8 if amount < 1 else 4 if amount < 8 else 1


def _metric(quantity: Quantity, estimate: bool) -> Quantity:
    kind = kind_of(quantity.unit)
    if kind == "length":
        length = _in(quantity, "centimetre")
        length = length if length.amount >= 1 else _in(quantity, "millimetre")
        halves = 2 if length.unit == "centimetre" and _HALF_AN_INCH_CM < length.amount < 7 else 1
        return _with(length, *(Fraction(round(end * halves), halves) or end for end in _ends(length)))
    if quantity.unit in ("milligram", "centilitre", "decilitre") and (quantity.amount * 2).denominator == 1:
        return quantity
    small, large = _METRIC_UNITS[kind]
    exact = _in(quantity, small)
    tolerance = _METRIC_TOLERANCE * (2 if estimate and exact.amount < 100 else 1)
    if exact.amount > 1000 and not exact.up_to and (estimate or exact.amount % 10):  # "1,814 g" is a mouthful
        step = 100 if estimate and not 1100 < exact.amount < 1800 else 50
        nearest = Fraction(round(exact.amount / step) * step)
        exact = _with(exact, nearest) if estimate or abs(nearest - exact.amount) * 100 < exact.amount else exact
    if kind == "volume" and exact.amount > 20:  # a jug has no mark for 43
        rounded = _with(exact, *(_round_for_jug(end, estimate) for end in _ends(exact)))
    else:
        kept = (end if end.denominator == 1 and not estimate else _round_metric(end, tolerance) for end in _ends(exact))
        rounded = _with(exact, *kept)
    return _in(rounded, large) if rounded.amount >= 1000 and all(end % 50 == 0 for end in _ends(rounded)) else rounded


def _round_for_jug(millilitres: Fraction, estimate: bool) -> Fraction:
    if millilitres % 5 == 0 and not estimate:
        return millilitres
    return _round_metric(millilitres) if millilitres > 125 else Fraction(round(millilitres / 5) * 5)


def _round_metric(amount: Fraction, tolerance: Fraction = _METRIC_TOLERANCE) -> Fraction:
    marks = (round(amount / step) * step for step in _METRIC_STEPS)
    return next(
        (mark for mark in marks if abs(mark - amount) <= max(amount * tolerance, amount > 10 and Fraction(1, 2))),
        amount,
    )


def _countable(quantity: Quantity) -> Quantity:
    if kind_of(quantity.unit) == "vague":
        return _with(quantity, *(Fraction(max(1, round(end))) for end in _ends(quantity)))
    return _with(quantity, *(_round_count(end) for end in _ends(quantity)))


def _round_count(count: Fraction) -> Fraction:
    if count.denominator <= 2 and count < 10:
        return count
    marks = (Fraction(round(count * part), part) for part in ((1, 2, 4, 3, 8) if count > 1 else (1, 2, 3, 4, 6, 8, 16)))
    return next(
        (mark for mark in marks if abs(mark - count) <= count * (Fraction(1, 8) if count > 1 else Fraction(1, 10))),
        count,
    )
