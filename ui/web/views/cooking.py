"""The step, and the timers."""

from typing import Any

from text_to_num import alpha2digit

from kitchen.cooking.dishes import Place
from kitchen.cooking.notes import Notes
from kitchen.cooking.timer_wording import timer_name
from kitchen.household.clashes import in_the_pan
from kitchen.kitchen import Kitchen
from kitchen.measures.durations import say_duration
from kitchen.measures.wording import write_quantity
from kitchen.reading.model import Step
from kitchen.reading.servings import KnownServings
from kitchen.screen import Showing
from kitchen.speech.phrases import capitalised
from ui.web.views.cookbook import ingredients


def view(kitchen: Kitchen, _: Showing) -> dict[str, Any]:
    places = kitchen.dishes.cooking()
    if not places:
        return {"left_off": [_brief(place) for place in kitchen.dishes.left_off()]}
    place, *others = places
    steps, known = place.reading.steps, KnownServings(kitchen.store).of(place.recipe)
    return {
        **_brief(place),
        "servings": max(1, round(known.count * place.dish.adaptation.scale)) if known else None,
        "step": _step(kitchen, place.step) if place.step else _overview(kitchen, place),
        "notes": [note.text for note in Notes(kitchen.store).on_step(place)],
        "coming": steps[place.number].written if place.number < len(steps) else None,
        "others": [_brief(other) for other in others],
    }


def _brief(place: Place) -> dict[str, Any]:
    return {"id": place.recipe.id, "title": place.recipe.title, "number": place.number, "of": len(place.reading.steps)}


def _overview(kitchen: Kitchen, place: Place) -> dict[str, Any]:
    warnings = [
        kitchen.household.caution(in_the_pan(place)),
        *(alpha2digit(spoken, "en") for spoken in place.reading.warnings),
    ]
    return {"ingredients": ingredients(place.reading), "warnings": warnings}


def _step(kitchen: Kitchen, step: Step) -> dict[str, Any]:
    running = {(timer.label, timer.set_for_s) for timer in kitchen.timers.active()}
    amounts = {use.ingredient.name: write_quantity(use.quantity) for use in step.uses if use.quantity and not use.again}
    return {
        "text": step.written,
        "section": step.section,
        "amounts": [{"name": name, "amount": amount} for name, amount in amounts.items() if name],
        "waits": [
            {"seconds": timing.seconds, "duration": say_duration(timing.seconds), "label": timing.label}
            for timing in step.timings
            if timing.seconds and (timing.label, timing.seconds) not in running
        ],
    }


def timers(kitchen: Kitchen) -> list[dict[str, Any]]:
    """The page counts down by itself, from when each ends."""
    return [
        {
            **timer.model_dump(include={"id", "seconds", "ends_at", "paused_at"}),
            "name": capitalised(timer.label or timer_name(timer)),
            "advice": "" if timer.reminder else "Turn it over." if timer.second_side else timer.advice,
        }
        for timer in kitchen.timers.active()
    ]
