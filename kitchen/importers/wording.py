"""How recipes word their headings, servings and times."""

import re
import unicodedata
from contextlib import suppress
from datetime import timedelta
from enum import Enum, auto

from pydantic import TypeAdapter, ValidationError

from kitchen.measures.durations import find_durations
from kitchen.measures.numbers import parse_number


class Section(Enum):
    DESCRIPTION = auto()
    INGREDIENTS = auto()
    METHOD = auto()
    TIPS = auto()


_SECTIONS = {
    Section.DESCRIPTION: r"""description | introduction | about | (special\ )?equipment | tools | utensils
                             | nutrition(al)?(\ facts|\ info(rmation)?)?""",
    Section.INGREDIENTS: r"(the\ )?ingredi[ea]nts?(\ list)? | (what\ )?you(['’]ll|\ will)?\ need | shopping\ list",
    Section.METHOD: r"""(the\ |cooking\ )?(directions?|instructions?|method|steps|preparation|procedure)
                        | how\ to\ (make|cook)(\ it|\ them)? | what\ to\ do""",
    Section.TIPS: r"""(recipe\ |(cook|chef)['’]?s['’]?\ )?(tips?|notes?|hints?)(\ (and|&)\ \w+)?
                      | variations? | storage | sources? | credits?""",
}
_SECTION_NAMES = {section: re.compile(names, re.VERBOSE | re.IGNORECASE) for section, names in _SECTIONS.items()}
_ASIDE = re.compile(r"\([^()]*\)|\bfor \d+(?: people| servings)?\W*$")
_SERVINGS = re.compile(
    r"""((serves|servings?|feeds|makes|yields?|for|about|approx\.?|around|up\ to|roughly|~):?\ ?){0,3}
        (?P<count>[1-9]\d{0,2}|[a-z]+) (\.0+)?
        (\ ?[-–~|]\ ?\w+ | \ (to|or)\ \w+)* \+?
        (\ ?([a-z]+\ )?(servings?|serves|portions?|portionen|people|persons?|personen|adults?
                        |bowls?|plates?|人分|人前)\b.*
         | \ ?\(.* | ,\ .* | \ as\ .* | \.)?""",
    re.VERBOSE | re.IGNORECASE,
)
_MINUTES_OR_CLOCK = re.compile(r"(?:(?P<hours>\d{1,3}):(?=\d\d))?(?P<minutes>\d{1,6})(?::00|\.0+)?")
_ISO_DURATION = TypeAdapter(timedelta)
LONGEST_LABEL = 100


def section_named(heading: str) -> Section | None:
    if not heading or len(heading) > LONGEST_LABEL:
        return None
    name = " ".join(re.findall(r"[\w'’&]+", _ASIDE.sub("", heading)))
    return next((section for section, names in _SECTION_NAMES.items() if names.fullmatch(name)), None)


def servings_in(text: str) -> int | None:
    """How many people it feeds, at the low end of a range. "24 cookies" doesn't say."""
    match = _SERVINGS.fullmatch(" ".join(unicodedata.normalize("NFKC", text[:LONGEST_LABEL]).split()))
    return int(parse_number(match["count"]) or 0) or None if match else None


def minutes_in(text: str) -> int | None:
    """Reads "90", "1:30", "1½ hours" and "PT1H30M", and takes the low end of a range."""
    text = text.strip()[:LONGEST_LABEL]
    if clock := _MINUTES_OR_CLOCK.fullmatch(text):
        return int(clock["hours"] or 0) * 60 + int(clock["minutes"]) or None
    if text.startswith("P"):
        with suppress(ValidationError):
            return round(_ISO_DURATION.validate_python(text).total_seconds() / 60) or None
    durations = find_durations(text)[: text.count("+") + text.count("plus") + 1]
    return round(sum(duration.seconds for duration in durations) / 60) or None
