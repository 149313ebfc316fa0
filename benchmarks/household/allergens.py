"""The allergens found in the 826 real recipes, against model-made labels. `--show` lists each disagreement."""

import csv
import json
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.data import held_out, test_data
from kitchen.foods.allergens import check_recipe
from kitchen.importers.sources import read_recipes
from kitchen.recipe import Recipe


class Labelled(NamedTuple):
    recipe: Recipe
    contains: set[str]
    may_contain: set[str]


def _recipes(data: Path) -> Iterator[tuple[str, Recipe]]:
    file = data / "recipes/themealdb/meals.json"
    meals = json.loads(file.read_bytes())
    meals = meals["meals"] if isinstance(meals, dict) else meals
    yield from zip((meal["idMeal"] for meal in meals), read_recipes(file), strict=True)
    for path in sorted((data / "recipes/public-domain").rglob("*.md")):
        yield from ((path.stem, recipe) for recipe in read_recipes(path))


def _names(cell: str) -> set[str]:
    return {"tree nuts" if name == "nuts" else name for name in cell.split(",") if name}


def labelled(data: Path) -> list[Labelled]:
    lines = Path(__file__).with_name("allergen_labels.tsv").read_text(encoding="utf-8").splitlines()
    labels = {row["key"]: row for row in csv.DictReader(lines[1:], delimiter="\t", restval="")}
    return [
        Labelled(recipe, _names(labels[key]["contains"]), _names(labels[key]["may_contain"]))
        for key, recipe in _recipes(data)
    ]


def outcomes(item: Labelled) -> dict[str, set[str]]:
    report = check_recipe(item.recipe)
    flagged, possible = set(report.allergens), set(report.may_contain)
    in_notes = {each.what for each in report.in_notes} - possible
    return {
        "labelled": item.contains,
        "missed": item.contains - flagged - possible - in_notes,
        "only as named in the notes": item.contains & in_notes,
        "only as may contain": item.contains & possible,
        "flags": flagged,
        "false flags": flagged - item.contains - item.may_contain,
        "flags labelled only as may contain": flagged & item.may_contain,
        "may-contain reports": possible,
        "may-contain reports with no label": possible - item.contains - item.may_contain,
    }


def main() -> None:
    totals = {"tuning": Counter[str](), "held out": Counter[str](), "all": Counter[str]()}
    for item in labelled(test_data()):
        found = outcomes(item)
        for part in ("held out" if held_out(item.recipe.title) else "tuning", "all"):
            totals[part].update({"recipes": 1} | {name: len(allergens) for name, allergens in found.items()})
        for name in ("missed", "only as may contain", "false flags") if "--show" in sys.argv else ():
            if found[name]:
                print(f"{item.recipe.title}: {name}: {', '.join(sorted(found[name]))}")
    for part, counts in totals.items():
        print(f"{part}: {', '.join(f'{count} {name}' for name, count in counts.items())}")
        print(f"  false flags: {counts['false flags'] / counts['flags']:.1%}")


if __name__ == "__main__":
    main()
