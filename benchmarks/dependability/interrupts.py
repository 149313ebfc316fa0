"""Presses Ctrl-C at moments all through Sous's start, in a real terminal, and times its exit."""

import contextlib
import os
import re
import signal
import subprocess
import tempfile
import termios
import time

import psutil
from websockets.sync.client import connect

from benchmarks.assistant import SOUS, Assistant, household
from benchmarks.virtual_room import VirtualRoom, running

STEP_S = 0.3
LAST_S = {"--push-to-talk --port 0": 3.9, "chat": 1.8, "serve --port 0": 1.8}
HIDE_CURSOR, SHOW_CURSOR = "\x1b[?25l", "\x1b[?25h"


def interrupted(arguments: list[str], environment: dict[str, str], after_s: float) -> tuple[float, list[str]]:
    """The seconds to exit, and whatever was left wrong."""
    ours, theirs = os.openpty()
    modes = termios.tcgetattr(theirs)
    process = subprocess.Popen(
        [*SOUS, *arguments],
        env=os.environ | environment | {"TERM": "xterm-256color"},
        start_new_session=True,
        **dict.fromkeys(("stdin", "stdout", "stderr"), theirs),
    )
    with process, contextlib.ExitStack() as stack:
        for descriptor in (ours, theirs):
            stack.callback(os.close, descriptor)
        stack.callback(process.kill)
        sous = Assistant(process, ours, ours)
        time.sleep(after_s)
        children, began = psutil.Process(process.pid).children(), time.perf_counter()
        os.killpg(process.pid, signal.SIGINT)
        process.wait(20)
        took_s = time.perf_counter() - began
        left = psutil.wait_procs(children, 0.3)[1]
        faults = {
            "the terminal's modes": termios.tcgetattr(theirs) != modes,
            "a hidden cursor": sous.output.rfind(HIDE_CURSOR) > sous.output.rfind(SHOW_CURSOR),
            "a traceback": sous.printed("Traceback"),
            "a device process": any(child.status() != psutil.STATUS_ZOMBIE for child in left),
        }
    return took_s, [f"{fault} at {after_s:.1f} s" for fault, is_there in faults.items() if is_there]


def while_a_page_waits(environment: dict[str, str], after_s: float) -> float:
    """`sous serve` loads its models when a page asks for the microphone."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with running([*SOUS, "serve", "--port", "0"], env=os.environ | environment, **pipes) as process:
        host = next(found[1] for line in process.stdout if (found := re.search(r"http://([\w.]+:\d+)", line)))
        with connect(f"ws://{host}/line?rate=48000", origin=f"http://{host}", proxy=None):
            time.sleep(after_s)
            began = time.perf_counter()
            process.send_signal(signal.SIGINT)
            process.wait(20)
            return time.perf_counter() - began


def main() -> None:
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it, and so would its children
    with VirtualRoom() as room, tempfile.TemporaryDirectory() as home:
        environment = household(home, "set a timer for an hour") | room.environment
        for command, last_s in LAST_S.items():
            moments = [STEP_S * count for count in range(1, round(last_s / STEP_S) + 1)]
            runs = [interrupted(command.split(), environment, moment) for moment in moments]
            faults = ", ".join(fault for _, found in runs for fault in found) or "nothing"
            print(f"sous {command}: {' '.join(f'{took_s * 1000:.0f}' for took_s, _ in runs)} ms; left {faults}")
        waits = (while_a_page_waits(environment, STEP_S * count) for count in range(1, 6))
        print(f"sous serve, loading for a page: {' '.join(f'{took_s * 1000:.0f}' for took_s in waits)} ms")


if __name__ == "__main__":
    main()
