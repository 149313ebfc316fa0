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
    def __init__(self, process: subprocess.Popen, keys: int, screen: int) -> None:
        self.process, self.keys = process, keys
        self._output = bytearray()
        self._reader = threading.Thread(target=self._read, args=(os.dup(screen),), daemon=True)
        self._reader.start()

    def _read(self, screen: int) -> None:
        with contextlib.suppress(OSError):  # how a terminal says that its program has gone
            while data := os.read(screen, 65536):
                self._output += data
        os.close(screen)

    @property
    def output(self) -> str:
        return self._output.decode(errors="replace")

    def printed(self, text: str) -> int:
        return self.output.count(text)

    def wait_for(self, text: str, seconds: float = 20, times: int = 1) -> None:
        wait_until(lambda: self.printed(text) >= times or not self._reader.is_alive(), seconds)
        if self.printed(text) < times:
            raise TimeoutError(f"{text!r} was never printed, only:\n{self.output[-3000:]}")

    def turns(self) -> list[dict[str, Any]]:
        """What `--json` has printed."""
        return [json.loads(line) for line in self.output.split("\n")[:-1] if line.startswith("{")]

    def type(self, keys: str) -> None:
        os.write(self.keys, keys.encode())


@contextlib.contextmanager
def listening(
    command: Sequence[str | Path], environment: dict[str, str], *, terminal: bool = False
) -> Iterator[Assistant]:
    """Run on pipes, or in a real pseudo-terminal."""
    with contextlib.ExitStack() as stack:
        if terminal:
            keys, stdin = screen, stdout = os.openpty()
            environment = environment | {"TERM": "xterm-256color"}
        else:
            (stdin, keys), (screen, stdout) = os.pipe(), os.pipe()
        streams = {"stdin": stdin, "stdout": stdout, "stderr": stdout}
        process = stack.enter_context(running(command, env=os.environ | environment, **streams))
        for theirs in {stdin, stdout}:
            os.close(theirs)
        for ours in {keys, screen}:
            stack.callback(os.close, ours)
        assistant = Assistant(process, keys, screen)
        assistant.wait_for("Listening", 600)  # long enough for a first run's downloads
        yield assistant


def household(home: str | Path, *typed: str) -> dict[str, str]:
    """The environment of an offline Sous that has been told these things."""
    environment = {"SOUS_HOME": str(home), "SOUS_OFFLINE": "1"}
    lines = "\n".join(typed).encode()
    subprocess.run([*SOUS, "chat"], input=lines, env=os.environ | environment, capture_output=True, check=True)
    return environment
