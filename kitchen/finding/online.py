"""A query put to TheMealDB. Its answers pass the same filters as the cookbook's."""

import time
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from rapidfuzz import fuzz

from kitchen.finding.index.facts import Facts, study
from kitchen.finding.index.matching import foods_meant
from kitchen.finding.query import Query
from kitchen.finding.suggesting import Result, best, checked, for_household
from kitchen.finding.themealdb import AREA, AT_ONCE, CATEGORY, INGREDIENT, Filter, Meal, TheMealDB, found_in
from kitchen.foods.restrictions import conflicts
from kitchen.importers.document import Found
from kitchen.recipe import Recipe
from kitchen.services import ServiceError

if TYPE_CHECKING:
    from kitchen.kitchen import Kitchen

PATIENCE_S = 1.6  # leaves time to answer from the cookbook within two seconds
MOST_LOOKED_UP = 24
COURSE_CATEGORIES = ("dessert", "side", "starter", "breakfast")
FOOD_CATEGORIES = ("beef", "chicken", "goat", "lamb", "pasta", "pork", "seafood")


def deadline() -> float:
    return time.monotonic() + PATIENCE_S


def suggest_online(kitchen: Kitchen, query: Query, limit: int = 3) -> list[Result]:
    """Raises ServiceError if the service failed before anything was found."""
    return _found_online(kitchen, for_household(kitchen, query), limit, deadline())


def named_online(kitchen: Kitchen, words: str) -> Result | None:
    """The dish of this name, whoever in the household could not eat it. Asked after a search, so it is cached."""
    with suppress(ServiceError):
        return next(iter(_found_online(kitchen, Query(words=words), 1, time.monotonic())), None)
    return None


def _found_online(kitchen: Kitchen, query: Query, limit: int, until: float) -> list[Result]:
    results: list[Result] = []
    try:
        for meals in _batches(kitchen.themealdb, query, until):
            results += checked(kitchen, query, _fitting(kitchen, query, meals))
            if len(best(results, limit)) == limit or time.monotonic() > until:
                break
    except ServiceError:
        if not results:
            raise
    dislikes = kitchen.household.dislikes()
    results.sort(key=lambda result: any(conflicts(result.recipe, dislike) for dislike in dislikes))
    return best(results, limit)


def meal_by_id(kitchen: Kitchen, meal_id: str) -> Recipe | None:
    if recipe := kitchen.cookbook.from_origin(f"themealdb:{meal_id}"):
        return recipe
    return next(_on_approval(kitchen, kitchen.themealdb.lookup([meal_id], deadline())), None)


def _batches(service: TheMealDB, query: Query, until: float) -> Iterator[list[Meal]]:
    name = query.words or (query.course if query.course in ("soup", "salad", "sauce", "bread") else "")
    filters = (
        [(CATEGORY, name.title())] if name == "miscellaneous" else [] if name or query.by_chance else _filters(query)
    )
    if filters:
        lists = service.filtered(filters, until)
        ids = lists[0] if query.cuisine else list(dict.fromkeys(meal_id for each in lists for meal_id in each))
        ids = sorted(ids, key=lambda meal_id: -sum(meal_id in each for each in lists))
        for start in range(0, min(len(ids), MOST_LOOKED_UP + len(query.skip)), AT_ONCE):
            yield service.lookup(ids[start : start + AT_ONCE], until)
    elif name:
        meals = sorted(service.search(name, until), key=lambda meal: -fuzz.ratio(name, meal.get("strMeal", "").lower()))
        yield from (meals[start : start + AT_ONCE] for start in range(0, len(meals), AT_ONCE))
    else:
        yield from (service.random(until) for _ in range(AT_ONCE))


def _filters(query: Query) -> list[Filter]:
    """The cuisine, if there is one, comes first."""
    diets = [each.name for each in query.avoiding if each.name in ("vegan", "vegetarian")]
    categories = [query.course] if query.course in COURSE_CATEGORIES else diets[:1]
    return [
        *([(AREA, query.cuisine)] if query.cuisine else []),
        *((CATEGORY, category.title()) for category in categories),
        *(
            (CATEGORY, food.title())
            if food in FOOD_CATEGORIES
            else (INGREDIENT, food.partition(" or ")[0].replace(" ", "_"))
            for food in (*query.using, *query.having)[:3]
        ),
    ]


def _on_approval(kitchen: Kitchen, meals: list[Meal]) -> Iterator[Recipe]:
    for found in map(found_in, meals):
        if isinstance(found, Found):
            yield kitchen.cookbook.on_approval(found.recipe, found.source_text, found.origin)


def _fitting(kitchen: Kitchen, query: Query, meals: list[Meal]) -> Iterator[Facts]:
    for recipe in _on_approval(kitchen, meals):
        facts, terms = study(recipe)
        listed = " ".join(line.text for line in recipe.ingredients).lower()
        there = {
            food
            for food in (*query.using, *query.having)
            if (any(f"lists {name}" in terms for name in foods_meant(food)) if foods_meant(food) else food in listed)
        }
        called = " ".join([recipe.title, *facts.courses, *facts.cuisines]).lower()
        if (
            recipe.id not in query.skip
            and there >= set(query.using)
            and (query.words or not query.having or there & set(query.having))
            and len(facts.foods) <= (query.most_ingredients or len(facts.foods))
            and not (query.no_oven and "oven" in terms)
            and query.course in ("", *facts.courses)
            and (not query.words or query.cuisine in ("", *facts.cuisines))
            and not any(each.name in called for each in query.avoiding if not each.known)
        ):
            yield facts
