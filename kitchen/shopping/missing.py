"""Puts on the list what recipes need and the pantry lacks."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from datetime import date

from pydantic import BaseModel

from kitchen.foods.table import find_food
from kitchen.household.needs import day_of
from kitchen.household.pantry import is_assumed
from kitchen.kitchen import Kitchen
from kitchen.measures.ingredients import Ingredient, parse_ingredient
from kitchen.reading.model import Reading
from kitchen.shopping.said import is_known, separate
from kitchen.store.records import Records

PLANNED_FOR_S = 7 * 24 * 3600
FIRST_DAY = date(2000, 1, 1).toordinal()


class Planned(BaseModel, frozen=True):
    """A dish that was shopped for. Until it is cooked, its share of the pantry is spoken for."""

    title: str
    at: float
    ingredients: tuple[Ingredient, ...]
    place: int = 0  # among the others, or the ordinal of its day
    suggested: bool = False  # by Sous, in a plan that another may replace

    @property
    def day(self) -> date | None:
        return date.fromordinal(self.place) if self.place >= FIRST_DAY else None


class Plan(BaseModel, frozen=True):
    """What the last plan was asked to be, so that a swap keeps to it."""

    request: str = "dinners"
    passed_over: tuple[str, ...] = ()  # recipe ids


@dataclass
class Additions:
    wanted: list[Ingredient] = field(default_factory=list)
    added: list[str] = field(default_factory=list)  # the ids of the items that those went into
    in_pantry: list[str] = field(default_factory=list)  # names
    optional: list[str] = field(default_factory=list)


def planned(kitchen: Kitchen) -> Records[Planned]:
    return Records(kitchen.store, "planned", Planned)


def last_plan(kitchen: Kitchen) -> Records[Plan]:
    return Records(kitchen.store, "plan", Plan)


def still_planned(kitchen: Kitchen) -> dict[str, Planned]:
    """By recipe id: those of the last week, or for a day to come, that have not been cooked since."""
    cooked = {entry.recipe_id: entry.at for entry in reversed(kitchen.diary.cooked())}
    since = kitchen.clock() - PLANNED_FOR_S
    in_order = sorted(planned(kitchen).all().items(), key=lambda each: each[1].place)
    due = ((key, dish) for key, dish in in_order if dish.at > since or (dish.day and dish.day >= today(kitchen)))
    return {key: dish for key, dish in due if dish.at > cooked.get(key, 0)}


def today(kitchen: Kitchen) -> date:
    return day_of(kitchen.clock()).date()


def set_place(kitchen: Kitchen, recipe_id: str, place: int) -> None:
    planned(kitchen).put(recipe_id, still_planned(kitchen)[recipe_id].model_copy(update={"place": place}))


def unplan(kitchen: Kitchen, recipe_id: str, title: str) -> bool:
    """Whether that took anything off the list."""
    planned(kitchen).remove(recipe_id)
    return bool(kitchen.shopping_list.drop_dish(title))


def _ingredients_of(reading: Reading) -> Iterator[Ingredient]:
    for each in (item.parsed for item in reading.ingredients if any(map(str.isalpha, item.name))):
        names = separate(each.name)
        if each.quantity is None and len(names) > 1 and all(map(is_known, names)):
            yield from map(parse_ingredient, names)  # "salt and pepper"
        else:
            yield each


def add_missing(
    kitchen: Kitchen,
    readings: list[Reading],
    *,
    everything: bool = False,
    suggested: bool = False,
    having: Collection[str] = (),
) -> Additions:
    """Asking twice for one dish adds it once. `having` are foods that the cook has just said are at hand."""
    additions, at_hand = Additions(), list(map(find_food, having))
    for reading in readings:
        title, needs = reading.recipe.title, list(_ingredients_of(reading))
        before = still_planned(kitchen).get(reading.recipe.id)
        unplan(kitchen, reading.recipe.id, title)
        additions.optional += [each.name.lower() for each in needs if each.optional and not everything]
        needs = [each for each in needs if (everything or not each.optional) and not _from_the_tap(each)]
        for need, lacking in zip(needs, needs if everything else _lacking(kitchen, needs), strict=True):
            food = find_food(need.name)
            if lacking and (everything or not (food and food in at_hand)):
                additions.wanted.append(lacking)
                additions.added.append(kitchen.shopping_list.add(lacking, title).id)
            elif not is_assumed(need.name):
                additions.in_pantry.append(need.name.lower())
        last = max((each.place for each in planned(kitchen).all().values() if not each.day), default=-1)
        place = before.place if before and before.day else last + 1
        dish = Planned(title=title, at=kitchen.clock(), place=place, ingredients=tuple(needs), suggested=suggested)
        planned(kitchen).put(reading.recipe.id, dish)
    added, in_pantry = list(dict.fromkeys(additions.added)), list(dict.fromkeys(additions.in_pantry))
    bought_anyway = {each.name.lower() for each in additions.wanted}
    in_pantry = [name for name in in_pantry if name not in bought_anyway]
    return Additions(additions.wanted, added, in_pantry, list(dict.fromkeys(additions.optional)))


def drop_suggested(kitchen: Kitchen) -> list[str]:
    """Take off the dinners that Sous planned, unless shopping for them has begun. Gives their ids."""
    begun = {title for item in kitchen.shopping_list.items() if item.ticked for title in item.dishes}
    listed = {title for item in kitchen.shopping_list.to_buy() for title in item.dishes} - begun
    dropped = {key: dish for key, dish in still_planned(kitchen).items() if dish.suggested and dish.title in listed}
    for recipe_id, dish in dropped.items():
        unplan(kitchen, recipe_id, dish.title)
    return list(dropped)


def _from_the_tap(ingredient: Ingredient) -> bool:
    return is_assumed(ingredient.name) and "water" in ingredient.name.lower()


def _lacking(kitchen: Kitchen, needs: list[Ingredient]) -> list[Ingredient | None]:
    """Found by a rehearsal of cooking the dishes already planned and then this one, so no egg is counted twice."""
    lacking = []
    with kitchen.store.transaction(keep=False), kitchen.store.watching(lambda _: None):
        for dish in still_planned(kitchen).values():
            for ingredient in dish.ingredients:
                kitchen.pantry.use(ingredient)
        for need in needs:
            lacking.append(kitchen.pantry.still_needed(need))
            kitchen.pantry.use(need)
    return lacking
