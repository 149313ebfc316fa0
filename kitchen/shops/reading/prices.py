"""A price as a list writes it: "$3.49", "1.299,00 din", "95p", "£2.0044p / 100g", "$1.99/lb", "2 for $5"."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from kitchen.errors import KitchenError
from kitchen.shops.currencies import MARKS, currencies_called
from kitchen.shops.reading.tables import Figure

_LONGEST = 120
_MARK = "(?:" + "|".join(map(re.escape, sorted(MARKS, key=len, reverse=True))) + r")\.?"
_NUMBER = r"\d{1,3}(?:[ '’\u202f.,]\d{2,3}(?=[ '’\u202f.,]\d{3}))*[ '’\u202f.,]\d{3}(?:[.,]\d{1,3})?(?!\d)"
_NUMBER += r"|\d{0,9}[.,]\d{1,17}|\d{1,9}"
# A shop's page, copied, runs the price into the unit price: "£2.00" and "44p / 100g".
_RUN_TOGETHER = re.compile(r"^(£[\d,]+\.\d\d|\d\d?p)(?:£[\d.,]+|[\d.]+p) ?/ ?(?P<per>\w+)$")
_PRICE = re.compile(
    rf"""(?:(?P<many>\d\d?)\ for\ |(?P<slashed>\d\d?)/(?=[$£€]))?
         (?P<before>{_MARK})?\ ?(?P<number>{_NUMBER})(?:[.,]-{{1,2}}|/-)?
         \ ?(?:(?P<coin>p|c|¢)(?![^\W\d])|(?P<after>{_MARK})(?![^\W\d]))?\*?
         (?:\ ?(?P<per>(?:/|per\ |an?\ )\ ?[\w .]{{1,14}}|each|ea\.?|lb\.?|kg))?
         (?:\ ?\([^()]*(?:/|per\ )[^()]*\))?""",
    re.VERBOSE | re.IGNORECASE,
)
_WITH_A_CARD = re.compile(r"(?P<now>\S+?) ?(?P<promotion>with [\w ]+|[a-z]+ price)\n(?P<was>.+)", re.IGNORECASE)
_REDUCED = (
    re.compile(r"(?:now:? )?(?P<now>[^(]+?)[ ,\n]+\(?(?:was|reg\.?):? (?P<was>[^)]+)\)?", re.IGNORECASE),
    re.compile(r"was:? (?P<was>.+?)[ ,\n]+now:? (?P<now>.+)", re.IGNORECASE),
)
_UNCLEAR = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_IN_A_FORMAT = re.compile(r'\[\$([^\]-]+)|"([^"]+)"|(?<!\[)([$£€¥₹])')


class Written(NamedTuple):
    number: str  # its marks not yet understood
    mark: str  # of the currency
    in_coins: bool = False
    per: str = ""  # "/lb"
    many: int = 1  # "2 for $5"
    was: Written | None = None
    promotion: str = ""


def read_price(cell: str) -> Written | None:
    if isinstance(cell, Figure):
        marks = ("".join(found).strip() for found in _IN_A_FORMAT.findall(cell.number_format))
        is_plain = re.fullmatch(r"\d{1,9}(?:\.\d+)?", cell)
        return Written(cell, next(filter(currencies_called, marks), "")) if is_plain else None
    return _read(cell) if len(cell) <= _LONGEST else None


@lru_cache(maxsize=8192)
def _read(cell: str) -> Written | None:
    cell = unicodedata.normalize("NFKC", cell)
    if re.fullmatch(r"\d\.\d+E[+-]0[0-6]", cell, re.IGNORECASE):
        return Written(Figure(f"{Decimal(cell):f}"), "")
    for pattern in (_WITH_A_CARD, *_REDUCED):
        if (both := pattern.fullmatch(cell)) and (now := _read(both["now"])) and (was := _read(both["was"])):
            return now._replace(was=was, promotion=both.groupdict().get("promotion") or "on offer")
    cell = " ".join(cell.lstrip("'").split())
    if together := _RUN_TOGETHER.match(cell):
        cell = together[1]
    elif (doubled := re.fullmatch(r"(.+/ ?\w+?) ?\1", cell)) is not None:
        cell = doubled[1]
    found = _PRICE.fullmatch(cell)
    if not found:
        return None
    mark = found["before"] or found["after"] or ""
    if found["before"] and found["after"] and len(found["after"]) == 3:  # "$4 CAD"
        mark = found["after"]
    in_coins = bool(found["coin"]) and not found["before"]
    if in_coins:
        mark = {"p": "£", "¢": "$"}.get(found["coin"].lower(), "")
    per = re.sub("^an? |^(?=lb|kg)", "per ", found["per"] or "", flags=re.IGNORECASE)
    return Written(found["number"], mark, in_coins, per, int(found["many"] or found["slashed"] or 1) or 1)


def is_a_price(cell: str) -> bool:
    return read_price(cell) is not None


def decimal_mark(prices: Iterable[Written]) -> str:
    """The mark that a list's clear prices show it to use, or none."""
    marks = set()
    for number in {price.number for price in prices if not isinstance(price.number, Figure)}:
        if not _UNCLEAR.fullmatch(number) and (last := re.search(r"([.,])\d+$", number)):
            marks.add(last[1] if number.count(last[1]) == 1 else ".,".replace(last[1], ""))
    return marks.pop() if len(marks) == 1 else ""


def implied_mark(prices: list[Written], places: int) -> str:
    """What "1.250" must mean in a currency of so many places, or beside prices such as 650 and 180."""
    unclear = {price.number[-4] for price in prices if _UNCLEAR.fullmatch(price.number)}
    others = [price.number for price in prices if not _UNCLEAR.fullmatch(price.number)]
    are_large = bool(others) and all(number.isdigit() for number in others) and max(map(int, others)) >= 100
    if not places or are_large:
        return "none"
    return "." if places == 3 and unclear == {"."} else ""


def amount_of(price: Written, decimal: str) -> Decimal:
    number = price.number
    if not isinstance(number, Figure):
        last = re.search(r"([.,])\d+$", number)
        if last and _UNCLEAR.fullmatch(number):
            if not decimal:
                raise KitchenError(
                    f"{number} could be {re.sub('[.,]', '', number)} or a little over {number[:-4]}."
                    " Say which with --decimal point or --decimal comma."
                )
        elif last:
            decimal = last[1] if number.count(last[1]) == 1 else ""
        number = "".join("." if sign == decimal else sign for sign in number if sign.isdigit() or sign == decimal)
    return Decimal(number) / (100 if price.in_coins else 1)
