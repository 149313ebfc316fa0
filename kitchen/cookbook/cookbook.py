"""The household's recipes, in the store."""

import os
import re
from dataclasses import replace
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from kitchen.errors import KitchenError
from kitchen.recipe import Recipe
from kitchen.store.database import Store

if TYPE_CHECKING:
    from kitchen.cookbook.garbled import SoundIndex
    from kitchen.cookbook.names import Match, TitleIndex

STARTER_FOLDER = Path(__file__).with_name("starter")
MOST_ON_APPROVAL = 500
MOST_CANDIDATES = 200
FEWEST_RUNS, MOST_RUNS = 4, 40  # of three letters; one slip can spoil three of them


class Outcome(Enum):
    ADDED = "added"
    UPDATED = "updated"
    UNCHANGED = "already in the cookbook"
    EDIT_KEPT = "left as you edited"


class Added(NamedTuple):
    id: str
    outcome: Outcome


class Cookbook:
    def __init__(self, store: Store, *, starters: bool = True) -> None:
        self._store = store
        self._index: tuple[int, TitleIndex] | None = None
        self._sounds: tuple[int, SoundIndex] | None = None
        if starters:
            self._give_starters()

    def get(self, recipe_id: str) -> Recipe | None:
        """A recipe of the cookbook, or one that is on approval."""
        sql = "SELECT recipe FROM recipes WHERE id = ?1 UNION ALL SELECT recipe FROM recipes_on_approval WHERE id = ?1"
        rows = self._store.execute(sql, _storable(recipe_id))
        return self._store.parsed(Recipe, rows[0][0]) if rows else None

    def titles(self) -> dict[str, str]:
        """Every title by its recipe's id, in alphabetical order."""
        rows = self._store.execute("SELECT id, title FROM recipes ORDER BY title COLLATE NOCASE, id")
        return {row[0]: row[1] for row in rows}

    def titled(self, title: str) -> list[str]:
        """The ids of the recipes with just this title, newest first. Needs no index of names."""
        sql = "SELECT id FROM recipes WHERE title = ? COLLATE NOCASE ORDER BY number DESC"
        return [row[0] for row in self._store.execute(sql, _storable(title))]

    def labels(self, field: Literal["category", "cuisine"]) -> list[str]:
        """Those that the recipes have, the commonest first."""
        sql = """SELECT json_extract(recipe, ?) AS label FROM recipes WHERE label != ''
                 GROUP BY label COLLATE NOCASE ORDER BY count(*) DESC, label"""
        return [row[0] for row in self._store.execute(sql, f"$.{field}")]

    def from_origin(self, origin: str) -> Recipe | None:
        rows = self._store.execute("SELECT id FROM recipe_sources WHERE origin = ? AND origin != ''", _storable(origin))
        return self.get(rows[0][0]) if rows else None

    def source_text(self, recipe_id: str) -> str:
        rows = self._store.execute("SELECT text FROM recipe_sources WHERE id = ?", recipe_id)
        return str(rows[0][0]) if rows else ""

    def revision(self) -> int:
        """Differs after any change to the recipes, by any process."""
        return int(self._store.execute("SELECT revision FROM cookbook_revision")[0][0])

    def by_name(self, spoken: str) -> list[Match]:
        """The dishes that may be meant, best first. Among equals, the household's own come before the starters."""
        from kitchen.cookbook.names import TitleIndex

        revision = self.revision()
        if self._index is None or self._index[0] != revision:
            self._index = revision, TitleIndex(self._newest_first())
        return self._index[1].find(spoken)

    def as_heard(self, spoken: str) -> list[Match]:
        """As `by_name`, for words that must be a dish's name, and so may be taken for a title that they sound like."""
        from kitchen.cookbook.garbled import SoundIndex, names_another_food
        from kitchen.cookbook.names import SAME_NAME, SURE, best_of

        if best := best_of(named := self.by_name(spoken)):
            is_another = best[0].score < SAME_NAME and names_another_food(spoken, best[0].title)
            return [best[0]._replace(score=SURE - 1)] if is_another else named
        revision = self.revision()
        if self._sounds is None or self._sounds[0] != revision:
            self._sounds = revision, SoundIndex(self._newest_first())
        return self._sounds[1].find(spoken) or named

    def _newest_first(self) -> dict[str, str]:
        sql = "SELECT id, title FROM recipes INDEXED BY recipes_by_title ORDER BY number DESC"
        return {row[0]: row[1] for row in self._store.execute(sql)}

    def by_spelling(self, typed: str) -> list[Match]:
        """As `by_name`, among the titles that look most like it. Quicker, when there is only one to find."""
        from kitchen.cookbook.names import TitleIndex, best_of, looking_like

        sharing = self._sharing_letters(typed)
        if best_of(matches := TitleIndex(sharing).find(typed)):
            return matches
        titles = self._newest_first()
        likely = {*sharing, *looking_like(typed, titles, MOST_CANDIDATES)}
        return TitleIndex({key: title for key, title in titles.items() if key in likely}).find(typed)

    def _sharing_letters(self, typed: str) -> dict[str, str]:
        runs = re.findall(r"(?=([a-z0-9]{3}))", typed.lower())[:MOST_RUNS]
        if len(runs) < FEWEST_RUNS:
            return {}
        accented = "length(title) != length(CAST(title AS BLOB))"  # which LIKE would not see through
        shared = " + ".join([f"({accented}) * {FEWEST_RUNS - 1}", *["(title LIKE ?)"] * len(runs)])
        sql = f"""SELECT number, id, title, {shared} AS shared FROM recipes INDEXED BY recipes_by_title WHERE shared
                  ORDER BY shared DESC, length(title), number DESC LIMIT {MOST_CANDIDATES}"""
        rows = sorted(self._store.execute(sql, *(f"%{run}%" for run in runs)), reverse=True)
        return {row[1]: row[2] for row in rows}

    def on_approval(self, recipe: Recipe, source_text: str, origin: str) -> Recipe:
        """Gives an id to a recipe from outside, which `keep` puts in the cookbook. If it is there, gives that one."""
        with self._store.transaction():
            if kept := self.from_origin(origin):
                return kept
            recipe = replace(recipe, id=_fingerprint(recipe)[:12])
            sql = "REPLACE INTO recipes_on_approval VALUES (?, ?, ?, ?) RETURNING rowid"
            values = recipe.id, recipe.model_dump_json(), _storable(source_text), _storable(origin)
            newest = self._store.execute(sql, *values)[0][0]
            self._store.execute("DELETE FROM recipes_on_approval WHERE rowid <= ?", newest - MOST_ON_APPROVAL)
            return recipe

    def keep(self, recipe_id: str) -> None:
        """Does nothing for a recipe that is already in the cookbook."""
        with self._store.transaction():
            sql = "DELETE FROM recipes_on_approval WHERE id = ? RETURNING recipe, text, origin"
            for stored, text, origin in self._store.execute(sql, recipe_id):
                self.add(self._store.parsed(Recipe, stored), text, origin)

    def add(self, recipe: Recipe, source_text: str = "", origin: str = "") -> Added:
        """Adds the recipe, or updates the one that came from the same origin unless that has been edited."""
        fingerprint = _fingerprint(recipe)
        with self._store.transaction():
            sql = """SELECT id FROM recipe_sources WHERE fingerprint = ?
                     UNION SELECT id FROM recipes WHERE fingerprint = ?"""
            if same := self._store.execute(sql, fingerprint, fingerprint):
                self._follow_move(same[0][0], origin)
                return Added(same[0][0], Outcome.UNCHANGED)
            earlier = self._earlier_version(recipe, origin)
            if earlier and self._store.execute("SELECT before_edits FROM recipes WHERE id = ?", earlier)[0][0]:
                return Added(earlier, Outcome.EDIT_KEPT)
            recipe_id = earlier or fingerprint[:12]
            self._store.execute("DELETE FROM recipes_on_approval WHERE id = ?", recipe_id)
            while not earlier and self.get(recipe_id):
                recipe_id = _digest(recipe_id)[:12]
            self._write(replace(recipe, id=recipe_id))
            sql = "INSERT OR REPLACE INTO recipe_sources VALUES (?, ?, ?, ?)"
            self._store.execute(sql, recipe_id, _storable(origin), fingerprint, _storable(source_text))
            return Added(recipe_id, Outcome.UPDATED if earlier else Outcome.ADDED)

    def edit(self, recipe: Recipe) -> None:
        """Replaces the recipe that has this one's id. No import will overwrite it from now on."""
        with self._store.transaction():
            self.keep(recipe.id)
            if self.get(recipe.id) is None:
                raise KitchenError(f"{recipe.title} is no longer in the cookbook.")
            self._store.execute(
                "UPDATE recipes SET before_edits = ifnull(before_edits, recipe) WHERE id = ?", recipe.id
            )
            self._write(recipe)

    def remove(self, recipe_id: str) -> None:
        with self._store.transaction():
            for row in self._store.execute("DELETE FROM recipes WHERE id = ? RETURNING number", recipe_id):
                self._store.execute("DELETE FROM recipe_words WHERE rowid = ?", row[0])
            self._store.execute("UPDATE cookbook_revision SET revision = random()")

    def _write(self, recipe: Recipe) -> None:
        sql = """INSERT INTO recipes (id, title, fingerprint, recipe) VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE
                 SET title = excluded.title, fingerprint = excluded.fingerprint, recipe = excluded.recipe
                 RETURNING number"""
        rows = self._store.execute(sql, recipe.id, recipe.title, _fingerprint(recipe), recipe.model_dump_json())
        ingredients = "\n".join(line.text for line in recipe.ingredients)
        labels = "\n".join([*recipe.tags, recipe.cuisine, recipe.category])
        sql = "REPLACE INTO recipe_words (rowid, title, labels, ingredients, description) VALUES (?, ?, ?, ?, ?)"
        self._store.execute(sql, rows[0][0], recipe.title, labels, ingredients, recipe.description)
        self._store.execute("UPDATE cookbook_revision SET revision = random()")

    def _follow_move(self, recipe_id: str, origin: str) -> None:
        """A file that has moved goes on updating its recipe. A copy of it does not."""
        before = self._store.execute("SELECT origin FROM recipe_sources WHERE id = ?", recipe_id)[0][0]
        if origin and origin != before and Path(before).is_absolute() and not os.path.lexists(before):
            self._store.execute("UPDATE recipe_sources SET origin = ? WHERE id = ?", _storable(origin), recipe_id)

    def _earlier_version(self, recipe: Recipe, origin: str) -> str | None:
        """A file name can be used again for another dish, so the origin alone doesn't make it the same recipe."""
        sql = """SELECT id, ifnull(before_edits, recipe) FROM recipe_sources JOIN recipes USING (id)
                 WHERE origin = ? ORDER BY number DESC"""
        for recipe_id, stored in self._store.execute(sql, _storable(origin)) if origin else ():
            earlier = self._store.parsed(Recipe, stored)
            if _shared(earlier.method, recipe.method) >= (0.5 if earlier.title == recipe.title else 0.8):
                return str(recipe_id)
        return None

    def _give_starters(self) -> None:
        given = {row[0] for row in self._store.execute("SELECT name FROM starters_given")}
        files = sorted(file for file in STARTER_FOLDER.glob("*.md") if file.name not in given)
        if not files:
            return
        from kitchen.importers.sources import read_recipes

        recipes = {file: read_recipes(file)[0] for file in files}
        with self._store.transaction():
            for file, recipe in recipes.items():
                if self._store.execute("INSERT OR IGNORE INTO starters_given VALUES (?) RETURNING name", file.name):
                    self.add(recipe, file.read_text(encoding="utf-8"), f"starter:{file.name}")


def _fingerprint(recipe: Recipe) -> str:
    # Defaults are left out so that a field added to Recipe changes no fingerprint.
    return _digest(replace(recipe, id="").model_dump_json(exclude_defaults=True))


def _digest(text: str) -> str:
    import hashlib  # which reading a recipe has no need to wait for

    return hashlib.sha256(text.encode()).hexdigest()[:32]


def _storable(text: str) -> str:
    """File names and JSON can hold lone surrogates, which SQLite refuses."""
    return text.encode(errors="backslashreplace").decode()


def _shared(text: str, other: str) -> float:
    words, others = (set(re.findall(r"\w+", each.lower())) for each in (text, other))
    return len(words & others) / max(len(words | others), 1)
