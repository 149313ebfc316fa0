"""Push-to-talk read from the terminal itself, so that it needs no permission and works over SSH and on Wayland."""

import contextlib
import os
import re
import sys
import time
from collections.abc import Callable, Iterator

from ui.terminal.talk_key import Key, TalkKey
from voice.errors import VoiceError

# The kitty keyboard protocol, which other terminals ignore: report releases of every key, and say whether you will.
REPORT_RELEASES = "\x1b[>15u\x1b[?u"
STOP_REPORTING = "\x1b[<u"
RELEASES_FLAG = 2
CONTROL_HELD = 4
TALK_KEYS = " \r\n"
EVENTS = {"1": Key.DOWN, "3": Key.UP}  # 2 is a repeat

INPUT = re.compile(
    r"""
      \x1b\[ \? (?P<flags>\d+) u
    | \x1b\[ (?P<code>\d{1,7}) (?: :\d* (?: :(?P<latin>\d+) )? )?
             (?: ;(?P<modifiers>\d*) (?: :(?P<event>\d) )? )? (?: ;[\d:]* )? u
    | (?P<cut_short> \x1b (?: \[ [0-?]{0,32} )? \Z )
    | \x1b\[ [0-?]* [@-~]
    | (?P<character> \r\n | . )
    """,
    re.VERBOSE | re.DOTALL | re.ASCII,
)

if sys.platform == "win32":
    import msvcrt

    @contextlib.contextmanager
    def key_by_key() -> Iterator[None]:
        yield

    def _read(timeout_s: float) -> str:
        deadline = time.monotonic() + timeout_s
        while not msvcrt.kbhit() and time.monotonic() < deadline:
            time.sleep(0.01)
        return msvcrt.getwch() if msvcrt.kbhit() else ""

else:
    import select
    import termios
    import tty

    @contextlib.contextmanager
    def key_by_key() -> Iterator[None]:
        if not sys.stdin.isatty():
            yield
            return
        before, ask = termios.tcgetattr(sys.stdin), sys.stdout.isatty()
        try:
            tty.setcbreak(sys.stdin)
            print(REPORT_RELEASES if ask else "", end="", flush=True)
            yield
        finally:
            with contextlib.suppress(OSError, termios.error):  # a terminal that has closed needs no restoring
                print(STOP_REPORTING if ask else "", end="", flush=True)
                termios.tcsetattr(sys.stdin, termios.TCSAFLUSH, before)

    def _read(timeout_s: float) -> str:
        if not select.select([sys.stdin], [], [], timeout_s)[0]:
            return ""
        if typed := os.read(sys.stdin.fileno(), 1024):
            return typed.decode("latin-1")
        raise VoiceError("Push-to-talk reads a key from the terminal, and there is none; over SSH, use `ssh -t`.")


class Keyboard:
    """Space or Enter is the talk key. Use it inside `key_by_key()`."""

    def __init__(self, press: Callable[[], None], release: Callable[[], None]) -> None:
        self._press, self._release = press, release
        self._key = TalkKey()
        self._cut_short = ""
        self.reports_release = False

    @property
    def talking(self) -> bool:
        return self._key.talking

    def wait(self, timeout_s: float) -> None:
        """Act on whatever is typed within that time."""
        if self._key.stops_at is not None:
            timeout_s = min(timeout_s, max(0, self._key.stops_at - time.monotonic()))
        keys: list[Key | None] = list(self._keys(_read(timeout_s)))
        for key in keys or [None]:
            was_talking, now = self.talking, time.monotonic()
            self._key.feed(key, now)
            if self.talking != was_talking:
                (self._press if self.talking else self._release)()

    def _keys(self, typed: str) -> Iterator[Key]:
        typed, self._cut_short = self._cut_short + typed, ""
        for found in INPUT.finditer(typed):
            if found["cut_short"]:
                self._cut_short = found["cut_short"]
            elif found["flags"]:
                self.reports_release = bool(int(found["flags"]) & RELEASES_FLAG)
            elif found["character"] and found["character"] in TALK_KEYS:
                yield Key.STROKE
            elif found["code"]:
                code, modifiers = int(found["latin"] or found["code"]), int(found["modifiers"] or 1) - 1
                if code == ord("c") and modifiers & CONTROL_HELD:  # such a terminal sends no signal for Ctrl-C
                    raise KeyboardInterrupt
                if code in map(ord, TALK_KEYS) and (key := EVENTS.get(found["event"] or "1")):
                    yield Key.STROKE if key is Key.DOWN and not self.reports_release else key
