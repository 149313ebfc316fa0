"""The last turns, from any interface. They are kept in memory only, and ignored speech never gets here."""

import itertools
import threading
from typing import NamedTuple

from agent.tooling.registry import all_tools
from agent.turn import Turn

KEPT_TURNS = 50
NAVIGATION = "agent.tools.screen.views"


def only_navigates(turn: Turn) -> bool:
    """A tap that moved about the screen, and needs no answer but the screen's."""
    tools = [all_tools().get(call.name) for call in turn.calls]
    moved = bool(tools) and all(tool and tool.function.__module__ == NAVIGATION for tool in tools)
    return moved and not turn.heard and not turn.reply.failed


class Entry(NamedTuple):
    number: int
    at: float
    turn: Turn


class Transcript:
    def __init__(self) -> None:
        self.entries: tuple[Entry, ...] = ()
        self.latest: Entry | None = None  # the turn that "yes" would answer, though it may not be shown
        self._numbers = itertools.count(1)
        self._lock = threading.Lock()

    def note(self, turn: Turn) -> None:
        with self._lock:
            entries = [entry for entry in self.entries if entry.turn is not turn]
            if turn.retracted:
                self.latest = None
            elif turn.spoken or turn.heard:
                entry = Entry(next(self._numbers), turn.kitchen.clock(), turn)
                self.latest = self.latest if turn.reply.aside else entry
                rings_again = turn.alarm and entries and entries[-1].turn.spoken[:1] == turn.spoken[:1]
                entries += [] if only_navigates(turn) or rings_again else [entry]
            self.entries = tuple(entries[-KEPT_TURNS:])
