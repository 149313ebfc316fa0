"""Picks several dinners that differ from each other, share ingredients, and together keep to a budget."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from kitchen.finding.index.facts import Facts
from kitchen.finding.query import Query
from kitchen.finding.suggesting import sift
from kitchen.foods.names import stems
from kitchen.foods.table import all_foods
from kitchen.kitchen import Kitchen
from kitchen.shops.costing.pricer import Pricer

CONSIDERED = 60
STARTS = 6
# From caring for variety alone to caring for little but the bill.
THRIFTS = (0, 2, 6, 40)
_STARCHES = ("pasta", "noodle", "rice", "potato", "tortilla", "bread")
_CENTRES = ("chicken", "beef", "pork", "lamb", "meat", "fish", "tofu", "pulse")
_FORMS = frozenset(stems("soup curry stew salad pie pizza taco burger risotto pasta noodle roast"))


@dataclass(frozen=True)
class Dinner:
    facts: Facts
    rank: float  # 0 for the idea that the household would like best, towards 1 for the last
    traits: frozenset[str]  # what would make two dinners feel the same
    fresh: frozenset[str]  # foods worth sharing: no one needs two dishes to use up the cumin


def _dinner(facts: Facts, rank: float) -> Dinner:
    foods = [(food, grams or 0) for name, grams in facts.foods if (food := all_foods().get(name))]
    bulk = [food for food, grams in sorted(foods, key=lambda each: -each[1]) if grams >= 100 and not food.is_a("stock")]
    kinds = (next((kind for food in bulk for kind in group if food.is_a(kind)), "") for group in (_CENTRES, _STARCHES))
    traits = {*filter(None, kinds), *facts.cuisines, *_FORMS.intersection(stems(facts.title))}
    fresh = {food.name for food, _ in foods if food.aisle not in ("herbs and spices", "drinks")}
    return Dinner(facts, rank, frozenset(traits), frozenset(fresh))


def _for(people: int | None, facts: Facts) -> Facts:
    scale = people / facts.servings if people and facts.servings else 1
    return facts._replace(foods=tuple((name, grams and grams * scale) for name, grams in facts.foods))


class DinnerPlanner:
    def __init__(self, kitchen: Kitchen, query: Query, pricer: Pricer | None, people: int | None) -> None:
        """With a pricer, only dishes whose main ingredients have prices are considered."""
        self._pricer, self._have, self._people = pricer, kitchen.pantry.foods(), people
        sifted = sift(kitchen, replace(query, course=query.course or "main"))
        found = [_for(people, each) for each in {each.title: each for each in sifted}.values()]
        tills = pricer.tills((each.foods for each in found), self._have) if pricer else [Decimal(0)] * len(found)
        priced = [
            (till, rank, each) for rank, (till, each) in enumerate(zip(tills, found, strict=True)) if till is not None
        ]
        best_and_cheapest = {rank: each for _, rank, each in (*priced[: CONSIDERED // 2], *sorted(priced))}
        self.dinners: list[Dinner] = []
        for rank, each in best_and_cheapest.items():
            if (
                len(self.dinners) < CONSIDERED
                and (recipe := kitchen.cookbook.get(each.id))
                and kitchen.household.allows(recipe)
            ):
                self.dinners.append(_dinner(each, rank / len(found)))

    def plans(self, count: int, budget: Decimal | None) -> list[list[Facts]]:
        """Those that a quick sum puts within the budget, best first, and then the cheapest of the rest."""
        plans = {}
        for thrift in THRIFTS if budget else THRIFTS[:1]:
            weight = thrift * count / float(budget) if budget else 0
            starts = sorted(self.dinners, key=lambda each: each.rank + weight * float(self._till([each])))
            for start in starts[:STARTS]:
                plan = self._grown(start, count, weight)
                plans[frozenset(each.facts.id for each in plan)] = plan
        over = {key: max(self._till(plan) - budget, 0) if budget else 0 for key, plan in plans.items()}
        ranked = sorted(plans, key=lambda key: (over[key], -_appeal(plans[key])))
        return [[each.facts for each in plans[key]] for key in ranked]

    def beside(self, kept: Sequence[Facts], budget: Decimal | None) -> list[Facts]:
        """Each dinner, ranked as `plans` would rank it together with these."""
        others = [_dinner(_for(self._people, each), 0) for each in kept]

        def rank(dinner: Dinner) -> tuple[Decimal, float]:
            plan = [*others, dinner]
            return max(self._till(plan) - budget, Decimal(0)) if budget else Decimal(0), -_appeal(plan)

        return [each.facts for each in sorted(self.dinners, key=rank)]

    def _grown(self, start: Dinner, count: int, weight: float) -> list[Dinner]:
        plan = [start]
        while len(plan) < min(count, len(self.dinners)):
            longer = [[*plan, each] for each in self.dinners if not any(each is taken for taken in plan)]
            plan = max(longer, key=lambda each: _appeal(each) - (weight and weight * float(self._till(each))))
        return plan

    def _till(self, plan: Sequence[Dinner]) -> Decimal:
        grams: dict[str, float] = {}
        for name, weight in (food for dinner in plan for food in dinner.facts.foods):
            grams[name] = grams.get(name, 0) + (weight or 0)
        together = [(name, weight or None) for name, weight in grams.items()]
        till = self._pricer.tills([together], self._have)[0] if self._pricer else Decimal(0)
        return Decimal("1e9") if till is None else till


def _appeal(plan: Sequence[Dinner]) -> float:
    def repeats(sets: list[frozenset[str]]) -> int:
        return sum(map(len, sets)) - len(frozenset[str]().union(*sets))

    shared, samey = repeats([each.fresh for each in plan]), repeats([each.traits for each in plan])
    return 0.3 * shared - 2 * samey - 1.5 * sum(each.rank for each in plan)
