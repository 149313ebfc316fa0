"""Recognises a request by its meaning: kernel ridge regression over the phrasebook's examples.

Scores fade to nothing far from every example, which is what keeps other talk out.
"""

import hashlib
import os
import zlib
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

import numpy as np

from agent.offline.matches import Match
from agent.offline.phrasebook import NOTHING, Phrasing
from agent.offline.wording import tidy, unpaused
from agent.tooling.context import Context
from agent.tooling.registry import all_tools
from kitchen.embeddings import Embedder, Vectors

WORD_BUCKETS = 1024
WORD_SHARE = 0.3  # embeddings follow the topic; the words themselves tell "how much" from "how long"
SHARPNESS = 2.5
RIDGE = 0.1
HIGHEST_CERTAINTY = 0.95
OLDER_FITS_KEPT = 2  # another version of Sous may share the folder


class Paraphrases:
    def __init__(self, phrasings: Sequence[Phrasing], embedder: Embedder) -> None:
        self._phrasings = [phrasing for phrasing in phrasings if phrasing.examples]
        self._embedder = embedder
        texts = [unpaused(tidy(example)) for phrasing in self._phrasings for example in phrasing.examples]
        labels = [index for index, phrasing in enumerate(self._phrasings) for _ in phrasing.examples]
        self._examples, self._weights = self._fitted(texts, labels)

    def _fitted(self, texts: list[str], labels: list[int]) -> tuple[Vectors, Vectors]:
        """Fitting takes seconds, so the result is kept beside the model."""
        recipe = repr((texts, labels, WORD_BUCKETS, WORD_SHARE, SHARPNESS, RIDGE))
        file = self._embedder.folder / f"paraphrases-{hashlib.sha256(recipe.encode()).hexdigest()[:16]}.npz"
        with suppress(OSError), np.load(file) as kept:
            return kept["examples"], kept["weights"]
        examples = self._features(texts, self._embedder.embed_remembering(texts))
        targets = np.eye(len(self._phrasings), dtype=np.float32)[labels]
        kernel = _kernel(examples @ examples.T) + RIDGE * np.eye(len(texts), dtype=np.float32)
        weights = np.linalg.solve(kernel, targets).astype(np.float32)
        with suppress(OSError):
            for outdated in sorted(file.parent.glob("paraphrases-*.npz"), key=os.path.getmtime)[:-OLDER_FITS_KEPT]:
                outdated.unlink()
            partial = file.with_name(f"partial-{os.getpid()}.npz")
            np.savez(partial, examples=examples, weights=weights)
            partial.replace(file)
        return examples, weights

    def _features(self, texts: Sequence[str], meanings: Vectors) -> Vectors:
        words = np.zeros((len(texts), WORD_BUCKETS), dtype=np.float32)
        for row, text in zip(words, texts, strict=True):
            tokens = text.split()
            grams = [*tokens, *map(" ".join, pairwise(["^", *tokens, "$"]))]
            row[[zlib.crc32(gram.encode()) % WORD_BUCKETS for gram in grams]] = 1
        words /= np.linalg.norm(words, axis=1, keepdims=True)
        return np.hstack([meanings * (1 - WORD_SHARE) ** 0.5, words * WORD_SHARE**0.5])

    def match(self, text: str, context: Context) -> Match | None:
        features = self._features([text], self._embedder.embed([text]))[0]
        scores = _kernel(self._examples @ features) @ self._weights
        phrasing = next(each for index in np.argsort(-scores) if (each := self._phrasings[index]).applies(context))
        if phrasing.tool == NOTHING:
            return None
        alike = [(each.tool, each.arguments) == (phrasing.tool, phrasing.arguments) for each in self._phrasings]
        certainty = min(float(scores[alike].clip(0).sum()), HIGHEST_CERTAINTY)
        return Match(phrasing.call(_arguments(phrasing, text, context)), certainty, phrasing)


def _kernel(cosines: Vectors) -> Vectors:
    return np.exp(SHARPNESS * (cosines - 1))


def _arguments(phrasing: Phrasing, text: str, context: Context) -> dict[str, str]:
    """What each of the tool's slots finds in the words that the slots before it have left."""
    arguments = {}
    tool = all_tools().get(phrasing.tool)
    for name, (slot, _) in tool.parameters.items() if tool else ():
        if slot and name not in phrasing.arguments and (words := slot.first_in(text, context)):
            arguments[name] = words
            text = " ".join(text.replace(words, " ", 1).split())
    return arguments
