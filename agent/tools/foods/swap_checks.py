"""Questions about a substitute that has been offered, and not yet taken."""

from agent.tooling.context import STATES, Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Reply
from agent.tools.foods.substitutes import another_substitute
from agent.tools.foods.swap_naming import NOTHING
from agent.tools.household.checks.checking import contains
from agent.tools.household.checks.subjects import Sought
from kitchen.cooking.subjects import roots

STATES["swap offered"] = lambda context: getattr(context.memory.reply.on_yes, "name", "") == "use_substitute"


@tool(Effect.READ_ONLY, while_cooking=True, for_model=False)
def check_swap(context: Context, food: Sought, lacking: bool = False) -> Reply:
    """Say whether the substitute on offer has a food in it. With `lacking`, the words may mean "I have none"."""
    last = context.memory.reply
    replacement = last.on_yes.arguments.get("replacement", NOTHING) if last.on_yes else NOTHING
    if replacement == NOTHING:
        return contains(context, food)
    if lacking and roots(food) <= roots(replacement):
        return another_substitute(context)
    found = contains(context, food, replacement)
    return Reply(f"{found.text} Shall I swap it?", on_yes=last.on_yes, on_no=last.on_no)
