"""Whole conversations over real recipes, typed. A line has the wake word only if it starts with "Chef"."""

from pathlib import Path

import pytest

from kitchen.importers.sources import read_recipes
from voice.scenes import Scene

EVENINGS = sorted(Path(__file__).with_name("evenings").glob("*.yaml"))
MEALS = (
    *("Eton Mess", "Japanese gohan rice", "Honey Teriyaki Salmon"),
    *("Choc Chip Pecan Pie", "Beef Lo Mein", "Yorkshire Puddings"),
)
FILES = ("gumbo-shrimp-and-sausage", "croque-monsieur", "yogurt-cake", "lithuanian-cold-borscht")
BETWEEN_TURNS_S = 10  # too long for any line to pass as a follow-up


def evening_recipes(test_data):
    meals = [meal for meal in read_recipes(test_data / "recipes/themealdb/meals.json") if meal.title in MEALS]
    return meals + [each for name in FILES for each in read_recipes(test_data / f"recipes/public-domain/{name}.md")]


@pytest.fixture(scope="module")
def recipes(test_data):
    return evening_recipes(test_data)


@pytest.mark.parametrize("evening", EVENINGS, ids=lambda path: path.stem)
def test_an_evening(cook, recipes, evening):
    for recipe in recipes:
        cook.kitchen.cookbook.add(recipe)
    for beat in Scene(evening).script.beats:
        cook.waits(BETWEEN_TURNS_S)
        [line] = beat.say
        turn = cook.says(line.removeprefix("Chef, ")) if line.startswith("Chef, ") else cook.is_overheard(line)
        assert not beat.faults([turn] if turn else []), line
