"""How well and how fast recipes import. Run `python -m benchmarks.recipes.importing [accuracy|scale]`."""

import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from fractions import Fraction
from os import environ
from pathlib import Path
from typing import Any

import yaml

from benchmarks.data import held_out, test_data
from benchmarks.recipes.real import real_recipes, write_many
from kitchen.cookbook.cookbook import Cookbook
from kitchen.cookbook.markdown import to_markdown
from kitchen.cookbook.names import best_of
from kitchen.errors import KitchenError
from kitchen.importers.draft import HEADING, tidy
from kitchen.importers.sources import read_recipes
from kitchen.importers.written import cooklang
from kitchen.recipe import Recipe
from kitchen.store.database import FILE_NAME, Store

SOUS = [sys.executable, str(Path(__file__).parents[2] / "main.py")]
MANY = 10_000


def cooklang_failures(data: Path) -> tuple[list[str], int]:
    cases = yaml.safe_load((data / "recipes/cooklang/canonical.yaml").read_text(encoding="utf-8"))["tests"]
    failed = []
    for name, case in cases.items():
        metadata, steps = cooklang.parse(case["source"])
        expected = [[_expected_piece(item) for item in step] for step in case["result"]["steps"]]
        if [[_parsed_piece(piece) for piece in step] for step in steps] != expected or metadata != case["result"][
            "metadata"
        ]:
            failed.append(name)
    return failed, len(cases)


def _expected_piece(item: dict[str, Any]) -> tuple[object, ...]:
    return item["type"], item.get("name", item.get("value")), item.get("quantity", ""), item.get("units", "")


def _parsed_piece(piece: cooklang.Piece) -> tuple[object, ...]:
    """Sous keeps an amount as written, where the cases give numbers as numbers and fill in defaults."""
    quantity: object = piece.quantity or {"ingredient": "some", "cookware": 1}.get(piece.kind, "")
    if piece.quantity[:1] in set("123456789") and not any(map(str.isalpha, piece.quantity)):
        quantity = Fraction(piece.quantity.replace(" ", ""))
    return piece.kind, piece.name, quantity, piece.unit


def page_differences(page: Path) -> list[str]:
    expected = json.loads(page.with_suffix(".json").read_text(encoding="utf-8"))
    (recipe,) = read_recipes(page)
    # A listed line that ends in a colon is a heading to Sous.
    listed = [tidy(line) for line in expected["ingredients"] if not line.endswith(":")]
    pairs = {
        "title": (recipe.title, tidy(expected["title"])),
        "ingredients": ([line.text for line in recipe.ingredients], listed),
        "steps": (
            [line.removeprefix(HEADING) for line in recipe.method.splitlines()],
            [tidy(step) for step in expected["instructions_list"]],
        ),
        "photo": (recipe.photo_url, expected.get("image") or ""),
        "minutes": (recipe.minutes, expected.get("total_time") or None),
    }
    return [name for name, (got, wanted) in pairs.items() if got != wanted]


def yield_difference(page: Path) -> str:
    """The expected parse words a yield as "4 servings" or "24 items", and only the first counts people."""
    yields = json.loads(page.with_suffix(".json").read_text(encoding="utf-8")).get("yields") or ""
    count, _, what = yields.partition(" ")
    (recipe,) = read_recipes(page)
    is_same = recipe.servings == (int(count) if what in ("serving", "servings") else None)
    return "" if is_same else f"{page.name}: {recipe.servings} for {yields}"


def changed_by_export(recipes: list[Recipe], folder: Path) -> list[str]:
    path, changed = folder / "exported.md", []
    for recipe in recipes:
        path.write_text(to_markdown(recipe), encoding="utf-8")
        if read_recipes(path) != [recipe]:
            changed.append(recipe.title)
    return changed


def accuracy(folder: Path) -> None:
    data = test_data()
    failed, cases = cooklang_failures(data)
    print(f"Cooklang canonical cases: {cases - len(failed)} of {cases}", *failed)
    pages = {page.name: page_differences(page) for page in sorted((data / "recipes/web").glob("*.html"))}
    differing = {name: fields for name, fields in pages.items() if fields}
    print(
        f"Web pages that agree with their expected parse: {len(pages) - len(differing)} of {len(pages)}",
        differing or "",
    )
    other = [found for name in pages if (found := yield_difference(data / "recipes/web" / name))]
    print(f"Web pages whose servings agree: {len(pages) - len(other)} of {len(pages)}", *other, sep="\n  ")
    recipes = real_recipes(data)
    changed = changed_by_export(recipes, folder)
    print(f"Exported and imported back the same: {len(recipes) - len(changed)} of {len(recipes)}", *changed)
    _typed_without_headings(recipes, folder)
    _absent_dishes(recipes, folder)


def _typed_without_headings(recipes: list[Recipe], folder: Path) -> None:
    path = folder / "typed.txt"
    for half in (False, True):
        outcomes: Counter[str] = Counter()
        for recipe in (recipe for recipe in recipes if held_out(recipe.title.lower()) == half):
            listed = [line.text for line in recipe.ingredients]
            path.write_text("\n".join([recipe.title, "", *listed, "", recipe.method]), encoding="utf-8")
            try:
                (typed,) = read_recipes(path)
                outcomes["right" if [line.text for line in typed.ingredients] == listed else "wrong"] += 1
            except KitchenError:
                outcomes["refused"] += 1
        print(
            f"Ingredient list found in text with no headings, {'held-out' if half else 'tuning'} half:", dict(outcomes)
        )


def _absent_dishes(recipes: list[Recipe], folder: Path) -> None:
    """Fills a cookbook with half of the recipes, and asks it for the other half."""
    store = Store(folder / FILE_NAME)
    cookbook = Cookbook(store, starters=False)
    with store.transaction():
        for recipe in recipes:
            if not held_out(recipe.title.lower()):
                cookbook.add(recipe)
    absent = sorted({recipe.title for recipe in recipes if held_out(recipe.title.lower())})
    taken = [f"{title} -> {best[0].title}" for title in absent if (best := best_of(cookbook.by_name(title)))]
    print(f"Absent titles taken for a dish that is there: {len(taken)} of {len(absent)}", *taken, sep="\n  ")


def scale(folder: Path) -> None:
    titles, chance = write_many(test_data(), folder / "recipes", MANY), random.Random(1)
    cached_bytecode = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "bytecode")}
    environment = environ | cached_bytecode | {"SOUS_HOME": str(folder), "SOUS_OFFLINE": "1"}
    store = Store(folder / FILE_NAME)
    waits_ms: list[float] = []
    began = time.perf_counter()
    with subprocess.Popen([*SOUS, "import", folder / "recipes"], env=environment) as importer:
        while importer.poll() is None:
            waits_ms.append(_ms(store.write_record, "probe", "probe", str(len(waits_ms))))
            time.sleep(0.05)
    print(f"Import of {MANY:,} Markdown files: {time.perf_counter() - began:.1f} s")
    print(f"A write by another process meanwhile: {_spread(waits_ms)}")
    cookbook = Cookbook(store)
    print(f"First look-up by name, which builds the index: {_ms(cookbook.by_name, 'soup'):.0f} ms")
    names = [" ".join(title.split()[-chance.randint(1, 4) :]) for title in chance.sample(titles, 500)]
    print(f"Look-up by name: {_spread([_ms(cookbook.by_name, name) for name in names])}")
    for name in ("Pancakes", "alio olio"):
        runs = [
            _ms(subprocess.run, [*SOUS, "show", name], env=environment, capture_output=True, check=True)
            for _ in range(9)
        ]
        print(f"sous show {name}: {_spread(runs)}")


def _ms(call: Any, *arguments: object, **options: object) -> float:
    began = time.perf_counter()
    call(*arguments, **options)
    return (time.perf_counter() - began) * 1000


def _spread(times_ms: list[float]) -> str:
    p95 = statistics.quantiles(times_ms, n=20, method="inclusive")[-1]
    return f"median {statistics.median(times_ms):.1f} ms, 95th percentile {p95:.1f}, longest {max(times_ms):.1f}"


if __name__ == "__main__":
    for part in sys.argv[1:] or ("accuracy", "scale"):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            {"accuracy": accuracy, "scale": scale}[part](Path(scratch))
