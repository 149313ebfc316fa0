"""Sound as the voice handles it: mono float32 samples between -1 and 1."""

from dataclasses import dataclass

import numpy as np
import soxr
from numpy.typing import NDArray

Samples = NDArray[np.float32]

INPUT_RATE = 16_000
OUTPUT_RATE = 48_000
FRAME_MS = 10
FRAME = INPUT_RATE * FRAME_MS // 1000
OUTPUT_FRAME = OUTPUT_RATE * FRAME_MS // 1000


@dataclass(frozen=True)
class Audio:
    samples: Samples
    rate: int

    def at(self, rate: int) -> Samples:
        return self.samples if rate == self.rate else soxr.resample(self.samples, self.rate, rate)


def silence(count: int) -> Samples:
    return np.zeros(count, np.float32)


def rms(samples: Samples) -> float:
    return float(np.sqrt(samples @ samples / len(samples))) if len(samples) else 0.0


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))
