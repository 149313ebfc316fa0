"""This end of the pipes to a driver process."""

import contextlib
import json
import subprocess
import sys
import threading
from collections.abc import Iterator
from typing import IO, Any, Literal, cast

import numpy as np

from voice.audio import INPUT_RATE, OUTPUT_RATE, Samples
from voice.devices import advice, driver
from voice.errors import VoiceError

Role = Literal["microphone", "speaker"]

RATES = {"microphone": INPUT_RATE, "speaker": OUTPUT_RATE}
WATCH_S = 0.5
OPEN_PATIENCE_S = 15
START_PATIENCE_S = 5  # Bluetooth is slow to wake
STALL_PATIENCE_S = 1

# Starting PortAudio opens every device for a moment, so two starts at once would find some busy.
_opening = threading.Lock()


class DeviceError(VoiceError):
    """The device is not there, would not open, or has stopped."""


class UnknownDeviceError(DeviceError):
    """No device has the name that was asked for."""


class _Process:
    """A driver, killed as soon as it keeps us waiting too long."""

    def __init__(self, *arguments: str) -> None:
        command = [sys.executable, "-P", driver.__file__, *arguments]
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
        self._in, self._out = cast(IO[bytes], self._process.stdin), cast(IO[bytes], self._process.stdout)
        self._patience_s: float | None = None
        self._closed = threading.Event()
        threading.Thread(target=self._watch, name="device watch", daemon=True).start()

    def report(self, patience_s: float) -> dict[str, Any]:
        self._patience_s = patience_s
        line = self._out.readline()
        self._patience_s = None
        if not line:
            raise DeviceError(advice.no_answer())
        report: dict[str, Any] = json.loads(line)
        if report.get("problem") == "no PortAudio":
            raise DeviceError(advice.no_portaudio())
        return report

    def read(self, size: int) -> bytes:
        self._patience_s = STALL_PATIENCE_S
        data = self._out.read(size)
        if len(data) < size:
            raise DeviceError(advice.no_answer())
        return data

    def write(self, data: bytes) -> None:
        try:
            self._in.write(data)
            self._in.flush()
        except OSError as error:
            raise DeviceError(advice.no_answer()) from error

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self._closed.set()
        with contextlib.suppress(OSError), self._process:
            self.kill()

    def _watch(self) -> None:
        # Counting ticks, not reading a clock, lets the computer sleep and wake without blaming the device.
        while not self._closed.wait(WATCH_S):
            if (patience_s := self._patience_s) is not None:
                self._patience_s = patience_s - WATCH_S
                if patience_s <= 0:
                    self.kill()


def device_names() -> dict[str, list[str]]:
    """The microphones and the speakers, by role, with the system's default first."""
    with _opening, contextlib.closing(_Process()) as process:
        return process.report(OPEN_PATIENCE_S)


class Link:
    """One open device, which is the system's default if no name is given. Any call may raise DeviceError."""

    def __init__(self, role: Role, name: str | None) -> None:
        with _opening, contextlib.ExitStack() as on_failure:
            self._process = _Process(role, name or "", str(RATES[role]))
            on_failure.callback(self.close)
            report = self._process.report(OPEN_PATIENCE_S)
            if report.get("problem") == "refused":
                raise DeviceError(advice.refused(role, report["name"], report["reason"]))
            if "problem" in report and name:
                raise UnknownDeviceError(advice.unknown_device(role, name, report["names"]))
            if "problem" in report:
                raise DeviceError(advice.no_device(role))
            on_failure.pop_all()
        self.name: str = report["name"]
        self.rate: int = report["rate"]
        self.channels: int = report["channels"]
        self.block: int = report["block"]

    def start(self) -> None:
        """Return once sound is really moving."""
        self._process.write(b".")
        self._process.report(START_PATIENCE_S)

    def blocks(self) -> Iterator[Samples]:
        """What the microphone hears, a column for each channel."""
        while True:
            data = self._process.read(self.block * self.channels * driver.SAMPLE_BYTES)
            yield np.frombuffer(data, np.float32).reshape(self.block, self.channels)

    def record_in_batches(self, blocks: int) -> None:
        self._process.write(bytes([blocks]))

    def wait_for_room(self) -> None:
        self._process.read(1)

    def write(self, blocks: Samples) -> None:
        """Play whole mono blocks on every channel."""
        sound = blocks.astype(np.float32, copy=False).repeat(self.channels).tobytes()
        self._process.write(bytes([len(blocks) // self.block]) + sound)

    def interrupt(self) -> None:
        """Make whichever thread is using the device raise DeviceError."""
        self._process.kill()

    def close(self) -> None:
        self._process.close()
