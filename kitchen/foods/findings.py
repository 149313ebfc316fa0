"""Where in a recipe a food turns up, and how to say so."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from kitchen.foods.checking.method import further_sightings, suggested_sightings
from kitchen.foods.checking.sightings import Sighting, misspelt_in, read_line
from kitchen.foods.food import Certainty
from kitchen.foods.table import is_borrowed
from kitchen.recipe import Recipe

Where = Literal["list", "steps", "notes"]
_OF_WHAT_IS_ABSENT = re.compile(r"(?:^|(?<=[.!?\n]))[^.!?\n]*?\b(?:with no|without|has no)\b[^.!?\n]*", re.IGNORECASE)

_OPENS_IN_THE_PLURAL = re.compile(r"(?:tree )?\w+[^us]s\b")


@dataclass(frozen=True)
class Finding:
    what: str  # "tree nuts"
    source: str  # "pesto"
    where: Where
    certainty: Certainty
    hidden: bool = False  # inside the source, as opposed to being it

    @property
    def spoken(self) -> str:
        if self.where == "notes":
            return f"Its notes mention {self.source}."
        if not self.hidden:
            return f"It has {self.source}." if self.where == "list" else f"The steps mention {self.source}."
        source = f"the {self.source}" if self.where == "list" else f"the {self.source} that the steps mention"
        return there_is(f"{self.what} in {source}", self.certainty)


def there_is(what_and_where: str, certainty: Certainty) -> str:
    if certainty <= Certainty.MAY:
        return f"There may be {what_and_where}, so check the label."
    opening = "There are" if _OPENS_IN_THE_PLURAL.match(what_and_where) else "There's"
    return f"{opening} {'usually ' * (certainty == Certainty.USUALLY)}{what_and_where}."


@lru_cache(maxsize=256)
def recipe_sightings(recipe: Recipe) -> tuple[tuple[Sighting, Where], ...]:
    """Every food that the recipe calls for. Its category and tags are never trusted."""
    listed = [
        seen for line in recipe.ingredients for seen in (*read_line(line.text).sightings, *misspelt_in(line.text))
    ]
    return (*((seen, "list") for seen in listed), *((seen, "steps") for seen in further_sightings(recipe, listed)))


@lru_cache(maxsize=256)
def _in_the_notes(recipe: Recipe) -> tuple[Sighting, ...]:
    text = _OF_WHAT_IS_ABSENT.sub("", "\n".join((recipe.description, *recipe.tips)))
    listed = [seen for seen, where in recipe_sightings(recipe) if where == "list"]
    return tuple(suggested_sightings(text, recipe.title, listed))


def noted(recipe: Recipe, sought: dict[str, str]) -> list[Finding]:
    """What the description and tips name, such as bread to go with it. That is no part of the dish."""
    found = findings(((seen, "notes") for seen in _in_the_notes(recipe)), sought)
    return [each for each in found if each.certainty > Certainty.MAY]


def findings(sightings: Iterable[tuple[Sighting, Where]], sought: dict[str, str]) -> list[Finding]:
    """The surest first. `sought` gives, for each food's name in the table, what to call it."""
    found = dict.fromkeys(
        Finding(
            what, seen.words, where, seen.contents[name], hidden=not seen.food.is_a(name) or is_borrowed(seen.words)
        )
        for seen, where in sightings
        for name, what in sought.items()
        if name in seen.contents
    )
    return sorted(found, key=lambda finding: -finding.certainty)
