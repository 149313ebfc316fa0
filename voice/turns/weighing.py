"""Which of several transcripts was said: they vote for what they would do."""

import math
import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from rapidfuzz import fuzz
from rapidfuzz.distance import Hamming
from text_to_num import alpha2digit

from voice.hearing.expectation import plain
from voice.hearing.hypothesis import Hypothesis
from voice.protocol import Plan

TALK_WORDS = 4
INTERRUPTIONS = ("stop", "wait")
# In log probability. A request is likelier than other words that sound as good, and the more so the longer it is.
MOST_BONUS, CALLED_BONUS, INTERRUPTION_BONUS = 4.5, 6.0, 5.5
STRANGE_WORD_COST = 1.2
PLAINLY = 0.85  # the certainty of a request with a name in it that Sous has not met
RIVAL_SHARE, RIVAL_SHARE_UNHEARD = 0.3, 0.05  # the latter if other words sounded better than the request
ALIKE, SAME_SENTENCE = 45, 70  # of 100, in spelling
NEGATIONS = frozenset({"don't", "not", "never", "didn't", "can't", "won't"})
NUMBER = re.compile(r"\b\d+\b")
ARTICLES = ("a", "an", "the")


@dataclass(frozen=True)
class Heard:
    text: str  # without the wake word
    addressed: bool
    plan: Plan
    doubtful: bool = False
    settled: bool = True  # listening again, with care, would not change it
    confident: bool = False  # a sentence of the grammar, at first hearing
    noise: bool = False  # no words, or only Sous's own

    @property
    def understood(self) -> float:
        return 0 if self.plan.ignored else self.plan.certainty

    @property
    def is_talk(self) -> bool:
        """Enough words to be sure that they are not for Sous."""
        return self.plan.ignored and len(self.text.split()) >= TALK_WORDS

    @property
    def meaning(self) -> str:
        """The same for "a hour" and "1 hour", and empty for all that is not understood."""
        words = [word for word in plain(self.plan.action.replace("'", " ")).split() if word not in ARTICLES]
        return alpha2digit(" ".join(words) or "called", "en", threshold=0) if self.understood else ""


class Reading(NamedTuple):
    hypothesis: Hypothesis
    heard: Heard
    far_fetched: bool = False  # Whisper would never have written it unprompted


def best_sounding(readings: list[Reading]) -> Reading:
    return max(readings, key=lambda reading: reading.hypothesis.log_probability)


def alike(one: str, other: str) -> bool:
    return fuzz.ratio(plain(one), plain(other)) >= ALIKE


def one_word_apart(one: str, other: str) -> bool:
    return Hamming.distance(plain(one).split(), plain(other).split()) == 1


def other_numbers(text: str, unprompted: Callable[[], str]) -> bool:
    """The prompt has numbers of its own, which pull "five" toward "nine"."""

    said = alpha2digit(plain(text), "en", threshold=0)
    if not (numbers := NUMBER.findall(said)):
        return False
    other = alpha2digit(plain(unprompted()), "en", threshold=0)
    others = NUMBER.findall(other)
    return len(others) == len(numbers) and others != numbers and fuzz.ratio(said, other) >= SAME_SENTENCE


def strange_words(text: str, lexicon: frozenset[str]) -> int:
    return sum(word not in lexicon for word in plain(text).split())


def elect(readings: list[Reading], lexicon: frozenset[str], *, interrupts: bool) -> tuple[Reading, bool]:
    """The likeliest, and whether another request is nearly as likely."""
    first = best_sounding(readings)

    def bonus(reading: Reading) -> float:
        words, sounded = plain(reading.hypothesis.text).split(), plain(first.hypothesis.text).split()
        if interrupts and " ".join(words) in INTERRUPTIONS:
            return INTERRUPTION_BONUS
        affirmed = " ".join(word for word in sounded if word not in NEGATIONS)
        drops_negation = (NEGATIONS & set(sounded)) - set(words) and fuzz.ratio(
            affirmed, " ".join(words)
        ) >= SAME_SENTENCE
        only_shortened = any(  # much talk holds a request, and a long request a shorter one, if the rest is left out
            set(words) < set(plain(other.hypothesis.text).split())
            and other.hypothesis.log_probability >= reading.hypothesis.log_probability
            and (other is first or other.heard.understood >= PLAINLY)
            for other in readings
        )
        completed = first.heard.plan.unfinished and len(words) > len(sounded) > 1 and words[: len(sounded)] == sounded
        if (
            only_shortened
            or completed
            or drops_negation
            or (len(sounded) > 1 and not alike(" ".join(words), " ".join(sounded)))
        ):
            return 0
        called = reading.heard.addressed and first.heard.addressed
        most = CALLED_BONUS if called else min(MOST_BONUS, 1 + min(len(words), len(sounded)))
        strange = max(strange_words(reading.hypothesis.text, lexicon), PLAINLY <= reading.heard.understood < 1)
        return max(0, most - STRANGE_WORD_COST * strange) * min(1, reading.heard.understood / PLAINLY) ** 2

    def weight(reading: Reading) -> float:
        return math.exp(reading.hypothesis.log_probability + bonus(reading))

    support: defaultdict[str, float] = defaultdict(float)
    for reading in readings:
        support[reading.heard.meaning] += weight(reading)
    meaning = max(support, key=support.__getitem__)
    winner = max((each for each in readings if each.heard.meaning == meaning), key=weight)

    def misspells_winner(reading: Reading) -> bool:
        """A strange spelling of a name in the cookbook is no rival to it."""
        text, known = reading.hypothesis.text, winner.hypothesis.text
        same_tool = reading.heard.meaning.split()[:2] == meaning.split()[:2]
        return same_tool and strange_words(text, lexicon) > strange_words(known, lexicon)

    rivals = {each.heard.meaning for each in readings if not misspells_winner(each)} - {meaning, ""}
    limit = RIVAL_SHARE if first.heard.understood else RIVAL_SHARE_UNHEARD
    return winner, any(support[rival] > limit * support[meaning] for rival in rivals)
