"""When each alarm is to sound. A ring is claimed in the store, so of several processes only one sounds it."""

import math
from collections.abc import Callable

from pydantic import BaseModel

from kitchen.cooking.timers import Timer, Timers
from kitchen.errors import KitchenError
from kitchen.store.database import Store
from kitchen.store.records import Records

REPEAT_S = 10
UNHEEDED_AFTER_S, UNHEEDED_REPEAT_S = 180, 30
STALE_S = 3600
MOST_UNRECORDED = 3  # "stop" can't be saved either, so such an alarm has to end by itself


class Ring(BaseModel, frozen=True):
    at: float


class Alarms:
    def __init__(self, store: Store, timers: Timers, clock: Callable[[], float]) -> None:
        self._store, self._timers, self._clock = store, timers, clock
        self._rings = Records(store, "ring", Ring)
        self._unrecorded: dict[tuple[str, float], list[float]] = {}  # the rings of each timer's ending

    def claim(self, patience_s: float = 0) -> list[Timer]:
        """The timers to sound now. With some patience, a process leaves them to any other that has none."""
        due = self._due(patience_s)
        if not due:
            return []
        now = self._clock()
        try:
            with self._store.transaction():
                due = self._due(patience_s)
                self._record(due, now)
        except KitchenError:  # a full disk must not silence an alarm
            for timer in due:
                self._unrecorded.setdefault((timer.id, timer.ends_at), []).append(now)
        return due

    def _record(self, due: list[Timer], now: float) -> None:
        for key in self._rings.all().keys() - {timer.id for timer in self._timers.ringing()}:
            self._rings.remove(key)
        for timer in due:
            if now - self._next_ring_at(timer) > STALE_S:  # nobody was there, so once is enough
                self._timers.silence(timer.but(second_side=False, repeats=False))
            self._rings.put(timer.id, Ring(at=now))

    def _due(self, patience_s: float) -> list[Timer]:
        return [timer for timer in self._timers.ringing() if self._next_ring_at(timer) + patience_s <= self._clock()]

    def _next_ring_at(self, timer: Timer) -> float:
        ring, unrecorded = self._rings.get(timer.id), self._unrecorded.get((timer.id, timer.ends_at), [])
        if len(unrecorded) >= MOST_UNRECORDED:
            return math.inf
        last = max([ring.at if ring else 0, *unrecorded])
        if not timer.ends_at <= last <= self._clock():  # a ring in the future means that the clock was set back
            return timer.ends_at
        return last + (UNHEEDED_REPEAT_S if last - timer.ends_at > UNHEEDED_AFTER_S else REPEAT_S)
