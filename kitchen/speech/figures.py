"""Figures that are not measures: money, clock times, ordinals, ratios and codes."""

import re
from collections.abc import Callable

from kitchen.measures.numbers import say_digits, say_number, say_ordinal

_CURRENCIES = {"$": ("dollar", "cent", "cents"), "£": ("pound", "penny", "pence"), "€": ("euro", "cent", "cents")}
_PRICE = r"(?P<whole>\d{1,3}(?:,\d{3}){1,3}|\d{1,9})(?:[.,](?P<cents>\d\d?))?(?!\d)"


def _say_money(match: re.Match[str]) -> str:
    name, coin, coins = _CURRENCIES[match["sign"]]
    whole, cents = int(match["whole"].replace(",", "")), int((match["cents"] or "").ljust(2, "0"))
    change = f"{say_number(cents)} {coin if cents == 1 else coins}"
    if cents and not whole:
        return change
    words = f"{say_number(whole)} {name}{'' if whole == 1 else 's'}"
    return words if not cents else f"{words} and {change}" if cents < 10 else f"{words} {say_number(cents)}"


def _say_clock(match: re.Match[str]) -> str:
    hour, minute, half = int(match["hour"]), int(match["minute"] or 0), (match["half"] or "").upper()
    if not half and not 0 < hour <= 12:
        hour, half = hour % 12 or 12, "P" if hour else "A"
    minutes = (
        f"oh {say_number(minute)}" if 0 < minute < 10 else say_number(minute) if minute else "" if half else "o'clock"
    )
    return " ".join(filter(None, (say_number(hour), minutes, half and f"{half}M")))


def _say_year(match: re.Match[str]) -> str:
    century, year = int(match[1]), int(match[2])
    words = f"{say_number(century)} {say_number(year)}"
    return words.removesuffix("y") + "ies" if match[3] else words


def _say_split(match: re.Match[str]) -> str:
    """ "50/50" and the "80/20" of minced beef are proportions, where "10/15 minutes" is a range."""
    is_proportion = match[1] == match[2] or (int(match[1]) + int(match[2]) == 100 and int(match[1]) > 50)
    return f"{match[1]} {match[2]}" if is_proportion else match[0]


_RULES: list[tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]] = [
    (re.compile(r"(?:\ba )?£1(?= coin)"), "a pound"),
    (re.compile(r"([$£€])([\d.]{1,9}) ?[-–] ?(?=[$£€]\d)"), r"\1\2 to "),
    (re.compile(rf"(?P<sign>[$£€]) ?{_PRICE}"), _say_money),
    (re.compile(rf"(?<!\d){_PRICE} ?(?P<sign>[$£€])"), _say_money),
    (re.compile(r"\b(\d\d?)p\b(?!\.m)"), r"\1 pence"),
    (
        re.compile(
            r"\b(?P<hour>1[0-2]|0?[1-9])(?:[:.](?P<minute>[0-5]\d))? ?"
            r"(?P<half>[ap])(?:m\b|\.m\b(?:\.(?=,| (?-i:[a-z])))?)",
            re.I,
        ),
        _say_clock,
    ),
    (re.compile(r"\b(\d\d?):([0-5]\d) ?(?:hours?|hrs?|h)\b"), r"\1 hours \2 minutes"),
    (re.compile(r"\b(\d\d?):([0-5]\d) ?(?:minutes?|mins?)\b"), r"\1 minutes \2 seconds"),
    (
        re.compile(r"(?<![\d:])(?<!ratio of )(?P<hour>[01]?\d|2[0-3]):(?P<minute>[0-5]\d)(?![\d:]| ratio)(?P<half>)"),
        _say_clock,
    ),
    (re.compile(r"(?<=\d):(?=\d)"), " to "),
    (re.compile(r"(?:(?<=\d/\d)|(?<=\d/\d\d))(?:st|nd|rd|th)s?\b"), ""),
    (re.compile(r"\b(\d{1,6})(?:st|nd|rd|th)\b", re.IGNORECASE), lambda match: say_ordinal(int(match[1]))),
    (
        re.compile(
            r"\b(?:(?<=[iI]n )|(?<=the )|(?<=since ))(1[6-9]|20)([1-9]\d)"
            r"(?:('?s)\b|(?=[,.]?(?: |$))(?! ?(?:g|ml|gram|mil|cal|kcal)))"
        ),
        _say_year,
    ),
    (re.compile(r"(?:#|\b[Nn]o\. ?)(?=\d)"), "number "),
    (re.compile(r"\b00(?= flour|\"|\)|$)"), "double zero"),
    (re.compile(r"\b([1-9])/10\b(?= ?[,.)]|$| (?:heat|power|speed))"), r"\1 out of 10"),
    (re.compile(r"\b(\d{2})/(\d\d?)\b"), _say_split),
    (re.compile(r"(?<![\d½¼¾]oz)(?<!cup)(?<=[a-z])/(?=100 ?(?:g|ml)\b)"), " per "),
    (re.compile(r"(?<=[\dm]) ?[Øø](?!\w)"), " wide"),
    (re.compile(r"(?<=[a-z]{3} )[x×] ?(?=[\d-]+ ?(?:min|sec|hour|hr))"), "for "),
    (re.compile(r"\b(\d{1,2}) x (?=[A-Za-z]{4})"), r"\1 "),
    (re.compile(r"(?<=\d) ?W\b"), " watts"),
    (re.compile(r"(?<=\d) ?cals?\b", re.IGNORECASE), " calories"),
    (re.compile(r"\b(\d{1,3}) ?[x×](?=$|[ .,)])(?! ?[\d½¼¾])(?! [A-Za-z]{4})"), r"\1 times"),
    (re.compile(r"(?<![\w\"] )\b[x×] ?(?=\d)|(?<=[a-z]{3} )[x×](?=\d+(?:$|[ ,.)]))"), "times "),
    (re.compile(r"(?<![\d.,])\d{10,}"), lambda match: say_digits(match[0])),
    (re.compile(r"(?<=\d)\.(?=\d+\.\d)"), " point "),
]


def say_figures(text: str) -> str:
    for pattern, replacement in _RULES:
        text = pattern.sub(replacement, text)
    return text
