"""A place among the cards or rows on the screen: "the second one", "number 3", "the last"."""

import re
from collections.abc import Sequence
from typing import Annotated

from agent.tooling.slots import SURE, Slot
from kitchen.errors import KitchenError
from kitchen.measures.numbers import parse_number
from kitchen.speech.phrases import counted

ORDINAL = re.compile(r"(\d+)(?:st|nd|rd|th)")
NAMED = {"last": -1, "second": 2, "top": 1}


def _number(words: str) -> int | None:
    number = NAMED.get(words) or parse_number(ORDINAL.sub(r"\1", words))
    return int(number) if number and number == int(number) and words not in ("a", "an") else None


Position = Annotated[str, Slot("The number on a card", "Which one?", fit=lambda words, _: SURE * bool(_number(words)))]


def at_position[Thing](things: Sequence[Thing], position: str, noun: str) -> Thing:
    number = _number(position.lower())
    if not things:
        raise KitchenError(f"There are no {noun}s on the screen to choose from.")
    if number is None or not -1 <= number <= len(things):
        raise KitchenError(f"The screen shows {counted(len(things), noun)}.")
    return things[number - (number > 0)]
