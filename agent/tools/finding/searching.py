"""Looking for a dish, and looking again."""

import re
from dataclasses import replace

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Blank, Call, Reply
from agent.tools.finding.offering import answer, goes_online
from agent.tools.finding.recognising import Change, Request
from agent.tools.finding.remembering import remembered, seated
from agent.tools.finding.shortlist import shortlist
from kitchen.finding.asking import IN_CALORIES, read_request
from kitchen.finding.query import Query
from kitchen.finding.suggesting import minutes_of, suggest
from kitchen.foods.table import find_food
from kitchen.speech.phrases import counted

ONLINE = re.compile(
    r"\b(?:online|(?:on|from|in) the (?:web|internet)|(?:(?:on|from|in) )?(?:the ?)?meal ?db)\b", re.IGNORECASE
)
_WITH_THOSE = re.compile(r"\b(?:with|using|uses?) (?:it|that|them|those|these)\b")
_THE_ONE_PRICED = re.compile(r"\b(?:with|using|for) (?:it|that|them|those|the cheaper one)$")
_NO_BASIS_FOR_A_DISH = ("baking", "drinks", "herbs and spices", "oils and sauces")


def _just_stocked(context: Context) -> tuple[str, ...]:
    said = (call.arguments["items"] for call in context.memory.calls if call.name == "stock_pantry")
    names = (name for items in said for name in read_request(f"i have {items}").having)
    return tuple(name for name in names if (food := find_food(name)) and food.aisle not in _NO_BASIS_FOR_A_DISH)


def _query(context: Context, request: str) -> Query:
    priced = context.memory.reply.answers
    if priced and priced.name == "get_product_price":
        request = _THE_ONE_PRICED.sub(lambda _: f"with {priced.arguments['products']}", request)
    query = read_request(ONLINE.sub("", request))
    if context.holds("choosing") and not (query.words or query.using or query.having or query.course):
        query = query.refined(Query(avoiding=shortlist(context).query.avoiding))  # still "without nuts"
    # "Any ideas?" or "a soup with those?", after "we have courgettes".
    if not (query.has_subject or query.from_pantry) or _WITH_THOSE.search(request):
        query = replace(query, having=query.having or _just_stocked(context))
    if context.memory.reply.offered and query.words and not (query.using or query.having):
        query = replace(query, having=shortlist(context).query.having)  # "a pie", with the chicken that needs using
    return replace(query, from_pantry=False) if not context.kitchen.pantry.items() else query


def _find_goes_online(context: Context, request: str) -> bool:
    return goes_online(context, _query(context, request), bool(ONLINE.search(request)))


@tool(Effect.UNDOABLE, remote_if=_find_goes_online)
def find_recipe(context: Context, request: Request) -> Reply:
    """Suggest up to three dishes that fit a request and the household, from the cookbook or else TheMealDB."""
    query = _query(context, request)
    noted = remembered(context, request)
    if noted.asks:
        return noted
    if read_request(request).from_pantry and not (query.wants_missing or query.has_limits):
        noted = noted.then(Reply("I don't know what you have yet."))
    return (
        noted.then(seated(context, request))
        .then(_proviso(request))
        .then(answer(context, query, bool(ONLINE.search(request))))
    )


def _proviso(request: str) -> Reply:
    return Reply("I can't search by calories, so I've looked for light dishes." * bool(IN_CALORIES.search(request)))


@tool(Effect.READ_ONLY)
def count_recipes(context: Context) -> Reply:
    """Say how many recipes the cookbook holds."""
    count = counted(len(context.kitchen.cookbook.titles()), "recipe")
    return Reply(f"I have {count}. What do you feel like?", asks=Blank(Call("find_recipe"), "request"))


def _another_goes_online(context: Context, online: bool) -> bool:
    return goes_online(context, shortlist(context).query, online)


@tool(Effect.READ_ONLY, remote_if=_another_goes_online)
def suggest_another(context: Context, online: bool = False) -> Reply:
    """Suggest other dishes for the same request. With `online`, from TheMealDB."""
    return answer(context, shortlist(context).query, online)


def _refined(context: Context, change: str) -> Query:
    before, wanted = shortlist(context), read_request(change)
    recipes = [recipe for offer in before if (recipe := context.kitchen.cookbook.get(offer.recipe_id))]
    query = replace(before.query, skip=frozenset()).refined(wanted)
    if re.search(r"quicker|faster", change) and recipes:
        return replace(query, minutes=max(min(map(minutes_of, recipes)) - 1, 1))
    if "cheaper" in change and not wanted.budget and context.kitchen.shops.currencies():
        from kitchen.finding.budget import just_under

        if budget := just_under(context.kitchen, query, recipes):
            return replace(query, budget=budget, moods=before.query.moods)
    if wanted.gist or re.search(r"easier|simpler|lighter|healthier|spicier|cheaper", change):
        return replace(query, skip=frozenset(recipe.id for recipe in recipes))
    if wanted.using and not re.search(r"instead|\bmake it\b", change):
        both = replace(query, using=(*before.query.using, *wanted.using))
        if re.search(r"\b(?:something|anything)\b", change, re.IGNORECASE) and not suggest(context.kitchen, both, 1):
            return wanted.refined(Query(avoiding=query.avoiding))  # a new search, not a narrower one
        return both
    return query


def _refine_goes_online(context: Context, change: str) -> bool:
    return goes_online(context, _refined(context, change))


@tool(Effect.UNDOABLE, remote_if=_refine_goes_online)
def refine_search(context: Context, change: Change) -> Reply:
    """Search again as before, with something changed."""
    return (
        remembered(context, change)
        .then(seated(context, change))
        .then(_proviso(change))
        .then(answer(context, _refined(context, change)))
    )
