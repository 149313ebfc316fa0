"""A cook at step 2 of Pancakes with a pasta timer running, and what comes of speaking there."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from benchmarks.hearing.sounds import synthetic
from kitchen.kitchen import Kitchen
from kitchen.store.database import Store
from main import Sous
from voice.audio import INPUT_RATE, Audio
from voice.engines import Engines
from voice.protocol import Turn
from voice.replay import QUIET_ROOM, Replay, Room, VirtualClock

MID_RECIPE = ("let's make pancakes", "next", "next", "set a pasta timer for nine minutes")
EVENING = 1_798_740_000
Record = dict[str, Any]

SCRATCH = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
sous = Sous()


class SavedVoice:
    """Piper's own sound, kept on disk, so that each run hears the same echo."""

    def speak(self, sentence: str, pace: float) -> Audio:
        return Audio(synthetic(sentence, f"piper:{sous.settings.voice}").samples, INPUT_RATE)


@cache
def engines(*, saved_voice: bool = True) -> Engines:
    return replace(engines(saved_voice=False), synthesizer=SavedVoice()) if saved_voice else sous.engines()


@cache
def stocked() -> Kitchen:
    """The starter cookbook, read once."""
    return sous.kitchen(Store(Path(SCRATCH.name) / "sous.db"))


class Cook:
    def __init__(self, store: Store, typed: Sequence[str], quiet_s: float, **options: Any) -> None:
        self.clock = VirtualClock(EVENING)
        self.conversation = sous.conversation(sous.kitchen(store, self.clock))
        self.records: list[Record] = []
        self.told: list[Any] = []
        for line in typed:
            self.conversation.respond(line)
        self.conversation.finished_speaking()
        self.clock.elapsed_ms += int(quiet_s * 1000)
        self.replay = Replay(self.conversation, options.pop("engines", None) or engines(), self, self.clock, **options)

    def turn(self, turn: Turn) -> None:
        self.records.append(turn.record())
        self.told.append(turn)

    def notice(self, text: str) -> None:
        pass

    def turns(self) -> list[Record]:
        """What the speech so far has come to, alarms aside."""
        self.replay.wait(2.2)
        self.replay.close()
        return [record for record in self.records if record["heard"] or record["reply"].endswith(("Yes?", "again?"))]


@contextmanager
def cooking(
    typed: Sequence[str] = MID_RECIPE, quiet_s: float = 30, room: Room = QUIET_ROOM, **options: Any
) -> Iterator[Cook]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        store = stocked().store.copy_to(Path(folder) / "sous.db")
        yield Cook(store, typed, quiet_s, room=room, **options)
        store.close()


def effect(record: Record) -> tuple[object, ...]:
    """What a turn did and said, less what depends on the moment and on the wording of the request."""
    tools = [tool["name"] for tool in record["tools"]]
    timers = [(timer["label"], timer["seconds"], timer["paused"]) for timer in record["timers"]]
    reply = "" if any("time" in tool for tool in tools) else record["reply"]
    return tools, record["recipe"], record["step"], timers, reply


@cache
def when_typed(text: str, typed: Sequence[str] = MID_RECIPE, quiet_s: float = 30) -> Record:
    with cooking(typed, quiet_s) as cook:
        cook.conversation.announcements()
        return cook.conversation.respond(text).record()


def outcome(records: Sequence[Record], expected: Record) -> str:
    acted = [record for record in records if record["tools"]]
    if acted:
        return "right" if [effect(record) for record in acted] == [effect(expected)] else "wrong"
    return "asked" if records else "silent"
