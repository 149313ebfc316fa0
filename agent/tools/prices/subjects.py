"""Which dish a question about cost means."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from agent.tooling.context import STATES, Context
from agent.tooling.replies import Offer
from agent.tooling.slots import DOUBTFUL, LIKELY, SURE, Slot, numbers_in
from agent.tools.finding.shortlist import meant, position_in
from agent.tools.prices.telling import allergies
from agent.tools.shopping.recipes import dish_at_hand
from kitchen.cookbook import names
from kitchen.errors import KitchenError
from kitchen.finding.asking import read_request
from kitchen.finding.requests.subject import is_dish_word
from kitchen.finding.suggesting import suggest
from kitchen.foods.restrictions import Restriction
from kitchen.foods.table import food_named
from kitchen.measures.ingredients import Ingredient
from kitchen.measures.numbers import parse_number
from kitchen.reading.adaptation import Adaptation
from kitchen.reading.model import Reading
from kitchen.reading.servings import KnownServings
from kitchen.recipe import Recipe

MOST_SERVINGS = 500
TIMES = {"double": Fraction(2), "halve": Fraction(1, 2)}
_NOT_A_DISH = re.compile(r"\b(?:it|that|this|is|i|you|we|at|to|for|list|cart|order|one|serving|portion|person)\b")
_NAME_A_DISH = ("dish", "products", "request")  # so that "make it cheaper" keeps a peanut-free cake peanut-free
_ARTICLE = re.compile(r"^(?:(?:an?|the|my|our|some|batch of|homemade) )+|(?: recipe)$")


def _titled(context: Context, words: str) -> Recipe | None:
    found = context.kitchen.cookbook.by_name(_ARTICLE.sub("", words))
    return context.kitchen.cookbook.get(found[0].id) if found and found[0].score >= names.SURE else None


def _is_a_title(context: Context, words: str) -> bool:
    return any(match.score >= names.SAME_NAME for match in context.kitchen.cookbook.by_name(words))


def _by_position(context: Context, words: str) -> Offer | None:
    """As in "the first one", among the dishes just suggested."""
    return meant(words, context) if words.startswith("the ") and position_in(words) is not None else None


def _dish_fit(words: str, context: Context) -> float:
    if _by_position(context, words):
        return SURE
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


def _named(context: Context, dish: str) -> Recipe | None:
    if offer := _by_position(context, dish):
        return context.kitchen.cookbook.get(offer.recipe_id)
    query = read_request(dish)
    if titled := context.kitchen.cookbook.get(dish) or (not query.avoiding and _titled(context, dish)):
        return titled
    return next((result.recipe for result in suggest(context.kitchen, query, limit=1)), None)


def subject_of(context: Context, dish: str | None, servings: str | None = None) -> Subject | None:
    kitchen, recipe = context.kitchen, _named(context, dish) if dish else dish_at_hand(context)
    if recipe is None and dish:
        raise KitchenError(f"I don't have a recipe for {_ARTICLE.sub('', dish)}.")
    if recipe is None:
        return None
    place = next((each for each in kitchen.dishes.cooking() if each.recipe.id == recipe.id), None)
    written = KnownServings(kitchen.store).or_estimate(recipe)
    scale = kitchen.household.scale_for(recipe)
    adaptation = place.dish.adaptation if place else Adaptation(scale=scale)
    if servings in TIMES:
        adaptation = adaptation.model_copy(update={"scale": adaptation.scale * TIMES[servings]})
    elif servings:
        wanted = parse_number(re.sub(r" (?:people|servings?|portions?)$", "", servings))
        if not wanted or wanted > MOST_SERVINGS:
            raise KitchenError(f"I need a number of servings from 1 to {MOST_SERVINGS}.")
        adaptation = adaptation.model_copy(update={"scale": Fraction(wanted) / written.count})
    asked = [dish] if dish else [call.arguments.get(name) for call in context.memory.calls for name in _NAME_A_DISH]
    avoiding = [*allergies(context), *(each for words in filter(None, asked) for each in read_request(words).avoiding)]
    people = float(written.count * adaptation.scale)
    return Subject(kitchen.dishes.reading(recipe, adaptation), people, written.estimated, avoiding, bool(place))


def is_to_be_made(context: Context, words: str, *, is_sold: bool) -> bool:
    """Whether "how much is" these words asks about a recipe. "Chicken" never does, nor what can be bought ready made.

    A dish that has just been suggested is an exception.
    """
    if _by_position(context, words) or any(
        offer.title.lower() == _ARTICLE.sub("", words) for offer in context.memory.offered
    ):
        return True
    if is_sold:  # "the mushroom risotto" is still the cookbook's
        return words.startswith("the ") and food_named(words[4:]) is None and _is_a_title(context, words[4:])
    query = read_request(words)
    food = food_named(query.words or " ".join(query.using))
    is_a_dish = food is None or food.aisle in ("ready meals", "bakery", "snacks", "frozen")
    if query.avoiding:
        return (is_a_dish or not query.using) and query.has_subject and _named(context, words) is not None
    return is_a_dish and _titled(context, words) is not None


def _is_costing(context: Context) -> bool:
    """Whether the last turn was about what a dish costs."""
    called = {call.name for call in context.memory.calls}
    of_a_dish = "get_product_price" in called and context.holds("one dish offered")
    return of_a_dish or not called.isdisjoint(("recipe_cost", "cost_breakdown", "make_it_cheaper"))


STATES["costing"] = _is_costing
STATES["one dish offered"] = lambda context: len(context.memory.offered) == 1
