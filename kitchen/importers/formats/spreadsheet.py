"""CSV with a recipe a row."""

import csv
import io
import json
from collections.abc import Iterator

from kitchen.errors import KitchenError
from kitchen.importers import limits
from kitchen.importers.document import Document
from kitchen.importers.draft import Draft
from kitchen.importers.record import Record
from kitchen.importers.records import table_row

SUFFIXES = (".csv", ".tsv")
LIMIT_BYTES = limits.DATA_BYTES

LINES_BEFORE_HEADER = 10


def read(document: Document) -> Iterator[tuple[Draft, str]]:
    text = document.text
    try:
        for delimiter in ",;\t":
            rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
            opening = (row for _, row in zip(range(LINES_BEFORE_HEADER), rows, strict=False))
            if header := next((row for row in opening if table_row.recognises(Record(dict.fromkeys(row)))), None):
                for row in rows:
                    if any(cell.strip() for cell in row):
                        fields = dict(zip(header, row, strict=False))
                        yield table_row.read(Record(fields)), json.dumps(fields, ensure_ascii=False)
                return
    except csv.Error as error:
        raise KitchenError(f"It isn't valid CSV ({error}).") from error
    raise KitchenError("There is no recipe in it, since it lacks columns for title, ingredients and directions.")
