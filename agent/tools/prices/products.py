"""What products cost."""

import re
from dataclasses import replace

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Call, Reply
from agent.tools.prices.dishes import needs_open_prices, recipe_cost
from agent.tools.prices.lookup import look_up, pricer_for, to_look_up
from agent.tools.prices.naming import Grocer, Products
from agent.tools.prices.subjects import is_to_be_made
from agent.tools.prices.telling import allergies, caveats, say_name, say_offer, say_price, say_where
from agent.tools.shopping.menus import read_menu
from agent.tools.shopping.naming import names_in
from agent.tools.shopping.shops import shop_called
from agent.tools.shopping.telling import cautions
from kitchen.errors import KitchenError
from kitchen.finding.asking import read_request
from kitchen.measures.ingredients import Ingredient, parse_ingredient
from kitchen.shopping.ordering.menus import Menu
from kitchen.shops.costing.cost import Purchase
from kitchen.shops.matching.wishes import wishes_for
from kitchen.shops.model import Shop
from kitchen.shops.money import total
from kitchen.speech.phrases import a_few, capitalised, counted, listed

MOST_PRODUCTS = 20
MOST_ITEMISED = 4
_BY_THE_MEASURE = re.compile(r" (?:per|a|an|by the) (?:pound|lb|kilo|kilogram|kg|ounce|litre|liter|gallon|pint)$")


def _items(context: Context, products: str) -> list[Ingredient]:
    names = names_in(context, products)
    if len(names) > MOST_PRODUCTS:
        raise KitchenError(f"I can price up to {MOST_PRODUCTS} things at a time.")
    return [parse_ingredient(_BY_THE_MEASURE.sub("", name)) for name in names]


def _bought(context: Context, item: Ingredient, shop: Shop | None) -> Purchase | None:
    """Peanuts that are asked for by name are priced, with a warning. Otherwise an allergy rules a product out."""
    shops, avoiding = context.kitchen.shops, allergies(context)
    abroad = [] if shop else [each for each in shops.all("grocer") if each.currency != shops.currencies()[0]]
    for place in (shop, *abroad):
        pricer = pricer_for(context, place, avoiding)
        found = pricer.buy(item) if pricer else None
        if pricer and not found and pricer.clash(item.name) and (unwary := pricer_for(context, place)):
            found = unwary.buy(item)
        if found:
            return found
    return None


def _means_a_dish(context: Context, products: str, shop: Shop | None) -> bool:
    items = _items(context, products)
    may_be_one = len(items) == 1 or (len(items) == 2 and "," not in products)  # "leek and potato soup"
    pricer = pricer_for(context, shop)
    is_sold = bool(pricer and all(pricer.choose(wishes_for(item), []) for item in items))
    return may_be_one and is_to_be_made(context, products, is_sold=is_sold)


def _open_with(context: Context, products: str) -> Shop | None:
    """The shop that is open, unless it is a restaurant that has no such thing."""
    cart = context.kitchen.orders.carts.current() if context.holds("ordering") else None
    if cart is None or cart.shop.kind == "grocer":
        return cart.shop if cart else None
    by_name = Menu(replace(each, description="") for each in context.kitchen.shops.products(cart.shop))
    return cart.shop if by_name.has(products) else None


def _calls_out(context: Context, products: str, shop: str | None = None) -> bool:
    if shop or not context.kitchen.shops.open_prices.is_reachable or _open_with(context, products):
        return False
    if _means_a_dish(context, products, None):
        return needs_open_prices(context, products)
    return bool(to_look_up(context, _unpriced(context, products), None))


def _unpriced(context: Context, products: str) -> list[Ingredient]:
    return [item for item in _items(context, products) if not _bought(context, item, None)]


@tool(Effect.READ_ONLY, remote_if=_calls_out)
def get_product_price(context: Context, products: Products, shop: Grocer | None = None) -> Reply | str:
    """Say what one or several groceries cost, in whole packs, and their total."""
    place = shop_called(context, shop) if shop else _open_with(context, products)
    if place and place.kind == "restaurant":
        return read_menu(context, products, place.name, "price")
    if _means_a_dish(context, products, place):
        return recipe_cost(context, products, shop=shop)
    look_up(context, _unpriced(context, products), place)
    bought = [(item, _bought(context, item, place)) for item in _items(context, products)]
    purchases = [purchase for _, purchase in bought if purchase]
    unpriced = [item.name for item, purchase in bought if not purchase]
    if not purchases:
        return _no_price(context, unpriced, place)
    warning = cautions(context, [each.ingredient.name for each in purchases])
    purchases = [
        replace(each, check_label=each.check_label and each.ingredient.name not in warning) for each in purchases
    ]
    if len(purchases) == 1:
        purchases = [replace(purchases[0], guessed=purchases[0].guessed and _is_measured(purchases[0]))]
    sentences = [
        _one(context, purchases[0]) if len(purchases) == 1 else _several(context, purchases),
        *caveats(purchases),
    ]
    if unpriced:
        sentences.append(f"I have no price for {a_few(unpriced)}.")
    if place and not unpriced and not warning and _open_with(context, products) == place:
        return Reply(f"{' '.join(sentences)} Want it?", on_yes=Call("add_to_cart", {"items": products}))
    return Reply(" ".join(sentences) + warning, answers=_as_asked(context, names_in(context, products)))


def _as_asked(context: Context, names: tuple[str, ...]) -> Call:
    """With the last two things priced, for "which is cheaper?"."""
    before = context.memory.reply.answers
    earlier = before.arguments.get("last_two", ()) if before else ()
    foods = dict.fromkeys((*earlier, *(parse_ingredient(name).name for name in names)))
    return Call("get_product_price", {"products": ", ".join(names), "last_two": tuple(foods)[-2:]})


def _is_measured(purchase: Purchase) -> bool:
    """Whoever asks about "a pizza" expects one pack. Whoever asks about three, or a kilo, should hear if it is."""
    quantity = purchase.ingredient.quantity
    return bool(quantity and (quantity.unit or quantity.amount != 1))


def _no_price(context: Context, names: list[str], shop: Shop | None) -> Reply | str:
    shops = context.kitchen.shops
    restaurants = [each for each in shops.all("restaurant") if not shop and shops.search(names[0], each, limit=1)]
    if restaurants and len(names) == 1:
        return Reply(f"At {restaurants[0].name}:").then(read_menu(context, names[0], restaurants[0].name))
    plain = pricer_for(context, shop)
    if plain and allergies(context) and (unsafe := [name for name in names if plain.buy(name)]):
        return f"All the {a_few(unsafe)} that I have a price for clashes with an allergy."
    query = read_request(names[0])
    wary = pricer_for(context, shop, [*allergies(context), *query.avoiding]) if query.avoiding else None
    if wary and query.words and (ordinary := wary.buy(query.words)):
        return f"I have nothing that's sold as {names[0]}. {_one(context, ordinary)} Check its label."
    advice = "" if shops.all() else " Tell me what it costs, or import a shop's price list."
    return f"I have no price for {a_few(names)}{f' at {shop.name}' if shop else ''}.{advice}"


def _packs(purchase: Purchase) -> str:
    size = purchase.product.size
    return "" if size.per or size.count == 1 or purchase.packs == 1 else f"{counted(purchase.packs, 'pack')} of "


def _weighed(purchase: Purchase) -> str:
    """Meat is priced by the pound but sold in packs, which may hold more than was asked for."""
    size = purchase.product.size
    return f"{counted(purchase.packs, 'pack')} of " if size.per in ("pound", "kilogram") and not size.loose else ""


def _one(context: Context, purchase: Purchase) -> str:
    product, where = purchase.product, say_where(context, [purchase.product])
    about = "about " * (product.estimate and not say_price(product).startswith("about"))
    if purchase.till == product.price and not (purchase.ingredient.quantity and product.size.per):
        return f"{capitalised(say_name(product))}, {about}{say_price(product)}{where}{say_offer(product)}."
    detail = f"{_packs(purchase) or _weighed(purchase)}{say_name(product)} at {say_price(product)}{say_offer(product)}"
    return f"{capitalised(about + purchase.till.spoken)}{where}. That's {detail}."


def _several(context: Context, purchases: list[Purchase]) -> str:
    sums = []
    for currency in dict.fromkeys(each.till.currency for each in purchases):
        alike = [each for each in purchases if each.till.currency == currency]
        sums.append(
            total((each.till for each in alike), currency).spoken + say_where(context, [one.product for one in alike])
        )
    lines = [f"{each.till.spoken} for {_packs(each) or 'the '}{each.ingredient.name}" for each in purchases]
    detail = f" That's {listed(lines)}." if len(lines) <= MOST_ITEMISED else ""
    return f"{capitalised(', and '.join(sums))}.{detail}"
