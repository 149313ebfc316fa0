"""Planning several dinners at once."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Call, Offer, Reply
from agent.tooling.slots import SURE, Slot, numbers_in
from agent.tools.shopping.recipes import reading_of, skipped
from agent.tools.shopping.telling import a_few, in_helpings, with_news
from kitchen.errors import KitchenError
from kitchen.foods.allergens import unchecked
from kitchen.measures.numbers import parse_number
from kitchen.reading.model import Reading
from kitchen.shopping.missing import add_missing, drop_suggested, still_planned
from kitchen.shops.costing.cost import Cost
from kitchen.shops.costing.pricer import Pricer
from kitchen.shops.money import Money
from kitchen.shops.said_money import find_money
from kitchen.speech.phrases import capitalised, counted, listed

if TYPE_CHECKING:
    from kitchen.finding.query import Query

USUAL_COUNT, MOST_DINNERS = 4, 14
MEALS = r"(?:dinners?|meals?|suppers?|lunch(?:es)?|breakfasts?|nights?|evenings?|days?|menu|week)"
PERIODS = {"fortnight": 14, "two weeks": 14, "weekend": 2, "working week": 5, "weekdays": 5, "weeknights": 5, "week": 7}
NOT_A_WISH = re.compile(
    rf"\b(?:{MEALS}(?<!lunch)(?<!lunches)(?<!breakfast)(?<!breakfasts)|{'|'.join(PERIODS)}|week's|weeks|weekly|worth|plan\w*|"
    r"a|an|the|my|our|some|few|me|us|of|this|next|coming|out|different|other|new|varied|more|another|extra|"
    r"in total|total|altogether|all)\b"
)

Request = Annotated[
    str,
    Slot(
        'How many, of what kind, and any budget for them all: "four vegetarian dinners under forty dollars"',
        "How many dinners?",
        lambda text, _: [text],
        lambda words, _: SURE * bool(re.search(rf"\b{MEALS}\b", words)),
    ),
]


def _read(context: Context, request: str) -> tuple[int, Money | None, "Query"]:
    from kitchen.finding.asking import read_request

    budget, limit = None, r"(?:under|below|within|less than|no more than|at most|budget (?:of|is)|up to|max\w*)"
    for said in find_money(request, bare=True):
        if said.currencies or re.search(rf"{limit} $", request[: said.start]):
            if re.match(" (?:min|hour|cal)", request[said.end :]):
                continue
            budget = said.among(context.kitchen.shops.currencies() or ["USD"])
            before = re.sub(rf"(?:\b(?:for|on|with|a|that cost|costing|{limit}) )*$", "", request[: said.start])
            request = before + re.sub(r"^ (?:or less|budget|max\w*)", "", request[said.end :])
            break
    counts_meals = rf" (?:(?!people|minutes?)\S+ ){{0,3}}{MEALS}(?<!week)\b"
    figures = (
        each for each in numbers_in(request, context) if re.search(rf"\b{re.escape(each)}{counts_meals}", request)
    )
    number = next(figures, None)
    period = next((days for words, days in PERIODS.items() if words in request), USUAL_COUNT)
    count = int(parse_number(number) or 0) if number else period
    if not 1 <= count <= MOST_DINNERS:
        raise KitchenError(f"I can plan from one to {MOST_DINNERS} dinners.")
    if budget and (each := re.search(r"\b(?:each|(?:a|per) (?:night|meal|dinner|day))\b", request)):
        budget, request = budget * count, request.replace(each[0], "")
    wishes = NOT_A_WISH.sub(" ", re.sub(rf"\b{number}\b", "", request, count=1) if number else request)
    return count, budget, read_request(re.sub(r"(?:\b(?:for|and|on) *)+$", "", " ".join(wishes.split())))


@tool(Effect.UNDOABLE)
def plan_dinners(context: Context, request: Request = "dinners") -> Reply:
    """Pick several varied dinners that suit the household and any budget, and put what they need on the list."""
    from kitchen.shopping.dinners import DinnerPlanner

    kitchen = context.kitchen
    count, budget, query = _read(context, request.lower())
    pricer = (
        kitchen.shops.pricer(currency=budget.currency, avoiding=kitchen.household.restrictions()) if budget else None
    )
    dropped = [] if re.search(r"\b(?:(?<!no )more|another|extra)\b", request) else drop_suggested(kitchen)
    taken = frozenset(
        [*still_planned(kitchen), *(dropped if re.search(r"\b(?:different|other|new)\b", request) else ())]
    )
    planner = DinnerPlanner(kitchen, replace(query, budget=None, skip=taken), pricer)
    if len(planner.dinners) < count:
        which = f"{counted(len(planner.dinners), 'dinner')} like that" + " with prices" * bool(budget)
        raise KitchenError(f"I only have {which}." if planner.dinners else "I have no dinners like that.")
    costs = []
    for plan in planner.plans(count, budget.amount if budget else None):
        readings = [reading_of(context, recipe) for each in plan if (recipe := kitchen.cookbook.get(each.id))]
        cost = _cost(context, pricer, readings) if pricer else None
        if cost is None or (budget and cost.fits(budget)):
            return with_news(
                context, Reply("In place of the last plan:" * bool(dropped)).then(_adopt(context, readings, cost))
            )
        costs += [] if cost.main_unpriced else [cost.till]
    assert budget
    least = f" The cheapest I found come to {min(costs).spoken}." if costs else " Too many ingredients have no price."
    raise KitchenError(f"I can't fit {counted(count, 'dinner')} into {budget.spoken}.{least}")


def _cost(context: Context, pricer: Pricer, readings: list[Reading]) -> Cost:
    """Of just what would go on the list."""
    kitchen = context.kitchen
    with kitchen.store.transaction(keep=False), kitchen.store.watching(lambda _: None):
        wanted = add_missing(kitchen, readings).wanted
    return pricer.cost(wanted, title=", ".join(reading.recipe.title for reading in readings))


def _adopt(context: Context, readings: list[Reading], cost: Cost | None) -> Reply:
    additions, recipes = (
        add_missing(context.kitchen, readings, suggested=True),
        [reading.recipe for reading in readings],
    )
    text = (
        f"{listed(recipe.title for recipe in recipes)}. I've put {counted(len(additions.added), 'thing')} on the list"
    )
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
