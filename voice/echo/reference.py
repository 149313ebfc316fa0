"""What the speaker has been given, handed back a frame at a time in step with the microphone."""

import threading

import numpy as np

from voice.audio import FRAME, INPUT_RATE, OUTPUT_RATE, Samples, silence

RATIO = OUTPUT_RATE // INPUT_RATE
LOW_PASS = (np.sinc(np.arange(-15, 16) / RATIO) * np.hamming(31) / RATIO).astype(np.float32)
MOST_WAITING = OUTPUT_RATE // 2
REVIEW_FRAMES = 150  # long enough to see the end of a batch, when both devices move sound in batches


class Reference:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiting = silence(0)
        self._overlap = silence(len(LOW_PASS) - 1)
        self._spare: list[int] = []

    def played(self, samples: Samples) -> None:
        with self._lock:
            self._waiting = np.concatenate([self._waiting, samples])[-MOST_WAITING:]

    def next_frame(self) -> Samples:
        with self._lock:
            if len(self._waiting) < FRAME * RATIO:
                return silence(FRAME)
            taken, self._waiting = self._waiting[: FRAME * RATIO], self._waiting[FRAME * RATIO :]
            self._drop_backlog()
        joined = np.concatenate([self._overlap, taken])
        self._overlap = joined[-len(self._overlap) :]
        return np.convolve(joined, LOW_PASS, "valid")[::RATIO] if joined.any() else silence(FRAME)

    def _drop_backlog(self) -> None:
        """Sound that always waits here, as after the microphone stalls, would be handed back after its own echo."""
        self._spare.append(len(self._waiting))
        if len(self._spare) == REVIEW_FRAMES:
            if min(self._spare) > 2 * FRAME * RATIO:
                self._waiting = self._waiting[min(self._spare) :]
            self._spare.clear()
