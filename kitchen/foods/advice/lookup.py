"""Finds a food's rows in a table of advice, or failing that the rows of its nearest broader kind."""

from collections import defaultdict
from functools import cache

from kitchen.foods.checking.sightings import food_meant
from kitchen.foods.names import Phrases, words_in
from kitchen.foods.rows import listed, rows
from kitchen.foods.table import all_foods, foods_in

Row = list[str]


class FoodRows:
    """A table whose first cell lists foods by their first names, or dishes that the table of foods lacks."""

    def __init__(self, file: str, columns: int) -> None:
        self._rows: dict[str, list[Row]] = defaultdict(list)
        for names, *cells in rows(f"advice/{file}", columns):
            for name in listed(names):
                self._rows[name].append(cells)
        self._dishes = Phrases((name, name) for name in self._rows if name not in all_foods())

    def has(self, name: str) -> bool:
        return name in self._rows

    def by_kind(self, text: str) -> list[list[Row]]:
        """The rows for what the text names, then those for each broader kind that has any."""
        words = words_in(text)
        last_food_ends = max((mention.end for mention in foods_in(text)), default=0)
        for dish, _, after in reversed(self._dishes.find(words)):
            if words[after - 1].end >= last_food_ends:  # "tuna casserole" is a casserole
                return [self._rows[dish]]
        food = food_meant(text)
        return [self._rows[kind] for kind in food.kinds if kind in self._rows] if food else []

    def nearest(self, text: str) -> list[Row]:
        return next(iter(self.by_kind(text)), [])


food_rows = cache(FoodRows)
