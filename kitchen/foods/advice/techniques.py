"""What a cooking term means, and what to do when something has gone wrong."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from kitchen.foods.names import stems
from kitchen.foods.rows import listed, rows
from kitchen.foods.table import foods_in

_INFLECTION = re.compile(r"(?<=...)(?:ing|ed|e)$")
_DOUBLED = re.compile(r"(.)\1$")
_ARTICLES = {"a", "an", "the", "my", "some"}


class _Rescue(NamedTuple):
    troubles: tuple[str, ...]
    subjects: tuple[str, ...]
    advice: str


@lru_cache(maxsize=4096)
def root(word: str) -> str:
    """The same for "whip", "whipped" and "whipping", and for "dice" and "diced"."""
    return _DOUBLED.sub(r"\1", _INFLECTION.sub("", _INFLECTION.sub("", word.replace("ied", "y"))))


def _roots(text: str) -> str:
    return f" {' '.join(root(word) for word in stems(text) if word not in _ARTICLES)} "


def _padded(text: str) -> str:
    return f" {' '.join(stems(text))} "


@cache
def _terms() -> dict[str, str]:
    return {_roots(name): meaning for names, meaning in rows("advice/techniques.txt", 2) for name in listed(names)}


@cache
def _rescues() -> list[_Rescue]:
    return [
        _Rescue(tuple(map(_padded, listed(troubles))), tuple(map(_padded, listed(subjects))), advice)
        for troubles, subjects, advice in rows("advice/rescues.txt", 3)
    ]


def is_term(text: str) -> bool:
    return _roots(text) in _terms()


def _first_term(text: str) -> str | None:
    """The one that comes first, so that "fold in the cream" is about folding; of several there, the longest."""
    said = _roots(text)
    found = [term for term in _terms() if term in said]
    return min(found, key=lambda term: (said.index(term), -len(term)), default=None)


def term_in(text: str) -> list[str]:
    """The text from its first term on, if it has one."""
    term, words = _first_term(text), text.split()
    tails = (" ".join(words[start:]) for start in range(len(words)))
    return [tail for tail in tails if term and _roots(tail).startswith(term)][-1:]


def meaning_of(text: str) -> str | None:
    term = _first_term(text)
    return _terms()[term] if term else None


def _subjects_of(text: str) -> str:
    return _padded(" , ".join([text, *(kind for mention in foods_in(text) for kind in mention.food.kinds)]))


def rescue_for(problem: str, dish: str = "") -> str | None:
    """Advice for the food that the cook names; failing that for the dish being cooked; failing that for any."""
    said = _padded(problem)
    fitting = [
        (max(map(len, troubles)), rescue)
        for rescue in _rescues()
        if (troubles := [trouble for trouble in rescue.troubles if trouble in said])
    ]
    if not fitting:
        return None
    fitting.sort(key=lambda fit: -fit[0])
    # The salt of "too much salt" is not what has gone wrong, but the onions of "I burnt the onions" are.
    names_its_food = any(
        mention.start == 0 or problem[: mention.start].endswith(("the ", "my ")) for mention in foods_in(problem)
    )
    for subjects in (_subjects_of(problem), "" if names_its_food or " my " in said else _subjects_of(dish)):
        for _, rescue in fitting:
            if any(subject in subjects for subject in rescue.subjects):
                return rescue.advice
    return next((rescue.advice for _, rescue in fitting if not rescue.subjects), None)
