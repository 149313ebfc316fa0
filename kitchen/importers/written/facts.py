"""Labelled facts about a recipe: YAML front matter, and lines such as "Serves 4" or "Prep time: 10 min"."""

import re
from typing import Any

import yaml

from kitchen.errors import KitchenError
from kitchen.importers import limits
from kitchen.importers.document import is_url
from kitchen.importers.draft import Draft
from kitchen.importers.wording import minutes_in, servings_in

LONGEST_FACT_LINE = 300

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(?P<yaml>.*?)^(?:---|\.\.\.)[ \t]*$\n?", re.DOTALL | re.MULTILINE)
_TIGHT_COLON = re.compile(r"^(\w[\w ]{0,40}):(?=\w)", re.MULTILINE)  # "servings:4" is not YAML, but is clear
_BETWEEN_FACTS = re.compile(
    r"""[|•·]
      | [,.;]? \ + (?= (?:prep|cook|total|serves|servings|ready\ in)\b [^:\d]{0,12} [:\d] )  # the next label""",
    re.VERBOSE | re.IGNORECASE,
)
_TIME_ALONE = re.compile(
    r"""[:\ ]* (?: about\  | approx\.?\  )?
        (?: [\d½¼¾.,/:~+\ –-] | to | and | days? | h(?:ou)?rs? | h | min(?:ute)?s? | m )+
        (?: \(.*\) )?""",
    re.VERBOSE | re.IGNORECASE,
)
_LABELS = {
    "title": r"title|name",
    "servings": r"servings?|serves|feeds|portions|yields?|makes",
    "total_time": r"minutes|total time|ready in|time required|time|total|duration",
    "part_times": r"(?:prep(?:aration)?|cook(?:ing)?|bak(?:e|ing)|wait(?:ing)?|rest(?:ing)?|chill(?:ing)?)(?: time)?",
    "cuisine": r"cuisine",
    "category": r"category|course",
    "tags": r"tags|keywords|categories",
    "credit": r"credit|author",
    "source": r"source(?: url)?|url|link",
    "photo": r"photo|image",
    "video": r"video",
    "description": r"description|introduction",
}
_LABEL = re.compile("|".join(rf"(?P<{name}>{words})\b" for name, words in _LABELS.items()), re.IGNORECASE)


def _plain_yaml(text: str) -> Any:
    """Leaves every value as text, and refuses aliases, with which a few lines can stand for gigabytes."""
    depth = values = 0
    for event in yaml.parse(text, yaml.CBaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        values += isinstance(event, yaml.NodeEvent)
        if isinstance(event, yaml.AliasEvent):
            raise KitchenError("Its front matter uses a YAML alias, so put the value that starts with * in quotes.")
        if depth > limits.NESTING:
            raise limits.too_deep()
        if values > limits.FRONT_MATTER_VALUES:
            raise KitchenError(f"Its front matter is over the limit of {limits.FRONT_MATTER_VALUES:,} values.")
    return yaml.load(text, yaml.CBaseLoader)


def split_front_matter(text: str) -> tuple[dict[str, Any], str]:
    if len(text.splitlines()) > limits.TEXT_LINES:
        raise KitchenError(f"It is over the limit of {limits.TEXT_LINES:,} lines.")
    match = _FRONT_MATTER.match(text)
    if not match:
        return {}, text
    try:
        facts = _plain_yaml(_TIGHT_COLON.sub(r"\1: ", match["yaml"].expandtabs(2)))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f" at line {mark.line + 2}" if mark else ""
        raise KitchenError(f"Its front matter isn't valid YAML{where}; try putting the value in quotes.") from error
    return (facts, text[match.end() :]) if isinstance(facts, dict) else ({}, text)


def note_facts(draft: Draft, facts: dict[str, Any]) -> None:
    for label, value in facts.items():
        if match := _LABEL.fullmatch(re.sub(r"[\s_.-]+", " ", label).strip()):
            _note(draft, str(match.lastgroup), value)


def note_fact_line(draft: Draft, line: str) -> bool:
    """Whether the line was nothing but facts, which are now in the draft."""
    if len(line) > LONGEST_FACT_LINE:
        return False
    if is_url(line) and " " not in line:
        line = f"source: {line}"
    facts = []
    for part in filter(re.compile(r"\w").search, _BETWEEN_FACTS.split(line)):
        part = re.sub(r"^\W+", "", part).strip()
        match = _LABEL.match(part)
        if match and _is_fact(match, rest := part[match.end() :].strip()):
            facts.append((str(match.lastgroup), rest.lstrip(": ")))
        elif re.search(r"(?:servings|people|portions)\W*$", part) and len(part) < 20 and servings_in(part):
            facts.append(("servings", part))
        else:
            return False
    for name, value in facts:
        if name == "part_times" or not getattr(draft, name):
            _note(draft, name, value)
    return bool(facts)


def _is_fact(label: re.Match[str], rest: str) -> bool:
    name = label.lastgroup
    if name == "servings":
        return servings_in(rest.lstrip(": ")) is not None
    if name in ("total_time", "part_times"):
        is_plain = _TIME_ALONE.fullmatch(rest) or (label[0].lower().endswith(" time") and rest.startswith(":"))
        return bool(is_plain) and minutes_in(rest.lstrip(": ")) is not None
    return rest.startswith(":") and name != "description"


def _note(draft: Draft, name: str, value: Any) -> None:
    if isinstance(value, dict):
        value = value.get("url") or value.get("name") or ""
    values = [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, str)]
    if name == "tags":
        draft.tags += value.split(",") if isinstance(value, str) else values
    elif name in ("part_times", "description"):
        getattr(draft, name).extend(line for text in values for line in text.splitlines())
    elif values:
        setattr(draft, name, values[0])
