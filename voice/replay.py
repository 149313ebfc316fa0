"""Recordings through the same loop as the microphone, on a virtual clock."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from voice.audio import FRAME, FRAME_MS, INPUT_RATE, OUTPUT_FRAME, Samples, gain, silence
from voice.engines import Engines
from voice.loop import Loop, Observer
from voice.protocol import Answerer
from voice.speaking.piper import Piper

LONGEST_REPLY_S = 180
LONGEST_THOUGHT_S = 5


def _echo_path() -> Samples:
    """The direct sound, then a fifth of a second of reflections."""
    count = INPUT_RATE // 5
    reflections = np.random.default_rng(0).standard_normal(count) * np.geomspace(1, gain(-40), count)
    path = np.concatenate([[1], reflections * gain(-8) / np.linalg.norm(reflections)])
    return np.asarray(path / np.linalg.norm(path), np.float32)


ECHO_PATH = _echo_path()


@dataclass
class VirtualClock:
    """Seconds since the epoch, which pass only as sound is played."""

    start: float
    elapsed_ms: int = 0

    def __call__(self) -> float:
        return self.start + self.elapsed_ms / 1000


@dataclass(frozen=True)
class Room:
    noise: Samples | None = None  # looped, at its own level
    echo_delay_ms: int = 0
    echo_db: float | None = None  # from the speaker to the microphone; None for headphones


QUIET_ROOM = Room()


class Replay:
    def __init__(
        self,
        answerer: Answerer[Any, Any],
        engines: Engines,
        observer: Observer,
        clock: VirtualClock,
        *,
        wake_word: str = "chef",
        push_to_talk: bool = False,
        room: Room = QUIET_ROOM,
        keep_output: bool = False,
    ) -> None:
        if isinstance(engines.synthesizer, Piper):
            engines = replace(engines, synthesizer=engines.synthesizer.repeatable())
        self.loop = Loop(answerer, engines, observer, wake_word=wake_word, push_to_talk=push_to_talk, realtime=False)
        self.room = room
        self._clock, self._push_to_talk, self._keep_output = clock, push_to_talk, keep_output
        self._output: list[Samples] = []
        self._delay = room.echo_delay_ms * INPUT_RATE // 1000
        self._in_the_air = silence(self._delay + FRAME + len(ECHO_PATH))
        self._frames = 0

    def play(self, samples: Samples) -> None:
        """Feed a recording to the microphone. With push-to-talk it is one press of the key."""
        if self._push_to_talk:
            self.loop.press()
        for frame in np.pad(samples, (0, -len(samples) % FRAME)).reshape(-1, FRAME):
            self._step(frame)
        if self._push_to_talk:
            self.loop.release()

    def wait(self, seconds: float) -> None:
        for _ in range(_frames(seconds)):
            self._step(silence(FRAME))

    def settle(self) -> None:
        """Run until what was played has been ignored, or answered to the end and reported."""
        self.wait(0.1)  # the detector may not have noticed the last sound yet
        for _ in range(_frames(LONGEST_REPLY_S)):
            if self.loop.idle:
                return
            self._step(silence(FRAME))

    def until_speaking(self) -> None:
        """Run until the voice starts, or it is clear that it won't."""
        for _ in range(_frames(LONGEST_THOUGHT_S)):
            if self.loop.state == "speaking":
                return
            self._step(silence(FRAME))

    def output(self) -> Samples:
        """All that the speaker has played, at OUTPUT_RATE, if it is being kept."""
        return np.concatenate([silence(0), *self._output])

    def close(self) -> None:
        self.loop.close()

    def _step(self, frame: Samples) -> None:
        played = self.loop.sound(OUTPUT_FRAME)
        if self._keep_output:
            self._output.append(played)
        noise = self.room.noise
        if noise is not None and len(noise):
            frame = frame + noise.take(np.arange(FRAME) + self._frames * FRAME % len(noise), mode="wrap")
        if self.room.echo_db is not None:
            frame = frame + self._echo(played) * gain(self.room.echo_db)
        self._frames += 1
        self._clock.elapsed_ms += FRAME_MS
        self.loop.hear(frame.clip(-1, 1))

    def _echo(self, played: Samples) -> Samples:
        if played.any():
            echo = np.convolve(played.reshape(FRAME, -1).mean(axis=1), ECHO_PATH)
            self._in_the_air[self._delay : self._delay + len(echo)] += echo
        arriving, later = np.split(self._in_the_air, [FRAME])
        self._in_the_air = np.concatenate([later, silence(FRAME)])
        return arriving


def _frames(seconds: float) -> int:
    return round(seconds * 1000 / FRAME_MS)
