"""How recipes word their headings, servings and times."""

import re
import unicodedata
from enum import Enum, auto


class Section(Enum):
    INTRODUCTION = auto()
    INGREDIENTS = auto()
    METHOD = auto()
    TIPS = auto()


_SECTIONS = {
    Section.INGREDIENTS: r"(the\ )?ingredients?(\ list)? | (what\ )?you(['’]ll|\ will)?\ need | shopping\ list",
    Section.METHOD: r"""(the\ |cooking\ )?(directions?|instructions?|method|steps|preparation|procedure)
                        | how\ to\ (make|cook)(\ it|\ them)? | what\ to\ do""",
    Section.TIPS: r"""(recipe\ |(cook|chef)['’]?s['’]?\ )?(tips?|notes?|hints?)(\ (and|&)\ \w+)? | variations?
                      | equipment | storage | nutrition(al)?(\ facts|\ info(rmation)?)?""",
}
_SECTION_NAMES = {section: re.compile(names, re.VERBOSE | re.IGNORECASE) for section, names in _SECTIONS.items()}
_ASIDE = re.compile(r"\([^()]*\)|\bfor \d.*")
_NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_SERVINGS = re.compile(
    rf"""((serves|servings?|feeds|makes|yields?|for|about|approx\.?|around|up\ to|roughly|~):?\ ?){{0,3}}
         (?P<count>[1-9]\d{{0,2}}|{"|".join(_NUMBER_WORDS)})(\.0+)?
         (\ ?(-|–|~|to|or)\ ?\w+)? \+?
         (\ ?(\w+\ )?(servings?|serving\(s\)|serves|portions?|people|persons?|personen|adults?|bowls?|plates?)\b.*
          | \ ?[(,]\ ?[^\d].* | \ \(.* | \ as\ .* | \.)?""",
    re.VERBOSE | re.IGNORECASE,
)
_DURATION_PART = re.compile(
    r"""(?<![\d./]) (?P<whole>\d{1,6}(?:[.,]\d{1,3})?(?![\d/]))? \ ? (?:(?P<top>\d)/(?P<bottom>[1-9]))?
        (?:\ ?(?:-|–|to)\ ?[\d.]{1,6})? \ ?
        (?P<unit>d(?:ays?)?|h(?:(?:ou)?rs?)?|m(?:in(?:ute)?s?)?) (?![a-su-z])  # in "P1DT2H", a T follows the days""",
    re.VERBOSE | re.IGNORECASE,
)
_UNIT_MINUTES = {"d": 24 * 60, "h": 60, "m": 1}


def section_named(heading: str) -> Section | None:
    name = " ".join(re.findall(r"[\w'’&]+", _ASIDE.sub("", heading[:100])))
    return next((section for section, names in _SECTION_NAMES.items() if names.fullmatch(name)), None)


def servings_in(text: str) -> int | None:
    """How many people it feeds, at the low end of a range. "24 cookies" doesn't say."""
    match = _SERVINGS.fullmatch(" ".join(text.split()))
    if not match:
        return None
    count = match["count"].lower()
    return int(count) if count.isdigit() else _NUMBER_WORDS.index(count) + 1


def minutes_in(text: str) -> int | None:
    """Reads "90", "1:30", "1½ hours", "1 hr 30 min" and "PT1H30M", and takes the low end of a range."""
    text = re.sub(r"(?<=\d)(?=[¼-¾⅓⅔])", " ", " ".join(_ASIDE.sub("", text[:100]).split()))
    text = unicodedata.normalize("NFKC", text).replace("⁄", "/").strip()
    if clock := re.fullmatch(r"(?:(\d{1,3}):(?=\d\d))?(\d{1,6})(?::00)?", text):
        return int(clock[1] or 0) * 60 + int(clock[2]) or None
    minutes = 0.0
    for part in _DURATION_PART.finditer(re.sub(r"(?<=\dh)(\d\d)$", r"\1m", text)):
        count = float((part["whole"] or "0").replace(",", ".")) + int(part["top"] or 0) / int(part["bottom"] or 1)
        minutes += count * _UNIT_MINUTES[part["unit"][0].lower()]
    return round(minutes) or None
