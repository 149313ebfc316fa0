"""The state of the kitchen, as displays and `--json` show it."""

from typing import Any

from kitchen.kitchen import Kitchen


def status(kitchen: Kitchen) -> dict[str, Any]:
    place, now = kitchen.dishes.current(), kitchen.clock()
    return {
        "recipe": place.recipe.title if place else None,
        "step": place.number if place else None,
        "step_count": len(place.reading.steps) if place else None,
        "step_text": place.step.spoken if place and place.step else None,
        "shopping_list": kitchen.shopping_list.lines(),
        "timers": [
            {
                "label": timer.label,
                "seconds": timer.seconds,
                "remaining": timer.remaining_s(now),
                "paused": timer.paused_at is not None,
            }
            for timer in kitchen.timers.active()
        ],
    }
