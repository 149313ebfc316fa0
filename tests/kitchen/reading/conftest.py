from fractions import Fraction

import pytest

from kitchen.reading.adaptation import Adaptation
from kitchen.reading.reading import read
from kitchen.recipe import IngredientLine, Recipe


@pytest.fixture
def reading_of():
    """Reads a method with these ingredients, parted by semicolons. "Sauce/ 1 onion" puts one in a group."""

    def make(ingredients, method, scale=1, title="Test stew", **adaptation):
        pairs = (line.strip().rpartition("/ ") for line in ingredients.split(";") if line)
        lines = tuple(IngredientLine(text=text, group=group) for group, _, text in pairs)
        recipe = Recipe(title=title, ingredients=lines, method=method)
        return read(recipe, Adaptation(scale=Fraction(scale), **adaptation))

    return make


@pytest.fixture
def heard(reading_of):
    """The whole method, as spoken."""
    return lambda *arguments, **options: " ".join(step.spoken for step in reading_of(*arguments, **options).steps)


@pytest.fixture
def shown(reading_of):
    return lambda *arguments, **options: " ".join(step.written for step in reading_of(*arguments, **options).steps)
