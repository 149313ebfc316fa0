"""One thing that one person avoids, and how to say so."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Literal

from pydantic import BaseModel

from kitchen.foods.allergens import allergen_names
from kitchen.foods.restrictions import Restriction, restriction_for
from kitchen.measures.numbers import say_ordinal
from kitchen.speech.phrases import capitalised, listed

Kind = Literal["allergy", "intolerance", "diet", "dislike"]
KINDS: tuple[Kind, ...] = ("allergy", "intolerance", "diet", "dislike")  # the gravest first
YOU = "you"
DAY_ENDS_AT_HOUR = 4  # a dinner that runs past midnight is still tonight's
_PLURAL_PEOPLE = ("children", "people", "family")


class Need(BaseModel, frozen=True):
    food: str  # or a diet: "nuts", "vegan"
    kind: Kind = "allergy"
    person: str = YOU  # as Sous says it: "you", "Sam", "your daughter"
    until: float | None = None  # for a guest

    @property
    def key(self) -> str:
        """A guest's need, or a milder one, is a record of its own, so it can never overwrite a standing allergy."""
        return "|".join((self.person.lower(), self.kind, self.food, "guest" if self.until else ""))

    @property
    def restriction(self) -> Restriction:
        return restriction_for(self.food)

    @property
    def is_medical(self) -> bool:
        """Or may be: many who say "gluten-free" are coeliac."""
        if self.kind == "diet":
            return not self.restriction.is_diet and not self.restriction.avoids.isdisjoint((*allergen_names(), "wheat"))
        return self.kind != "dislike"


def day_of(moment: float) -> datetime:
    return (datetime.fromtimestamp(moment) - timedelta(hours=DAY_ENDS_AT_HOUR)).replace(
        hour=0, minute=0, second=0, microsecond=0
    )


def end_of(day: datetime) -> float:
    return (day + timedelta(days=1, hours=DAY_ENDS_AT_HOUR)).timestamp()


def say_day(moment: float, now: float) -> str:
    day = day_of(moment)
    away = (day - day_of(now)).days
    named = {-1: "yesterday", 0: "today", 1: "tomorrow"}.get(away)
    return named or (f"{day:%A}" if abs(away) < 7 else f"{day:%A}, {day:%B} {say_ordinal(day.day)}")


def on_day(moment: float, now: float) -> str:
    day = say_day(moment, now)
    return day if day.islower() else f"on {day}"


def say_until(until: float, now: float) -> str:
    day = say_day(until - 1, now)
    return "for tonight" if day == "today" else f"through {day}"


def is_plural(person: str) -> bool:
    last = person.split()[-1]
    if person.startswith("one of"):
        return False
    return (
        person == YOU
        or " and " in person
        or last in _PLURAL_PEOPLE
        or (last.islower() and last.endswith("s") and last != "boss")
    )


def _predicate(needs: list[Need]) -> str:
    many, kind = is_plural(needs[0].person), needs[0].kind
    be, does_not = ("are", "don't") if many else ("is", "doesn't")
    diets = [need.food for need in needs if need.restriction.is_diet and kind == "diet"]
    foods = [need.food for need in needs if need.food not in diets]
    verb = {"intolerance": "can't have", "diet": "avoid" if many else "avoids", "dislike": f"{does_not} like"}.get(kind)
    parts = [f"{'eat' if many else 'eats'} {diet}" if diet in ("halal", "kosher") else f"{be} {diet}" for diet in diets]
    if foods:
        parts.append(
            f"{verb} {listed(foods, 'and' if kind == 'diet' else 'or')}"
            if verb
            else f"{be} allergic to {listed(foods)}"
        )
    return listed(parts)


def clauses(needs: Iterable[Need], now: float) -> list[str]:
    """One for each person, the gravest needs first: "you're allergic to nuts, and don't like olives"."""
    groups: dict[tuple[str, float | None], dict[Kind, list[Need]]] = {}
    for need in sorted(needs, key=lambda need: KINDS.index(need.kind)):
        groups.setdefault((need.person, need.until), {}).setdefault(need.kind, []).append(need)
    said = []
    for (person, until), by_kind in groups.items():
        clause = f"{person} {', and '.join(map(_predicate, by_kind.values()))}".replace("you are ", "you're ")
        said.append(f"{clause}, {say_until(until, now)}" if until else clause)
    return said


def described(needs: Iterable[Need], now: float) -> str:
    return " ".join(f"{capitalised(clause)}." for clause in clauses(needs, now))
