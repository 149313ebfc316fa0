"""Questions about the suggested dishes as a set."""

from typing import Literal

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Call, Reply
from agent.tools.finding.choosing import time_of
from agent.tools.finding.offering import short_titles
from agent.tools.finding.shortlist import Shortlist, Which, narrowed, offered_recipe, shortlist
from kitchen.errors import KitchenError
from kitchen.finding.index.facts import required
from kitchen.finding.suggesting import minutes_of
from kitchen.reading.reading import read
from kitchen.recipe import Recipe
from kitchen.speech.phrases import a_few, counted, listed


@tool(Effect.READ_ONLY, for_model=False)
def read_suggestions(context: Context, earlier: bool = False) -> Reply:
    """Say the last suggestions again or, with `earlier`, the ones before them."""
    now = shortlist(context)
    again = now.earlier if earlier and now.earlier and len(now) == len(now.among) else now
    if not again:
        raise KitchenError("I haven't suggested anything yet.")
    offered = Shortlist.of(again.among, now.query, earlier=again.earlier)
    text = f"{listed(short_titles(offered), 'or')}."
    return Reply(text, Call("make_dish"), Call("suggest_another"), offered=offered)


@tool(Effect.READ_ONLY)
def compare_suggestions(context: Context, by: Literal["time", "cost", "effort"]) -> Reply:
    """Say which of the dishes just suggested is the quickest, cheapest or easiest."""
    recipes = [offered_recipe(context, offer.recipe_id) for offer in shortlist(context).among]
    if not recipes:
        raise KitchenError("I haven't suggested anything yet.")
    if by == "cost":
        recipe, about = _cheapest(context, recipes)
    elif by == "time":
        recipe = min(recipes, key=minutes_of)
        about = f"{time_of(recipe)}."
    else:
        recipe = min(recipes, key=lambda each: len(required(each)) + len(read(each).steps))
        about = _effort(recipe)
    text = f"{recipe.title}, {about} Shall we make it?"
    return Reply(text, Call("make_dish"), Call("suggest_another"), offered=narrowed(context, recipe))


@tool(Effect.READ_ONLY, for_model=False)
def dish_effort(context: Context, which: Which | None = None) -> Reply:
    """Say how much work the dish just suggested is."""
    if which is None and context.memory.offered[1:]:
        return compare_suggestions(context, "effort")
    recipe = offered_recipe(context, which)
    return Reply(f"{recipe.title}, {_effort(recipe)}", offered=narrowed(context, recipe))


def _effort(recipe: Recipe) -> str:
    return f"with {counted(len(required(recipe)), 'ingredient')} and {counted(len(read(recipe).steps), 'step')}."


def _cheapest(context: Context, recipes: list[Recipe]) -> tuple[Recipe, str]:
    from kitchen.finding.budget import costs_of

    costs = costs_of(context.kitchen, shortlist(context).query, recipes)
    if not costs:
        raise KitchenError("I can't price the main ingredients of those.")
    recipe, cost = min(costs, key=lambda each: each[1].till.amount)
    unpriced = [each.title for each in recipes if each not in (priced for priced, _ in costs)]
    aside = f", not counting {a_few(cost.unpriced, 2)}" if cost.unpriced else ""
    doubt = f" I can't price {listed(unpriced, 'or')}." if unpriced else ""
    return recipe, f"{cost.till.spoken}{aside}.{doubt}"
