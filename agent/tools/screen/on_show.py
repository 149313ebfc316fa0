"""What is on the screen, which is what "that" and "the second one" mean."""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING

from agent.tooling.context import STATES, Context
from kitchen.kitchen import Kitchen
from kitchen.recipe import Recipe
from kitchen.screen import Showing

if TYPE_CHECKING:
    from kitchen.shopping.orders import Handover
    from kitchen.shops.model import Product, Shop

PAGE = 24
MOST_PRODUCTS = 80
FAVOURITES = "favourites"
COURSES = ("breakfast", "main", "soup", "salad", "dessert")
FILTERS = (FAVOURITES, "quick", "vegetarian", "vegan", *COURSES)


def showing(context: Context) -> Showing:
    return context.kitchen.screen.showing(context.place)


def recipe_on_show(context: Context) -> Recipe | None:
    shown = showing(context)
    return context.kitchen.cookbook.get(shown.recipe_id) if shown.view in ("recipe", "editor") else None


def handover_on_show(kitchen: Kitchen) -> Handover | None:
    """A QR code lies over every view until it is closed, or another view is asked for."""
    latest = kitchen.orders.handover()
    return latest if latest and latest.at > kitchen.screen.showing(None).at else None


def shelf(kitchen: Kitchen, shown: Showing) -> list[str]:
    """The ids of all that the cookbook's search and filters leave, in order."""
    filters = tuple(name for name in shown.filters if name != FAVOURITES)
    indexed = len(kitchen.finder.shelf()) if shown.words or filters else 0  # it may still be catching up
    ids = _matching(kitchen, (kitchen.cookbook.revision(), indexed), shown.words, filters)
    if FAVOURITES in shown.filters:
        favourites = {entry.recipe_id for entry in kitchen.diary.favourites()}
        return [recipe_id for recipe_id in ids if recipe_id in favourites]
    return ids


@lru_cache(maxsize=4)
def _matching(kitchen: Kitchen, version: tuple[int, int], words: str, filters: tuple[str, ...]) -> list[str]:
    """Dishes that the household avoids stay in, and their cards say so."""
    if not (words or filters):
        return list(kitchen.cookbook.titles())
    from kitchen.finding.asking import read_request
    from kitchen.finding.ranking import Tastes, ranked

    query = read_request(words)
    for name in filters:
        query = query.refined(read_request(name))
    return [facts.id for facts in ranked(kitchen.finder, query, Tastes())]


def last_page(count: int) -> int:
    return max(0, count - 1) // PAGE


def cards(kitchen: Kitchen, shown: Showing) -> list[str]:
    ids = shelf(kitchen, shown)
    return ids[min(shown.page, last_page(len(ids))) * PAGE :][:PAGE]


def open_shop(kitchen: Kitchen) -> Shop | None:
    cart = kitchen.orders.carts.current()
    return next((shop for shop in kitchen.shops.all() if cart and not cart.closed and shop.id == cart.shop.id), None)


def goods(kitchen: Kitchen, shown: Showing) -> list[Product]:
    """What the open shop has for its search. The first `MOST_PRODUCTS` are on show."""
    shop = open_shop(kitchen)
    if shop is None:
        return []
    return list(kitchen.shops.search(shown.goods, shop, MOST_PRODUCTS) if shown.goods else kitchen.shops.products(shop))


def _watching(*views: str) -> Callable[[Context], bool]:
    return lambda context: context.kitchen.screen.watched and showing(context).view in views


def is_browsing(context: Context) -> bool:
    """The cookbook is on show, and no dishes have been suggested since it was."""
    shown, memory = showing(context), context.memory
    return shown.view == "cookbook" and not (memory.reply.offered and memory.at > shown.at)


def numbered(context: Context) -> list[str]:
    """The ids of the recipes whose cards have numbers."""
    if is_browsing(context):
        return cards(context.kitchen, showing(context))
    offered, earlier = [offer.recipe_id for offer in context.memory.offered], showing(context).choices
    return list(earlier) if len(offered) == 1 and offered[0] in earlier else offered


STATES["browsing"] = is_browsing
STATES["searchable"] = lambda context: is_browsing(context) or showing(context).view == "shops"
STATES["list on show"] = _watching("list")
STATES["shop on show"] = _watching("shops")
STATES["recipe on show"] = _watching("recipe", "editor")
STATES["editor on show"] = _watching("editor")
STATES["scrollable"] = _watching("cookbook", "recipe", "list", "shops", "household")
STATES["watched"] = lambda context: context.kitchen.screen.watched
