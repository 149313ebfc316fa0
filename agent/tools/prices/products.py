"""What products cost, where they are cheapest, and what is on offer."""

from dataclasses import replace

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Call, Reply
from agent.tools.prices.dishes import is_to_be_made, needs_open_prices, recipe_cost
from agent.tools.prices.lookup import look_up, pricer_for, to_look_up
from agent.tools.prices.naming import Grocer, OneProduct, Products
from agent.tools.prices.telling import allergies, caveats, say_name, say_offer, say_price, say_unit_price, say_where
from agent.tools.shopping.naming import names_in
from agent.tools.shopping.shops import read_menu, shop_called, suitable
from agent.tools.shopping.telling import a_few, cautions
from kitchen.errors import KitchenError
from kitchen.measures.ingredients import Ingredient, parse_ingredient
from kitchen.shops.costing.bargains import Value, best_value, offers
from kitchen.shops.costing.cost import Purchase
from kitchen.shops.model import Product, Shop
from kitchen.shops.money import total
from kitchen.shops.shops import NO_PRICES
from kitchen.speech.phrases import capitalised, counted, listed

MOST_PRODUCTS = 20
MOST_ITEMISED = 4
OFFERS_AT_A_TIME = 3


def _items(context: Context, products: str) -> list[Ingredient]:
    names = names_in(context, products)
    if len(names) > MOST_PRODUCTS:
        raise KitchenError(f"I can price up to {MOST_PRODUCTS} things at a time.")
    return list(map(parse_ingredient, names))


def _bought(context: Context, item: Ingredient, shop: Shop | None) -> Purchase | None:
    """Peanuts that are asked for by name are priced, with a warning. Otherwise an allergy rules a product out."""
    pricer = pricer_for(context, shop, allergies(context))
    if pricer and pricer.clash(item.name):
        return pricer.buy(item) or ((plain := pricer_for(context, shop)) and plain.buy(item))
    if found := pricer and pricer.buy(item):
        return found
    usual = context.kitchen.shops.usual()
    abroad = (
        []
        if shop or not usual
        else [each for each in context.kitchen.shops.all("grocer") if each.currency != usual.currency]
    )
    return next(
        filter(None, (context.kitchen.shops.pricer(each, avoiding=allergies(context)).buy(item) for each in abroad)),
        None,
    )


def _means_a_dish(context: Context, products: str, shop: Shop | None) -> bool:
    items = _items(context, products)
    is_one = len(items) == 1 or (" and " in products and "," not in products and len(items) == 2)
    return is_one and is_to_be_made(context, products, sold=all(_bought(context, item, shop) for item in items))


def _calls_out(context: Context, products: str, shop: str | None = None) -> bool:
    if shop or not context.kitchen.shops.open_prices.is_reachable:
        return False
    if _means_a_dish(context, products, None):
        return needs_open_prices(context, products)
    return bool(to_look_up(context, _unpriced(context, products), None))


def _unpriced(context: Context, products: str) -> list[Ingredient]:
    return [item for item in _items(context, products) if not _bought(context, item, None)]


@tool(Effect.READ_ONLY, remote_if=_calls_out)
def get_product_price(context: Context, products: Products, shop: Grocer | None = None) -> Reply | str:
    """Say what one or several groceries cost, in whole packs, and their total."""
    place = shop_called(context, shop) if shop else None
    if place and place.kind == "restaurant":
        return read_menu(context, products, shop)
    if _means_a_dish(context, products, place):
        return recipe_cost(context, products, shop=shop)
    look_up(context, _unpriced(context, products), place)
    bought = [(item, _bought(context, item, place)) for item in _items(context, products)]
    purchases = [purchase for _, purchase in bought if purchase]
    unpriced = [item.name for item, purchase in bought if not purchase]
    if not purchases:
        return _no_price(context, unpriced, place)
    sentences = [
        _one(context, purchases[0]) if len(purchases) == 1 else _several(context, purchases),
        *caveats(purchases),
    ]
    if unpriced:
        sentences.append(f"I have no price for {a_few(unpriced)}.")
    return " ".join(sentences) + cautions(context, [each.product.name for each in purchases if not each.check_label])


def _no_price(context: Context, names: list[str], shop: Shop | None) -> Reply | str:
    shops = context.kitchen.shops
    restaurants = [each for each in shops.all("restaurant") if not shop and shops.search(names[0], each, limit=1)]
    if restaurants and len(names) == 1:
        return Reply(f"At {restaurants[0].name}:").then(read_menu(context, names[0], restaurants[0].name))
    plain = pricer_for(context, shop)
    if plain and allergies(context) and (unsafe := [name for name in names if plain.buy(name)]):
        return f"All the {a_few(unsafe)} that I have a price for clashes with an allergy."
    advice = "" if shops.all() else " Tell me what it costs, or import a shop's price list."
    return f"I have no price for {a_few(names)}{f' at {shop.name}' if shop else ''}.{advice}"


def _one(context: Context, purchase: Purchase) -> str:
    product, where = purchase.product, say_where(context, [purchase.product])
    about = "about " * (product.estimate and not say_price(product).startswith("about"))
    if purchase.till == product.price and not (purchase.ingredient.quantity and product.size.per):
        return f"{capitalised(say_name(product))}, {about}{say_price(product)}{say_offer(product)}{where}."
    packs = "" if product.size.per or purchase.packs == 1 else f"{counted(purchase.packs, 'pack')} of "
    detail = f"{packs}{say_name(product)} at {say_price(product)}{say_offer(product)}"
    return f"{capitalised(about + purchase.till.spoken)}{where}. That's {detail}."


def _several(context: Context, purchases: list[Purchase]) -> str:
    sums = []
    for currency in dict.fromkeys(each.till.currency for each in purchases):
        alike = [each for each in purchases if each.till.currency == currency]
        sums.append(
            total((each.till for each in alike), currency).spoken + say_where(context, [one.product for one in alike])
        )
    lines = [
        f"{each.till.spoken} for {f'{each.packs} packs of' if each.packs > 1 and not each.product.size.per else 'the'} {each.ingredient.name}"
        for each in purchases
    ]
    detail = f" That's {listed(lines)}." if len(lines) <= MOST_ITEMISED else ""
    return f"{capitalised(', and '.join(sums))}.{detail}"


@tool(Effect.READ_ONLY)
def find_cheapest(context: Context, product: OneProduct = "it") -> str:
    """Say where a grocery is cheapest, by its unit price."""
    shops, name = context.kitchen.shops, parse_ingredient(names_in(context, product)[0]).name
    found = (best_value(shops.pricer(shop, avoiding=allergies(context)), name) for shop in shops.all("grocer"))
    values = [value for value in found if value]
    if not values:
        return f"I have no price for {name}." if shops.all() else NO_PRICES
    alike = [each for each in values if each.product.price.currency == values[0].product.price.currency]
    best, *others = sorted(alike, key=lambda each: each.order)
    text = f"{best.product.shop}: {say_name(best.product)}, {_by_the_unit(best)}{say_offer(best.product)}."
    if others:
        doubt = ", but I don't know the pack's size" if others[0].order[0] else ""
        return f"{text} At {others[0].product.shop} it's {_by_the_unit(others[0])}{doubt}."
    return f"{text} I have no other shop's price{' in that currency' if len(values) > 1 else ''}."


def _by_the_unit(value: Value) -> str:
    size = value.product.size
    if size.grams or size.millilitres:
        return (
            say_unit_price(value.product, size.grams or 0)
            if not (size.count and "egg" in value.product.name.lower())
            else say_price(value.product)
        )
    return say_price(value.product)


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
    reduced = [
        each
        for place in places
        for each in (
            shops.search(name, place, 200, strictly=True) if name else shops.catalogue.products(place, on_offer=True)
        )
    ]
    start = max(start, 0)
    found = suitable(context, offers(reduced, shops.today())[: start + 10 * OFFERS_AT_A_TIME])[start:]
    if not found:
        return f"I know of no {'more ' * bool(start)}offers{f' on {name}' if name else ''}{f' at {places[0].name}' if shop else ''} just now."
    said = found[:OFFERS_AT_A_TIME]
    text = " ".join(_offer(each, said[index - 1] if index else None) for index, each in enumerate(said))
    call = Call("list_offers", {key: value for key, value in {"product": name, "shop": shop}.items() if value})
    more = Reply(f"{text} More?", on_more=call.given(start=start + OFFERS_AT_A_TIME))
    return more if len(found) > OFFERS_AT_A_TIME else replace(more, text=text, on_more=None)


def _offer(product: Product, before: Product | None) -> str:
    where = "" if before and before.shop == product.shop else f"at {product.shop}, "
    return capitalised(f"{where}{say_name(product)}, {product.price.spoken}{say_offer(product)}.")
