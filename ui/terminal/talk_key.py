"""Decides from the talk key when the cook is talking. Fed events and the time, it holds no terminal and no thread."""

from dataclasses import dataclass
from enum import Enum, auto

FIRST_REPEAT_S = 0.8  # the longest that keyboards wait before they repeat a held key
NEXT_REPEAT_S = 0.2  # and then between repeats, with some room for a network


class Key(Enum):
    DOWN = auto()  # from a terminal that will report the release
    UP = auto()
    STROKE = auto()  # from one that will not: a press, or a repeat of a held key


@dataclass
class TalkKey:
    """Hold to talk. Where no release is reported, press to start and press to stop.

    Someone who holds the key there anyway sends a run of repeats, and the end of that run is taken as the release.
    """

    talking: bool = False
    stops_at: float | None = None
    _started_at: float = float("-inf")
    _stroke_at: float = float("-inf")

    def feed(self, key: Key | None, now: float) -> None:
        """No key is just time passing."""
        if key is Key.STROKE:
            self._stroke(now)
        elif key:
            self.talking = key is Key.DOWN
        elif self.stops_at is not None and now >= self.stops_at:
            self.talking, self.stops_at = False, None

    def _stroke(self, now: float) -> None:
        repeating, self._stroke_at = now - self._stroke_at < NEXT_REPEAT_S, now
        if not self.talking:
            if not repeating:
                self.talking, self._started_at = True, now
        elif now - self._started_at < FIRST_REPEAT_S or self.stops_at is not None:
            self.stops_at = now + NEXT_REPEAT_S
        else:
            self.talking = False
