"""When each alarm is to sound. A ring is claimed in the store, so of several processes only one sounds it."""

from collections.abc import Callable
from contextlib import suppress

from pydantic import BaseModel

from kitchen.cooking.timers import Timer, Timers
from kitchen.errors import KitchenError
from kitchen.store.database import Store
from kitchen.store.records import Records

REPEAT_S = 10
UNHEEDED_AFTER_S, UNHEEDED_REPEAT_S = 180, 30
STALE_S = 3600


class Ring(BaseModel, frozen=True):
    at: float


class Alarms:
    def __init__(self, store: Store, timers: Timers, clock: Callable[[], float]) -> None:
        self._store, self._timers, self._clock = store, timers, clock
        self._rings = Records(store, "ring", Ring)
        self._rung_here: dict[str, float] = {}

    def claim(self, patience_s: float = 0) -> list[Timer]:
        """The timers to sound now. With some patience, a process leaves them to any other that has none."""
        due = self._due(patience_s)
        if not due:
            return []
        now = self._clock()
        # A full disk must not silence an alarm, which is why rings are also kept in memory.
        with suppress(KitchenError), self._store.transaction():
            due = self._due(patience_s)
            self._record(due, now)
        self._rung_here = {key: at for key, at in self._rung_here.items() if now - at < STALE_S}
        self._rung_here |= {timer.id: now for timer in due}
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
        ring = self._rings.get(timer.id)
        last = max(ring.at if ring else 0, self._rung_here.get(timer.id, 0))
        if not timer.ends_at <= last <= self._clock():  # a ring in the future means that the clock was set back
            return timer.ends_at
        return last + (UNHEEDED_REPEAT_S if last - timer.ends_at > UNHEEDED_AFTER_S else REPEAT_S)
