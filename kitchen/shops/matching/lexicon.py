"""The word lists that products' names are read by."""

import tomllib
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from kitchen.foods.names import Phrases, words_in
from kitchen.foods.rows import listed

_WORDS: dict[str, Any] = tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))
CHANGED = frozenset(_WORDS["changed"])
FREE_FROM = frozenset({"plant_based", "gluten_free", "nut_free", "alcohol_free", "special_diet"})
VARIED = frozenset(_WORDS["varied"])


def _phrases(text: str) -> list[str]:
    return listed(" ".join(text.split()))


@cache
def meanings() -> Phrases[str]:
    """Each phrase's mark, or else "plain", "cuts" or "not_food"."""
    lists = {name: _WORDS[name] for name in ("plain", "cuts", "not_food")} | _WORDS["changed"] | _WORDS["varied"]
    return Phrases((phrase, meaning) for meaning, text in lists.items() for phrase in _phrases(text))


@cache
def _departments() -> Phrases[str]:
    return Phrases((phrase, name) for name, text in _WORDS["departments"].items() for phrase in _phrases(text))


@lru_cache(maxsize=4096)
def department(category: str) -> str:
    found = {name for name, _, _ in _departments().find(words_in(category))}
    return next((name for name in _WORDS["departments"] if name in found), "")


@cache
def _dishes() -> Phrases[bool]:
    return Phrases((phrase, True) for phrase in _phrases(_WORDS["dishes"]))


def is_a_dish(text: str) -> bool:
    return bool(_dishes().find(words_in(text)))
