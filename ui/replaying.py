"""Plays recordings and scenes to a copy of the kitchen, and prints the turns."""

import math
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

import soundfile

from kitchen.store.database import FILE_NAME, Store
from ui.loading import killable
from ui.parts import Parts
from ui.turn_output import print_turn, printable
from voice.audio import OUTPUT_RATE, Samples
from voice.engines import Engines
from voice.errors import VoiceError
from voice.expectations import Record
from voice.protocol import Turn
from voice.recordings import read_recording
from voice.replay import QUIET_ROOM, Replay, Room, VirtualClock
from voice.scenes import Beat, Scene

GAP_S = 1


class Player:
    def __init__(self, parts: Parts, *, as_json: bool, push_to_talk: bool, keep_output: bool) -> None:
        self.failed = False
        self._parts = parts
        self._as_json, self._push_to_talk, self._keep_output = as_json, push_to_talk, keep_output
        self._file = ""
        self._records: list[Record] = []
        self._output: list[Samples] = []

    def turn(self, turn: Turn) -> None:
        self._records.append(turn.record() | {"file": self._file})
        print_turn(self._records[-1], self._as_json)

    def notice(self, text: str) -> None:
        print(printable(text), file=sys.stderr)

    def play_recordings(self, paths: Iterable[Path]) -> None:
        """As one conversation. A file that cannot be read is reported, and the rest still play."""
        recordings = self._readable(paths)
        if (samples := next(recordings, None)) is None:
            return
        with self._replay(self._parts.settings.wake_word, QUIET_ROOM, self._push_to_talk) as replay:
            while samples is not None:
                replay.wait(GAP_S)
                replay.play(samples)
                replay.settle()
                samples = next(recordings, None)

    def play_scene(self, path: Path) -> None:
        try:
            scene = Scene(path)
            script, noise = scene.script, scene.noise()
            for beat in script.beats:
                scene.sound(beat)  # a missing clip is better found before anything plays
        except VoiceError as error:
            return self._fail(str(error))
        self._file = str(path)
        room = Room(noise, script.echo.delay_ms, script.echo.db) if script.echo else Room(noise)
        passed = 0
        with self._replay(script.wake_word, room, script.push_to_talk or self._push_to_talk) as replay:
            self._records.clear()
            replay.wait(script.beats[0].gap)
            for number, (beat, following) in enumerate(zip(script.beats, [*script.beats[1:], None], strict=True), 1):
                faults = _play_beat(replay, beat, scene.sound(beat), following) + beat.faults(self._records)
                self._records.clear()
                passed += not faults
                for fault in faults:
                    self._fail(f"FAILED beat {number}, {beat}: {fault}")
        return self.notice(f"{path}: {passed} of {len(script.beats)} beats passed.")

    def save_output(self, path: Path) -> None:
        if not self._output:
            return
        try:
            with soundfile.SoundFile(path, "w", OUTPUT_RATE, 1) as file:
                for samples in self._output:
                    for start in range(0, len(samples), OUTPUT_RATE):  # libsndfile crashes on one long OGG write
                        file.write(samples[start : start + OUTPUT_RATE])
        except soundfile.SoundFileError as error:
            raise VoiceError(f"Cannot write {path}: check that its folder exists and has room.") from error

    def _readable(self, paths: Iterable[Path]) -> Iterator[Samples]:
        for path in paths:
            self._file = str(path)
            try:
                yield read_recording(path)
            except VoiceError as error:
                self._fail(str(error))

    def _fail(self, text: str) -> None:
        self.failed = True
        self.notice(text)

    @cached_property
    def _engines(self) -> Engines:
        with killable():
            return self._parts.engines()

    @contextmanager
    def _replay(self, wake_word: str, room: Room, push_to_talk: bool) -> Iterator[Replay]:
        engines = self._engines  # before there is a temporary folder to leave behind
        clock = VirtualClock(math.ceil(time.time()))  # a fraction would change how the time left is rounded
        with TemporaryDirectory() as folder, closing(self._copy_store(Path(folder) / FILE_NAME)) as store:
            kitchen = self._parts.kitchen(store, clock)
            kitchen.screen.switch(muted=False)
            replay = Replay(
                self._parts.conversation(kitchen),
                engines,
                self,
                clock,
                wake_word=wake_word,
                push_to_talk=push_to_talk,
                room=room,
                keep_output=self._keep_output,
            )
            with closing(replay):
                yield replay
            self._output.append(replay.output())

    def _copy_store(self, path: Path) -> Store:
        """Opening a store makes one, so a user who has none yet is left with none."""
        exists = (self._parts.settings.home.expanduser() / FILE_NAME).exists()
        return self._parts.store.copy_to(path) if exists else Store(path)


def _play_beat(replay: Replay, beat: Beat, samples: Samples, following: Beat | None) -> list[str]:
    """Up to the moment when the following beat starts, so that a stray turn in the gap counts against this one."""
    if beat.wait:
        replay.wait(beat.wait)
    else:
        replay.play(samples)
    if following and following.over:
        replay.until_speaking()
        replay.wait(following.over)
        return [] if replay.loop.state == "speaking" else ["Sous fell silent too soon to be talked over"]
    replay.settle()
    replay.wait(following.gap if following else GAP_S)
    return []
