"""An utterance as Whisper's encoder left it."""

from dataclasses import dataclass
from threading import Event

from voice.audio import Samples

TOKENS_PER_SECOND, LETTERS_PER_SECOND = 6, 20  # at the most
LEAD_S = 0.4  # of sound before the speech


@dataclass(frozen=True)
class Encoding:
    sound: list[Samples]
    seconds: float
    abandoned: Event  # set when nobody waits for its transcripts any more

    @property
    def most_tokens(self) -> int:
        return 8 + int(self.seconds * TOKENS_PER_SECOND)

    @property
    def most_letters(self) -> float:
        return (self.seconds - LEAD_S) * LETTERS_PER_SECOND
