"""JSON that holds one recipe or many, in any shape that `kitchen.importers.records` knows."""

import json
from collections.abc import Iterator
from typing import Any

from kitchen.errors import KitchenError
from kitchen.importers import limits, records
from kitchen.importers.document import Document, importers_in
from kitchen.importers.draft import Draft
from kitchen.importers.record import Record
from kitchen.importers.records import table_row

SUFFIXES = (".json", ".jsonld", *(suffix for app in importers_in(records) for suffix in getattr(app, "SUFFIXES", ())))
LIMIT_BYTES = limits.DATA_BYTES

_EMBEDDED_PHOTOS = ("photo_data", "photos")


def read(document: Document) -> Iterator[tuple[Draft, str]]:
    text = document.text
    limits.check_marks(text, "[{,", "brackets and commas")
    try:
        data = json.loads(text, strict=False)
    except ValueError as error:
        raise KitchenError(f"It isn't valid JSON, or is cut short ({error}).") from error
    _check_nesting(data)
    return _recipes_in(data)


def _check_nesting(data: Any) -> None:
    level = [data]
    for _ in range(limits.NESTING):
        contents = (
            item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list)
        )
        level = [inner for content in contents for inner in content if isinstance(inner, dict | list)]
    if level:
        raise limits.too_deep()


def _recipes_in(data: Any) -> Iterator[tuple[Draft, str]]:
    if isinstance(data, list):
        for item in data:
            yield from _recipes_in(item)
    elif data and isinstance(data, dict):
        record = Record(data)
        importers = [importer for importer in importers_in(records) if importer.recognises(record)]
        within = iter(()) if importers else _recipes_in(list(data.values()))
        if first := next(within, None):
            yield first
            yield from within
        elif importers or record.items("ingredients"):  # one that lacks a title or steps is refused, not passed over
            most_particular = min(importers, key=lambda importer: importer is table_row, default=table_row)
            kept = {name: value for name, value in data.items() if name not in _EMBEDDED_PHOTOS}
            yield most_particular.read(record), json.dumps(kept, ensure_ascii=False)
