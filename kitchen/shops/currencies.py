"""The currencies that shops charge in, under their codes, names and signs."""

import csv
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Currency:
    code: str
    name: str
    plural: str
    coin: str
    coins: str
    places: int
    signs: tuple[str, ...]  # and nicknames


def _load() -> dict[str, Currency]:
    lines = Path(__file__).with_name("currencies.csv").read_text(encoding="utf-8").splitlines()
    return {
        code: Currency(code, name, plural, coin, coins, int(places), tuple(filter(None, signs.split("|"))))
        for code, name, plural, coin, coins, places, signs in csv.reader(lines[1:])
    }


CURRENCIES = _load()
MARKS: dict[str, list[str]] = {}  # each way of naming a currency, and the codes it may mean, the likeliest first
for _each in CURRENCIES.values():
    for _mark in dict.fromkeys((_each.code, _each.name, _each.plural, *_each.signs)):
        MARKS.setdefault(_mark.casefold(), []).append(_each.code)


def currencies_called(mark: str) -> list[str]:
    """The codes that "$", "dinars" or "eur" may mean."""
    return MARKS.get(mark.strip().rstrip(".").casefold(), [])
