"""What a short request may have been, had the transcriber not got one word wrong: "next stop", "re pete"."""

from functools import cache, lru_cache
from typing import NamedTuple

from agent.offline import wording
from agent.offline.phrasebook import phrasebook
from kitchen.sounds import likeness

LONGEST_WORDS = 8
SHORTEST_ENDING_WORDS = 3
UNITS = ("minutes", "seconds", "hours")
MOST_GUESSES = 3
ALIKE, VERY_ALIKE = 70, 84
# The other words of a sentence vouch for the one that was mended. A word alone has none to do so.
IN_A_SENTENCE, IN_A_PAIR, ALONE, FAR_FETCHED = 0.75, 0.6, 0.5, 0.35


class Guess(NamedTuple):
    text: str
    word: str  # the one that was put in
    certainty: float

    @property
    def is_a_unit(self) -> bool:
        return self.word in UNITS


@cache
def _command_words() -> frozenset[str]:
    likely = (word for phrasing in phrasebook() for phrase in phrasing.likely for word in wording.tidy(phrase).split())
    return frozenset(word for word in (*likely, *UNITS, "many") if len(word) > 3)


@lru_cache(maxsize=4096)
def _nearest(heard: str) -> tuple[float, str]:
    return max((likeness(heard, word), word) for word in _command_words())


def guesses(text: str) -> list[Guess]:
    """The likeliest first. One word, or two that run together, gives way to a word that requests are made of."""
    words = wording.trimmed(text).split()
    found = []
    for start in range(len(words) if len(words) <= LONGEST_WORDS else 0):
        for end in range(start + 1, min(start + 2, len(words)) + 1):
            if _command_words().isdisjoint(words[start:end]):
                alike, meant = _nearest("".join(words[start:end]))
                found.append((alike, meant, [*words[:start], meant, *words[end:]]))
    best = sorted(found, reverse=True)[:MOST_GUESSES]
    return [
        Guess(" ".join(mended), word, _certainty(alike, len(mended))) for alike, word, mended in best if alike >= ALIKE
    ]


def endings(text: str) -> list[str]:
    """What is left without the first word or two, which are the likeliest to be garbled."""
    words = wording.trimmed(text).split()
    if wording.NEGATION.search(text) or wording.QUESTION.match(" ".join(words)):
        return []
    return [" ".join(words[start:]) for start in (1, 2) if len(words) - start >= SHORTEST_ENDING_WORDS]


def _certainty(alike: float, length: int) -> float:
    if length > 2:
        return IN_A_SENTENCE if alike >= VERY_ALIKE else IN_A_PAIR
    if length == 2:
        return IN_A_SENTENCE if alike >= VERY_ALIKE else ALONE
    return ALONE if alike >= VERY_ALIKE else FAR_FETCHED
