"""The delay that the devices add, and whether their short buffers glitch while Whisper and Piper use every core.

A stand-in for the loop hums whenever it hears the cook hum.
"""

import contextlib
import os
import statistics
import threading
import time

import numpy as np

from benchmarks.virtual_room import COOK, SPEAKER, VirtualRoom
from main import Sous
from voice.audio import INPUT_RATE, OUTPUT_RATE, Samples, rms
from voice.devices.keeper import Microphone, Speaker
from voice.devices.link import Link

HUMS = 10
HUM_S = 2
HUM_LEVEL = 0.2


def hum(count: int, rate: int) -> Samples:
    return (HUM_LEVEL * np.sqrt(2) * np.sin(2 * np.pi * 1000 * np.arange(count) / rate)).astype(np.float32)


def keep_busy(done: threading.Event, started: threading.Event) -> None:
    engines = Sous().engines()
    started.set()
    while not done.is_set():
        speech = engines.synthesizer.speak("Set a pasta timer for nine minutes.", 1).at(INPUT_RATE)
        engines.transcriber.decode(engines.transcriber.encode(speech), "")


def measure(room: VirtualRoom) -> str:
    delays_ms, glitches = [], 0
    for _ in range(HUMS):
        since = room.now
        room.say(hum(HUM_S * INPUT_RATE, INPUT_RATE))
        time.sleep(0.3)
        said, played = room.audible(COOK, since), room.audible(SPEAKER, since)
        delays_ms.append((played[-1] - said[-1]) * 10)
        whole = np.array([row[SPEAKER] > 0.97 * HUM_LEVEL for row in room.loudness[played[0] + 1 : played[-1]]])
        glitches += int((whole[:-1] & ~whole[1:]).sum())
    return f"{statistics.mean(delays_ms):.0f} ms there and back, {glitches} glitches in {HUMS * HUM_S} s"


def main() -> None:
    humming = False

    def hear(frame: Samples) -> None:
        nonlocal humming
        humming = rms(frame) > HUM_LEVEL / 2

    with VirtualRoom() as room:
        os.environ.update(room.environment)
        microphone = Microphone(None, hear, lambda: False, print)
        speaker = Speaker(None, lambda count: hum(count, OUTPUT_RATE) * humming, lambda: False, print)
        for keeper in (microphone, speaker):
            room.enter_context(contextlib.closing(keeper)).open(Link(keeper.role, None))
            keeper.tried.wait()
        print("At rest:", measure(room))
        done, started = threading.Event(), threading.Event()
        threading.Thread(target=keep_busy, args=(done, started)).start()
        room.callback(done.set)
        started.wait()
        print("Under load:", measure(room))


if __name__ == "__main__":
    main()
