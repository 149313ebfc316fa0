"""How fast a search is. Run `python -m benchmarks.search.speed [RECIPES...]`."""

import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import main
from benchmarks.data import test_data
from benchmarks.prices.stocked import ALDI
from benchmarks.recipes.real import real_recipes
from benchmarks.search.relevance import requests
from kitchen.finding.asking import read_request
from kitchen.finding.suggesting import suggest, typed_search
from kitchen.household.needs import Need
from kitchen.kitchen import Kitchen
from kitchen.store.database import FILE_NAME, Store

CHEAPEST = [f"the cheapest {kind}" for kind in ("dinner", "lunch", "dessert", "soup", "vegan dinner", "chicken dish")]
BUDGETS = ("under twenty dollars", "under ten dollars", "under five dollars", "under 50 cents", "under $2 a serving")


def grow(kitchen: Kitchen, count: int) -> None:
    """Copies recipes, with their rows of both indexes, under varied titles. Indexing so many would take minutes."""
    store, chance = kitchen.store, random.Random(count)
    titles = {row[0]: row[1] for row in store.execute("SELECT number, title FROM recipes WHERE id NOT LIKE 'copy%'")}
    words, originals = [word for title in titles.values() for word in title.split()], list(titles)
    with store.transaction():
        for number in range(len(kitchen.cookbook.titles()) + 1, count + 1):
            original = originals[number % len(originals)]
            values = number, f"copy{number}", f"{chance.choice(words)} {titles[original]}", original
            store.execute(
                """INSERT INTO recipes SELECT ?1, ?2, ?3, fingerprint, json_set(recipe, '$.id', ?2, '$.title', ?3), NULL
                   FROM recipes WHERE number = ?4""",
                *values,
            )
            store.execute(
                """INSERT INTO recipe_facts SELECT ?1, fingerprint, version, minutes, terms, needs, meaning,
                   json_set(facts, '$[0]', ?2, '$[1]', ?3) FROM recipe_facts WHERE number = ?4""",
                *values,
            )
            store.execute(
                """INSERT INTO recipe_words (rowid, title, labels, ingredients, description)
                   SELECT ?1, ?3, labels, ingredients, description FROM recipe_words WHERE rowid = ?4""",
                *values,
            )
        store.execute("UPDATE cookbook_revision SET revision = random()")


def timed(kitchen: Kitchen, name: str, queries: list[Any], search: Callable[[Kitchen, Any], object] = suggest) -> None:
    times_ms = []
    for query in queries:
        began = time.perf_counter()
        search(kitchen, query)
        times_ms.append((time.perf_counter() - began) * 1000)
    p95 = statistics.quantiles(times_ms, n=20, method="inclusive")[-1]
    print(
        f"  {name}: median {statistics.median(times_ms):.1f} ms, 95th percentile {p95:.1f}, longest {max(times_ms):.1f}"
    )


def measure(folder: Path, sizes: list[int]) -> None:
    kitchen = main.Sous().kitchen(Store(folder / FILE_NAME))
    with kitchen.store.transaction():
        for recipe in real_recipes(test_data()):
            kitchen.cookbook.add(recipe)
    began = time.perf_counter()
    kitchen.finder.refresh()
    print(f"Indexing: {(time.perf_counter() - began) / len(kitchen.cookbook.titles()) * 1000:.1f} ms a recipe")
    kitchen.shops.import_files(sorted((test_data() / ALDI).glob("*.csv")), "Aldi")
    queries = [read_request(said) for said, _ in requests()]
    budgeted = [
        replace(query, budget=wanted.budget, per_serving=wanted.per_serving)
        for query in (read_request("dinner"), *queries[::9])
        for wanted in map(read_request, BUDGETS)
    ]
    for size in sizes:
        grow(kitchen, size)
        began = time.perf_counter()
        kitchen.finder.shelf()
        kitchen.cookbook.by_name("")
        print(f"{size:,} recipes, loaded in {(time.perf_counter() - began) * 1000:.0f} ms")
        timed(kitchen, f"{len(queries)} requests", queries)
        kitchen.household.add(allergy := Need(food="nuts"))
        timed(kitchen, "The same with a nut allergy", queries)
        kitchen.household.remove(allergy)
        timed(kitchen, f"{len(budgeted)} with a budget", budgeted)
        timed(kitchen, f"{len(CHEAPEST)} for the cheapest", list(map(read_request, CHEAPEST)))
        typed = [said for said, _ in requests()]
        timed(kitchen, f"{len(typed)} listed in full, as by sous recipes", typed, typed_search)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        measure(Path(scratch), [int(size) for size in sys.argv[1:]] or [10_000, 100_000])
