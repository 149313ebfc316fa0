"""What an unfamiliar ingredient is."""

from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.slots import LIKELY, Slot
from kitchen.foods.names import stems
from kitchen.foods.table import find_food, foods_in
from kitchen.speech.phrases import capitalised


def _fit(words: str, _: Context) -> float:
    """Short of sure, so that a technique or a dish of the same name comes first."""
    return LIKELY * any(found.end - found.start == len(words) for found in foods_in(words))


KnownFood = Annotated[str, Slot("A food", "Which food?", fit=_fit)]


@tool(Effect.READ_ONLY, while_cooking=True)
def explain_food(context: Context, food: KnownFood) -> str:
    """Say what kind of food something is, and what else it is called."""
    known = find_food(food)
    if known is None:
        return f"I don't know {food}."
    # A food's names hold its near relations as well as its synonyms.
    alike = next((name for name in known.names if set(stems(name)).isdisjoint(stems(food))), None)
    facts = [*([f"a kind of {known.kind}"] if known.kind else []), *([f"much the same as {alike}"] if alike else [])]
    if not facts:
        return f"I only know that {food} is found with the {known.aisle}."
    return f"{capitalised(food)}: {', '.join(facts)}."
