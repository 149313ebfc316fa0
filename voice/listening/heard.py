"""Words that were heard, and what would be done about them."""

from dataclasses import dataclass

from text_to_num import alpha2digit

from voice.hearing.expectation import plain
from voice.protocol import Plan

TALK_WORDS = 4
PLAINLY = 0.85  # the certainty of a request with a name in it that Sous has not met
ARTICLES = ("a", "an", "the")


@dataclass(frozen=True)
class Heard:
    text: str  # without the wake word
    addressed: bool
    plan: Plan
    doubtful: bool = False
    settled: bool = True  # listening again, with care, would not change it
    confident: bool = False  # a sentence of the grammar at first hearing, or clear words that are no request
    noise: bool = False  # no speech, or only Sous's own

    @property
    def understood(self) -> float:
        return 0 if self.plan.ignored else self.plan.certainty

    @property
    def is_sentence(self) -> bool:
        """One whole one of the grammar, or the wake word alone. Two in a row may be pieces of Whisper's prompt."""
        return self.understood == 1 and not (self.plan.compound or (self.plan.unfinished and self.text))

    @property
    def is_paraphrase(self) -> bool:
        """A plain one. A timer with a name that Sous has not met is none."""
        return PLAINLY <= self.understood < 1 and not self.plan.may_continue

    @property
    def is_overheard(self) -> bool:
        """Speech that is not for Sous, whether or not its words were made out."""
        return self.plan.ignored and not self.noise

    @property
    def is_talk(self) -> bool:
        """Enough words to be sure that they are not for Sous."""
        return self.plan.ignored and len(self.text.split()) >= TALK_WORDS

    @property
    def meaning(self) -> str:
        """The same for "a hour" and "1 hour", and empty for all that is not understood."""
        words = [word for word in plain(self.plan.action.replace("'", " ")).split() if word not in ARTICLES]
        return alpha2digit(" ".join(words) or "called", "en", threshold=0) if self.understood else ""
