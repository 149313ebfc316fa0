"""How long a warm `sous` takes to listen, how much memory it holds, and how much of a core it uses while idle.

Memory and processor time are summed over Sous and its two device processes. It runs in a terminal, with a recipe
open and a timer counting down, so the display is being drawn.
"""

import contextlib
import statistics
import sys
import tempfile
import time

import psutil

from audio_fixtures.make import FOLDER
from benchmarks.assistant import SOUS, household, listening
from benchmarks.hearing.sounds import VOICES, seeded, synthetic
from benchmarks.virtual_room import VirtualRoom, missing_tools
from voice.audio import INPUT_RATE, gain
from voice.recordings import read_recording

STARTS = 5
IDLE_S = 15
SETTLE_S = 4
QUIET_ROOM_DBFS = -65
SET_UP = ("let's make pancakes", "go to step three", "set a timer for an hour")
TURNS = ("Chef, next.", "Chef, how much flour do I need?", "Chef, how long is left on the timer?")


def seconds_to_listen(environment: dict[str, str]) -> float:
    began = time.monotonic()
    with listening(SOUS, environment):
        return time.monotonic() - began


def percent_of_a_core(processes: list[psutil.Process]) -> list[float]:
    time.sleep(SETTLE_S)
    for process in processes:
        process.cpu_percent()
    time.sleep(IDLE_S)
    return [process.cpu_percent() for process in processes]


def main() -> None:
    if missing := missing_tools():
        sys.exit(f"The virtual room needs {', '.join(missing)}.")
    clips = [synthetic(text, VOICES[False][0]).samples for text in TURNS]
    hush = (seeded("hush").standard_normal(INPUT_RATE) * gain(QUIET_ROOM_DBFS)).astype("float32")
    with contextlib.ExitStack() as stack:
        room = stack.enter_context(VirtualRoom())
        environment = household(stack.enter_context(tempfile.TemporaryDirectory()), *SET_UP) | room.environment
        starts = [seconds_to_listen(environment) for _ in range(STARTS + 1)][1:]
        print(f"Warm start to listening: median {statistics.median(starts):.2f} s, slowest {max(starts):.2f} s")

        sous = stack.enter_context(listening(SOUS, environment, terminal=True))
        for clip in clips:
            room.say(clip)
            time.sleep(1)
            room.wait_for_quiet(0.8)
        processes = [psutil.Process(sous.process.pid)]
        processes += processes[0].children()
        megabytes = sum(process.memory_info().rss for process in processes) / 1e6
        print(f"Resident after {sous.printed('Sous:')} turns: {megabytes:.0f} MB")
        for name, noise in (("a quiet room", hush), ("frying", read_recording(FOLDER / "noise" / "frying.ogg"))):
            with room.noise(noise):
                own, *devices = percent_of_a_core(processes)
            print(f"Idle in {name}: {own + sum(devices):.1f}% of a core, of which PortAudio {sum(devices):.1f}%")


if __name__ == "__main__":
    main()
