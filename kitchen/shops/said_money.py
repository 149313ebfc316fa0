"""Sums of money as they are said or typed: "three forty-nine", "$3.49", "eighty pence", "1000 dinars"."""

import re
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from kitchen.measures.numbers import read_number
from kitchen.shops.currencies import CURRENCIES, MARKS, currencies_called
from kitchen.shops.money import Money

_COINS = {"p": ["GBP"], "pennies": ["GBP"], "c": ["USD", "EUR", "CAD", "AUD", "NZD"]}
_COINS["¢"] = _COINS["c"]
for _each in CURRENCIES.values():
    for _coin in filter(None, {_each.coin, _each.coins}):
        _COINS.setdefault(_coin, []).append(_each.code)

_ALSO_WORDS = {"try", "mad", "pen", "cop", "ron", "real", "sol", "da", "le", "r", "php"}
_MARK = "|".join(map(re.escape, sorted(MARKS.keys() - _ALSO_WORDS, key=len, reverse=True)))
_BEFORE = re.compile(r"(?P<mark>[a-z]{0,2}[$£€¥₹₩₱₦₺₽₴₪฿]|(?:usd|eur|gbp|rs\.?)(?= ?\d)) ?", re.IGNORECASE)
_AFTER = re.compile(rf"[ -]?(?:(?:us|american|canadian|australian|british|serbian|swiss) )?({_MARK})(?!\w)", re.I)
_COIN = re.compile(rf" ?({'|'.join(sorted(_COINS, key=len, reverse=True))})(?!\w)", re.IGNORECASE)
_GAP = re.compile(r"(?: and)? (?P<oh>(?:oh?|zero) )?|[-:](?=\d\d\b)", re.IGNORECASE)
_NOTE = re.compile(r"a (fiver|tenner)\b", re.IGNORECASE)
_START = re.compile(r"(?<![\w.,$£€-])\S")
_NO_MORE = re.compile(r"$|[.,?!]| (?:at|in|from|each|for|per|an?|or|and|now|today|please|this)\b", re.IGNORECASE)


class SaidMoney(NamedTuple):
    start: int
    end: int
    amount: Decimal
    currencies: Sequence[str]  # those that the words may mean; none for a bare number

    def among(self, currencies: Sequence[str]) -> Money | None:
        """In the first of these that the words allow, or else in the one that they usually mean."""
        fitting = [code for code in currencies if code in self.currencies or not self.currencies]
        return Money(self.amount, codes[0]) if (codes := fitting or self.currencies) else None


def _decimal(number: Fraction) -> Decimal:
    return Decimal(number.numerator) / number.denominator


def _change(text: str, position: int) -> tuple[Fraction, int] | None:
    """The forty-nine of "three forty-nine", but not the four of "ten dollars four people"."""
    gap = _GAP.match(text, position)
    number = read_number(text, gap.end()) if gap else None
    if not gap or not number or number[0].denominator != 1 or number[0] > 99:
        return None
    if coin := _COIN.match(text, number[1]):
        return number[0] / 100, coin.end()
    is_change = "and" not in gap[0] and (number[0] >= 10 or gap["oh"] or text[gap.end()] == "0")
    ends = _NO_MORE.match(text, number[1]) or _AFTER.match(text, number[1])
    return (number[0] / 100, number[1]) if is_change and ends else None


def read_money(text: str, start: int = 0) -> SaidMoney | None:
    """The sum, or bare number, that starts there."""
    if note := _NOTE.match(text, start):
        return SaidMoney(start, note.end(), Decimal(5 if note[1].lower() == "fiver" else 10), ["GBP", "EUR"])
    before = _BEFORE.match(text, start)
    position, codes = (before.end(), currencies_called(before["mark"])) if before else (start, [])
    number = read_number(text, position)
    if not number and text[position : position + 2].lower() == "a " and _AFTER.match(text, position + 1):
        number = Fraction(1), position + 1
    if not number:
        return None
    value, end = number
    if not before and (coin := _COIN.match(text, end)):
        return SaidMoney(start, coin.end(), _decimal(value / 100), _COINS[coin[1].lower()])
    if after := _AFTER.match(text, end):
        codes, end = currencies_called(after[1]), after.end()
    if value.denominator == 1 and (change := _change(text, end)):
        value, end = value + change[0], change[1]
        if not codes and (after := _AFTER.match(text, end)):
            codes, end = currencies_called(after[1]), after.end()
    return SaidMoney(start, end, _decimal(value), codes)


def find_money(text: str, *, bare: bool = False) -> list[SaidMoney]:
    """Each sum that names a currency. "Two pounds of beef" is none. With `bare`, plain numbers count too."""
    found: list[SaidMoney] = []
    for word in _START.finditer(text):
        if found and word.start() < found[-1].end:
            continue
        said = read_money(text, word.start())
        if said and (bare or said.currencies) and not re.match(r"pounds? of\b", text[said.end - 6 :].lstrip()):
            found.append(said)
    return found
