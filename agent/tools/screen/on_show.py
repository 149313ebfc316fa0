"""What is on the screen, which is what "that" and "the second one" mean."""

from functools import lru_cache
from typing import TYPE_CHECKING

from agent.tooling.context import STATES, Context
from kitchen.kitchen import Kitchen
from kitchen.recipe import Recipe
from kitchen.screen import Showing

if TYPE_CHECKING:
    from kitchen.shopping.orders import Handover

PAGE = 24
FILTERS = ("favourites", "quick", "vegetarian", "vegan", "gluten-free", "breakfast", "main", "soup", "dessert")


def showing(context: Context) -> Showing:
    return context.kitchen.screen.showing(context.place)


def recipe_on_show(context: Context) -> Recipe | None:
    shown = showing(context)
    return context.kitchen.cookbook.get(shown.recipe_id) if shown.view in ("recipe", "editor") else None


def handover_on_show(kitchen: Kitchen) -> "Handover | None":
    """A QR code lies over every view until it is closed, or another view is asked for."""
    latest = kitchen.orders.handover()
    return latest if latest and latest.at > kitchen.screen.showing(None).at else None


def shelf(kitchen: Kitchen, shown: Showing) -> list[str]:
    """The ids of all that the cookbook's search and filters leave, in order."""
    ids = _matching(kitchen, kitchen.cookbook.revision(), shown.words, shown.filters)
    if "favourites" in shown.filters:
        favourites = {entry.recipe_id for entry in kitchen.diary.favourites()}
        return [recipe_id for recipe_id in ids if recipe_id in favourites]
    return ids


@lru_cache(maxsize=4)
def _matching(kitchen: Kitchen, revision: int, words: str, filters: tuple[str, ...]) -> list[str]:
    return kitchen.cookbook.search(words) if words else list(kitchen.cookbook.titles())


def last_page(count: int) -> int:
    return max(0, count - 1) // PAGE


def cards(kitchen: Kitchen, shown: Showing) -> list[str]:
    ids = shelf(kitchen, shown)
    return ids[min(shown.page, last_page(len(ids))) * PAGE :][:PAGE]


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
STATES["viewing"] = lambda context: showing(context).view in ("recipe", "editor")
STATES["watched"] = lambda context: context.kitchen.screen.watched
