"""Changes to the cookbook that can be undone: its tables follow records, which are what undo puts back."""

import json
import uuid
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from pydantic import BaseModel

from kitchen.cookbook.cookbook import Added, Cookbook, Outcome
from kitchen.recipe import Recipe
from kitchen.store.database import Store
from kitchen.store.records import Records

if TYPE_CHECKING:
    from kitchen.importers.document import Found

VERSION, SWAP, ASIDE = "recipe version", "recipe swap", "recipes set aside"
KEPT_SWAPS = 50


class Entry(BaseModel, frozen=True):
    """All that the cookbook holds on one recipe."""

    recipe: str
    before_edits: str | None
    origin: str
    fingerprint: str
    text: str


class Aside(BaseModel, frozen=True):
    entries: dict[str, Entry | None]  # by id, what the cookbook would hold on the other side of a change


class Swap(BaseModel, frozen=True):
    """Each write of this trades the cookbook's entries for those set aside, so the history holds no recipes."""

    key: str
    done: bool


class Edits:
    def __init__(self, store: Store, cookbook: Cookbook) -> None:
        self._store, self._cookbook = store, cookbook
        self._versions = Records(store, VERSION, Recipe)
        self._swaps, self._aside = Records(store, SWAP, Swap), Records(store, ASIDE, Aside)
        store.followers |= {VERSION: self._follow_version, SWAP: self._follow_swap}

    def replace(self, old: Recipe, new: Recipe) -> None:
        with self._store.watching(lambda _: None):  # the version to go back to is no part of the action
            self._versions.put(old.id, old)
        self._versions.put(old.id, replace(new, id=old.id))

    def remove(self, recipe_id: str) -> None:
        before = {recipe_id: self._entry(recipe_id)}
        self._cookbook.remove(recipe_id)
        self._set_aside(before)

    def add(self, found: Sequence[Found]) -> list[Added]:
        from kitchen.cookbook.importing import add_all

        sql = "SELECT id FROM recipe_sources WHERE origin IN (SELECT value FROM json_each(?))"
        same_origin = self._store.execute(sql, json.dumps([each.origin for each in found]))
        before = {recipe_id: self._entry(recipe_id) for (recipe_id,) in same_origin}
        added = list(add_all(self._store, found))
        new = {each.id: None for each in added if each.outcome is Outcome.ADDED}
        updated = {each.id: before[each.id] for each in added if each.outcome is Outcome.UPDATED and each.id in before}
        if new or updated:
            self._set_aside(new | updated)
        return added

    def _set_aside(self, before: dict[str, Entry | None]) -> None:
        key = uuid.uuid4().hex
        old = "SELECT key FROM records WHERE kind = ?1 ORDER BY rowid DESC LIMIT -1 OFFSET ?3"
        with self._store.transaction():
            with self._store.watching(lambda _: None):
                self._swaps.put(key, Swap(key=key, done=False))
            self._swaps.put(key, Swap(key=key, done=True))  # nothing is aside yet, so nothing is traded
            with self._store.watching(lambda _: None):
                self._aside.put(key, Aside(entries=before))
            self._store.execute(
                f"DELETE FROM records WHERE kind IN (?1, ?2) AND key IN ({old})", ASIDE, SWAP, KEPT_SWAPS
            )

    def _follow_version(self, version: str) -> None:
        recipe = Recipe.model_validate_json(version)
        if self._cookbook.get(recipe.id) not in (None, recipe):
            self._cookbook.edit(recipe)

    def _follow_swap(self, swap: str) -> None:
        key = Swap.model_validate_json(swap).key
        if aside := self._aside.get(key):
            with self._store.watching(lambda _: None):
                self._aside.put(key, Aside(entries={recipe_id: self._entry(recipe_id) for recipe_id in aside.entries}))
            for recipe_id, entry in aside.entries.items():
                self._cookbook.remove(recipe_id)
                if entry:
                    self._restore(recipe_id, entry)

    def _entry(self, recipe_id: str) -> Entry | None:
        sql = """SELECT recipe, before_edits, origin, source.fingerprint, text
                 FROM recipes JOIN recipe_sources AS source USING (id) WHERE id = ?"""
        rows = self._store.execute(sql, recipe_id)
        return Entry(**dict(zip(Entry.model_fields, rows[0], strict=True))) if rows else None

    def _restore(self, recipe_id: str, entry: Entry) -> None:
        execute = self._store.execute
        execute("INSERT INTO recipes (id, title, fingerprint, recipe) VALUES (?, '', '', ?)", recipe_id, entry.recipe)
        self._cookbook.edit(Recipe.model_validate_json(entry.recipe))  # fills in the rest, and indexes its words
        execute("UPDATE recipes SET before_edits = ? WHERE id = ?", entry.before_edits, recipe_id)
        execute(
            "REPLACE INTO recipe_sources VALUES (?, ?, ?, ?)", recipe_id, entry.origin, entry.fingerprint, entry.text
        )
