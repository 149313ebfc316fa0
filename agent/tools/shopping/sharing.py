"""What the shopping list comes to, and getting it onto a phone."""

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Call, Reply
from agent.tools.shopping.shops import ShopName, shop_called
from agent.tools.shopping.telling import a_few
from kitchen.errors import KitchenError
from kitchen.shopping.items import Item
from kitchen.shopping.sharing import as_text, qr_code
from kitchen.shops.money import total


def _to_buy(context: Context) -> list[Item]:
    if items := context.kitchen.shopping_list.to_buy():
        return items
    raise KitchenError("There's nothing to buy on the shopping list.")


@tool(Effect.UNDOABLE)
def share_shopping_list(context: Context) -> str:
    """Show the shopping list as a QR code, for a phone to scan."""
    _to_buy(context)
    text = as_text(context.kitchen.shopping_list)
    qr_code(text)  # refuses a list that is too long, before anything is promised
    context.kitchen.orders.hand_over("Shopping list", text)
    return "Scan the code on the screen with your phone. It holds the whole list."


@tool(Effect.READ_ONLY, for_model=False)
def how_to_export_list(context: Context) -> Reply:
    """Files are written by the command line, where the cook chooses the place."""
    how = "For a file, run sous list with the out option. Shall I show a code for your phone?"
    return Reply(how, on_yes=Call("share_shopping_list"))


@tool(Effect.READ_ONLY)
def price_shopping_list(context: Context, shop: ShopName | None = None) -> str:
    """Say what the shopping list will cost at the till."""
    kitchen, items = context.kitchen, _to_buy(context)
    place = shop_called(context, shop) if shop else None
    pricer = kitchen.shops.pricer(place, avoiding=kitchen.household.restrictions())
    purchases = [(item.name, pricer.buy(amount)) for item in items for amount in item.amounts]
    found = [purchase for _, purchase in purchases if purchase]
    unpriced = a_few(list(dict.fromkeys(name for name, purchase in purchases if not purchase)))
    if not found:
        return f"I have no price for {unpriced}."
    till = total((each.till for each in found), pricer.currency)
    where = a_few(list(dict.fromkeys(each.product.shop for each in found)))
    left_out = f" That leaves out {unpriced}, which I have no price for." if unpriced else ""
    return f"It comes to {till.spoken} at {where}.{left_out}"
