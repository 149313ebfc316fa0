"""An utterance, and what was going on while it was said."""

from dataclasses import dataclass, replace
from threading import Event

from voice.audio import INPUT_RATE, Samples
from voice.hearing.expectation import plain


@dataclass(frozen=True)
class Recording:
    samples: Samples
    spoken_s: float
    voiced_s: float  # the pauses aside
    pressed: bool = False  # push-to-talk
    interrupts: bool = False  # Sous was speaking
    amid_talk: bool = False  # and no louder than it
    echoed_words: str = ""  # what Sous has just said, if this is hardly louder than its echo
    abandoned: Event | None = None

    def is_too_short_for(self, text: str, letter_s: float) -> bool:
        words = plain(text).split()
        return len(words) > 1 and len("".join(words)) * letter_s >= self.spoken_s

    def ending(self, seconds: float) -> Recording:
        samples = self.samples[-round(seconds * INPUT_RATE) :]
        share = len(samples) / len(self.samples)
        return replace(self, samples=samples, spoken_s=self.spoken_s * share, voiced_s=self.voiced_s * share)
