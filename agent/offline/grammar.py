"""Matches a request, word for word, against the phrasebook's sentences."""

from collections.abc import Iterator, Sequence
from functools import cache

from hassil import RecognizeResult, TextSlotList, WildcardSlotList, recognize_all
from hassil.intents import SlotList

from agent.offline.matches import Match
from agent.offline.phrasebook import Phrasing
from agent.offline.templates import PASSED_OVER, Template
from agent.tooling.context import Context
from agent.tooling.slots import SURE, Slot

LONGEST_SENTENCE_WORDS = 32


def templates(phrasings: Sequence[Phrasing]) -> list[Template]:
    return [Template.of(sentence, phrasing) for phrasing in phrasings for sentence in phrasing.sentences]


class Grammar:
    """Made for one utterance, any part of which it can then match."""

    def __init__(self, every: Sequence[Template], utterance: str, context: Context) -> None:
        holds = cache(context.holds)
        possible = (each for each in every if each.could_lie_in(utterance))
        self._templates = [each for each in possible if all(map(holds, each.phrasing.when))]
        self._choices = cache(lambda slot, text: _choices(slot, text, context))
        self._rate = cache(lambda slot, words: slot.rate(words, context))
        self.match = cache(self._match)

    def _match(self, text: str) -> Match | None:
        """The surest reading; of equals, the one tied to the moment, then the one with the most fixed words."""
        if not text or text.count(" ") >= LONGEST_SENTENCE_WORDS:
            return None
        possible = (template for template in self._templates if template.could_match(text))
        readings = (each for template in possible for each in self._readings(template, text))
        return max(readings, key=lambda ranked: ranked[0], default=(None, None))[1]

    def _readings(self, template: Template, text: str) -> Iterator[tuple[tuple[float, int, int], Match]]:
        phrasing = template.phrasing
        lists = {name: self._choices(slot, text) for name, slot in template.slots.items()}
        for result in recognize_all(text, template.intents, slot_lists=lists):
            if certainty := self._certainty(result, template, text):
                arguments = {name: str(entity.value) for name, entity in result.entities.items() if name != PASSED_OVER}
                free_words = sum(len(entity.text) for entity in result.entities_list if entity.is_wildcard)
                yield (certainty, len(phrasing.when), -free_words), Match(phrasing.call(arguments), certainty, phrasing)

    def _certainty(self, result: RecognizeResult, template: Template, text: str) -> float:
        certainty = SURE
        for entity in result.entities_list:
            if not entity.text or f" {entity.text.strip()} " not in f" {text} ":  # hassil may cut inside a word
                return 0
            if entity.is_wildcard:
                certainty = min(certainty, self._rate(template.slots[entity.name], entity.text))
        return certainty


def _choices(slot: Slot, text: str, context: Context) -> SlotList:
    if slot.find is None or slot.is_open:
        return WildcardSlotList(name=None)
    return TextSlotList.from_strings(set(slot.find(text, context)), allow_template=False)
