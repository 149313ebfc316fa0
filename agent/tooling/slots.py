"""Kinds of argument. Each says how it is told apart in speech, and how to ask for it."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated

from agent.tooling.context import Context
from kitchen.measures.durations import find_durations
from kitchen.measures.numbers import parse_number

SURE, LIKELY, DOUBTFUL = 1.0, 0.85, 0.6
LONGEST_NUMBER_WORDS = 4
NO_MINUTES = re.compile(r"(?:st|nd|rd|th)$|^(?:an? |one )?(?:half|quarter)$")


@dataclass(frozen=True, eq=False)
class Slot:
    """Annotates a tool's `str` parameter. The argument stays in the cook's words, and the tool parses it.

    With `fit`, a sentence's slot takes any words, which `fit` rates from 0 (never) to `SURE`; below `LIKELY`
    they need the wake word. With `find` alone, it takes only what that finds. A paraphrase has no marked
    slots, so it takes the first thing that `find` finds.
    """

    description: str
    question: str = "Sorry, which?"
    find: Callable[[str, Context], Iterable[str]] | None = None
    fit: Callable[[str, Context], float] | None = None
    keeps_commas: bool = False  # for a list of things, which its pauses divide

    @property
    def is_open(self) -> bool:
        return self.fit is not None or self.find is None

    def rate(self, words: str, context: Context) -> float:
        if self.fit:
            return self.fit(words, context)
        return SURE * (words in self.find(words, context)) if self.find else LIKELY

    def first_in(self, text: str, context: Context) -> str | None:
        return next(iter(self.find(text, context)), None) if self.find else None


def word_runs(words: Sequence[str], longest: int) -> list[str]:
    """Each run of neighbouring words. Longest first, so that "twenty five" comes before "twenty"."""
    lengths = range(longest, 0, -1)
    return [" ".join(words[start : start + length]) for length in lengths for start in range(len(words) - length + 1)]


def numbers_in(text: str, _: Context) -> list[str]:
    runs = word_runs(text.split(), LONGEST_NUMBER_WORDS)
    return [run for run in runs if run not in ("a", "an") and parse_number(run) is not None]


def durations_in(text: str, _: Context) -> list[str]:
    return [text[found.start : found.end] for found in find_durations(text)]


def lengths_of_time_in(text: str, context: Context) -> list[str]:
    """Durations or, failing those, bare numbers, by which a cook means minutes."""
    if found := durations_in(text, context):
        return [*found, *re.findall(r"(\w+) more minutes?", text)]
    return [number for number in numbers_in(text, context) if not NO_MINUTES.search(number)]


Number = Annotated[str, Slot("A number", "What number?", find=numbers_in)]
Duration = Annotated[
    str,
    Slot(
        'A length of time in the cook\'s own words, such as "an hour and a half"', "For how long?", lengths_of_time_in
    ),
]
Words = Annotated[str, Slot("The cook's own words", "What should it say?")]
