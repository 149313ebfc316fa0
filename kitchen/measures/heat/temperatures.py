"""Finding temperatures in a text. "220C/200C fan/gas 7" is one temperature with three readings."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from kitchen.measures.amounts import RANGE_JOINER, Amount, find_amounts, read_amount
from kitchen.measures.numbers import read_number

Scale = Literal["celsius", "fahrenheit", "gas"]

_FLAGS = re.VERBOSE | re.IGNORECASE
_ANY_SIGN = re.compile(
    r"[°º˚℃℉]|deg|celsius|celcius|centigrade|f[ah]+renheit|gas|fan|thermostat|\d ?[cf]\b|oven|bak|heat|roast", re.I
)
_MARKS = re.compile(
    r"""
    (?P<degrees>\ ?[°º˚]|[ -]?deg(?:rees?|s)?\b(?:\.(?=\ ?[cf]\b))?|[o*](?=[cf]\b))?
    (?:\ ?(?:(?P<celsius>cel[sc]ius|centigrade|℃|c(?![\w'’]))|(?P<fahrenheit>f[ah]+renheit|℉|f(?![\w'’])))
       (?:\ degrees\b)?(?:\.(?=\ ?[a-z]*[/)]|\ (?-i:[a-z])))?)?
    """,
    _FLAGS,
)
_FAN = r"(?:fan(?:[ -](?:assisted|forced))?|convection)(?:\ ovens?)?"
_FAN_AFTER = re.compile(rf"\ ?\({_FAN}\) | \ ?(?:(?:for|in|with|if\ using)\ (?:an?\ )?)?{_FAN}\b(?!\ ?\d{{3}})", _FLAGS)
_THERMOSTAT = r"(?P<thermostat>thermostat|th\b\.?)"
_DEGREES_A_NOTCH = 30
_LABEL = rf"\b(?:(?P<gas>gas(?:\ mark)?|regulo)|(?P<fan>{_FAN})|(?P<plain>conventional|static)|{_THERMOSTAT}):?\ ?"
_LABEL_BEFORE = re.compile(_LABEL + "$", _FLAGS)
_LABEL_AHEAD = re.compile(_LABEL, _FLAGS)
_MINUS = re.compile(r"(?:(?<![\w°])[-−]|minus )$", re.IGNORECASE)
_SEPARATOR = re.compile(r" ?[(\[] ?(?:or |about |~)?| ?[/|] ?|,? or |, | - | ", re.IGNORECASE)
_CLOSER = re.compile(r" ?[)\]]")
_SET_TO = re.compile(
    r"\b(?:(?:oven|bake|roast|preheat(?:ed)?|fry|fryer)(?: \w+)? (?:to|at|on)|bake|oven) (?:about |around )?$",
    re.IGNORECASE,
)
_HEATED_TO = re.compile(r"\bheat\b[^.;]* to (?:about |around )?$", re.IGNORECASE)
_NO_NOUN = re.compile(r" ?(?:$|[.,;:)/(]|(?:for|and|until|then|or|with)\b)", re.IGNORECASE)
_LEVEL = re.compile(r"\b(?:at|below|above|under|reaches|is|minus) $|(?:at|to) -$", re.IGNORECASE)
_TURNED = re.compile(r"\b(?:rotat\w+|turn(?:ing)? (?!.*\b(?:oven|heat|up|down|to)\b))[^.,]*$", re.IGNORECASE)
_CUES = re.compile(
    r"""\b(?: (?P<oven>oven(?:\ (?:has\ )?reache[sd])?|pre-?heat\w*|bak(?:e|ed|ing)|roast\w*)
            | (?P<food>internal\w*|thermometer|probe|registers?|reads?|reach(?:es|ed)?|core|inside|thickest|fryer
                       |oil|fry|frying|water|syrup|caramel|milk|fridge|freezer|sous|smoker|grill) )\b""",
    _FLAGS,
)
_MEASURED = ("internal", "thermometer", "probe", "register", "read", "core", "thickest", "inside")


@dataclass(frozen=True)
class Reading:
    degrees: Fraction  # or the gas mark
    scale: Scale | None  # None when the text doesn't say
    up_to: Fraction | None = None
    fan: bool = False
    is_a_notch: bool = False  # worked out from a French oven's "thermostat 6"


@dataclass(frozen=True)
class Temperature:
    start: int
    end: int
    readings: tuple[Reading, ...]
    for_oven: bool  # an oven's setting, as against the heat of meat, oil or sugar


def find_temperatures(text: str) -> list[Temperature]:
    found: list[Temperature] = []
    if not _ANY_SIGN.search(text):
        return found
    text = text.replace("\xa0", " ")
    for amount in find_amounts(text):
        if not amount.is_article and (not found or amount.start >= found[-1].end):
            found += filter(None, [_read_temperature(text, amount)])
    return found


def _read_temperature(text: str, amount: Amount) -> Temperature | None:
    near = max(0, amount.start - 40)
    label = _LABEL_BEFORE.search(text, near, amount.start)
    if label and label["gas"] and amount.value > 10:  # "gas 180C" is no gas mark
        label = None
    is_set = _SET_TO.search(text, near, amount.start) or _HEATED_TO.search(text, max(0, near - 40), amount.start)
    first = _read_reading(text, amount, label, expected=bool(is_set))
    if not first:
        return None
    reading, end = first
    if not reading.scale and (text[end:].startswith(" angle") or _TURNED.search(text, near, amount.start)):
        return None
    start = label.start() if label else amount.start
    if reading.scale and not reading.up_to and (minus := _MINUS.search(text, near, start)) and reading.degrees < 50:
        start, reading = minus.start(), replace(reading, degrees=-reading.degrees)
    readings, end = _with_other_readings(text, reading, end)
    if any(each.is_a_notch for each in readings):
        given = tuple(replace(each, scale=each.scale or "celsius") for each in readings if not each.is_a_notch)
        return Temperature(start, end, given or readings, for_oven=True)
    return Temperature(start, end, readings, _is_for_oven(text, start, end, readings))


def _read_reading(text: str, amount: Amount, label: re.Match[str] | None, expected: bool) -> tuple[Reading, int] | None:
    if label and label["gas"]:
        return (Reading(amount.value, "gas", amount.up_to), amount.end) if amount.value <= 10 else None
    if label and label["thermostat"] and amount.value <= 10:
        up_to = amount.up_to and amount.up_to * _DEGREES_A_NOTCH
        return Reading(amount.value * _DEGREES_A_NOTCH, "celsius", up_to, is_a_notch=True), amount.end
    amount = _with_spoken_hundreds(text, amount)
    marks = _MARKS.match(text, amount.end)
    assert marks  # every part of the pattern is optional
    scale: Scale | None = "celsius" if marks["celsius"] else "fahrenheit" if marks["fahrenheit"] else None
    fan = _FAN_AFTER.match(text, marks.end())
    if not marks[0] and not (
        100 <= amount.value <= 550 and (label or fan or (expected and _NO_NOUN.match(text, amount.end)))
    ):
        return None
    is_cups = marks[0].strip(" .").lower() == "c" and amount.value < 30
    if is_cups and not _LEVEL.search(text, max(0, amount.start - 10), amount.start):
        return None
    reading = Reading(amount.value, scale, amount.up_to, bool(fan or (label and label["fan"])))
    return _with_upper_end(text, reading, (fan or marks).end())


def _with_spoken_hundreds(text: str, amount: Amount) -> Amount:
    """Cooks say "three fifty" for 350."""
    if amount.value in range(1, 6) and text[amount.start].isalpha() and text[amount.end : amount.end + 1] in (" ", "-"):
        rest = read_number(text, amount.end + 1)
        if rest and 10 <= rest[0] < 100:
            return Amount(amount.start, rest[1], amount.value * 100 + rest[0])
    return amount


def _with_upper_end(text: str, low: Reading, end: int) -> tuple[Reading, int]:
    joiner = RANGE_JOINER.match(text, end)
    high = read_number(text, joiner.end()) if joiner and "or" not in joiner[0] else None
    marks = _MARKS.match(text, high[1]) if high else None
    if high and marks and marks[0] and low.degrees < high[0] <= low.degrees + 50:
        scale: Scale | None = "celsius" if marks["celsius"] else "fahrenheit" if marks["fahrenheit"] else low.scale
        if low.scale in (None, scale):
            return replace(low, up_to=high[0], scale=scale), marks.end()
    return low, end


def _with_other_readings(text: str, first: Reading, end: int) -> tuple[tuple[Reading, ...], int]:
    readings, bracketed = [first], False
    while len(readings) < 5 and (separator := _SEPARATOR.match(text, end)):
        label = _LABEL_AHEAD.match(text, separator.end())
        amount = read_amount(text, (label or separator).end())
        if amount and first.up_to and text.startswith(" and ", amount.end):  # "between 65 and 70F (18 and 21C)"
            high = read_number(text, amount.end + len(" and "))
            amount = Amount(amount.start, high[1], amount.value, high[0]) if high else amount
        other = _read_reading(text, amount, label, expected="/" in separator[0]) if amount else None
        if not other:
            break
        reading = other[0]
        kinds = [(each.scale, each.fan, each.is_a_notch) for each in (*readings, reading)]
        if kinds[-1] in kinds[:-1]:
            if "/" not in separator[0] or first.degrees - reading.degrees != 20:
                break
            reading = replace(reading, fan=True)  # "200C/180C/gas 6"
        readings.append(reading)
        end, bracketed = other[1], bracketed or "(" in separator[0] or "[" in separator[0]
        if bracketed and (closer := _CLOSER.match(text, end)):
            end, bracketed = closer.end(), False
    return tuple(readings), end


def _is_for_oven(text: str, start: int, end: int, readings: tuple[Reading, ...]) -> bool:
    if any(reading.fan or reading.scale == "gas" for reading in readings):
        return True
    if readings[0].degrees < (170 if readings[0].scale == "fahrenheit" else 90):
        return False
    before = re.split(r"[.!?]\s(?!\d)", text[max(0, start - 150) : start])[-1].lower()
    after = re.split(r"[.!?,;]", text[end : end + 30])[0].lower()
    if after.startswith(" oven") or re.search(r"(?<!dutch )oven (?:\w+ ){0,2}(?:to|at) (?:\w+ )?$", before):
        return True
    cues = list(_CUES.finditer(before.replace("dutch oven", "pot")))
    if any(cue[0].startswith(_MEASURED) for cue in (*cues, *_CUES.finditer(after))):
        return False
    return bool(cues[-1]["oven"]) and not re.search("fryer|oil|grill|smoker", before[-30:]) if cues else "oven" in after
