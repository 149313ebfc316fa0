"""How the household likes to be spoken to."""

from typing import Any, Literal

from pydantic import BaseModel

from kitchen.store.database import Store
from kitchen.store.records import Records


class Choices(BaseModel, frozen=True):
    pace: float = 1
    volume: float = 1
    wake_word_only: bool = False
    units: Literal["us", "uk", "metric"] | None = None
    temperature_scale: Literal["celsius", "fahrenheit"] | None = None
    oven: Literal["conventional", "fan", "gas"] | None = None
    servings: int | None = None
    hints_given: tuple[str, ...] = ()  # each is said once, and not again on later evenings

    def described(self, only: str | None = None) -> str:
        units = {"us": "US", "uk": "UK", "metric": "metric"}.get(self.units or "")
        measures = [f"{units} measures" if units else "", (self.temperature_scale or "").capitalize()]
        sentences = {
            "units": f"You use {' and '.join(filter(None, measures))}." if any(measures) else "",
            "oven": f"You have a {self.oven} oven." if self.oven else "",
            "servings": f"You usually cook for {self.servings}." if self.servings else "",
        }
        return sentences[only] if only else " ".join(filter(None, sentences.values()))


class Preferences:
    def __init__(self, store: Store) -> None:
        self._records = Records(store, "preferences", Choices)

    def get(self) -> Choices:
        return self._records.get("household") or Choices()

    def change(self, **changes: Any) -> None:
        self._records.put("household", Choices.model_validate(self.get().model_dump() | changes))

    def first_time(self, hint: str) -> bool:
        given = self.get().hints_given
        if hint not in given:
            self.change(hints_given=(*given, hint))
        return hint not in given
