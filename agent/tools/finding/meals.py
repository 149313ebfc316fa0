"""TheMealDB's own ways of asking. Each covers the cookbook too, and answers from it alone when it can."""

import re
from collections.abc import Callable
from typing import Annotated, Any

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Call, Reply
from agent.tooling.slots import SURE, Slot
from agent.tools.finding.choosing import introduced
from agent.tools.finding.offering import answer, goes_online
from agent.tools.finding.recognising import title_score
from agent.tools.helpings import in_helpings
from kitchen.cookbook import names
from kitchen.errors import KitchenError
from kitchen.finding.asking import read_request, tidied
from kitchen.finding.labels import cuisines
from kitchen.finding.query import Query
from kitchen.finding.requests.foods import is_food
from kitchen.finding.requests.subject import is_dish_word
from kitchen.services import ServiceError

CATEGORY_WORDS = re.compile(r"beef|chicken|goat|lamb|pasta|pork|seafood|vegan|vegetarian|miscellaneous")


def _name_fit(words: str, context: Context) -> float:
    """A name with a filter in it is left to `find_recipe`, unless a recipe has just that name."""
    query, score = read_request(words), title_score(words, context)
    if (
        query.words
        and query == Query(words=query.words)
        and "different" not in words
        and query.words.count(" ") >= words.count(" ") - 1
    ):
        return SURE * (score >= names.SURE or is_dish_word(words.split()[-1], words))
    return SURE * (score >= names.SAME_NAME and not query.has_limits)


def _category_fit(words: str, _: Context) -> float:
    query = read_request(words)
    return SURE * bool(CATEGORY_WORDS.fullmatch(words) or (query.course and query == Query(course=query.course)))


Name = Annotated[str, Slot("The name of a dish", "Which dish?", fit=_name_fit)]
Category = Annotated[str, Slot("Such as Seafood, Dessert or Vegan", "Which category?", fit=_category_fit)]
Area = Annotated[
    str, Slot("A cuisine or a country", "Which cuisine?", fit=lambda words, _: SURE * bool(cuisines().get(words)))
]
Food = Annotated[
    str,
    Slot("One ingredient", "Which ingredient?", fit=lambda words, _: SURE * (is_food(words) and " and " not in words)),
]
MealId = Annotated[
    str, Slot("TheMealDB's id, such as 52772", "Which id?", find=lambda text, _: re.findall(r"\b\d{4,6}\b", text))
]


def _in_area(area: str) -> Query:
    label = cuisines().get(area)
    return Query(cuisine=label.name if label else area.strip().title())


def _when_lacking(query_for: Callable[[str], Query]) -> Callable[..., bool]:
    def remote_if(context: Context, online: bool, **words: Any) -> bool:
        return goes_online(context, query_for(*words.values()), online)

    return remote_if


def _named(name: str) -> Query:
    return Query(words=tidied(name), avoiding=read_request(name).avoiding)


def _with(ingredient: str) -> Query:
    return Query(using=(ingredient.lower().replace("_", " "),))


@tool(Effect.READ_ONLY, remote_if=_when_lacking(_named))
def search_meals_by_name(context: Context, name: Name, online: bool = False) -> Reply:
    """Find a dish by name in the cookbook or else, or with `online`, on TheMealDB."""
    return answer(context, _named(name), online)


@tool(Effect.READ_ONLY, remote_if=_when_lacking(read_request))
def filter_meals_by_category(context: Context, category: Category, online: bool = False) -> Reply:
    """Suggest dishes of a category, from the cookbook or else, or with `online`, TheMealDB."""
    return answer(context, read_request(category), online)


@tool(Effect.READ_ONLY, remote_if=_when_lacking(_in_area))
def filter_meals_by_area(context: Context, area: Area, online: bool = False) -> Reply:
    """Suggest dishes of a cuisine, from the cookbook or else, or with `online`, TheMealDB."""
    return answer(context, _in_area(area), online)


@tool(Effect.READ_ONLY, remote_if=_when_lacking(_with))
def filter_meals_by_ingredient(context: Context, ingredient: Food, online: bool = False) -> Reply:
    """Suggest dishes with an ingredient, from the cookbook or else, or with `online`, TheMealDB."""
    return answer(context, _with(ingredient), online)


@tool(Effect.READ_ONLY, remote_if=lambda context, online: goes_online(context, Query(), online))
def lookup_single_random_meal(context: Context, online: bool = False) -> Reply:
    """Suggest one dish by chance, from the cookbook or, with `online`, TheMealDB."""
    before = frozenset(offer.recipe_id for offer in context.memory.offered)
    return answer(context, Query(skip=before, by_chance=True), online)


def _is_online(context: Context, **_: Any) -> bool:
    return context.kitchen.themealdb.is_online


@tool(Effect.READ_ONLY, remote_if=_is_online)
def lookup_full_meal_details_by_id(context: Context, meal_id: MealId) -> Reply:
    """Look up one meal by its TheMealDB id."""
    from kitchen.finding.online import meal_by_id

    recipe = meal_by_id(context.kitchen, meal_id.strip())
    if recipe is None:
        raise KitchenError("TheMealDB has no meal with that number.")
    return Reply("From TheMealDB.").then(introduced(context, recipe))


@tool(Effect.READ_ONLY, remote_if=_is_online)
def list_all_meal_categories(context: Context, start: int = 0) -> Reply:
    """List the categories of dish in the cookbook and on TheMealDB, a few at a time."""
    own = context.kitchen.cookbook.labels("category")
    return _listing(own, context.kitchen.themealdb.categories, "categories", Call("list_all_meal_categories"), start)


@tool(Effect.READ_ONLY, remote_if=_is_online)
def list_all_areas(context: Context, start: int = 0) -> Reply:
    """List the cuisines in the cookbook and on TheMealDB, a few at a time."""
    own = context.kitchen.cookbook.labels("cuisine")
    return _listing(own, context.kitchen.themealdb.areas, "cuisines", Call("list_all_areas"), start)


def _listing(own: list[str], ask: Callable[[float], list[str]], noun: str, call: Call, start: int) -> Reply:
    from kitchen.finding.online import deadline

    try:
        outside, lead = ask(deadline()), "The cookbook and TheMealDB have"
    except ServiceError as error:
        outside, lead = [], f"{error} The cookbook has"
    every = list({name.casefold(): name for name in (*own, *outside)}.values())
    return in_helpings(every, start, call, f"{lead} {len(every)} {noun}:") if every else Reply(f"{lead} no {noun}.")
