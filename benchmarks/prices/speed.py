"""Times pricing against 50,000 products: the Aldi list over and over, under made-up brands and prices."""

import csv
import gc
import random
import statistics
import time
from decimal import Decimal
from itertools import cycle, islice
from pathlib import Path

from benchmarks.data import test_data
from benchmarks.prices.stocked import ALDI, shops_in
from benchmarks.recipes.real import real_recipes
from kitchen.foods.restrictions import restriction_for
from kitchen.measures.ingredients import parse_ingredient
from kitchen.shops.matching.wishes import wishes_for

PRODUCTS = 50_000
RECIPES = 200


def write_price_list(path: Path, count: int = PRODUCTS) -> None:
    rows: dict[tuple[str, str], dict[str, str]] = {}
    chance = random.Random(1)
    for file in sorted((test_data() / ALDI).glob("*.csv")):
        with file.open(encoding="utf-8", newline="") as lines:
            rows |= {(row["name"], row["weight"]): row | {"category": file.stem} for row in csv.DictReader(lines)}
    with path.open("w", encoding="utf-8", newline="") as lines:
        writer = csv.DictWriter(lines, ["brand", "name", "weight", "price", "category"])
        writer.writeheader()
        for number, row in enumerate(islice(cycle(rows.values()), count)):
            price = Decimal(row["price"][1:]) * chance.randint(80, 130) / 100
            writer.writerow(row | {"brand": f"Brand {number}", "price": f"${price:.2f}"})


def _report(name: str, times_ms: list[float]) -> None:
    middle, high = statistics.median(times_ms), statistics.quantiles(times_ms, n=20)[-1]
    print(f"{name}: median {middle:.1f} ms, 95th percentile {high:.1f} ms, longest {max(times_ms):.1f} ms")


def run(folder: Path) -> None:
    write_price_list(folder / "prices.csv")
    started = time.perf_counter()
    read, _ = shops_in(folder).import_files([folder / "prices.csv"], "Big shop")
    print(f"Importing {len(read.prices):,} products: {time.perf_counter() - started:.1f} s")
    del read
    recipes = random.Random(1).sample(real_recipes(test_data()), RECIPES)
    gc.freeze()  # or the collector would walk the benchmark's own data within some timings
    for name, avoiding in (("A recipe", []), ("A recipe, with two allergies", ["nuts", "gluten"])):
        first_ms: list[float] = []
        again_ms: list[float] = []
        for recipe in recipes:
            shops = shops_in(folder)
            parse_ingredient.cache_clear()
            wishes_for.cache_clear()
            for times_ms in (first_ms, again_ms):
                started = time.perf_counter()
                pricer = shops.pricer(avoiding=list(map(restriction_for, avoiding)))
                pricer.cost([parse_ingredient(line.text) for line in recipe.ingredients], 4, title=recipe.title)
                times_ms.append((time.perf_counter() - started) * 1000)
        _report(f"{name}, from a newly opened store", first_ms)
        _report(f"{name}, again", again_ms)
