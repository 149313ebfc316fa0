"""The headings, list items and lines of a written recipe."""

import re
from dataclasses import dataclass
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
    words = len(text.split())
    return not text[:1].isnumeric() and (words > 14 or (words > 4 and text.endswith((".", "!"))))


def runs_on(before: str, line: str) -> bool:
    """Whether a sentence was broken between these lines. Steps typed without full stops are not."""
    if not before or not line or before.endswith((".", "!", "?", ":")):
        return False
    is_wrapped = len(before) >= WRAPPED_LINE_CHARACTERS and not line[0].isupper()
    return bool(_DANGLING.search(before[-10:])) or (is_wrapped and (not before[0].islower() or "." in line))


def paragraphs(blocks: list[Block], heading_mark: str = "") -> list[str]:
    found: list[list[str]] = []
    start = ""
    for block in blocks:
        if block.kind == "line" and start and runs_on(start[0] + found[-1][-1], block.text):
            found[-1].append(block.text)
        else:
            found.append([heading_mark + block.text if block.kind == "heading" else block.text])
            start = block.text if block.kind == "line" else ""
    return [" ".join(lines) for lines in found if lines[0]]
