"""Matches a request, word for word, against the phrasebook's sentences."""

import re
from collections.abc import Iterator, Sequence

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


class Grammar:
    def __init__(self, phrasings: Sequence[Phrasing]) -> None:
        self._phrasings = phrasings
        self._lists: dict[Slot, str] = {}
        intents = {
            str(index): {"data": [{"sentences": [self._template(text, phrasing) for text in phrasing.sentences]}]}
            for index, phrasing in enumerate(phrasings)
            if phrasing.sentences
        }
        self._intents = Intents.from_dict({"language": "en", "intents": intents})

    def _template(self, sentence: str, phrasing: Phrasing) -> str:
        """Rules are written out, since a parameter within one is a different slot for each tool."""
        while RULE.search(sentence):
            sentence = RULE.sub(lambda rule: f"({phrasing.rules[rule[1]]})", sentence)
        return PARAMETER.sub(lambda name: f"{{{self._list_name(_slot(phrasing, name[1]))}:{name[1]}}}", sentence)

    def _list_name(self, slot: Slot) -> str:
        return self._lists.setdefault(slot, f"slot{len(self._lists)}")

    def match(self, text: str, context: Context) -> Match | None:
        """The surest reading; of equals, the one tied to the moment, then the one with the most fixed words."""
        if not text or text.count(" ") >= LONGEST_SENTENCE_WORDS:
            return None
        return max(self._readings(text, context), key=lambda ranked: ranked[0], default=(None, None))[1]

    def _readings(self, text: str, context: Context) -> Iterator[tuple[tuple[float, int, int], Match]]:
        lists = {name: _choices(slot, text, context) for slot, name in self._lists.items()}
        for result in recognize_all(text, self._intents, slot_lists=lists):
            phrasing = self._phrasings[int(result.intent.name)]
            if phrasing.applies(context) and (certainty := _certainty(result, phrasing, text, context)):
                arguments = {name: str(entity.value) for name, entity in result.entities.items() if name != PASSED_OVER}
                free_words = sum(len(entity.text) for entity in result.entities_list if entity.is_wildcard)
                yield (certainty, len(phrasing.when), -free_words), Match(phrasing.call(arguments), certainty, phrasing)


def _slot(phrasing: Phrasing, parameter: str) -> Slot:
    slot = None if parameter == PASSED_OVER else all_tools()[phrasing.tool].parameters[parameter].slot
    return slot or ANY_WORDS


def _choices(slot: Slot, text: str, context: Context) -> SlotList:
    if slot.find is None or slot.is_open:
        return WildcardSlotList(name=None)
    return TextSlotList.from_strings(set(slot.find(text, context)), allow_template=False)


def _certainty(result: RecognizeResult, phrasing: Phrasing, text: str, context: Context) -> float:
    certainty = SURE
    for entity in result.entities_list:
        if not entity.text or f" {entity.text.strip()} " not in f" {text} ":  # hassil may cut inside a word
            return 0
        if entity.is_wildcard:
            certainty = min(certainty, _slot(phrasing, entity.name).rate(entity.text, context))
    return certainty
