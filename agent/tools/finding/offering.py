"""Runs a search, and words what it found."""

import re
from collections.abc import Sequence
from dataclasses import replace

from agent.tooling.context import Context
from agent.tooling.replies import Call, Offer, Reply
from agent.tools.finding.shortlist import Shortlist, shortlist
from kitchen.cookbook.names import best_of
from kitchen.finding.labels import courses, is_label
from kitchen.finding.nearest import nearest
from kitchen.finding.query import Query
from kitchen.finding.requests.limits import ANY_SUM
from kitchen.finding.suggesting import Result, minutes_of, only_basics, search, suggest
from kitchen.foods.allergens import unchecked
from kitchen.foods.restrictions import restriction_for
from kitchen.household.clashes import clashes_in
from kitchen.measures.durations import say_duration
from kitchen.recipe import Recipe
from kitchen.services import ServiceError
from kitchen.speech.phrases import a_few, counted, listed

MOST_OFFERED = 3
LONG_TITLE_WORDS = 6
LOOKED_THROUGH = 20
NOTHING_ONLINE = "TheMealDB has nothing for that."
MISHEARD = 62  # a title's score from which it may be what was meant


def goes_online(context: Context, query: Query, online: bool = False) -> bool:
    """Only when asked to, or when the cookbook has nothing, so that a local answer never waits."""
    kitchen = context.kitchen
    return kitchen.themealdb.is_online and (online or (_has_something_to_ask(query) and not suggest(kitchen, query, 1)))


def _has_something_to_ask(query: Query) -> bool:
    return bool(query.words or query.using or query.having or query.cuisine or query.course)


def answer(context: Context, query: Query, online: bool = False) -> Reply:
    limit = 1 if query.by_chance else MOST_OFFERED
    if not online and (by_price := _by_price(context, query)) and (own := suggest(context.kitchen, by_price, limit)):
        return _offer(context, query, own)
    own = suggest(context.kitchen, query, limit)
    if not online and (own or not _has_something_to_ask(query)):
        return _offer(context, query, own) if own else _nothing(context, query)
    from kitchen.finding.online import named_online, suggest_online

    try:
        outside, trouble = suggest_online(context.kitchen, query, limit), NOTHING_ONLINE
    except ServiceError as error:
        outside, trouble = [], str(error)
    if outside:
        titles = {result.recipe.title for result in outside}
        spare = [result for result in own if result.recipe.title not in titles][: limit - len(outside)]
        credit = Reply("From TheMealDB and the cookbook." if spare else "From TheMealDB.")
        return credit.then(_offer(context, query, outside + spare))
    if own:
        return Reply(f"{trouble} This is from the cookbook.").then(_offer(context, query, own))
    is_by_name = trouble == NOTHING_ONLINE and query.words and not (query.skip or query.has_limits)
    barred = named_online(context.kitchen, query.words) if is_by_name else None
    if barred and (why := context.kitchen.household.caution(barred.recipe)):
        return Reply("From TheMealDB.").then(_still_wanted(barred.recipe, why))
    return _nothing(context, query, trouble)


def _by_price(context: Context, query: Query) -> Query | None:
    """Where prices are known, they say what is cheap. Otherwise it is a mood, for lentils and the like."""
    others = tuple(mood for mood in query.moods if "cheap" not in mood.words)
    if query.budget or others == query.moods or not context.kitchen.shops.usual():
        return None
    course = query.course or ("" if query.words else "main")
    return replace(query, moods=others, course=course, budget=ANY_SUM, cheapest_first=True)


def not_in_cookbook(context: Context, dish: str) -> Reply:
    """For a tool that was given the name of a dish that isn't there."""
    text = f"I don't have a recipe for {dish}."
    if not context.kitchen.themealdb.is_online:
        return Reply(text, failed=True)
    looking = Call("search_meals_by_name", {"name": dish, "online": True})
    return Reply(f"{text} Shall I look on TheMealDB?", on_yes=looking)


def _offer(context: Context, query: Query, results: list[Result]) -> Reply:
    offers = [Offer(result.recipe.id, result.recipe.title) for result in results]
    before = shortlist(context)
    earlier = Shortlist.of(before.among, before.query) if before else None
    offered = Shortlist.of(offers, replace(query, skip=query.skip | {each.recipe_id for each in offers}), (), earlier)
    checks, titles = _checks(context, query, results), short_titles(offers)
    if query.wants_missing or query.budget or results[0].cost:
        sentences = [_particulars(query, each, titles[place], place) for place, each in enumerate(results)]
        text = " ".join([*sentences, checks, "Which one?" if results[1:] else "Shall we make it?"])
    else:
        text = f"How about {listed(titles, 'or')}? {checks}"
    another = Call("suggest_another")
    return Reply(text, Call("make_dish"), another, None if context.place else another, offered=offered)


def short_titles(offers: Sequence[Offer]) -> list[str]:
    """A second name in brackets, or a long "with", would sound like another dish. Kept if it tells two apart."""
    short = [offer.title.partition(" (")[0] for offer in offers]
    for titles in ([_without_trimmings(title) for title in short], short):
        if len(set(titles)) == len(titles):
            return titles
    return [offer.title for offer in offers]


def _without_trimmings(title: str) -> str:
    head = re.split(r" (?:with|on) ", title, flags=re.IGNORECASE)[0]
    return head if " " in head and title.count(" ") >= LONG_TITLE_WORDS - 1 else title


def _particulars(query: Query, result: Result, title: str, place: int) -> str:
    """Worded so that no verb has to agree with the title. After the first dish, less is said."""
    cost, missing = result.cost, result.missing
    some = f"{'only ' * only_basics(missing)}{a_few(missing, 2 if place and missing[3:] else 4)}"
    need = f"you need {some}" if missing else "you have everything"
    if cost is None:
        return f"For {title}, {some}." if place and missing else f"For {title} {need}."
    if not (cost.purchases or query.per_serving):
        return f"For {title} you have everything."
    price = f"{cost.per_serving.spoken} a serving" if query.per_serving and cost.per_serving else cost.till.spoken
    aside = f", not counting {a_few(cost.unpriced, 2)}" if cost.unpriced else ""
    return f"{title}, {price}{aside}{f', and {need}' * query.wants_missing}."


def _checks(context: Context, query: Query, results: list[Result]) -> str:
    """What was looked for and what couldn't be, which is never to say that a dish is safe."""
    foods = [each for each in query.avoiding if each.known and not each.is_diet and not is_label(each.name)]
    sought = [each.name for each in foods if " food" not in each.name]
    said = [f"I found no {listed(sought, 'or')} in {'them' if results[1:] else 'it'}."] if sought else []
    strange = [each.name for each in query.avoiding if not (each.known or is_label(each.name))]
    said += [f"I don't know {listed(strange, 'or')} as a food, so I looked only for the word."] if strange else []
    if query.avoiding or context.kitchen.household.restrictions():
        doubts = [f"{a_few(names, 3)} in {each.recipe.title}" for each in results if (names := unchecked(each.recipe))]
        said += [f"I couldn't check {listed(doubts, 'or')}."] if doubts else []
    return " ".join(said)


def _nothing(context: Context, query: Query, elsewhere: str = "") -> Reply:
    """Says what stood in the way, when one thing did."""
    kitchen = context.kitchen
    if query.skip:
        return Reply("That's all I have for that.")
    if query.budget and suggest(kitchen, replace(query, budget=None), 1):
        return _over_budget(context, query)
    if query.minutes and (slower := suggest(kitchen, replace(query, minutes=None), LOOKED_THROUGH)):
        quickest = min((each.recipe for each in slower), key=minutes_of)
        text = f"I found nothing like that which is so quick. There's one in {say_duration(minutes_of(quickest) * 60)}."
        return _held_out(text, quickest)
    if kitchen.household.restrictions() and (barred := next(search(kitchen, query), None)):
        named = best_of(kitchen.cookbook.by_name(query.words))
        if courses().get(query.words) or (courses(dishes=True).get(query.words) and named[1:]):
            named = []  # "a cake" names no dish
        if barred.recipe.id in (match.id for match in named) and (
            why := context.kitchen.household.caution(barred.recipe)
        ):
            return _still_wanted(barred.recipe, why)
        return _instead(context, query, barred)
    name = query.words or listed(query.using or query.having)
    is_plain = name and not (query.has_limits or query.cuisine or query.course or (query.words and query.using))
    unread = kitchen.finder.unread
    sentences = [
        f"I found nothing {f'for {name}' if is_plain else 'like that'} in the cookbook.",
        f"I'm still reading {counted(unread, 'new recipe')}." if unread else "",
        elsewhere,
    ]
    reply = Reply(" ".join(filter(None, sentences)))
    if is_plain and query.using[1:] and suggest(kitchen, Query(using=query.using[:1]), 1):
        looking = Call("filter_meals_by_ingredient", {"ingredient": query.using[0]})
        return reply.then(Reply(f"Shall I try just {query.using[0]}?", on_yes=looking))
    for near in kitchen.cookbook.by_name(query.words)[:1] if is_plain else ():
        recipe = kitchen.cookbook.get(near.id)
        if near.score >= MISHEARD and recipe and kitchen.household.allows(recipe):
            asking = Call("search_meals_by_name", {"name": near.title})
            return reply.then(Reply(f"Did you mean {near.title}?", on_yes=asking))
    return reply


def _still_wanted(recipe: Recipe, why: str) -> Reply:
    return Reply(f"{why} Do you still want {recipe.title}?", on_yes=Call("start_recipe", {"dish": recipe.id}))


def _over_budget(context: Context, query: Query) -> Reply:
    assert query.budget is not None
    text = "Nothing that I can price fits the budget."
    any_sum = query.budget._replace(amount=ANY_SUM.amount)
    for cheapest in suggest(context.kitchen, replace(query, budget=any_sum, cheapest_first=True), 1):
        if cheapest.cost and (price := cheapest.cost.per_serving if query.per_serving else cheapest.cost.till):
            each = " a serving" * query.per_serving
            return _held_out(f"{text} There's one for {price.spoken}{each}.", cheapest.recipe)
    return Reply(text)


def _held_out(text: str, recipe: Recipe) -> Reply:
    """A dish that misses a limit is not suggested unless the cook agrees."""
    return Reply(f"{text} Want to hear it?", on_yes=Call("choose_dish", {"which": recipe.id}))


def _instead(context: Context, query: Query, barred: Result) -> Reply:
    foods = dict.fromkeys(need.food for need, _ in clashes_in(barred.recipe, context.kitchen.household.enforced()))
    kinds = [food for food in foods if restriction_for(food).is_diet]
    kinds += [f"free of {listed(others)}"] if (others := [food for food in foods if food not in kinds]) else []
    text = f"I have nothing like that which is {listed(kinds) or 'right for the household'}."
    wider, found = nearest(context.kitchen, query, barred)
    return Reply(text).then(_offer(context, wider, found)) if found else Reply(text)
