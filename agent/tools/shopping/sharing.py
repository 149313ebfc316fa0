"""What the shopping list comes to, and getting it onto a phone."""

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Call, Reply
from agent.tools.prices.telling import say_where
from agent.tools.shopping.shops import ShopName, shop_called
from kitchen.errors import KitchenError
from kitchen.shopping.items import Item
from kitchen.shopping.sharing import as_text, qr_code
from kitchen.shops.money import total
from kitchen.speech.phrases import a_few, counted, listed

MOST_COMPARED = 3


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
    unpriced = a_few(name for name, purchase in purchases if not purchase)
    if not found:
        return f"I have no price for {unpriced}."
    till = total((each.till for each in found), pricer.currency)
    where = say_where(context, [each.product for each in found])
    left_out = f" That leaves out {unpriced}, which I have no price for." if unpriced else ""
    return f"It comes to {till.spoken}{where}.{left_out}"


@tool(Effect.READ_ONLY)
def dearest_on_shopping_list(context: Context, cheapest: bool = False) -> Reply | str:
    """Name the thing on the shopping list that costs most, or the `cheapest`."""
    items, pricer = _to_buy(context), context.kitchen.shops.pricer(avoiding=context.kitchen.household.restrictions())
    bought = {item.name: [pricer.buy(amount) for amount in item.amounts] for item in items}
    tills = {
        name: total((each.till for each in found if each), pricer.currency)
        for name, found in bought.items()
        if all(found)
    }
    unpriced = a_few(name for name in bought if name not in tills)
    if not tills:
        return f"I have no price for {unpriced}."
    name = (min if cheapest else max)(tills, key=lambda each: tills[each].amount)
    text = f"The {name}, at {tills[name].spoken}." + f" I have no price for {unpriced}." * (len(tills) < len(bought))
    return Reply(text, answers=Call("check_shopping_list", {"items": name}))


@tool(Effect.READ_ONLY)
def cheapest_shop_for_list(context: Context) -> str:
    """Compare the grocers on those things on the shopping list that they all price."""
    shops, avoiding = context.kitchen.shops, context.kitchen.household.restrictions()
    wanted = [amount for item in _to_buy(context) for amount in item.amounts]
    grocers = [shop for shop in shops.all("grocer") if shop.currency == shops.home_currency()]
    tills = {
        shop.name: {
            at: found.till for at, found in enumerate(map(shops.pricer(shop, avoiding=avoiding).buy, wanted)) if found
        }
        for shop in grocers
    }
    rivals = sorted(tills, key=lambda name: -len(tills[name]))[:MOST_COMPARED]
    while len(rivals) > 1 and not set.intersection(*(set(tills[name]) for name in rivals)):
        rivals.pop()
    if len(rivals) < 2:
        return "I don't have two shops' prices for anything on the list."
    shared = set.intersection(*(set(tills[name]) for name in rivals))
    sums = sorted((total((tills[name][at] for at in shared), shops.home_currency()), name) for name in rivals)
    others = listed(f"{till.spoken} at {name}" for till, name in sums[1:])
    part = f" That's for the {counted(len(shared), 'thing')} I can compare." if len(shared) < len(wanted) else ""
    return f"{sums[0][1]}, at {sums[0][0].spoken}, against {others}.{part}"
