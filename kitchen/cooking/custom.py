"""What cooks usually do about a thing on which the recipe is silent: the lid, the shelf, the peel."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from kitchen.cooking.dishes import Place
from kitchen.cooking.subjects import Roots, root, roots, step_subjects
from kitchen.foods.rows import listed, rows
from kitchen.foods.table import foods_in

_WORD = re.compile(r"\b(?!(?:the|an?|my|those|these)\b)[a-z]+")


class _Custom(NamedTuple):
    asked: tuple[str, ...]
    foods: frozenset[str]
    doing: tuple[Roots, ...]
    advice: str


def _rooted(text: str) -> str:
    return f" {' '.join(map(root, _WORD.findall(text.lower())))} "


@cache
def _customs() -> list[_Custom]:
    return [
        _Custom(tuple(map(_rooted, listed(asked))), frozenset(listed(foods)), tuple(map(roots, listed(doing))), advice)
        for asked, foods, doing, advice in rows(Path(__file__).with_suffix(".txt"), 4)
    ]


def _kinds(text: str) -> set[str]:
    return {kind for found in foods_in(text) for kind in found.food.kinds}


def _kinds_meant(question: str, place: Place) -> set[str]:
    """Of the foods that it names, as the list has them, or else of those last handled."""
    if named := {found.food.name for found in foods_in(question)}:
        lines = (_kinds(item.name) for item in place.reading.ingredients)
        return _kinds(question).union(*(kinds for kinds in lines if kinds & named))
    steps = reversed(place.reading.steps[: max(1, place.number)])
    handled = (_kinds(" , ".join((step.text, *(use.ingredient.name for use in step.uses)))) for step in steps)
    return next(filter(None, handled), set())


def custom_for(question: str, place: Place, settled: Roots = frozenset()) -> str:
    """A sentence that opens with "As a rule", or nothing. Subjects that the recipe has `settled` are passed over."""
    said = _rooted(question)
    asked = [
        each
        for each in _customs()
        if any(words in said and not (settled and roots(words) <= settled) for words in each.asked)
    ]
    if not asked:
        return ""
    kinds, doing = _kinds_meant(question, place), step_subjects(place.step) if place.step else frozenset()
    for each in asked:
        if (not each.foods or each.foods & kinds) and (not each.doing or any(words <= doing for words in each.doing)):
            return f"As a rule, {each.advice}."
    return ""
