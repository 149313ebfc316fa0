"""The cuisines, courses and moods that cooks ask by, and which of them a recipe is."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from kitchen.foods.names import Phrases, stem, words_in
from kitchen.foods.rows import listed, rows
from kitchen.foods.table import foods_in
from kitchen.recipe import Recipe

WORDS = Path(__file__).with_name("words")
FEWEST_IN_A_MAIN = 4
MADE_UP_AISLES = ("ready meals", "bakery", "snacks", "frozen")

_TRIMMINGS = re.compile(r"\s(?:with|in|on|[-–—|])\s|[(,:]", re.IGNORECASE)
_SUSTAINING = ("meat", "fish", "crustacean", "mollusc", "pulse", "tofu", "pasta", "noodle")
_SAVOURY = (
    *("meat", "fish", "crustacean", "mollusc", "onion", "garlic", "leek", "stock", "black pepper", "tomato", "hummus"),
    *("tempeh", "soy sauce", "mustard", "cabbage", "lettuce", "cucumber"),
)
_SWEET = ("sugar", "honey", "syrup", "chocolate", "condensed milk", "jam")


class Label(NamedTuple):
    name: str
    within: tuple[str, ...]  # itself, then the wider ones


class Mood(NamedTuple):
    words: tuple[str, ...]
    foods: tuple[str, ...]
    courses: tuple[str, ...]  # those that it usually means
    against: tuple[str, ...]  # foods that don't suit it


def _label(names: str, wider: str) -> Label:
    return Label(listed(names)[0], (listed(names)[0], *listed(wider)))


@cache
def cuisines() -> Phrases[Label]:
    return Phrases((name, _label(*row)) for row in rows(WORDS / "cuisines.txt", 2) for name in listed(row[0]))


@cache
def courses(*, dishes: bool = False) -> Phrases[Label]:
    return Phrases(
        (name, _label(names, wider))
        for names, examples, wider in rows(WORDS / "courses.txt", 3)
        for name in listed(names) + (listed(examples) if dishes else [])
    )


@cache
def moods() -> Phrases[Mood]:
    return Phrases(
        (name, Mood(*(tuple(listed(cell)) for cell in cells)))
        for names, *cells in rows(WORDS / "moods.txt", 5)
        for name in listed(names)
    )


@cache
def word_list(name: str) -> frozenset[str]:
    return frozenset(stem(word) for (line,) in rows(WORDS / f"{name}.txt", 1) for word in line.split())


def is_label(words: str) -> bool:
    return any(table.get(words) for table in (courses(dishes=True), cuisines(), moods())) or stem(words) in word_list(
        "dishes"
    )


def spans[T](phrases: Phrases[T], text: str) -> Iterator[tuple[T, int, int]]:
    """Each phrase and where it is, unless it is part of a food's name, as in "French beans" and "sweet potato"."""
    words = words_in(text)
    for value, first, after in phrases.find(words):
        start, end = words[first].start, words[after - 1].end
        within = (food for food in foods_in(text) if food.start <= start and end <= food.end)
        if all(food.end - food.start == end - start for food in within):
            yield value, start, end


def cuisines_of(recipe: Recipe) -> tuple[str, ...]:
    """Its own first, then the wider ones."""
    labelled = [label for label, _, _ in spans(cuisines(), ", ".join([recipe.cuisine, recipe.category, *recipe.tags]))]
    own = [recipe.cuisine] if recipe.cuisine and not any(spans(cuisines(), recipe.cuisine)) else []
    found = labelled or [label for label, _, _ in spans(cuisines(), recipe.title)]
    return tuple(dict.fromkeys([*own, *(name for label in found for name in label.within)]))


def filed_under(recipe: Recipe) -> list[Label]:
    return [label for label, _, _ in spans(courses(), recipe.category)]


def titled_as(recipe: Recipe) -> list[Label]:
    name = words_in(_TRIMMINGS.split(recipe.title)[0])
    return [label for label, _, after in courses(dishes=True).find(name) if after == len(name)]


def courses_of(recipe: Recipe, kinds: Collection[str]) -> tuple[str, ...]:
    """From its labels and title or, failing those, from the kinds of food that it lists."""
    savoury = any(kind in kinds for kind in _SAVOURY)
    sweet = not savoury and any(kind in kinds for kind in _SWEET)
    sustaining = any(kind in kinds for kind in _SUSTAINING)
    filed, titled = filed_under(recipe), titled_as(recipe)
    tagged = [label for tag in recipe.tags if (label := courses().get(tag))]
    guessed = [
        label
        for label in (*tagged, *titled)
        if (sweet or label.name != "dessert") and not (label.name in ("sauce", "bread") and _is_a_meal(recipe, kinds))
    ]
    guessed = [label for label in guessed if label.name in ("drink", "sauce")] or guessed
    found = dict.fromkeys(name for label in (*filed, *guessed) for name in label.within)
    if sweet and found.keys() <= {"snack"}:
        found["dessert"] = None
    elif not found or (sustaining and not filed and found.keys() & {"soup", "salad", "lunch"}):
        is_enough = sustaining or len(recipe.ingredients) >= FEWEST_IN_A_MAIN
        found |= dict.fromkeys(("main", "lunch") if is_enough else ("side",))
    return tuple(found)


def _is_a_meal(recipe: Recipe, kinds: Collection[str]) -> bool:
    """A meat loaf is no bread, nor is pasta that is tagged "sauce" a sauce."""
    has_substance = any(kind in kinds for kind in ("meat", "pasta", "noodle", "rice"))
    return has_substance and not re.search(r"(?:sauce|stock|broth|gravy|bread)$", recipe.title, re.IGNORECASE)
