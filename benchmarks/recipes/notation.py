"""Whether any symbol, figure, abbreviation or markup in the real recipes reaches the voice, and what `say` costs."""

import re
import statistics
import sys
import time
from collections.abc import Iterator

from benchmarks.data import held_out, test_data
from benchmarks.recipes.real import real_recipes
from kitchen.reading.adaptation import Adaptation
from kitchen.reading.reading import read
from kitchen.recipe import Recipe
from kitchen.speech.formatter import say

# Written apart from the formatter's tables, so that it catches what they lack.
_NOTATION = re.compile(
    r"""
      [^\w\ ,.;:!?'-] | [\d_¼-¾⅐-⅞]
    | (?<![\w'-])(?:[b-df-hj-np-tv-xz]+|[B-DF-HJ-NP-TV-XZ][b-df-hj-np-tv-xz]+)(?![\w'-])  # no vowel: "tbsp", "g"
    | (?<![\w'-])(?i:oz|mins?|secs?|approx|etc|eg|ie|deg|temp|doz|kcal|evoo|https?)(?![\w'-])
    | \w\.\w
    | \b(?!(?:MSG|UHT|UK|US|USA|USSR|ABV|OK|PS|AM|PM|BLT|KFC|IPA|XL|HP|TV|NY)\b)[A-Z]{2,}\b
    """,
    re.VERBOSE,
)


def notation_in(spoken: str) -> list[str]:
    return _NOTATION.findall(spoken)


def _texts(recipe: Recipe) -> Iterator[str]:
    reading = read(recipe, Adaptation())
    yield from (recipe.title, *reading.tips, *reading.warnings, *reading.preparation)
    yield from (listed.spoken for listed in reading.ingredients)
    yield from (step.spoken for step in reading.steps)


def main() -> None:
    recipes = real_recipes(test_data())
    for name, is_held_out in (("tuning", False), ("held out", True)):
        half = [recipe for recipe in recipes if held_out(recipe.title) == is_held_out]
        spoken = [say(text) for recipe in half for text in _texts(recipe)]
        faults = [text for text in spoken if notation_in(text)]
        changed = [text for text in spoken if say(text) != text]
        print(
            f"{name}: {len(half)} recipes, {len(spoken)} texts, {len(faults)} with notation, {len(changed)} unsettled"
        )
        if "--misses" in sys.argv and not is_held_out:
            print(*(f"  {notation_in(text)} {text}" for text in faults + changed), sep="\n")
    costs_ms = []
    for paragraph in {paragraph for recipe in recipes for paragraph in recipe.method.splitlines()}:
        started = time.perf_counter()
        say(paragraph)
        costs_ms.append((time.perf_counter() - started) * 1000)
    slow_ms = statistics.quantiles(costs_ms, n=100)[-1]
    print(f"a paragraph of method: median {statistics.median(costs_ms):.2f} ms, 99th percentile {slow_ms:.2f} ms")


if __name__ == "__main__":
    main()
