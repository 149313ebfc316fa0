"""Planning several dinners at once."""

import re
from dataclasses import replace
from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Call, Offer, Reply
from agent.tooling.slots import SURE, Slot
from agent.tools.shopping.recipes import reading_of, skipped
from agent.tools.shopping.telling import a_few, in_helpings, with_news
from kitchen.errors import KitchenError
from kitchen.foods.allergens import unchecked
from kitchen.reading.model import Reading
from kitchen.shopping.missing import add_missing, drop_suggested, still_planned
from kitchen.shopping.plan_request import MEALS, PlanRequest, read_plan_request
from kitchen.shops.costing.cost import Cost
from kitchen.shops.costing.pricer import Pricer
from kitchen.speech.phrases import capitalised, counted, listed

COMPARED = 5  # plans within the budget, of which the one with the fewest unpriced things is taken

Request = Annotated[
    str,
    Slot(
        'How many, of what kind, and any budget for them all: "four vegetarian dinners under forty dollars"',
        "How many dinners?",
        lambda text, _: [text],
        lambda words, _: SURE * bool(re.search(rf"\b(?:{MEALS}|menu|week|weekend|fortnight)\b", words)),
    ),
]


@tool(Effect.UNDOABLE)
def plan_dinners(context: Context, request: Request = "dinners") -> Reply:
    """Pick several varied dinners that suit the household and any budget, and put what they need on the list."""
    kitchen = context.kitchen
    asked = read_plan_request(request, kitchen.shops.currencies())
    dropped = [] if asked.further else drop_suggested(kitchen)
    skip = frozenset([*still_planned(kitchen), *(dropped if asked.different else ())])
    lead = Reply("In place of the last plan:" if dropped else "")
    return with_news(context, lead.then(_adopt(context, *_chosen(context, asked, skip))))


def _chosen(context: Context, asked: PlanRequest, skip: frozenset[str]) -> tuple[list[Reading], Cost | None]:
    from kitchen.finding.asking import read_request
    from kitchen.shopping.dinners import DinnerPlanner

    kitchen, budget, avoiding = context.kitchen, asked.budget, context.kitchen.household.restrictions()
    pricer = kitchen.shops.pricer(currency=budget.currency, avoiding=avoiding) if budget else None
    query = replace(read_request(asked.wishes), budget=None, skip=skip)
    planner = DinnerPlanner(kitchen, query, pricer, asked.people or kitchen.preferences.get().servings)
    if (found := len(planner.dinners)) < asked.count:
        some = f"only have {counted(found, 'dinner')}" if found else "have no dinners"
        raise KitchenError(f"I {some} like that{' with prices' if budget else ''}.")
    tills, fitting = [], []
    for plan in planner.plans(asked.count, budget.amount if budget else None):
        recipes = filter(None, (kitchen.cookbook.get(each.id) for each in plan))
        readings = [reading_of(context, recipe, asked.people) for recipe in recipes]
        if pricer is None or budget is None:
            return readings, None
        cost = _cost(context, pricer, readings)
        tills += [] if cost.main_unpriced else [cost.till]
        fitting += [(readings, cost)] if cost.fits(budget) else []
        if len(fitting) == COMPARED:
            break
    if fitting:
        return min(fitting, key=lambda each: len(each[1].unpriced))
    assert budget
    least = f"The cheapest I found come to {min(tills).spoken}." if tills else "Too many ingredients have no price."
    raise KitchenError(f"I can't fit {counted(asked.count, 'dinner')} into {budget.spoken}. {least}")


def _cost(context: Context, pricer: Pricer, readings: list[Reading]) -> Cost:
    """Of just what would go on the list."""
    kitchen = context.kitchen
    with kitchen.store.transaction(keep=False), kitchen.store.watching(lambda _: None):
        wanted = add_missing(kitchen, readings).wanted
    return pricer.cost(wanted, title=", ".join(reading.recipe.title for reading in readings))


def _adopt(context: Context, readings: list[Reading], cost: Cost | None) -> Reply:
    additions = add_missing(context.kitchen, readings, suggested=True)
    recipes, things = [reading.recipe for reading in readings], counted(len(additions.added), "thing")
    text = f"{listed(recipe.title for recipe in recipes)}. I've put {things} on the list"
    text += f", for {cost.till.spoken}." if cost else "."
    if cost and cost.unpriced:
        text += f" That leaves out {a_few(cost.unpriced)}, which I have no price for."
    unknown = [name for recipe in recipes for name in unchecked(recipe)] if context.kitchen.household.enforced() else []
    text += skipped(additions) + (f" I couldn't check {a_few(unknown)} against what you avoid." if unknown else "")
    return Reply(text, offered=tuple(Offer(recipe.id, recipe.title) for recipe in recipes))


@tool(Effect.READ_ONLY)
def read_meal_plan(context: Context, start: int = 0) -> Reply:
    """Name the dishes that were shopped for this week and have not been cooked yet."""
    dishes = still_planned(context.kitchen)
    if not dishes:
        return Reply("Nothing is planned. Shall I plan four dinners?", on_yes=Call("plan_dinners"))
    reply = in_helpings([dish.title for dish in dishes.values()], start, Call("read_meal_plan"))
    offered = tuple(Offer(recipe_id, dish.title) for recipe_id, dish in dishes.items())
    return replace(reply, text=capitalised(reply.text), offered=offered)
