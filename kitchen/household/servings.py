"""How much of a dish a household makes unless it says otherwise."""

import re
from fractions import Fraction

from kitchen.preferences import Preferences
from kitchen.reading.servings import KnownServings
from kitchen.recipe import Recipe
from kitchen.store.database import Store

LARGEST_MEAL = 6  # servings
BAKED_IN = re.compile(
    r"\b(?:cake|loaf|tart|pie|baking|springform|muffin|sandwich) (?:tin|pan|dish)(?:e?s)?\b"
    r"|\d[ -]?(?:cm|in|hole)\D{0,25} tins?\b|\d ?[x×] ?\d+\D{0,25} (?:pan|dish)"
)


def is_scaled_to_the_table(store: Store, recipe: Recipe) -> bool:
    """A cake or a batch of biscuits is made whole, and so is a dish that doesn't say how many it serves."""
    written = KnownServings(store).of(recipe)
    return bool(written and written.count <= LARGEST_MEAL and not BAKED_IN.search(recipe.method))


def scale_for_household(store: Store, recipe: Recipe, people: int | None = None) -> Fraction:
    """For that many, or else for the usual number."""
    people, written = people or Preferences(store).get().servings, KnownServings(store).of(recipe)
    if people and written and is_scaled_to_the_table(store, recipe):
        return Fraction(people, written.count)
    return Fraction(1)
