"""Finds known phrases in text, whatever their case, accents, hyphens, plurals or side of the Atlantic."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from kitchen.foods.rows import listed, rows

# Punctuation that separates foods is kept as a word, so that "coconut, milk" is never coconut milk.
_LETTERS = r"[^\W\d_¼-¾⅐-⅞]++|[\u0300-\u036f\u00ad]"
_WORD = re.compile(rf"(?:{_LETTERS}|(?<=\w)['’](?=\w))+|[,;:.!?()\[\]/&+\n•|–—]|\s-\s")
_PLURAL = re.compile(r"(?<=[^su])s$")
# Cutting these endings makes singular and plural meet: berry and berries, cookie and cookies, quiche and quiches.
_ENDING = re.compile(r"(?<=..)(?:ie|y|i)$|(?:(?<=..[ohx])|(?<=ss))e$")


class Word(NamedTuple):
    stem: str
    start: int
    end: int


@cache
def _spellings() -> dict[str, str]:
    return {other: usual for usual, others in rows("words/spellings.txt", 2) for other in listed(others)}


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    word = word.casefold()
    if not word.isascii():
        word = unicodedata.normalize("NFKD", word).replace("ı", "i").replace("ł", "l").replace("ø", "o")
        word = "".join(letter for letter in word if letter.isalpha()) or word
    word = word.replace("'", "")
    singular = _PLURAL.sub("", word) if word.endswith("s") else word
    singular = _spellings().get(word) or _spellings().get(singular, singular)
    if not singular.endswith(("e", "y", "i")):
        return singular
    return _ENDING.sub(lambda ending: "" if ending[0] == "e" else "y", singular)


def words_in(text: str) -> list[Word]:
    return [Word(stem(found[0]), *found.span()) for found in _WORD.finditer(text)]


def stems(text: str) -> tuple[str, ...]:
    return tuple(map(stem, _WORD.findall(text)))


def outermost(spans: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    """In order, less any that lies within another."""
    spans = set(spans)
    return sorted(one for one in spans if not any(o != one and o[0] <= one[0] and one[1] <= o[1] for o in spans))


class Phrases[T]:
    """Phrases, each standing for a value."""

    def __init__(self, entries: Iterable[tuple[str, T]]) -> None:
        self._values = {stems(phrase): value for phrase, value in entries}
        self._longest: dict[str, int] = {}
        for key in self._values:
            self._longest[key[-1]] = max(len(key), self._longest.get(key[-1], 0))

    def get(self, phrase: str) -> T | None:
        return self._values.get(stems(phrase))

    def find(self, words: list[Word]) -> list[tuple[T, int, int]]:
        """The longest phrases that don't overlap, each with the index of its first word and of the word after it."""
        return list(self._from_the_end([word.stem for word in words]))[::-1]

    def _from_the_end(self, text: list[str]) -> Iterator[tuple[T, int, int]]:
        # English puts the head noun last, so "red wine vinegar" and "dried chilli flakes" are settled from the right.
        end = len(text)
        while end:
            for start in range(max(0, end - self._longest.get(text[end - 1], 0)), end):
                if (key := tuple(text[start:end])) in self._values:
                    yield self._values[key], start, end
                    end = start
                    break
            else:
                end -= 1
