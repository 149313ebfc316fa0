"""Prices 50 held-out recipes from the Aldi list, and scores each match by the labels beside this file."""

import hashlib
from pathlib import Path

from benchmarks.data import held_out, test_data
from benchmarks.prices.stocked import ALDI, shops_in
from benchmarks.recipes.real import real_recipes
from kitchen.measures.ingredients import parse_ingredient

RECIPES = 50
LABELS = Path(__file__).with_name("labels.txt")


def digest(text: str) -> str:
    """Labels are kept under digests, so that the project holds none of the third-party text."""
    return hashlib.sha256(text.encode()).hexdigest()[:10]


def run(folder: Path) -> None:
    shops = shops_in(folder)
    shops.import_files([test_data() / ALDI], "Aldi")
    reported = [recipe for recipe in real_recipes(test_data()) if held_out(recipe.title.lower())]
    matches, unpriced, complete = [], 0, 0
    for recipe in sorted(reported, key=lambda recipe: digest(recipe.title))[:RECIPES]:
        cost = shops.pricer().cost([parse_ingredient(line.text) for line in recipe.ingredients], title=recipe.title)
        matches += [f"{item.text} => {each.product.name}" for each in cost.purchases for item in each.ingredients]
        unpriced += len(cost.unpriced)
        complete += not cost.main_unpriced
    lines = (line.split() for line in LABELS.read_text(encoding="utf-8").splitlines() if not line.startswith("#"))
    labels = {key: verdict for verdict, *keys in lines for key in keys}
    for match in dict.fromkeys(matches):
        if (verdict := labels.get(digest(match), "unlabelled")) != "right":
            print(verdict, digest(match), match)
    right = sum(labels.get(digest(match)) == "right" for match in matches)
    print(f"Right product: {right} of {len(matches)} matches ({right / len(matches):.1%}); unlabelled counts as wrong")
    wanted = len(matches) + unpriced
    print(f"Ingredients priced: {len(matches)} of {wanted} ({len(matches) / wanted:.1%})")
    print(f"Recipes with every main ingredient priced: {complete} of {RECIPES}")
