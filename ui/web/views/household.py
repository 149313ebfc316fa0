"""What Sous knows of the household."""

from typing import Any

from kitchen.household.needs import described
from kitchen.kitchen import Kitchen
from kitchen.screen import Showing

MOST_COOKED = 8


def view(kitchen: Kitchen, _: Showing) -> dict[str, Any]:
    now = kitchen.clock()
    return {
        "needs": [{"text": described([need], now), "key": need.key} for need in kitchen.household.needs()],
        "settings": kitchen.preferences.get().model_dump(exclude={"hints_given"}),
        "pantry": [{"name": stock.name, "text": stock.text} for stock in kitchen.pantry.items()],
        "favourites": [entry.model_dump() for entry in kitchen.diary.favourites()],
        "cooked": [entry.model_dump() for entry in kitchen.diary.cooked()[:MOST_COOKED]],
    }
