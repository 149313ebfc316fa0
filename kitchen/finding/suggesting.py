"""The search as a household meets it: with its allergies, tastes, pantry and prices."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import islice
from typing import TYPE_CHECKING

from kitchen.cookbook.names import SAME_NAME
from kitchen.finding.asking import read_request
from kitchen.finding.index.facts import Facts, food_name, main_first, short_name
from kitchen.finding.index.matching import basics, centrepieces, covered_by
from kitchen.finding.query import Query
from kitchen.finding.ranking import Tastes, ranked
from kitchen.foods.restrictions import conflicts
from kitchen.foods.table import find_food
from kitchen.recipe import Recipe

if TYPE_CHECKING:
    from kitchen.finding.budget import Budget
    from kitchen.kitchen import Kitchen
    from kitchen.shops.costing.cost import Cost

DAY_S = 24 * 3600
JUST_COOKED_S = 5 * DAY_S
MOST_REFUSED_IN_A_ROW = 30
MOST_LISTED, MOST_CHEAPEST = 200, 20
WEIGHED_IN_FULL = 8
ENOUGH_USED = 2  # of the foods named, if any dish uses as many


@dataclass(frozen=True)
class Result:
    recipe: Recipe
    facts: Facts
    missing: list[str]  # what is neither at hand nor in the pantry, when the query is about those
    cost: Cost | None = None  # when there is a budget

    def uses(self, foods: Iterable[str]) -> int:
        needed = {name for name, _ in self.facts.foods}
        used = [found for food in foods if (found := needed & covered_by([food]))]
        meats = sum(bool(found & centrepieces()) for found in used)
        return len(used) - max(meats - 1, 0)  # "beef or lamb" asks for no dish with both

    def price(self, query: Query) -> Decimal:
        money = self.cost and (self.cost.per_serving if query.per_serving else self.cost.till)
        return money.amount if money else Decimal(0)


def minutes_of(recipe: Recipe) -> int:
    from kitchen.reading.reading import read  # slow to load, and most searches set no time

    return recipe.minutes or read(recipe).estimated_minutes


def suggest(kitchen: Kitchen, query: Query, limit: int = 3) -> list[Result]:
    """The best few, with different titles, each checked against the recipe as it now stands."""
    query = for_household(kitchen, query)
    results = checked(kitchen, query, _sifted(kitchen, query))
    if query.cheapest_first:  # the quick reckoning that ordered them is rough
        return best(sorted(islice(results, max(WEIGHED_IN_FULL, limit)), key=lambda each: each.price(query)), limit)
    if query.having[1:]:
        used = [(each, each.uses(query.having)) for each in islice(results, max(WEIGHED_IN_FULL, limit))]
        enough = min(max((count for _, count in used), default=0), ENOUGH_USED)
        return best((each for each, count in used if count >= enough), limit)
    return best(results, limit)


def sift(kitchen: Kitchen, query: Query, limit: int | None = 300) -> list[Facts]:
    """Many at once, by the index alone. Whatever is offered from these must still be checked for conflicts."""
    return list(islice(_sifted(kitchen, for_household(kitchen, query)), limit))


def search(kitchen: Kitchen, query: Query) -> Iterator[Result]:
    """Every match, best first, whoever in the household could not eat it."""
    return checked(kitchen, query, _sifted(kitchen, query), patient=True)


def called(kitchen: Kitchen, words: str) -> list[Recipe]:
    same = (match.id for match in kitchen.cookbook.by_name(words) if match.score >= SAME_NAME)
    return list(filter(None, map(kitchen.cookbook.get, same)))


def typed_search(kitchen: Kitchen, words: str) -> list[Recipe]:
    """As `search`. A title may read as a request, like "Ten minute vegan chilli", so any of just that name lead."""
    query = read_request(words)
    if query.cheapest_first:  # each is priced in full, to put them in order
        return [result.recipe for result in suggest(kitchen, query, MOST_CHEAPEST)]
    found = (result.recipe for result in search(kitchen, Query(words=words) if query == Query() else query))
    return list({recipe.id: recipe for recipe in (*called(kitchen, words), *islice(found, MOST_LISTED))}.values())


def for_household(kitchen: Kitchen, query: Query) -> Query:
    return query.refined(Query(avoiding=tuple(kitchen.household.restrictions())))


def best(results: Iterable[Result], limit: int) -> list[Result]:
    chosen: dict[str, Result] = {}
    for result in results:
        chosen.setdefault(result.recipe.title.partition(" (")[0].casefold(), result)
        if len(chosen) == limit:
            break
    return sorted(chosen.values(), key=lambda result: 0 if only_basics(result.missing) else len(result.missing))


def checked(kitchen: Kitchen, query: Query, found: Iterable[Facts], *, patient: bool = False) -> Iterator[Result]:
    """The index may be behind, and its times and prices are rough, so the recipe itself has the last word."""
    held, budget, refused = covered_by([*kitchen.pantry.foods(), *query.having]), _budget(kitchen, query), 0
    for facts in found:
        recipe = kitchen.cookbook.get(facts.id)
        if recipe is None or any(conflicts(recipe, restriction) for restriction in query.avoiding):
            continue
        cost = budget.cost_if_within(recipe) if budget else None
        if (budget and not cost) or (query.minutes and minutes_of(recipe) > query.minutes):
            refused += 1
            if refused == MOST_REFUSED_IN_A_ROW and not patient:
                return
            continue
        refused = 0
        yield Result(recipe, facts, missing_from(recipe, held) if query.wants_missing else [], cost)


def missing_from(recipe: Recipe, held: set[str]) -> list[str]:
    """The weightiest first. Oil and pepper are named only when nothing else is missing."""
    lacking = {name: short_name(each) for each in main_first(recipe) if (name := food_name(each)) not in held}
    return [said for name, said in lacking.items() if name not in basics()] or list(lacking.values())


def only_basics(missing: list[str]) -> bool:
    return all((food := find_food(name)) and food.name in basics() for name in missing)


def _sifted(kitchen: Kitchen, query: Query) -> Iterator[Facts]:
    now = kitchen.clock()
    tastes = Tastes(
        dislikes=tuple(kitchen.household.dislikes()),
        pantry=kitchen.pantry.foods(),
        favourites=frozenset(entry.recipe_id for entry in kitchen.diary.favourites()),
        just_cooked=frozenset(entry.recipe_id for entry in kitchen.diary.cooked() if now - entry.at < JUST_COOKED_S),
        seed=abs(int(now * 1000 if query.by_chance else now // 3600)),
    )
    if query.untried:
        query = replace(query, skip=query.skip | {entry.recipe_id for entry in kitchen.diary.cooked()})
    budget = _budget(kitchen, query)
    found = ranked(kitchen.finder, query, tastes)
    return budget.sieve(found) if budget else found


def _budget(kitchen: Kitchen, query: Query) -> Budget | None:
    if query.budget is None:
        return None
    from kitchen.finding.budget import Budget

    return Budget(kitchen, query)
