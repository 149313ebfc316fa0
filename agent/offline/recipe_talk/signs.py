"""A cook tells of a step's goal in other words than the recipe's: "see-through" for softened onions."""

import re

from agent.offline import wording
from agent.offline.recipe_talk import statements
from kitchen.cooking.dishes import Place
from kitchen.cooking.subjects import roots

SIGNS = [
    (
        goals.split(),
        re.compile(rf"\b(is|are|has|have|looks?) (?:(?:all|now|gone|got|turned) )*{wording.either(sayings)}\b"),
    )
    for goals, sayings in statements.WORDS["signs"].items()
]


def in_the_steps_words(text: str, place: Place) -> str:
    """ "The beef is falling apart" is no mishap, where it is to be cooked until tender."""
    if place.step is None or wording.NEGATION.search(text):
        return text
    asked_for = roots(place.step.text)
    for goals, sign in SIGNS:
        if (goal := next((each for each in goals if roots(each) <= asked_for), None)) and (found := sign.search(text)):
            copula = "are" if found[1] in ("are", "have", "look") else "is"
            return f"{text[: found.start()]}{copula} {goal}{text[found.end() :]}"
    return text
