"""Finding a shop, opening it and closing it."""

import re
from typing import Annotated

from agent.tooling.context import STATES, Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Blank, Call, Reply
from agent.tooling.slots import DOUBTFUL, LIKELY, SURE, Slot
from agent.tools.helpings import AT_A_TIME
from agent.tools.shopping.naming import POINTING, foods_spanned, only_an_amount
from agent.tools.shopping.telling import cautions, with_news
from kitchen.errors import KitchenError
from kitchen.finding.labels import cuisines
from kitchen.shopping.ordering.carts import Line
from kitchen.shopping.ordering.finding import shops_for
from kitchen.shopping.ordering.menus import Menu
from kitchen.shopping.said import is_known, separate
from kitchen.shops.currencies import currencies_called
from kitchen.shops.model import Product, Shop
from kitchen.speech.phrases import a_few, counted, listed

NO_SHOPS = "I don't know any shops yet. Add a menu or a price list with sous shop import."
LONGEST_NAME_WORDS = 5
NOT_A_SHOP = re.compile(
    r"\b(?:list|cart|menu|recipe|step|oven|fridge|freezer|pantry|phone|me|my|our|it|this|that|them|there)\b"
)
AROUND_A_CRAVING = re.compile(
    r"\b(?:me|us|a|an|some|any|good|food|for|take ?(?:away|out)s?|deliver\w*|near\w*|here|by|tonight|dinner|lunch)\b"
)
NOT_FOOD = re.compile(
    r"\b(?:list|cart|basket|order|menu|timer|recipe|step|it|that|this|i|you|what|everything|if|know|from)\b"
)


def _shop_fit(words: str, context: Context) -> float:
    """An unknown name still fits a little, so that it is refused by name and no other shop gets the order."""
    if words.count(" ") >= LONGEST_NAME_WORDS:
        return 0
    return SURE if context.kitchen.shops.named(words) else 0 if NOT_A_SHOP.search(words) else DOUBTFUL


def _shops_in(text: str, context: Context) -> list[str]:
    """What follows "from", so that a loosely worded order does not go to whichever shop is open."""
    return [name for name in re.findall(r"\bfrom (.+)", text) if _shop_fit(name, context)]


def _craving_fit(words: str, _: Context) -> float:
    if NOT_FOOD.search(words) or words.count(" ") > 5:
        return 0
    return SURE if is_known(words) or is_a_cuisine(words) else LIKELY


def foods_named(text: str, context: Context) -> list[str]:
    """None where a shop is named too, which an answer to "What would you like?" would pass over."""
    return [] if " from " in text else foods_spanned(text, context)


def is_a_cuisine(words: str) -> bool:
    return cuisines().get(" ".join(AROUND_A_CRAVING.sub(" ", words).split())) is not None


def _sold_fit(words: str, context: Context) -> float:
    if POINTING.fullmatch(words):
        return LIKELY * bool(last_asked_about(context))
    if context.holds("after read_menu") and only_an_amount(words):
        return SURE * bool(last_asked_about(context))
    if NOT_FOOD.search(words.replace("order of", "")) or not words.strip(" ,"):
        return 0
    if is_a_cuisine(words):
        return SURE
    shops, carts = context.kitchen.shops, context.kitchen.orders.carts
    opened = cart.shop if (cart := carts.current()) and carts.is_open(cart) else None
    restaurants = [shop for shop in ([opened] if opened else shops.all()) if shop.kind == "restaurant"]
    if any(Menu(shops.products(shop)).has(words) for shop in restaurants):
        return SURE
    if all(map(is_known, separate(words))):
        return LIKELY if opened and opened.kind == "restaurant" else SURE
    return DOUBTFUL


ShopName = Annotated[str, Slot("The name of a shop or restaurant", "Which shop?", _shops_in, _shop_fit)]
Craving = Annotated[str, Slot('A food or cuisine: "pizza", "Mexican"', "What do you fancy?", foods_named, _craving_fit)]
Sold = Annotated[
    str,
    Slot(
        'What a shop sells, in the cook\'s words: "two large pizzas with no onions, a salad"',
        "What would you like?",
        foods_named,
        _sold_fit,
        keeps_commas=True,
    ),
]


def last_asked_about(context: Context) -> str:
    offer = context.memory.reply.on_yes
    if offer and offer.name == "add_to_cart" and (product := context.kitchen.shops.product(offer.arguments["items"])):
        return Line.of(product).label.lower()
    asked = (call.arguments.get(name) for call in context.memory.calls for name in ("about", "craving"))
    return str(next(filter(None, asked), ""))


def shop_called(context: Context, name: str) -> Shop:
    if shop := context.kitchen.shops.named(name):
        return shop
    if shop := next(filter(None, map(context.kitchen.shops.usual, currencies_called(name))), None):  # "in dinars"
        return shop
    known = [shop.name for shop in context.kitchen.shops.all()]
    raise KitchenError(f"I don't know a shop called {name}. I have {a_few(known)}." if known else NO_SHOPS)


def _just_found(context: Context) -> str:
    offer = context.memory.reply.on_yes
    return str(offer.arguments["shop"]) if offer and offer.name == "open_shop" else ""


STATES["shop found"] = lambda context: bool(_just_found(context))


def shop_at_hand(context: Context, name: str | None = None) -> Shop | None:
    """The one named or just found, the one with the cart, or the only one."""
    if name:
        return shop_called(context, name)
    if found := _just_found(context):
        return shop_called(context, found)
    if bill := context.kitchen.orders.cart():
        return bill.shop
    if just_named := next(filter(None, (call.arguments.get("shop") for call in context.memory.calls)), None):
        return shop_called(context, just_named)
    if not (shops := context.kitchen.shops.all()):
        raise KitchenError(NO_SHOPS)
    return shops[0] if len(shops) == 1 else None


def which_shop(shops: list[Shop], call: Call) -> Reply:
    return Reply(f"Which shop: {listed((shop.name for shop in shops[:AT_A_TIME]), 'or')}?", asks=Blank(call, "shop"))


def suitable(context: Context, products: list[Product]) -> list[Product]:
    """Those that Sous may put forward of its own accord."""
    household = context.kitchen.household
    return [each for each in products if not household.food_clashes(f"{each.label}, {each.description}")]


@tool(Effect.READ_ONLY)
def find_shop(context: Context, craving: Craving | None = None) -> Reply:
    """Find a restaurant or grocer to order from, by a food or cuisine. With none, name the restaurants."""
    shops = context.kitchen.shops
    if not shops.all():
        raise KitchenError(NO_SHOPS)
    craving = " ".join(AROUND_A_CRAVING.sub(" ", (craving or "").lower()).split())
    finds = shops_for(context.kitchen, craving) if craving else []
    if craving and not finds:
        raise KitchenError(f"None of your shops seems to do {craving}.")
    choices = [find.shop for find in finds] or shops.all("restaurant") or shops.all()
    if len(choices) > 1:
        return with_news(context, which_shop(choices, Call("open_shop")))
    name, dishes, like = choices[0].name, finds[0].products if finds else [], finds[0].nearest if finds else ""
    least = min(each.price for each in dishes).spoken if dishes else ""
    has = f"{name} has {like or craving}, from {least}." if dishes else f"There's {name}."
    craving = like or craving
    warning = cautions(context, [craving] if craving and dishes else [])
    return with_news(context, Reply(f"{has}{warning} Shall I open it?", on_yes=Call("open_shop", {"shop": name})))


@tool(Effect.READ_ONLY)
def how_to_order(context: Context, shop: ShopName | None = None, contact: bool = False) -> Reply | str:
    """Say how an order would reach a shop, or with `contact` its phone number. Whether it delivers is not known."""
    place = shop_at_hand(context, shop)
    if place is None:
        return which_shop(context.kitchen.shops.all(), Call("how_to_order", {"contact": contact}))
    if contact:
        phone = place.phone and f"Their number is {' '.join(filter(str.isdigit, place.phone))}."
        return phone or f"I have no number for {place.name}."
    how = "send them an order" if place.order_url else "write out an order for you to send"
    return f"I don't know whether {place.name} delivers, but I can {how}."


@tool(Effect.UNDOABLE)
def open_shop(context: Context, shop: ShopName | None = None) -> Reply:
    """Open a shop or restaurant, to ask about its menu and fill its cart."""
    place = shop_at_hand(context, shop)
    if place is None:
        return which_shop(context.kitchen.shops.all("restaurant") or context.kitchen.shops.all(), Call("open_shop"))
    cart = context.kitchen.orders.carts.open(place)
    waiting = f", with {counted(len(cart.lines), 'thing')} in your cart" if cart.lines else ""
    opened = f"Opened {cart.shop.name}{waiting}. What would you like?"
    return with_news(context, Reply(opened, asks=Blank(Call("add_to_cart"), "items")))


@tool(Effect.UNDOABLE)
def close_shop(context: Context, shop: ShopName | None = None) -> str:
    """Leave the open shop without ordering. Its cart is kept."""
    carts = context.kitchen.orders.carts
    cart = carts.of(shop_called(context, shop)) if shop else carts.current()
    if cart is None or not carts.is_open(cart):
        return f"{cart.shop.name} is already closed." if cart else "No shop is open."
    carts.close(cart.shop)
    return f"Closed {cart.shop.name}.{' Nothing is ordered, and your cart is kept.' if cart.lines else ''}"
