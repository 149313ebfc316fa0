"""Saying what is on the screen, and acting on it."""

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Reply
from agent.tools.screen.on_show import cards, goods, handover_on_show, open_shop, recipe_on_show, shelf, showing
from kitchen.speech.phrases import a_few, counted, listed


def _cookbook(context: Context) -> str:
    kitchen, shown = context.kitchen, showing(context)
    if not (ids := shelf(kitchen, shown)):
        return "The cookbook, with no recipe that matches." if shown.words or shown.filters else "An empty cookbook."
    titles = [recipe.title for recipe in map(kitchen.cookbook.get, cards(kitchen, shown)[:3]) if recipe]
    return f"The cookbook: {listed([*titles, f'{len(ids) - 3} more'] if ids[3:] else titles)}."


def _cooking(context: Context) -> str:
    place = context.place
    if place is None:
        return "Nothing is cooking."
    where = f"step {place.number} of {len(place.reading.steps)}" if place.number else "before the first step"
    return f"{place.recipe.title}, {where}."


def _list(context: Context) -> str:
    items = [item.spoken for item in context.kitchen.shopping_list.to_buy()]
    return f"The shopping list: {a_few(items)}." if items else "The shopping list, with nothing to buy."


def _shops(context: Context) -> str:
    bill, shop = context.kitchen.orders.cart(), open_shop(context.kitchen)
    if shop and not (bill and bill.lines):
        labels = [product.label for product in goods(context.kitchen, showing(context))]
        return f"{shop.name}: {a_few(labels)}." if labels else f"{shop.name}, with nothing that matches."
    if bill and bill.lines:
        return f"Your cart at {bill.shop.name}: {counted(len(bill.lines), 'item')}."
    names = [shop.name for shop in context.kitchen.shops.all()]
    return f"Your shops: {a_few(names)}." if names else "Shops, but you haven't added any."


def description(context: Context) -> str:
    view = showing(context).view
    if handover := handover_on_show(context.kitchen):
        return f"A code to scan with your phone: {handover.title}."
    if recipe := recipe_on_show(context):
        return f"The {view} for {recipe.title}."
    if view == "household":
        return f"Your household. {context.kitchen.household.summary()}"
    views = {"cookbook": _cookbook, "cooking": _cooking, "list": _list, "shops": _shops}
    fixed = {"conversation": "Our conversation.", "import": "The page for adding recipes."}
    return views[view](context) if view in views else fixed.get(view, "A recipe that has been removed.")


@tool(Effect.READ_ONLY, while_cooking=True)
def describe_screen(context: Context) -> Reply:
    """Say what the kitchen screen is showing."""
    return Reply(description(context), aside=True)
