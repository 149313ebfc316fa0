"""Lends the one loop to a browser. Only one microphone is ever heard, so no request is acted on twice."""

import time

import numpy as np

from voice.audio import FRAME, INPUT_RATE, OUTPUT_FRAME, OUTPUT_RATE, Samples, silence
from voice.devices.formats import Resampler
from voice.loop import Loop

STALLED_S = 1  # after which the devices take the loop back from a tablet that has gone to sleep
LINGER_FRAMES = 50


class Switchboard:
    """The local devices, if there are any, hear and sound through this."""

    def __init__(self, loop: Loop, *, has_devices: bool) -> None:
        self.loop, self.has_devices = loop, has_devices
        self._lent_until = self._heard_until = 0.0

    @property
    def lent(self) -> bool:
        return time.monotonic() < self._lent_until

    @property
    def hearing(self) -> bool:
        """Whether a local microphone is giving sound."""
        return time.monotonic() < self._heard_until

    def lend(self) -> None:
        self._lent_until = time.monotonic() + STALLED_S

    def take_back(self) -> None:
        self._lent_until = 0

    def hear(self, frame: Samples) -> None:
        self._heard_until = time.monotonic() + STALLED_S
        if not self.lent:
            self.loop.hear(frame)

    def sound(self, count: int) -> Samples:
        return silence(count) if self.lent else self.loop.sound(count)


class Line:
    """A browser's microphone and speaker. Each block that it sends is answered with as much sound."""

    def __init__(self, board: Switchboard, rate: int) -> None:
        self.hands_free = False
        self._board, self._loop = board, board.loop
        self._pressed = False
        self._lingering = 0  # frames for which a press keeps the loop here, so that its reply is heard here
        self._heard = Resampler(rate, INPUT_RATE, FRAME)
        self._played = Resampler(OUTPUT_RATE, rate, rate // 100)

    def press(self) -> None:
        self._pressed = True
        self._board.lend()
        self._loop.press()

    def release(self) -> None:
        if self._pressed:
            self._pressed, self._lingering = False, LINGER_FRAMES
            self._loop.release()

    def exchange(self, block: Samples) -> Samples:
        self._heard.put(block)
        for frame in self._heard.blocks():
            self._step(frame)
        return np.concatenate([silence(0), *self._played.blocks()])

    def close(self) -> None:
        self.release()
        self._board.take_back()

    def _step(self, frame: Samples) -> None:
        listening = self.hands_free or self._pressed
        if self._lingering:
            self._lingering = self._lingering - 1 if self._loop.idle else LINGER_FRAMES
        if listening or self._lingering or not self._board.has_devices:
            self._board.lend()
            self._played.put(self._loop.sound(OUTPUT_FRAME))
            self._loop.hear(frame if listening else silence(FRAME))
        else:
            self._board.take_back()
