"""Finds the ingredients of a recipe that has no headings: short lines, some with amounts, and then the steps."""

import re
from itertools import groupby

from kitchen.foods.table import foods_in
from kitchen.importers.draft import Draft
from kitchen.importers.written.blocks import Block, is_sentence
from kitchen.importers.written.facts import note_fact_line
from kitchen.measures.amounts import read_amount
from kitchen.measures.quantities import MEASURED, find_quantities
from kitchen.measures.units import kind_of

FEWEST_IN_A_LIST = 3
MOST_CHECKED, CHECKED_CHARACTERS = 30, 300  # lines, and of each
_INSTRUCTION = re.compile(
    r"""(?: add | bake | beat | blend | boil | bring | chop | combine | cook | cover | crack | cut | drain | first
          | fold | fry | grate | grease | heat | in | knead | let | mash | melt | mix | peel | place | pour | preheat
          | put | rinse | roast | rub | sauté | saute | season | serve | sift | simmer | slice | soak | spread
          | step | stir | take | then | toast | toss | wash | whisk ) \s+ (?!of\b) \S""",
    re.VERBOSE | re.IGNORECASE,
)


def ingredients_start(blocks: list[Block]) -> int | None:
    runs = (
        run
        for run in _runs(blocks)
        if _is_list([blocks[index] for index in run]) or any(_has_amount(blocks[index]) for index in run)
    )
    run = next(runs, [])
    start = next((index for index in run if _is_ingredient(blocks[index])), None)
    if start is None:
        return None
    while start > run[0] and _is_a_long_ingredient(blocks[start - 1]):
        start -= 1
    end = start + ingredients_end(blocks[start:])
    listed = [block.text[:CHECKED_CHARACTERS] for block in blocks[start:end] if block.text]
    measured = sum(any(found.quantity.unit for found in find_quantities(text)) for text in listed[:MOST_CHECKED])
    instructions = sum(_is_instruction(block.text) for block in blocks[end:])
    amounts = sum(_has_amount(block) for block in blocks[start:end][:MOST_CHECKED])
    is_cookery = instructions > 1 or (amounts > 1 and (measured or instructions))
    return start if is_cookery and len(listed) > 1 else None


def ingredients_end(blocks: list[Block]) -> int:
    """Empty lines mark where the list ends. Without them, it ends at the first line that reads like a step."""
    first = next((block for block in blocks if block.text and block.kind != "heading"), Block("line"))
    runs = _runs(blocks)
    for run in runs:
        lines = [blocks[index] for index in run]
        is_whole_list = run is not runs[-1] and _is_list(lines)
        for index, block in zip(run, lines, strict=True):
            in_the_list = is_whole_list or (block.kind == first.kind == "item" and block.numbered == first.numbered)
            starts_numbering = block.numbered and not first.numbered
            if starts_numbering or _is_instruction(block.text) or (_is_prose(block.text) and not in_the_list):
                leads_in = run is not runs[0] and not any(map(_has_amount, blocks[run[0] : index]))
                return _with_its_heading(blocks, run[0] if leads_in and block.kind == lines[0].kind else index)
    return len(blocks)


def _runs(blocks: list[Block]) -> list[list[int]]:
    """The places of the blocks, grouped as the empty lines group them."""
    return [
        list(run) for has_text, run in groupby(range(len(blocks)), lambda index: bool(blocks[index].text)) if has_text
    ]


def _is_list(lines: list[Block]) -> bool:
    return len(lines) >= FEWEST_IN_A_LIST and sum(map(_is_ingredient, lines[:MOST_CHECKED])) > 0.7 * min(
        len(lines), MOST_CHECKED
    )


def _is_prose(text: str) -> bool:
    return is_sentence(text) or (text[:1].isdigit() and _is_instruction(text.lstrip("0123456789 ")))


def _with_its_heading(blocks: list[Block], index: int) -> int:
    before = next((place for place in range(index - 1, -1, -1) if blocks[place].text), index)
    return before if blocks[before].kind == "heading" or blocks[before].text.endswith(":") else index


def _is_instruction(text: str) -> bool:
    return bool(_INSTRUCTION.match(text))


def _is_ingredient(block: Block) -> bool:
    if not block.text or block.kind == "heading" or is_sentence(block.text) or _is_instruction(block.text):
        return False
    return not note_fact_line(Draft(), block.text)


def _is_a_long_ingredient(block: Block) -> bool:
    """Of a line that reads like a sentence, right above the list: "A large onion, or two small ones, cut into..."."""
    if block.kind == "heading" or not is_sentence(block.text) or _is_instruction(block.text):
        return False
    opens_with_food = any(len(block.text[: food.start].split()) < 3 for food in foods_in(block.text[:60]))
    is_measured = any(
        kind_of(found.quantity.unit) in MEASURED for found in find_quantities(block.text[:CHECKED_CHARACTERS])
    )
    is_unfinished = not block.text.endswith((".", "!", "?", ":"))
    return block.kind == "item" or (opens_with_food and (is_measured or is_unfinished))


def _has_amount(block: Block) -> bool:
    if block.text.isdigit():  # the number of a step
        return False
    opens_with_one = block.text[:1].isnumeric() or read_amount(block.text, 0) is not None
    return (opens_with_one or bool(re.search(r"[:–-] \d", block.text))) and _is_ingredient(block)
