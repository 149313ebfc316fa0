"""How well real recipes are read: step lengths, words lost, amounts spoken, and the time it takes.

`python -m benchmarks.recipes.reading --sample 30 --seed 1` prints recipes, doubled, to be checked by reading.
"""

import argparse
import random
import re
import statistics
import time
from collections import Counter
from fractions import Fraction
from itertools import cycle

from benchmarks.data import held_out, test_data
from benchmarks.recipes.real import dialogue_recipes, real_recipes
from kitchen.reading.adaptation import Adaptation
from kitchen.reading.ingredients.adapting import Adapter
from kitchen.reading.ingredients.gatherings import MOST_GATHERED_ALOUD
from kitchen.reading.ingredients.mentions import Share
from kitchen.reading.ingredients.phrasing import can_be_said
from kitchen.reading.model import Reading
from kitchen.reading.reading import read
from kitchen.reading.rewording.named import amounts_for
from kitchen.reading.study import study_of
from kitchen.recipe import Recipe
from kitchen.speech.formatter import say

LONG_STEP_WORDS = 35
DOUBLED = Adaptation(scale=Fraction(2))
HOUSEHOLDS = (None, "us", "uk", "metric")
_LABELS = re.compile(
    r"\b(?:(?:pro )?tips?|notes?|directions|instructions|method|step \w+)\b|https?://\S+", re.IGNORECASE
)


def _words(text: str) -> Counter[str]:
    return Counter(re.findall(r"[^\W\d_]{2,}", text.lower()))


def lost_words(reading: Reading) -> Counter[str]:
    """Words of the method that are in no step, section or tip. Links and labels such as "step 1" are not counted."""
    lost = _words(_LABELS.sub("", reading.recipe.method)) - _words(" ".join(step.text for step in reading.steps))
    elsewhere = _words(" ".join([*reading.tips, *(step.section for step in reading.steps)]))
    return Counter({word: count for word, count in lost.items() if not {word, *_words(say(word))} & elsewhere.keys()})


def spoken_lines(recipe: Recipe) -> set[int]:
    """The lines of the list for which some step gives an amount aloud, be it the source's or one that Sous puts in."""
    study, adapter = study_of(recipe), Adapter(recipe, DOUBLED)
    lines = {line for found in study.gatherings if len(found.lines) <= MOST_GATHERED_ALOUD for line in found.lines}
    for mention in (mention for found in study.mentions.values() for mention in found if mention.lines):
        amounts = amounts_for(mention, study.ingredients[mention.lines[0]], adapter)
        if amounts and (mention.share is Share.STATED or all(can_be_said(mention, amount) for amount in amounts)):
            lines.add(mention.lines[0])
    return {line for line in lines if study.ingredients[line].quantity}


def _report(name: str, recipes: list[Recipe]) -> None:
    readings, first_ms, again_ms, spoken = [], [], [], 0
    for recipe in recipes:
        started = time.perf_counter()
        readings.append(read(recipe))
        between = time.perf_counter()
        read(recipe, DOUBLED)
        first_ms.append((between - started) * 1000)
        again_ms.append((time.perf_counter() - between) * 1000)
        spoken += len(spoken_lines(recipe))
    lengths = [len(step.spoken.split()) for reading in readings for step in reading.steps]
    measured = [(reading, item) for reading in readings for item in reading.ingredients if item.quantity]
    uses = [
        [use for step in reading.steps for use in step.uses if use.ingredient == item] for reading, item in measured
    ]
    lost = sum(lost_words(reading).total() for reading in readings)
    print(f"{name}: {len(recipes)} recipes, {len(lengths)} steps")
    print(f"  words a step: median {statistics.median(lengths):.0f}, longest {max(lengths)}")
    print(
        f"  steps over {LONG_STEP_WORDS} words: {statistics.mean(length > LONG_STEP_WORDS for length in lengths):.1%}"
    )
    print(f"  words lost: {lost} of {sum(_words(recipe.method).total() for recipe in recipes)}")
    print(f"  listed amounts: {len(measured)}, named in a step {statistics.mean(map(bool, uses)):.1%}, ", end="")
    print(f"given an amount there {statistics.mean(any(use.quantity for use in own) for own in uses):.1%}, ", end="")
    print(f"spoken there {spoken / len(measured):.1%}")
    for what, times in (("first reading", first_ms), ("rescaling", again_ms)):
        print(
            f"  {what}: median {statistics.median(times):.1f} ms, 95th {statistics.quantiles(times, n=20)[-1]:.1f} ms"
        )


def _print_doubled(recipe: Recipe, units: str | None) -> None:
    print(f"\n== {recipe.title} ({units or 'own'} units): {'; '.join(line.text for line in recipe.ingredients)}")
    for step in read(recipe, DOUBLED.model_copy(update={"units": units})).steps:
        print(f"   {step.text}\n > {step.spoken}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, help="print this many recipes instead")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--dialogues", action="store_true", help="draw from the held-out recipes of the dialogues")
    options = parser.parse_args()
    if options.dialogues:
        recipes = [recipe for key, recipe in dialogue_recipes(test_data()).items() if held_out(key)]
    else:
        recipes = real_recipes(test_data())
    if options.dialogues and not options.sample:
        parser.error("--dialogues needs --sample")
    if options.sample:
        for recipe, units in zip(random.Random(options.seed).sample(recipes, options.sample), cycle(HOUSEHOLDS)):
            _print_doubled(recipe, units)
    else:
        _report("Tuning half", [recipe for recipe in recipes if not held_out(recipe.title)])
        _report("Held-out half", [recipe for recipe in recipes if held_out(recipe.title)])


if __name__ == "__main__":
    main()
