"""Finds the recipe that a typed name means, and prints it. Needs neither Typer nor pydantic, which load slowly."""

import sys
from typing import TYPE_CHECKING

from kitchen.errors import KitchenError

if TYPE_CHECKING:
    from kitchen.cookbook.cookbook import Cookbook
    from kitchen.recipe import Recipe

MOST_CHOICES = 5


def show_recipe(cookbook: Cookbook, name: str, *, as_json: bool = False) -> None:
    from ui.recipe_text import json_line, page

    recipe, *others = _meant(cookbook, name)
    print(json_line(recipe) if as_json else page(recipe), flush=True)
    if others:
        print(f"The name also fits {choices(others)}.", file=sys.stderr)


def _meant(cookbook: Cookbook, name: str) -> list[Recipe]:
    """The recipe with this id or name, and any that the name fits as well."""
    if exact := [recipe for recipe_id in (name, *cookbook.titled(name)) if (recipe := cookbook.get(recipe_id))]:
        return exact
    from kitchen.cookbook.names import best_of

    matches = cookbook.by_spelling(name)
    if best := [recipe for match in best_of(matches) if (recipe := cookbook.get(match.id))]:
        return best
    nearest = " or ".join(dict.fromkeys(match.title for match in matches[:3]))
    raise KitchenError(f'There is no recipe called "{name}"' + (f"; did you mean {nearest}?" if nearest else "."))


def the_one(cookbook: Cookbook, name: str) -> Recipe:
    meant = _meant(cookbook, name)
    if len(meant) > 1:
        raise KitchenError(f'"{name}" fits more than one recipe, so give its id: {choices(meant)}.')
    return meant[0]


def choices(recipes: list[Recipe]) -> str:
    return ", ".join(
        f"{recipe.title} ({f'{recipe.credit}, ' if recipe.credit else ''}id {recipe.id})"
        for recipe in recipes[:MOST_CHOICES]
    )
