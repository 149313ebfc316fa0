"""The model may not put forward, in its own words, a food or a dish that the household avoids."""

import re

from agent.tooling.context import Context
from agent.tooling.slots import word_runs
from kitchen.foods.food import Certainty
from kitchen.foods.table import foods_in

LONGEST_TITLE_WORDS = 5


def suggests_avoided(sentence: str, request: str, context: Context) -> bool:
    """It may still speak of what the cook asked about, and of what is in the dish that is cooking."""
    kitchen, place = context.kitchen, context.place
    if not kitchen.household.restrictions():
        return False
    at_hand = [request, *([place.recipe.title, *(line.text for line in place.recipe.ingredients)] if place else [])]
    brought_up = {mention.food.name for text in at_hand for mention in foods_in(text)}
    foods = [sentence[each.start : each.end] for each in foods_in(sentence) if each.food.name not in brought_up]
    if any(found.certainty > Certainty.MAY for food in foods for _, found in kitchen.household.food_clashes(food)):
        return True
    runs = set(word_runs(re.findall(r"[\w'-]+", sentence.lower()), LONGEST_TITLE_WORDS))
    titles = [run for run in runs if run not in " ".join(at_hand).lower()]
    recipes = (kitchen.cookbook.get(found) for title in titles for found in kitchen.cookbook.titled(title)[:1])
    return any(recipe and not kitchen.household.allows(recipe) for recipe in recipes)
