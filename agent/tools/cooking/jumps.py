"""Moving several steps at once."""

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Reply
from agent.tooling.slots import Number
from agent.tools.cooking.steps import go_to_step
from kitchen.errors import KitchenError
from kitchen.measures.numbers import parse_number


@tool(Effect.UNDOABLE, while_cooking=True, for_model=False)
def jump_steps(context: Context, count: Number, back: bool = False) -> Reply:
    """Move a number of steps on or back, as far as the recipe goes."""
    place, steps = context.cooking(), parse_number(count)
    if not steps or steps.denominator != 1:
        raise KitchenError("I can only move by whole steps.")
    number = place.number + int(-steps if back else steps)
    return go_to_step(context, str(min(max(1, number), len(place.reading.steps))))
