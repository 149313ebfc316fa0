"""What an unfamiliar ingredient is."""

from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Call, Reply
from agent.tooling.slots import LIKELY, Slot
from kitchen.foods.advice.substitutes import substitutes_for
from kitchen.foods.names import stems
from kitchen.foods.table import find_food, foods_in
from kitchen.speech.phrases import capitalised


def _fit(words: str, _: Context) -> float:
    """Short of sure, so that a technique or a dish of the same name comes first."""
    return LIKELY * any(found.end - found.start == len(words) for found in foods_in(words))


KnownFood = Annotated[str, Slot("A food", "Which food?", fit=_fit)]


@tool(Effect.READ_ONLY, while_cooking=True)
def explain_food(context: Context, food: KnownFood) -> Reply | str:
    """Say what kind of food something is, and what else it is called."""
    known = find_food(food)
    if known is None:
        return f"I don't know {food}."
    # A food's names hold its near relations as well as its synonyms.
    alike = next((name for name in known.names if set(stems(name)).isdisjoint(stems(food))), None)
    facts = [*([f"a kind of {known.kind}"] if known.kind else []), *([f"much the same as {alike}"] if alike else [])]
    if not facts:
        if substitutes_for(food, None, ()):
            return Reply(
                f"I can't describe {food}. Want a substitute?", on_yes=Call("substitute", {"ingredient": food})
            )
        return f"I can't describe {food}, but shops keep it with the {known.aisle}."
    return f"{capitalised(food)}: {', '.join(facts)}."


@tool(Effect.READ_ONLY, while_cooking=True, for_model=False)
def same_food(context: Context, food: KnownFood, other: KnownFood) -> Reply:
    """Say whether two names are for the same food."""
    if find_food(food) is find_food(other):
        return Reply("Yes, much the same.")
    swap = Call("substitute", {"ingredient": other, "replacement": food})
    return Reply("I know them as different foods. Shall I check it as a swap?", on_yes=swap)
