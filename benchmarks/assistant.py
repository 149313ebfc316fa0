"""An assistant's real process, watched from outside."""

import contextlib
import json
import os
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from benchmarks.virtual_room import running, wait_until

SOUS = [sys.executable, str(Path(__file__).parents[1] / "main.py")]


class Assistant:
    def __init__(self, process: subprocess.Popen) -> None:
        self.process = process
        self.lines: list[str] = []
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self) -> None:
        for line in self.process.stdout:
            self.lines.append(line.decode(errors="replace").rstrip())

    def printed(self, text: str) -> int:
        return sum(text in line for line in self.lines)

    def wait_for(self, text: str, seconds: float) -> None:
        wait_until(lambda: self.printed(text) or not self._reader.is_alive(), seconds)
        if not self.printed(text):
            raise TimeoutError("\n".join([f"{text!r} was never printed, only:", *self.lines[-30:]]))

    def turns(self) -> list[dict[str, Any]]:
        """What `--json` has printed."""
        return [json.loads(line) for line in self.lines if line.startswith("{")]

    def type(self, keys: str) -> None:
        self.process.stdin.write(keys.encode())
        self.process.stdin.flush()


@contextlib.contextmanager
def listening(command: Sequence[str | Path], environment: dict[str, str]) -> Iterator[Assistant]:
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with running(command, env=os.environ | environment, **pipes) as process:
        assistant = Assistant(process)
        assistant.wait_for("Listening", 600)  # long enough for a first run's downloads
        yield assistant


def household(home: str | Path, *typed: str) -> dict[str, str]:
    """The environment of an offline Sous that has been told these things."""
    environment = {"SOUS_HOME": str(home), "SOUS_OFFLINE": "1"}
    lines = "\n".join(typed).encode()
    subprocess.run([*SOUS, "chat"], input=lines, env=os.environ | environment, capture_output=True, check=True)
    return environment
