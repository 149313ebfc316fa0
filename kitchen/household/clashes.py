"""Where a recipe and a household's needs meet, what could stand in, and how to say it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from kitchen.foods.advice.substitutes import Substitute, leaving_out, like_for_like, substitutes_for
from kitchen.foods.checking.sightings import read_line
from kitchen.foods.findings import Finding, there_is
from kitchen.foods.food import Certainty, Food
from kitchen.foods.names import stems
from kitchen.foods.restrictions import Restriction, conflicts_in_notes, found_in, with_kin
from kitchen.foods.rows import mapping
from kitchen.foods.table import all_foods, find_food, foods_in
from kitchen.household.needs import Need, clauses
from kitchen.recipe import IngredientLine, Recipe
from kitchen.speech.phrases import a_few, listed
from kitchen.speech.sentences import split_sentences

if TYPE_CHECKING:  # a search from the command line reads no steps
    from kitchen.cooking.dishes import Place
    from kitchen.reading.model import Reading

Clash = tuple[Need, Finding]
_LAST_RESORTS = Path(__file__).with_name("stand-ins.txt")
_FREE_FROM = {
    "gluten": "gluten-free",
    "wheat": "gluten-free",
    "milk": "dairy-free",
    "egg": "egg-free",
    "tree nut": "nut-free",
}
_HAS_A_MEATLESS_KIND = re.compile(r"sausage|mince|bacon|stock|broth|burger|suet|gravy|chorizo")


def in_the_pan(place: Place) -> Recipe:
    """A swap doesn't take out what has already gone in."""
    recipe = as_cooked(place.reading)
    late = tuple(IngredientLine(text=name) for name in place.dish.gone_in)
    return replace(recipe, ingredients=recipe.ingredients + late) if late else recipe


def say_too_late(gone_in: Iterable[str], findings: str) -> str:
    late = [name for name in map(str.lower, gone_in) if name in findings]
    return f"You were past the {listed(late)} when you changed the recipe." if late else ""


def as_cooked(reading: Reading) -> Recipe:
    """The recipe with its swaps made, less the notes on what has gone out."""
    recipe = reading.recipe
    if not any(item.replaces for item in reading.ingredients) and len(reading.ingredients) >= len(recipe.ingredients):
        return recipe
    lines = (
        IngredientLine(text=item.name) if item.replaces else recipe.ingredients[item.line]
        for item in reading.ingredients
    )
    kept = {item.line for item in reading.ingredients if not item.replaces}
    gone = {find_food(line.text) for index, line in enumerate(recipe.ingredients) if index not in kept}
    notes = (sentence for note in (recipe.description, *recipe.tips) for sentence in split_sentences(note))
    tips = tuple(note for note in notes if gone.isdisjoint(mention.food for mention in foods_in(note)))
    method = "\n".join(step.written for step in reading.steps)
    return replace(recipe, ingredients=tuple(lines), method=method, description="", tips=tips)


def worst_first(clashes: Iterable[Clash]) -> list[Clash]:
    return sorted(clashes, key=lambda clash: (not clash[0].is_medical, -clash[1].certainty))


def clashes_in(recipe: Recipe, needs: Iterable[Need]) -> list[Clash]:
    return worst_first((need, found) for need in needs for found in found_in(recipe, need.restriction))


def _free_from(name: str, food: Food, restrictions: Sequence[Restriction]) -> Iterator[str]:
    """There is gluten-free pasta, but no nut-free almond or marzipan."""
    avoids = {avoided for each in restrictions for avoided in each.avoids}
    if "meat" in avoids and _HAS_A_MEATLESS_KIND.search(name):
        yield f"vegetarian {'stock' if food.is_a('stock') else name}"
    is_mostly_nut = any(all_foods()[part].is_a("nut") for part in list(food.made_of)[:1])
    if not (is_mostly_nut or any(map(food.is_a, ("wheat", "tree nut", "egg", "milk")))):
        yield from (f"{label} {name}" for avoided, label in _FREE_FROM.items() if avoided in avoids)


def _candidates(name: str, recipe: Recipe | None, restrictions: Sequence[Restriction]) -> Iterator[Substitute]:
    yield from (each for each in substitutes_for(name, recipe, restrictions) if not each.is_any_other)
    if food := find_food(name):
        resorts = next((mapping(_LAST_RESORTS)[kind] for kind in food.kinds if kind in mapping(_LAST_RESORTS)), [])
        yield from map(like_for_like, [*_free_from(name, food, restrictions), *resorts])
    if (verdict := leaving_out(name)) and verdict[0]:
        yield Substitute(())


def stand_in(name: str, recipe: Recipe | None, restrictions: Sequence[Restriction]) -> Substitute | None:
    """The best swap in which nothing that anyone avoids was found, nor may be, and of which every word is known."""
    restrictions = with_kin(restrictions)
    for each in _candidates(name, recipe, restrictions):
        if not each.conflicts(restrictions) and not any(read_line(part).unknown_words for part in each.names):
            return each
    return None


def surest(findings: Sequence[Finding]) -> list[Finding]:
    """What some brands may hold is not worth saying beside what is certain."""
    return [each for each in findings if each.certainty > Certainty.MAY] or list(findings)


def say_findings(findings: Iterable[Finding]) -> str:
    """Each thing that was found is named, and with it the first few places."""
    unique: dict[tuple[str, ...], Finding] = {}
    for each in sorted(findings, key=lambda each: (-each.certainty, each.where)):
        unique.setdefault((*stems(each.source), each.what if each.hidden else ""), each)
    plain = [each for each in unique.values() if not each.hidden and each.certainty > Certainty.MAY]
    said = [
        f"{opening} {a_few(sources)}."
        for opening, where in (("It has", "list"), ("The steps mention", "steps"))
        if (sources := [each.source for each in plain if each.where == where])
    ]
    named = {stems(each.source) for each in plain}
    hidden = [each for each in unique.values() if stems(each.source) not in named]
    sure = [each for each in hidden if each.certainty > Certainty.MAY]
    for group in filter(None, (sure, [each for each in hidden if each not in sure])):
        said.append(there_is(_what_and_where(group), group[0].certainty))
    return " ".join(said)


def _what_and_where(findings: Sequence[Finding]) -> str:
    """Such as "gluten in the flour, and sesame and tree nuts in the dukkah"."""
    sources: dict[str, list[str]] = {}
    for each in findings:
        sources.setdefault(each.what, []).append(each.source)
    places: dict[str, list[str]] = {}
    for what, names in sources.items():
        places.setdefault(a_few(names), []).append(what)
    parts = [f"{listed(whats)} in the {place}" for place, whats in places.items()]
    off_the_list = " that the steps mention" * (len(parts) == 1 and all(each.where == "steps" for each in findings))
    return f"{', '.join(parts[:-1])}, and {parts[-1]}" if parts[1:] else parts[0] + off_the_list


def say_clashes(clashes: Sequence[Clash], now: float, *, whose: bool = True) -> str:
    needs = dict.fromkeys(need.model_copy(update={"until": None}) for need, _ in clashes)
    found = say_findings(
        each for need in needs for each in surest([found for own, found in clashes if own.food == need.food])
    )
    return f"{listed(clauses(needs, now))}. {found}" if whose else found


def say_notes(recipe: Recipe, restrictions: Iterable[Restriction]) -> str:
    """For a dish in which nothing was found."""
    named = [found.source for each in restrictions for found in conflicts_in_notes(recipe, each)]
    return f"Its notes mention {a_few(named)}, so leave that out." if named else ""


def say_unchecked(names: Sequence[str]) -> str:
    verdict = "they're" if names[1:] else "that's"
    said = (re.sub(r"^(?:any|some|an?|the) |\s*\((?:ex|e\.?g)\b[^)]*\)", "", name.lower()) for name in names)
    return f"I don't know the {a_few(said, last='or')}, so {verdict} unchecked." if names else ""
