"""The time of day, from a clock that notices when it is set, so that no timer gains or loses by it."""

import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from pydantic import BaseModel

from kitchen.cooking.timers import Timers
from kitchen.errors import KitchenError
from kitchen.store.database import Store
from kitchen.store.records import Records

NOTICED_S = 1


def uptime_s() -> float:
    """Runs on through suspend, and can't be set."""
    if sys.platform == "win32":
        return time.monotonic()
    return time.clock_gettime(getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC))


class Setting(BaseModel, frozen=True):
    booted_at: float  # by the clock as it was last set


class Clock:
    def __init__(
        self, store: Store, wall: Callable[[], float] = time.time, uptime: Callable[[], float] = uptime_s
    ) -> None:
        self._store, self._wall, self._uptime = store, wall, uptime
        self._lock = threading.Lock()
        self._booted_at = self._read()[1]

    def __call__(self) -> float:
        with self._lock:
            now, booted_at = self._read()
            before, self._booted_at = self._booted_at, booted_at
        if abs(booted_at - before) > NOTICED_S:
            self._move_timers(before, booted_at)
        return now

    def _read(self) -> tuple[float, float]:
        while True:
            before, now, after = self._uptime(), self._wall(), self._uptime()
            if after - before < NOTICED_S / 10:  # a stall between the readings would look like a change
                return now, now - after

    def _move_timers(self, before: float, booted_at: float) -> None:
        settings = Records(self._store, "clock", Setting)
        # This is no part of whatever action happened to ask the time.
        with suppress(KitchenError), self._store.watching(lambda _: None), self._store.transaction():
            known = settings.get("set")
            if known is None or abs(known.booted_at - booted_at) > NOTICED_S:  # else another process has done it
                Timers(self._store, self._wall).move(booted_at - before)
                settings.put("set", Setting(booted_at=booted_at))
