"""The talk that has lately been heard and was not for Sous: a radio, a television, people at the table."""

from dataclasses import dataclass

from voice.audio import FRAME_MS, gain
from voice.turns.utterance import Utterance

MEMORY_MS = 12_000
REMARK_MS = 3_500  # less is one remark, or a request that was missed and will be said again
GOING_ON_MS = 3_000
ANOTHER_VOICE = gain(6)
FADING = gain(-1)  # each sentence, so that the loudest of several talkers is remembered


@dataclass
class Chatter:
    _peak: float = 0
    _talk_ms: int = 0
    _quiet_ms: int = 0
    _last_peak: float = 0
    _noted_ms: int = GOING_ON_MS

    def note(self, peak: float) -> None:
        """Words that were not for Sous, though perhaps too few to be sure that they are talk."""
        self._last_peak = max(peak, self._last_peak * FADING * (self._noted_ms < GOING_ON_MS))
        self._noted_ms = 0

    def add(self, utterance: Utterance) -> None:
        self._peak = max(utterance.peak, self._peak * FADING)
        self._talk_ms += utterance.voiced_ms
        self._quiet_ms = 0

    def pass_frame(self) -> None:
        self._quiet_ms += FRAME_MS
        self._noted_ms += FRAME_MS
        if self._quiet_ms > MEMORY_MS:
            self._peak = self._talk_ms = 0

    def covers(self, utterance: Utterance) -> bool:
        """Whether this is no louder than the talk, and so may be more of it."""
        return self._talk_ms > REMARK_MS and utterance.peak <= self._peak * ANOTHER_VOICE

    def spoken_over(self, level: float) -> float:
        """The level of the talk that is going on, if this is another voice above it."""
        if self._noted_ms >= GOING_ON_MS or level <= self._last_peak * ANOTHER_VOICE:
            return 0
        self._peak, self._talk_ms, self._quiet_ms = self._last_peak, REMARK_MS + FRAME_MS, 0
        return self._last_peak
