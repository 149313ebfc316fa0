"""What must hold of any recipe once it is scaled, checked on the words that Sous gives back.

`python -m benchmarks.recipes.invariants --misses` prints each breach.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from benchmarks.data import test_data
from benchmarks.recipes.real import real_recipes
from kitchen.measures.adjusting.conversion import convert
from kitchen.measures.durations import find_durations
from kitchen.measures.heat.temperatures import find_temperatures
from kitchen.measures.quantities import Quantity, find_quantities
from kitchen.measures.units import kind_of
from kitchen.reading.adaptation import Adaptation
from kitchen.reading.model import Reading, Step
from kitchen.reading.reading import read
from kitchen.recipe import Recipe
from kitchen.speech.formatter import say

SCALES = (Fraction(2), Fraction(1, 2))
ROUNDING = Fraction(116, 100)
OWNING_UP = re.compile(r" I haven't (?:doubled|halved) .*?\.(?= [A-Z(]|$)")
_GOT_READY = re.compile(r"\b(?:chop|slice|grate|tear|cut(?:ting)?|prepare|peel|melt)\b", re.IGNORECASE)
_NUMBER = r"(?:one|two|three|four|five|six|seven|eight|nine|ten|twelve|half)"
_GARBLE = re.compile(
    rf"""\b(?!{_NUMBER})(\w+(?:\ \w+)?)\ \1\b
       | \b(?:the|an?|of)\ (?:the|of)\b(?<!of\ the) | \b(?:some|any|each|your|more)\ {_NUMBER}\ \w+s\ of\b
       | \b(\w+)s\ of\ \w+\ \2s?\b | \w(?:eses|ss s)\b | \b(?:an?|the|of|and|with|into)\.""",
    re.VERBOSE | re.IGNORECASE,
)


def _fixed(step: Step) -> list[object]:
    text = OWNING_UP.sub("", step.written)
    foods = [use.quantity for use in step.uses]  # ginger is listed by the inch
    lengths = [each.quantity for each in find_quantities(text) if kind_of(each.quantity.unit) == "length"]
    lengths = [length for length in lengths if length not in foods]
    heats = [each.readings for each in find_temperatures(text)]
    return [*lengths, *heats, *(text[each.start : each.end] for each in find_durations(text))]


def _ratio(after: Quantity, before: Quantity) -> Fraction | None:
    same = convert(after, before.unit, "us")
    return same.amount / before.amount if same and before.amount else None


def _overdrawn(reading: Reading) -> Iterator[str]:
    """A source may itself use more than it lists, so only totals to which Sous added an amount count."""
    for item in reading.ingredients:
        uses = [
            (step, use.quantity)
            for step in reading.steps
            for use in step.uses
            if use.ingredient == item and use.quantity
        ]
        if uses and uses[0][1] == item.quantity and _GOT_READY.search(uses[0][0].text):
            uses = uses[1:]  # all of it is chopped, and then shared out
        written = (any(amount == each.quantity for each in find_quantities(step.text)) for step, amount in uses)
        is_parted = any(part in item.written.lower() for part in ("egg", "lemon", "lime", "orange"))
        if item.quantity and not is_parted and not all(written):
            total = sum(_ratio(amount, item.quantity) or 0 for _, amount in uses)
            if total > ROUNDING:
                yield f"{item.written}: {' | '.join(step.written for step, _ in uses)}"


def _misscaled(plain: Step, scaled: Step, scale: Fraction) -> bool:
    """Whether a weight or volume is neither as it was nor scaled."""
    before, after = (
        [each.quantity for each in find_quantities(OWNING_UP.sub("", step.written)) if each.quantity.unit]
        for step in (plain, scaled)
    )
    measured = (each for each in after if kind_of(each.unit) in ("weight", "volume"))
    ratios = ([ratio for old in before if (ratio := _ratio(new, old))] for new in measured)
    return any(not any(each == 1 or 1 / ROUNDING <= each / scale <= ROUNDING for each in own) for own in ratios)


def breaches(recipe: Recipe) -> Iterator[tuple[str, str]]:
    plain = read(recipe)
    yield from (("more used than is listed", found) for found in _overdrawn(plain))
    for scale in SCALES:
        for before, after in zip(plain.steps, read(recipe, Adaptation(scale=scale)).steps, strict=True):
            both = f"{before.written}\n    {after.written}"
            if _fixed(before) != _fixed(after):
                yield "a time, heat or length changed", both
            if _misscaled(before, after, scale):
                yield "an amount neither kept nor scaled", both
            if len(_GARBLE.findall(after.spoken)) > len(_GARBLE.findall(f"{say(after.text).rstrip('.,;')}.")):
                yield "a word doubled or stranded", f"{after.text}\n    {after.spoken}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", action="store_true")
    options = parser.parse_args()
    counts, checked = Counter[str](), real_recipes(test_data())
    for recipe in checked:
        found = list(breaches(recipe))
        counts.update({kind for kind, _ in found})
        doubled = read(recipe, Adaptation(scale=SCALES[0]))
        counts["doubled, a figure owned up to"] += any(OWNING_UP.search(step.written) for step in doubled.steps)
        for kind, text in dict.fromkeys(found) if options.misses else ():
            print(f"{kind}: {text}")
    print(f"Of {len(checked)} recipes:", *(f"  {kind}: {count}" for kind, count in counts.items()), sep="\n")


if __name__ == "__main__":
    main()
