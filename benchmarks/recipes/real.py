"""The recipes of the test data."""

import json
import random
from dataclasses import replace
from pathlib import Path

from kitchen.cookbook.markdown import to_markdown
from kitchen.importers.document import Found
from kitchen.importers.sources import find_in_text, read_recipes
from kitchen.recipe import Recipe


def real_recipes(data: Path) -> list[Recipe]:
    return read_recipes(data / "recipes/themealdb/meals.json") + read_recipes(data / "recipes/public-domain")


def dialogue_recipes(data: Path) -> dict[str, Recipe]:
    """Those cooked in CookDial, by dialogue, and in Wizard of Tasks, by address."""
    recipes = {}
    for name, key in (("cookdial_dialogues", "id"), ("wizard_of_tasks_questions", "url")):
        for row in map(json.loads, (data / f"utterances/{name}.jsonl").read_text(encoding="utf-8").splitlines()):
            fields = {"name": "title", "recipeIngredient": "ingredients", "recipeInstructions": "steps"}
            record = {"@type": "Recipe"} | {field: row["recipe"][own] for field, own in fields.items()}
            (found,) = find_in_text(json.dumps(record))
            assert isinstance(found, Found), found
            recipes[row[key]] = found.recipe
    return recipes


def write_many(data: Path, folder: Path, count: int) -> list[str]:
    """The real recipes over and over, a Markdown file each, under varied titles, which are returned."""
    recipes, chance = real_recipes(data), random.Random(1)
    words = [word for recipe in recipes for word in recipe.title.split()]
    titles = [f"{chance.choice(words)} {recipes[number % len(recipes)].title}" for number in range(count)]
    folder.mkdir()
    for number, title in enumerate(titles):
        recipe = replace(recipes[number % len(recipes)], title=title, description=f"No. {number}")
        (folder / f"{number}.md").write_text(to_markdown(recipe), encoding="utf-8")
    return titles
