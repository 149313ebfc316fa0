"""Rows of the shopping list and of a shop, named by their place on the screen. Each does what a tap would."""

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Reply
from agent.tools.screen.on_show import MOST_PRODUCTS, goods, showing
from agent.tools.screen.positions import Position, at_position
from agent.tools.shopping.cart import add_to_cart
from agent.tools.shopping.listing import remove_from_shopping_list, tick_off, untick


def _listed(context: Context, position: str) -> str:
    return at_position(context.kitchen.shopping_list.items(), position, "thing").id


@tool(Effect.UNDOABLE, for_model=False)
def tick_row(context: Context, position: Position) -> Reply | str:
    """Tick off a row of the list."""
    return tick_off(context, _listed(context, position))


@tool(Effect.UNDOABLE, for_model=False)
def untick_row(context: Context, position: Position) -> Reply | str:
    """Untick a row of the list."""
    return untick(context, _listed(context, position))


@tool(Effect.UNDOABLE, for_model=False)
def remove_row(context: Context, position: Position) -> Reply:
    """Remove a row of the list."""
    return remove_from_shopping_list(context, _listed(context, position))


@tool(Effect.UNDOABLE, for_model=False)
def add_row_to_cart(context: Context, position: Position) -> Reply:
    """Add a product to the cart, by its number."""
    products = goods(context.kitchen, showing(context))[:MOST_PRODUCTS]
    return add_to_cart(context, at_position(products, position, "product").id)
