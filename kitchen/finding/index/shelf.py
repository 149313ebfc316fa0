"""The index as it stood at one moment, in arrays with a place for each recipe."""

import json
import zlib
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from kitchen.finding.index.facts import Facts
from kitchen.store.database import Store

Mask = NDArray[np.bool_]
Scores = NDArray[np.float64]
FETCHED_AT_ONCE = 100


def packed(terms: Iterable[str]) -> bytes:
    """Hashed, so that rows made with other food tables stay readable until they are made again."""
    return np.array(sorted({zlib.crc32(term.encode(errors="replace")) for term in terms}), np.uint32).tobytes()


class Postings:
    """Which recipes have which terms."""

    def __init__(self, rows: Sequence[bytes]) -> None:
        self.counts = np.array([len(row) // 4 for row in rows], np.int64)
        terms = np.frombuffer(b"".join(rows), np.uint32).astype(np.uint64)
        pairs = np.sort(terms << np.uint64(32) | np.repeat(np.arange(len(rows), dtype=np.uint64), self.counts))
        self._terms, self._places = (pairs >> np.uint64(32)).astype(np.uint32), pairs.astype(np.uint32)

    def tally(self, terms: Iterable[str]) -> NDArray[np.intp]:
        """How many of these terms each recipe has."""
        sought = np.frombuffer(packed(terms), np.uint32)
        bounds = zip(self._terms.searchsorted(sought), self._terms.searchsorted(sought, "right"), strict=True)
        places = np.concatenate([self._places[:0], *(self._places[start:end] for start, end in bounds)])
        return np.bincount(places, minlength=len(self.counts))


class Shelf:
    def __init__(self, store: Store) -> None:
        self._store = store
        sql = (
            "SELECT number, id, minutes, terms, needs, meaning FROM recipe_facts JOIN recipes USING (number) ORDER BY 1"
        )
        numbers, self.ids, minutes, terms, needs, meanings = list(zip(*store.execute(sql), strict=True)) or [()] * 6
        self.numbers, self.minutes = np.array(numbers, np.int64), np.array(minutes, np.int64)
        self.needs, self._terms = Postings(needs), Postings(terms)
        self._meanings = np.frombuffer(b"".join(meanings), np.float16).astype(np.float32)
        self._facts: dict[int, Facts] = {}

    def __len__(self) -> int:
        return len(self.ids)

    @cached_property
    def _places(self) -> dict[str, int]:
        return {recipe_id: place for place, recipe_id in enumerate(self.ids)}

    def these(self, ids: Iterable[str]) -> Mask:
        mask = np.zeros(len(self), bool)
        mask[[self._places[recipe_id] for recipe_id in ids if recipe_id in self._places]] = True
        return mask

    def with_any(self, kind: str, names: Iterable[str] = ("",)) -> Mask:
        return self._terms.tally(f"{kind} {name}".strip() for name in names) > 0

    def worded(self, columns: str, phrases: Iterable[str]) -> Mask:
        """Those with any of the phrases in these columns of the full-text index."""
        quoted = " OR ".join('"' + phrase.replace('"', " ") + '"' for phrase in phrases) or '""'
        sql = "SELECT ifnull(group_concat(rowid), '') FROM recipe_words WHERE recipe_words MATCH ?"
        found = self._store.execute(sql, f"{{{columns}}} : ({quoted})")[0][0]
        return np.isin(self.numbers, np.fromstring(found, np.int64, sep=","))

    def likeness(self, meaning: NDArray[np.float32]) -> Scores:
        # Not `@`, whose pool of threads would spin against Whisper.
        return np.asarray(np.einsum("ij,j->i", self._meanings.reshape(-1, len(meaning)), meaning), np.float64)

    def facts(self, places: NDArray[np.intp]) -> Iterator[Facts]:
        """Read as they are wanted, and leaving out any that have been removed since."""
        for start in range(0, len(places), FETCHED_AT_ONCE):
            numbers = self.numbers[places[start : start + FETCHED_AT_ONCE]].tolist()
            sql = "SELECT number, facts FROM recipe_facts WHERE number IN (SELECT value FROM json_each(?))"
            unread = [number for number in numbers if number not in self._facts]
            for number, stored in self._store.execute(sql, json.dumps(unread)) if unread else ():
                key, title, foods, courses, cuisines, *rest = json.loads(stored)
                self._facts[number] = Facts(
                    key, title, tuple(map(tuple, foods)), tuple(courses), tuple(cuisines), *rest
                )
            yield from (self._facts[number] for number in numbers if number in self._facts)
