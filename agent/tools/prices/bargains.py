"""Where a product is cheapest, and what is on offer."""

from agent.tooling.context import STATES, Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Call, Reply
from agent.tools.prices.dishes import compare_dishes
from agent.tools.prices.naming import Grocer, OneProduct
from agent.tools.prices.subjects import is_to_be_made
from agent.tools.prices.telling import allergies, say_name, say_offer, say_price, say_unit_price
from agent.tools.shopping.naming import names_in
from agent.tools.shopping.shops import shop_called, suitable
from kitchen.measures.ingredients import parse_ingredient
from kitchen.shops.costing.bargains import best_value, offers
from kitchen.shops.model import Product
from kitchen.shops.shops import NO_PRICES
from kitchen.speech.phrases import capitalised, listed

OFFERS_AT_A_TIME = 3


@tool(Effect.READ_ONLY)
def find_cheapest(context: Context, product: OneProduct = "it") -> Reply:
    """Say where a grocery is cheapest, by its unit price."""
    name = parse_ingredient(names_in(context, product)[0]).name
    return Reply(_cheapest(context, name), answers=Call("get_product_price", {"products": name}))


def _cheapest(context: Context, name: str) -> str:
    shops = context.kitchen.shops
    found = (best_value(shops.pricer(shop, avoiding=allergies(context)), name) for shop in shops.all("grocer"))
    values = [value for value in found if value]
    if not values:
        return f"I have no price for {name}." if shops.all() else NO_PRICES
    alike = [each for each in values if each.product.price.currency == values[0].product.price.currency]
    best, *others = sorted(alike, key=lambda each: each.order)
    text = f"{best.product.shop}: {say_name(best.product)}, {say_unit_price(best.product)}{say_offer(best.product)}."
    if others:
        doubt = ", but I don't know the pack's size" if others[0].order[0] else ""
        return f"{text} At {others[0].product.shop} it's {say_unit_price(others[0].product)}{doubt}."
    return f"{text} I have no other shop's price{' in that currency' if len(values) > 1 else ''}."


@tool(Effect.READ_ONLY)
def compare_prices(context: Context, product: OneProduct, other: OneProduct, dearer: bool = False) -> Reply | str:
    """Say which of two groceries is cheaper, or `dearer`, weight for weight."""
    pricer = context.kitchen.shops.pricer(avoiding=allergies(context))
    found = {name: best_value(pricer, name) for name in (names_in(context, product)[0], other)}
    if unpriced := [name for name, value in found.items() if not value]:
        if all(is_to_be_made(context, name, is_sold=False) for name in found):
            return "The cheaper is " * dearer + compare_dishes(context, product, other)
        return f"I have no price for {listed(unpriced, 'or')}."
    values = sorted(filter(None, found.values()), key=lambda value: value.order, reverse=dearer)
    prices = listed(f"{say_name(value.product)} at {say_unit_price(value.product)}" for value in values)
    if not all(value.grams for value in values):
        return f"I can't compare them by weight. I have {prices}."
    first, second = sorted(found, key=lambda name: found[name] is not values[0])
    cheaper = Call("get_product_price", {"products": second if dearer else first})
    return Reply(f"{capitalised(first)}. I have {prices}.", answers=cheaper)


def _last_two(context: Context) -> tuple[str, ...]:
    asked = context.memory.reply.answers
    return tuple(asked.arguments.get("last_two", ())) if asked and asked.name == "get_product_price" else ()


@tool(Effect.READ_ONLY, for_model=False)
def compare_last_prices(context: Context) -> Reply | str:
    """Say which of the two groceries that were just priced is cheaper."""
    if len(names := _last_two(context)) < 2:
        return "Which two things?"
    return compare_prices(context, names[0], names[1])


STATES["two priced"] = lambda context: len(_last_two(context)) == 2


@tool(Effect.READ_ONLY)
def price_history(context: Context, product: OneProduct = "it") -> str:
    """Say whether a grocery has gone up or down since its price last changed."""
    shops, name = context.kitchen.shops, parse_ingredient(names_in(context, product)[0]).name
    purchase = shops.pricer().buy(name)
    if purchase is None:
        return f"I have no price for {name}."
    now, history = purchase.product, shops.catalogue.history(purchase.product)
    today = f"{say_name(now)}, {say_price(now)} at {now.shop}"
    if others := [(day, price) for day, price in history if price != now.price]:
        day, before = others[-1]
        return f"{'Up' if now.price > before else 'Down'} from {before.spoken} in {day:%B %Y}: {today}."
    return f"No change since {history[0][0]:%B %Y}: {today}." if history[1:] else f"I only have one price: {today}."


@tool(Effect.READ_ONLY)
def list_offers(
    context: Context, product: OneProduct | None = None, shop: Grocer | None = None, start: int = 0
) -> Reply | str:
    """Say what is on promotion or has dropped in price: in all, or of one product."""
    shops = context.kitchen.shops
    places = [shop_called(context, shop)] if shop else shops.all("grocer")
    if not places:
        return NO_PRICES
    name = parse_ingredient(names_in(context, product)[0]).name if product else ""
    reduced = [each for place in places for each in shops.on_offer(place, name)]
    start = max(start, 0)
    found = suitable(context, offers(reduced, shops.today())[: start + 10 * OFFERS_AT_A_TIME])[start:]
    if not found:
        about = (f" on {name}" if name else "") + (f" at {places[0].name}" if shop else "")
        return f"I know of no {'more ' if start else ''}offers{about} just now."
    said = found[:OFFERS_AT_A_TIME]
    text = " ".join(_offer(each, said[index - 1] if index else None) for index, each in enumerate(said))
    more = Call("list_offers").given(product=name, shop=shop, start=start + OFFERS_AT_A_TIME)
    return Reply(f"{text} More?", on_more=more) if len(found) > OFFERS_AT_A_TIME else text


def _offer(product: Product, before: Product | None) -> str:
    where = "" if before and before.shop == product.shop else f"at {product.shop}, "
    return capitalised(f"{where}{say_name(product)}, {product.price.spoken}{say_offer(product)}.")
