"""Which of several transcripts was said: they vote for what they would do."""

import math
from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from rapidfuzz import fuzz

from voice.hearing.expectation import plain
from voice.hearing.hypothesis import Hypothesis
from voice.turns.heard import PLAINLY, Heard
from voice.turns.recording import Recording

INTERRUPTIONS = ("stop", "wait")
USUAL_LETTER_S, HURRIED_LETTER_S, ANY_WORD_S = 0.065, 0.04, 0.1  # the time that each takes to say
SAME_SENTENCE = 70  # of 100, in spelling
NEGATIONS = frozenset({"don't", "not", "never", "didn't", "can't", "won't"})


class Evidence(NamedTuple):
    """For one transcript. The first four are log probabilities."""

    prompted: float = 0
    unprompted: float = 0  # noise comes out as whatever Whisper was prompted with
    unheard: float = 0  # given no sound at all: what Whisper holds against a rare name, however clearly it is said
    favour: float = 0
    tokens: float = 0
    request: float = 0
    sentence: float = 0
    dead_end: float = 0  # "cancel the pastor timer"
    interruption: float = 0
    hurried: float = 0  # more words than there was time for, as "next up" for "stop"
    mistimed: float = 0
    no_speech: float = 0
    other: float = 0  # 1 for the vote that stands for all the transcripts that were never put forward
    other_s: float = 0


# What each adds to the logarithm of a vote, as fitted by `python -m benchmarks.hearing.fitting`.
WEIGHTS = Evidence(
    prompted=0.44,
    unprompted=0.16,
    unheard=-0.03,
    favour=0.09,
    tokens=0.04,
    request=1.73,
    sentence=2.25,
    dead_end=-2.36,
    interruption=2.38,
    hurried=-1.22,
    mistimed=-0.56,
    no_speech=-3.88,
    other=-0.28,
    other_s=0.08,
)


class Reading(NamedTuple):
    hypothesis: Hypothesis
    heard: Heard
    unprompted: float
    unheard: float
    outcome: str  # equal for two that would come to the same, and empty for all that are not understood
    fails: bool

    @property
    def sound(self) -> float:
        return (self.hypothesis.log_probability + self.unprompted) / 2

    @property
    def words(self) -> list[str]:
        return plain(self.hypothesis.text).split()


@dataclass(frozen=True)
class Election:
    winner: Reading
    clearest: Reading  # by sound alone
    trust: float  # the chance that the winner does what was asked
    ballots: tuple[tuple[Reading | None, Evidence], ...] = ()

    @classmethod
    def unopposed(cls, hypothesis: Hypothesis, heard: Heard) -> Election:
        reading = Reading(hypothesis, heard, hypothesis.log_probability, 0, heard.meaning, False)
        return cls(reading, reading, 1)

    @property
    def stretch(self) -> float:
        return self.clearest.sound - self.winner.sound


def elect(readings: list[Reading], recording: Recording, *, interrupts: bool) -> Election:
    clearest = max(readings, key=lambda reading: reading.sound)
    ballots = [(each, _evidence(each, clearest, readings, recording, interrupts)) for each in readings]
    other = Evidence(other=1, other_s=recording.spoken_s)
    votes = [math.exp(math.sumprod(WEIGHTS, evidence)) for _, evidence in ballots]
    support: defaultdict[str, float] = defaultdict(float)
    for reading, vote in zip(readings, votes, strict=True):
        support[reading.outcome] += vote
    winner, _ = max(zip(readings, votes, strict=True), key=lambda each: (support[each[0].outcome], each[1]))
    trust = support[winner.outcome] / (sum(votes) + math.exp(math.sumprod(WEIGHTS, other)))
    return Election(winner, clearest, trust, (*ballots, (None, other)))


def _evidence(
    reading: Reading, clearest: Reading, readings: list[Reading], recording: Recording, interrupts: bool
) -> Evidence:
    hypothesis, heard = reading.hypothesis, reading.heard
    is_whole = not _is_made_up(reading, clearest, readings)
    takes_s = ANY_WORD_S + len("".join(reading.words)) * USUAL_LETTER_S
    return Evidence(
        prompted=hypothesis.log_probability,
        unprompted=reading.unprompted,
        unheard=reading.unheard,
        favour=hypothesis.favour,
        tokens=hypothesis.tokens,
        request=is_whole * min(1, heard.understood / PLAINLY) ** 2,
        sentence=is_whole and heard.is_sentence,
        dead_end=reading.fails,
        interruption=interrupts and " ".join(reading.words) in INTERRUPTIONS,
        hurried=recording.is_too_short_for(hypothesis.text, HURRIED_LETTER_S),
        mistimed=abs(math.log(takes_s / (ANY_WORD_S + recording.spoken_s))),
        no_speech=hypothesis.no_speech * (heard.understood > 0),
    )


def _is_made_up(reading: Reading, clearest: Reading, readings: list[Reading]) -> bool:
    """A request is likelier than other words, but not one that is had by leaving words out or adding to them."""
    words, sounded = reading.words, clearest.words
    only_shortened = any(  # much talk holds a request, and a long request a shorter one
        set(words) < set(other.words)
        and other.sound >= reading.sound
        and (other is clearest or other.heard.understood >= PLAINLY)
        and other.outcome != reading.outcome
        for other in readings
    )
    completed = clearest.heard.plan.unfinished and len(words) > len(sounded) > 1 and words[: len(sounded)] == sounded
    return only_shortened or completed or _drops_negation(words, sounded)


def _drops_negation(words: list[str], sounded: list[str]) -> bool:
    affirmed = " ".join(word for word in sounded if word not in NEGATIONS)
    return bool((NEGATIONS & set(sounded)) - set(words)) and fuzz.ratio(affirmed, " ".join(words)) >= SAME_SENTENCE
