"""Runs a search, and words what it found."""

from dataclasses import replace

from agent.tooling.context import Context
from agent.tooling.replies import Call, Offer, Reply
from agent.tools.finding.shortlist import Shortlist
from kitchen.finding.query import Query
from kitchen.finding.suggesting import Result, search, suggest
from kitchen.foods.allergens import unchecked
from kitchen.services import ServiceError
from kitchen.speech.phrases import capitalised, counted, listed

MOST_OFFERED = 3
MOST_NAMED = 4


def goes_online(context: Context, query: Query, online: bool = False) -> bool:
    """Only when asked to, or when the cookbook has nothing, so that a local answer never waits."""
    kitchen = context.kitchen
    return kitchen.themealdb.is_online and (online or (_has_something_to_ask(query) and not suggest(kitchen, query, 1)))


def _has_something_to_ask(query: Query) -> bool:
    return bool(query.words or query.using or query.having or query.cuisine or query.course)


def answer(context: Context, query: Query, online: bool = False, limit: int = MOST_OFFERED) -> Reply:
    kitchen = context.kitchen
    own = suggest(kitchen, query, limit)
    if not online and (own or not _has_something_to_ask(query)):
        return _offer(context, query, own) if own else _nothing(context, query)
    from kitchen.finding.online import suggest_online

    try:
        outside = suggest_online(kitchen, query, limit)
    except ServiceError as error:
        return (
            Reply(f"{error} This is from the cookbook.").then(_offer(context, query, own))
            if own
            else _nothing(context, query, str(error))
        )
    if not outside:
        nothing_there = "TheMealDB has nothing either."
        return (
            Reply("TheMealDB has nothing for that.").then(_offer(context, query, own))
            if own
            else _nothing(context, query, nothing_there)
        )
    titles = {result.recipe.title for result in outside}
    spare = [result for result in own if result.recipe.title not in titles][: limit - len(outside)]
    credit = f"From TheMealDB{' and the cookbook' * bool(spare)}."
    return Reply(credit).then(_offer(context, query, outside + spare))


def _offer(context: Context, query: Query, results: list[Result]) -> Reply:
    offers = [Offer(result.recipe.id, result.recipe.title) for result in results]
    offered = Shortlist.of(offers, replace(query, skip=query.skip | {offer.recipe_id for offer in offers}))
    checks = _checks(context, query, results)
    if query.wants_missing or query.budget:
        sentences = [
            _particulars(query, result, MOST_NAMED if index == 0 else 2) for index, result in enumerate(results)
        ]
        text = " ".join([*sentences, checks, "Which one?" if results[1:] else "Shall we make it?"])
    else:
        text = f"How about {listed((offer.title for offer in offers), 'or')}? {checks}"
    another = Call("suggest_another")
    return Reply(text, Call("make_dish"), another, None if context.place else another, offered=offered)


def some_of(names: list[str], most: int) -> str:
    return listed(names if len(names) <= most + 1 else [*names[:most], f"{len(names) - most} more"])


def _particulars(query: Query, result: Result, most: int) -> str:
    title, cost, parts = result.recipe.title, result.cost, []
    if cost:
        price = f"{cost.per_serving.spoken} a serving" if query.per_serving and cost.per_serving else cost.till.spoken
        aside = f", not counting {some_of(cost.unpriced, 2)}" if cost.unpriced else ""
        parts.append(f"comes to {price}{aside}" if cost.purchases or query.per_serving else "is all in the pantry")
    if query.wants_missing:
        parts.append(f"needs {some_of(result.missing, most)}" if result.missing else "needs nothing more")
    return f"{title} {', and '.join(parts)}."


def _checks(context: Context, query: Query, results: list[Result]) -> str:
    """What was looked for and what couldn't be, which is never to say that a dish is safe."""
    sought = [each.name for each in query.avoiding if each.known and not each.is_diet and " food" not in each.name]
    said = [f"I found no {listed(sought, 'or')} in {'them' if results[1:] else 'it'}."] if sought else []
    if query.avoiding or context.kitchen.household.restrictions():
        doubts = [
            f"{some_of(names, 2)} in {each.recipe.title}" for each in results if (names := unchecked(each.recipe))
        ]
        said += [f"I couldn't check {listed(doubts, 'or')}."] if doubts else []
    return " ".join(said)


def _nothing(context: Context, query: Query, elsewhere: str = "") -> Reply:
    """Says what stood in the way, when one thing did."""
    kitchen, name = context.kitchen, query.words or listed(query.using)
    if query.skip:
        reason = "That's all I have for that."
    elif query.budget and suggest(kitchen, replace(query, budget=None), 1):
        reason = "Nothing like that fits the budget, of the dishes I can price."
    elif query.minutes and suggest(kitchen, replace(query, minutes=None), 1):
        reason = f"I found nothing like that within {counted(query.minutes, 'minute')}."
    elif _suits_nobody(context, query):
        avoided = list(dict.fromkeys(each.name for each in kitchen.household.restrictions()))
        reason = (
            f"I found nothing for {name or 'that'} that fits the household's allergies and diets: {listed(avoided)}."
        )
    else:
        only_a_name = name and not (query.has_limits or query.cuisine or query.course or (query.words and query.using))
        reason = f"I found nothing {f'for {name}' if only_a_name else 'like that'} in the cookbook."
    if kitchen.finder.unread:
        reason += f" I'm still reading {counted(kitchen.finder.unread, 'new recipe')}."
    return Reply(capitalised(f"{reason} {elsewhere}"))


def _suits_nobody(context: Context, query: Query) -> bool:
    return bool(context.kitchen.household.restrictions()) and any(search(context.kitchen, query))
