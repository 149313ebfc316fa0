"""Echo cancelling for two listeners.

Whisper and Silero need the cook's voice unharmed and bear some echo, so they get what a linear filter leaves. The level
that starts a turn must hold no echo at all, so it is that of what WebRTC's AEC3 leaves, which often takes the cook's
voice too, except while the filter leaves more than its echo could explain.
"""

from collections import deque
from dataclasses import dataclass, replace
from statistics import median

import numpy as np
from pywebrtc_audio import EchoCanceller

from voice.audio import FRAME, Samples, gain, rms, silence
from voice.echo.delay import WINDOW, find_delay
from voice.echo.room_filter import RoomFilter

RINGING_FRAMES = 90  # the longest delay, and the room's reverberation after it
LEAD = FRAME // 2  # the filters see the reference this much before its echo
SEARCH_FRAMES, RECHECK_FRAMES = 3, 10
CATCH_UP = 40 * FRAME
JUMP = 16  # samples; less is the drift between two clocks
DECAY = gain(-1.2)  # of an echo, each frame
ABOVE_ECHO = gain(3)
ABOVE_LEAK = gain(-14)
ABOVE_USUAL_REST = gain(10)
ABOVE_UNLEARNT = gain(6)
ASTRAY = gain(2)
HOLD_FRAMES = 8
COMPARED = 3 * FRAME
ALIKE = 0.6


@dataclass(frozen=True)
class Cancelled:
    samples: Samples
    near_share: float = 1  # how much of their level is surely not echo
    echo_level: float = 0
    path_changed: bool = False  # so what was just heard may have been echo


class Canceller:
    def __init__(self) -> None:
        self._heard, self._played = silence(WINDOW), silence(2 * WINDOW)
        self._filter, self._suppressor = RoomFilter(), EchoCanceller()
        self._delay: int | None = None
        self._ringing_frames = self._frames = self._near_frames = 0
        self._played_level = self._filtered_level = 0.0
        self._couplings: deque[float] = deque(maxlen=150)
        self._leaks: deque[float] = deque([1] * 30, maxlen=150)
        self._rest = self._echo = silence(COMPARED)

    def cancel(self, heard: Samples, played: Samples) -> Cancelled:
        self._ringing_frames = RINGING_FRAMES if played.any() else max(0, self._ringing_frames - 1)
        self._heard, self._played = _shifted(self._heard, heard), _shifted(self._played, played)
        if not self._ringing_frames:
            return Cancelled(heard)
        changed = self._follow_delay()
        if self._delay is None:
            return Cancelled(heard)
        return replace(self._separate(heard, self._delay), path_changed=changed)

    def _follow_delay(self) -> bool:
        self._frames += 1
        before = self._delay
        if self._frames % (SEARCH_FRAMES if before is None else RECHECK_FRAMES):
            return False
        self._delay = find_delay(self._heard, self._played, before)
        if self._delay is None or (before is not None and abs(self._delay - before) < JUMP):
            return False
        self._filter.relearn()
        for back in range(CATCH_UP, 0, -FRAME):  # catch up on what has been missed
            self._separate(self._heard[-back - FRAME : -back], self._delay + back)
        return True

    def _played_before(self, delay: int, count: int) -> Samples:
        end = len(self._played) - max(0, delay)
        return self._played[max(0, end - count) : end]

    def _separate(self, heard: Samples, delay: int) -> Cancelled:
        played = self._played_before(delay - LEAD, FRAME)
        echo = self._filter.echo(heard, played)
        rest, suppressed = heard - echo, self._suppressor.process(heard, played)
        self._rest, self._echo = _shifted(self._rest, rest), _shifted(self._echo, echo)
        if rms(self._rest) > ASTRAY * rms(self._rest + self._echo):  # it is adding an echo, as when headphones go in
            rest = heard
        echo_level = self._echo_level(heard, played, echo)
        above_echo = rms(rest) > self._most_left(rest, echo, echo_level)
        above_leak = rms(suppressed) > ABOVE_LEAK * echo_level
        self._near_frames = max(0, self._near_frames - 1)
        if (above_echo or above_leak) and self._follows_speaker(delay):
            return Cancelled(rest, 0, echo_level)
        if above_echo:
            self._near_frames = HOLD_FRAMES
        share = 1 if self._near_frames else min(1, rms(suppressed) / (rms(rest) + 1e-9)) if above_leak else 0
        return Cancelled(rest, share, echo_level)

    def _most_left(self, rest: Samples, echo: Samples, echo_level: float) -> float:
        """The most echo that the filter may have left, going by how well it has done of late."""
        if rms(echo) > echo_level / 2:
            self._leaks.append(rms(rest) / echo_level)
        usual = sorted(self._leaks)[len(self._leaks) * 3 // 4]
        left = max(ABOVE_LEAK * echo_level, ABOVE_USUAL_REST * usual * echo_level)
        return min(ABOVE_ECHO * echo_level, max(left, ABOVE_UNLEARNT * self._filter.unlearnt_level))

    def _echo_level(self, heard: Samples, played: Samples, echo: Samples) -> float:
        """About the most that the echo can be now."""
        level = rms(played)
        self._played_level = max(level, self._played_level * DECAY)
        self._filtered_level = max(rms(echo), self._filtered_level * DECAY)
        if level == self._played_level > 0.02:
            self._couplings.append(rms(heard) / level)
        return max(self._filtered_level, self._played_level * (median(self._couplings) if self._couplings else 1))

    def _follows_speaker(self, delay: int) -> bool:
        """Whether what is left is echo that the filter has yet to learn, as when the volume is turned up."""
        played = self._played_before(delay - JUMP, COMPARED + 2 * JUMP)
        return any(_likeness(self._rest, source) > ALIKE for source in (self._echo, played))


def _shifted(history: Samples, frame: Samples) -> Samples:
    return np.concatenate([history[len(frame) :], frame])


def _likeness(samples: Samples, source: Samples) -> float:
    return float(np.abs(np.correlate(source, samples)).max()) / (len(samples) * rms(samples) * rms(source) + 1e-9)
