"""One stretch of speech, and the pause that has followed it so far."""

from collections import deque
from dataclasses import dataclass, field

import numpy as np

from voice.audio import FRAME_MS, Samples, gain, silence

PRE_ROLL_MS = 450  # Silero is late on a soft start, or on the "s" of "stop"
KEPT_PAUSE_MS = 300
BEGINS, CONTINUES = 0.3, 0.2  # Silero's probability
BELOW_PEAK = gain(-30)
ABOVE_FLOOR = gain(4)
FLOOR_FRAMES = 150
FAINTEST = gain(-70)


@dataclass(frozen=True)
class Frame:
    samples: Samples
    level: float
    speech: float  # probability
    over_voice: bool = False  # Sous was speaking, or its echo may still have been about


@dataclass
class Utterance:
    frames: list[Frame] = field(default_factory=list)
    voiced_ms: int = 0
    quiet_ms: int = 0
    peak: float = 0

    @property
    def length_ms(self) -> int:
        return len(self.frames) * FRAME_MS

    @property
    def spoken_ms(self) -> int:
        return max(self.voiced_ms, self.length_ms - self.quiet_ms - PRE_ROLL_MS)

    def add(self, frame: Frame, voiced: bool) -> None:
        self.frames.append(frame)
        self.quiet_ms = 0 if voiced else self.quiet_ms + FRAME_MS
        if voiced:
            self.voiced_ms += FRAME_MS
            self.peak = max(self.peak, frame.level)

    def samples(self) -> Samples:
        kept = len(self.frames) - max(0, self.quiet_ms - KEPT_PAUSE_MS) // FRAME_MS
        return np.concatenate([silence(0), *(frame.samples for frame in self.frames[:kept])])


class Segmenter:
    """Gathers frames into `utterance`, from the first speech until it is told that the utterance is over."""

    def __init__(self) -> None:
        self.utterance: Utterance | None = None
        self._before: deque[Frame] = deque(maxlen=PRE_ROLL_MS // FRAME_MS)
        self._levels: deque[float] = deque([0], maxlen=FLOOR_FRAMES)

    def add(self, frame: Frame) -> None:
        self._levels.append(frame.level)
        if self.utterance is None and frame.speech >= BEGINS and self._audible(frame, 0):
            self.begin()
        if self.utterance is None:
            self._before.append(frame)
            return
        needed = BEGINS if self.utterance.quiet_ms > 150 else CONTINUES
        self.utterance.add(frame, frame.speech >= needed and self._audible(frame, self.utterance.peak))

    def begin(self) -> Utterance:
        self.utterance = Utterance(list(self._before), peak=max((frame.level for frame in self._before), default=0))
        self._before.clear()
        return self.utterance

    def end(self, keep_ms: int = 0) -> None:
        """The pause so far, or else the last `keep_ms`, is the pre-roll of what comes next."""
        if self.utterance and (count := max(keep_ms, self.utterance.quiet_ms) // FRAME_MS):
            self._before.extend(self.utterance.frames[-count:])
        self.utterance = None

    def _audible(self, frame: Frame, peak: float) -> bool:
        """Silero takes a while to notice that speech has ended; the level shows it at once."""
        floor = sorted(self._levels)[len(self._levels) // 8]
        return frame.level > max(FAINTEST, peak * BELOW_PEAK, floor * ABOVE_FLOOR)
