"""Picking one of the dishes suggested, asking about a dish before cooking it, and starting it."""

from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.registry import Effect, all_tools, run, tool
from agent.tooling.replies import Blank, Call, Reply
from agent.tooling.slots import LIKELY, SURE, Slot
from agent.tools.cooking.dishes import begin, named_recipe
from agent.tools.finding.shortlist import Which, meant, narrowed, offered_recipe, shortlist
from agent.tools.foods.nutrition import NUTRIENT
from agent.tools.helpings import in_helpings
from agent.tools.household.pantry import Supplies
from agent.tools.questions.naming import ingredients_named
from agent.tools.shopping.recipes import reading_of
from kitchen.cookbook import names
from kitchen.finding.index.facts import food_name, main_first, short_name
from kitchen.finding.index.matching import covered_by
from kitchen.finding.requests.subject import is_dish_word
from kitchen.finding.suggesting import minutes_of, missing_from
from kitchen.foods.table import food_named
from kitchen.household.pantry import is_assumed
from kitchen.measures.durations import say_duration
from kitchen.reading.servings import KnownServings
from kitchen.recipe import Recipe
from kitchen.speech.phrases import a_few, listed


def _dish_fit(words: str, context: Context) -> float:
    if context.holds("choosing") and meant(words, context):
        return SURE
    found = context.kitchen.cookbook.by_name(words)
    score = found[0].score if found else 0
    if context.place:  # the cook's other questions are about the dish on the stove
        return LIKELY * (score >= names.SAME_NAME and found[0].id != context.place.recipe.id)
    if score >= names.SURE:
        return SURE if score >= names.SAME_NAME else LIKELY
    return LIKELY * is_dish_word(words.split()[-1], words)


Dish = Annotated[
    str,
    Slot('A dish\'s name, or "the second one". Leave out for the one just picked', "Which dish?", fit=_dish_fit),
]

NoNutrient = Annotated[
    str,
    Slot(
        "An ingredient", "Of what?", fit=lambda words, _: SURE * bool(food_named(words) and not NUTRIENT.search(words))
    ),
]


def _recipe(context: Context, call: Call) -> Recipe | Reply:
    dish = call.arguments["dish"]
    if not dish or meant(dish.lower(), context):
        return offered_recipe(context, dish)
    return context.kitchen.cookbook.get(dish) or named_recipe(context, call)


def time_of(recipe: Recipe) -> str:
    spoken = say_duration(minutes_of(recipe) * 60)
    return f"about {spoken}" if recipe.minutes else f"an estimated {spoken.removeprefix('an ')}"


def _about(context: Context, recipe: Recipe, text: str, on_more: Call | None = None) -> Reply:
    is_settled = [offer.recipe_id for offer in context.memory.offered] == [recipe.id]
    offered = () if is_settled else narrowed(context, recipe)
    return Reply(text, on_more=on_more, offered=offered)


def introduced(context: Context, recipe: Recipe) -> Reply:
    query = narrowed(context, recipe).query
    missing = missing_from(recipe, covered_by([*context.kitchen.pantry.foods(), *query.having]))
    about = f"With {listed(_main_first(recipe)[:3])}."
    if missing and query.wants_missing:
        about = f"You need {a_few(missing, 5)}."
    text = f"{recipe.title}, {time_of(recipe)}. {context.kitchen.household.caution(recipe) or about} Shall we make it?"
    return Reply(text, on_yes=Call("make_dish"), on_no=Call("suggest_another"), offered=narrowed(context, recipe))


@tool(Effect.UNDOABLE, for_model=False)
def choose_dish(context: Context, which: Which) -> Reply:
    """Pick one of the dishes just suggested, without starting it."""
    recipe, blank = offered_recipe(context, which), context.memory.reply.asks
    if blank and blank.call.name in ("start_recipe", "make_dish"):
        return begin(context, recipe)
    if blank and blank.parameter == "dish":
        call = blank.call.given(dish=recipe.id)
        is_an_answer = all_tools()[call.name].effect is Effect.READ_ONLY and not all_tools()[call.name].remote
        return run(call, context).reply if is_an_answer else Reply(f"{recipe.title}?", on_yes=call)
    return introduced(context, recipe)


@tool(Effect.UNDOABLE)
def make_dish(context: Context, which: Which | None = None) -> Reply:
    """Start cooking one of the dishes just suggested."""
    offered = context.memory.offered
    if which is None and offered[1:]:
        question = f"Which one: {listed((offer.title for offer in offered), 'or')}?"
        return Reply(
            question, Call("choose_dish", {"which": "first"}), asks=Blank(Call("make_dish"), "which"), offered=offered
        )
    return begin(context, offered_recipe(context, which))


@tool(Effect.READ_ONLY)
def dish_time(context: Context, dish: Dish | None = None) -> Reply:
    """Say how long a dish takes that isn't being cooked yet."""
    offered = [context.kitchen.cookbook.get(offer.recipe_id) for offer in context.memory.offered]
    if dish is None and offered[1:]:
        return Reply(" ".join(f"{recipe.title}, {time_of(recipe)}." for recipe in filter(None, offered[:3])))
    recipe = _recipe(context, Call("dish_time", {"dish": dish}))
    return recipe if isinstance(recipe, Reply) else _about(context, recipe, f"{recipe.title}, {time_of(recipe)}.")


@tool(Effect.READ_ONLY)
def dish_servings(context: Context, dish: Dish | None = None) -> Reply:
    """Say how many a dish serves that isn't being cooked yet."""
    recipe = _recipe(context, Call("dish_servings", {"dish": dish}))
    if isinstance(recipe, Reply):
        return recipe
    servings = KnownServings(context.kitchen.store).or_estimate(recipe)
    return _about(context, recipe, f"{recipe.title}, for {'an estimated ' * servings.estimated}{servings.count}.")


@tool(Effect.READ_ONLY)
def amount_in_dish(context: Context, items: NoNutrient, dish: Dish) -> Reply:
    """Say how much of a food goes into a dish that isn't being cooked yet."""
    recipe = _recipe(context, Call("amount_in_dish", {"items": items, "dish": dish}))
    if isinstance(recipe, Reply):
        if recipe.asks or not food_named(dish):
            return recipe
    elif lines := ingredients_named(items, reading_of(context, recipe)):
        return _about(context, recipe, f"{recipe.title} takes {listed(each.spoken for each in lines)}.")
    else:
        dish = recipe.id
    return run(Call("contains", {"food": items, "dish": dish}), context).reply  # it may be hidden


@tool(Effect.READ_ONLY)
def enough_for(context: Context, items: Supplies, dish: Dish) -> Reply:
    """Say whether the pantry has enough of a food for a dish that isn't being cooked yet."""
    recipe = _recipe(context, Call("enough_for", {"items": items, "dish": dish}))
    if isinstance(recipe, Reply):
        return recipe
    pantry, lines = context.kitchen.pantry, ingredients_named(items, reading_of(context, recipe))
    if not lines:
        return amount_in_dish(context, items, recipe.id)
    stock, takes = pantry.find(lines[0].name), f"{recipe.title} takes {listed(each.spoken for each in lines)}"
    if stock is None:
        return _about(context, recipe, f"{takes}, and I have none noted.")
    is_measured = stock.quantity and len(lines) == 1
    verdict = ("Yes." if pantry.has(lines[0].parsed) else "No.") if is_measured else ""
    return _about(context, recipe, f"{verdict} {takes}, and you have {stock.spoken}.".strip())


def _main_first(recipe: Recipe) -> list[str]:
    return list(dict.fromkeys(short_name(each) for each in main_first(recipe) if not is_assumed(each.name)))


@tool(Effect.READ_ONLY)
def dish_ingredients(context: Context, dish: Dish | None = None, needed: bool = False, start: int = 0) -> Reply:
    """Say what is in a dish that isn't being cooked yet. With `needed`, the amounts of what isn't at hand."""
    recipe = _recipe(context, Call("dish_ingredients", {"dish": dish, "needed": needed}))
    if isinstance(recipe, Reply):
        return recipe
    items, lead = _main_first(recipe), f"In {recipe.title}:"
    if needed:
        said, pantry = covered_by(shortlist(context).query.having), context.kitchen.pantry
        every = [item for item in reading_of(context, recipe).ingredients if not is_assumed(item.name)]
        items = [item.spoken for item in every if not (pantry.has(item.parsed) or food_name(item.parsed) in said)]
        lead = f"For {recipe.title} you {'still ' * (len(items) < len(every))}need"
    if not items:
        return _about(context, recipe, f"You have everything for {recipe.title}.")
    call = Call("dish_ingredients", {"dish": recipe.id, "needed": needed})
    reply = in_helpings(items, start, call, f"{context.kitchen.household.caution(recipe)} {lead}", "That's everything.")
    return _about(context, recipe, reply.text, reply.on_more)
