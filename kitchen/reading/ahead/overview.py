"""A side that the list leaves out, and how long the whole dish takes."""

import re
from collections.abc import Sequence

from kitchen.foods.table import find_food, foods_in
from kitchen.reading.ahead.warnings import OVERNIGHT_S, is_overnight
from kitchen.reading.model import Step
from kitchen.reading.study import Study
from kitchen.speech.phrases import listed

_SERVED_WITH = re.compile(
    r"\b(?:serve[ds]?|serving|eat|enjoy|great|good|delicious)\b.{0,50}?\b(?:with|over|on|alongside)\b", re.I
)
_SIDE_AISLES = ("bakery", "pasta rice and grains")
_SIDE_KINDS = ("potato", "salad", "fries", "chips", "mashed potato", "ice cream", "custard", "vegetable")
_MOST_SIDES = 2
_HANDS_ON_S = 75  # for each step, and each thing to chop
_UNTIMED_COOKING_S = 240
_PACKET_S = 600
_ALONGSIDE = re.compile(r"meanwhile|while|whilst|in the meantime", re.IGNORECASE)


def side_for(study: Study) -> str:
    for sentence in study.sentences[-2:]:
        if serving := _SERVED_WITH.search(sentence.text):
            own = {kind for item in study.ingredients if (food := find_food(item.name)) for kind in food.kinds}
            named = [(mention.name_start, mention.end) for mention in study.mentions[sentence]]
            earlier = " ".join([study.recipe.title, *(other.text for other in study.sentences[: sentence.number])])
            own |= {found.food.name for found in foods_in(earlier)}
            sides = [
                sentence.text[start:end].lower()
                for food, start, end in foods_in(sentence.text)
                if start >= serving.end()
                and (food.aisle in _SIDE_AISLES or any(map(food.is_a, _SIDE_KINDS)))
                and not (food.name in own or any(map(food.is_a, ("onion", "chilli", "cake"))))
                and not any(first < end and start < last for first, last in named)
            ]
            if sides:
                return listed(
                    list(dict.fromkeys(sides))[:_MOST_SIDES],
                    "or" if " or " in sentence.text[serving.end() :] else "and",
                )
    return ""


def estimate_minutes(steps: Sequence[Step], tasks: int) -> int:
    """The waits at their short end, with time for the work between them, to the nearest five minutes."""
    seconds = tasks * _HANDS_ON_S
    for step in steps:
        waits = sum((timing.seconds or _PACKET_S) * (1 + timing.per_side) for timing in step.timings)
        if is_overnight(step.text):
            waits = max(waits, OVERNIGHT_S)
        elif not waits and re.search(r"\b(?:cook|fry|simmer|boil|bake|roast|brown|saut)", step.text, re.IGNORECASE):
            waits = _UNTIMED_COOKING_S
        seconds += 0 if _ALONGSIDE.match(step.text) else waits + _HANDS_ON_S
    return max(5, 5 * round(seconds / 300))
