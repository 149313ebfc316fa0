"""What follows what in some sentences. Counted when asked, so that there is nothing to build."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from voice.hearing.decoding.tree import Tokens

Ids = NDArray[np.int64]
Chances = NDArray[np.float64]

NOVELTY = 2  # Witten and Bell's weight for what has not been seen, raised because our sentences repeat each other


class Ngrams:
    def __init__(self, sentences: Iterable[Sequence[int]], end: int) -> None:
        self._text = np.array([end, *(token for sentence in sentences for token in (*sentence, end))], np.int64)
        self.words = frozenset(self._text.tolist())
        self._counts = lru_cache(maxsize=4096)(self._count)

    def chances(self, before: Tokens, candidates: Ids, unseen: Chances) -> Chances:
        """Of each candidate coming next. `unseen` has their chances in other talk."""
        chances = unseen
        for length in range(len(before) + 1):
            tokens, counts, total = self._counts(before[len(before) - length :])
            if not total:
                break
            nearest = np.searchsorted(tokens, candidates).clip(max=len(tokens) - 1)
            seen, new = counts[nearest] * (tokens[nearest] == candidates), NOVELTY * len(tokens)
            chances = (seen + new * chances) / (total + new)
        return chances

    def _count(self, before: Tokens) -> tuple[Ids, Ids, int]:
        places = np.flatnonzero(self._text[:-1] == before[-1]) if before else np.arange(len(self._text) - 1)
        for distance, token in enumerate(reversed(before[:-1]), 1):
            places = places[self._text[places - distance] == token]
        return *np.unique(self._text[places + 1], return_counts=True), len(places)
