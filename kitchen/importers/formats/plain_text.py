"""Recipes as people type or paste them."""

from collections.abc import Iterator
from itertools import pairwise

from kitchen.errors import KitchenError
from kitchen.importers import limits
from kitchen.importers.document import Document
from kitchen.importers.draft import Draft
from kitchen.importers.wording import Section, section_named
from kitchen.importers.written.blocks import Block
from kitchen.importers.written.facts import split_front_matter
from kitchen.importers.written.outline import drafts_of
from kitchen.importers.written.typed_lines import typed_blocks

SUFFIXES = (".txt", ".text", "")
LIMIT_BYTES = limits.TEXT_BYTES


def read(document: Document) -> Iterator[tuple[Draft, str]]:
    facts, body = split_front_matter(document.text)
    return drafts_of(document, facts, _recipes(typed_blocks(body)))


def _recipes(blocks: list[Block]) -> list[list[Block]]:
    """Splits a file of several recipes at the lines of dashes between them."""
    starts, rule = [0], 0
    seen: set[Section | None] = set()
    for index, block in enumerate(blocks):
        section = section_named(block.text) if block.kind != "item" else None
        if block.kind == "rule" and not _underlines(blocks[max(index - 2, 0) : index]):
            rule = index
        elif section is Section.METHOD:
            rule = 0
        elif section is Section.INGREDIENTS and {Section.INGREDIENTS, Section.METHOD} <= seen:
            if not rule:
                raise KitchenError("It seems to hold several recipes, so put a line of dashes between them.")
            starts.append(rule)
            seen = set()
        seen.add(section)
    return [blocks[start:end] for start, end in pairwise([*starts, len(blocks)])]


def _underlines(before: list[Block]) -> bool:
    return len(before) == 2 and not before[0].text and before[1].kind == "line" and bool(before[1].text)
