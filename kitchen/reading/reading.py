"""Reads a recipe for one household."""

from functools import lru_cache

from kitchen.measures.durations import find_durations
from kitchen.measures.ingredients import parse_ingredient
from kitchen.measures.scaling import scale_ingredient
from kitchen.measures.wording import say_ingredient, write_ingredient
from kitchen.reading.adaptation import AS_WRITTEN, Adaptation
from kitchen.reading.model import Listed, Reading, Step, Timing
from kitchen.reading.method.outline import outline
from kitchen.recipe import Recipe
from kitchen.speech.formatter import say
from kitchen.speech.sentences import sentence_spans


@lru_cache(maxsize=64)
def read(recipe: Recipe, adaptation: Adaptation = AS_WRITTEN) -> Reading:
    parsed = [scale_ingredient(parse_ingredient(line.text), adaptation.scale) for line in recipe.ingredients]
    listed = [
        Listed(line, item, say_ingredient(item), write_ingredient(item), recipe.ingredients[line].group)
        for line, item in enumerate(parsed)
    ]
    found = outline(recipe.method)
    steps = []
    for paragraph in found.paragraphs:
        words = recipe.method[paragraph.start : paragraph.end]
        for start, end in sentence_spans(words):
            text = words[start:end]
            timings = tuple(Timing(time.seconds, time.up_to_seconds, time.per_side) for time in find_durations(text))
            steps.append(Step(text, say(text), text, paragraph.start + start, paragraph.section, timings=timings))
    return Reading(recipe, tuple(listed), tuple(steps), (*found.tips, *recipe.tips))


def find_ingredients(reading: Reading, text: str) -> list[Listed]:
    """The listed ingredients that a cook's words name."""
    return [item for item in reading.ingredients if item.name and item.name.lower().split()[-1] in text.lower()]
