"""Recipes as people type or paste them."""

import re
from collections.abc import Iterator
from dataclasses import replace

from kitchen.errors import KitchenError
from kitchen.importers import limits
from kitchen.importers.blocks import UNRANKED, Block, is_sentence, runs_on
from kitchen.importers.document import Document
from kitchen.importers.draft import Draft
from kitchen.importers.facts import note_fact_line, note_facts, split_front_matter
from kitchen.importers.outline import fill_draft, has_ingredients_and_method
from kitchen.importers.wording import Section, section_named

SUFFIXES = (".txt", ".text", "")
LIMIT_BYTES = limits.TEXT_BYTES

_RULE = re.compile(r"(?:[-=_*~] ?){3,}")
_MARKER = re.compile(
    r"""(?P<bullet> [•·▪●◦▢□☐*]\s* | [-–—+](?:\s+|(?=\w)) ) (?:\[[ x]?\]\s*)?
      | (?P<number> step\s*\d{1,2}\b\s*[.:)-]?\s* | \(?\d{1,2}(?:\)\s*|\.(?!\d)\s*) )
      | (?P<hashes> \#+\s+ )""",
    re.VERBOSE | re.IGNORECASE,
)
# "2 onions, sliced" is one ingredient.
_BETWEEN_INGREDIENTS = re.compile(
    r";|,(?!\d)(?! *(?:\w+ly|\w+ed|beaten|cut\b[^,]*|optional|to taste)(?: \w+ed)? *(?:[,.]|$))(?![^()]{0,80}\))"
)


def read(document: Document) -> Iterator[tuple[Draft, str]]:
    facts, body = split_front_matter(document.text)
    for blocks in _recipes(list(_blocks(body))):
        draft = Draft()
        note_facts(draft, facts)
        first = next((block for block in blocks if block.text), None)
        if first and not draft.title and _is_title(first, blocks):
            draft.title = first.text.strip("*=: ")
            blocks.remove(first)
        fill_draft(draft, blocks)
        draft.title = draft.title or document.title
        yield draft, document.text


def _blocks(text: str) -> Iterator[Block]:
    last = Block("line")
    for raw in text.splitlines():
        line = raw.strip()
        marker = _MARKER.match(line)
        continues = (
            not last.text or runs_on(last.text[:1] + last.text[-80:], line) or (raw[:1].isspace() and last.numbered)
        )
        if last.kind == "item" and line and not marker and continues and not section_named(line):
            last = replace(last, text=f"{last.text} {line}".strip())
            continue
        for block in _line_blocks(line, marker):
            yield last
            last = block
    yield last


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


def _recipes(blocks: list[Block]) -> list[list[Block]]:
    """Splits a file of several recipes at the lines of dashes between them."""
    starts, seen = [0], set()
    rule = 0
    for index, block in enumerate(blocks):
        underlines = (
            index > 1
            and blocks[index - 1].text
            and not blocks[index - 2].text
            and blocks[index - 1].kind == "line"
            and len(blocks[index - 1].text) < 60
            and not blocks[index - 1].text.endswith(".")
        )
        if block.kind == "rule" and not underlines:
            rule = index
        section = section_named(block.text) if block.kind != "item" else None
        if section is Section.METHOD:
            rule = 0
        if section is Section.INGREDIENTS and {Section.INGREDIENTS, Section.METHOD} <= seen:
            if not rule:
                raise KitchenError("It seems to hold several recipes, so put a line of dashes between them.")
            starts.append(rule)
            seen = set()
        seen.add(section)
    return [blocks[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]


def _is_title(first: Block, blocks: list[Block]) -> bool:
    if first.kind == "item" or section_named(first.text) or is_sentence(first.text):
        return False
    if note_fact_line(Draft(), first.text):
        return False
    after = blocks[blocks.index(first) + 1 :][:1]
    stands_alone = bool(after) and (not after[0].text or section_named(after[0].text) is not None)
    return not first.text[0].isnumeric() or stands_alone or has_ingredients_and_method(blocks)
