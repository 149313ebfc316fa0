"""Sentences one word away from a transcript, which would do something else: "pause the timer" for "cancel"."""

from collections import defaultdict
from functools import lru_cache
from itertools import pairwise

from rapidfuzz import fuzz, process

from voice.hearing.expectation import WORD, everyday_words, plain, sounding_like

SHORTEST_NAME = 4  # letters
NEAR_SPELLING = 70  # of 100
MOST_OF_A_KIND = 2


def other_openings(text: str, phrases: tuple[str, ...], sounded: str) -> list[str]:
    """With a word exchanged for one that begins an otherwise equal phrase. Those nearest to `sounded` come first."""
    words = list(WORD.finditer(text))
    found = [
        text[: word.start()] + (other.capitalize() if word[0].istitle() else other) + text[word.end() :]
        for word, following in pairwise(words)
        for other in sorted(_alternatives(phrases).get((word[0].lower(), following[0].lower()), ()))
    ]
    return sounding_like(sounded, found)[:MOST_OF_A_KIND] if found else []


def other_names(text: str, phrases: tuple[str, ...]) -> list[str]:
    """With a word exchanged for a name that is spelt much like it: "an open timer", "let's make dumbo"."""
    found = [
        (likeness, text[: word.start()] + name + text[word.end() :])
        for word in WORD.finditer(text)
        if _may_be_name(heard := word[0].lower())
        for name, likeness, _ in process.extract(heard, _names(phrases), scorer=fuzz.ratio, score_cutoff=NEAR_SPELLING)
        if name != heard
    ]
    return [text for _, text in sorted(found, reverse=True)[:MOST_OF_A_KIND]]


@lru_cache(maxsize=2)
def _alternatives(phrases: tuple[str, ...]) -> dict[tuple[str, str], set[str]]:
    openings = defaultdict(set)
    for first, *rest in (words for phrase in phrases if len(words := plain(phrase).split()) > 1):
        openings[tuple(rest)].add(first)
    alternatives: dict[tuple[str, str], set[str]] = defaultdict(set)
    for ending, firsts in openings.items():
        for first in firsts:
            alternatives[first, ending[0]] |= firsts - {first}
    return alternatives


@lru_cache(maxsize=2)
def _names(phrases: tuple[str, ...]) -> list[str]:
    return sorted({word for phrase in phrases for word in plain(phrase).split() if _may_be_name(word)})


def _may_be_name(word: str) -> bool:
    return len(word) >= SHORTEST_NAME and word not in everyday_words()
