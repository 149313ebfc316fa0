"""Corrections that can be undone: the cookbook follows a record of the version that is wanted."""

from kitchen.cookbook.cookbook import Cookbook
from kitchen.recipe import Recipe
from kitchen.store.database import Store
from kitchen.store.records import Records

KIND = "recipe version"


class Edits:
    def __init__(self, store: Store, cookbook: Cookbook) -> None:
        self._store, self._cookbook = store, cookbook
        self._versions = Records(store, KIND, Recipe)
        store.followers[KIND] = self._follow

    def replace(self, old: Recipe, new: Recipe) -> None:
        with self._store.watching(lambda _: None):  # the version to go back to is no part of the action
            self._versions.put(old.id, old)
        self._versions.put(old.id, new.model_copy(update={"id": old.id}))

    def _follow(self, version: str) -> None:
        recipe = Recipe.model_validate_json(version)
        if self._cookbook.get(recipe.id) not in (None, recipe):
            self._cookbook.edit(recipe)
