"""Placing an order, and asking about those placed."""

from datetime import date
from typing import Literal

from agent.tooling import registry
from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Call, Reply
from agent.tools.shopping.cart import filled_cart
from agent.tools.shopping.listing import stock
from agent.tools.shopping.shops import ShopName, shop_called
from agent.tools.shopping.telling import cautions, with_news
from kitchen.errors import KitchenError
from kitchen.household.needs import on_day
from kitchen.shopping.ordering import messages
from kitchen.shopping.ordering.carts import Bill
from kitchen.shopping.orders import IN_DOUBT_FOR_S, Order, in_doubt
from kitchen.shopping.sharing import LONGEST_IN_A_CODE
from kitchen.shops.money import total
from kitchen.speech.phrases import a_few, capitalised, counted, listed
from kitchen.store.history import Undo

# Never the wake word itself, which would let Sous's own echo confirm the order.
HOW_TO_CONFIRM = "To send it, say my name, then: place the order."
JUST_PLACED_S = 3600
NOT_ACCEPTED = {
    "refused": "{shop} refused the order. Your cart is kept.",
    "unreachable": "I couldn't reach {shop}, so nothing was sent. Your cart is kept.",
}
STANDING = {
    "accepted": "They accepted it.",
    "refused": "They refused it.",
    "unreachable": "It was never sent.",
    "unknown": "I don't know whether it reached them.",
    "message": "I only wrote the message, for you to send.",
    "arrived": "It arrived.",
    "lost": "It never reached them.",
}


def _ready(context: Context, shop: str | None) -> Bill:
    orders = context.kitchen.orders
    bill, last = orders.cart(), next(iter(orders.past()), None)
    if last and (bill is None or (not bill.lines and bill.shop.name == last.shop)):
        if orders.doubtful(last.shop):
            orders.news()
            raise KitchenError(f"{in_doubt(last)} If they don't have it, say: send it again.")
        if last.outcome == "accepted" and context.now - last.at < JUST_PLACED_S:
            raise KitchenError(f"Your order to {last.shop} is already placed, and the cart is empty.")
    bill = filled_cart(context)
    if shop and (named := shop_called(context, shop)).id != bill.shop.id:
        raise KitchenError(f"This cart is for {bill.shop.name}. Open {named.name} first.")
    if bill.withdrawn:
        gone = listed(line.label for line in bill.withdrawn)
        raise KitchenError(f"{bill.shop.name} no longer lists {gone}. Take that out of the cart first.")
    return bill


def _summary(bill: Bill) -> str:
    items = "; ".join(charge.line.spoken for charge in bill.lines)
    return f"From {bill.shop.name}: {items}. The total is {bill.total.spoken}."


def _provisos(context: Context, bill: Bill) -> str:
    waiting = context.memory.reply.asks
    is_unsettled = waiting and waiting.parameter == "choice"
    notes = (
        f" That's without {waiting.call.arguments['items']}, still to be chosen." if waiting and is_unsettled else ""
    )
    notes += cautions(context, (charge.line.contents(charge.product) for charge in bill.lines))
    if any(need.is_medical for need in context.kitchen.household.enforced()):
        notes += f" I can't see the ingredients, so {'check the labels' if bill.shop.kind == 'grocer' else 'ask them'}"
        notes += " about allergies." if bill.shop.kind == "restaurant" else "."
    return notes


def _read_back(context: Context, shop: str | None = None) -> str | None:
    orders, bill = context.kitchen.orders, _ready(context, shop)
    if not bill.shop.order_url:
        return None
    orders.check_allowed(bill)
    orders.reading_back(bill)
    doubt = " Your last order may have reached them too, so this could be a second." * bool(
        orders.doubtful(bill.shop.name)
    )
    return with_news(context, f"{_summary(bill)}{_provisos(context, bill)}{doubt} {HOW_TO_CONFIRM}").text


@tool(Effect.CONFIRMED, remote=True, undo=Undo.NEVER, question=_read_back)
def place_order(context: Context, shop: ShopName | None = None) -> Reply | str:
    """Order what is in the cart. The cook hears it read back and must confirm, or is given a message to send."""
    bill = _ready(context, shop)
    if not bill.shop.order_url:
        return registry.run(Call("write_order_message"), context).reply
    heard_it = _summary(bill) in context.memory.reply.text
    order = context.kitchen.orders.send(bill) if heard_it else None
    if order is None:
        changed = "The cart or a price has changed since I read it back, so I've sent nothing."
        return Reply(changed).then(registry.run(Call("place_order"), context).reply)
    if order.outcome != "accepted":
        return NOT_ACCEPTED[order.outcome].format(shop=order.shop) if order.outcome in NOT_ACCEPTED else in_doubt(order)
    with context.kitchen.orders.for_good():
        order, left = _tick_ordered(context, order)
    ask = " Tell me when it arrives." if order.awaited else ""
    return f"{order.shop} has your order, for {order.total.spoken}.{_details(order)}{left}{ask}"


def _details(order: Order) -> str:
    wait = f" They say {counted(order.minutes, 'minute')}." if order.minutes else ""
    return wait + (f" The reference is {' '.join(order.reference.replace('-', ''))}." if order.reference else "")


def _tick_ordered(context: Context, order: Order) -> tuple[Order, str]:
    """What was ordered from the shopping list is no longer to buy, but is not in the pantry until it comes."""
    orders, shopping = context.kitchen.orders, context.kitchen.shopping_list
    items = tuple(item for item in shopping.to_buy() if item.id in {line.list_item for line in order.lines})
    if not items or order.awaited:
        return order, ""
    for item in items:
        shopping.tick(item)
    left = [item.name for item in shopping.to_buy()]
    return orders.update(order, awaited=items), f" Still on your list: {a_few(left)}." if left else ""


@tool(Effect.UNDOABLE, for_model=False)
def write_order_message(context: Context) -> str:
    """Turn the cart into a message for the cook to send."""
    bill = _ready(context, None)
    context.kitchen.orders.write_out(bill)
    link = messages.link(bill)
    kind = "an email" if bill.shop.email else "a text" if bill.shop.phone else "a message"
    how = "Scan the code on the screen to send it." if link else "I have no address for them, so it's on the screen."
    how = "Send it by the link on the screen." if len(link) > LONGEST_IN_A_CODE else how
    size = f"{counted(len(bill.lines), 'thing')}, for {bill.total.spoken}"
    return f"I've written {kind} to {bill.shop.name}: {size}. It has not been sent. {how}{_provisos(context, bill)}"


def _beyond_recall(context: Context, bill: Bill | None) -> str:
    """For an order that has lately left, to the cart's shop if there is a cart."""
    last = next((order for order in context.kitchen.orders.past() if order.outcome != "unreachable"), None)
    if not last or last.outcome not in ("accepted", "unknown") or context.now - last.at > IN_DOUBT_FOR_S:
        return ""
    elsewhere = bill and bill.lines and bill.shop.name != last.shop
    return "" if elsewhere else f"I can't recall the order I sent to {last.shop}, so ask them to cancel it."


@tool(Effect.READ_ONLY, for_model=False)
def hold_order(context: Context) -> str:
    """Answer second thoughts about an order, where a bare "okay" would leave the cook unsure."""
    bill = context.kitchen.orders.cart()
    if bill and bill.lines:
        return "Okay, nothing has been sent. Your cart is kept."
    return _beyond_recall(context, bill) or "Nothing has been sent."


@tool(Effect.UNDOABLE)
def empty_cart(context: Context) -> str:
    """Take everything out of the cart. An order that has been sent can't be cancelled here."""
    bill = context.kitchen.orders.cart()
    if bill is None or not (bill.lines or bill.withdrawn):
        return _beyond_recall(context, bill) or "The cart is already empty."
    context.kitchen.orders.carts.open(bill.shop, ())
    return f"Emptied the cart at {bill.shop.name}. {_beyond_recall(context, bill) or 'Nothing was ordered.'}"


def _orders_at(context: Context, shop: str | None) -> list[Order]:
    name = shop_called(context, shop).name if shop else None
    if orders := [order for order in context.kitchen.orders.past() if name in (None, order.shop)]:
        return orders
    raise KitchenError(f"You haven't ordered {f'from {name}' if name else 'anything'} yet.")


@tool(Effect.READ_ONLY)
def past_orders(
    context: Context, shop: ShopName | None = None, about: Literal["items", "status"] = "items", back: int = 0
) -> Reply:
    """Say what was last ordered, or what became of it. `back` is 1 for the order before that."""
    context.kitchen.orders.news()
    orders = _orders_at(context, shop)
    if not 0 <= back < len(orders):
        return Reply("There's no earlier order.")
    order = orders[back]
    which = f"{capitalised(on_day(order.at, context.now))}, from {order.shop}, for {order.total.spoken}"
    if about == "status":
        fresh = order.outcome == "accepted" and on_day(order.at, context.now) == "today"
        minutes = int(context.now - order.at) // 60
        since = f" That was {counted(minutes, 'minute')} ago." if order.minutes and minutes > 0 else ""
        return Reply(f"{STANDING[order.outcome]} {which}.{_details(order) + since if fresh else ''}")
    text = f"{which}: {a_few([line.spoken for line in order.lines])}. {STANDING[order.outcome]}"
    if back + 1 == len(orders):
        return Reply(text)
    earlier = Call("past_orders", {"back": back + 1, "shop": shop})
    return Reply(f"{text} The one before?", on_more=earlier)


@tool(Effect.READ_ONLY)
def money_spent(context: Context, shop: ShopName | None = None) -> str:
    """Add up this month's orders that were accepted or arrived."""
    month = date.fromtimestamp(context.now).replace(day=1)
    placed = (order for order in _orders_at(context, shop) if order.outcome in ("accepted", "arrived"))
    sums = [order.total for order in placed if date.fromtimestamp(order.at) >= month]
    if not sums:
        return "I know of no order that went through this month."
    currencies = dict.fromkeys(each.currency for each in sums)
    spent = listed(total((each for each in sums if each.currency == code), code).spoken for code in currencies)
    return f"{capitalised(spent)} this month, on {counted(len(sums), 'order')}."


@tool(Effect.UNDOABLE)
def order_again(context: Context, shop: ShopName | None = None) -> Reply:
    """Fill the cart as it was for the last order. Nothing is ordered yet."""
    order, carts = _orders_at(context, shop)[0], context.kitchen.orders.carts
    place = shop_called(context, order.shop)
    present = {(line.product_id, line.note) for line in carts.open(place).lines}
    for line in order.lines:
        if (line.product_id, line.note) not in present:
            carts.add(place, line)
    bill = filled_cart(context)
    filled = f"Your last order is back in the cart at {place.name}, for {bill.total.spoken}."
    return with_news(context, f"{filled} Nothing is sent until you say: place the order.")


@tool(Effect.UNDOABLE)
def settle_order(context: Context, arrived: bool, groceries: bool = False) -> str:
    """Note the cook's word that the last order has arrived, or that the shop never got it."""
    past, shopping = _orders_at(context, None), context.kitchen.shopping_list
    order, left = next((each for each in past if each.awaited), past[0]) if groceries else past[0], ""
    if arrived and order.outcome != "arrived":
        order, left = _tick_ordered(context, order)
    for item in order.awaited:
        if arrived:
            stock(context, item)
        elif (listed_now := shopping.get(item.id)) is None or listed_now.ticked:
            shopping.tick(item, ticked=False)
    context.kitchen.orders.update(order, outcome="arrived" if arrived else "lost", told=True, awaited=())
    if arrived:
        stocked = " The food is in the pantry." if order.awaited else ""
        return f"Good, the order from {order.shop} came.{stocked}{left}"
    return f"Noted. To try {order.shop} once more, say: send it again."
