"""Asking what a shop has."""

from typing import Annotated, Literal

from agent.tooling import registry
from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Call, Reply
from agent.tooling.slots import SURE, Slot
from agent.tools.helpings import in_helpings
from agent.tools.shopping.naming import POINTING
from agent.tools.shopping.shops import ShopName, Sold, last_asked_about, shop_at_hand, suitable, which_shop
from agent.tools.shopping.telling import cautions
from kitchen.errors import KitchenError
from kitchen.finding.asking import read_request
from kitchen.foods.restrictions import food_conflicts
from kitchen.foods.table import find_food, foods_in
from kitchen.shopping.ordering.menus import Menu, choices_among
from kitchen.shopping.said import as_asked, separate
from kitchen.shops.model import Product, Shop
from kitchen.speech.phrases import a_few, capitalised

MOST_SEARCHED = 12
MOST_SIFTED = 300


def _diet_fit(words: str, _: Context) -> float:
    return SURE * bool(words.count(" ") < 3 and (asked := read_request(words)).avoiding and not asked.words)


Diet = Annotated[str, Slot('A diet: "vegetarian", "gluten free"', "For which diet?", fit=_diet_fit)]


def priced(products: list[Product]) -> list[str]:
    """Each dish once, with its lowest price."""
    by_name: dict[str, list[Product]] = {}
    for product in products:
        by_name.setdefault(product.label if len(products) == 1 or product.size.text else product.name, []).append(
            product
        )
    prices = {name: {each.price for each in variants} for name, variants in by_name.items()}
    return [f"{name} {'from' if len(each) > 1 else 'at'} {min(each).spoken}" for name, each in prices.items()]


@tool(Effect.READ_ONLY)
def read_menu(
    context: Context,
    about: Sold | None = None,
    shop: ShopName | None = None,
    asks: Literal["choice", "price", "contents", "cheapest"] = "choice",
    start: int = 0,
) -> Reply:
    """Say what a shop has and at what price: in all, or of one kind. Or what is in a dish."""
    call = Call("read_menu", {"about": about, "shop": shop})
    place = shop_at_hand(context, shop)
    if place is None:
        return which_shop(context.kitchen.shops.all(), call.given(asks=asks))
    about = last_asked_about(context) if about and POINTING.fullmatch(about) else about
    if about and asks == "price" and place.kind == "grocer":
        return registry.run(Call("get_product_price", {"products": about, "shop": place.name}), context).reply
    if asks == "cheapest":
        return _cheapest(context, place, about)
    if about:
        products = _on_sale(context, place, about)
        if not products:
            return Reply(f"I don't see {about} at {place.name}.")
        if len({each.name for each in products}) == 1:
            return _one_dish(context, products, call.given(about=about), contents=asks == "contents")
        names = priced(products)
    else:
        products = context.kitchen.shops.products(place)
        sections = list(dict.fromkeys(each.category for each in products if each.category))
        names = sections if len(sections) > 1 else list(dict.fromkeys(each.name for each in products))
    return in_helpings(names, start, call, f"{cautions(context, [about] if about else [])} They have")


def _cheapest(context: Context, shop: Shop, about: str | None) -> Reply:
    sold = _on_sale(context, shop, about) if about else context.kitchen.shops.products(shop)
    found = suitable(context, sorted(sold, key=lambda each: each.price)[:MOST_SIFTED])
    if not found:
        return Reply(f"I don't see any {about or 'dish'} for you at {shop.name}.")
    least = found[0]
    aside = ", leaving aside what you avoid" if any(each.price < least.price for each in sold) else ""
    offer = Call("add_to_cart", {"items": least.id})
    return Reply(f"{least.label} at {least.price.spoken}{aside}. Want it?", on_yes=offer)


def _on_sale(context: Context, shop: Shop, words: str) -> list[Product]:
    if shop.kind == "grocer":
        name = as_asked(next(iter(separate(words)), words)).name
        found, food = context.kitchen.shops.search(name, shop, MOST_SEARCHED), find_food(name)
        itself = [each for each in found if food and (own := find_food(each.name)) and own.is_a(food.name)]
        return itself or found
    menu = Menu(context.kitchen.shops.products(shop))
    dish = menu.wish(words).dish
    return menu.mentioning(dish) if dish.endswith("s") else menu.matching(dish)


def _one_dish(context: Context, variants: list[Product], call: Call, *, contents: bool) -> Reply:
    first, text = variants[0], f"{capitalised(priced(variants)[0])}."
    if contents:
        text = f"{first.description.rstrip('.')}." if first.description else f"They don't say what's in {first.name}."
    elif choices := choices_among(variants):
        text += f" The choices are {a_few(choices)}."
    if warning := cautions(context, [f"{first.name}, {first.description}"]):
        return Reply(text + warning)
    offer = Call("add_to_cart", {"items": call.arguments["about"], "shop": first.shop})
    return Reply(f"{text} Want it?", on_yes=offer)


@tool(Effect.READ_ONLY)
def menu_for_diet(context: Context, diet: Diet | None = None, shop: ShopName | None = None, start: int = 0) -> Reply:
    """Name the dishes on a menu whose wording shows nothing against a diet or the household. It is no all-clear."""
    place = shop_at_hand(context, shop)
    if place is None:
        return which_shop(context.kitchen.shops.all(), Call("menu_for_diet", {"diet": diet}))
    avoiding, names = read_request(diet or "").avoiding, list[str]()
    if not (avoiding if diet else context.kitchen.household.enforced()):
        raise KitchenError(f"I don't know what {diet} rules out." if diet else "I have no allergies or diets noted.")
    for each in suitable(context, context.kitchen.shops.products(place)[:MOST_SIFTED]):
        wording = f"{each.label}, {each.category}, {each.description}"
        if foods_in(f"{each.name}, {each.description}") and not any(food_conflicts(wording, it) for it in avoiding):
            names.append(each.name)
    if not names:
        return Reply(f"I see nothing {diet or 'for you'} at {place.name}, but ask them.")
    call = Call("menu_for_diet", {"diet": diet, "shop": place.name})
    return in_helpings(list(dict.fromkeys(names)), start, call, "I can't see the ingredients, so ask them. Perhaps")
