"""Which of several transcripts was said: they vote for what they would do.

Most of the weights were fitted, by maximum likelihood, to requests and other talk in noise.
"""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rapidfuzz import fuzz

from voice.hearing.expectation import plain
from voice.hearing.hypothesis import Hypothesis
from voice.turns.heard import PLAINLY, Heard

INTERRUPTIONS = ("stop", "wait")
# What each adds to the logarithm of a transcript's vote.
SOUND, FAVOUR, REQUEST, SENTENCE, EXPECTED, INTERRUPTION, HURRIED = 0.65, 0.12, 2.2, 0.9, 1.3, 5.0, -1.5
# And to the log odds that the winner is right.
TRUST_SHARE, TRUST_SOUND, TRUST_TOKEN, TRUST_PLAIN, TRUST_SENTENCE = 0.83, 0.29, 0.04, 0.9, 1.4
UNHEARD_SHARE = 0.08  # left for the transcripts that were never put forward
ALIKE, SAME_SENTENCE = 45, 70  # of 100, in spelling
NUMBER = re.compile(r"\d+")
NEGATIONS = frozenset({"don't", "not", "never", "didn't", "can't", "won't"})


class Reading(NamedTuple):
    hypothesis: Hypothesis
    heard: Heard
    sound: float  # its log probability, with less of the prompt's say in it
    hurried: bool = False  # more words than there was time for, as "next up" for "stop"


@dataclass(frozen=True)
class Election:
    winner: Reading
    clearest: Reading  # by sound alone
    share: float  # of the votes, for the winner's meaning
    lead: float  # the same, among plain requests alone
    interrupts: bool  # the winner stops the voice or an alarm

    @property
    def stretch(self) -> float:
        return self.clearest.sound - self.winner.sound

    @property
    def trust(self) -> float:
        """The chance that the winner does what was asked."""
        hypothesis, heard, sound, _ = self.winner
        odds = TRUST_SHARE * math.log(self.share / (1 + UNHEARD_SHARE - self.share))
        odds += TRUST_SOUND * sound + TRUST_TOKEN * hypothesis.tokens
        odds += TRUST_PLAIN * (heard.understood >= PLAINLY) + TRUST_SENTENCE * heard.is_sentence
        return min(self.lead, (1 + math.tanh(odds / 2)) / 2)


def alike(one: str, other: str) -> bool:
    return fuzz.ratio(plain(one), plain(other)) >= ALIKE


def elect(readings: list[Reading], expected: Sequence[str], *, interrupts: bool) -> Election:
    """`expected` are the phrases that are likely now."""
    clearest = max(readings, key=lambda reading: reading.sound)
    votes = [
        math.exp(SOUND * (each.sound - clearest.sound) + FAVOUR * each.hypothesis.favour)
        * math.exp(_head_start(each, clearest, readings, expected, interrupts=interrupts))
        for each in readings
    ]
    support: defaultdict[str, float] = defaultdict(float)
    for reading, vote in zip(readings, votes, strict=True):
        support[reading.heard.meaning] += vote
    _, winner = max(zip(votes, readings, strict=True), key=lambda each: (support[each[1].heard.meaning], each[0]))
    against = [(each, vote) for each, vote in zip(readings, votes, strict=True) if _opposes(each.heard, winner.heard)]
    backing = support[winner.heard.meaning]
    share = backing / (backing + sum(vote for _, vote in against))
    lead = backing / (backing + sum(vote for each, vote in against if each.heard.understood >= PLAINLY))
    return Election(winner, clearest, share, lead, interrupts and plain(winner.hypothesis.text) in INTERRUPTIONS)


def _opposes(other: Heard, winner: Heard) -> bool:
    """The same request with a known name misspelt is no rival: "let's make dumbo"."""
    same_tool = other.meaning.split()[:1] == winner.meaning.split()[:1]
    same_numbers = NUMBER.findall(other.meaning) == NUMBER.findall(winner.meaning)
    misspelt = same_tool and same_numbers and other.understood < PLAINLY <= winner.understood
    return other.meaning != winner.meaning and not misspelt


def _head_start(
    reading: Reading, clearest: Reading, readings: list[Reading], expected: Sequence[str], *, interrupts: bool
) -> float:
    """A request is likelier than other words, but not one that is had by leaving words out or adding to them."""
    words, sounded = (plain(each.hypothesis.text).split() for each in (reading, clearest))
    heard = reading.heard
    if interrupts and " ".join(words) in INTERRUPTIONS:
        return INTERRUPTION
    only_shortened = any(  # much talk holds a request, and a long request a shorter one
        set(words) < set(plain(other.hypothesis.text).split())
        and other.sound >= reading.sound
        and (other is clearest or other.heard.understood >= PLAINLY)
        and other.heard.meaning != heard.meaning
        for other in readings
    )
    completed = clearest.heard.plan.unfinished and len(words) > len(sounded) > 1 and words[: len(sounded)] == sounded
    if reading.hurried:
        return HURRIED
    if only_shortened or completed or _drops_negation(words, sounded):
        return 0
    # One word has too little sound to tell it by.
    is_expected = heard.is_sentence and len(sounded) <= 2 and len(words) == 1 and words[0] in expected
    return REQUEST * min(1, heard.understood / PLAINLY) ** 2 + SENTENCE * heard.is_sentence + EXPECTED * is_expected


def _drops_negation(words: list[str], sounded: list[str]) -> bool:
    affirmed = " ".join(word for word in sounded if word not in NEGATIONS)
    return bool((NEGATIONS & set(sounded)) - set(words)) and fuzz.ratio(affirmed, " ".join(words)) >= SAME_SENTENCE
