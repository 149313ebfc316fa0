"""The cookbook's cards, one recipe, and its editor."""

from functools import lru_cache
from typing import Any

from agent.tools.screen.on_show import FILTERS, PAGE, cards, last_page, shelf
from kitchen.cookbook.markdown import to_markdown
from kitchen.foods.allergens import check_recipe
from kitchen.household.clashes import as_cooked
from kitchen.importers.document import is_url
from kitchen.kitchen import Kitchen
from kitchen.reading.adaptation import AS_WRITTEN
from kitchen.reading.model import Reading
from kitchen.recipe import Recipe
from kitchen.screen import Showing

_report = lru_cache(maxsize=8)(check_recipe)


def _link(url: str) -> str:
    return url if is_url(url) else ""


def card(kitchen: Kitchen, recipe: Recipe) -> dict[str, Any]:
    has_photo = recipe.photo_url.startswith("https://") and not kitchen.services.offline
    return {
        **{name: getattr(recipe, name) for name in ("id", "title", "minutes", "servings", "cuisine", "category")},
        "photo": recipe.photo_url if has_photo else "",
        "video": _link(recipe.video_url),
        "favourite": kitchen.diary.is_favourite(recipe.id),
        "avoid": list(dict.fromkeys(need.food for need, _ in kitchen.household.clashes(recipe))),
    }


def ingredients(reading: Reading) -> list[dict[str, str]]:
    return [{"text": item.written, "name": item.name, "group": item.group} for item in reading.ingredients]


def shelf_view(kitchen: Kitchen, shown: Showing) -> dict[str, Any]:
    count = len(shelf(kitchen, shown))
    return {
        "words": shown.words,
        "filters": [{"name": name, "on": name in shown.filters} for name in FILTERS],
        "count": count,
        "page": min(shown.page, last_page(count)) + 1,
        "pages": -(-count // PAGE),
        "cards": [card(kitchen, recipe) for recipe in map(kitchen.cookbook.get, cards(kitchen, shown)) if recipe],
    }


def recipe_view(kitchen: Kitchen, shown: Showing) -> dict[str, Any]:
    recipe = kitchen.cookbook.get(shown.recipe_id)
    if recipe is None:
        return {}
    started = (place.dish.adaptation for place in kitchen.dishes.cooking() if place.recipe.id == recipe.id)
    adaptation = next(started, AS_WRITTEN)
    reading = kitchen.dishes.reading(recipe, adaptation)
    report = _report(as_cooked(reading))
    return {
        **card(kitchen, recipe),
        "servings": recipe.servings and max(1, round(recipe.servings * adaptation.scale)),
        "description": recipe.description,
        "credit": recipe.credit,
        "source": _link(recipe.source_url),
        "warnings": [kitchen.household.caution(as_cooked(reading))],
        "allergens": {"Contains": report.allergens, "May contain": report.may_contain, "Unchecked": report.unchecked},
        "ingredients": ingredients(reading),
        "steps": [{"text": step.written, "group": step.section} for step in reading.steps],
        "tips": reading.tips,
    }


def editor_view(kitchen: Kitchen, shown: Showing) -> dict[str, Any]:
    recipe = kitchen.cookbook.get(shown.recipe_id)
    return {"id": recipe.id, "title": recipe.title, "markdown": to_markdown(recipe)} if recipe else {}
