"""The part of a measure that comes before its unit: a number, a range, or "a"."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from kitchen.measures.numbers import GLYPHS, read_number

_FIRST_WORDS = r"an?\b|another|couple|ha|hun|qu|zero|one|tw|thr|thir|tho|four|fort|fi[vf]|six|sev|eig|nin|ten|ele"
_START = re.compile(rf"[\d{GLYPHS}]|(?<![\w.])\.\d|\b(?<!['’])(?:{_FIRST_WORDS})", re.IGNORECASE)
_COUPLE = re.compile(r"(?:a )?couple\b(?: of\b)?", re.IGNORECASE)
_ARTICLE = re.compile(r"(?:another|an?)(?= )", re.IGNORECASE)
_DOZEN = re.compile(r"(?: a)?[ -]dozen\b", re.IGNORECASE)
_BETWEEN = re.compile(r"between $", re.IGNORECASE)
_AND = re.compile(" and ", re.IGNORECASE)
RANGE_JOINER = re.compile(r"-? ?(?:to|or)[ -]?| ?[-–—‑−~] ?", re.IGNORECASE)


@dataclass(frozen=True)
class Amount:
    start: int
    end: int
    value: Fraction
    up_to: Fraction | None = None
    is_article: bool = False  # "a" counts as one only before a unit


def read_amount(text: str, start: int) -> Amount | None:
    if couple := _COUPLE.match(text, start):
        return Amount(start, couple.end(), Fraction(2))
    if number := read_number(text, start):
        amount = _with_range(text, Amount(start, number[1], number[0]))
    elif article := _ARTICLE.match(text, start):
        amount = Amount(start, article.end(), Fraction(1), is_article=True)
    else:
        return None
    if dozen := _DOZEN.match(text, amount.end):
        return Amount(start, dozen.end(), amount.value * 12, amount.up_to and amount.up_to * 12)
    return amount


def _with_range(text: str, low: Amount) -> Amount:
    between = _BETWEEN.search(text, max(0, low.start - 8), low.start)
    joiner = RANGE_JOINER.match(text, low.end) or (between and _AND.match(text, low.end))
    high = read_number(text, joiner.end()) if joiner else None
    # In "1 - 14 oz can" the dash parts a count from a size: no cook's range is that wide.
    if high and low.value < high[0] and (high[0] <= max(low.value, Fraction(1)) * 6 or "to" in text[low.end : high[1]]):
        return Amount(low.start, high[1], low.value, high[0])
    return low


@lru_cache(maxsize=256)  # times, temperatures and quantities are each looked for in the same sentence
def find_amounts(text: str) -> tuple[Amount, ...]:
    amounts, position = [], 0
    while start := _START.search(text, position):
        amount = read_amount(text, start.start())
        position = amount.end if amount else start.end()
        if amount:
            amounts.append(amount)
    return tuple(amounts)
