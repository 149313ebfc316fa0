"""The headings, list items and lines of a written recipe."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

UNRANKED = 7  # the level of a heading that is only a line by itself
WRAPPED_LINE_CHARACTERS = 50
_DANGLING = re.compile(r"(?:,|\b(?:the|a|an|and|or|to|of|for|with|into|at|until|about))$")


@dataclass(frozen=True)
class Block:
    kind: Literal["heading", "item", "line", "rule"]
    text: str = ""  # an empty line ends a paragraph
    level: int = 0  # of a heading, or of an item in nested lists
    numbered: bool = False


def is_sentence(text: str) -> bool:
    words = len(text.split(maxsplit=20))
    return not text[:1].isnumeric() and (words > 14 or (words > 4 and text.endswith((".", "!"))))


def runs_on(before: str, line: str) -> bool:
    """Whether a sentence was broken between these lines. Steps typed without full stops are not."""
    if not before or not line or before.endswith((".", "!", "?", ":")):
        return False
    is_wrapped = len(before) >= WRAPPED_LINE_CHARACTERS and not line[0].isupper()
    return bool(_DANGLING.search(before[-10:])) or (is_wrapped and (not before[0].islower() or "." in line))


def unwrapped(blocks: list[Block], may_start: Callable[[str], bool] = bool) -> list[Block]:
    """The blocks, with the lines of each broken sentence joined."""
    runs: list[list[Block]] = []
    for block in blocks:
        run = runs[-1] if runs else [Block("rule")]
        is_open = block.kind == run[0].kind == "line" and may_start(run[0].text)
        if is_open and runs_on(run[0].text[0] + run[-1].text, block.text):
            run.append(block)
        else:
            runs.append([block])
    return [replace(run[0], text=" ".join(block.text for block in run)) for run in runs]


def paragraphs(blocks: list[Block], heading_mark: str = "") -> list[str]:
    return [heading_mark * (block.kind == "heading") + block.text for block in unwrapped(blocks) if block.text]
