"""The units that cooks use, under every spelling."""

import csv
import re
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Literal

System = Literal["us", "uk", "metric"]


@dataclass(frozen=True)
class Unit:
    name: str
    plural: str
    symbol: str
    kind: str  # weight, volume, length, container ("tin"), count ("clove") or vague ("pinch")
    system: str  # metric, us, or empty for one that every kitchen uses
    us_size: Fraction  # in grams, millilitres or millimetres; zero for a unit with no fixed size
    uk_size: Fraction
    spellings: tuple[str, ...]

    def size(self, system: System = "us") -> Fraction:
        return self.us_size if system == "us" else self.uk_size


def _load() -> dict[str, Unit]:
    lines = Path(__file__).with_name("units.csv").read_text(encoding="utf-8").splitlines()
    units = {}
    for name, plural, symbol, kind, system, us_size, uk_size, others in list(csv.reader(lines))[1:]:
        spellings = tuple(filter(None, (name, plural, symbol, *others.split("|"))))
        sizes = Fraction(us_size or 0), Fraction(uk_size or us_size or 0)
        units[name] = Unit(name, plural, symbol, kind, system, *sizes, spellings)
    return units


UNITS = _load()
_SPELLINGS = {spelling: unit for unit in UNITS.values() for spelling in unit.spellings}
_WORD = re.compile(
    r"""(?:(?:fl\.? ?|fluid |(?:tea|table|dessert)[ -])(?=o|sp))?[^\W\d_¼-¾⅐-⅞]+(?:\(e?s\))?|["”″]|''""", re.I
)
# A full stop after an abbreviation belongs to it, unless it also ends the sentence.
_STOP = re.compile(r"\.(?= ?[a-z),/]| ?\([^A-Z]| [\d½¼¾])")
# After a number, "in" is far more often a preposition than an inch.
_INCH = re.compile(
    r"(?<! )in|in(?=\.? ?(?:[/)]|x ?\d)|\. [a-z]"
    r"|[ -](?:thick|wide|long|deep|square|round|piece|cube|pan|tin|cake|pie)s?\b)",
    re.IGNORECASE,
)


def find_unit(spelling: str) -> Unit | None:
    """The unit that a word such as "Tbsp." or "liters" names."""
    spelling = re.sub(r"\(e?s\)$", "", spelling.strip().rstrip("."))
    lower = re.sub("[ -](?=spoon)", "", spelling.lower())
    singular = lower.removesuffix("s") if len(lower) > 3 else lower
    return _SPELLINGS.get(spelling) or _SPELLINGS.get(lower) or _SPELLINGS.get(singular)


def read_unit(text: str, position: int) -> tuple[Unit, int] | None:
    """The unit that starts at `position`, and where it ends."""
    word = _WORD.match(text, position)
    unit = find_unit(word[0]) if word else None
    if not word or not unit:
        return None
    if word[0].lower() == "in" and not _INCH.match(text, position):
        return None
    if len(word[0]) == 1 and re.match(r"['’]\w|-bone", text[word.end() : word.end() + 5], re.IGNORECASE):
        return None
    is_short = unit.us_size and word[0].lower() not in (unit.name, unit.plural) and word[0][0].isalpha()
    return unit, word.end() + bool(is_short and _STOP.match(text, word.end()))


def kind_of(unit: str | None) -> str:
    """A bare number is a count."""
    return UNITS[unit].kind if unit else "count"
