"""The starter recipes must be complete, true to their tags, and short enough to hold in the head."""

import pytest

from kitchen.cookbook.cookbook import STARTER_FOLDER
from kitchen.foods.allergens import check_recipe
from kitchen.foods.food import Certainty
from kitchen.foods.restrictions import conflicts, restriction_for
from kitchen.importers.sources import read_recipes
from kitchen.reading.adaptation import Adaptation
from kitchen.reading.reading import read

STARTERS = read_recipes(STARTER_FOLDER)


@pytest.mark.parametrize("recipe", STARTERS, ids=lambda recipe: recipe.title)
def test_starter(recipe):
    reading = read(recipe, Adaptation())
    used = {use.ingredient.line for step in reading.steps for use in step.uses}
    assert [listed.name for listed in reading.ingredients if listed.line not in used] == []
    assert max(len(step.text.split()) for step in reading.steps) < 30
    assert not check_recipe(recipe).unchecked
    for diet in (tag for tag in recipe.tags if tag.startswith("veg") or tag.endswith("-free")):
        findings = conflicts(recipe, restriction_for(diet.removesuffix("-free")))
        assert [finding for finding in findings if finding.certainty != Certainty.MAY] == []
