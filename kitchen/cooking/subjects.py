"""What a cook's words are about, and which steps are about the same."""

import re
import tomllib
from functools import lru_cache
from pathlib import Path

from kitchen.cooking.dishes import Place
from kitchen.foods.names import stem
from kitchen.foods.table import foods_in
from kitchen.measures.numbers import parse_number
from kitchen.measures.units import find_unit
from kitchen.reading import lexicon
from kitchen.reading.model import Reading, Step

Roots = frozenset[str]

_TABLES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
_EMPTY = frozenset(_TABLES["empty"].split())
_WORD = re.compile(r"[^\W\d_]{2,}")
_NOT_A_VERB = re.compile(
    r"\b(?:baking|frying|mixing|roasting) (?=soda|powder|paper|parchment|sheet|tray|tin|dish|pan|bowl)"
)
_PHRASE = re.compile("|".join(_TABLES["phrases"]))
_TAKE_OUT = re.compile(r"\b(?:take|took|taken|comes?(?= out$))((?: \w+){0,3}?) (?:out|off)\b")
_THROW_AWAY = re.compile(r"\b(?:throw|pour|chuck|tip)((?: \w+){0,3}?) away\b")
_TURN_DOWN = re.compile(r"\bturn((?: \w+){0,3}?) down\b(?<!side down)")
_MEASURES = ("weight", "volume")
_ENDINGS = re.compile(r"(?<=...)(?:ed|ing)$"), re.compile(r"(?<=(.))\1$|(?<=...)e$")


@lru_cache(maxsize=8192)
def root(word: str) -> str:
    """The same for "bake", "bakes", "baked" and "baking"."""
    word = stem(_TABLES["irregular"].get(word, word))
    for ending in _ENDINGS * 2:
        word = ending.sub("", word)
    return re.sub("i$", "y", word)


@lru_cache(maxsize=8192)
def _is_empty(word: str) -> bool:
    unit = find_unit(word)
    return word in _EMPTY or parse_number(word) is not None or (unit is not None and unit.kind in _MEASURES)


def _rooted(words: frozenset[str] | list[str]) -> Roots:
    return frozenset(map(root, words))


@lru_cache(maxsize=2048)
def roots(text: str) -> Roots:
    """Its words, but for numbers and those that say nothing of the subject."""
    text = _NOT_A_VERB.sub("", _PHRASE.sub(lambda found: _TABLES["phrases"][found[0]], text.lower()))
    text = _TURN_DOWN.sub(r"reduce\1", text)
    words = _WORD.findall(_THROW_AWAY.sub(r"discard\1", _TAKE_OUT.sub(r"remove\1", text)))
    return _rooted([word for word in words if not _is_empty(word)])


def food_roots(text: str) -> Roots:
    return roots(" ".join(text[found.start : found.end] for found in foods_in(text)))


VERBS = _rooted(lexicon.VERBS)
IN_ANY_KITCHEN = _rooted(_TABLES["kitchen"].split()) | _rooted(lexicon.COOKWARE | lexicon.MADE)
_ALSO = {root(word): roots(others) for word, others in _TABLES["also"].items()} | {
    "cook": _rooted(lexicon.COOKING),
    "wait": _rooted(lexicon.WAITING | lexicon.COOKING),
    "leav": _rooted(lexicon.WAITING | lexicon.COOKING),
}


@lru_cache(maxsize=2048)
def subjects(text: str) -> Roots:
    """All that a recipe's words could be asked about by: "nuts" for walnuts, "oven" for baking."""
    names = (name for found in foods_in(text) for name in (*found.food.names, *found.food.kinds))
    own = roots(text)
    also = {word for word, others in _ALSO.items() if others & own}
    return own.union(also, *(roots(name) for name in names if " " not in name))


def step_subjects(step: Step) -> Roots:
    names = (use.ingredient.name for use in step.uses)
    return subjects(" , ".join((step.text, step.section, *names, *(timing.label for timing in step.timings))))


def recipe_subjects(reading: Reading) -> Roots:
    listed = (subjects(item.written) for item in reading.ingredients)
    return roots(reading.recipe.title).union(*map(step_subjects, reading.steps), *listed)


def nearest_first(place: Place) -> list[int]:
    """Every step's number: this one, those to come, then those behind."""
    return [*range(max(1, place.number), len(place.reading.steps) + 1), *range(place.number - 1, 0, -1)]


def steps_about(wanted: Roots, place: Place) -> list[int]:
    """The numbers of the steps that have the most of these subjects, nearest first."""
    shared = {number: len(wanted & step_subjects(place.reading.steps[number - 1])) for number in nearest_first(place)}
    most = max(shared.values())
    return [number for number, count in shared.items() if count == most > 0]
