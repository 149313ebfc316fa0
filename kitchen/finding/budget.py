"""Which dishes can be bought for a sum."""

import sys
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING

from kitchen.finding.index.facts import Facts
from kitchen.finding.index.matching import basics
from kitchen.finding.labels import FEWEST_IN_A_MAIN
from kitchen.finding.query import Query
from kitchen.foods.table import find_food
from kitchen.household.servings import LARGEST_MEAL
from kitchen.reading.adaptation import Adaptation
from kitchen.reading.servings import KnownServings
from kitchen.recipe import Recipe
from kitchen.shops.costing.cost import Cost
from kitchen.shops.costing.pricer import Pricer
from kitchen.shops.money import Money
from kitchen.shops.said_money import SaidMoney

if TYPE_CHECKING:
    from kitchen.kitchen import Kitchen

PRICED_AT_ONCE = 50
USUAL_SERVINGS = 4
MOST_UNPRICED = 1  # beside herbs and spices


class Budget:
    """Raises KitchenError if there are no prices in its currency."""

    def __init__(self, kitchen: Kitchen, query: Query) -> None:
        assert query.budget is not None
        self._kitchen, self._query = kitchen, query
        said = query.budget.among(kitchen.shops.currencies())
        self.pricer = kitchen.shops.pricer(currency=said.currency if said else None, avoiding=query.avoiding)
        self.limit = Money(query.budget.amount, self.pricer.currency)
        self._held = held = kitchen.pantry.foods()
        # A food on its own is its dish's main one, so the dish has no total if the food has no price.
        self._is_unpriced = cache(
            lambda name: not _is_a_seasoning(name) and self.pricer.tills([[(name, 100)]], held) == [None]
        )

    def sieve(self, found: Iterator[Facts]) -> Iterator[Facts]:
        """By a quick reckoning, which may let through a few that the full one refuses."""
        people = self._kitchen.household.head_count() or self._kitchen.preferences.get().servings
        size = PRICED_AT_ONCE
        if self._query.cheapest_first:
            size = sys.maxsize
        while some := list(islice(found, size)):
            tills = self.pricer.tills([_foods_for(people, facts) for facts in some], self._held)
            within = [(till or 0, facts) for facts, till in zip(some, tills, strict=True) if self._may_fit(facts, till)]
            if self._query.cheapest_first:
                within.sort(key=lambda each: (self._is_slight(each[1]), each[0]))
            yield from (facts for _, facts in within)
            size = min(2 * size, sys.maxsize)

    def _is_slight(self, facts: Facts) -> bool:
        """The cheapest dinner is not a fried egg."""
        return not self._query.words and sum(name not in basics() for name, _ in facts.foods) < FEWEST_IN_A_MAIN

    def _may_fit(self, facts: Facts, till: Decimal | None) -> bool:
        # A serving is charged only its share of each pack, which may be a small part of the till total.
        room = 3 * (facts.servings or USUAL_SERVINGS) if self._query.per_serving else 1
        if till is None or till > self.limit.amount * room:
            return False
        return sum(self._is_unpriced(name) for name, _ in facts.foods) <= MOST_UNPRICED

    def cost_if_within(self, recipe: Recipe) -> Cost | None:
        cost = _cost(self._kitchen, self.pricer, recipe)
        # With much left out of it, a low total says nothing.
        if sum(not _is_a_seasoning(name) for name in cost.unpriced) > MOST_UNPRICED:
            return None
        if not self._query.per_serving:
            return cost if cost.fits(self.limit) else None
        is_known = not (cost.main_unpriced or cost.stocked_unpriced)
        return cost if is_known and cost.per_serving and cost.per_serving <= self.limit else None


def _is_a_seasoning(name: str) -> bool:
    food = find_food(name)
    return food is not None and food.aisle == "herbs and spices"


def _foods_for(people: int | None, facts: Facts) -> Sequence[tuple[str, float | None]]:
    if not people or not facts.servings or facts.servings > LARGEST_MEAL or "dessert" in facts.courses:
        return facts.foods
    return [(name, grams and grams * people / facts.servings) for name, grams in facts.foods]


def costs_of(kitchen: Kitchen, query: Query, recipes: list[Recipe]) -> list[tuple[Recipe, Cost]]:
    """Of those whose main ingredients are priced."""
    pricer = Budget(kitchen, query).pricer if query.budget else kitchen.shops.pricer(avoiding=query.avoiding)
    return [(recipe, cost) for recipe in recipes if not (cost := _cost(kitchen, pricer, recipe)).main_unpriced]


def just_under(kitchen: Kitchen, query: Query, recipes: list[Recipe]) -> SaidMoney | None:
    """The budget for "something cheaper" than these, if any of them can be priced."""
    costs = [cost for _, cost in costs_of(kitchen, query, recipes)]
    sums = [each for cost in costs if (each := cost.per_serving if query.per_serving else cost.till)]
    least = min(sums, key=lambda each: each.amount, default=None)
    return SaidMoney(0, 0, least.amount - Decimal("0.01"), [least.currency]) if least else None


def _cost(kitchen: Kitchen, pricer: Pricer, recipe: Recipe) -> Cost:
    """Of the amount that the household would cook."""
    scale = kitchen.household.scale_for(recipe)
    items = [item.parsed for item in kitchen.dishes.reading(recipe, Adaptation(scale=scale)).ingredients]
    servings = float(KnownServings(kitchen.store).or_estimate(recipe).count * scale)
    return pricer.cost(items, servings, title=recipe.title, still_needed=kitchen.pantry.still_needed)
