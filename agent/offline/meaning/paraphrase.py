"""Recognises a request by its meaning, from the phrasebook's examples."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from agent.offline.matches import ACTED_ON, ASKED_ABOUT, OVERHEARD, Match
from agent.offline.meaning.classifier import Classifier, Kernel
from agent.offline.phrasebook import NOTHING, Phrasing
from agent.offline.sentences.templates import Template
from agent.offline.wording import tidy, trimmed, unpaused
from agent.tooling.context import Context
from agent.tooling.registry import all_tools
from kitchen.embeddings import Embedder
from kitchen.foods.table import foods_in

KERNEL = Kernel(word_share=0.3, sharpness=2.5)
SAMPLES_OF_A_SENTENCE = 3  # so that a near miss of a template is recognised too
# Other talk has so many examples that it would win every close contest, so it only counts against the winner.
OTHER_TALK_WEIGHT, RUNNER_UP_WEIGHT = 0.22, 0.2
OTHER_TALK_MARGIN, FAR_FROM_FOOD = 0.15, 0.55
CUE_WEIGHT = 0.4
SCORES, CERTAINTIES = (0, 0.2, 0.27, 0.6, 1), (0, ASKED_ABOUT, ACTED_ON, OVERHEARD, 0.95)

NO_NUMBER = re.compile(r"(?:(?<=this)|(?<=that)|(?<=next)|(?<=last)|(?<=which)|(?<=other)) one\b(?! (?:minute|hour))")
_compiled = cache(re.compile)  # re's own cache is too small for all of Sous


class Paraphrases:
    def __init__(self, phrasings: Sequence[Phrasing], templates: Sequence[Template], embedder: Embedder) -> None:
        self._phrasings = [phrasing for phrasing in phrasings if phrasing.examples]
        source = [(each.examples, each.sentences, each.rules) for each in self._phrasings], SAMPLES_OF_A_SENTENCE
        self._scores = Classifier(
            "paraphrases", source, lambda: [_examples(each, templates) for each in self._phrasings], embedder, KERNEL
        ).scores

    def is_other_talk(self, text: str, tool: str) -> bool:
        """Whether words that fit one of a tool's sentences are still more like talk that asks for none."""
        return self.other_talk_lead(text, tool) > OTHER_TALK_MARGIN

    def is_far_from_food(self, text: str) -> bool:
        return self.other_talk_lead(trimmed(text), "look_up") > FAR_FROM_FOOD

    def other_talk_lead(self, text: str, tool: str) -> float:
        totals: dict[str, float] = defaultdict(float)
        for score, phrasing in zip(self._scores(text), self._phrasings, strict=True):
            totals[phrasing.tool] += score
        return totals[NOTHING] - max(totals[tool], 0)

    def match(self, text: str, context: Context) -> Match | None:
        holds, names_food = cache(context.holds), bool(foods_in(text))
        by_tool: dict[str, list[tuple[float, Phrasing]]] = defaultdict(list)
        for fitted, phrasing in zip(self._scores(text), self._phrasings, strict=True):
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


def _examples(phrasing: Phrasing, templates: Sequence[Template]) -> list[str]:
    own = (template for template in templates if template.phrasing is phrasing)
    samples = (sample for template in own for sample in template.samples(SAMPLES_OF_A_SENTENCE))
    return [unpaused(tidy(text)) for text in (*phrasing.examples, *samples)]


def arguments_in(text: str, phrasing: Phrasing, context: Context) -> dict[str, str]:
    """What a cue's named groups hold, then what each other slot finds in the words that those before it have left."""
    cued = (found.groupdict() for found in _cued(text, phrasing, names_food=bool(foods_in(text))))
    arguments = {name: words for name, words in next(cued, {}).items() if words}
    tool, text = all_tools().get(phrasing.tool), NO_NUMBER.sub("", text)
    for name, (slot, _) in tool.parameters.items() if tool else ():
        if slot and name not in {*phrasing.arguments, *arguments} and (words := slot.first_in(text, context)):
            arguments[name] = words
            text = " ".join(text.replace(words, " ", 1).split())
    return arguments
