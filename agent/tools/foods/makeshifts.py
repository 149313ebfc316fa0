"""What to do without a pan or a tool."""

from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Blank, Call, Reply
from agent.tooling.slots import SURE, Slot
from kitchen.foods.advice.techniques import equipment_in, makeshift_for

Equipment = Annotated[
    str,
    Slot(
        "A pan, a tool or a wrapping",
        "Without what?",
        lambda text, _: equipment_in(text),
        lambda words, _: SURE * (words.count(" ") < 4 and any(map(words.endswith, equipment_in(words)))),
    ),
]


@tool(Effect.READ_ONLY, while_cooking=True)
def makeshift(context: Context, equipment: Equipment | None = None) -> Reply | str:
    """Say how to manage without a pan or a tool. With none named, the one that was just spoken of."""
    equipment = equipment or next(iter(equipment_in(context.memory.reply.text.lower())), None)
    if equipment is None:
        return Reply("Without what?", asks=Blank(Call("makeshift"), "equipment"))
    return makeshift_for(equipment) or f"I don't know how to manage without the {equipment}."
