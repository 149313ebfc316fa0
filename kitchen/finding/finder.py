"""Keeps the search index in step with the cookbook, the food tables and other processes."""

import hashlib
import json
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from itertools import batched
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from kitchen.cookbook.cookbook import Cookbook
from kitchen.errors import KitchenError
from kitchen.finding.asking import read_request
from kitchen.finding.index.facts import gist, study
from kitchen.finding.index.shelf import Shelf, packed
from kitchen.recipe import Recipe
from kitchen.store.database import Store

if TYPE_CHECKING:
    from kitchen.embeddings import Embedder

BATCH = 25
MOST_WHILE_WAITING = 100  # recipes that a search indexes before it answers
BEHIND_S = 5  # how long an index that is catching up is used before it is loaded again
A_FIRST_REQUEST = "a warming Italian soup with leaks, without nuts, in an hour, under five dollars"
KITCHEN = Path(__file__).parents[1]
SOURCES_OF_THE_INDEX = ("foods", "measures", "finding/index", "finding/words", "finding/labels.py", "embeddings.py")


@cache
def index_version() -> str:
    paths = [KITCHEN / source for source in SOURCES_OF_THE_INDEX]
    files = [file for path in paths for file in (path, *sorted(path.rglob("*")))]
    sources = (file.read_bytes() for file in files if file.suffix in (".py", ".txt", ".csv", ".toml"))
    return hashlib.sha256(b"".join(sources)).hexdigest()[:12]


class Loaded(NamedTuple):
    shelf: Shelf
    revisions: tuple[int, int]  # of the cookbook and of its facts
    is_whole: bool
    at: float


class Finder:
    """Holds no lock of its own, since a tool may call it while holding the store's. At worst, work is done twice."""

    def __init__(self, store: Store, cookbook: Cookbook, embedder: Callable[[], Embedder]) -> None:
        self._store, self.cookbook, self.embedder = store, cookbook, embedder
        self._loaded: Loaded | None = None
        self._worker: threading.Thread | None = None
        self.unread = 0  # recipes that the last search could not see yet

    def shelf(self) -> Shelf:
        """Up to date, unless so much has changed that it has to catch up in the background."""
        loaded, revisions = self._loaded, self._revisions()
        if loaded and (loaded.revisions == revisions if loaded.is_whole else time.monotonic() < loaded.at + BEHIND_S):
            return loaded.shelf
        outdated = self.outdated()
        if is_whole := len(outdated) <= MOST_WHILE_WAITING:
            list(self.indexing(outdated))
        else:
            self.prepare()
        revisions = revisions[0], self._revisions()[1]
        self._loaded = loaded = Loaded(Shelf(self._store), revisions, is_whole, time.monotonic())
        self.unread = 0 if is_whole else self._store.execute("SELECT count(*) FROM recipes")[0][0] - len(loaded.shelf)
        return loaded.shelf

    def _revisions(self) -> tuple[int, int]:
        sql = "SELECT ifnull(max(revision), 0) FROM recipe_facts_revision"
        return self.cookbook.revision(), self._store.execute(sql)[0][0]

    def prepare(self) -> None:
        """Catches up and loads the index on a thread of its own."""
        if not (self._worker and self._worker.is_alive()):
            self._worker = threading.Thread(target=self._catch_up, name="index", daemon=False)
            self._worker.start()

    def refresh(self) -> None:
        list(self.indexing(self.outdated()))

    def hurrying(self, numbers: list[int]) -> Iterator[int]:
        """As `indexing`, on two threads, so that one recipe is studied while another is embedded."""
        if numbers:
            self.embedder()
        with ThreadPoolExecutor(2) as pool:
            for done in pool.map(lambda batch: list(self.indexing(batch)), batched(numbers, BATCH, strict=False)):
                yield from done

    def outdated(self) -> list[int]:
        """The numbers of the recipes to index, those that are new or edited first."""
        sql = """SELECT number FROM recipes INDEXED BY recipes_by_fingerprint
                 LEFT JOIN recipe_facts AS known INDEXED BY recipe_facts_by_age USING (number)
                 WHERE known.fingerprint IS NOT recipes.fingerprint OR version != ?
                 ORDER BY known.fingerprint IS recipes.fingerprint, number"""
        return [row[0] for row in self._store.execute(sql, index_version())]

    def indexing(self, numbers: Sequence[int]) -> Iterator[int]:
        """Indexes these recipes, giving each number as it is done. The store is held only to save a batch."""
        for batch in batched(numbers, BATCH, strict=False):
            sql = "SELECT number, fingerprint, recipe FROM recipes WHERE number IN (SELECT value FROM json_each(?))"
            rows = []
            for number, fingerprint, stored in self._store.execute(sql, json.dumps(batch)):
                rows.append((number, fingerprint, index_version(), *self._row(Recipe.model_validate_json(stored))))
                yield number
            sql = """REPLACE INTO recipe_facts SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8
                     FROM recipes WHERE number = ?1 AND fingerprint = ?2"""
            with self._store.transaction():
                for row in rows:
                    self._store.execute(sql, *row)
                self._store.execute("REPLACE INTO recipe_facts_revision VALUES (1, random())")

    def _row(self, recipe: Recipe) -> tuple[object, ...]:
        facts, terms = study(recipe)
        meaning = self.embedder().embed([gist(recipe, facts)]).astype(np.float16).tobytes()
        return facts.minutes, packed(terms), packed(name for name, _ in facts.foods), meaning, json.dumps(facts)

    def _catch_up(self) -> None:
        # A store that can't be written is reported by the next search, which meets the same trouble.
        with suppress(KitchenError):
            for _ in self.indexing(self.outdated()):
                # A daemon thread that is inside onnxruntime at exit aborts the process, so this one stops by itself.
                if not threading.main_thread().is_alive():
                    return
                time.sleep(0.002)  # leaves the interpreter to the voice for a moment
            if threading.main_thread().is_alive():
                self._loaded = None
                self.shelf()
                self.cookbook.as_heard("")
                read_request(A_FIRST_REQUEST)  # builds the tables of words, so that the first search is as quick as any
