"""Between whatever a device offers and the mono frames of the loop."""

from collections.abc import Callable, Iterator

import numpy as np
import soxr

from voice.audio import FRAME, INPUT_RATE, OUTPUT_FRAME, OUTPUT_RATE, Samples, silence

CHANNEL_CHECK_BLOCKS = 5
LOUDNESS_MEMORY = 0.99
LOUDER_BY = 4  # in power: two working channels must not take turns


class Resampler:
    """Takes sound in pieces of any length, and gives it at another rate in blocks of one length."""

    def __init__(self, from_rate: int, to_rate: int, block: int) -> None:
        # LQ is still 16 bits clean, and holds back half as much sound as the other settings, or less.
        self._stream = soxr.ResampleStream(from_rate, to_rate, 1, quality="LQ") if from_rate != to_rate else None
        self._block = block
        self._held = silence(0)

    def put(self, samples: Samples) -> None:
        resampled = self._stream.resample_chunk(samples) if self._stream else samples
        self._held = np.concatenate([self._held, resampled]) if len(self._held) else resampled

    def take(self, blocks: int = 1) -> Samples | None:
        count = blocks * self._block
        if len(self._held) < count:
            return None
        taken, self._held = self._held[:count], self._held[count:]
        return taken

    def blocks(self) -> Iterator[Samples]:
        while (block := self.take()) is not None:
            yield block


def liveliest_channel(blocks: Iterator[Samples], channels: int) -> Iterator[Samples]:
    """One channel, never a mix: mixing halves the voice when one is dead, and cancels it when one is inverted."""
    loudness, chosen = silence(channels), 0
    for count, block in enumerate(blocks):
        if channels > 1 and count % CHANNEL_CHECK_BLOCKS == 0:
            loudness = loudness * LOUDNESS_MEMORY + block.var(axis=0)
            if loudness.max() > loudness[chosen] * LOUDER_BY:
                chosen = int(loudness.argmax())
        yield np.ascontiguousarray(block[:, chosen])


def microphone_frames(blocks: Iterator[Samples], rate: int, channels: int) -> Iterator[Samples]:
    resampler = Resampler(rate, INPUT_RATE, FRAME)
    for mono in liveliest_channel(blocks, channels):
        resampler.put(mono)
        yield from resampler.blocks()


def speaker_blocks(
    sound: Callable[[int], Samples], rate: int, block: int, batch: Callable[[], int] = lambda: 1
) -> Iterator[Samples]:
    """As many blocks at a time as `batch` says."""
    resampler = Resampler(OUTPUT_RATE, rate, block)
    while True:
        blocks = batch()
        while (ready := resampler.take(blocks)) is None:
            resampler.put(sound(blocks * OUTPUT_FRAME))
        yield ready
