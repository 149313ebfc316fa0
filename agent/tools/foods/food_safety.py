"""How hot a food must get, and how long it keeps."""

import re
from itertools import pairwise
from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.slots import Slot
from agent.tools.foods.naming import FoodName, just_asked_about
from agent.tools.questions.naming import ingredients_named
from kitchen.cooking import dishes
from kitchen.cooking.subjects import roots, subjects
from kitchen.foods.advice import times
from kitchen.foods.names import stems
from kitchen.speech.sentences import split_sentences

_KEEPS_FOR = re.compile(
    r"\b(?:keep|kept|store|freeze|refrigerate|last)\w*\b.*\b(?:days?|weeks?|months?)\b", re.IGNORECASE
)
_READING = re.compile(r"\b\d{2,3}(?:\.\d)?(?: ?(?:°|degrees))?(?: ?(?:celsius|fahrenheit|c|f)\b)?")
_STORAGE: dict[times.Storage, re.Pattern[str]] = {
    "freezer": re.compile(r"\b(?:freezer?|frozen)\b"),
    "fridge": re.compile(r"\b(?:fridge|refrigerat\w+)\b"),
    "room": re.compile(r"\b(?:room temperature|counter|cupboard|pantry|out)\b"),
}


def _places_in(text: str, _: Context) -> list[str]:
    return [found[0] for pattern in _STORAGE.values() if (found := pattern.search(text))]


Reading = Annotated[str, Slot('What the thermometer reads: "65 celsius"', find=lambda text, _: _READING.findall(text))]
Place = Annotated[str, Slot("Fridge, freezer or counter", find=_places_in)]


@tool(Effect.READ_ONLY, while_cooking=True)
def safe_temperature(context: Context, food: FoodName | None = None, reading: Reading | None = None) -> str:
    """Say how hot meat, fish, eggs or leftovers must be inside to be safe, and whether a reading is enough."""
    names = [item.name for item in context.place.reading.ingredients] if context.place else []
    scale = context.kitchen.preferences.get().temperature_scale
    food = None if names and food == "meat" else food or (None if context.place else just_asked_about(context))
    if food:  # the "lamb" of a burger is mince, which must get hotter than a chop
        lines = ingredients_named(food, context.place.reading) if context.place and len(stems(food)) == 1 else []
        names = [item.name for item in lines if times.safe_temperature(item.name.lower(), scale)] or [food]
    answers = {times.safe_temperature(name.lower(), scale): name.lower() for name in names}
    known = [answer for answer in answers if answer]
    if len(known) == 1:  # of several foods, it can't be known which one the reading is from
        return times.safe_temperature(answers[known[0]], scale, (reading or "").lower()) or known[0]
    if known:
        return " ".join(known[:2])
    return f"I don't know a safe temperature for {food or 'that'}."


def _own_keeping_time(dish: dishes.Place, food: str | None, storage: times.Storage | None) -> str:
    """What the recipe itself says of keeping the dish, or the part of it that was made just before."""
    wanted, steps = roots(food or "") - roots(f"leftovers {dish.recipe.title}"), dish.reading.steps
    texts = [step.spoken for before, step in pairwise(steps) if wanted & subjects(f"{before.text} {step.text}")]
    texts = texts if wanted else [*(step.spoken for step in steps[-2:]), *dish.reading.tips]
    keeping = (sentence for text in texts for sentence in split_sentences(text) if _KEEPS_FOR.search(sentence))
    return next((f"The recipe says: {each}" for each in keeping if not storage or _STORAGE[storage].search(each)), "")


@tool(Effect.READ_ONLY)
def keeping_time(context: Context, place: Place | None = None, food: FoodName | None = None) -> str:
    """Say how long a food keeps in the fridge, in the freezer or left out. With no food, leftovers."""
    storage = next((storage for storage, pattern in _STORAGE.items() if pattern.search((place or "").lower())), None)
    food = food or just_asked_about(context)
    if context.place and (own := _own_keeping_time(context.place, food, storage)):
        return own
    if food is None and context.place is None:
        return f"I'm not sure which food you mean. {times.keeping_time('leftovers', storage)}"
    return (
        times.keeping_time((food or f"leftover {context.place and context.place.recipe.title}").lower(), storage)
        or f"I have no keeping time for {food}."
    )
