"""A check for allergens, asked again of another dish or food: "and the satay?", "what about shellfish?"."""

from typing import Annotated

from agent.tooling.context import STATES, Context
from agent.tooling.registry import Effect, run, tool
from agent.tooling.replies import Call, Reply
from agent.tooling.slots import SURE, Slot
from agent.tools.foods.substitutes import FreeOf
from agent.tools.foods.swap_naming import Replacement
from agent.tools.household.checks.naming import dish_called, last_check
from agent.tools.household.checks.subjects import (
    ARTICLE,
    DishOrFood,
    allergens_in,
    restrictions_in,
    sought_in,
    subject_fit,
)
from agent.tools.household.warnings import ways_round
from kitchen.errors import KitchenError
from kitchen.foods.restrictions import restriction_for


def _asked_again(words: str, context: Context) -> Call | None:
    """A food may be what to look for or where to look. After a dish it is the first, unless it is "the" food."""
    if (last := last_check(context)) is None:
        return None
    dish, is_sought = last.arguments["dish"], words in sought_in(words, context)
    name = ARTICLE.sub("", words)
    if is_sought and restriction_for(words).is_diet:
        return Call("suits_diet", {"dish": dish, "diet": words})
    is_of_a_recipe, is_an_allergen = context.kitchen.cookbook.get(dish), words in allergens_in(words, context)
    is_a_title = dish_called(context, words, loosely=False)
    if is_sought and last.name != "suits_household" and (is_an_allergen or (is_of_a_recipe and not is_a_title)):
        return Call("contains", {"dish": dish, "food": words})
    return last.given(dish=name) if subject_fit(name, context) == SURE else None


Other = Annotated[
    str,
    Slot("A dish or a food", fit=lambda words, context: SURE * bool(_asked_again(words, context))),
]


@tool(Effect.READ_ONLY, while_cooking=True, for_model=False)
def check_again(context: Context, other: Other) -> Reply:
    """Ask the last question about allergens or diets again, of something else."""
    if (call := _asked_again(other, context)) is None:
        raise KitchenError("What shall I check?")
    return run(call, context).reply


@tool(Effect.READ_ONLY, for_model=False)
def make_without(
    context: Context,
    replacement: Replacement | None = None,
    free_of: FreeOf | None = None,
    dish: DishOrFood | None = None,
) -> Reply:
    """Say what could take the place of what was just found in a dish or a food, or of what is avoided in `dish`."""
    named = dish_called(context, dish) if dish else None
    if (last := Call("suits_household", {"dish": named.id}) if named else last_check(context)) is None:
        raise KitchenError("Without what?")
    dish, sought = last.arguments["dish"], free_of or last.arguments.get("food") or last.arguments.get("diet")
    recipe = context.kitchen.cookbook.get(dish)
    if recipe and not replacement:
        return Reply(ways_round(context, recipe, restrictions_in(sought) if sought else []), answers=last)
    swap = {"ingredient": last.arguments.get("food") if recipe else dish, "replacement": replacement, "free_of": sought}
    return run(Call("substitute", swap), context).reply


STATES["just checked"] = lambda context: last_check(context) is not None
STATES["minding"] = lambda context: bool(context.kitchen.household.enforced())
