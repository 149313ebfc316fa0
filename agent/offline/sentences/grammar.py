"""Matches a request, word for word, against the phrasebook's sentences."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain

from agent.offline.matches import Match
from agent.offline.phrasebook import Phrasing
from agent.offline.sentences.templates import PASSED_OVER, Template, edges
from agent.tooling.context import Context
from agent.tooling.slots import LIKELY, SURE, Slot

LONGEST_SENTENCE_WORDS = 32
# "Where are we up to" is no question about a food called "we up to".
NO_NAME = frozenset({"i", "we", "it", "this", "that", "up", "to", "at"})
# An open slot would take all of "eggs what can I use".
ANOTHER_QUESTION = re.compile(r"\w (?:what|how much|how many|how long) (?:can|could|should|do) (?:i|we)\b")
# Or both foods of "lime I mean onion". A slot for a whole statement or list reads its own slips.
A_SLIP = re.compile(r"\w i meant?\b")


def templates(phrasings: Sequence[Phrasing]) -> list[Template]:
    return [Template.of(sentence, phrasing) for phrasing in phrasings for sentence in phrasing.sentences]


class Index:
    """Rules out, in a fraction of a millisecond, sentences that begin or end otherwise, or whose words a text lacks."""

    def __init__(self, every: Sequence[Template]) -> None:
        bits = {need: 1 << bit for bit, need in enumerate({need for each in every for need in each.needs})}
        self._templates = [(each, sum(bits[need] for need in each.needs)) for each in every]
        self._meets: dict[str, int] = defaultdict(int)
        for need, bit in bits.items():
            for fragment in need:
                self._meets[fragment] |= bit
        self._by_longest_word: dict[str, list[str]] = defaultdict(list)
        for fragment in self._meets:
            self._by_longest_word[max(fragment.split(), key=len)].append(fragment)
        self._fragments_near = lru_cache(maxsize=4096)(self._near)
        self._opening_with: dict[str, set[int]] = defaultdict(set)
        for number, template in enumerate(every):
            for opening in edges(template.tree):
                self._opening_with[opening or ""].add(number)

    def _near(self, word: str) -> list[str]:
        """The fragments whose longest word lies within this one."""
        pieces = {word[start:end] for end in range(len(word) + 1) for start in range(end)}
        return [fragment for piece in pieces for fragment in self._by_longest_word.get(piece, ())]

    def possible_in(self, text: str) -> list[Template]:
        met, first = 0, text.partition(" ")[0]
        for fragment in filter(text.__contains__, chain.from_iterable(map(self._fragments_near, text.split()))):
            met |= self._meets[fragment]
        numbers = set[int]().union(*(self._opening_with.get(first[:end], ()) for end in range(len(first) + 1)))
        opening_so = (self._templates[number] for number in sorted(numbers))
        return [template for template, needs in opening_so if needs & met == needs and text.endswith(template.endings)]


class Grammar:
    """Made for one utterance, any part of which it can then match."""

    def __init__(self, index: Index, context: Context) -> None:
        self._index = index
        self._holds = cache(context.holds)
        self._found = cache(lambda slot, text: set(slot.find(text, context)))
        self._rate = cache(lambda slot, words: slot.rate(words, context))
        self.match = cache(self._match)

    def _match(self, text: str) -> Match | None:
        """The surest reading; of equals, the one tied to the moment, then the one with the most fixed words."""
        if not text or text.count(" ") >= LONGEST_SENTENCE_WORDS:
            return None
        possible = (each for each in self._index.possible_in(text) if all(map(self._holds, each.phrasing.when)))
        readings = (each for template in possible for each in self._readings(template, text))
        return max(readings, key=lambda ranked: ranked[0], default=(None, None))[1]

    def _readings(self, template: Template, text: str) -> Iterator[tuple[tuple[float, bool, int, int, int], Match]]:
        phrasing = template.phrasing
        for filled in template.readings(text):
            certainty = self._certainty([(template.slots[name], words) for name, words in filled], text)
            if certainty and certainty >= (SURE if phrasing.strict else LIKELY * phrasing.known):
                arguments = {name: words for name, words in filled if name != PASSED_OVER}
                free_words = sum(len(words) for name, words in filled if template.slots[name].is_open)
                names_nothing = bool(filled) and all(NO_NAME.issuperset(words.split()) for _, words in filled)
                rank = certainty, not names_nothing, len(phrasing.when), -free_words, -len(filled)
                yield rank, Match(phrasing.call(arguments), certainty, phrasing)

    def _certainty(self, filled: list[tuple[Slot, str]], text: str) -> float:
        """Slots are asked last, and only until one refuses, since they are the slow part."""
        certainty = SURE
        for slot, words in sorted(filled, key=lambda each: each[0].is_open):
            fit = self._rate(slot, words) if slot.is_open else SURE * (words in self._found(slot, text))
            fit *= slot.keeps_commas or not A_SLIP.search(words)
            if not (certainty := min(certainty, fit) * (words == text or not ANOTHER_QUESTION.search(words))):
                break
        return certainty
