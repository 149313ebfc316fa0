"""CSV with a recipe a row."""

import csv
import io
import json
from collections.abc import Iterator
from itertools import dropwhile, islice

from kitchen.errors import KitchenError
from kitchen.importers import limits
from kitchen.importers.document import Document
from kitchen.importers.draft import Draft
from kitchen.importers.record import Record
from kitchen.importers.records import table_row

SUFFIXES = (".csv", ".tsv")
LIMIT_BYTES = limits.DATA_BYTES

OPENING_CHARACTERS = 10_000


def read(document: Document) -> Iterator[tuple[Draft, str]]:
    text = document.text
    limits.check_marks(text, ",;\t\n", "separators and lines")
    try:
        delimiter, header = _header(text)
        rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        for row in islice(dropwhile(header.__ne__, rows), 1, None):
            if any(cell.strip() for cell in row[len(header) :]):
                raise KitchenError(f"Line {rows.line_num} has more cells than the header, so check its quotes.")
            if any(cell.strip() for cell in row):
                fields = dict(zip(header, row, strict=False))
                yield table_row.read(Record(fields)), json.dumps(fields, ensure_ascii=False)
    except csv.Error as error:
        raise KitchenError(f"It isn't valid CSV ({error}).") from error


def _header(text: str) -> tuple[str, list[str]]:
    for delimiter in ",;\t":
        rows = csv.reader(io.StringIO(text[:OPENING_CHARACTERS]), delimiter=delimiter, skipinitialspace=True)
        for row in rows:
            if table_row.recognises(Record(dict.fromkeys(row))):
                return delimiter, row
    raise KitchenError("There is no recipe in it, since it lacks columns for title, ingredients and directions.")
