"""Times of day, as they are said."""

import re
from datetime import datetime, timedelta
from typing import NamedTuple

from kitchen.measures.numbers import parse_number

MORNING = r"a\.?\s?m\.?|in\sthe\smorning|(?:this\s)?morning"
LATER = r"p\.?\s?m\.?|(?:in\sthe\s|this\s)?(?:afternoon|evening)|(?:at\s)?night|tonight"
CLOCK_TIME = re.compile(
    rf"""
    (?:(?P<morning>{MORNING})\ |(?P<later>{LATER})\ )? (?:at\ )?
    (?:(?:a\ )?(?P<offset>half|quarter|\w+(?:\ five)?)(?:\ minutes)?\ (?P<direction>past|after|to)\ |(?P<half>half\ ))?
    (?P<hour>\d\d?|[a-z]+)
    (?:[:.\ ]?(?P<digits>\d\d)
      |\ (?P<words>(?:oh|twenty|thirty|forty|fifty)(?:\ [a-z]+)??|ten|eleven|twelve|[a-z]+teen))?
    (?:\ o'?\ ?clock)?
    (?:\ ?(?P<morning_after>{MORNING})|\ ?(?P<later_after>{LATER}))?
    """,
    re.VERBOSE,
)
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
DAY = re.compile(
    rf"\b(?:today|(?:the )?day after tomorrow|tomorrow|(?:on )?(?:this |next )?(?:{'|'.join(WEEKDAYS)}))\b"
)
PART_OF_DAY = re.compile(r"(?:(?:in the |this )?(morning|afternoon|evening)|(?:at |to)?(night|lunchtime))?")
# When no hour is named.
USUAL_HOURS = {"morning": 8, "lunchtime": 12, "afternoon": 15, "evening": 18, "night": 20, "": 9}
OFFSETS = {"half": 30, "quarter": 15}
NAMED_HOURS = {"noon": 12, "midday": 12, "midnight": 24}
DAY_MINUTES = 24 * 60


class ClockTime(NamedTuple):
    minutes: tuple[int, ...]  # after midnight: two, if it could be morning or evening
    day: str = ""  # "tomorrow", "on friday"


def parse_clock_time(text: str) -> ClockTime | None:
    named = DAY.search(text)
    day, text = (named[0], " ".join(text.replace(named[0], " ").split())) if named else ("", text)
    if (part := PART_OF_DAY.fullmatch(text)) and (day or text not in ("", "night", *USUAL_HOURS)):
        return ClockTime(
            (USUAL_HOURS[part[1] or part[2] or ""] * 60,), day or ("today" if text.startswith("t") else "")
        )
    found = CLOCK_TIME.fullmatch(re.sub("(?:12|twelve) (?=noon|midnight)", "", text))
    if found is None:
        return None
    hour = NAMED_HOURS.get(found["hour"]) or _whole(found["hour"], 24)
    minute = _whole((found["digits"] or found["words"] or "0").removeprefix("oh "), 59)
    offset = OFFSETS.get(found["offset"]) or _whole(found["offset"] or ("30" if found["half"] else "0"), 30)
    if hour is None or minute is None or offset is None:
        return None
    minute += -offset if found["direction"] == "to" else offset
    return ClockTime(tuple((each * 60 + minute) % DAY_MINUTES for each in _hours(found, hour)), day)


def _hours(found: re.Match[str], hour: int) -> tuple[int, ...]:
    if hour > 12 or found["hour"] in NAMED_HOURS or found["hour"].startswith("0"):
        return (hour,)
    if found["morning"] or found["morning_after"]:
        return (hour % 12,)
    if later := found["later"] or found["later_after"]:
        return (0,) if hour == 12 and "night" in later else (hour % 12 + 12,)
    return (hour % 12, hour % 12 + 12)


def _whole(words: str, most: int) -> int | None:
    number = parse_number(words) if words not in ("a", "an") and not words.endswith(("st", "nd", "rd", "th")) else None
    return int(number) if number is not None and number.denominator == 1 and 0 <= number <= most else None


def next_moment(time: ClockTime, now: datetime) -> datetime | None:
    """The first time that the clock will show it, unless that was earlier today."""
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0)
    # Nobody means "four tomorrow" to be before dawn.
    minutes = [each for each in time.minutes if not time.day or each >= 6 * 60] or time.minutes
    moments = (midnight + timedelta(days=day, minutes=each) for day in _days_ahead(time.day, now) for each in minutes)
    return min((moment for moment in moments if moment > now), default=None)


def _days_ahead(day: str, now: datetime) -> tuple[int, ...]:
    if day.endswith("tomorrow"):
        return (2,) if "after" in day else (1,)
    if not day.endswith(WEEKDAYS):
        return (0,) if day else (0, 1)
    ahead = (WEEKDAYS.index(day.split()[-1]) - now.weekday()) % 7
    return (ahead or 7,) if "next" in day else (ahead, ahead + 7)
