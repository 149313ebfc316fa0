"""Reads this package's tables: a row a line, cells between bars, and comments after a leading #."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from pathlib import Path

FOLDER = Path(__file__).parent


def rows(file: str | Path, columns: int) -> Iterator[list[str]]:
    """Each row's cells. Those left off the end of a row are empty."""
    for line in (FOLDER / file).read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            cells = [cell.strip() for cell in line.split("|")]
            yield cells + [""] * (columns - len(cells))


@cache
def mapping(file: str | Path) -> dict[str, list[str]]:
    """For each phrase of a row's first cell, those of its second."""
    return {key: listed(values) for keys, values in rows(file, 2) for key in listed(keys)}


def listed(cell: str) -> list[str]:
    """The phrases between commas, where "red/green lentil" stands for both."""
    phrases = []
    for phrase in filter(None, cell.split(", ")):
        if "/" in phrase:
            phrases += [" ".join(words) for words in product(*(word.split("/") for word in phrase.split()))]
        else:
            phrases.append(phrase)
    return phrases
