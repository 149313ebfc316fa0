"""How a food is told apart in a question."""

import re
from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.slots import DOUBTFUL, LIKELY, SURE, Slot
from kitchen.foods.checking.sightings import read_line, words_for
from kitchen.foods.names import stems
from kitchen.foods.table import foods_in

MOST_WORDS = 7
_NOT_A_NAME = re.compile(
    r"\b(?:i|we|you|it|is|are|can|to|for|in|on|at|if|how|what|that|this|there|would|will|could|should|does"
    r"|instead|rather|alright|okay|until|timer|list|step|no|and the)\b|^(?:and|or|used|using)\b"
)
_DISH = re.compile(
    r"\b(?:soup|stew|casserole|salad|sauce|pie|crumble|risotto|dough|batter|juice|ribs|wings|leftovers|takeaway|takeout"
    r"|(?:chinese|indian|thai) food)\b"
)
_DESCRIBED = re.compile(r"(?:(?:left ?over|cooked|raw|frozen|roast|roasted|grilled|fried|baked|boiled|fresh|dried) )*$")


def foods_named(text: str, _: Context) -> list[str]:
    """Each run of foods, with the words that say what state it is in: "leftover chicken curry"."""
    runs: list[tuple[int, int]] = []
    spans = [(mention.start, mention.end) for mention in foods_in(text)] + [
        dish.span() for dish in _DISH.finditer(text)
    ]
    for start, end in sorted(spans):
        if runs and start <= runs[-1][1] + 1:
            runs[-1] = (runs[-1][0], max(end, runs[-1][1]))
        else:
            described = _DESCRIBED.search(text, max(0, start - 30), start)
            runs.append((described.start() if described else start, end))
    return [text[start:end] for start, end in runs]


def fit_as_food(words: str, _: Context) -> float:
    """A food that Sous doesn't know still fits, so that it can say so."""
    if len(words.split()) > MOST_WORDS or _NOT_A_NAME.search(words) or words.startswith(("the ", "my ")):
        return 0
    line = read_line(words)
    if not line.sightings and not _DISH.search(words):
        is_a_utensil = stems(words)[-1:] in words_for("utensil") | words_for("equipment")
        return DOUBTFUL if line.unknown_words and words.count(" ") < 3 and not is_a_utensil else 0
    return LIKELY if line.unknown_words else SURE


FoodName = Annotated[str, Slot("A food", "Which food?", foods_named, fit_as_food)]


def just_asked_about(context: Context) -> str | None:
    """The "it" of "can I freeze it?"."""
    return next((str(call.arguments["food"]) for call in context.memory.calls if call.arguments.get("food")), None)
