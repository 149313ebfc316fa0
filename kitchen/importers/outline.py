"""A written recipe, as headings, list items and lines, sorted into the parts of a draft."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from kitchen.importers.draft import HEADING, Draft
from kitchen.importers.facts import note_fact_line
from kitchen.importers.wording import Section, section_named

WRAPPED_LINE_CHARACTERS = 60
_PART_OF_DISH = re.compile(r"(ingredients|directions|instructions|method) for (?P<after>.+)|(?P<before>.+) ingredients")


@dataclass(frozen=True)
class Block:
    kind: Literal["heading", "item", "line", "rule"]
    text: str = ""
    level: int = 0  # of a heading, or of an item in nested lists


def fill_draft(draft: Draft, blocks: list[Block]) -> None:
    for section, content in _sections(draft, blocks):
        if section is Section.INGREDIENTS:
            _add_ingredients(draft, content)
        elif section is Section.METHOD:
            _add_method(draft, content)
        elif section is Section.TIPS:
            draft.tips += _paragraphs(content)
        else:
            draft.description += _paragraphs([block for block in content if not note_fact_line(draft, block.text)])


def is_sentence(text: str) -> bool:
    words = len(text.split())
    return not text[:1].isnumeric() and (words > 14 or (words > 4 and text.endswith((".", "!"))))


def unwrap(lines: list[str]) -> list[str]:
    """Joins lines that were broken in mid-sentence. An empty line always ends a paragraph."""
    paragraphs: list[list[str]] = []
    for before, line in pairwise(["", *(line.strip() for line in lines)]):
        unfinished = before and not before.endswith((".", "!", "?", ":")) and not before.startswith(HEADING)
        runs_on = len(before) >= WRAPPED_LINE_CHARACTERS or (line[:1].islower() and not before[0:1].islower())
        if line and unfinished and runs_on and not line.startswith(HEADING):
            paragraphs[-1].append(line)
        elif line:
            paragraphs.append([line])
    return [" ".join(paragraph) for paragraph in paragraphs]


def _sections(draft: Draft, blocks: list[Block]) -> list[tuple[Section, list[Block]]]:
    sections: list[tuple[Section, list[Block]]] = [(Section.INTRODUCTION, [])]
    level = 0
    for block in blocks:
        current, content = sections[-1]
        nested = block.kind == "heading" and block.level > level and current is Section.METHOD
        named = _section_started_by(block)
        if named and not (nested and named is not Section.INGREDIENTS):
            part = _PART_OF_DISH.fullmatch(block.text.lower().strip(": "))
            sections.append((named, [Block("heading", block.text)] if part and not section_named(block.text) else []))
            level = block.level if block.kind == "heading" else 6
            if named is Section.INGREDIENTS:
                note_fact_line(draft, block.text.partition("(")[2].rstrip("): "))
        elif block.kind == "heading" and current is Section.METHOD and block.level <= level < 6 and content:
            sections.append((Section.METHOD, [block]))
        else:
            content.append(block)
    return sections


def _section_started_by(block: Block) -> Section | None:
    if block.kind == "heading" and (part := _PART_OF_DISH.fullmatch(block.text.lower().strip(": "))):
        return section_named(part[1] or "ingredients")
    return section_named(block.text) if block.kind in ("heading", "line") else None


def _paragraphs(blocks: list[Block]) -> list[str]:
    return unwrap(
        [line for block in blocks for line in ([block.text] if block.kind == "line" else ["", block.text, ""])]
    )


def _add_method(draft: Draft, blocks: list[Block]) -> None:
    marked = [Block("item", HEADING + block.text) if block.kind == "heading" else block for block in blocks]
    draft.method += _paragraphs(marked)


def _add_ingredients(draft: Draft, blocks: list[Block]) -> None:
    blocks = [block for block in blocks if block.text or block.kind == "rule"]
    listed = any(block.kind == "item" for block in blocks)
    group_level = 0
    draft.ingredients.append(HEADING)
    for index, block in enumerate(blocks):
        if block.kind == "item" and block.level <= group_level:
            draft.ingredients.append(HEADING)
            group_level = 0
        if block.kind == "line" and note_fact_line(draft, block.text):
            continue
        if block.kind in ("heading", "rule") or _names_a_group(block, blocks[index + 1 : index + 3]):
            draft.ingredients.append(HEADING + block.text)
            group_level = block.level if block.kind == "item" else 0
        elif listed and is_sentence(block.text) and (block.kind == "line" or block.level > group_level + 1):
            draft.tips.append(block.text)
        else:
            draft.ingredients.append(block.text)


def _names_a_group(block: Block, following: list[Block]) -> bool:
    if not following or block.text[0].isnumeric():
        return False
    announces = block.text.endswith(":") or bool(re.fullmatch(r"for [^\d:,]+", block.text, re.IGNORECASE))
    under = [after.kind == "item" and after.level > block.level for after in following]
    if block.kind == "line":
        return announces or (under[0] and len(block.text.split()) <= 4)
    return under[0] and announces
