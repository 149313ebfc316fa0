"""How one household wants one recipe: how much of it, in which units, and with what swapped."""

from fractions import Fraction
from typing import Literal

from pydantic import BaseModel


class Replacement(BaseModel, frozen=True):
    name: str
    ratio: Fraction | None = Fraction(1)  # of the original's amount; None when the amount can't be worked out
    unit: str | None = None  # when it is measured differently, as in 3 tablespoons for each egg


class Swap(BaseModel, frozen=True):
    original: str  # the name of a listed ingredient
    replacements: tuple[Replacement, ...]


class Adaptation(BaseModel, frozen=True):
    """A field left at None means "as the recipe writes it"."""

    scale: Fraction = Fraction(1)
    units: Literal["us", "uk", "metric"] | None = None
    temperature_scale: Literal["celsius", "fahrenheit"] | None = None
    oven: Literal["conventional", "fan", "gas"] | None = None
    swaps: tuple[Swap, ...] = ()


AS_WRITTEN = Adaptation()
