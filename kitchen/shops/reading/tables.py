"""The rows and cells of a CSV, TSV or xlsx file."""

import csv
import io
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from datetime import date
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from kitchen.errors import KitchenError
from kitchen.importers.document import Document
from kitchen.importers.limits import too_big
from kitchen.shops.reading import limits

_DELIMITERS = "\t;,|"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


class Figure(str):
    """A cell that a workbook holds as a number, so that its point is surely a decimal point."""

    number_format = ""


class Row(NamedTuple):
    line: int
    cells: list[str]


class Table(NamedTuple):
    name: str  # of the sheet, where there are several
    rows: list[Row]


def read_tables(path: Path, rate: Callable[[list[Row]], float]) -> list[Table]:
    """`rate` says how much some opening rows look like a price list, which settles the separator."""
    try:
        with path.open("rb") as file:
            content = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise KitchenError(f"{error.strerror}.") from error
    if len(content) > limits.FILE_BYTES:
        raise too_big(limits.FILE_BYTES)
    if content.startswith((_OLD_EXCEL, b"%PDF")):  # not by its suffix: many an ".xls" is text
        raise KitchenError("It isn't CSV, TSV or xlsx, so save it as one of those.")
    if content.startswith(b"PK\x03\x04"):
        return _workbook(content)
    text = Document(path.name, path.name, content).text
    delimiter = max(_DELIMITERS, key=lambda each: rate(_opening(text[: limits.LINE_CHARACTERS], each)))
    return [Table("", _limited(_delimited(text, delimiter)))]


def _opening(text: str, delimiter: str) -> list[Row]:
    rows = islice(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True), limits.ROWS_ABOVE_HEADER)
    return [Row(line, [cell.strip() for cell in cells[: limits.COLUMNS]]) for line, cells in enumerate(rows, 1)]


def _lines(text: str) -> Iterator[str]:
    for number, line in enumerate(io.StringIO(text), 1):
        if len(line) > limits.LINE_CHARACTERS:
            raise KitchenError(f"Line {number} is over the limit of {limits.LINE_CHARACTERS:,} characters.")
        yield line


def _delimited(text: str, delimiter: str) -> Iterator[Row]:
    reader, line = csv.reader(_lines(text), delimiter=delimiter, skipinitialspace=True), 1
    try:
        for cells in reader:
            if any(cell.count("\n") > 1 and all(delimiter in part for part in cell.split("\n")[1:3]) for cell in cells):
                raise KitchenError(f"Line {line} opens a quote that swallows the lines after it, so check its quotes.")
            yield Row(line, [cell.strip() for cell in cells])
            line = reader.line_num + 1
    except csv.Error as error:
        raise KitchenError(f"Line {line} isn't valid CSV ({error}).") from error


def _limited(rows: Iterable[Row], room: int = limits.ROWS) -> list[Row]:
    kept, cells = [], 0
    for row in rows:
        while row.cells and not row.cells[-1]:
            row.cells.pop()
        if len(row.cells) > limits.COLUMNS:
            raise KitchenError(f"Line {row.line} is over the limit of {limits.COLUMNS} columns.")
        kept.append(row)
        cells += len(row.cells)
        if len(kept) > room or cells > limits.CELLS:
            raise KitchenError(f"It is over the limit of {limits.ROWS:,} rows or {limits.CELLS:,} cells.")
    return kept


def _workbook(content: bytes) -> list[Table]:
    import openpyxl

    try:
        _check_size(zipfile.ZipFile(io.BytesIO(content)))
        with (
            warnings.catch_warnings(action="ignore"),
            closing(openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)) as book,
        ):
            sheets = [each for each in book.worksheets if each.sheet_state == "visible"]
            tables: list[Table] = []
            for sheet in sheets:
                room = limits.ROWS - sum(len(table.rows) for table in tables)
                tables.append(Table(sheet.title if len(sheets) > 1 else "", _limited(_sheet_rows(sheet), room)))
            return tables
    except KitchenError:
        raise
    except Exception as error:  # a damaged workbook fails in any of openpyxl's layers, each with its own errors
        raise KitchenError("It isn't a readable xlsx workbook, so save it again, or as CSV.") from error


def _check_size(archive: zipfile.ZipFile) -> None:
    """openpyxl streams a sheet's rows, but holds all of one row, and all of any other part, in memory."""
    if sum(part.file_size for part in archive.infolist()) > limits.UNPACKED_BYTES:
        raise KitchenError(f"It unpacks to over {limits.UNPACKED_BYTES // 10**6} MB, so save it as CSV.")
    tags = 0
    for name in (name for name in archive.namelist() if name.endswith((".xml", ".rels"))):
        xml = archive.read(name)
        tags += xml.count(b"<")
        pieces = [] if "sharedStrings" in name or tags > limits.WORKBOOK_TAGS else xml.split(b"row>")
        if tags > limits.WORKBOOK_TAGS or (pieces and max(map(len, pieces)) > limits.WORKBOOK_ROW_BYTES):
            raise KitchenError("It is too large a workbook, so save it as CSV.")


def _sheet_rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs state them wrongly
    for line, cells in enumerate(sheet.iter_rows(), 1):
        if len(cells) > limits.COLUMNS:
            raise KitchenError(f"Line {line} is over the limit of {limits.COLUMNS} columns.")
        yield Row(line, [_text(cell) for cell in cells])


def _text(cell: Any) -> str:
    if isinstance(cell.value, date):
        return cell.value.isoformat()[:10]
    if isinstance(cell.value, int | float) and not isinstance(cell.value, bool):
        figure = Figure(f"{cell.value:.15g}")
        figure.number_format = cell.number_format
        return figure
    return "" if cell.value is None else str(cell.value).replace("\xa0", " ").strip()
