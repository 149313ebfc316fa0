"""Favourite dishes, and what was cooked when."""

from collections.abc import Callable

from pydantic import BaseModel

from kitchen.recipe import Recipe
from kitchen.store.database import Store
from kitchen.store.records import Records


class Entry(BaseModel, frozen=True):
    recipe_id: str
    title: str
    at: float


class Diary:
    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self._cooked = Records(store, "cooked", Entry)
        self._favourites = Records(store, "favourite", Entry)
        self._clock = clock

    def cooked(self) -> list[Entry]:
        """The latest first."""
        return sorted(self._cooked.all().values(), key=lambda entry: entry.at)[::-1]

    def add(self, recipe: Recipe, ago_s: float = 0) -> None:
        entry = self._entry(recipe).model_copy(update={"at": self._clock() - ago_s})
        self._cooked.put(f"{entry.recipe_id} {entry.at}", entry)

    def clear(self) -> None:
        for records in (self._cooked, self._favourites):
            for key in records.all():
                records.remove(key)

    def favourites(self) -> list[Entry]:
        """The latest first."""
        return list(self._favourites.all().values())[::-1]

    def is_favourite(self, recipe_id: str) -> bool:
        return self._favourites.get(recipe_id) is not None

    def favour(self, recipe: Recipe) -> None:
        self._favourites.put(recipe.id, self._entry(recipe))

    def unfavour(self, recipe_id: str) -> None:
        self._favourites.remove(recipe_id)

    def _entry(self, recipe: Recipe) -> Entry:
        return Entry(recipe_id=recipe.id, title=recipe.title, at=self._clock())
