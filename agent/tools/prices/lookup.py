"""The prices at hand for a request, with Open Prices for foods that have none."""

from collections.abc import Iterable, Sequence

from agent.tooling.context import Context
from kitchen.errors import KitchenError
from kitchen.foods.food import Food
from kitchen.foods.restrictions import Restriction
from kitchen.measures.ingredients import Ingredient
from kitchen.shops.costing.pricer import Pricer, is_bought
from kitchen.shops.matching.wishes import wishes_for
from kitchen.shops.model import Shop


def pricer_for(context: Context, shop: Shop | None, avoiding: Sequence[Restriction] = ()) -> Pricer | None:
    """A question about one shop is never answered with an estimate."""
    try:
        return context.kitchen.shops.pricer(shop, avoiding=avoiding, estimates=shop is None)
    except KitchenError:
        return None


def to_look_up(context: Context, items: Iterable[Ingredient], shop: Shop | None) -> list[Food]:
    """The foods that have no price, and that Open Prices has not been asked about this week."""
    open_prices = context.kitchen.shops.open_prices
    if shop or not open_prices.is_reachable:
        return []
    pricer = pricer_for(context, None)
    wishes = (wishes_for(item)[0] for item in items if is_bought(item) and not (pricer and pricer.buy(item)))
    return open_prices.unasked([wish.food for wish in wishes if wish.food], pricer.currency if pricer else None)


def look_up(context: Context, items: Iterable[Ingredient], shop: Shop | None) -> None:
    if foods := to_look_up(context, items, shop):
        pricer = pricer_for(context, None)
        context.kitchen.shops.open_prices.ask(foods, pricer.currency if pricer else None)
