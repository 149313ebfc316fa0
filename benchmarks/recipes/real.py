"""The 826 real recipes of the test data."""

from pathlib import Path

from kitchen.importers.sources import read_recipes
from kitchen.recipe import Recipe


def real_recipes(data: Path) -> list[Recipe]:
    return read_recipes(data / "recipes/themealdb/meals.json") + read_recipes(data / "recipes/public-domain")
