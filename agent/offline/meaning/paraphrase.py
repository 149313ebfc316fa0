"""Recognises a request by its meaning: kernel ridge regression over the phrasebook's examples.

Scores fade to nothing far from every example, which is what keeps other talk out.
"""

import hashlib
import os
import re
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from agent.offline.matches import ACTED_ON, ASKED_ABOUT, OVERHEARD, Match
from agent.offline.phrasebook import NOTHING, Phrasing
from agent.offline.sentences.templates import Template
from agent.offline.wording import tidy, unpaused
from agent.tooling.context import Context
from agent.tooling.registry import all_tools
from kitchen.embeddings import Embedder, Vectors
from kitchen.foods.table import foods_in

WORD_BUCKETS = 2048
WORD_SHARE = 0.3  # embeddings follow the topic; the words themselves tell "how much" from "how long"
SHARPNESS = 2.5
RIDGE = 0.1
SAMPLES_OF_A_SENTENCE = 3  # so that a near miss of a template is recognised too
# Other talk has so many examples that it would win every close contest, so it only counts against the winner.
OTHER_TALK_WEIGHT, RUNNER_UP_WEIGHT = 0.22, 0.2
OTHER_TALK_MARGIN = 0.15
CUE_WEIGHT = 0.4
SCORES, CERTAINTIES = (0, 0.2, 0.27, 0.6, 1), (0, ASKED_ABOUT, ACTED_ON, OVERHEARD, 0.95)
OLDER_FITS_KEPT = 2  # another version of Sous may share the folder

_compiled = cache(re.compile)  # re's own cache is too small for all of Sous
Fit = dict[str, NDArray[Any]]


class Paraphrases:
    def __init__(self, phrasings: Sequence[Phrasing], templates: Sequence[Template], embedder: Embedder) -> None:
        self._phrasings = [phrasing for phrasing in phrasings if phrasing.examples]
        self._embedder = embedder
        self._scores = lru_cache(maxsize=32)(self._scored)
        fitted_on = [(each.examples, each.sentences, each.rules) for each in self._phrasings]
        recipe = repr((fitted_on, WORD_BUCKETS, WORD_SHARE, SHARPNESS, RIDGE, SAMPLES_OF_A_SENTENCE))
        file = embedder.folder / f"paraphrases-{hashlib.sha256(recipe.encode()).hexdigest()[:16]}.npz"
        try:
            with np.load(file) as kept:
                self._fit: Fit = dict(kept)
        except OSError:
            self._fit = self._fitted(templates)
            _keep(self._fit, file)

    def _fitted(self, templates: Sequence[Template]) -> Fit:
        texts: list[str] = []
        labels: list[int] = []
        for label, phrasing in enumerate(self._phrasings):
            own = (template for template in templates if template.phrasing is phrasing)
            samples = (sample for template in own for sample in template.samples(SAMPLES_OF_A_SENTENCE))
            examples = dict.fromkeys(unpaused(tidy(text)) for text in (*phrasing.examples, *samples))
            texts += examples
            labels += [label] * len(examples)
        meanings = self._embedder.embed_remembering(texts)
        words = np.zeros((WORD_BUCKETS, len(texts)), dtype=np.uint8)
        for column, text in enumerate(texts):
            words[_buckets(text), column] = 1
        lengths = np.sqrt(words.sum(axis=0, dtype=np.float32))
        unit_words = words / lengths
        kernel = _kernel(meanings @ meanings.T, unit_words.T @ unit_words)
        kernel[np.diag_indices_from(kernel)] += RIDGE
        weights = np.linalg.solve(kernel, np.eye(len(self._phrasings), dtype=np.float32)[labels])
        return {"meanings": meanings, "words": words, "lengths": lengths, "weights": weights.astype(np.float32)}

    def _scored(self, text: str) -> Vectors:
        fit, buckets = self._fit, _buckets(text)
        shared = fit["words"][buckets].sum(axis=0, dtype=np.float32) / fit["lengths"] / len(buckets) ** 0.5
        # Not by BLAS, whose threads would spin against Whisper for the same cores.
        alike = np.einsum("ij,j", fit["meanings"], self._embedder.embed([text])[0])
        scores: Vectors = np.einsum("i,ij", _kernel(alike, shared), fit["weights"])
        return scores

    def is_other_talk(self, text: str, tool: str) -> bool:
        """Whether words that fit one of a tool's sentences are still more like talk that asks for none."""
        return self.other_talk_lead(text, tool) > OTHER_TALK_MARGIN

    def other_talk_lead(self, text: str, tool: str) -> float:
        totals: dict[str, float] = defaultdict(float)
        for score, phrasing in zip(self._scores(text).tolist(), self._phrasings, strict=True):
            totals[phrasing.tool] += score
        return totals[NOTHING] - max(totals[tool], 0)

    def match(self, text: str, context: Context) -> Match | None:
        holds, names_food = cache(context.holds), bool(foods_in(text))
        by_tool: dict[str, list[tuple[float, Phrasing]]] = defaultdict(list)
        for fitted, phrasing in zip(self._scores(text).tolist(), self._phrasings, strict=True):
            score = fitted + CUE_WEIGHT * any(_cued(text, phrasing, names_food=names_food))
            if score > 0 and all(map(holds, phrasing.when)):
                by_tool[phrasing.tool].append((score, phrasing))
        totals = {tool: sum(score for score, _ in scored) for tool, scored in by_tool.items()}
        other_talk = totals.pop(NOTHING, 0)
        if not totals:
            return None
        tool = max(totals, key=totals.__getitem__)
        score = totals.pop(tool) - OTHER_TALK_WEIGHT * other_talk - RUNNER_UP_WEIGHT * max(totals.values(), default=0)
        phrasing = max(by_tool[tool], key=lambda scored: scored[0])[1]
        certainty = float(np.interp(score, SCORES, CERTAINTIES))
        return Match(phrasing.call(arguments_in(text, phrasing, context)), certainty, phrasing)


def _cued(text: str, phrasing: Phrasing, *, names_food: bool) -> Iterator[re.Match[str]]:
    cues = (*phrasing.cues, *(phrasing.food_cues if names_food else ()))
    return (found for cue in cues if (found := _compiled(cue).search(text)))


def _buckets(text: str) -> list[int]:
    """Its words and pairs of words, hashed."""
    tokens = text.split()
    grams = [*tokens, *map(" ".join, pairwise(["^", *tokens, "$"]))]
    return list({zlib.crc32(gram.encode()) % WORD_BUCKETS for gram in grams})


def _kernel(in_meaning: Vectors, in_words: Vectors) -> Vectors:
    kernel: Vectors = np.exp(SHARPNESS * ((1 - WORD_SHARE) * in_meaning + WORD_SHARE * in_words - 1))
    return kernel


def _keep(fit: Fit, file: Path) -> None:
    """Fitting takes seconds, so the result is kept beside the model."""
    with suppress(OSError):
        for outdated in sorted(file.parent.glob("paraphrases-*.npz"), key=os.path.getmtime)[:-OLDER_FITS_KEPT]:
            outdated.unlink()
        partial = file.with_name(f"partial-{os.getpid()}.npz")
        np.savez(partial, allow_pickle=False, **fit)
        partial.replace(file)


def arguments_in(text: str, phrasing: Phrasing, context: Context) -> dict[str, str]:
    """What a cue's named groups hold, then what each other slot finds in the words that those before it have left."""
    cued = (found.groupdict() for found in _cued(text, phrasing, names_food=bool(foods_in(text))))
    arguments = {name: words for name, words in next(cued, {}).items() if words}
    tool = all_tools().get(phrasing.tool)
    for name, (slot, _) in tool.parameters.items() if tool else ():
        if slot and name not in {*phrasing.arguments, *arguments} and (words := slot.first_in(text, context)):
            arguments[name] = words
            text = " ".join(text.replace(words, " ", 1).split())
    return arguments
