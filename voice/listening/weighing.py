"""Which of several transcripts was said: they vote for what they would do."""

import math
from collections import defaultdict
from dataclasses import dataclass, replace
from typing import NamedTuple

from rapidfuzz import fuzz

from voice.hearing.expectation import plain
from voice.hearing.hypothesis import Hypothesis
from voice.listening.heard import PLAINLY, Heard
from voice.listening.recording import Recording

INTERRUPTIONS = ("stop", "wait")
HURRIED_LETTER_S = 0.04  # nobody says a letter faster, so "stop" was not "next up"
LEAST_UNSAID = 0.02
SAME_SENTENCE = 70  # of 100, in spelling
NEGATIONS = frozenset({"don't", "not", "never", "didn't", "can't", "won't"})


class Evidence(NamedTuple):
    """For one transcript. The first three are log probabilities."""

    prompted: float = 0
    unprompted: float = 0  # noise comes out as whatever Whisper was prompted with
    favour: float = 0
    tokens: float = 0
    understood: float = 0
    plainly: float = 0
    sentence: float = 0
    paraphrase: float = 0
    named: float = 0  # Whisper holds a rare name against a transcript, however clearly it was said
    interruption: float = 0
    no_speech: float = 0
    # For the one vote that stands for all the transcripts that were never put forward.
    other: float = 0
    unsaid: float = 0  # the log of the probability that is left for them


# What each adds to the logarithm of a vote, as fitted by `python -m benchmarks.hearing.fitting`.
WEIGHTS = Evidence(
    prompted=0.37,
    unprompted=0.19,
    favour=0.11,
    tokens=0.15,
    understood=1.82,
    plainly=-0.23,
    sentence=2.13,
    paraphrase=1.07,
    named=3.34,
    interruption=2.55,
    no_speech=-3.9,
    other=-0.0,
    unsaid=1.25,
)


class Reading(NamedTuple):
    hypothesis: Hypothesis
    heard: Heard
    unprompted: float
    outcome: str  # equal for two that would come to the same, and empty for all that are not understood
    named: bool = False  # it holds a name that Sous knows, and the reply opens with that

    @property
    def sound(self) -> float:
        return (self.hypothesis.log_probability + self.unprompted) / 2

    @property
    def is_plausible(self) -> bool:
        """With the prompt, or without it."""
        return self.hypothesis.is_plausible or replace(self.hypothesis, log_probability=self.unprompted).is_plausible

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
        reading = Reading(hypothesis, heard, hypothesis.log_probability, heard.meaning)
        return cls(reading, reading, 1)

    @property
    def stretch(self) -> float:
        return self.clearest.sound - self.winner.sound


def elect(readings: list[Reading], recording: Recording, *, interrupts: bool) -> Election:
    clearest = max(readings, key=lambda reading: reading.sound)
    ballots = [(each, _evidence(each, clearest, readings, recording, interrupts)) for each in readings]
    unsaid = 1 - sum(math.exp(each.hypothesis.log_probability) for each in readings)
    other = Evidence(other=1, unsaid=math.log(max(LEAST_UNSAID, unsaid)))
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
    is_whole = not _is_made_up(reading, clearest, readings, recording)
    return Evidence(
        prompted=hypothesis.log_probability,
        unprompted=reading.unprompted,
        favour=hypothesis.favour,
        tokens=hypothesis.tokens,
        understood=is_whole and heard.understood > 0,
        plainly=is_whole * min(1, heard.understood / PLAINLY) ** 2,
        sentence=is_whole and heard.is_sentence,
        paraphrase=is_whole and heard.is_paraphrase,
        named=reading.named,
        interruption=interrupts and " ".join(reading.words) in INTERRUPTIONS,
        no_speech=hypothesis.no_speech * (heard.understood > 0),
    )


def _is_made_up(reading: Reading, clearest: Reading, readings: list[Reading], recording: Recording) -> bool:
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
    padded = len(words) > len(sounded) and recording.is_too_short_for(reading.hypothesis.text, HURRIED_LETTER_S)
    return only_shortened or completed or padded or _drops_negation(words, sounded)


def _drops_negation(words: list[str], sounded: list[str]) -> bool:
    affirmed = " ".join(word for word in sounded if word not in NEGATIONS)
    return bool((NEGATIONS & set(sounded)) - set(words)) and fuzz.ratio(affirmed, " ".join(words)) >= SAME_SENTENCE
