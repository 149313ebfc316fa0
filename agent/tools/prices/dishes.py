"""What a dish costs, where the money goes, and how to spend less."""

from collections.abc import Mapping
from dataclasses import replace

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Call, Reply
from agent.tools.finding.shortlist import narrowed, which_dish
from agent.tools.helpings import in_helpings
from agent.tools.prices.lookup import look_up, pricer_for, to_look_up
from agent.tools.prices.naming import Grocer
from agent.tools.prices.subjects import Dish, People, Subject, subject_of
from agent.tools.prices.telling import caveats, say_where
from agent.tools.shopping.shops import shop_called
from kitchen.errors import KitchenError
from kitchen.finding.asking import read_request
from kitchen.measures.ingredients import Ingredient
from kitchen.shops.costing.cost import Cost
from kitchen.shops.costing.savings import savings
from kitchen.shops.model import Shop
from kitchen.shops.shops import NO_PRICES
from kitchen.speech.phrases import a_few, capitalised, listed

MOST_SWAPS = 3


def _cost(context: Context, subject: Subject, shop: Shop | None, items: list[Ingredient] | None = None) -> Cost:
    pricer = pricer_for(context, shop, subject.avoiding)
    if pricer is None:
        raise KitchenError(NO_PRICES)
    title, rest = subject.reading.recipe.title, context.kitchen.pantry.still_needed
    return pricer.cost(items or subject.ingredients, subject.servings, title=title, still_needed=rest)


def _about(context: Context, subject: Subject, reply: Reply) -> Reply:
    """So that "it" goes on meaning this dish."""
    recipe = subject.reading.recipe
    return reply if subject.is_cooking else replace(reply, offered=narrowed(context, recipe))


def _lacking(context: Context, subject: Subject) -> list[Ingredient]:
    return [item for item in subject.ingredients if not context.kitchen.pantry.has(item)]


def needs_open_prices(
    context: Context, dish: str | None = None, servings: str | None = None, shop: str | None = None, **_: object
) -> bool:
    if shop or not context.kitchen.shops.open_prices.is_reachable:
        return False
    subject = subject_of(context, dish, servings)
    return bool(subject and to_look_up(context, _lacking(context, subject), None))


@tool(Effect.READ_ONLY, while_cooking=True, remote_if=needs_open_prices)
def recipe_cost(
    context: Context,
    dish: Dish | None = None,
    servings: People | None = None,
    shop: Grocer | None = None,
    per_serving: bool = False,
) -> Reply:
    """Say what a dish costs to make: at the till, less what is in the pantry, and for each serving."""
    earlier = {} if dish else _as_just_asked(context)
    servings, shop = servings or earlier.get("servings"), shop or earlier.get("shop")
    subject, place = subject_of(context, dish, servings), shop_called(context, shop) if shop else None
    if subject is None:
        return which_dish(
            context, Call("recipe_cost", {"servings": servings, "shop": shop, "per_serving": per_serving})
        )
    look_up(context, _lacking(context, subject), place)
    cost, title = _cost(context, subject, place), subject.reading.recipe.title
    if not cost.purchases and cost.unpriced:
        return _about(context, subject, Reply(f"I can't price {title}. I have no price for {a_few(cost.unpriced)}."))
    where = say_where(context, [each.product for each in cost.purchases])
    at_least = "at least " if cost.main_unpriced else ""
    less = ", less what you have" if _holds_more(context, cost) else ""
    till = f"{title} comes to {at_least}{cost.till.spoken}{where}{less}."
    sentences = [till if cost.purchases else f"You have everything for {title}."]
    if cost.per_serving and cost.eaten:
        roughly = "at least" if cost.main_unpriced or cost.stocked_unpriced else "about"
        people = f", if it serves {round(subject.servings)}" if subject.estimated else ""
        each = f"{roughly} {cost.per_serving.spoken} a serving"
        sentences = (
            [f"{title} is {each}{where}{people}."] if per_serving else [*sentences, f"What you use is {each}{people}."]
        )
    unknown = [
        name
        for name in dict.fromkeys((*cost.main_unpriced, *cost.unpriced, *cost.stocked_unpriced))
        if name not in cost.avoided
    ]
    if unknown:
        sentences.append(f"That leaves out {a_few(unknown)}, which I have no price for.")
    if cost.avoided:
        sentences.append(f"I left out the {a_few(cost.avoided)}, because of an allergy or diet.")
    return _about(context, subject, Reply(" ".join((*sentences, *caveats(cost.purchases)))))


def _as_just_asked(context: Context) -> Mapping[str, str]:
    """So that a follow-up is about as many people, at the same shop."""
    return next((call.arguments for call in context.memory.calls if call.name in ("recipe_cost", "cost_breakdown")), {})


def _holds_more(context: Context, cost: Cost) -> bool:
    """Than the salt that every kitchen is taken to have."""
    return any(map(context.kitchen.pantry.find, cost.in_pantry))


@tool(Effect.READ_ONLY, while_cooking=True)
def cost_breakdown(
    context: Context,
    dish: Dish | None = None,
    servings: People | None = None,
    shop: Grocer | None = None,
    unpriced: bool = False,
    start: int = 0,
) -> Reply:
    """Say what each ingredient of a dish costs, the dearest first. With `unpriced`, name those that have no price."""
    earlier = {} if dish else _as_just_asked(context)
    servings, shop = servings or earlier.get("servings"), shop or earlier.get("shop")
    subject = subject_of(context, dish, servings)
    if subject is None:
        return which_dish(context, Call("cost_breakdown", {"unpriced": unpriced}))
    cost = _cost(context, subject, shop_called(context, shop) if shop else None)
    dearest = sorted(cost.purchases, key=lambda each: each.till, reverse=True)
    lines = [f"{each.ingredient.name.lower()} at {each.till.spoken}" for each in dearest]
    lines = cost.unpriced if unpriced else [*lines, *(f"no price for {name}" for name in cost.unpriced)]
    if not lines:
        return _about(context, subject, Reply("Everything has a price." if unpriced else "There's nothing to buy."))
    call = Call("cost_breakdown").given(dish=subject.reading.recipe.id, servings=servings, shop=shop, unpriced=unpriced)
    return _about(context, subject, in_helpings(lines, start, call))


@tool(Effect.READ_ONLY)
def compare_dishes(context: Context, dish: Dish, other: Dish) -> str:
    """Say which of two dishes costs less to make, serving for serving."""
    subjects = filter(None, (subject_of(context, name) for name in (dish, other)))
    costs = [(each.reading.recipe.title, _cost(context, each, None)) for each in subjects]
    each = sorted((cost.per_serving, title) for title, cost in costs if cost.per_serving and cost.eaten)
    if unknown := [name for _, cost in costs for name in (*cost.main_unpriced, *cost.stocked_unpriced)]:
        known = f" Without that, a serving is {listed(f'{price.spoken} for {title}' for price, title in each)}."
        return f"I can't compare them, since I have no price for {a_few(unknown)}.{known * (len(each) == 2)}"
    if len(each) < 2:
        return "I can't compare them."
    return f"{each[0][1]}, at about {each[0][0].spoken} a serving, against {each[1][0].spoken} for {each[1][1]}."


@tool(Effect.READ_ONLY, while_cooking=True)
def make_it_cheaper(context: Context, dish: Dish | None = None) -> Reply:
    """Propose swaps that make a dish cheaper, and say what each saves."""
    subject = subject_of(context, dish, None if dish else _as_just_asked(context).get("servings"))
    if subject is None:
        return which_dish(context, Call("make_it_cheaper"))
    promised = read_request(subject.reading.recipe.title).avoiding  # a vegan cake stays vegan
    avoiding = [*context.kitchen.household.restrictions(), *subject.avoiding, *promised]
    found = savings(subject.reading, lambda items: _cost(context, subject, None, items), avoiding)[:MOST_SWAPS]
    if not found and not _cost(context, subject, None).purchases:
        return recipe_cost(context, subject.reading.recipe.id)
    if not found:
        return _about(
            context, subject, Reply(f"I can't find a swap that makes {subject.reading.recipe.title} cheaper.")
        )
    text = " ".join(f"{capitalised(saving.spoken)}." for saving in found)
    if not subject.is_cooking:
        return _about(context, subject, Reply(text))
    swap = {"ingredient": found[0].original, "replacement": " and ".join(found[0].replacements) or "nothing"}
    question = "Shall I do that?" if len(found) == 1 else f"Shall I change the {found[0].original}?"
    return Reply(f"{text} {question}", on_yes=Call("use_substitute", swap))
