"""The days that dinners are planned for."""

import re
from datetime import date, timedelta

from kitchen.household.said.days import WEEKDAYS

DAY = re.compile(rf"\b(?:tomorrow|{'|'.join(WEEKDAYS)})(?:'s)?\b")
DAYS = re.compile(
    rf"(?:(?:for|on|from) )?(?:(?:this|next) )?{DAY.pattern}(?:(?:,| and| to| through| till| until)* {DAY.pattern})*"
)
_UP_TO = re.compile(r"\b(?:to|through|till|until) $")


def days_in(text: str, today: date) -> list[date]:
    """Each day follows the one before it, so "Monday to Wednesday" is three days on whichever day it is said."""
    days: list[date] = []
    for found in DAY.finditer(text):
        since, name = days[-1] if days else today, found[0].removesuffix("'s")
        ahead = 1 if name == "tomorrow" else (WEEKDAYS.index(name) - since.weekday()) % 7
        first = 1 if days and _UP_TO.search(text[: found.start()]) else ahead
        days += [since + timedelta(days=count) for count in range(first, ahead + 1)]
    return list(dict.fromkeys(days))


def is_called(day: date, words: str, today: date) -> bool:
    return any(
        each == day if "tomorrow" in words else each.weekday() == day.weekday() for each in days_in(words, today)
    )


def say_day(day: date) -> str:
    return WEEKDAYS[day.weekday()].title()
