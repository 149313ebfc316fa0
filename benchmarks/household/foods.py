"""The table of foods against USDA's figures, its coverage of real recipes, and the food tools on CLINC150.

Add `--show` to list the faults in the tuning halves, and every figure that differs from USDA's.
"""

import csv
import os
import statistics
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator

from benchmarks.data import held_out, test_data
from kitchen.foods.allergens import check_recipe
from kitchen.foods.checking.sightings import read_line
from kitchen.foods.food import Food
from kitchen.foods.names import stems
from kitchen.foods.nutrition import total_of
from kitchen.foods.table import all_foods, foods_in
from kitchen.importers.sources import read_recipes
from kitchen.measures.ingredients import parse_ingredient
from main import Sous

SHOW = "--show" in sys.argv
TOOLS = {
    "calories": "nutrition",
    "nutrition_info": "nutrition",
    "ingredient_substitution": "substitute",
    "cook_time": "cooking_time",
    "food_last": "keeping_time",
}
# Words of USDA's descriptions that don't change which food is meant.
ASIDE = {
    *stems(
        "raw fresh frsh whl whole all var varieties mixed sp species commly prep reg pln unenr enr fluid "
        "atlantic common or cooking"
    ),
    ",",
}
# Each nutrient's column, and the gap that counts as agreement however small the figure.
NUTRIENTS = {"Energ_Kcal": 10, "Protein_(g)": 1.5, "Lipid_Tot_(g)": 1.5, "Carbohydrt_(g)": 2}
TOLERANCE = 0.15


def usda_pairs() -> Iterator[tuple[Food, dict[str, str]]]:
    """Foods whose first name has just the words of a USDA description. The figures play no part in the pairing."""
    with (test_data() / "nutrition/ABBREV.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    by_words = {frozenset(stems(row["Shrt_Desc"])) - ASIDE: row for row in reversed(rows)}
    cheeses = {words - {"cheese"}: row for words, row in by_words.items() if "cheese" in words}
    for food in all_foods().values():
        words = frozenset(stems(food.name)) - ASIDE
        row = by_words.get(words) or (cheeses.get(words) if food.is_a("cheese") else None)
        if food.nutrients and row:
            yield food, row


def usda_cups(row: dict[str, str]) -> list[float]:
    return [float(row[f"GmWt_{n}"]) for n in (1, 2) if row[f"GmWt_Desc{n}"].startswith("1 cup")]


def against_usda() -> None:
    pairs = list(usda_pairs())
    agreeing = cups = cups_agreeing = 0
    for food, row in pairs:
        theirs = [float(row[column]) for column in NUTRIENTS]
        figures = zip(food.nutrients or (), theirs, NUTRIENTS.values(), strict=True)
        agrees = all(abs(ours - usda) <= max(gap, TOLERANCE * usda) for ours, usda, gap in figures)
        agreeing += agrees
        if SHOW and not agrees:
            print(f"  {food.name} {tuple(food.nutrients or ())} | {row['Shrt_Desc']} {theirs}")
        if (weights := usda_cups(row)) and "cup" in food.grams_per:
            cups += 1
            close = any(abs(food.grams_per["cup"] - grams) <= TOLERANCE * grams for grams in weights)
            cups_agreeing += close
            if SHOW and not close:
                print(f"  a cup of {food.name} {food.grams_per['cup']} | {weights}")
    print(f"{len(all_foods())} foods, {sum(len(food.names) for food in all_foods().values())} names")
    print(f"USDA: all four figures agree for {agreeing} of {len(pairs)}; a cup's weight for {cups_agreeing} of {cups}")


def on_real_recipes() -> None:
    folder = test_data() / "recipes"
    recipes = [*read_recipes(folder / "themealdb/meals.json"), *read_recipes(folder / "public-domain")]
    started = time.perf_counter()
    for recipe in recipes:
        check_recipe(recipe)
    print(f"checking a recipe: {(time.perf_counter() - started) / len(recipes) * 1e3:.1f} ms")
    for name, is_held_out in (("tuning", False), ("held out", True)):
        half = [recipe for recipe in recipes if held_out(recipe.title) == is_held_out]
        lines = [line.text for recipe in half for line in recipe.ingredients]
        unknown = [line for line in lines if read_line(line).unknown_words]
        totals = [total_of(parse_ingredient(line.text) for line in recipe.ingredients) for recipe in half]
        left_out = sum(len(total.left_out) for total in totals)
        print(
            f"{name}: {len(half)} recipes, {len(lines)} lines, "
            f"{len(unknown)} unchecked ({len(unknown) / len(lines):.1%}), "
            f"{left_out} left out of nutrition ({left_out / len(lines):.1%})"
        )
        if SHOW and not is_held_out:
            print(" ", Counter(name for total in totals for name in total.left_out).most_common(70))
    print(f"finding the foods in a line: median {statistics.median(map(microseconds_to_find, lines)):.0f} µs")


def microseconds_to_find(line: str) -> float:
    started = time.perf_counter()
    foods_in(line)
    return (time.perf_counter() - started) * 1e6


def on_clinc() -> None:
    with (test_data() / "utterances/clinc150_kitchen.tsv").open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE) if row["label"] in TOOLS]
    counts: Counter[tuple[bool, str, str]] = Counter()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(SOUS_HOME=home, SOUS_OFFLINE="1")
        sous = Sous()
        kitchen = sous.kitchen()
        for row in rows:
            turn = sous.conversation(kitchen).respond(row["text"])
            reply = " ".join(turn.sentences())
            tools = [call["name"] for call in turn.record()["tools"]]
            for place in kitchen.dishes.cooking():
                kitchen.dishes.finish(place)
            routed = tools == [TOOLS[row["label"]]]
            answered = routed and not reply.startswith(("I don't know", "I have no")) and not reply.endswith("?")
            for outcome, happened in (("lines", True), ("routed", routed), ("answered", answered)):
                counts.update((held_out(row["text"]), label, outcome) for label in (row["label"], "all") if happened)
            if SHOW and not answered and not held_out(row["text"]):
                print(f"  {row['text']} | {'' if routed else tools} {reply[:70]}")
    for name, half in (("tuning", False), ("held out", True)):
        for label in (*TOOLS, "all"):
            lines, routed_lines, answers = (counts[half, label, each] for each in ("lines", "routed", "answered"))
            print(f"{name}, {label}: {lines} lines, {routed_lines} reach the tool, {answers} get an answer")


if __name__ == "__main__":
    against_usda()
    on_real_recipes()
    on_clinc()
