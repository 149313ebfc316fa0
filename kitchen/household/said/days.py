"""The last day of a guest's stay."""

import re
from datetime import datetime, timedelta

from kitchen.household.needs import day_of, end_of
from kitchen.measures.numbers import parse_number

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
FEASTS = {"christmas": (12, 26), "new year": (1, 1)}
_MONTH = "|".join(MONTHS)
_ORDINAL = r"\d\d?(?:st|nd|rd|th)|(?:twenty |thirty )?(?:first|second|third|(?!month|with|both)\w+th)"
_DAY = rf"""
    (?:the\ )?(?P<overmorrow>day\ after\ tomorrow) | (?P<tomorrow>tomorrow)
  | (?P<today>today|tonight|this\ (?:evening|afternoon))
  | (?P<month>{_MONTH})\ (?:the\ )?(?P<date>{_ORDINAL}|\d\d?)
  | (?:(?:{"|".join(WEEKDAYS)})\ )?
    (?:the\ (?P<of_month>{_ORDINAL})|(?P<figure>\d\d?)(?:st|nd|rd|th)?(?=\ (?:of\ )?(?:{_MONTH})))
    (?:\ (?:of\ )?(?P<its_month>{_MONTH}))?
  | (?:(?P<next>next)\ |this\ |the\ (?:(?:end|rest)\ of\ the\ )?|all\ )?
    (?:(?P<weekday>{"|".join(WEEKDAYS)})|(?P<period>weekend|(?<=\w\ )week|(?<=\w\ )month))
    (?P<week_on>\ (?:next\ )?week)?
  | (?:for|in)\ (?:the\ next\ )?(?P<count>a\ few|a\ couple\ of|\w+)\ (?P<unit>day|night|week|fortnight|month)s?
  | (?P<feast>{"|".join(FEASTS)})
"""
DAY = re.compile(
    rf"""\b(?:(?:just|only)\ )?
         (?P<lasting>(?:until|till|til|through|thru|for|(?<!is\ )(?<!are\ )over|up\ to|to)\ |(?=this\ |all\ |tonight))?
         (?:on\ |from\ |at\ )?
         (?:{_DAY})(?:\ (?:night|evening|morning|afternoon))?(?:\ only)?\b""",
    re.VERBOSE,
)
_DAYS_IN = {"day": 1, "night": 1, "week": 7, "fortnight": 14, "month": 31}


def _next_date(today: datetime, month: int | None, date: int) -> datetime | None:
    days = (today + timedelta(days=ahead) for ahead in range(367))
    return next((day for day in days if day.day == date and month in (None, day.month)), None)


def _last_day(said: re.Match[str], today: datetime) -> datetime | None:
    """Where the words could mean two days, the later: a need that lapses early is the worse mistake."""
    if said["feast"]:
        return _next_date(today, *FEASTS[said["feast"]])
    if date := said["date"] or said["of_month"] or said["figure"]:
        month, number = said["month"] or said["its_month"], parse_number(date)
        return _next_date(today, MONTHS.index(month) + 1 if month else None, int(number)) if number else None
    if said["unit"]:
        count = {"a few": 4, "a couple of": 2, "a": 1, "the": 1}.get(said["count"]) or parse_number(said["count"])
        return today + timedelta(days=min(366, int(count * _DAYS_IN[said["unit"]]))) if count else None
    if said["period"] == "month":
        first = (today.replace(day=1) + timedelta(days=63 if said["next"] else 32)).replace(day=1)
        return first - timedelta(days=1)
    if said["weekday"] or said["period"]:
        ahead = WEEKDAYS.index(said["weekday"] or "sunday") - today.weekday()
        return today + timedelta(days=ahead + 7 if said["next"] or said["week_on"] else ahead % 7)
    return today + timedelta(days=2 if said["overmorrow"] else 1 if said["tomorrow"] else 0)


def until(said: re.Match[str], now: float) -> float | None:
    is_small_hours = day_of(now).date() != datetime.fromtimestamp(now).date()
    day = _last_day(said, day_of(now) + timedelta(days=is_small_hours))
    return end_of(day) if day else None


def tonight(now: float) -> float:
    return end_of(datetime.fromtimestamp(now).replace(hour=0, minute=0, second=0, microsecond=0))
