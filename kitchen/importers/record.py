"""One JSON object or spreadsheet row, in which any field may be missing, null or of another type."""

import html
import re
from fractions import Fraction
from functools import lru_cache
from typing import Any

from kitchen.measures.numbers import parse_number, write_number
from kitchen.measures.quantities import MEASURED
from kitchen.measures.units import find_unit

_BREAK = re.compile(r"</?(?:br|p|li|div|h\d)\b[^<>]*>", re.IGNORECASE)
_NO_AMOUNT = re.compile(r"nan|-?inf|n/a|null|none|-", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][a-z0-9]*(?:\s[^<>]*)?/?>", re.IGNORECASE)


class Record:
    """Field names are matched loosely: "prep_time", "prepTime" and "Prep Time" are one."""

    def __init__(self, fields: dict[str, Any]) -> None:
        self._fields = {_loose(name): value for name, value in fields.items()}

    def has(self, *names: str) -> bool:
        return all(_loose(name) in self._fields for name in names)

    def flag(self, name: str) -> bool:
        return self._fields.get(_loose(name)) is True

    def items(self, name: str) -> list[Any]:
        value = self._fields.get(_loose(name))
        return value if isinstance(value, list) else [] if value is None else [value]

    def records(self, name: str, *, bare: str = "") -> list[Record]:
        """The objects in a field. With `bare`, a plain value counts as an object with that one field."""
        items = [item for item in self.items(name) if bare or isinstance(item, dict)]
        return [Record(item if isinstance(item, dict) else {bare: item}) for item in items]

    def texts(self, name: str, *, inner: str = "name") -> list[str]:
        """The field's values. Of a value that is itself an object, its `inner` field."""
        values = (item.get(inner) if isinstance(item, dict) else item for item in self.items(name))
        return [str(value) for value in values if type(value) in (str, int, float)]

    def text(self, *names: str, inner: str = "name") -> str:
        """The first value that any of these fields has."""
        return next((text.strip() for name in names for text in self.texts(name, inner=inner) if text.strip()), "")

    def words(self, *names: str) -> str:
        """As `text`, without any HTML."""
        return without_html(self.text(*names))

    def lines(self, name: str, *, inner: str = "name") -> list[str]:
        return [line for text in self.texts(name, inner=inner) for line in without_html(text).splitlines()]

    def tags(self, *names: str) -> list[str]:
        return [tag for name in names for line in self.lines(name) for tag in line.split(",")]

    def number(self, name: str) -> Fraction:
        return parse_number(self.text(name)[:30]) or Fraction(0)

    def origin(self, app: str, name: str) -> str:
        return f"{app}:{key}" if (key := self.text(name)) else ""

    def ingredient(self, amount_field: str) -> str:
        """The line for an ingredient that is held as an amount, a unit, a food and a note."""
        amount = self.text(amount_field)
        if re.fullmatch(r"\d{1,9}(\.\d{1,20})?", amount):
            exact = Fraction(amount)
            simple = exact.limit_denominator(8)  # apps store a third as 0.333
            amount = write_number(simple if abs(simple - exact) < exact / 80 else exact) if exact else ""
        amount, unit = "" if _NO_AMOUNT.fullmatch(amount) else amount, self.text("unit")
        if not amount and (known := find_unit(unit)) and known.kind in MEASURED:
            unit = ""  # "tsp salt" would be read as one teaspoon
        food, note = self.text("food", "name", "ingredient", "item"), self.text("note")
        return " ".join(f"{amount} {unit} {food}{', ' if food and note else ''}{note}".split())


def without_html(text: str) -> str:
    return html.unescape(_TAG.sub("", _BREAK.sub("\n", html.unescape(text))))


@lru_cache(maxsize=1024)
def _loose(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).lower()
