"""Starting a dish, switching between dishes, and stopping."""

import re
from typing import Annotated

from agent.tooling.context import STATES, Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Blank, Call, Offer, Reply
from agent.tooling.slots import DOUBTFUL, LIKELY, SURE, Slot
from agent.tools.cooking.naming import StartedDish, among
from agent.tools.cooking.narration import overview
from agent.tools.cooking.steps import bearings, finish
from agent.tools.finding.offering import not_in_cookbook
from agent.tools.household.needs import handed_on
from agent.tools.household.statements import NeedsStated
from agent.tools.household.warnings import warning
from kitchen.cookbook import garbled, names
from kitchen.cooking.dishes import Place
from kitchen.cooking.subjects import IN_ANY_KITCHEN, recipe_subjects, roots
from kitchen.cooking.timer_wording import still_running
from kitchen.errors import KitchenError
from kitchen.recipe import Recipe
from kitchen.speech.phrases import listed

STATES["several dishes"] = lambda context: len(context.kitchen.dishes.cooking()) > 1

MOST_OFFERED = 3
AS_GOOD = 3  # points of a title's score
LONGEST_NAME_WORDS = 5
NOT_A_DISH = re.compile(
    r"^(it|that|this|them|me|sure|for|with|to|from|something|anything)\b|\b(timer|step|list|next|you|your|me|what)\b"
)


def _dish_fit(words: str, context: Context) -> float:
    found = context.kitchen.cookbook.by_name(words)
    if found and found[0].score >= 99:
        return SURE
    if NOT_A_DISH.search(words):
        return 0
    if found and found[0].score >= names.SURE:
        return LIKELY
    if context.place and roots(words) <= recipe_subjects(context.place.reading) | IN_ANY_KITCHEN:
        return 0  # "how do I make the filling?"
    if any(match.score >= garbled.PROBABLY for match in context.kitchen.cookbook.as_heard(words)):
        return LIKELY
    is_a_name = words.count(" ") < LONGEST_NAME_WORDS and roots(words.split()[0]) and roots(words.split()[-1])
    return DOUBTFUL if found or is_a_name else 0


DishName = Annotated[str, Slot("The name of a dish", "What would you like to make?", fit=_dish_fit)]


def _candidates(context: Context, dish: str) -> list[names.Match]:
    """What someone can't have is never offered. It is still found when nothing else answers to the name."""
    kitchen = context.kitchen
    found = kitchen.cookbook.as_heard(dish)
    if not found or found[0].score >= 99:
        return found
    recipes = ((match, kitchen.cookbook.get(match.id)) for match in found)
    allowed = [match for match, recipe in recipes if recipe and kitchen.household.allows(recipe)]
    is_asked_for = found[0].score >= names.SURE and not (allowed and found[0].score - allowed[0].score <= AS_GOOD)
    return found[:1] if is_asked_for else allowed


def named_recipe(context: Context, call: Call) -> Recipe | Reply:
    """The recipe that a call's `dish` argument means, or the question that will settle it."""
    dish = call.arguments["dish"]
    if recipe := context.kitchen.cookbook.get(dish):
        return recipe
    found = _candidates(context, dish)
    if not found:
        return not_in_cookbook(context, dish)
    best = found[0]
    rivals = {match.title: match for match in reversed(found[:MOST_OFFERED]) if best.score - match.score <= AS_GOOD}
    offered = tuple(Offer(match.id, match.title) for match in reversed(rivals.values()))
    may_be_misheard = best.score >= garbled.LIKE and not garbled.names_another_food(dish, best.title)
    if best.score < names.SURE and not (may_be_misheard and offered[1:]):
        question = f"Did you mean {best.title}?" if may_be_misheard else f"I don't have {dish}. How about {best.title}?"
        return Reply(question, on_yes=call.given(dish=best.title), offered=offered[:1])
    if best.score < 99 and len(offered) > 1:
        return Reply(
            f"Which one: {listed((offer.title for offer in offered), 'or')}?", asks=Blank(call, "dish"), offered=offered
        )
    recipe = context.kitchen.cookbook.get(best.id)
    assert recipe is not None
    return recipe


@tool(Effect.UNDOABLE)
def start_recipe(context: Context, dish: DishName) -> Reply:
    """Start cooking a dish from the cookbook, by its name."""
    recipe = named_recipe(context, Call("start_recipe", {"dish": dish}))
    return recipe if isinstance(recipe, Reply) else begin(context, recipe)


@tool(Effect.UNDOABLE, for_model=False)
def start_recipe_minding(context: Context, dish: DishName, statement: NeedsStated) -> Reply:
    """Start a dish that is asked for in the same breath as an allergy, which must be heard of first."""
    noted = Reply(handed_on(context, statement).text)
    recipe = named_recipe(context, Call("start_recipe", {"dish": dish}))
    return noted.then(recipe if isinstance(recipe, Reply) else begin(context, recipe, whose=False))


def begin(context: Context, recipe: Recipe, *, whose: bool = True) -> Reply:
    dishes = context.kitchen.dishes
    context.kitchen.cookbook.keep(recipe.id)
    if place := next((place for place in dishes.cooking() if place.recipe.id == recipe.id), None):
        return _taken_up(context, place)
    scale = context.kitchen.household.scale_for(recipe)
    return overview(context, dishes.adapt(dishes.start(recipe), scale=scale), whose=whose)


def _taken_up(context: Context, place: Place) -> Reply:
    """Needs may have changed since it was left. The overview warns by itself."""
    is_news = place.number and place not in context.kitchen.dishes.cooking()
    return Reply(warning(context, place).text if is_news else "").then(
        bearings(context, context.kitchen.dishes.take_up(place))
    )


@tool(Effect.UNDOABLE, while_cooking=True)
def resume_recipe(context: Context, dish: StartedDish | None = None) -> Reply:
    """Switch to another dish that is cooking, or take up one that was left, at its own step."""
    dishes = context.kitchen.dishes
    cooking, left_off = dishes.cooking(), dishes.left_off()
    others = cooking[1:] or cooking or left_off
    place = among(dish, [*cooking, *left_off]) if dish else next(iter(others), None)
    if place is None:
        raise KitchenError(f"We haven't started {dish or 'anything'}.")
    return _taken_up(context, place)


@tool(Effect.READ_ONLY, while_cooking=True, for_model=False)
def list_dishes(context: Context) -> str:
    """Name the dishes that are cooking, each with its step."""
    context.cooking()
    return " ".join(
        f"{place.recipe.title}, {f'at step {place.number}' if place.number else 'not started'}."
        for place in context.kitchen.dishes.cooking()
    )


@tool(Effect.UNDOABLE, while_cooking=True)
def stop_cooking(context: Context, dish: StartedDish | None = None, every: bool = False) -> Reply:
    """Stop cooking the current dish, a named one, or `every` one. Timers run on."""
    dishes = context.kitchen.dishes
    if context.place is None:
        raise KitchenError("Nothing is cooking.")
    place = among(dish, dishes.cooking()) if dish else context.place
    if place is None:
        raise KitchenError(f"We aren't cooking {dish}.")
    others = [each for each in dishes.cooking() if every and each.recipe.id != place.recipe.id]
    for each in others:
        dishes.set_aside(each)
    if place.number == len(place.reading.steps):
        return finish(context, place)
    dishes.set_aside(place)
    other = dishes.current()
    after = f"Back to {other.recipe.title}." if other else still_running(context.kitchen.timers.active())
    return Reply(f"Stopped {listed(each.recipe.title for each in (place, *others))}. {after}".strip())


@tool(Effect.UNDOABLE, for_model=False)
def sign_off(context: Context) -> Reply:
    """For "we're done, thanks", which before the last step may be said of the step alone."""
    place = context.cooking()
    if place.number == len(place.reading.steps):
        return finish(context, place)
    return Reply(f"Finished with {place.recipe.title}?", on_yes=Call("stop_cooking"))
