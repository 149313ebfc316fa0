"""Finds the ingredients of a recipe that has no headings: short lines, some with amounts, and then the steps."""

import re

from kitchen.importers.draft import Draft
from kitchen.importers.written.blocks import Block, is_sentence
from kitchen.importers.written.facts import note_fact_line
from kitchen.measures.amounts import read_amount
from kitchen.measures.quantities import find_quantities

FEWEST_AMOUNTS = 2
_INSTRUCTION = re.compile(
    r"""(?: add | bake | beat | blend | boil | bring | chop | combine | cook | cover | crack | cut | drain | first
          | fold | fry | grate | grease | heat | in | knead | let | mash | melt | mix | peel | place | pour | preheat
          | put | rinse | roast | rub | sauté | saute | season | serve | sift | simmer | slice | soak | spread
          | step | stir | take | then | toast | toss | wash | whisk ) \s+ (?!of\b) \S""",
    re.VERBOSE | re.IGNORECASE,
)


def ingredients_start(blocks: list[Block]) -> int | None:
    measured = [index for index, block in enumerate(blocks) if _has_amount(block)]
    if not measured:
        return None
    start = measured[0]
    while start and _is_ingredient(blocks[start - 1]) and blocks[start - 1].kind == blocks[start].kind:
        start -= 1
    end = start + ingredients_end(blocks[start:])
    amounts = [blocks[index].text for index in measured if index < end]
    has_units = any(found.quantity.unit for text in amounts[:20] for found in find_quantities(text))
    is_cookery = has_units or any(_is_instruction(block.text) for block in blocks[end:])
    return start if is_cookery and len(amounts) >= FEWEST_AMOUNTS else None


def ingredients_end(blocks: list[Block]) -> int:
    first = next((block for block in blocks if block.text and block.kind != "heading"), Block("line"))
    for index, block in enumerate(blocks):
        in_the_list = block.kind == first.kind == "item" and block.numbered == first.numbered
        starts_numbering = block.numbered and not first.numbered
        if starts_numbering or _is_instruction(block.text) or (is_sentence(block.text) and not in_the_list):
            before = next((place for place in range(index - 1, -1, -1) if blocks[place].text), index)
            return before if blocks[before].kind == "heading" or blocks[before].text.endswith(":") else index
    return len(blocks)


def _is_instruction(text: str) -> bool:
    return bool(_INSTRUCTION.match(text))


def _is_ingredient(block: Block) -> bool:
    if not block.text or block.kind == "heading" or is_sentence(block.text) or _is_instruction(block.text):
        return False
    return not note_fact_line(Draft(), block.text)


def _has_amount(block: Block) -> bool:
    opens_with_one = block.text[:1].isnumeric() or read_amount(block.text, 0) is not None
    return (opens_with_one or bool(re.search(r"[:–-] \d", block.text))) and _is_ingredient(block)
