"""Lengths of time, as recipes write them, cooks say them and Whisper spells them."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

from kitchen.measures.amounts import RANGE_JOINER, find_amounts, read_amount
from kitchen.measures.numbers import read_number, say_number

_SECONDS = {"week": 604_800, "day": 86_400, "hour": 3600, "minute": 60, "second": 1}
_UNIT = re.compile(
    r"""
    (?:(?:[ -]of)?[ -]an?(?=[ -]))?  # "half an hour"
    (?:\ (?:more|extra|further|additional|full|whole|good|final))?
    [ -]{0,2}
    (?: (?P<week>weeks?|wks?) | (?P<day>days?) | (?P<hour>hours?|hrs?|h)
      | (?P<minute>minutes?|mins?|mn|(?<=\d)m) | (?P<second>seconds?|secs?|(?<=\d)s) )
    (?![a-z'’])
    """,
    re.VERBOSE | re.IGNORECASE,
)
_ANY_UNIT = re.compile(r"week|wk|day|hour|hr|min|sec|(?<![a-z])(?:h|m|mn|s)(?![a-z])", re.IGNORECASE)
_AND_A_PART = re.compile(r"[ -]and[ -](?=(?:a |three |one )?(?:half|quarter)|a-half|1/|[½¼¾])", re.IGNORECASE)
_NO_ARTICLE = re.compile(r"\b(?=(?:hour|minute)[ -]and[ -]a[ -](?:half|quarter))", re.IGNORECASE)
_NEXT_PART = re.compile(r"\.?,? (?:and|&|plus) |[.,]? |-|", re.IGNORECASE)
_PHRASE_ENDS = re.compile(
    r"\s*(?:$|[,;!?)]|\.(?!\d)|(?:timer|for|please|on|in|or|to|at|until|then|and|called|named|from|left)\b)", re.I
)
_OR_TWO = re.compile(r" or (two|2)\b(?! (?:hour|min|sec|day))", re.IGNORECASE)
_SLASHED_RANGE = re.compile(r"(?<![\d/])(?<!\d )([2-9]|\d\d)/(\d\d?)(?= ?min)", re.IGNORECASE)
_PER_SIDE = re.compile(
    r"\.?(?: or so| more| longer)?,? (?:(?:on |for )?(?:each|either|every|both)|per|a) sides?\b|/side\b", re.IGNORECASE
)
_EACH_SIDE_FOR = re.compile(r"\b(?:each side|both sides|per side),? for (?:\w+\.? ){0,2}$", re.IGNORECASE)


@dataclass(frozen=True)
class Duration:
    start: int
    end: int
    seconds: int
    up_to_seconds: int | None = None
    per_side: bool = False


def find_durations(text: str) -> list[Duration]:
    if not _ANY_UNIT.search(text):
        return []
    text = mend_slashed_ranges(text.replace("\xa0", " "))
    starts = {amount.start for amount in find_amounts(text)} | {bare.start() for bare in _NO_ARTICLE.finditer(text)}
    found: list[Duration] = []
    for start in sorted(starts):
        if (not found or start >= found[-1].end) and (duration := _read_duration(text, start)):
            duration = _with_upper_end(text, duration)
            per_side = _PER_SIDE.match(text, duration.end) or _EACH_SIDE_FOR.search(text, max(0, start - 40), start)
            found.append(replace(duration, per_side=bool(per_side)))
    return found


def mend_slashed_ranges(text: str) -> str:
    """In "3/4 minutes" the slash means "to"."""
    return _SLASHED_RANGE.sub(r"\1-\2", text)


def read_time_unit(text: str, position: int) -> tuple[str, int] | None:
    """The name of the unit of time that follows a number, and where it ends."""
    unit = _UNIT.match(text, position)
    return (str(unit.lastgroup), unit.end()) if unit else None


def _read_duration(text: str, start: int) -> Duration | None:
    amount = read_amount(text, start)
    unit = read_time_unit(text, amount.end if amount else start)
    if not unit or (amount and amount.is_article and unit[0] == "second" and not _PHRASE_ENDS.match(text, unit[1])):
        return None
    if unit[0] == "second" and text[start : unit[1] + 6].lower() in ("a second timer", "another second timer"):
        return None
    size = _SECONDS[unit[0]]
    seconds = (amount.value if amount else Fraction(1)) * size
    if amount and amount.up_to:
        return Duration(start, unit[1], round(seconds), round(amount.up_to * size))
    rest, end = _read_smaller_parts(text, unit[1], size)
    return Duration(start, end, round(seconds + rest))


def _read_smaller_parts(text: str, position: int, size: int) -> tuple[Fraction, int]:
    """What "and a half", "10 mins" or a bare "thirty" adds to a unit of `size` seconds."""
    joiner = _AND_A_PART.match(text, position)
    if joiner and (part := read_number(text, joiner.end())) and not read_time_unit(text, part[1]):
        return part[0] * size, part[1]
    gap = _NEXT_PART.match(text, position)
    amount = read_amount(text, gap.end()) if gap else None
    if gap and amount and not amount.up_to:
        if unit := read_time_unit(text, amount.end):
            smaller = _SECONDS[unit[0]]
            if smaller < size and amount.value * smaller < 2 * size and not (amount.is_article and smaller == 1):
                rest, end = _read_smaller_parts(text, unit[1], smaller)
                return amount.value * smaller + rest, end
        elif size in (60, 3600) and gap[0] in ("", " ", " and ") and amount.value in range(5, 60):
            ends_here = _PHRASE_ENDS.match(text, amount.end)
            return (amount.value * size / 60, amount.end) if ends_here else (Fraction(0), position)
    return Fraction(0), position


def _with_upper_end(text: str, low: Duration) -> Duration:
    """Take in the second half of "50 mins-1 hr" and "a minute or two"."""
    if low.up_to_seconds:
        return low
    if (or_two := _OR_TWO.match(text, low.end)) and low.seconds in _SECONDS.values():
        return replace(low, end=or_two.end(), up_to_seconds=2 * low.seconds)
    joiner = RANGE_JOINER.match(text, low.end)
    high = _read_duration(text, joiner.end()) if joiner else None
    # "Add two minutes to ten minute timer" and "change the five minutes to ten minutes" hold no range.
    if not high or not low.seconds < high.seconds <= 4 * low.seconds or text[high.end :].lower().startswith(" timer"):
        return low
    if re.search(r"\b(?:change|timer from|it from) (?:the )?$", text[max(0, low.start - 20) : low.start], re.I):
        return low
    return replace(low, end=high.end, up_to_seconds=high.up_to_seconds or high.seconds)


def parse_duration(text: str) -> int | None:
    """The seconds in a text that holds one duration and no other number. A range gives its short end."""
    text = " ".join(text.split())
    durations = find_durations(text)
    if len(durations) != 1:
        return None
    before, after = text[: durations[0].start], text[durations[0].end :]
    if re.search(r"(?:-|minus |negative )$", before.lower()):
        return None
    return None if any(not other.is_article for other in find_amounts(f"{before} {after}")) else durations[0].seconds


def say_duration(seconds: float, up_to_seconds: float | None = None) -> str:
    """As in "nine minutes", "an hour and a half", "five minutes thirty seconds" or "two to three minutes"."""
    if up_to_seconds:
        return _say_range(round(seconds), round(up_to_seconds))
    seconds = max(0, round(seconds))
    if seconds == 5400:
        return "an hour and a half"
    if seconds > 5400 and seconds % 3600 == 1800 and seconds < 86_400:
        return f"{say_number(Fraction(seconds, 3600))} hours"
    parts = []
    for name in ("day", "hour", "minute", "second")[0 if seconds >= 2 * 86_400 else 1 :]:
        count, seconds = divmod(seconds, _SECONDS[name])
        if count:
            parts.append(f"{say_number(count)} {name}{'' if count == 1 else 's'}")
    return " ".join(parts) or "zero seconds"


def _say_range(low: int, high: int) -> str:
    for name, step, most in (("day", 86_400, high), ("hour", 1800, high), ("minute", 60, 5400), ("second", 1, 90)):
        size = _SECONDS[name]
        if low % step == high % step == 0 and size <= low and high <= most:
            return f"{say_number(Fraction(low, size))} to {say_number(Fraction(high, size))} {name}s"
    return f"{say_duration(low)} to {say_duration(high)}"
