"""An amount that the cook has, or has put in, beside the one that the recipe takes."""

from typing import NamedTuple

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Call, Reply
from agent.tools.foods.basics import rescue
from agent.tools.questions.amounts import how_much, use_of
from agent.tools.questions.naming import ingredients_named
from agent.tools.scaling import NEAR_ENOUGH, Supply
from kitchen.cooking.dishes import Place
from kitchen.foods.advice.techniques import rescue_for
from kitchen.foods.table import find_food
from kitchen.measures.adjusting.conversion import convert
from kitchen.measures.ingredients import Ingredient, parse_ingredient
from kitchen.measures.quantities import Quantity
from kitchen.reading.model import Listed

TOO_MUCH_OF_ANYTHING = "Take out what you can, or add more of everything else."


class Balance(NamedTuple):
    short: bool
    over: bool


def _balance(have: Ingredient, item: Listed, wanted: Quantity | None) -> Balance | None:
    """None when the two cannot be compared."""
    if have.quantity is None or wanted is None or (have.quantity.unit is None) != (wanted.unit is None):
        return None
    food, same = find_food(item.name), have.quantity
    if wanted.unit:
        converted = convert(same, wanted.unit, grams_per_ml=food.grams_per_ml if food else None)
        if converted is None:
            return None
        same = converted
    most = wanted.up_to or wanted.amount
    return Balance(same.amount < wanted.amount * NEAR_ENOUGH, same.amount * NEAR_ENOUGH > most)


def _beside_the_recipe(supply: str, place: Place) -> tuple[Ingredient, list[Listed]]:
    have = parse_ingredient(supply)
    return have, ingredients_named(have.name, place.reading)


def _in_this_step(used: Ingredient, items: list[Listed], place: Place) -> tuple[Balance | None, str]:
    """Against this step's share, or else the whole; and that amount in words."""
    use = next(filter(None, (use_of(each, place) for each in items)), None)
    item = use.ingredient if use else items[0]
    wanted, spoken = (use.quantity, use.spoken) if use and use.quantity else (item.quantity, item.spoken)
    return _balance(used, item, wanted), spoken


def is_amiss(supply: str, place: Place) -> bool:
    """Whether this step gives another amount of it or, before the first, the list does."""
    used, items = _beside_the_recipe(supply, place)
    here = [item for item in items if not place.step or ((use := use_of(item, place)) and use.quantity)]
    return len(here) == 1 and any(_in_this_step(used, here, place)[0] or ())


@tool(Effect.READ_ONLY, while_cooking=True)
def have_enough(context: Context, supply: Supply) -> Reply:
    """Say whether what the cook has of an ingredient is enough for the current recipe."""
    place = context.cooking()
    have, items = _beside_the_recipe(supply, place)
    balance = _balance(have, items[0], items[0].quantity) if len(items) == 1 else None
    if balance is None:
        return how_much(context, have.name)
    if balance.short:
        offer = Call("scale_to_ingredient", {"supply": supply})
        return Reply(f"No, it takes {items[0].spoken}. Shall I scale it down?", on_yes=offer)
    return Reply(f"Yes, it takes {items[0].spoken}.")


@tool(Effect.READ_ONLY, while_cooking=True, for_model=False)
def wrong_amount(context: Context, supply: Supply) -> Reply:
    """Say what to do after the wrong amount of an ingredient has gone in."""
    used, items = _beside_the_recipe(supply, context.cooking())
    if not items:
        return how_much(context, used.name)
    balance, spoken = _in_this_step(used, items, context.cooking())
    if balance is None or balance.short:
        return Reply(f"It takes {spoken}{', so add the rest' if balance else ''}.")
    if not balance.over:
        return Reply(f"That's right: {spoken}.")
    problem = f"too much {used.name}"
    return Reply(f"It takes {spoken}. {rescue(context, problem) if rescue_for(problem) else TOO_MUCH_OF_ANYTHING}")
