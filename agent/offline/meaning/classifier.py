"""Sorts sentences by their meaning and their words: kernel ridge regression over examples.

Scores fade to nothing far from every example, which is what keeps other talk out.
"""

import hashlib
import os
import zlib
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from kitchen.embeddings import Embedder, Vectors

WORD_BUCKETS = 2048
RIDGE = 0.1
OLDER_FITS_KEPT = 2  # another version of Sous may share the folder

Fit = dict[str, NDArray[Any]]


class Kernel(NamedTuple):
    word_share: float  # embeddings follow the topic; the words themselves tell "how much" from "how long"
    sharpness: float
    meant: Callable[[str], str] = str  # the text as it is embedded
    worded: Callable[[str], str] = str  # the text as its words are compared

    def __call__(self, in_meaning: Vectors, in_words: Vectors) -> Vectors:
        alike: Vectors = np.exp(self.sharpness * ((1 - self.word_share) * in_meaning + self.word_share * in_words - 1))
        return alike


class Classifier:
    def __init__(
        self,
        name: str,
        source: object,
        examples: Callable[[], Sequence[Iterable[str]]],
        embedder: Embedder,
        kernel: Kernel,
    ) -> None:
        """`examples` gives those of each class, and is called only if no fit is kept for their `source`."""
        self._embedder, self._kernel = embedder, kernel
        self.scores = lru_cache(maxsize=32)(self._scores)
        recipe = repr((source, WORD_BUCKETS, kernel.word_share, kernel.sharpness, RIDGE))
        file = embedder.folder / f"{name}-{hashlib.sha256(recipe.encode()).hexdigest()[:16]}.npz"
        try:
            with file.open("rb") as opened, np.load(opened) as kept:
                self._fit: Fit = dict(kept)
        except OSError, BadZipFile, EOFError, ValueError:
            self._fit = self._fitted(examples())
            _keep(self._fit, file, name)

    def _fitted(self, classes: Sequence[Iterable[str]]) -> Fit:
        labelled = [(text, label) for label, examples in enumerate(classes) for text in dict.fromkeys(examples)]
        texts, labels = [text for text, _ in labelled], [label for _, label in labelled]
        meanings = self._embedder.embed_remembering(list(map(self._kernel.meant, texts)))
        words = np.zeros((WORD_BUCKETS, len(texts)), dtype=np.uint8)
        for column, text in enumerate(texts):
            words[_buckets(self._kernel.worded(text)), column] = 1
        lengths = np.sqrt(words.sum(axis=0, dtype=np.float32))
        unit_words = words / lengths
        kernel = self._kernel(meanings @ meanings.T, unit_words.T @ unit_words)
        kernel[np.diag_indices_from(kernel)] += RIDGE
        weights = np.linalg.solve(kernel, np.eye(len(classes), dtype=np.float32)[labels])
        return {"meanings": meanings, "words": words, "lengths": lengths, "weights": weights.astype(np.float32)}

    def _scores(self, text: str) -> list[float]:
        """One for each class: near 1 for its own examples, and near 0 for another's."""
        fit, buckets = self._fit, _buckets(self._kernel.worded(text))
        shared = fit["words"][buckets].sum(axis=0, dtype=np.float32) / fit["lengths"] / len(buckets) ** 0.5
        # Not by BLAS, whose threads would spin against Whisper for the same cores.
        alike = np.einsum("ij,j", fit["meanings"], _meaning(self._embedder, self._kernel.meant(text)))
        scores: list[float] = np.einsum("i,ij", self._kernel(alike, shared), fit["weights"]).tolist()
        return scores


@lru_cache(maxsize=32)
def _meaning(embedder: Embedder, text: str) -> Vectors:
    meaning: Vectors = embedder.embed([text])[0]
    return meaning


def _buckets(text: str) -> list[int]:
    """Its words and pairs of words, hashed."""
    tokens = text.split()
    grams = [*tokens, *map(" ".join, pairwise(["^", *tokens, "$"]))]
    return list({zlib.crc32(gram.encode()) % WORD_BUCKETS for gram in grams})


def _keep(fit: Fit, file: Path, name: str) -> None:
    """Fitting takes seconds, so the result is kept beside the model."""
    with suppress(OSError):
        for outdated in sorted(file.parent.glob(f"{name}-*.npz"), key=os.path.getmtime)[:-OLDER_FITS_KEPT]:
            outdated.unlink()
        partial = file.with_name(f"partial-{os.getpid()}.npz")
        np.savez(partial, allow_pickle=False, **fit)
        partial.replace(file)
