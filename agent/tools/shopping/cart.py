"""Filling a shop's cart, and reading it back."""

import math
import re
from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Blank, Call, Reply
from agent.tooling.slots import SURE, Slot
from agent.tools.helpings import in_helpings
from agent.tools.shopping import shops
from agent.tools.shopping.naming import POINTING, only_an_amount
from agent.tools.shopping.shops import ShopName, Sold
from agent.tools.shopping.telling import cautions, with_news
from kitchen.errors import KitchenError
from kitchen.measures.ingredients import Ingredient, parse_ingredient
from kitchen.shopping.ordering.carts import Bill, Line
from kitchen.shopping.ordering.finding import shops_for
from kitchen.shopping.ordering.menus import Menu, Wish, choices_among, words_of
from kitchen.shopping.said import as_asked, separate
from kitchen.shops.model import Shop
from kitchen.speech.phrases import a_few, capitalised, counted, listed

EMPTY = "The cart is empty."
MOST_CHOICES = 5
LONGEST_NOTE = 200


def _choice_fit(words: str, context: Context) -> float:
    cart, wanted = context.kitchen.orders.carts.current(), words_of(words)
    products = context.kitchen.shops.products(cart.shop) if cart and cart.shop.kind == "restaurant" else []
    return SURE * bool(wanted and Menu(products).mentioning(words))


Choice = Annotated[str, Slot('A kind or size on the menu: "large"', "Which?", fit=_choice_fit)]


def filled_cart(context: Context) -> Bill:
    bill = context.kitchen.orders.cart()
    if bill is None or not (bill.lines or bill.withdrawn):
        raise KitchenError(EMPTY)
    return bill


def running_total(context: Context) -> str:
    bill = context.kitchen.orders.cart()
    return f"The total is {bill.total.spoken}." if bill and bill.lines else EMPTY


@tool(Effect.UNDOABLE)
def add_to_cart(context: Context, items: Sold, shop: ShopName | None = None, choice: Choice | None = None) -> Reply:
    """Put things into a shop's cart. Nothing is ordered yet. `choice` settles the kind or size of the first."""
    if (POINTING.fullmatch(items) or only_an_amount(items)) and (named := shops.last_asked_about(context)):
        items = f"{only_an_amount(items)} {named}".strip()
    if not shop and shops.is_a_cuisine(items) and not _is_on_the_open_menu(context, items):
        return shops.find_shop(context, items)
    tapped = context.kitchen.shops.product(items)
    shop = tapped.shop if tapped else shop
    just_found = context.holds("shop found")
    place = shops.shop_at_hand(context, shop) if shop or context.holds("ordering") or just_found else None
    if place is None:
        stockists = _stockists(context, items)
        if len(stockists) > 1:
            return shops.which_shop(stockists, Call("add_to_cart", {"items": items}))
        place = stockists[0]
    before = context.kitchen.orders.cart()
    where = "" if context.holds("ordering") and before and before.shop.id == place.id else f" at {place.name}"
    context.kitchen.orders.carts.open(place)
    if tapped:
        lines, question = [Line.of(tapped)], Reply("")
    elif place.kind == "grocer":
        lines, question = _from_the_shelves(context, place, list(map(as_asked, separate(items))))
    else:
        lines, question = _from_the_menu(context, place, items, re.sub(" ones?$", "", choice or ""))
    for line in lines:
        context.kitchen.orders.carts.add(place, line)
    if not lines:
        return with_news(context, Reply(f"At {place.name}:" if where and question.asks else "").then(question))
    added = f"Added {listed(line.spoken for line in lines)}{where}.{cautions(context, described(context, lines))}"
    return with_news(context, Reply(added if question.asks else f"{added} {running_total(context)}").then(question))


def _is_on_the_open_menu(context: Context, items: str) -> bool:
    cart = context.kitchen.orders.carts.current() if context.holds("ordering") else None
    return bool(cart and Menu(context.kitchen.shops.products(cart.shop)).has(items))


def described(context: Context, lines: list[Line]) -> list[str]:
    products = ((line, context.kitchen.shops.product(line.product_id)) for line in lines)
    return [line.contents(product) for line, product in products if product]


def _stockists(context: Context, items: str) -> list[Shop]:
    usual, kitchen = shops.shop_at_hand(context), context.kitchen
    first = parse_ingredient(next(iter(separate(items)), items)).name
    found = [shop for shop in kitchen.shops.all("restaurant") if Menu(kitchen.shops.products(shop)).has(items)]
    found = found or [find.shop for find in shops_for(kitchen, first.partition(" with")[0])]
    if not (found or usual):
        raise KitchenError(f"None of your shops seems to have {first}.")
    return [usual] if usual and (usual in found or not found) else found


def _from_the_menu(context: Context, shop: Shop, items: str, choice: str) -> tuple[list[Line], Reply]:
    """The lines that are settled, and what has to be said or asked about the rest."""
    menu = Menu(context.kitchen.shops.products(shop))
    wishes, lines = menu.wishes(items), list[Line]()
    absent = Reply("" if wishes else "I didn't catch what to add.")
    unsettled, question = list[Wish](), ""
    for index, asked in enumerate(wishes):
        wish = Wish(f"{asked.dish} {choice}", asked.quantity, asked.note) if choice and not index else asked
        if not wish.quantity or len(wish.note) > LONGEST_NOTE:
            raise KitchenError(f"I can't add that {wish.dish}.")
        found = menu.matching(wish.dish)
        if len(choices := choices_among(found)) > 1:
            unsettled.append(wish)
            question = question or _which(asked.dish, choices)
        elif found:
            lines.append(Line.of(min(found, key=lambda each: len(each.label)), quantity=wish.quantity, note=wish.note))
        else:
            near = shops.suitable(context, menu.mentioning(wish.dish.split()[-1]))
            others = list(dict.fromkeys(each.name for each in near))
            instead = f" They have {a_few(others)}." if others else ""
            absent = absent.then(Reply(f"I don't see {wish.dish} at {shop.name}.{instead}"))
    rest = Call("add_to_cart", {"items": ", ".join(map(str, unsettled))})
    return lines, absent.then(Reply(question, asks=Blank(rest, "choice") if unsettled else None))


def _still_to_choose(context: Context) -> Reply:
    """A dish that waits for its size is in no total, and must not be lost to a question about that."""
    last, cart = context.memory.reply, context.kitchen.orders.carts.current()
    if not (cart and last.asks and last.asks.parameter == "choice"):
        return Reply("")
    return Reply("There's one more to add.").then(
        _from_the_menu(context, cart.shop, last.asks.call.arguments["items"], "")[1]
    )


def _which(dish: str, choices: list[str]) -> str:
    if len(choices) > MOST_CHOICES:
        return f"Which {dish}? There's {a_few(choices, MOST_CHOICES)}."
    return f"{capitalised(listed(choices, 'or'))}?"


def _from_the_shelves(
    context: Context, shop: Shop, wanted: list[Ingredient], list_items: list[str] | None = None
) -> tuple[list[Line], Reply]:
    household = context.kitchen.household
    pricer = context.kitchen.shops.pricer(shop, avoiding=household.restrictions())
    lines, absent, avoided = list[Line](), list[str](), list[str]()
    for ingredient, list_item in zip(wanted, list_items or [""] * len(wanted), strict=True):
        purchase = pricer.buy(ingredient)
        if purchase and not purchase.product.estimate:
            grams = math.ceil(purchase.weighed_grams) if purchase.weighed_grams else None
            lines.append(
                Line.of(purchase.product, quantity=1 if grams else purchase.packs, grams=grams, list_item=list_item)
            )
        else:
            (avoided if household.warning(ingredient.name) else absent).append(ingredient.name)
    said = f"I don't see {a_few(absent, last='or')} at {shop.name}." * bool(absent)
    if avoided:
        said += f" I left out {listed(avoided)}. {' '.join(dict.fromkeys(map(household.warning, avoided)))}"
    return lines, Reply(said.strip())


@tool(Effect.UNDOABLE)
def shopping_list_to_cart(context: Context, shop: ShopName | None = None) -> Reply:
    """Fill a grocer's cart from the shopping list. Nothing is ordered yet."""
    kitchen, cart = context.kitchen, context.kitchen.orders.carts.current()
    at_hand = cart.shop if cart and cart.shop.kind == "grocer" else kitchen.shops.usual()
    place = shops.shop_called(context, shop) if shop else at_hand
    if place is None or place.kind != "grocer":
        raise KitchenError(f"{place.name} isn't a grocer." if place else "I don't know any grocer yet.")
    wanted = [(amount, item.id) for item in kitchen.shopping_list.to_buy() for amount in item.amounts]
    if not wanted:
        raise KitchenError("There's nothing to buy on the shopping list.")
    lines, problems = _from_the_shelves(context, place, [each[0] for each in wanted], [each[1] for each in wanted])
    kitchen.orders.carts.open(place, (line for line in kitchen.orders.carts.of(place).lines if not line.list_item))
    for line in lines:
        kitchen.orders.carts.add(place, line)
    if not lines:
        return with_news(context, problems)
    filled = Reply(f"I've put {counted(len(lines), 'thing')} in the cart at {place.name}. {running_total(context)}")
    return with_news(context, filled.then(problems).then(Reply("Nothing is ordered until you say: place the order.")))


@tool(Effect.READ_ONLY)
def read_cart(context: Context, total_only: bool = False, start: int = 0) -> Reply:
    """Say what is in the cart, and its total."""
    bill = context.kitchen.orders.cart()
    if bill is None or not bill.lines or total_only:
        return with_news(context, running_total(context)).then(_still_to_choose(context))
    names, lead = [charge.line.spoken for charge in bill.lines], f"{bill.total.spoken} at {bill.shop.name}:"
    reply = with_news(context, in_helpings(names, start, Call("read_cart"), lead))
    return reply if reply.on_more else reply.then(_still_to_choose(context))


@tool(Effect.READ_ONLY, for_model=False)
def finish_cart(context: Context) -> Reply:
    """After "that's all", which must never count as a confirmation."""
    if (waiting := _still_to_choose(context)).asks:
        return waiting
    return Reply(f"The total is {filled_cart(context).total.spoken}. When you're ready, say: place the order.")
