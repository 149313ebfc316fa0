"""Reads bullets, numbering and labels as people type them, with no markup language in mind."""

import re
from dataclasses import replace

from kitchen.importers.draft import Draft
from kitchen.importers.wording import Section, section_named
from kitchen.importers.written.blocks import UNRANKED, Block, runs_on
from kitchen.importers.written.facts import note_fact_line

_RULE = re.compile(r"(?:[-=_*~] ?){3,}")
_MARKER = re.compile(
    r"""(?P<bullet> [•·▪●◦▢□☐*]\s* | [-–—+](?:\s+|(?=\w)) ) (?:\[[ x]?\]\s*)?
      | (?P<number> step\s*\d{1,2}\b\s*[.:)-]?\s* | \(?\d{1,2}(?:\)\s*|\.(?!\d)\s*) )
      | (?P<hashes> \#+\s+ )""",
    re.VERBOSE | re.IGNORECASE,
)
# "2 onions, sliced" is one ingredient.
_BETWEEN_INGREDIENTS = re.compile(
    r"""; | , (?! \d{1,2} \ ?(?:k?g|[mcd]?l)\b )  # a decimal comma
              (?! \ ?(?:\w+ly\ )? (?:\w+ed|beaten|cut\b[^,]*|optional|to\ taste) (?:\ and\ \w+ed)? (?:,|$) )
              (?! [^()]{0,80} \) )""",
    re.VERBOSE,
)


def typed_blocks(text: str) -> list[Block]:
    runs = [[Block("line")]]
    for raw in text.replace("**", "").splitlines():
        line = raw.strip()
        marker = _MARKER.match(line)
        if line and not marker and not section_named(line) and _continues_item(runs[-1], raw):
            runs[-1].append(Block("line", line))
        else:
            runs += [[block] for block in _line_blocks(line, marker)]
    return [replace(run[0], text=" ".join(block.text for block in run).strip()) for run in runs[1:]]


def _continues_item(run: list[Block], raw: str) -> bool:
    item, last = run[0], run[-1].text
    if item.kind != "item" or _RULE.fullmatch(raw.strip()):
        return False
    return not last or (item.numbered and raw[0].isspace()) or runs_on(item.text[:1] + last, raw.strip())


def _line_blocks(line: str, marker: re.Match[str] | None) -> list[Block]:
    label, _, rest = (part.strip() for part in line.partition(":"))
    section = section_named(label)
    if _RULE.fullmatch(line):
        return [Block("rule")]
    if section is Section.INGREDIENTS and rest and not note_fact_line(Draft(), rest):
        listed = _BETWEEN_INGREDIENTS.split(rest.rstrip("."))
        return [Block("line", label), *(Block("item", ingredient.strip(), 1) for ingredient in listed), Block("line")]
    if section is Section.METHOD and rest and not note_fact_line(Draft(), line):
        return [Block("line", label), Block("line", rest)]
    if not marker or (section and not rest and not marker["number"]):
        return [Block("line", line)]
    if marker["hashes"]:
        return [Block("heading", line[marker.end() :], UNRANKED)]
    return [Block("item", line[marker.end() :], 1, numbered=bool(marker["number"]))]
