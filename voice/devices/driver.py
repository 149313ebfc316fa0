"""PortAudio, run as a script: one process for each open device.

PortAudio lists devices only as it starts, restarting it ends every stream, and it can hang or abort when a device
goes. In a process of its own it can be killed and started afresh, while the other device plays on.

    driver.py                               reports the devices
    driver.py microphone|speaker NAME RATE  reports the format, waits for a byte, then moves blocks of float32

Each report is one line of JSON. Nothing of Sous is imported, nor NumPy, so this starts quickly and stays small.
"""

import json
import os
import re
import sys
import threading
import time
from collections import deque
from typing import Any

BLOCKS_A_SECOND = 100
SAMPLE_BYTES = 4
WARM_UP_BLOCKS = 10
# The speaker's buffer is all delay. The microphone's is only headroom, until it is so long that blocks come in bursts.
BUFFER_S = {"microphone": 0.03, "speaker": 0.02}
LONGEST_BUFFER_S = 0.15
GLITCHES_BORNE = 4
GLITCH_MEMORY_S = 20
SIDE = {"microphone": "input", "speaker": "output"}
LARGEST_ARRAY = 8  # more channels than this is a sound server offering whatever is asked
CARD_NUMBER = re.compile(r"(?<=\(hw:)\d+")  # changes when a USB device is plugged in again

Device = dict[str, Any]


class Stream:
    """An open device, whose buffer grows on a computer too slow for a short one."""

    def __init__(self, audio: Any, role: str, device: Device, wanted_rate: int) -> None:
        most = device[f"max_{SIDE[role]}_channels"]
        self.channels = most if role == "microphone" and most <= LARGEST_ARRAY else min(most, 2)
        self._kind = audio.RawInputStream if role == "microphone" else audio.RawOutputStream
        self._index = device["index"]
        self._buffer_s = max(BUFFER_S[role], device[f"default_low_{SIDE[role]}_latency"])
        self._glitches: deque[float] = deque(maxlen=GLITCHES_BORNE)
        try:
            self._open(wanted_rate)
        except audio.PortAudioError:
            self._open(round(device["default_samplerate"]))

    def _open(self, rate: int) -> None:
        self.rate, self.block = rate, rate // BLOCKS_A_SECOND
        self.raw = self._kind(rate, self.block, self._index, self.channels, "float32", self._buffer_s)

    def glitched(self) -> None:
        now = time.monotonic()
        if not self._glitches or now - self._glitches[-1] > 1:  # one hold-up makes several in a row
            self._glitches.append(now)
        often = len(self._glitches) == GLITCHES_BORNE and now - self._glitches[0] < GLITCH_MEMORY_S
        if often and self._buffer_s < LONGEST_BUFFER_S:
            self._glitches.clear()
            self._buffer_s *= 1.5
            self.raw.close()
            self._open(self.rate)
            self.raw.start()


def report(**fields: object) -> None:
    os.write(sys.stdout.fileno(), json.dumps(fields).encode() + b"\n")


def named(name: str, devices: list[Device]) -> Device | None:
    """The device of exactly that name, or failing that the first whose name holds it."""

    def plain(text: str) -> str:
        return CARD_NUMBER.sub("", text).strip().casefold()

    exact = [device for device in devices if device["name"].casefold() == name.casefold()]
    return next(iter(exact + [device for device in devices if plain(name) in plain(device["name"])]), None)


def offered(audio: Any, role: str) -> list[Device]:
    """The devices that can play this role, the system's default first."""
    devices = [device for device in audio.query_devices() if device[f"max_{SIDE[role]}_channels"]]
    return sorted(devices, key=lambda device: device["index"] != audio.default.device[SIDE[role]])


def names(devices: list[Device]) -> list[str]:
    return list(dict.fromkeys(device["name"] for device in devices))


def record(stream: Stream) -> None:
    """A byte from the parent says how many blocks to send at a time from now on."""
    batch = 1

    def obey_parent() -> None:
        nonlocal batch
        while order := os.read(sys.stdin.fileno(), 1):
            batch = order[0]
        os._exit(0)

    threading.Thread(target=obey_parent, daemon=True).start()
    stream.raw.read(stream.block)
    report(ready=True)
    while True:
        blocks, overflowed = stream.raw.read(stream.block * batch)
        sys.stdout.buffer.write(blocks)
        sys.stdout.buffer.flush()
        if overflowed:
            stream.glitched()


def play(stream: Stream) -> None:
    """Ask for sound with one byte, so that none queues in the pipe. The answer is a count, and that many blocks."""
    size = stream.block * stream.channels * SAMPLE_BYTES
    for _ in range(WARM_UP_BLOCKS):  # a stalled speaker takes one bufferful and no more
        stream.raw.write(bytes(size))
    report(ready=True)
    while os.write(sys.stdout.fileno(), b".") and (count := sys.stdin.buffer.read(1)):
        if stream.raw.write(sys.stdin.buffer.read(size * count[0])):
            stream.glitched()


def main(role: str = "", name: str = "", rate: str = "") -> None:
    try:
        import sounddevice as audio
    except OSError:
        return report(problem="no PortAudio")
    if not role:
        return report(**{role: names(offered(audio, role)) for role in SIDE})
    devices = offered(audio, role)
    device = named(name, devices)
    if device is None:
        return report(problem="not found", names=names(devices))
    try:
        stream = Stream(audio, role, device, int(rate))
    except audio.PortAudioError as error:
        return report(problem="refused", name=device["name"], reason=error.args[0])
    report(name=device["name"], rate=stream.rate, channels=stream.channels, block=stream.block)
    if os.read(sys.stdin.fileno(), 1):
        stream.raw.start()
        (record if role == "microphone" else play)(stream)
    return None


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    finally:
        os._exit(0)  # closing PortAudio politely can hang
