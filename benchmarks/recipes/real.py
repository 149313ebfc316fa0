"""The 826 real recipes of the test data."""

import random
from pathlib import Path

from kitchen.cookbook.markdown import to_markdown
from kitchen.importers.sources import read_recipes
from kitchen.recipe import Recipe


def real_recipes(data: Path) -> list[Recipe]:
    return read_recipes(data / "recipes/themealdb/meals.json") + read_recipes(data / "recipes/public-domain")


def write_many(data: Path, folder: Path, count: int) -> list[str]:
    """The real recipes over and over, a Markdown file each, under varied titles, which are returned."""
    recipes, chance = real_recipes(data), random.Random(1)
    words = [word for recipe in recipes for word in recipe.title.split()]
    titles = [f"{chance.choice(words)} {recipes[number % len(recipes)].title}" for number in range(count)]
    folder.mkdir()
    for number, title in enumerate(titles):
        recipe = recipes[number % len(recipes)].model_copy(update={"title": title, "description": f"No. {number}"})
        (folder / f"{number}.md").write_text(to_markdown(recipe), encoding="utf-8")
    return titles
