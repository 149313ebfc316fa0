"""One sentence of the phrasebook, with quick tests that rule most of them out before hassil is asked."""

import random
import re
from dataclasses import dataclass
from functools import cached_property

from hassil import Intents
from hassil.expression import Alternative, Expression, Group, Permutation, TextChunk

from agent.offline.phrasebook import Phrasing
from agent.tooling.registry import all_tools
from agent.tooling.slots import Slot

PARAMETER = re.compile(r"\{(\w+)\}")
RULE = re.compile(r"<(\w+)>")
PASSED_OVER = "anything"  # {anything} matches any words, and is given to no parameter
ANY_WORDS = Slot("Any words")


@dataclass(frozen=True)
class Template:
    phrasing: Phrasing
    intents: Intents  # of this one sentence, so that hassil is asked only about those that could match
    expression: Expression
    needs: tuple[frozenset[str], ...]  # the text must hold one fragment of each

    @classmethod
    def of(cls, sentence: str, phrasing: Phrasing) -> "Template":
        while RULE.search(sentence):
            sentence = RULE.sub(lambda rule: f"({phrasing.rules[rule[1]]})", sentence)
        intents = Intents.from_dict({"language": "en", "intents": {"only": {"data": [{"sentences": [sentence]}]}}})
        parsed = intents.intents["only"].data[0].sentences[0]
        return cls(phrasing, intents, parsed.expression, tuple(sorted(parsed.get_required_clauses({}), key=len)))

    @cached_property
    def slots(self) -> dict[str, Slot]:
        names = PARAMETER.findall(self.intents.intents["only"].data[0].sentence_texts[0])
        return {name: _slot(self.phrasing, name) for name in names}

    def samples(self, count: int) -> list[str]:
        """A few of the wordings that it allows, always the same ones, and none with a slot."""
        chance = random.Random(0)
        wordings = dict.fromkeys(" ".join(_sample(self.expression, chance).split()) for _ in range(6 * count))
        return [wording for wording in wordings if "{" not in wording][:count]

    @cached_property
    def _edges(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        starts, ends = (_outermost(self.expression, side)[0] for side in (1, -1))
        return tuple(starts), tuple(ends)

    def could_lie_in(self, text: str) -> bool:
        return all(any(map(text.__contains__, choices)) for choices in self.needs)

    def could_match(self, text: str) -> bool:
        starts, ends = self._edges
        return text.startswith(starts) and text.endswith(ends) and self.could_lie_in(text)


def _outermost(expression: Expression, side: int) -> tuple[set[str], bool]:
    """The words that it can start with (side 1) or end with (-1), and whether it may be left out altogether.

    For a slot the word is "", which fits anything.
    """
    if isinstance(expression, TextChunk):
        return {expression.text.strip()} - {""}, not expression.text.strip()
    if not isinstance(expression, Group):
        return {""}, False
    words: set[str] = set()
    optional = not isinstance(expression, Alternative)
    for item in expression.items[::side]:
        own, may_lack = _outermost(item, side)
        words |= own
        if isinstance(expression, Alternative):
            optional |= may_lack
        elif not may_lack and not isinstance(expression, Permutation):
            return words, False
    return words, optional


def _sample(expression: Expression, chance: random.Random) -> str:
    if isinstance(expression, Alternative):
        return _sample(chance.choice(expression.items), chance)
    if isinstance(expression, Group):
        return "".join(_sample(item, chance) for item in expression.items)
    return expression.text if isinstance(expression, TextChunk) else "{}"


def _slot(phrasing: Phrasing, parameter: str) -> Slot:
    slot = None if parameter == PASSED_OVER else all_tools()[phrasing.tool].parameters[parameter].slot
    return slot or ANY_WORDS
