"""Whether each real recipe can be cooked through, and any symbol, abbreviation or markup reaches the voice."""

import os
import re
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from benchmarks.data import held_out, test_data
from benchmarks.recipes.real import real_recipes
from kitchen.reading.adaptation import Adaptation
from kitchen.reading.reading import read
from kitchen.recipe import Recipe
from kitchen.speech.formatter import say

ADAPTATIONS = (Adaptation(), Adaptation(scale=Fraction(2), units="us"), Adaptation(scale=Fraction(1, 2), units="uk"))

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


def _texts(recipe: Recipe, adaptation: Adaptation) -> Iterator[str]:
    reading = read(recipe, adaptation)
    yield from (*reading.tips, *reading.warnings, *reading.preparation)
    yield from (listed.spoken for listed in reading.ingredients)
    yield from (step.spoken for step in reading.steps)


def _cooked(recipes: list[Recipe]) -> Iterator[tuple[Recipe, list[str], bool]]:
    """Each recipe's replies to a cook who keeps saying "next", and whether every step was read in its turn."""
    from main import Sous

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(SOUS_HOME=home, SOUS_OFFLINE="1")
        sous = Sous()
        kitchen = sous.kitchen()
        conversation = sous.conversation(kitchen)
        for recipe in recipes:
            stored = kitchen.cookbook.get(kitchen.cookbook.add(recipe).id)
            assert stored
            steps = kitchen.dishes.start(stored).reading.steps
            replies = [" ".join(conversation.respond("next").sentences()) for _ in range(len(steps) + 1)]
            is_whole = all(say(step.spoken) in reply for step, reply in zip(steps, replies, strict=False))
            yield recipe, [say(recipe.title), *replies], is_whole and not kitchen.dishes.cooking()


def main() -> None:
    counts = {half: Counter[str]() for half in (False, True)}
    for recipe, replies, is_whole in _cooked(real_recipes(test_data())):
        spoken = [*replies, *(text for adaptation in ADAPTATIONS for text in _texts(recipe, adaptation))]
        faults = [text for text in spoken if notation_in(text)]
        counts[held_out(recipe.title)].update(recipes=1, finished=is_whole, texts=len(spoken), notation=len(faults))
        counts[held_out(recipe.title)].update(
            {"word" if found.isalpha() else "symbol" for text in faults for found in notation_in(text)}
        )
        if "--misses" in sys.argv and not held_out(recipe.title) and (faults or not is_whole):
            print(recipe.title, *(f"  {notation_in(text)} {text}" for text in faults), sep="\n")
    for is_held_out, count in counts.items():
        print(
            f"{'held out' if is_held_out else 'tuning'}: {count['finished']} of {count['recipes']} recipes stepped "
            f"to the end, {count['notation']} of {count['texts']} texts with notation; "
            f"recipes with a symbol, figure or markup: {count['symbol']}, with an abbreviation: {count['word']}"
        )


if __name__ == "__main__":
    main()
