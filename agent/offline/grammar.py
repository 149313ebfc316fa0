"""Matches a request, word for word, against the phrasebook's sentences."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from hassil import Intents, RecognizeResult, TextSlotList, WildcardSlotList, recognize_all
from hassil.intents import SlotList

from agent.offline.matches import Match
from agent.offline.phrasebook import Phrasing
from agent.tooling.context import Context
from agent.tooling.registry import all_tools
from agent.tooling.slots import SURE, Slot

LONGEST_SENTENCE_WORDS = 32
PARAMETER = re.compile(r"\{(\w+)\}")
RULE = re.compile(r"<(\w+)>")
PASSED_OVER = "anything"  # {anything} matches any words, and is given to no parameter
ANY_WORDS = Slot("Any words")


@dataclass(frozen=True)
class Template:
    phrasing: Phrasing
    intents: Intents  # of this one sentence, so that hassil is asked only about those that could match
    needs: tuple[frozenset[str], ...]  # the text must hold one fragment of each

    @classmethod
    def of(cls, sentence: str, phrasing: Phrasing) -> "Template":
        while RULE.search(sentence):
            sentence = RULE.sub(lambda rule: f"({phrasing.rules[rule[1]]})", sentence)
        intents = Intents.from_dict({"language": "en", "intents": {"only": {"data": [{"sentences": [sentence]}]}}})
        needs = intents.intents["only"].data[0].sentences[0].get_required_clauses({})
        return cls(phrasing, intents, tuple(sorted(needs, key=len)))

    @cached_property
    def slots(self) -> dict[str, Slot]:
        names = PARAMETER.findall(self.intents.intents["only"].data[0].sentence_texts[0])
        return {name: _slot(self.phrasing, name) for name in names}

    def could_match(self, text: str) -> bool:
        return all(any(fragment in text for fragment in choices) for choices in self.needs)


def templates(phrasings: Sequence[Phrasing]) -> list[Template]:
    return [Template.of(sentence, phrasing) for phrasing in phrasings for sentence in phrasing.sentences]


class Grammar:
    """Made for one utterance, any part of which it can then match."""

    def __init__(self, every: Sequence[Template], utterance: str, context: Context) -> None:
        holds = cache(context.holds)
        possible = (each for each in every if each.could_match(utterance))
        self._templates = [each for each in possible if all(map(holds, each.phrasing.when))]
        self._choices = cache(lambda slot, text: _choices(slot, text, context))
        self._rate = cache(lambda slot, words: slot.rate(words, context))
        self.match = cache(self._match)

    def _match(self, text: str) -> Match | None:
        """The surest reading; of equals, the one tied to the moment, then the one with the most fixed words."""
        if not text or text.count(" ") >= LONGEST_SENTENCE_WORDS:
            return None
        readings = (each for template in self._templates for each in self._readings(template, text))
        return max(readings, key=lambda ranked: ranked[0], default=(None, None))[1]

    def _readings(self, template: Template, text: str) -> Iterator[tuple[tuple[float, int, int], Match]]:
        if not template.could_match(text):
            return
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


def _slot(phrasing: Phrasing, parameter: str) -> Slot:
    slot = None if parameter == PASSED_OVER else all_tools()[phrasing.tool].parameters[parameter].slot
    return slot or ANY_WORDS


def _choices(slot: Slot, text: str, context: Context) -> SlotList:
    if slot.find is None or slot.is_open:
        return WildcardSlotList(name=None)
    return TextSlotList.from_strings(set(slot.find(text, context)), allow_template=False)
