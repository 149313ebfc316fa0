"""The dishes being cooked, each with its place in its recipe."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from kitchen.cookbook.cookbook import Cookbook
from kitchen.cooking.timers import Timers
from kitchen.preferences import Preferences
from kitchen.reading.adaptation import Adaptation
from kitchen.reading.model import Listed, Reading, Step
from kitchen.reading.reading import read
from kitchen.recipe import Recipe
from kitchen.store.database import Store
from kitchen.store.records import Records

COOKING_FOR_S = 5 * 3600  # left alone for longer, a dish is set aside: it is not still cooking in the morning
RESUMABLE_FOR_S = 3 * 24 * 3600
QUOTED_CHARACTERS = 60


class Anchor(BaseModel, frozen=True):
    """A spot in a recipe's own text, which holds however the text is split into steps, and through edits elsewhere."""

    offset: int
    quote: str

    @classmethod
    def of(cls, step: Step, recipe: Recipe) -> Anchor:
        return cls(offset=step.anchor, quote=recipe.method[step.anchor : step.anchor + QUOTED_CHARACTERS])

    def step_number(self, reading: Reading) -> int:
        method = reading.recipe.method
        moved = -1 if method.startswith(self.quote, self.offset) else method.find(self.quote)
        return reading.step_index_at(self.offset if moved < 0 else moved) + 1


class Dish(BaseModel, frozen=True):
    recipe_id: str
    touched_at: float
    turn: int = 0  # the dish with the highest is the one being talked about
    anchor: Anchor | None = None  # none at the overview
    adaptation: Adaptation = Adaptation()
    set_aside: bool = False
    gone_in: tuple[str, ...] = ()  # swapped or left out only after the step that adds it


@dataclass(frozen=True)
class Place:
    dish: Dish
    reading: Reading

    @property
    def recipe(self) -> Recipe:
        return self.reading.recipe

    @property
    def number(self) -> int:
        """Counts steps from 1, and is 0 at the overview."""
        return self.dish.anchor.step_number(self.reading) if self.dish.anchor else 0

    @property
    def step(self) -> Step | None:
        return self.reading.steps[self.number - 1] if self.number else None

    @property
    def already_in(self) -> list[Listed]:
        """What the steps before this one use."""
        return [use.ingredient for step in self.reading.steps[: max(0, self.number - 1)] for use in step.uses]


class Dishes:
    def __init__(
        self, store: Store, cookbook: Cookbook, timers: Timers, preferences: Preferences, clock: Callable[[], float]
    ) -> None:
        self._records = Records(store, "dish", Dish)
        self._cookbook, self._timers, self._preferences, self._clock = cookbook, timers, preferences, clock

    def current(self) -> Place | None:
        return next(iter(self.cooking()), None)

    def cooking(self) -> list[Place]:
        """The one being talked about comes first."""
        return self._places(cooking=True)

    def left_off(self) -> list[Place]:
        """Dishes that were stopped, or left for hours, and can be taken up again."""
        return self._places(cooking=False)

    def reading(self, recipe: Recipe, adaptation: Adaptation | None = None) -> Reading:
        """In the household's units and for its oven, unless the adaptation names others."""
        household = self._preferences.get().model_dump(include={"units", "temperature_scale", "oven"})
        chosen = {name: value for name, value in adaptation or () if value is not None}
        return read(recipe, Adaptation(**household | chosen))

    def start(self, recipe: Recipe) -> Place:
        for dish in self._records.all().values():
            if self._clock() - dish.touched_at > RESUMABLE_FOR_S and not self._is_cooking(dish):
                self._records.remove(dish.recipe_id)
        return self._put(Dish(recipe_id=recipe.id, touched_at=self._clock()), recipe)

    def take_up(self, place: Place) -> Place:
        return self._put(place.dish, place.recipe)

    def move(self, place: Place, number: int) -> Place:
        anchor = Anchor.of(place.reading.steps[number - 1], place.recipe) if number else None
        return self._put(place.dish, place.recipe, anchor=anchor)

    def adapt(self, place: Place, **changes: Any) -> Place:
        """Change fields of its `Adaptation`."""
        adaptation = place.dish.adaptation.model_copy(update=changes)
        kept = {item.name for item in self.reading(place.recipe, adaptation).ingredients}
        late = (item.name for item in place.already_in if "swaps" in changes and item.name not in kept)
        return self._put(place.dish, place.recipe, adaptation=adaptation, gone_in=(*place.dish.gone_in, *late))

    def set_aside(self, place: Place) -> None:
        self._records.put(place.recipe.id, place.dish.model_copy(update={"set_aside": True}))

    def finish(self, place: Place) -> None:
        self._records.remove(place.recipe.id)

    def _put(self, dish: Dish, recipe: Recipe, **changes: Any) -> Place:
        turn = 1 + max((other.turn for other in self._records.all().values()), default=0)
        dish = dish.model_copy(update={"touched_at": self._clock(), "turn": turn, "set_aside": False, **changes})
        self._records.put(recipe.id, dish)
        return Place(dish, self.reading(recipe, dish.adaptation))

    def _places(self, *, cooking: bool) -> list[Place]:
        dishes = sorted(self._records.all().values(), key=lambda dish: -dish.turn)
        return [
            Place(dish, self.reading(recipe, dish.adaptation))
            for dish in dishes
            if self._is_cooking(dish) == cooking and (recipe := self._cookbook.get(dish.recipe_id))
        ]

    def _is_cooking(self, dish: Dish) -> bool:
        since = self._clock() - COOKING_FOR_S
        if dish.set_aside or dish.touched_at > since:
            return not dish.set_aside
        return any(timer.recipe_id == dish.recipe_id and timer.ends_at > since for timer in self._timers.active())
