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


def scale_for_household(store: Store, recipe: Recipe, people: int | None = None) -> Fraction:
    """For the usual number at the table, except that a cake or a batch of biscuits is made whole."""
    people, written = people or Preferences(store).get().servings, KnownServings(store).of(recipe)
    if not people or not written or written.count > LARGEST_MEAL or BAKED_IN.search(recipe.method):
        return Fraction(1)
    return Fraction(people, written.count)
