"""The dates in a column. Whether the day or the month comes first is settled by the whole column."""

import re
from calendar import month_abbr
from collections.abc import Iterable
from datetime import date, timedelta

from kitchen.errors import KitchenError

_MONTHS = {name.lower(): number for number, name in enumerate(month_abbr) if name}
_YEAR_FIRST = re.compile(r"(?<!\d)((?:19|20)\d\d)(?:[-/._](\d\d?)[-/._](\d\d?)|(\d\d)(\d\d))(?!\d)")
_YEAR_LAST = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)[-/.] ?(\d{4}|\d\d)(?!\d)")
_SPREADSHEET_EPOCH = date(1899, 12, 30)


def _date(year: str, month: str | int, day: str) -> date | None:
    try:
        return date(int(year) + (2000 if len(year) == 2 else 0), int(month), int(day))
    except ValueError:
        return None


def date_within(text: str) -> date | None:
    """A date with its year first, as in a file's name."""
    found = _YEAR_FIRST.search(text)
    return _date(found[1], found[2] or found[4], found[3] or found[5]) if found else None


def _read(text: str, day_first: bool) -> date | None:
    if found := _YEAR_LAST.match(text):
        return _date(found[4], *((found[3], found[1]) if day_first else (found[1], found[3])))
    if re.fullmatch(r"[345]\d{4}(?:\.\d+)?", text):
        return _SPREADSHEET_EPOCH + timedelta(int(text[:5]))
    month = next(filter(None, (_MONTHS.get(word[:3]) for word in re.findall("[a-z]+", text.lower()))), None)
    numbers = re.findall(r"\d{1,4}", text)
    if month and len(numbers) >= 2:
        day, year = numbers[1::-1] if len(numbers[0]) == 4 else numbers[:2]
        return _date(year, month, day)
    return date_within(text)


def read_dates(cells: Iterable[str], day_first: bool | None) -> dict[str, date | None]:
    texts = list(dict.fromkeys(cells))
    if day_first is None:
        unclear = [found for text in texts if (found := _YEAR_LAST.match(text)) and int(found[1]) != int(found[3])]
        day_first = any(int(found[1]) > 12 or found[2] == "." for found in unclear)
        month_first = any(int(found[3]) > 12 for found in unclear)
        if unclear and day_first == month_first:
            raise KitchenError(
                f"The date {unclear[0][0]} could have its day or its month first. Say --day-first or --month-first."
            )
    return {text: _read(text[:60], day_first) for text in texts}
