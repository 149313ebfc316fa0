"""Timers. Each is stored as the moment it ends, so it runs on while Sous does not."""

import math
import uuid
from collections.abc import Callable
from typing import Any, Self

from pydantic import BaseModel, Field

from kitchen.errors import KitchenError
from kitchen.store.database import Store
from kitchen.store.records import Records

LONGEST_S = 14 * 24 * 3600
MOST_TIMERS = 50
REMEMBERED_S = 3600


class Timer(BaseModel, frozen=True):
    id: str = Field(default_factory=lambda: uuid.uuid4().hex)
    label: str = ""
    seconds: int  # its whole length, with any time added
    set_for_s: int  # its length at the start, by which it is still called
    started_at: float
    ends_at: float
    paused_at: float | None = None
    stopped_at: float | None = None  # when its alarm was silenced
    advice: str = ""  # what to do when it rings
    second_side: bool = False  # whether it is to run once more, after the food is turned
    spare_s: int = 0  # how much longer it may need, when set for a range
    repeats: bool = False  # starts again each time it is silenced
    reminder: bool = False
    by_the_clock: bool = False  # set for a time of day
    recipe_id: str | None = None

    def remaining_s(self, now: float) -> int:
        return max(0, math.ceil(round(self.ends_at - (self.paused_at or now), 3)))

    def ringing(self, now: float) -> bool:
        return self.paused_at is None and self.stopped_at is None and self.ends_at <= now

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class Timers:
    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self._records = Records(store, "timer", Timer)
        self._clock = clock

    def active(self) -> list[Timer]:
        """Running, paused or ringing, oldest first."""
        timers = (timer for timer in self._records.all().values() if timer.stopped_at is None)
        return sorted(timers, key=lambda timer: timer.started_at)

    def ringing(self) -> list[Timer]:
        return [timer for timer in self.active() if timer.ringing(self._clock())]

    def last_rung(self) -> Timer | None:
        now = self._clock()
        timers = self._records.all().values()
        rung = (timer for timer in timers if timer.paused_at is None and now - REMEMBERED_S < timer.ends_at <= now)
        return max(rung, key=lambda timer: timer.ends_at, default=None)

    def start(self, seconds: int, at: float, **details: Any) -> Timer:
        if len(self.active()) >= MOST_TIMERS:
            raise KitchenError(f"I can run {MOST_TIMERS} timers at most. Cancel one first.")
        for old in self._records.all().values():
            if old.stopped_at and old.stopped_at < at - REMEMBERED_S:
                self._records.remove(old.id)
        return self._put(Timer(seconds=seconds, set_for_s=seconds, started_at=at, ends_at=at + seconds, **details))

    def extend(self, timer: Timer, seconds: int) -> Timer:
        """Time added to a timer that has rung counts from now."""
        ends_at = max(timer.ends_at, timer.paused_at or self._clock()) + seconds
        return self._put(timer.but(seconds=timer.seconds + seconds, ends_at=ends_at, stopped_at=None, spare_s=0))

    def set_length(self, timer: Timer, seconds: int) -> Timer:
        """As if it had been set for that long in the first place."""
        ends_at = timer.ends_at + seconds - timer.seconds
        return self._put(timer.but(seconds=seconds, set_for_s=seconds, ends_at=ends_at, spare_s=0))

    def restart(self, timer: Timer) -> Timer:
        ends_at = self._clock() + timer.set_for_s
        return self._put(timer.but(seconds=timer.set_for_s, ends_at=ends_at, paused_at=None, stopped_at=None))

    def reschedule(self, timer: Timer, seconds: int, *, by_the_clock: bool) -> Timer:
        now = self._clock()
        lengths = {"seconds": seconds, "set_for_s": seconds, "started_at": now, "ends_at": now + seconds}
        return self._put(timer.but(**lengths, paused_at=None, by_the_clock=by_the_clock))

    def rename(self, timer: Timer, label: str) -> Timer:
        return self._put(timer.but(label=label))

    def pause(self, timer: Timer) -> Timer:
        return self._put(timer.but(paused_at=timer.paused_at or self._clock()))

    def resume(self, timer: Timer) -> Timer:
        now = self._clock()
        return self._put(timer.but(ends_at=timer.ends_at + now - (timer.paused_at or now), paused_at=None))

    def silence(self, timer: Timer) -> Timer:
        """End its alarm. A timer for each side then starts on the second, and one that repeats starts again."""
        if timer.second_side or timer.repeats:
            return self.restart(timer.but(second_side=False))
        return self._put(timer.but(stopped_at=self._clock()))

    def cancel(self, timer: Timer) -> None:
        self._records.remove(timer.id)

    def move(self, by_s: float) -> None:
        """Keep the time that each has left, after the clock has been set forward by so much."""
        for timer in self._records.all().values():
            moments = timer.model_dump(include={"started_at", "ends_at", "paused_at", "stopped_at"}, exclude_none=True)
            if not timer.by_the_clock:
                self._put(timer.but(**{name: moment + by_s for name, moment in moments.items()}))

    def _put(self, timer: Timer) -> Timer:
        if timer.set_for_s <= 0 or timer.seconds > LONGEST_S:
            raise KitchenError("A timer can run from one second to two weeks.")
        self._records.put(timer.id, timer)
        return timer
