"""One JSON object or spreadsheet row, in which any field may be missing, null or of another type."""

import html
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from kitchen.importers import limits, records
from kitchen.importers.document import importers_in
from kitchen.importers.draft import Draft

_EMBEDDED_PHOTOS = ("photo_data", "photos")
_BREAK = re.compile(r"</?(?:br|p|li|div|h\d)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][a-z0-9]*(?:\s[^<>]*)?/?>", re.IGNORECASE)


@dataclass(frozen=True)
class Record:
    fields: dict[str, Any]

    def has(self, *names: str) -> bool:
        return all(name in self.fields for name in names)

    def items(self, name: str) -> list[Any]:
        value = self.fields.get(name)
        return value if isinstance(value, list) else [] if value is None else [value]

    def records(self, name: str) -> list["Record"]:
        return [Record(item) for item in self.items(name) if isinstance(item, dict)]

    def texts(self, name: str, *, inner: str = "name") -> list[str]:
        """The field's values. Of a value that is itself an object, its `inner` field."""
        values = (item.get(inner) if isinstance(item, dict) else item for item in self.items(name))
        return [str(value) for value in values if type(value) in (str, int, float)]

    def text(self, *names: str, inner: str = "name") -> str:
        """The first value that any of these fields has."""
        return next((text.strip() for name in names for text in self.texts(name, inner=inner) if text.strip()), "")

    def lines(self, name: str, *, inner: str = "name") -> list[str]:
        return [line for text in self.texts(name, inner=inner) for line in without_html(text).splitlines()]

    def tags(self, *names: str) -> list[str]:
        return [tag for name in names for line in self.lines(name) for tag in line.split(",")]


def without_html(text: str) -> str:
    return html.unescape(_TAG.sub("", _BREAK.sub("\n", html.unescape(text))))


def drafts_in(data: Any, depth: int = 0) -> Iterator[tuple[Draft, str]]:
    """Every recipe within parsed JSON, however it is wrapped, with its source text."""
    if depth > limits.NESTING:
        raise limits.too_deep()
    if isinstance(data, dict):
        record = Record(data)
        if importer := next((each for each in importers_in(records) if each.recognises(record)), None):
            kept = {name: value for name, value in data.items() if name not in _EMBEDDED_PHOTOS}
            yield importer.read(record), json.dumps(kept, ensure_ascii=False)
            return
        data = list(data.values())
    if isinstance(data, list):
        for item in data:
            yield from drafts_in(item, depth + 1)
