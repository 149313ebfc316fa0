"""The sound that is waiting for the speaker."""

import threading
from collections import deque

import numpy as np

from voice.audio import OUTPUT_RATE, Samples, silence

FADE = OUTPUT_RATE * 15 // 1000
DUCKED = 0.2
RECOVERY = OUTPUT_RATE * 400 // 1000
REWIND = OUTPUT_RATE * 250 // 1000  # after a hold, so that the broken word is heard whole


class Player:
    """Safe to use from any thread, and quick enough for a device's callback."""

    def __init__(self) -> None:
        self.held = self.ducked = False
        self._gain = 1.0
        self._lock = threading.Lock()
        self._clips: deque[Samples] = deque()
        self._position = 0
        self._sounding = False
        self._fading = self._tone = silence(0)

    @property
    def busy(self) -> bool:
        return bool(self._clips)

    def add(self, clip: Samples, *, gap: int | None) -> None:
        """After `gap` samples of silence if something is playing. With None, it is more of the last clip."""
        with self._lock:
            if not self._clips:
                self._gain = self._gain if gap is None else 1
                self._clips.append(clip)
            elif gap is None:
                self._clips[-1] = np.concatenate([self._clips[-1], clip])
            else:
                self._clips.append(np.concatenate([silence(gap), clip]))

    def chime(self, tone: Samples) -> None:
        """Sound at once, even while held, and over whatever is playing."""
        with self._lock:
            self._tone = tone
            if not self._clips:
                self._gain = 1
                self._clips.append(silence(len(tone)))  # so that words follow it

    def clear(self) -> None:
        with self._lock:
            self._tone = silence(0)
            self._fade_out()
            self._clips.clear()
            self._position = 0

    def take(self, count: int) -> Samples:
        out = silence(count)
        with self._lock:
            if self.held:
                self._fade_out()
            else:
                self._fill(out)
            fading, self._fading = self._fading[:count], self._fading[count:]
            tone, self._tone = self._tone[:count], self._tone[count:]
        out[: len(fading)] += fading
        out[: len(tone)] += tone
        return self._at_gain(out.clip(-1, 1))

    def _at_gain(self, out: Samples) -> Samples:
        before = self._gain
        change = -len(out) / FADE if self.ducked else len(out) / RECOVERY
        self._gain = min(1, max(DUCKED, before + change))
        return out if before == self._gain == 1 else out * np.linspace(before, self._gain, len(out), dtype=np.float32)

    def _fill(self, out: Samples) -> None:
        resuming, filled = self._position > 0 and not self._sounding, 0
        while self._clips and filled < len(out):
            part = self._clips[0][self._position : self._position + len(out) - filled]
            out[filled : filled + len(part)] = part
            filled += len(part)
            self._position += len(part)
            if self._position == len(self._clips[0]):
                self._clips.popleft()
                self._position = 0
        if resuming:
            out[:FADE] *= np.linspace(0, 1, len(out[:FADE]), dtype=np.float32)
        self._sounding = bool(self._clips)

    def _fade_out(self) -> None:
        if self._sounding:
            tail = self._clips[0][self._position : self._position + FADE]
            self._fading = tail * np.linspace(1, 0, len(tail), dtype=np.float32)
            self._position = max(0, self._position - REWIND)
            self._sounding = False
