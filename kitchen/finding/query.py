"""What a search asks for."""

from dataclasses import dataclass, replace

from kitchen.finding.labels import Mood
from kitchen.foods.restrictions import Restriction
from kitchen.shops.said_money import SaidMoney


@dataclass(frozen=True)
class Query:
    words: str = ""  # a dish's name or description, which a result must fit
    gist: str = ""  # words that only help to order the results
    moods: tuple[Mood, ...] = ()
    using: tuple[str, ...] = ()  # foods that must be in it
    having: tuple[str, ...] = ()  # foods at hand, of which it must use one
    avoiding: tuple[Restriction, ...] = ()
    cuisine: str = ""
    course: str = ""
    minutes: int | None = None
    budget: SaidMoney | None = None
    per_serving: bool = False  # of the budget
    cheapest_first: bool = False  # within the budget
    most_ingredients: int | None = None
    simple: bool = False  # the fewer ingredients the better
    no_oven: bool = False
    untried: bool = False  # never cooked by the household
    from_pantry: bool = False
    by_chance: bool = False
    skip: frozenset[str] = frozenset()  # recipe ids

    @property
    def has_subject(self) -> bool:
        """Whether it says what kind of dish, as opposed to only setting limits."""
        return bool(self.words or self.using or self.having or self.cuisine or self.course or self.moods)

    @property
    def has_limits(self) -> bool:
        return bool(
            self.avoiding or self.minutes or self.budget or self.most_ingredients or self.simple or self.no_oven
        )

    @property
    def wants_missing(self) -> bool:
        return bool(self.having) or self.from_pantry

    def refined(self, change: Query) -> Query:
        """With the change's limits added, and its subject in place of the one that it contradicts."""
        another_dish = bool(change.words or change.using)
        return replace(
            self,
            words=change.words or self.words,
            gist=change.gist or self.gist,
            moods=change.moods or self.moods,
            using=change.using if another_dish else self.using,
            having=_joined(self.having, change.having),
            avoiding=_joined(self.avoiding, change.avoiding),
            cuisine=change.cuisine or self.cuisine,
            course=change.course or self.course,
            minutes=change.minutes or self.minutes,
            budget=change.budget or self.budget,
            per_serving=change.per_serving if change.budget else self.per_serving,
            most_ingredients=change.most_ingredients or self.most_ingredients,
            simple=self.simple or change.simple,
            no_oven=self.no_oven or change.no_oven,
        )


def _joined[T](first: tuple[T, ...], second: tuple[T, ...]) -> tuple[T, ...]:
    return tuple(dict.fromkeys((*first, *second)))
