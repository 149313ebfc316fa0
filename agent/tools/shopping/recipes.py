"""From recipes to the shopping list."""

import re
from dataclasses import replace
from typing import Annotated, get_args

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Call, Reply
from agent.tooling.slots import SURE, Slot
from agent.tools.cooking.dishes import DishName, named_recipe
from agent.tools.finding.shortlist import meant, narrowed, shortlist, which_dish
from agent.tools.questions.naming import ingredients_named
from agent.tools.screen.on_show import recipe_on_show
from agent.tools.shopping.naming import Things
from agent.tools.shopping.telling import cautions, with_news
from kitchen.cookbook import names as titles
from kitchen.errors import KitchenError
from kitchen.household.servings import scale_for_household
from kitchen.measures.numbers import parse_number
from kitchen.reading.adaptation import Adaptation
from kitchen.reading.model import Reading
from kitchen.reading.servings import KnownServings
from kitchen.recipe import Recipe
from kitchen.shopping.missing import Additions, add_missing, unplan
from kitchen.shopping.said import separate
from kitchen.speech.phrases import a_few, counted, listed


def _dish_fit(words: str, context: Context) -> float:
    if re.fullmatch(r"(?:all (?:of )?)?(?:it|that|this|those|them|these)(?: all)?", words):
        return 0
    by_name: Slot = get_args(DishName)[1]
    return SURE if meant(words, context) or _several(context, words) else by_name.rate(words, context)


Dish = Annotated[str, Slot('A dish\'s name, or "the second one"', "For which dish?", fit=_dish_fit)]


def reading_of(context: Context, recipe: Recipe, people: int | None = None, *, tonight: bool = True) -> Reading:
    """With the scaling and swaps of a dish that has been started, or else for the number at the table."""
    dishes, people = context.kitchen.dishes, people or (context.kitchen.household.head_count() if tonight else None)
    started = (place.reading for place in dishes.cooking() if place.recipe.id == recipe.id)
    return next(started, None) or dishes.reading(
        recipe, Adaptation(scale=scale_for_household(context.kitchen.store, recipe, people))
    )


def dish_at_hand(context: Context) -> Recipe | None:
    """The one just spoken of, else the one on the screen, cooking, or suggested earlier."""
    memory = context.memory
    if not memory.reply.offered and (recipe := recipe_on_show(context) or (context.place and context.place.recipe)):
        return recipe
    return context.kitchen.cookbook.get(memory.offered[0].recipe_id) if len(memory.offered) == 1 else None


def recipe_meant(context: Context, call: Call) -> Recipe | Reply:
    if dish := call.arguments.get("dish"):
        chosen = meant(dish.lower(), context)  # "the second one"
        return named_recipe(context, call.given(dish=chosen.recipe_id) if chosen else call)
    return dish_at_hand(context) or which_dish(context, call)


@tool(Effect.UNDOABLE)
def add_recipe_to_shopping_list(
    context: Context, dish: Dish | None = None, everything: bool = False, without: Things | None = None
) -> Reply:
    """Put what a recipe needs, and the pantry lacks, on the shopping list. With no dish, the one being talked about."""
    call = Call("add_recipe_to_shopping_list", {"dish": dish, "everything": everything, "without": without})
    if dish and (several := _several(context, dish)):
        readings = [reading_of(context, each) for each in several]
        return _shop_for(context, readings, without, everything=everything)
    recipe = recipe_meant(context, call)
    if isinstance(recipe, Reply):
        return recipe
    reading = _as_priced(context, recipe) or reading_of(context, recipe)
    if not reading.ingredients:
        raise KitchenError(f"{recipe.title} lists no ingredients.")
    reply = _shop_for(context, [reading], without, everything=everything)
    return replace(reply, offered=narrowed(context, recipe) if context.place is None else ())


def _as_priced(context: Context, recipe: Recipe) -> Reading | None:
    """A dish that has just been priced for eight is shopped for for eight."""
    asked = (call.arguments.get("servings") for call in context.memory.calls if call.name == "recipe_cost")
    people = parse_number(next(filter(None, asked), ""))
    if not people or [offer.recipe_id for offer in context.memory.reply.offered] != [recipe.id]:
        return None
    written = KnownServings(context.kitchen.store).or_estimate(recipe).count
    return context.kitchen.dishes.reading(recipe, Adaptation(scale=people / written))


def _several(context: Context, words: str) -> list[Recipe]:
    """Those of "pancakes and brownies", but none for "leek and potato soup"."""
    cookbook, parts = context.kitchen.cookbook, re.split(r",? and |, ", words)
    if len(parts) < 2 or any(match.score >= titles.SURE for match in cookbook.by_name(words)[:1]):
        return []
    found = [titles.best_of(cookbook.by_name(part.removeprefix("the "))) for part in parts]
    return list(filter(None, (cookbook.get(each[0].id) for each in found))) if {1} == set(map(len, found)) else []


def _shop_for(context: Context, readings: list[Reading], without: str | None, *, everything: bool) -> Reply:
    for name in separate(without or ""):
        if not any(unwanted := [ingredients_named(name, reading) for reading in readings]):
            raise KitchenError(f"I see no {name} in that, so I've added nothing yet.")
        readings = [
            replace(reading, ingredients=tuple(item for item in reading.ingredients if item not in items))
            for reading, items in zip(readings, unwanted, strict=True)
        ]
    additions = add_missing(context.kitchen, readings, everything=everything, having=shortlist(context).query.having)
    names = [item.name for item in map(context.kitchen.shopping_list.get, additions.added) if item]
    dishes = listed(reading.recipe.title for reading in readings)
    size = f"{counted(len(names), 'thing')} for {dishes}: {a_few(names)}"
    text = f"Added {size}.{skipped(additions)}" if names else f"You have all you need for {dishes}."
    written = (item.written for reading in readings for item in reading.ingredients)
    return with_news(context, text + cautions(context, written))


def skipped(additions: Additions) -> str:
    had = f" I skipped {a_few(additions.in_pantry)}, which you have." if additions.in_pantry else ""
    return had + (f" I left out the optional {a_few(additions.optional)}." if additions.optional else "")


@tool(Effect.UNDOABLE)
def remove_recipe_from_shopping_list(context: Context, dish: Dish | None = None) -> Reply | str:
    """Take what was added for a recipe off the shopping list. What other dishes need stays."""
    recipe = recipe_meant(context, Call("remove_recipe_from_shopping_list", {"dish": dish}))
    if isinstance(recipe, Reply):
        return recipe
    if unplan(context.kitchen, recipe.id, recipe.title):
        return f"Took what {recipe.title} needs off the list."
    return f"Nothing on the list is for {recipe.title}."
