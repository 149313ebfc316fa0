"""Turns a cook's word ("nuts", "coeliac", "vegan", "strawberries") into foods to avoid, and finds them in a recipe."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from kitchen.foods.allergens import allergen_names
from kitchen.foods.checking.contents import merged
from kitchen.foods.checking.sightings import read_line
from kitchen.foods.findings import Finding, Where, findings, noted, recipe_sightings
from kitchen.foods.food import Certainty
from kitchen.foods.names import Phrases, outermost, stems, words_in
from kitchen.foods.rows import listed, rows
from kitchen.foods.table import all_foods, food_named, foods_in
from kitchen.recipe import Recipe

_AROUND_THE_FOOD = re.compile(
    r"""\b(?: no | non | without | any | all | an? | the | kinds? \s of | (?:allergic|intolerant|sensitive) (?:\s to)?
            | allerg(?:y|ies) | intolerance | sensitivity | free | diet | strict(?:ly)? | severe )\b""",
    re.VERBOSE,
)

_KIN = {"nut": "nuts", "crustacean": "shellfish", "mollusc": "shellfish", "fish": "fish"}


@dataclass(frozen=True)
class Restriction:
    name: str
    avoids: frozenset[str]  # names in the table of foods
    is_diet: bool = False
    known: bool = True  # if not, it is also looked for by its name

    @property
    def is_of_an_allergen(self) -> bool:
        kinds = {kind for name in self.avoids for kind in all_foods()[name].kinds}
        return not self.is_diet and not kinds.isdisjoint((*allergen_names(), "wheat"))


@cache
def _restrictions() -> Phrases[Restriction]:
    return Phrases(
        (name, Restriction(listed(names)[0], frozenset(listed(avoids)), is_diet=sort == "diet"))
        for names, avoids, sort in rows("words/restrictions.txt", 3)
        for name in listed(names)
    )


@lru_cache(maxsize=256)
def restriction_for(word: str) -> Restriction:
    name = " ".join(_AROUND_THE_FOOD.sub(" ", word.lower()).strip(" -.,!?").split()) or word.strip()
    if restriction := _restrictions().get(name):
        return restriction
    if food := food_named(name):
        return Restriction(next(known for known in food.names if stems(known) == stems(name)), frozenset([food.name]))
    # "Raw tomatoes" or "nuts and dairy": whatever part of it is known is avoided whole.
    avoids = {food for restriction, _, _ in _restrictions().find(words_in(name)) for food in restriction.avoids}
    line = read_line(name)
    avoids |= {seen.food.name for seen in line.sightings}
    return Restriction(name, frozenset(avoids), known=bool(avoids) and not line.unknown_words)


def with_kin(restrictions: Sequence[Restriction]) -> list[Restriction]:
    """For what Sous itself proposes: whoever can't have walnuts is offered no pecans, nor crab for prawns."""
    foods = [all_foods()[name] for each in restrictions if not each.is_diet for name in each.avoids]
    kin = (group for kind, group in _KIN.items() if any(food.is_a(kind) for food in foods))
    return [*restrictions, *map(restriction_for, kin)]


def things_to_avoid(text: str) -> list[tuple[int, int]]:
    """Where the text names a food, or a group such as "dairy". Of two that overlap, the longer."""
    words = words_in(text)
    groups = (found for found in _restrictions().find(words) if not found[0].is_diet)
    spans = {(words[first].start, words[after - 1].end) for _, first, after in groups}
    return outermost([*spans, *(mention[1:] for mention in foods_in(text))])


def contents(recipe: Recipe) -> dict[str, Certainty]:
    """Every food in the recipe, with its broader kinds and all that it is made of."""
    held = merged((seen.contents, Certainty.CONTAINS) for seen, _ in recipe_sightings(recipe))
    return {name: certainty for name, certainty in held.items() if certainty > Certainty.SELDOM}


def _sought(restriction: Restriction) -> dict[str, str]:
    return {name: allergen_names().get(name, name) for name in sorted(restriction.avoids)}


def _by_name(text: str, where: Where, restriction: Restriction) -> list[Finding]:
    if restriction.known:
        return []
    names = Phrases(
        (name, name) for name in (restriction.name, *read_line(restriction.name).unknown_words) if stems(name)
    )
    found = names.find(words_in(text))
    return [Finding(restriction.name, restriction.name, where, Certainty.CONTAINS)] if found else []


def _worth_saying(found: list[Finding], restriction: Restriction) -> list[Finding]:
    """What the odd brand holds matters to an allergy, but not to a diet."""
    return [each for each in found if each.certainty > Certainty.SELDOM or not restriction.is_diet]


def found_in(recipe: Recipe, restriction: Restriction) -> list[Finding]:
    """In the list and the steps, the surest first. None found is no all-clear: see `allergens.unchecked`."""
    ingredients = "\n".join(line.text for line in recipe.ingredients)
    by_name = _by_name(ingredients, "list", restriction) or _by_name(recipe.method, "steps", restriction)
    found = by_name + _worth_saying(findings(recipe_sightings(recipe), _sought(restriction)), restriction)
    return found + _meat_with_milk(recipe) if restriction.name == "kosher" else found


def _meat_with_milk(recipe: Recipe) -> list[Finding]:
    meats, milks = (
        [each for each in findings(recipe_sightings(recipe), {food: food}) if each.certainty > Certainty.MAY]
        for food in ("meat", "milk")
    )
    both = zip(meats[:1], milks[:1], strict=False)
    return [
        Finding("meat with milk", f"{meat.source} with {milk.source}", "list", Certainty.CONTAINS)
        for meat, milk in both
    ]


def conflicts(recipe: Recipe, restriction: Restriction) -> list[Finding]:
    """What keeps a dish from being suggested. Of an allergen, even a mention in its notes does."""
    found = [each for each in found_in(recipe, restriction) if each.certainty > Certainty.SELDOM]
    return found or (conflicts_in_notes(recipe, restriction) if restriction.is_of_an_allergen else [])


def conflicts_in_notes(recipe: Recipe, restriction: Restriction) -> list[Finding]:
    return noted(recipe, _sought(restriction))


def food_conflicts(food: str, restriction: Restriction) -> list[Finding]:
    """The same for one food or ingredient line."""
    found = findings(((seen, "list") for seen in read_line(food).sightings), _sought(restriction))
    return _by_name(food, "list", restriction) + _worth_saying(found, restriction)
