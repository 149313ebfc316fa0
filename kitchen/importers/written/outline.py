"""Sorts the blocks of a written recipe into the parts of a draft."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from kitchen.errors import KitchenError
from kitchen.importers.document import Document
from kitchen.importers.draft import HEADING, NO_RECIPE, Draft
from kitchen.importers.wording import Section, section_named
from kitchen.importers.written.blocks import UNRANKED, Block, is_sentence, paragraphs, unwrapped
from kitchen.importers.written.facts import note_fact_line, note_facts
from kitchen.importers.written.unlabelled import ingredients_end, ingredients_start

_PART_OF_DISH = re.compile(r"(?P<name>ingredients|directions|instructions|method) for .+|\w+ ingredients:?", re.I)
_A_PART = re.compile(
    r"(?:the )?(?:base|batter|crust|dough|dressing|filling|frosting|glaze|icing|marinade|sauce|topping)", re.I
)
_TIME_OF_A_STEP = re.compile(r"\W*(?:time|duration|(?:prep|cook|bak|chill|rest|wait)\w*\b(?! time))", re.IGNORECASE)


@dataclass
class _Part:
    section: Section
    level: int = 0
    blocks: list[Block] = field(default_factory=list)


def drafts_of(document: Document, facts: dict[str, Any], recipes: list[list[Block]]) -> Iterator[tuple[Draft, str]]:
    """A draft and its source text for each of the document's recipes."""
    for blocks in recipes:
        source_text = document.text if len(recipes) == 1 else "\n".join(block.text for block in blocks)
        draft = Draft()
        note_facts(draft, facts)
        first = next((index for index, block in enumerate(blocks) if block.text), None)
        if first is not None and _opens_with_title(blocks[first:], draft.title):
            draft.title = draft.title or blocks[first].text.strip("*=: ")
            blocks = blocks[first + 1 :]
        _fill(draft, blocks)
        draft.title = draft.title or document.title
        yield draft, source_text


def _opens_with_title(blocks: list[Block], stated: str) -> bool:
    first = blocks[0]
    if first.kind == "item" or section_named(first.text):
        return False
    if stated:
        return first.text == stated or (first.kind == "heading" and first.level == 1)
    if first.kind == "heading":
        return True
    if is_sentence(first.text) or note_fact_line(Draft(), first.text):
        return False
    # "3 Bean Salad" is a title, and "3 eggs" is the start of the list.
    stands_alone = len(blocks) > 1 and not blocks[1].text
    return not first.text[0].isnumeric() or stands_alone or has_ingredients_and_method(blocks)


def _fill(draft: Draft, blocks: list[Block]) -> None:
    parts = _with_unlabelled(_parts(draft, blocks))
    if not any(part.section is Section.INGREDIENTS for part in parts):
        raise KitchenError(NO_RECIPE)
    for part in parts:
        content = [block for block in part.blocks if not _noted(draft, part.section, block)]
        if part.section is Section.INGREDIENTS:
            _add_ingredients(draft, content)
        elif part.section is Section.METHOD:
            draft.method += paragraphs(content, HEADING)
        else:
            (draft.tips if part.section is Section.TIPS else draft.description).extend(paragraphs(content))


def has_ingredients_and_method(blocks: list[Block]) -> bool:
    return {Section.INGREDIENTS, Section.METHOD} <= {_section_started_by(block) for block in blocks}


def _noted(draft: Draft, section: Section, block: Block) -> bool:
    if section is Section.METHOD and _TIME_OF_A_STEP.match(block.text):
        return False
    return (section is Section.DESCRIPTION or block.kind == "line") and note_fact_line(draft, block.text)


def _parts(draft: Draft, blocks: list[Block]) -> list[_Part]:
    parts = [_Part(Section.DESCRIPTION)]
    for index, block in enumerate(blocks):
        part = parts[-1]
        under_method = part.section is Section.METHOD and block.kind == "heading"
        section = None if under_method and block.level > part.level else _section_started_by(block)
        if section:
            names_more = section is Section.DESCRIPTION or not section_named(block.text)
            heading = [Block("heading", block.text)] if names_more else []
            parts.append(_Part(section, block.level or UNRANKED, heading))
            if section is Section.INGREDIENTS and not note_fact_line(draft, block.text.partition("(")[2].rstrip("):")):
                draft.servings = draft.servings or block.text.partition(" for ")[2].rstrip(":")
        elif under_method and block.level <= part.level < UNRANKED and _is_afterword(part.blocks, blocks, index):
            parts.append(_Part(Section.TIPS, block.level))
        else:
            part.blocks.append(block)
    return parts


def _section_started_by(block: Block) -> Section | None:
    if block.kind == "item" or is_sentence(block.text):
        return None
    part = _PART_OF_DISH.fullmatch(block.text) if block.kind == "heading" or block.text.endswith(":") else None
    return section_named((part["name"] or "ingredients") if part else block.text)


def _is_afterword(method: list[Block], blocks: list[Block], index: int) -> bool:
    """After a numbered method, a section of the same rank that opens with no numbered step is only remarks."""
    following = next((block for block in blocks[index + 1 : index + 4] if block.text), None)
    is_remark = following is not None and following.kind != "heading" and not following.numbered
    return is_remark and any(block.numbered for block in method[:50])


def _with_unlabelled(parts: list[_Part]) -> list[_Part]:
    """Finds the ingredients and the method by their shape, where no heading names them."""
    if all(part.section is not Section.INGREDIENTS for part in parts):
        opening = parts[0].blocks
        start = ingredients_start(opening)
        if start is None:
            return parts
        parts = [
            _Part(Section.DESCRIPTION, 0, opening[:start]),
            _Part(Section.INGREDIENTS, 0, opening[start:]),
            *parts[1:],
        ]
    if all(part.section is not Section.METHOD for part in parts):
        last = max(index for index, part in enumerate(parts) if part.section is Section.INGREDIENTS)
        listed = parts[last].blocks
        end = ingredients_end(listed)
        parts[last : last + 1] = [_Part(Section.INGREDIENTS, 0, listed[:end]), _Part(Section.METHOD, 0, listed[end:])]
    return parts


def _add_ingredients(draft: Draft, blocks: list[Block]) -> None:
    listed = any(block.kind == "item" for block in blocks)
    blocks = unwrapped(blocks, is_sentence) if listed else blocks
    blocks = [block for block in blocks if block.text or block.kind == "rule"]
    group_level = 0
    draft.ingredients.append(HEADING)
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        if block.kind == "item" and block.level <= group_level:
            draft.ingredients.append(HEADING)
            group_level = 0
        if block.kind in ("heading", "rule") or (following and _names_a_group(block, following)):
            draft.ingredients.append(HEADING + block.text)
            group_level = block.level if block.kind == "item" else 0
        elif listed and is_sentence(block.text) and (block.kind == "line" or block.level > group_level + 1):
            draft.tips.append(block.text)
        else:
            draft.ingredients.append(block.text)


def _names_a_group(block: Block, following: Block) -> bool:
    if block.text[0].isnumeric():
        return False
    announces = block.text.endswith(":") or bool(re.fullmatch(r"for (?:the [^\d:,]+|\w+)", block.text, re.IGNORECASE))
    heads_a_list = following.kind == "item" and following.level > block.level
    if block.kind == "line":
        names_a_part = bool(_A_PART.fullmatch(block.text)) and following.text[:1].isnumeric()
        return announces or names_a_part or (heads_a_list and len(block.text.split()) <= 4)
    return heads_a_list and announces
