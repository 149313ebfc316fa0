"""Planning several dinners at once."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

from agent.tooling.context import STATES, Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Call, Offer, Reply
from agent.tooling.slots import SURE, Slot
from agent.tools.finding.offering import short_titles
from agent.tools.finding.shortlist import position_in
from agent.tools.helpings import in_helpings
from agent.tools.shopping.recipes import Dish, add_recipe_to_shopping_list, reading_of, recipe_meant, skipped
from agent.tools.shopping.telling import with_news
from kitchen.errors import KitchenError
from kitchen.foods.allergens import unchecked
from kitchen.foods.names import stems
from kitchen.reading.model import Reading
from kitchen.recipe import Recipe
from kitchen.shopping.days import DAY, days_in, is_called, say_day
from kitchen.shopping.missing import (
    Plan,
    add_missing,
    drop_suggested,
    last_plan,
    set_place,
    still_planned,
    today,
    unplan,
)
from kitchen.shopping.plan_request import MEALS, PlanRequest, read_plan_request
from kitchen.shops.costing.cost import Cost
from kitchen.shops.costing.pricer import Pricer
from kitchen.shops.money import Money
from kitchen.speech.phrases import a_few, counted, listed

if TYPE_CHECKING:
    from kitchen.shopping.dinners import DinnerPlanner

Priced = tuple[list[Reading], Cost | None]
MOST_TRIED = 10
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


def planned_id(words: str, context: Context) -> str | None:
    """From "the second one", "day three", "Friday" or "the curry"."""
    dishes, said = (
        still_planned(context.kitchen),
        re.sub(r"^(?:the |day )|(?<=\w) (?:one|dinner|meal|night)$", "", words),
    )
    if words in dishes:
        return words
    if DAY.fullmatch(said):
        on_days = ((key, dish.day) for key, dish in dishes.items() if dish.day)
        return next((key for key, day in on_days if is_called(day, said, today(context.kitchen))), None)
    if (index := position_in(said)) is not None:
        return next(iter(list(dishes)[index:]), None)
    named = [key for key, dish in dishes.items() if stems(said) and set(stems(said)) <= set(stems(dish.title))]
    return named[0] if len(named) == 1 else None


def _plan_was_offered(context: Context) -> bool:
    """Whether "the second one" is a planned dinner. While cooking, only straight after talk of the plan."""
    offered = context.memory.reply.offered if context.place else context.memory.offered
    return bool(offered) and still_planned(context.kitchen).keys() >= {each.recipe_id for each in offered}


STATES["plan offered"] = _plan_was_offered
STATES["planned"] = lambda context: bool(still_planned(context.kitchen))
PlannedDish = Annotated[
    str,
    Slot(
        'A planned dish\'s name, or "the second one"',
        "Which dinner?",
        fit=lambda words, context: SURE * bool(planned_id(words, context) or DAY.fullmatch(words)),
    ),
]
Day = Annotated[str, Slot('"Friday" or "tomorrow"', "For which day?", lambda text, _: DAY.findall(text))]
Wishes = Annotated[str, Slot('What kind: "something with chicken"', "For what?", fit=lambda *_: SURE)]


@tool(Effect.UNDOABLE)
def plan_dinners(context: Context, request: Request = "dinners") -> Reply:
    """Pick several varied dinners that suit the household and any budget, and put what they need on the list."""
    kitchen = context.kitchen
    asked = read_plan_request(request, kitchen.shops.currencies(), today(kitchen))
    dropped = [] if asked.further else drop_suggested(kitchen)
    skip = frozenset([*still_planned(kitchen), *(dropped if asked.different else ())])
    last_plan(kitchen).put("last", Plan() if asked.further else Plan(request=request))
    lead = Reply("In place of the last plan:" if dropped else "")
    return with_news(context, lead.then(_adopt(context, asked, *_chosen(context, asked, skip))))


@tool(Effect.UNDOABLE)
def plan_dish(context: Context, day: Day, dish: Dish | None = None) -> Reply:
    """Plan one dish for a day and put what it needs on the list, or move a planned one to that day."""
    recipe, days = (
        recipe_meant(context, Call("plan_dish", {"day": day, "dish": dish})),
        days_in(day.lower(), today(context.kitchen)),
    )
    if isinstance(recipe, Reply):
        return recipe
    if len(days) != 1:
        raise KitchenError("Say one day, such as Friday.")
    is_new = recipe.id not in still_planned(context.kitchen)
    shopping = add_recipe_to_shopping_list(context, recipe.id) if is_new else Reply("")
    set_place(context.kitchen, recipe.id, days[0].toordinal())
    return Reply(f"{say_day(days[0])}: {recipe.title}." if not is_new else f"That's for {say_day(days[0])}.").then(
        shopping
    )


def _named(context: Context, recipe_ids: Iterable[str]) -> tuple[tuple[Offer, ...], list[str]]:
    """As offers, and as they are spoken."""
    dishes = still_planned(context.kitchen)
    offers = tuple(Offer(key, dishes[key].title) for key in recipe_ids)
    days = (dishes[each.recipe_id].day for each in offers)
    return offers, [
        f"{title} on {say_day(day)}" if day else title for title, day in zip(short_titles(offers), days, strict=True)
    ]


def _planner(context: Context, asked: PlanRequest, skip: frozenset[str]) -> tuple[DinnerPlanner, Pricer | None]:
    from kitchen.finding.asking import read_request
    from kitchen.shopping.dinners import DinnerPlanner

    kitchen, budget, avoiding = context.kitchen, asked.budget, context.kitchen.household.restrictions()
    pricer = kitchen.shops.pricer(currency=budget.currency, avoiding=avoiding) if budget else None
    query = replace(read_request(asked.wishes), budget=None, skip=skip)
    return DinnerPlanner(kitchen, query, pricer, asked.people or kitchen.preferences.get().servings), pricer


def _chosen(context: Context, asked: PlanRequest, skip: frozenset[str]) -> Priced:
    budget = asked.budget
    planner, pricer = _planner(context, asked, skip)
    if (found := len(planner.dinners)) < asked.count:
        some = f"only have {counted(found, 'dinner')}" if found else "have no dinners"
        raise KitchenError(f"I {some} like that{' with prices' if budget else ''}.")
    plans = (
        _readings(context, (each.id for each in plan), asked)
        for plan in planner.plans(asked.count, budget.amount if budget else None)
    )
    best, least = _within_budget(context, plans, pricer, budget)
    if best:
        return best
    assert budget
    cheapest = f"The cheapest I found come to {least.spoken}." if least else "Too many ingredients have no price."
    raise KitchenError(f"I can't fit {counted(asked.count, 'dinner')} into {budget.spoken}. {cheapest}")


def _readings(context: Context, recipe_ids: Iterable[str], asked: PlanRequest) -> list[Reading]:
    recipes = filter(None, map(context.kitchen.cookbook.get, recipe_ids))
    return [reading_of(context, recipe, asked.people, tonight=False) for recipe in recipes]


def _within_budget(
    context: Context, plans: Iterable[list[Reading]], pricer: Pricer | None, budget: Money | None
) -> tuple[Priced | None, Money | None]:
    """The best of the first few plans that fit, and the lowest total that was seen."""
    tills, fitting = [], list[tuple[list[Reading], Cost]]()
    for readings in plans:
        if pricer is None or budget is None:
            return (readings, None), None
        cost = _cost(context, pricer, readings)
        tills += [] if cost.main_unpriced else [cost.till]
        fitting += [(readings, cost)] if cost.fits(budget) else []
        if len(fitting) == COMPARED:
            break
    return min(fitting, key=lambda each: len(each[1].unpriced), default=None), min(tills, default=None)


def _cost(context: Context, pricer: Pricer, readings: list[Reading]) -> Cost:
    """Of just what would go on the list."""
    kitchen = context.kitchen
    with kitchen.store.transaction(keep=False), kitchen.store.watching(lambda _: None):
        wanted = add_missing(kitchen, readings).wanted
    cost = pricer.cost(wanted, title=", ".join(reading.recipe.title for reading in readings))
    # The list and the cart take a looser match than a recipe does, and the budget has to cover it.
    loose = {name: pricer.buy(each) for each in wanted if (name := each.name.lower()) in cost.unpriced}
    unpriced = [name for name in cost.unpriced if not loose.get(name)]
    return replace(cost, purchases=[*cost.purchases, *filter(None, loose.values())], unpriced=unpriced)


def _adopt(context: Context, asked: PlanRequest, readings: list[Reading], cost: Cost | None) -> Reply:
    additions = add_missing(context.kitchen, readings, suggested=True)
    recipes, things = [reading.recipe for reading in readings], counted(len(additions.added), "thing")
    for recipe, day in zip(recipes, asked.days, strict=False):
        set_place(context.kitchen, recipe.id, day.toordinal())
    offered, titles = _named(context, (recipe.id for recipe in recipes))
    text = f"{listed(titles)}. I've put {things} on the list"
    text += f", for {cost.till.spoken}.{_unpriced(cost)}" if cost else "."
    text += skipped(additions) + _unchecked(context, recipes)
    return Reply(text, offered=offered)


def _unpriced(cost: Cost) -> str:
    return f" I have no price for {a_few(cost.unpriced)}." if cost.unpriced else ""


def _unchecked(context: Context, recipes: list[Recipe]) -> str:
    unknown = [name for recipe in recipes for name in unchecked(recipe)] if context.kitchen.household.enforced() else []
    return f" I couldn't check {a_few(unknown)} against what you avoid." if unknown else ""


@tool(Effect.READ_ONLY)
def read_meal_plan(context: Context, start: int = 0, dinner: PlannedDish | None = None) -> Reply:
    """Name the dishes that were shopped for this week and have not been cooked yet, or one by its place or day."""
    dishes = still_planned(context.kitchen)
    if dinner and (key := planned_id(dinner, context)):
        dishes = {key: dishes[key]}
    if not dishes:
        return Reply("Nothing is planned. Shall I plan four dinners?", on_yes=Call("plan_dinners"))
    offered, titles = _named(context, dishes)
    lead = f"Nothing is set for {dinner}. You have" if dinner and not planned_id(dinner, context) else ""
    return replace(in_helpings(titles, start, Call("read_meal_plan"), lead), offered=offered)


@tool(Effect.UNDOABLE)
def swap_dinner(context: Context, dinner: PlannedDish, wishes: Wishes | None = None) -> Reply:
    """Swap a planned dinner, within the plan's budget, and mend the shopping list."""
    kitchen, dishes = context.kitchen, still_planned(context.kitchen)
    old = planned_id(dinner, context)
    if old is None:
        raise KitchenError(f"I don't see {dinner} in the plan." if dishes else "Nothing is planned.")
    plan = last_plan(kitchen).get("last") or Plan()
    asked = read_plan_request(plan.request, kitchen.shops.currencies(), today(kitchen))
    unplan(kitchen, old, dishes[old].title)
    skip = frozenset([*dishes, *plan.passed_over])
    new, cost = _replacement(context, asked, wishes or "", skip)
    add_missing(kitchen, [new], suggested=True)
    set_place(kitchen, new.recipe.id, dishes[old].place)
    last_plan(kitchen).put("last", Plan(request=plan.request, passed_over=(*plan.passed_over, old)))
    text = f"{new.recipe.title} instead of {dishes[old].title}. "
    text += f"The plan now comes to {cost.till.spoken}.{_unpriced(cost)}" if cost else "I've changed the list."
    offered = tuple(Offer(key, dish.title) for key, dish in still_planned(kitchen).items())
    return Reply(text + _unchecked(context, [new.recipe]), offered=offered)


def _replacement(
    context: Context, asked: PlanRequest, wishes: str, skip: frozenset[str]
) -> tuple[Reading, Cost | None]:
    from kitchen.finding.query import Query
    from kitchen.finding.suggesting import sift

    kitchen, budget, kept = context.kitchen, asked.budget, still_planned(context.kitchen)
    planner, pricer = _planner(context, replace(asked, wishes=f"{wishes} {asked.wishes}".strip()), skip)
    ours, staying = _readings(context, kept, asked), [each for each in sift(kitchen, Query()) if each.id in kept]
    others = planner.beside(staying, budget.amount if budget else None)[:MOST_TRIED]
    plans = ([*ours, new] for facts in others for new in _readings(context, [facts.id], asked))
    best, cheapest = _within_budget(context, plans, pricer, budget)
    if best:
        return best[0][-1], best[1]
    within = f" within {budget.spoken}" if budget else ""
    least = f" The cheapest would take it to {cheapest.spoken}." if cheapest else ""
    raise KitchenError(f"I have no other dinner to fit the plan{within}.{least}")


@tool(Effect.UNDOABLE)
def cancel_meal_plan(context: Context) -> str:
    """Forget the planned dishes, and take what is still to buy for them off the shopping list."""
    kitchen, dishes = context.kitchen, still_planned(context.kitchen)
    for recipe_id, dish in dishes.items():
        unplan(kitchen, recipe_id, dish.title)
    return "Cancelled the plan, and took its shopping off the list." if dishes else "Nothing is planned."
