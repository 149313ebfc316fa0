"""One food, as the tables describe it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

ML_PER_CUP = 236.6


class Certainty(IntEnum):
    SELDOM = 1  # the odd brand does, which is worth a look at the label but rules nothing out
    MAY = 2  # some brands or kinds do: check the label
    USUALLY = 3
    CONTAINS = 4


class Nutrients(NamedTuple):
    calories: float
    protein_grams: float
    fat_grams: float
    carbohydrate_grams: float


@dataclass(frozen=True, eq=False, repr=False)
class Food:
    name: str
    names: tuple[str, ...]
    kinds: tuple[str, ...]  # its own name, then ever broader ones: pancetta, bacon, pork, meat
    aisle: str
    made_of: Mapping[str, Certainty]
    nutrients: Nutrients | None  # in 100 grams, as bought
    grams_per: Mapping[str, float]  # "cup", "each", "clove", "slice"...

    def __repr__(self) -> str:
        return f"Food({self.name!r})"

    def is_a(self, kind: str) -> bool:
        return kind in self.kinds

    @property
    def kind(self) -> str | None:
        return self.kinds[1] if len(self.kinds) > 1 else None

    @property
    def grams_each(self) -> float | None:
        return self.grams_per.get("each")

    @property
    def grams_per_ml(self) -> float | None:
        return self.grams_per["cup"] / ML_PER_CUP if "cup" in self.grams_per else None
