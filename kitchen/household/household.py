"""Who in the household, and which guests, avoid what."""

from collections.abc import Callable
from fractions import Fraction

from pydantic import BaseModel

from kitchen.foods.restrictions import Restriction, conflicts, food_conflicts
from kitchen.household.clashes import Clash, clashes_in, say_clashes, worst_first
from kitchen.household.needs import Need, described
from kitchen.household.servings import scale_for_household
from kitchen.preferences import Preferences
from kitchen.recipe import Recipe
from kitchen.store.database import Store
from kitchen.store.records import Records


class _Table(BaseModel, frozen=True):
    people: int
    until: float


class Household:
    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self._records = Records(store, "need", Need)
        self._table = Records(store, "table", _Table)
        self._store, self._preferences, self._clock = store, Preferences(store), clock

    def needs(self) -> list[Need]:
        """All that are in force, dislikes included."""
        return [need for need in self._records.all().values() if not need.until or need.until > self._clock()]

    def enforced(self) -> list[Need]:
        return [need for need in self.needs() if need.kind != "dislike"]

    def restrictions(self) -> list[Restriction]:
        """Allergies and diets: a recipe that conflicts with one, or may, is never suggested."""
        return list(dict.fromkeys(need.restriction for need in self.enforced()))

    def dislikes(self) -> list[Restriction]:
        return list(dict.fromkeys(need.restriction for need in self.needs() if need.kind == "dislike"))

    def add(self, need: Need) -> Need:
        """Gives the need as it now stands. A guest's stay is only ever made longer."""
        earlier = self._records.get(need.key)
        if earlier and earlier.until and need.until and earlier.until > need.until:
            return earlier
        self._records.put(need.key, need)
        return need

    def remove(self, need: Need) -> None:
        self._records.remove(need.key)

    def rename(self, person: str, name: str) -> None:
        for need in self.needs():
            if need.person == person:
                self.remove(need)
                self.add(need.model_copy(update={"person": name}))

    def head_count(self) -> int | None:
        """How many are eating tonight, if the cook has said."""
        table = self._table.get("tonight")
        return table.people if table and table.until > self._clock() else None

    def scale_for(self, recipe: Recipe) -> Fraction:
        """For those eating tonight, or else for the usual number."""
        return scale_for_household(self._store, recipe, self.head_count())

    def set_head_count(self, people: int, until: float) -> None:
        self._table.put("tonight", _Table(people=people, until=until))

    def clear(self) -> None:
        self._table.remove("tonight")
        for key in self._records.all():
            self._records.remove(key)

    def clashes(self, recipe: Recipe) -> list[Clash]:
        return clashes_in(recipe, self.enforced())

    def caution(self, recipe: Recipe) -> str:
        """What the household should know before cooking it, if anything."""
        clashes = self.clashes(recipe)
        return f"Careful: {say_clashes(clashes, self._clock())}" if clashes else ""

    def food_clashes(self, food: str) -> list[Clash]:
        needs = self.enforced()
        return worst_first([(need, found) for need in needs for found in food_conflicts(food, need.restriction)])

    def allows(self, recipe: Recipe) -> bool:
        """Whether it may be suggested, which is no all-clear: some ingredients may be unchecked."""
        return not any(conflicts(recipe, restriction) for restriction in self.restrictions())

    def warning(self, food: str) -> str:
        """What to say of a food, a product or a line of a list that someone avoids. Empty if nothing was found."""
        for need, found in self.food_clashes(food):
            return f"{found.spoken if found.hidden else ''} {described([need], self._clock())}".strip()
        return ""

    def summary(self) -> str:
        """Needs and settings, as said to the cook."""
        return f"{described(self.needs(), self._clock())} {self._preferences.get().described()}".strip()
