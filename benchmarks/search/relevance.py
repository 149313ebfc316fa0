"""A right dish in the top three, for a hundred spoken requests. Run `python -m benchmarks.search.relevance`."""

import re
import sys
import tempfile
from pathlib import Path

import main
from benchmarks.data import held_out, test_data
from benchmarks.recipes.real import real_recipes
from kitchen.recipe import Recipe
from kitchen.store.database import FILE_NAME, Store

REQUESTS = Path(__file__).with_name("requests.txt")
NOON = 1_800_000_000.0


def requests() -> list[tuple[str, list[str]]]:
    lines = (line for line in REQUESTS.read_text(encoding="utf-8").splitlines() if not line.startswith("#"))
    return [(said, conditions.split(" ; ")) for said, _, conditions in (line.partition(" | ") for line in lines)]


def meets(recipe: Recipe, condition: str) -> bool:
    field, pattern = condition.removeprefix("!").split(" ", 1)
    if field == "minutes":
        return recipe.minutes is not None and recipe.minutes <= int(pattern)
    listed = "\n".join(line.text for line in recipe.ingredients)
    text = {
        "title": recipe.title,
        "list": listed,
        "all": f"{listed}\n{recipe.method}",
        "label": " ".join([recipe.title, recipe.cuisine, recipe.category, *recipe.tags]),
    }[field]
    return bool(re.search(pattern, text, re.IGNORECASE)) != condition.startswith("!")


def measure(folder: Path, *, show: bool) -> None:
    sous, store = main.Sous(), Store(folder / FILE_NAME)
    kitchen = sous.kitchen(store, lambda: NOON)
    with store.transaction():
        for recipe in real_recipes(test_data()):
            kitchen.cookbook.add(recipe)
    kitchen.finder.refresh()
    print(f"{len(kitchen.cookbook.titles())} recipes")
    for half in (False,) if show else (False, True):
        asked = [(said, conditions) for said, conditions in requests() if held_out(said) == half]
        in_three = first = 0
        for said, conditions in asked:
            with store.transaction(keep=False):  # so that an allergy in one request doesn't bear on the next
                turn = sous.conversation(kitchen).respond(said)
            offered = filter(None, (kitchen.cookbook.get(offer.recipe_id) for offer in turn.reply.offered))
            right = [all(meets(recipe, condition) for condition in conditions) for recipe in offered][:3]
            in_three, first = in_three + any(right), first + any(right[:1])
            if show:
                print("ok  " if any(right) else "MISS", said, "->", " ".join(turn.spoken))
        name = "Held-out" if half else "Tuning"
        print(f"{name} half: a right dish in the top three for {in_three} of {len(asked)}, and first for {first}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        measure(Path(scratch), show="tuning" in sys.argv)
