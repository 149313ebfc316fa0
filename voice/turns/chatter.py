"""The talk that has lately been heard and was not for Sous: a radio, a television, people at the table."""

from dataclasses import dataclass

from voice.audio import FRAME_MS, gain
from voice.turns.utterance import Utterance

MEMORY_MS = 12_000
REMARK_MS = 3_500  # less is one remark, or a request that was missed and will be said again
PHRASE_MS, BREATH_MS = 550, 700  # but what follows a phrase within a breath is likely to be more of it
UNCLEAR_SHARE = 0.5
SLIPS_AWAY = 0.08  # of the time that passes, so that a word now and then never adds up to talk
GOING_ON_MS = 3_000
ANOTHER_VOICE = gain(6)
FADING = gain(-1)  # each sentence, so that the loudest of several talkers is remembered


@dataclass
class Chatter:
    _peak: float = 0
    _talk_ms: float = 0
    _quiet_ms: int = 0

    @property
    def going_on(self) -> float:
        """The level of the talk, unless it has stopped."""
        return self._peak if self._quiet_ms < GOING_ON_MS else 0

    @property
    def _is_on(self) -> bool:
        return self._talk_ms >= REMARK_MS

    def add(self, utterance: Utterance, *, clear: bool) -> None:
        """A mumble or a few words may be a request that was missed, so they count for less, and keep no talk going."""
        if clear or not self._is_on:
            self._peak = max(utterance.peak, self._peak * FADING)
            self._talk_ms += utterance.voiced_ms * (1 if clear else UNCLEAR_SHARE)
            self._quiet_ms = 0

    def spoken_over(self, level: float) -> None:
        """A louder voice has cut in, which shows that what it cut into was talk."""
        self._peak, self._talk_ms, self._quiet_ms = level, REMARK_MS, 0

    def pass_frame(self) -> None:
        self._quiet_ms += FRAME_MS
        if self._quiet_ms > MEMORY_MS:
            self._peak = self._talk_ms = 0
        elif not self._is_on:
            self._talk_ms = max(0, self._talk_ms - FRAME_MS * SLIPS_AWAY)

    def covers(self, utterance: Utterance) -> bool:
        """Whether this is no louder than the talk, and so may be more of it."""
        runs_on = self._talk_ms >= PHRASE_MS and self._quiet_ms - utterance.since_start_ms < BREATH_MS
        return (self._is_on or runs_on) and utterance.peak <= self._peak * ANOTHER_VOICE
