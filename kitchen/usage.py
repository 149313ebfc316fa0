"""How much the language model has been used, by day."""

from datetime import date

from pydantic import BaseModel

from kitchen.store.database import Store
from kitchen.store.records import Records


class DayUsage(BaseModel, frozen=True):
    requests: int = 0
    tokens_sent: int = 0
    tokens_received: int = 0


class Usage:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._days = Records(store, "model usage", DayUsage)

    def add(self, at: float, sent: int, received: int) -> None:
        day = date.fromtimestamp(at).isoformat()
        with self._store.transaction():
            old = self._days.get(day) or DayUsage()
            new = DayUsage(
                requests=old.requests + 1,
                tokens_sent=old.tokens_sent + sent,
                tokens_received=old.tokens_received + received,
            )
            self._days.put(day, new)

    def by_day(self) -> dict[str, DayUsage]:
        return self._days.all()
