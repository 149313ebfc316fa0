"""The EU's fourteen allergens in a recipe: what was found and what couldn't be checked, never that it is safe."""

from dataclasses import dataclass
from functools import cache

from kitchen.foods.checking.sightings import read_line
from kitchen.foods.checking.strangers import strangers_in_steps
from kitchen.foods.findings import Finding, findings, noted, recipe_sightings
from kitchen.foods.food import Certainty
from kitchen.foods.rows import listed, rows
from kitchen.foods.table import find_food
from kitchen.measures.ingredients import Ingredient, parse_ingredient
from kitchen.recipe import Recipe

_MEASURED_AISLES = ("drinks", "dairy and eggs", "oils and sauces", "baking")


@dataclass(frozen=True)
class Report:
    allergens: list[str]  # there for certain, or usually
    may_contain: list[str]  # only in some brands of an ingredient
    unchecked: list[str]
    findings: list[Finding]
    in_notes: list[Finding]  # further allergens, which only the description or tips name


@cache
def allergen_names() -> dict[str, str]:
    """Each allergen's name, by the name of its food in the table."""
    return {food: listed(names)[0] for names, food, sort in rows("words/restrictions.txt", 3) if sort == "allergen"}


def unchecked(recipe: Recipe) -> list[str]:
    """The ingredients that Sous doesn't know, or knows only in part, such as "mushroom duxelles". Steps count too."""
    names = []
    for line in recipe.ingredients:
        if unknown := read_line(line.text).unknown_words:
            name = parse_ingredient(line.text).name
            names.append(name if all(word in name for word in unknown) else line.text)
        elif _counts_what_is_measured(item := parse_ingredient(line.text)):
            names.append(item.name)
    return list(dict.fromkeys([*names, *strangers_in_steps(recipe)]))


def _counts_what_is_measured(item: Ingredient) -> bool:
    """Whisky is not counted, so "6 bourbons" must be something else."""
    is_counted = item.quantity and item.quantity.amount > 1 and not (item.quantity.unit or item.pack)
    food = find_food(item.name) if is_counted else None
    return bool(food and food.aisle in _MEASURED_AISLES and "each" not in food.grams_per and not food.is_a("pastry"))


def check_recipe(recipe: Recipe) -> Report:
    found = findings(recipe_sightings(recipe), allergen_names())
    likely = {finding.what for finding in found if finding.certainty > Certainty.MAY}
    possible = {finding.what for finding in found} - likely
    names = allergen_names().values()
    return Report(
        allergens=[name for name in names if name in likely],
        may_contain=[name for name in names if name in possible],
        unchecked=unchecked(recipe),
        findings=found,
        in_notes=[each for each in noted(recipe, allergen_names()) if each.what not in likely],
    )
