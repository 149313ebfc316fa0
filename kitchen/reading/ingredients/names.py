"""Finds the words that name a listed ingredient: "oil", "the stock" for broth, "cheese" for cheddar."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import combinations

from kitchen.foods.food import Food
from kitchen.foods.table import find_food, food_named, foods_in
from kitchen.measures.ingredients import Ingredient
from kitchen.reading import lexicon
from kitchen.reading.method.words import Sentence, Word, stems_of

_LONGEST_NAME_WORDS = 5
_ALTERNATIVES = re.compile(r" (?:or|and|&) |/|, ", re.IGNORECASE)
_AFTER_THE_NAME = re.compile(r" (?:with|in|for|from|such|like|per|to|if|that|which)\b.*", re.IGNORECASE)
_TOO_BROAD = ("vegetable", "spice", "herb", "fruit", "sauce", "seed", "dough", "soup")


class Fit(IntEnum):
    LOOSE = 1  # "the lemon" for lemon juice, "the meat" for beef
    PARTLY = 2  # "the oil" for olive oil
    EXACT = 3


@dataclass(frozen=True)
class Naming:
    """A run of words, and how well it fits each line of the list that it could mean."""

    first: int
    after: int
    fits: dict[int, Fit]


class Names:
    def __init__(self, ingredients: Sequence[Ingredient]) -> None:
        self._foods = [find_food(item.name) for item in ingredients]
        self._phrases: dict[tuple[str, ...], dict[int, Fit]] = {}
        for line, item in enumerate(ingredients):
            for phrase, fit in _phrases_for(item, self._foods[line]):
                fits = self._phrases.setdefault(phrase, {})
                fits[line] = max(fit, fits.get(line, fit))
        self.vocabulary = {stem for phrase in self._phrases for stem in phrase}

    def find(self, text: str, words: list[Word]) -> list[Naming]:
        """The longest namings that don't overlap. A longer name of an unlisted food hides those inside it."""
        found = self._by_wording(words)
        starts = {word.start: index for index, word in enumerate(words)}
        ends = {word.end: index + 1 for index, word in enumerate(words)}
        for food, start, end in foods_in(text):
            if start in starts and end in ends:
                span = starts[start], ends[end]
                found[span] = self._by_food(food) | found.get(span, {})
        taken: set[int] = set()
        namings = []
        for first, after in sorted(found, key=lambda span: (span[0] - span[1], -span[1])):
            fits = found[first, after]
            is_part = not fits and words[after - 1].stem in lexicon.PARTS | lexicon.FORMS
            is_described = not fits and after - first > 1 and words[first].text in ("canned", "tinned", "smoked")
            if taken.isdisjoint(range(first, after)) and not is_part and not is_described:
                taken.update(range(first, after))
                namings += [Naming(first, after, fits)] if fits else []
        return sorted(namings, key=lambda naming: naming.first)

    def _by_wording(self, words: list[Word]) -> dict[tuple[int, int], dict[int, Fit]]:
        stems = tuple(word.stem for word in words)
        return {
            (first, after): self._phrases[stems[first:after]]
            for first, stem in enumerate(stems)
            if stem in self.vocabulary
            for after in range(first + 1, min(first + _LONGEST_NAME_WORDS, len(stems)) + 1)
            if stems[first:after] in self._phrases
        }

    def _by_food(self, named: Food) -> dict[int, Fit]:
        fits = {}
        for line, listed in enumerate(self._foods):
            if listed is named:
                fits[line] = Fit.PARTLY
            elif listed and named.name not in _TOO_BROAD and _is_kind_of(listed, named):
                fits[line] = Fit.LOOSE
        return {} if named.name in _TOO_BROAD else fits


def _is_kind_of(listed: Food, named: Food) -> bool:
    return listed.is_a(named.name) or (listed.name in ("oil", "stock", "pasta", "cheese") and named.is_a(listed.name))


def _phrases_for(item: Ingredient, food: Food | None) -> Iterator[tuple[tuple[str, ...], Fit]]:
    for name in _ALTERNATIVES.split(_AFTER_THE_NAME.sub("", item.name)):
        stems = tuple(stems_of(name))[-_LONGEST_NAME_WORDS:]
        if not stems or all(stem in lexicon.DESCRIBING for stem in stems):
            continue
        if "of" in stems[1:-1]:
            yield stems, Fit.EXACT
            yield stems[: stems.index("of")], Fit.LOOSE
            stems = stems[stems.index("of") + 1 :]
        yield stems, Fit.EXACT
        yield from _shortened(stems, food)
        if food and food.aisle == "meat" and {"minced", "ground"}.intersection(name.lower().split()):
            yield tuple(stems_of("mince")), Fit.LOOSE
        for part in lexicon.PARTS.intersection(stems_of(item.part)):
            yield (*stems[-1:], part), Fit.EXACT
            yield (part,), Fit.LOOSE
        if item.quantity and item.quantity.unit in ("clove", "stalk", "stick", "sprig", "leaf", "fillet", "rasher"):
            yield (*stems[-1:], *stems_of(item.quantity.unit)), Fit.EXACT


def _shortened(stems: tuple[str, ...], food: Food | None) -> Iterator[tuple[tuple[str, ...], Fit]]:
    """Every way to leave words out of a name and still mean it."""
    *modifiers, head = stems
    for count in range(len(modifiers) + 1):
        for kept in combinations(modifiers, count):
            if head not in lexicon.BROAD or not lexicon.DESCRIBING.issuperset(kept):
                is_whole_name = set(modifiers) - set(kept) <= lexicon.DESCRIBING
                yield (*kept, head), Fit.EXACT if is_whole_name else _fit((*kept, head), food)
    if modifiers and head in lexicon.FORMS | lexicon.BROAD and modifiers[-1] not in lexicon.DESCRIBING:
        other = food_named(modifiers[-1])
        is_same = not other or not food or food.is_a(other.name)
        if modifiers[-1] not in lexicon.VERBS | lexicon.COLOURS | {"baking"} and (
            is_same or head in lexicon.ESSENCES or stems[-2:] == ("soy", "sauce")
        ):
            for phrase, fit in _shortened(tuple(modifiers), food):
                yield phrase, min(fit, Fit.PARTLY if other and is_same else Fit.LOOSE)


def _fit(phrase: tuple[str, ...], food: Food | None) -> Fit:
    """Loose when the shorter name is another food's, as butter is to peanut butter."""
    other = food_named(" ".join(phrase))
    return Fit.LOOSE if other and food and not food.is_a(other.name) else Fit.PARTLY


def without_unit(sentence: Sentence, naming: Naming) -> Naming:
    """The "cloves" of "2 cloves garlic" belong to the amount."""
    ends = {found.end for found in sentence.quantities if found.quantity.unit}
    is_unit = naming.after - naming.first > 1 and sentence.words[naming.first].end in ends
    first = naming.first + 1 + (sentence.word(naming.first + 1).text == "of")
    return Naming(first, naming.after, naming.fits) if is_unit and first < naming.after else naming


def with_form(sentence: Sentence, naming: Naming, ingredients: Sequence[Ingredient]) -> Naming:
    """Take in the "cheese" of "parmesan cheese" and the "sprigs" of "thyme sprigs"."""
    form = sentence.word(naming.after).stem
    item = ingredients[max(naming.fits, key=naming.fits.__getitem__)]
    is_spooned = item.quantity is not None and item.quantity.unit in ("teaspoon", "tablespoon")
    is_same = (
        form in stems_of(f"{item.name} {item.part} {item.quantity and item.quantity.unit}")
        or (form in stems_of(item.text) and form not in lexicon.PARTS)
        or (form in lexicon.ESSENCES and is_spooned and form != "juice")
        or form not in lexicon.PARTS | lexicon.CUTS | lexicon.ESSENCES
    )
    return Naming(naming.first, naming.after + 1, naming.fits) if form in lexicon.FORMS and is_same else naming
