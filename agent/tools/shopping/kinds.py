"""Which kind of the thing just added to the list: "unsalted", "the red ones"."""

from dataclasses import replace
from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.slots import SURE, Slot
from agent.tools.shopping.naming import last_named
from kitchen.errors import KitchenError
from kitchen.foods.table import food_named
from kitchen.measures.quantities import find_quantities
from kitchen.shopping.items import Item
from kitchen.shopping.said import is_a_kind, separate


def _just_added(context: Context) -> Item | None:
    names = separate(last_named(context))
    found = context.kitchen.shopping_list.find(names[0]) if len(names) == 1 else []
    return found[0] if len(found) == 1 and not found[0].dishes and len(found[0].amounts) == 1 else None


def _kind_fit(words: str, context: Context) -> float:
    item = None if find_quantities(words) or food_named(words) else _just_added(context)
    return SURE * bool(item and is_a_kind(words, item.name))


Kind = Annotated[str, Slot("Words that say which kind", "Which kind?", fit=_kind_fit)]


@tool(Effect.UNDOABLE, for_model=False)
def choose_kind_on_shopping_list(context: Context, kind: Kind) -> str:
    """Say which kind of the thing just added to buy."""
    if (item := _just_added(context)) is None:
        raise KitchenError("I'm not sure which you mean. Say it again with its name.")
    context.kitchen.shopping_list.remove(item)
    return f"Okay, {context.kitchen.shopping_list.add(replace(item.amounts[0], name=f'{kind} {item.name}')).spoken}."
