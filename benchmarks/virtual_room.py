"""A private PulseAudio server that stands in for a kitchen: a microphone, a speaker and the air between them.

The cook and the speaker are recorded on one clock, so device buffers count as they do for a listener.
Needs Debian's pulseaudio, pulseaudio-utils and libasound2-plugins.
"""

import contextlib
import os
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from voice.audio import INPUT_RATE, Samples, gain

RATE = 48_000
FRAME = RATE // 100
AUDIBLE = 0.01  # RMS of a 10 ms frame that counts as sound

# The air has four channels: all that reaches the microphone, the cook alone, the speaker alone, and nothing.
MICROPHONE, COOK, SPEAKER, NOTHING = range(4)
AIR = "channels=4 channel_map=aux0,aux1,aux2,aux3"
STEREO = "remix=no channels=2 channel_map=front-left,front-right master_channel_map="
MONO = "remix=no channels=1 channel_map=mono master_channel_map="
MODULES = [
    f"module-null-sink sink_name=air rate={RATE} format=float32le norewinds=1 {AIR}",
    f"module-remap-sink sink_name=cook master=air {STEREO}aux{MICROPHONE},aux{COOK}",
    f"module-remap-sink sink_name=speaker master=air {STEREO}aux{MICROPHONE},aux{SPEAKER}",
    f"module-remap-sink sink_name=noise master=air {MONO}aux{MICROPHONE}",
    f"module-remap-source source_name=microphone master=air.monitor {MONO}aux{MICROPHONE}",
    f"module-remap-source source_name=speaker_alone master=air.monitor {MONO}aux{SPEAKER}",
    f"module-remap-source source_name=half_dead master=air.monitor {STEREO}aux{NOTHING},aux{MICROPHONE}",
]


def missing_tools() -> list[str]:
    return [tool for tool in ("pulseaudio", "pactl", "pacmd", "pacat", "parec") if not shutil.which(tool)]


def wait_until(condition: Callable[[], object], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.02)
    return True


@contextlib.contextmanager
def running(command: Sequence[str | Path], **options: Any) -> Iterator[subprocess.Popen]:
    """A process that ends with the block, along with any that it started."""
    process = subprocess.Popen(command, start_new_session=True, **options)
    try:
        yield process
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


class VirtualRoom(contextlib.ExitStack):
    """Programs started with `environment` find this room's microphone and speaker as their defaults."""

    def __enter__(self) -> VirtualRoom:
        with contextlib.ExitStack() as stack:
            self._folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            socket, folder = self._folder / "socket", str(self._folder)
            self.environment = {"PULSE_SERVER": f"unix:{socket}", "PULSE_RUNTIME_PATH": folder}
            self.environment |= {"XDG_CONFIG_HOME": folder, "PULSE_SINK": "speaker", "PULSE_SOURCE": "microphone"}
            self._env = os.environ | self.environment
            self.plug_in({})
            modules = [
                *MODULES,
                "module-cli-protocol-unix",
                f"module-native-protocol-unix socket={socket} auth-anonymous=1",
            ]
            server = ["pulseaudio", "-n", "--exit-idle-time=-1", *(f"--load={module}" for module in modules)]
            stack.enter_context(running(server, env=self._env, stderr=subprocess.DEVNULL))
            if not wait_until(socket.exists, 10):
                raise RuntimeError("PulseAudio did not start")
            self.loop_back(None)
            recorder = ["parec", "-d", "air.monitor", "--format=float32le", f"--rate={RATE}", "--latency-msec=10"]
            recorder += ["--channels=3", "--channel-map=aux0,aux1,aux2", "--no-remix"]
            self._recorder = stack.enter_context(running(recorder, env=self._env, stdout=subprocess.PIPE))
            self.loudness: list[np.ndarray] = []  # a row every 10 ms, a column for each channel
            threading.Thread(target=self._record, daemon=True).start()
            wait_until(lambda: self.loudness, 10)
            self.push(stack.pop_all())
        return self

    def pactl(self, *arguments: str) -> str:
        return subprocess.check_output(["pactl", *arguments], env=self._env, encoding="utf-8")

    def plug_in(self, devices: dict[str, str]) -> None:
        """Let PortAudio find exactly these named devices beside the default, each on a source or sink of the server."""
        lines = [f'pcm.{name} {{ type pulse device "{device}" }}' for name, device in devices.items()]
        config = self._folder / "alsa" / "asoundrc"
        config.parent.mkdir(exist_ok=True)
        config.write_text("\n".join(["pcm.!default { type pulse }", *lines]), encoding="utf-8")

    def unplug(self, device: str) -> None:
        """Make the named devices vanish, and cut off whoever is using this source or sink."""
        self.plug_in({})
        for kind, stream_kind in (("source", "source-output"), ("sink", "sink-input")):
            indexes = [row[0] for row in self._listed(kind) if row[1] == device]
            for stream, on, *_ in self._listed(stream_kind):
                if on in indexes:
                    subprocess.run(["pacmd", f"kill-{stream_kind}", stream], env=self._env, check=True)

    def _listed(self, kind: str) -> list[list[str]]:
        return [line.split("\t") for line in self.pactl("list", "short", f"{kind}s").splitlines()]

    def loop_back(self, echo_db: float | None) -> None:
        """Let the microphone hear the speaker, delayed only by the buffers of whoever uses them."""
        self.pactl("set-sink-volume", "speaker", f"{0 if echo_db is None else gain(echo_db):.6f}", "1.0")

    def late_echo(self, echo_db: float, delay_ms: int) -> None:
        """Let the microphone hear the speaker about this much later still, as with Bluetooth."""
        path = ["source=speaker_alone", "sink=noise", f"latency_msec={delay_ms}", "adjust_time=0"]
        self.pactl("set-source-volume", "speaker_alone", f"{gain(echo_db):.6f}")
        self.pactl("load-module", "module-loopback", *path)

    @contextlib.contextmanager
    def noise(self, samples: Samples) -> Iterator[None]:
        """Play this into the microphone, over and over."""
        with running(self._player("noise", INPUT_RATE, 500), env=self._env, stdin=subprocess.PIPE, bufsize=0) as player:

            def repeat() -> None:
                with contextlib.suppress(OSError):
                    while True:
                        player.stdin.write(samples.tobytes())

            threading.Thread(target=repeat, daemon=True).start()
            yield

    def say(self, samples: Samples) -> None:
        subprocess.run(self._player("cook", INPUT_RATE, 200), input=samples.tobytes(), env=self._env, check=True)

    @property
    def now(self) -> int:
        """Frames of 10 ms since the room was made."""
        return len(self.loudness)

    def audible(self, channel: int, since: int) -> list[int]:
        """The frames in which that channel had sound."""
        return [at for at, row in enumerate(self.loudness[since:], since) if row[channel] > AUDIBLE]

    def wait_for_quiet(self, quiet_s: float) -> bool:
        return wait_until(lambda: not self.audible(SPEAKER, max(0, self.now - round(quiet_s * 100))), 60)

    @staticmethod
    def _player(sink: str, rate: int, buffer_ms: int) -> list[str]:
        return [
            "pacat",
            "-d",
            sink,
            "--format=float32le",
            "--channels=1",
            f"--rate={rate}",
            f"--latency-msec={buffer_ms}",
        ]

    def _record(self) -> None:
        size = FRAME * 3 * 4
        while len(raw := self._recorder.stdout.read(size)) == size:
            frame = np.frombuffer(raw, "<f4").reshape(FRAME, 3)
            self.loudness.append(np.sqrt((frame**2).mean(axis=0)))
