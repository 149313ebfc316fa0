"""Prices that the cook says aloud, and which shop is the usual one."""

import re

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Blank, Call, Reply
from agent.tools.prices.naming import CurrencyName, Grocer, OneProduct, Price, split_price
from agent.tools.prices.telling import say_price
from agent.tools.shopping.naming import POINTING, names_in
from agent.tools.shopping.shops import NO_SHOPS, shop_called
from kitchen.errors import KitchenError
from kitchen.measures.ingredients import Ingredient, parse_ingredient
from kitchen.measures.units import UNITS, System, kind_of
from kitchen.shops.currencies import CURRENCIES, currencies_called
from kitchen.shops.model import UNKNOWN_SIZE, Shop, Size
from kitchen.shops.money import Money
from kitchen.shops.said_money import SaidMoney
from kitchen.speech.phrases import a_few, capitalised

DEAREST = 10**8
_PRICED_IN_SMALL_NUMBERS = ("USD", "EUR", "GBP", "CAD", "AUD", "NZD", "CHF")


@tool(Effect.UNDOABLE)
def set_price(
    context: Context,
    product: OneProduct,
    price: Price,
    shop: Grocer | None = None,
    currency: CurrencyName | None = None,
) -> Reply | str:
    """Remember what a product costs at a shop."""
    shops, split = context.kitchen.shops, split_price(price.lower().replace("-", " "))
    if split is None or not 0 < split[0].amount < DEAREST:
        raise KitchenError("I didn't catch the price. Say it like three forty-nine.")
    said, per = split
    if POINTING.fullmatch(product):
        earlier = context.memory.calls[-1].arguments if context.memory.calls else {}
        product, shop = names_in(context, product)[0], shop or earlier.get("shop")
        per = per or (split_price(earlier.get("price", "")) or (None, ""))[1]
    place = shops.named(shop) if shop else shops.usual()
    if not place and not shop:
        return Reply("At which shop?", asks=Blank(Call("set_price", {"product": product, "price": price}), "shop"))
    usual = [place.currency] if place else shops.currencies()
    said = said._replace(currencies=currencies_called(currency or "") or said.currencies)
    money = _money(said, [*usual, shops.home_currency()])
    item = parse_ingredient(re.sub("^the ", "", product))
    place = place or Shop(
        name=re.sub(r"(?<![\w'])\w", lambda first: first[0].upper(), shop or ""), currency=money.currency
    )
    size = _size(item, per, "us" if place.currency == "USD" else "uk")
    if size == UNKNOWN_SIZE and shops.get(place.name) and (listed := shops.pricer(place).buy(item.name)):
        size = listed.product.size if not listed.product.size.per or listed.product.size.loose else size
    kept = shops.tell(place, item.name, money, size)
    return f"{capitalised(item.name)}, {say_price(kept)} at {place.name}."


def _money(said: SaidMoney, currencies: list[str]) -> Money:
    money = said.among(currencies)
    assert money
    # A transcriber writes "three forty-nine" as 349.
    is_run_together = not said.currencies and said.amount % 1 == 0 and 100 < said.amount < 10_000
    return money / 100 if is_run_together and money.currency in _PRICED_IN_SMALL_NUMBERS else money


def _size(item: Ingredient, per: str, system: System) -> Size:
    """From "a dozen eggs", or from "a pound" after the price, which means that it is sold loose."""
    if per in ("each", "apiece", "a piece"):
        return Size(count=1)
    measure = re.sub("^(?:per|the) (?!\\d)", "a ", per).removeprefix("for ").removeprefix("per ")
    asked = parse_ingredient(f"{measure} {item.name}") if per else item
    quantity = asked.pack or asked.quantity
    if quantity is None:
        return UNKNOWN_SIZE
    amount, kind = float(quantity.amount), kind_of(quantity.unit)
    if kind not in ("weight", "volume"):
        is_counted = quantity.unit in (None, "head", "bulb", "bunch", "piece")
        return Size(count=amount) if is_counted else UNKNOWN_SIZE
    unit = UNITS[quantity.unit or ""]
    metric, text = amount * float(unit.size(system)), f"{amount:g} {unit.name if amount == 1 else unit.plural}"
    is_loose = kind == "weight" and amount == 1 and bool(per) and not per.startswith("for")
    size = Size(grams=metric) if kind == "weight" else Size(millilitres=metric)
    return size._replace(loose=is_loose, text=unit.name if amount == 1 else text, per=unit.name if is_loose else "")


@tool(Effect.UNDOABLE)
def forget_price(context: Context, product: OneProduct) -> str:
    """Forget a price that the cook said aloud."""
    name = parse_ingredient(names_in(context, product)[0]).name
    return (
        f"Forgot the price of {name}."
        if context.kitchen.shops.forget(name)
        else f"You haven't told me a price for {name}."
    )


@tool(Effect.UNDOABLE)
def set_usual_shop(context: Context, shop: Grocer) -> str:
    """Take prices from this grocer first."""
    place = shop_called(context, shop)
    if place.kind != "grocer":
        raise KitchenError(f"{place.name} is a restaurant, so I can't price groceries there.")
    context.kitchen.shops.make_usual(place)
    return f"I'll use prices from {place.name} first, in {CURRENCIES[place.currency].plural}."


@tool(Effect.READ_ONLY)
def list_shops(context: Context) -> str:
    """Name the shops that Sous has prices for."""
    names = [shop.name for shop in context.kitchen.shops.all()]
    return f"I have prices for {a_few(names, 5)}." if names else NO_SHOPS
