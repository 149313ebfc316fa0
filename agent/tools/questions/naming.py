"""Which of a recipe's ingredients a cook's words name, even when misheard."""

from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.slots import DOUBTFUL, SURE, Slot
from kitchen.foods.table import find_food, foods_in
from kitchen.reading.model import Listed, Reading
from kitchen.reading.reading import find_ingredients
from kitchen.sounds import sounds_like


def ingredients_named(words: str, reading: Reading) -> list[Listed]:
    if found := find_ingredients(reading, words):
        return found
    meant = None if find_food(words) else sounds_like(words, _short_names(reading))
    return find_ingredients(reading, meant) if meant else []


def _short_names(reading: Reading) -> list[str]:
    names = [item.name.lower() for item in reading.ingredients if item.name]
    return [*names, *(name.split()[-1] for name in names)]


def _foods_in(text: str, context: Context) -> list[str]:
    return [text[found.start : found.end] for found in foods_in(text)]


def _fit(words: str, context: Context) -> float:
    whole = words in _foods_in(words, context)
    if context.place and (whole or words.count(" ") < 2) and ingredients_named(words, context.place.reading):
        return SURE
    return DOUBTFUL * whole


Ingredient = Annotated[str, Slot("An ingredient of the recipe", "Which ingredient?", _foods_in, _fit)]
