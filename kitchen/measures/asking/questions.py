"""What a question about conversion starts from, and what it asks for."""

import re
from itertools import pairwise
from typing import NamedTuple

from kitchen.measures.heat.temperatures import Temperature, find_temperatures
from kitchen.measures.quantities import MEASURED, FoundQuantity, find_quantities
from kitchen.measures.units import read_unit

_NOT_IN_THE_TABLE = re.compile(
    r"""(?:degrees\ )?(?:cel[sc]ius|centigrade|f[ah]+renheit|(?:(?<=\bin\ )|(?<=\bto\ ))[cf]$|(?<=degrees\ )[cf]\b)
      | gas(?:\ marks?)?\b | (?:fan|convection)\b | (?:metric|imperial)\b(?!\ (?:cup|pint|quart|gallon))
      | pounds\ and\ ounces""",
    re.VERBOSE,
)
_ASKED_FOR = re.compile(r"\b(?:how (?:many|much)|(?:number|amount) of|what(?= gas)|which) (?:\w+ )??$")
_COUNTED = ("stick", "clove", "slice")


class Span(NamedTuple):
    start: int
    end: int


def amounts_in(text: str) -> list[str]:
    """What may be the thing to convert, likeliest first. In "ounces to grams" it is the bare unit."""
    spans, units = _amounts(text), _bare_units(text)
    if len(units) > 1:
        spans += _asked_for_first(text, units)[1:]
    return [text[start:end] for start, end in spans]


def units_in(text: str) -> list[str]:
    """What may be the unit to convert to, likeliest first."""
    spans = _asked_for_first(text, _bare_units(text))
    if not spans:  # "is a tablespoon three teaspoons?"
        return [
            text[found.start : found.end].split()[-1] for found in find_quantities(text)[-1:] if found.quantity.unit
        ]
    return [text[start:end] for start, end in spans]


def _amounts(text: str) -> list[Span]:
    quantities = [found for found in find_quantities(text) if not text.endswith(("that ", "this "), 0, found.start)]
    counts = [found for found in quantities if not found.quantity.unit]
    hundreds = [Span(a.start, b.end) for a, b in pairwise(counts) if a.end + 1 == b.start]  # "three fifty"
    temperatures = find_temperatures(re.sub("(?:for|in) a (?:fan|convection)(?: oven)?$", "", text))
    found: list[Temperature | FoundQuantity | Span] = [
        *temperatures,
        *(found for found in quantities if found.quantity.unit),
        *hundreds,
        *counts,
    ]
    return [Span(each.start, each.end) for each in found]


def _bare_units(text: str) -> list[Span]:
    spans: list[Span] = []
    amounts = _amounts(text)
    for word in re.finditer(r"\b[a-z]", text):
        start = word.start()
        if any(span.start <= start < span.end for span in (*amounts, *spans)):
            continue
        unit, end = read_unit(text, start) or (None, start)
        if other := _NOT_IN_THE_TABLE.match(text, start):
            spans.append(Span(start, other.end()))
        elif unit and end - start > 1 and (unit.kind in MEASURED or unit.name in _COUNTED):
            spans.append(Span(start, end))
    return spans


def _asked_for_first(text: str, units: list[Span]) -> list[Span]:
    """The unit after "how many" or, failing that, the last one named."""
    return sorted(units, key=lambda unit: (not _ASKED_FOR.search(text, 0, unit.start), -unit.start))
