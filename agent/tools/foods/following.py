"""The last question about a food, asked again of another food or amount: "and tofu?", "for two teaspoons?"."""

from dataclasses import replace

from agent.tooling.context import STATES, Context
from agent.tooling.registry import Effect, run, tool
from agent.tooling.replies import Call, Reply
from agent.tools.foods.nutrition import Nutrient, Portion
from agent.tools.shopping.listing import Amount
from kitchen.errors import KitchenError
from kitchen.foods.table import find_food
from kitchen.measures.ingredients import parse_ingredient
from kitchen.measures.units import kind_of
from kitchen.speech.phrases import capitalised

# Each question, and the parameter that another food fills.
_OF_A_FOOD = dict.fromkeys(("nutrition", "keeping_time", "cooking_time", "safe_temperature"), "food")
_OF_A_FOOD["substitute"] = "replacement"


def _last_question(context: Context) -> Call | None:
    asked = filter(None, (context.memory.reply.answers, *context.memory.calls[-1:]))
    last = next((call for call in asked if call.name in _OF_A_FOOD), None)
    return last and Call(last.name, {name: words for name, words in last.arguments.items() if name != "last_two"})


def _again(context: Context, call: Call | None) -> Reply:
    if call is None:
        raise KitchenError("What would you like to know?")
    reply = run(call, context).reply
    return replace(reply, answers=reply.answers or call)


@tool(Effect.READ_ONLY, for_model=False)
def ask_of_another_food(context: Context, food: Portion) -> Reply:
    """Ask the last question about nutrition, times or substitutes again, of this food."""
    last = _last_question(context)
    if last and (known := find_food(food)) and known is find_food(last.arguments.get("ingredient") or ""):
        return _again(context, last.given(ingredient=food))  # "for two eggs?" offers no eggs in place of eggs
    if last and last.name == "nutrition" and (before := last.arguments.get("food")):
        return _for_as_much(context, last, before, food)
    return _again(context, last and last.given(**{_OF_A_FOOD[last.name]: food}))


def _for_as_much(context: Context, last: Call, before: str, food: str) -> Reply:
    """A weight carries over to the next food, and both are kept for "which has more?"."""
    old, new = parse_ingredient(before), parse_ingredient(food)
    if old.quantity and kind_of(old.quantity.unit) == "weight" and not new.quantity:
        food = before.replace(old.name, food)
    asked = Call("nutrition", {"nutrient": last.arguments.get("nutrient"), "food": food})
    return replace(run(asked, context).reply, answers=asked.given(last_two=(old.name, new.name)))


@tool(Effect.READ_ONLY, for_model=False)
def ask_of_another_nutrient(context: Context, nutrient: Nutrient) -> Reply:
    """Give another figure for the food that was just asked about."""
    last = _last_question(context)
    return _again(context, last and Call("nutrition", {"nutrient": nutrient, "food": last.arguments.get("food")}))


@tool(Effect.READ_ONLY, for_model=False)
def ask_of_another_amount(context: Context, amount: Amount | None = None) -> Reply:
    """Ask the last question again, of this much of the food."""
    last = _last_question(context)
    parameter = "ingredient" if last and last.name == "substitute" else "food"
    if last and amount and (food := last.arguments.get(parameter)):
        last = last.given(**{parameter: f"{amount} {parse_ingredient(food).name}"})
    reply = _again(context, last)
    return replace(reply, text=capitalised(reply.text.removeprefix("Yes, ")))


STATES["asked of a food"] = lambda context: _last_question(context) is not None
STATES["asked for a substitute"] = lambda context: getattr(_last_question(context), "name", "") == "substitute"
