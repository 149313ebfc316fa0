"""Echo cancelling for two listeners.

Whisper needs the cook's voice unharmed and bears some echo, so it gets what a linear filter leaves. The speech
detector must hear no echo at all, so it gets what WebRTC's AEC3 leaves, which often takes the cook's voice too,
except while the microphone holds more than any echo could explain.
"""

from collections import deque
from dataclasses import dataclass
from statistics import median

import numpy as np
from pywebrtc_audio import EchoCanceller

from voice.audio import FRAME, Samples, gain, rms, silence
from voice.echo.delay import WINDOW, find_delay
from voice.echo.room_filter import RoomFilter

RINGING_FRAMES = 90  # the longest delay, and the room's reverberation after it
LEAD = FRAME // 2  # the filters see the reference this much before its echo
SEARCH_FRAMES, RECHECK_FRAMES = 3, 10
JUMP = 16  # samples; less is the drift between two clocks
DECAY = gain(-1.2)  # of an echo, each frame
ABOVE_ECHO = gain(3)
ABOVE_LEAK = gain(-14)
HOLD_FRAMES = 8


@dataclass(frozen=True)
class Cancelled:
    for_words: Samples
    for_detection: Samples
    path_changed: bool = False  # so what was just heard may have been echo


class Canceller:
    def __init__(self) -> None:
        self._heard, self._played = silence(WINDOW), silence(2 * WINDOW)
        self._filter, self._suppressor = RoomFilter(), EchoCanceller()
        self._delay: int | None = None
        self._ringing_frames = self._frames = self._near_frames = 0
        self._envelope = 0.0
        self._couplings: deque[float] = deque(maxlen=150)
        self._recent: deque[tuple[Samples, Samples]] = deque(maxlen=4)

    def cancel(self, heard: Samples, played: Samples) -> Cancelled:
        self._ringing_frames = RINGING_FRAMES if played.any() else max(0, self._ringing_frames - 1)
        if not self._ringing_frames:
            return Cancelled(heard, heard)
        self._heard = np.concatenate([self._heard[FRAME:], heard])
        self._played = np.concatenate([self._played[FRAME:], played])
        changed = self._follow_delay()
        if self._delay is None:
            return Cancelled(heard, heard)
        return Cancelled(*self._separate(heard, self._aligned(self._delay)), changed)

    def _follow_delay(self) -> bool:
        self._frames += 1
        before = self._delay
        if self._frames % (SEARCH_FRAMES if before is None else RECHECK_FRAMES):
            return False
        self._delay = find_delay(self._heard, self._played, before)
        if self._delay is None or (before is not None and abs(self._delay - before) < JUMP):
            return False
        self._filter.relearn()
        for back in range(WINDOW - WINDOW % FRAME - FRAME, 0, -FRAME):  # catch up on what has been missed
            self._separate(self._heard[-back - FRAME : -back], self._aligned(self._delay + back))
        return True

    def _aligned(self, delay: int) -> Samples:
        end = len(self._played) - max(0, delay - LEAD)
        return self._played[end - FRAME : end]

    def _separate(self, heard: Samples, played: Samples) -> tuple[Samples, Samples]:
        echo = self._filter.echo(heard, played)
        rest = heard - echo
        suppressed = self._suppressor.process(heard, played)
        self._recent.append((rest, echo))
        echo_level = self._echo_level(heard, played)
        if rms(rest) > ABOVE_ECHO * echo_level and not self._follows_echo():
            self._near_frames = HOLD_FRAMES
        elif rms(suppressed) > ABOVE_LEAK * echo_level:
            return rest, suppressed
        self._near_frames = max(0, self._near_frames - 1)
        return rest, rest if self._near_frames else silence(FRAME)

    def _echo_level(self, heard: Samples, played: Samples) -> float:
        """About the most that the echo can be now."""
        level = rms(played)
        self._envelope = max(level, self._envelope * DECAY)
        if level == self._envelope > 0.02:
            self._couplings.append(rms(heard) / level)
        return self._envelope * (median(self._couplings) if self._couplings else 1)

    def _follows_echo(self) -> bool:
        """As when the volume has just been turned up."""
        rest, echo = (np.concatenate(frames) for frames in zip(*self._recent, strict=True))
        return abs(float(rest @ echo)) > 0.6 * len(rest) * rms(rest) * rms(echo) > 0
