"""What a dish costs, where the money goes, and how to spend less."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Blank, Call, Offer, Reply
from agent.tooling.slots import DOUBTFUL, LIKELY, SURE, Slot, numbers_in
from agent.tools.prices.lookup import look_up, pricer_for, to_look_up
from agent.tools.prices.naming import Grocer
from agent.tools.prices.telling import allergies, caveats, say_where
from agent.tools.screen.on_show import recipe_on_show
from agent.tools.shopping.shops import shop_called
from agent.tools.shopping.telling import a_few, in_helpings
from kitchen.cookbook import names
from kitchen.errors import KitchenError
from kitchen.finding.asking import is_dish_word, read_request
from kitchen.finding.suggesting import suggest
from kitchen.foods.restrictions import Restriction
from kitchen.foods.table import food_named
from kitchen.measures.ingredients import Ingredient
from kitchen.measures.numbers import parse_number
from kitchen.reading.adaptation import Adaptation
from kitchen.reading.model import Reading
from kitchen.reading.servings import KnownServings
from kitchen.recipe import Recipe
from kitchen.shops.costing.cost import Cost
from kitchen.shops.costing.savings import savings
from kitchen.shops.model import Shop
from kitchen.shops.shops import NO_PRICES
from kitchen.speech.phrases import capitalised, listed

MOST_SERVINGS = 500
MOST_SWAPS = 3
_NOT_A_DISH = re.compile(r"\b(?:it|that|this|is|i|you|we|at|to|for|list|cart|order|one|serving|portion|person)\b")
_ARTICLE = re.compile(r"^(?:(?:an?|the|my|our|some|batch of|homemade) )+|(?: recipe)$")


def _titled(context: Context, words: str) -> Recipe | None:
    found = context.kitchen.cookbook.by_name(_ARTICLE.sub("", words))
    return context.kitchen.cookbook.get(found[0].id) if found and found[0].score >= names.SURE else None


def _dish_fit(words: str, context: Context) -> float:
    if _NOT_A_DISH.search(words) or words.count(" ") > 7:
        return 0
    if _titled(context, words):
        return SURE
    return LIKELY if any(is_dish_word(word, words) for word in words.split()) else DOUBTFUL


def _dishes_in(text: str, context: Context) -> list[str]:
    after = re.findall(r"\b(?=(?:make|making|cook|cooking|of|for) ((?:an? |the )?\w+(?: \w+){0,2}))", text)
    runs = (" ".join(run.split()[:count]) for run in after for count in (4, 3, 2, 1))
    return [run for run in runs if not _NOT_A_DISH.search(run) and _titled(context, run)][:1]


Dish = Annotated[str, Slot('A dish, with any diet: "peanut-free chocolate cake"', "Which dish?", _dishes_in, _dish_fit)]
People = Annotated[str, Slot("How many servings, if the cook says", "For how many?", numbers_in)]


@dataclass(frozen=True)
class Subject:
    """The dish that is asked about, as it would be cooked."""

    reading: Reading
    servings: float
    estimated: bool  # the number of servings is
    avoiding: Sequence[Restriction]
    is_cooking: bool

    @property
    def ingredients(self) -> list[Ingredient]:
        return [item.parsed for item in self.reading.ingredients]


def _recipe(context: Context, dish: str | None) -> Recipe | None:
    kitchen, memory = context.kitchen, context.memory
    if dish is None:
        offered = memory.offered if memory.reply.offered or not context.place else ()
        if len(offered) > 1:
            return None
        return (
            kitchen.cookbook.get(offered[0].recipe_id)
            if offered
            else context.place.recipe
            if context.place
            else recipe_on_show(context)
        )
    query = read_request(dish)
    if titled := kitchen.cookbook.get(dish) or (not query.avoiding and _titled(context, dish)):
        return titled
    if found := suggest(kitchen, query, limit=1):
        return found[0].recipe
    raise KitchenError(f"I don't have a recipe for {dish}.")


def subject_of(context: Context, dish: str | None, servings: str | None = None) -> Subject | None:
    kitchen, recipe = context.kitchen, _recipe(context, dish)
    if recipe is None:
        return None
    place = next((each for each in kitchen.dishes.cooking() if each.recipe.id == recipe.id), None)
    written, adaptation = (
        KnownServings(kitchen.store).or_estimate(recipe),
        place.dish.adaptation if place else Adaptation(),
    )
    if servings:
        wanted = parse_number(re.sub(r" (?:people|servings?|portions?)$", "", servings))
        if not wanted or wanted > MOST_SERVINGS:
            raise KitchenError(f"I need a number of servings from 1 to {MOST_SERVINGS}.")
        adaptation = adaptation.model_copy(update={"scale": Fraction(wanted) / written.count})
    avoiding = [*allergies(context), *(read_request(dish).avoiding if dish else ())]
    people = float(written.count * adaptation.scale)
    return Subject(kitchen.dishes.reading(recipe, adaptation), people, written.estimated, avoiding, bool(place))


def _cost(context: Context, subject: Subject, shop: Shop | None, items: list[Ingredient] | None = None) -> Cost:
    pricer = pricer_for(context, shop, subject.avoiding)
    if pricer is None:
        raise KitchenError(NO_PRICES)
    title, rest = subject.reading.recipe.title, context.kitchen.pantry.still_needed
    return pricer.cost(items or subject.ingredients, subject.servings, title=title, still_needed=rest)


def _which(context: Context, call: Call) -> Reply:
    offered = context.memory.offered
    question = f"Which one: {listed((each.title for each in offered[:4]), 'or')}?" if offered else "Which dish?"
    return Reply(question, asks=Blank(call, "dish"), offered=offered)


def _about(subject: Subject, reply: Reply) -> Reply:
    """So that "it" goes on meaning this dish."""
    recipe = subject.reading.recipe
    return reply if subject.is_cooking else replace(reply, offered=(Offer(recipe.id, recipe.title),))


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
    subject, place = subject_of(context, dish, servings), shop_called(context, shop) if shop else None
    if subject is None:
        return _which(
            context, Call("recipe_cost", {k: v for k, v in {"servings": servings, "shop": shop}.items() if v})
        )
    look_up(context, _lacking(context, subject), place)
    cost, title = _cost(context, subject, place), subject.reading.recipe.title
    if not cost.purchases and cost.unpriced:
        return _about(subject, Reply(f"I can't price {title}. I have no price for {a_few(cost.unpriced)}."))
    where = say_where(context, [each.product for each in cost.purchases])
    at_least = "at least " if cost.main_unpriced else ""
    less = ", less what you have" if _holds_more(context, cost) else ""
    till = f"{title} comes to {at_least}{cost.till.spoken}{where}{less}."
    sentences = [till if cost.purchases else f"You have everything for {title}."]
    if cost.per_serving and cost.eaten:
        roughly = "at least" if cost.main_unpriced or cost.stocked_unpriced else "about"
        people = f", if it serves {round(subject.servings)}" if subject.estimated else ""
        each = f"What you use is {roughly} {cost.per_serving.spoken} a serving{people}."
        sentences.insert(0 if per_serving else 1, each)
    unknown = [
        name
        for name in dict.fromkeys((*cost.main_unpriced, *cost.unpriced, *cost.stocked_unpriced))
        if name not in cost.avoided
    ]
    if unknown:
        sentences.append(f"That leaves out {a_few(unknown)}, which I have no price for.")
    if cost.avoided:
        sentences.append(f"I left out the {a_few(cost.avoided)}, because of an allergy or diet.")
    return _about(subject, Reply(" ".join((*sentences, *caveats(cost.purchases)))))


def _holds_more(context: Context, cost: Cost) -> bool:
    """Than the salt that every kitchen is taken to have."""
    return any(map(context.kitchen.pantry.find, cost.in_pantry))


@tool(Effect.READ_ONLY, while_cooking=True)
def cost_breakdown(context: Context, dish: Dish | None = None, unpriced: bool = False, start: int = 0) -> Reply:
    """Say what each ingredient of a dish costs, the dearest first. With `unpriced`, name those that have no price."""
    earlier = next((call.arguments for call in context.memory.calls if call.name == "recipe_cost" and not dish), {})
    subject = subject_of(context, dish, earlier.get("servings"))
    if subject is None:
        return _which(context, Call("cost_breakdown", {"unpriced": unpriced}))
    cost = _cost(context, subject, shop_called(context, earlier["shop"]) if earlier.get("shop") else None)
    dearest = sorted(cost.purchases, key=lambda each: each.till, reverse=True)
    lines = [f"{each.ingredient.name.lower()} at {each.till.spoken}" for each in dearest]
    lines = cost.unpriced if unpriced else [*lines, *(f"no price for {name}" for name in cost.unpriced)]
    if not lines:
        return _about(subject, Reply("Everything has a price." if unpriced else "There's nothing to buy."))
    reply = in_helpings(lines, start, Call("cost_breakdown", {"dish": subject.reading.recipe.id, "unpriced": unpriced}))
    return _about(subject, replace(reply, text=capitalised(reply.text)))


@tool(Effect.READ_ONLY, while_cooking=True)
def make_it_cheaper(context: Context, dish: Dish | None = None) -> Reply:
    """Propose swaps that make a dish cheaper, and say what each saves."""
    subject = subject_of(context, dish)
    if subject is None:
        return _which(context, Call("make_it_cheaper"))
    avoiding = [*context.kitchen.household.restrictions(), *subject.avoiding]
    found = savings(subject.reading, lambda items: _cost(context, subject, None, items), avoiding)[:MOST_SWAPS]
    if not found:
        return _about(subject, Reply(f"I can't find a swap that makes {subject.reading.recipe.title} cheaper."))
    text = " ".join(f"{capitalised(saving.spoken)}." for saving in found)
    if not subject.is_cooking:
        return _about(subject, Reply(text))
    swap = {"ingredient": found[0].original, "replacement": " and ".join(found[0].replacements) or "nothing"}
    question = "Shall I do that?" if len(found) == 1 else f"Shall I change the {found[0].original}?"
    return Reply(f"{text} {question}", on_yes=Call("use_substitute", swap))


def is_to_be_made(context: Context, words: str, *, sold: bool) -> bool:
    """Whether "how much is" these words asks about a recipe. "Chicken" is a product, even with none in the shop."""
    query = read_request(words)
    food = food_named(query.words or " ".join(query.using))
    is_a_dish = food is None or food.aisle in ("ready meals", "bakery", "snacks", "frozen")
    if query.avoiding:  # a price list can't show that a cake is free of something, and a recipe can
        return is_a_dish and bool(query.words) and not (sold and food is None)
    return not sold and is_a_dish and _titled(context, words) is not None
