"""The table of foods, a file for each aisle, and finding its foods in text.

A row is: names | broader kind | made of | calories, protein, fat and carbohydrate in 100 g | weights in grams

A food takes from its kind whatever its row leaves out, and is made of all that its kind is made of unless
the cell starts with "=". A "?" marks what only some brands hold, and "??" what few do. A food made of one
thing contains it; a food made of several usually holds each.
"""

import re
import threading
from functools import cache, lru_cache
from typing import NamedTuple

from kitchen.foods.food import Certainty, Food, Nutrients
from kitchen.foods.names import Phrases, stems, words_in
from kitchen.foods.rows import FOLDER, listed, mapping, rows

_AFTER_THE_NAME = re.compile(r"[,;(]|\b(?:or|and|for|in|with|plus|to|from|such as)\b", re.IGNORECASE)
_MANY_PEPPERS = re.compile(r"peppers", re.IGNORECASE)
_BUILDING = threading.Lock()


class Mention(NamedTuple):
    food: Food
    start: int
    end: int


def _parts(cell: str) -> dict[str, Certainty]:
    parts = listed(cell.removeprefix("="))
    sure = Certainty.CONTAINS if sum(not part.startswith("?") for part in parts) == 1 else Certainty.USUALLY
    return {part.lstrip("?"): (sure, Certainty.MAY, Certainty.SELDOM)[part.count("?")] for part in parts}


def _food(row: list[str], aisle: str, kind: Food | None) -> Food:
    own = listed(row[0])
    names = (*own, *mapping("words/other-names.txt").get(own[0], ()))
    made_of = _parts(row[2])
    nutrients = Nutrients(*map(float, row[3].split())) if row[3] else None
    grams_per = {unit: float(grams) for unit, grams in (weight.split("=") for weight in row[4].split())}
    if kind is None:
        return Food(names[0], names, names[:1], aisle, made_of, nutrients, grams_per)
    if not row[2].startswith("="):
        made_of = {**kind.made_of, **made_of}
    kinds = (names[0], *kind.kinds)
    return Food(names[0], names, kinds, aisle, made_of, nutrients or kind.nutrients, {**kind.grams_per, **grams_per})


@cache
def all_foods() -> dict[str, Food]:
    """Every food, by its first name."""
    with _BUILDING:  # foods are told apart by identity, so two threads must not each build their own
        return _built_foods()


@cache
def _built_foods() -> dict[str, Food]:
    table = {
        row[0].partition(",")[0]: (row, file.stem.replace("-", " "))
        for file in sorted((FOLDER / "aisles").glob("*.txt"))
        for row in rows(file, 5)
    }

    @cache
    def build(name: str) -> Food:
        row, aisle = table[name]
        return _food(row, aisle, build(row[1]) if row[1] else None)

    return {name: build(name) for name in table}


@cache
def kinds_of(food: Food) -> tuple[Food, ...]:
    """Itself and every narrower food."""
    return tuple(other for other in all_foods().values() if other.is_a(food.name))


@cache
def _names() -> Phrases[Food]:
    return Phrases((name, food) for food in all_foods().values() for name in food.names)


def is_borrowed(name: str) -> bool:
    """Whether it is a brand or a foreign name, which a cook may not know for what it is."""
    return stems(name) in _borrowed()


@cache
def _borrowed() -> frozenset[tuple[str, ...]]:
    return frozenset(stems(name) for names in mapping("words/other-names.txt").values() for name in names)


def food_named(name: str) -> Food | None:
    """The food that has exactly this name, give or take case, accents and a plural."""
    return all_foods()["bell pepper"] if _MANY_PEPPERS.fullmatch(name) else _names().get(name)


def foods_in(text: str) -> list[Mention]:
    """Every food that the text names, in order, taking the longest name that fits."""
    words = words_in(text)
    mentions = []
    for food, first, after in _names().find(words):
        start, end = words[first].start, words[after - 1].end
        if _MANY_PEPPERS.fullmatch(text, start, end):
            food = all_foods()["bell pepper"]
        mentions.append(Mention(food, start, end))
    return mentions


@lru_cache(maxsize=4096)
def find_food(name: str) -> Food | None:
    """The food that an ingredient's name means: the tuna of "tuna in olive oil", the cake of "orange cake"."""
    mentions = foods_in(name)
    if not mentions:
        return None
    head = mentions[0]
    for mention in mentions[1:]:
        if _AFTER_THE_NAME.search(name, head.end, mention.start):
            break
        if not head.food.is_a(mention.food.name):  # "gouda cheese" is still gouda
            head = mention
    return head.food
