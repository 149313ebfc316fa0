"""Pack sizes as shops write them: "6 x 330ml", "Botella 1,5 L", "half gallon", "12 ct", "per lb"."""

import re
from functools import lru_cache

from kitchen.measures.units import System, Unit, find_unit
from kitchen.shops.model import UNKNOWN_SIZE, Size

_FLAGS = re.VERBOSE | re.IGNORECASE
_UNIT = r"""(?:fl\.?\ ?oz|fluid\ ounces?|fl|oz|ounces?|lbs?|pounds?|kgs?|kilos?|kilograms?|g|gr|gms?|grams?|grammes?
               |ml|cl|dl|l|lt|ltrs?|lit(?:re|er|ro)s?|millilit(?:re|er)s?|pt|pints?|qt|quarts?|gal|gallons?)(?![^\W\dx])\.?"""
_FIGURE = r"(?:\d{1,2}[ -])?\d/[1-8]|\d{1,5}(?:[.,]\d{1,3})?|\.\d{1,3}|½|half(?:\ an?)?"
_MEASURE = re.compile(
    rf"""(?<![\w.,/%])(?<!\d-)
        (?:(?P<times>\d{{1,3}})\ ?(?:(?:[^\W\d]+\.?\ ){{0,2}}[x×*]|(?:-?pack|pk)s?,?(?:\ of)?(?=\ )|/(?=\d\d))\ ?)?
        (?:(?P<figure>{_FIGURE})[ -]?(?P<unit>{_UNIT})|(?P<bare>gallon|quart|pint)\b)
        (?!\ (?:of\ )?(?:protein|fat|sugar|fib))
        (?:\ ?[x×*]\ ?(?P<times_after>\d{{1,3}})\b|,?\ \(?(?P<packs>\d{{1,3}})[ -]?(?:pack|pk)\b\)?)?""",
    _FLAGS,
)
_COUNT = re.compile(
    r"""(?<![\w.,/])(?:
          (?P<dozens>\d(?:\.5)?\ ?|half\ (?:an?\ )?|an?\ |one\ )?(?P<dozen>dozen|doz)\b\.?
        | (?:(?P<times>\d{1,3})\ ?(?:[^\W\d]+\.?\ )?[x×]\ ?)?(?P<count>\d{1,4})[ -]?
          (?:ct|counts?|pk|(?:per\ )?packs?|pcs?|pieces?|each|ea|uds?|unidades|units?|stk|stück|st|kom|rolls?)\b\.?
        | (?:x\ ?|(?:pack|box|bag|case|tray)\ of\ )(?P<after>\d{1,3})\b(?![.,]\d)
        | (?P<one>each|ea|single)\b\.?(?=\W*$)
        | (?P<eggs>\d{1,2})(?=\ (?:[\w-]+\ ){0,5}eggs\b)
    )""",
    _FLAGS,
)
_PER = re.compile(rf"(?:\bper\ |(?<!\d)/\ ?|\bby\ the\ )(?P<figure>\d{{1,4}})?\ ?(?P<unit>{_UNIT})", _FLAGS)
_TRAILING_UNIT = re.compile(r"(?:^|(?<=[^\W\d][ ,])|(?<=[^\W\d], ))\(?(?P<figure>)(?P<unit>lb|kg|kilo)\.?\)?$", re.I)
_LEFT_OVER = re.compile(r"\( ?(?:approx\.?|avg\.?)? ?\)|, +(?:cans?|bottles?|bags?|box|pouch|pack)\W*$", re.IGNORECASE)


def _unit(spelling: str) -> Unit | None:
    spelling = spelling.lower().rstrip(".")
    return find_unit("fl oz" if spelling.startswith("fl") else "l" if spelling.startswith("litro") else spelling)


def _figure(text: str, unit: Unit) -> float:
    if text[0] in "hH½":
        return 0.5
    if fraction := re.fullmatch(r"(?:(\d+)[ -])?(\d)/(\d)", text):
        return int(fraction[1] or 0) + int(fraction[2]) / int(fraction[3])
    if unit.us_size == 1 and re.fullmatch(r"[1-9]\d?[.,]\d{3}", text):  # nothing is sold to a thousandth of a gram
        return float(re.sub("[.,]", "", text))
    return float(text.replace(",", "."))


def _measured(amount: float, unit: Unit, system: System) -> Size:
    metric = amount * float(unit.size(system)) or None
    return Size(grams=metric) if unit.kind == "weight" else Size(millilitres=metric)


def _count(found: re.Match[str]) -> float | None:
    if found["dozen"]:
        dozens = (found["dozens"] or "1").strip().lower()
        return 12 * (float(dozens) if dozens[0].isdigit() else 0.5 if dozens[0] == "h" else 1)
    return float(found["count"] or found["after"] or found["eggs"] or 1) * int(found["times"] or 1) or None


@lru_cache(maxsize=4096)
def split_size(text: str, system: System = "us") -> tuple[str, Size]:
    """The text without its size, and the size. A bare "per lb" is a pound of something sold loose."""
    size, rest, texts = UNKNOWN_SIZE, text, []
    if (per := _PER.search(rest) or _TRAILING_UNIT.search(rest)) and (unit := _unit(per["unit"])):
        size = _measured(float(per["figure"] or 1), unit, system)._replace(loose=True, per=unit.name)
        rest = f"{rest[: per.start()]} {rest[per.end() :]}"
    if (found := _MEASURE.search(rest)) and (unit := _unit(found["unit"] or found["bare"])):
        times = int(found["times"] or found["times_after"] or found["packs"] or 0)
        # A multipack of drinks gives the size of each. "4 pack, 12 oz" of anything else is the weight of all.
        is_of_each = unit.kind == "volume" or not re.search("pack|pk", found[0], re.IGNORECASE)
        amount = _figure(found["figure"] or "1", unit) * (times if times and is_of_each else 1)
        size = _measured(amount, unit, system)._replace(count=times or None, per=size.per)
        rest, texts = f"{rest[: found.start()]} {rest[found.end() :]}", [found[0]]
    if (found := _COUNT.search(rest)) and not size.loose:
        size = size._replace(count=size.count or _count(found))
        rest = f"{rest[: found.start()]} {rest[found.end() :]}"
        texts.insert(0, found[0] if not found["eggs"] else f"{found[0]} pack")
    name = " ".join(_LEFT_OVER.sub("", " ".join(rest.split())).split()).strip(" ,-–/")
    return name, size._replace(text=", ".join(texts).rstrip(".") or (per[0].strip("(). ") if per else ""))


def combined(stated: Size, named: Size) -> Size:
    """A size column rules, and the name fills its gaps: "Salmon, per lb" beside "2 lb" is the price of two pounds."""
    if stated == UNKNOWN_SIZE:
        return named
    is_measured = bool(stated.grams or stated.millilitres)
    if is_measured:
        return stated._replace(count=stated.count or named.count, per=stated.per or named.per)
    if named.loose:
        return stated
    return named._replace(count=max(stated.count or 0, named.count or 0) or None, text=named.text or stated.text)
