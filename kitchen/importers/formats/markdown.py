"""Markdown, with or without YAML front matter."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile

from markdown_it import MarkdownIt
from markdown_it.token import Token

from kitchen.errors import KitchenError
from kitchen.importers import limits
from kitchen.importers.document import Document
from kitchen.importers.draft import Draft
from kitchen.importers.wording import section_named
from kitchen.importers.written.blocks import UNRANKED, Block
from kitchen.importers.written.facts import split_front_matter
from kitchen.importers.written.outline import drafts_of, has_ingredients_and_method
from kitchen.importers.written.typed_lines import typed_blocks

SUFFIXES = (".md", ".markdown")
LIMIT_BYTES = limits.TEXT_BYTES

# Each costs the parser far more than a word does. The last is a list that opens within a list.
_MARK = re.compile(r"[\[\]<>|&\\]|\*+|_+|`+|[-+.)] (?=[-+] |\d+[.)] )")
_COMMENT = re.compile(r"(?<!\\)<!--.*?(?:-->|\Z)", re.DOTALL)
# Recipes hold no code, so an indented line is only an indented line.
_PARSER = MarkdownIt("commonmark", {"maxNesting": 12}).enable("table").disable(["code", "html_block"])


def read(document: Document) -> Iterator[tuple[Draft, str]]:
    facts, body = split_front_matter(document.text)
    if len(_MARK.findall(body)) > limits.MARKDOWN_MARKS:
        raise KitchenError(f"It is over the limit of {limits.MARKDOWN_MARKS:,} marks for links, emphasis and tables.")
    tokens = _PARSER.parse(_COMMENT.sub("", body))
    blocks = list(_blocks(tokens))
    recipes = [blocks] if "title" in facts else _recipes(blocks)
    images = (child for token in tokens for child in token.children or () if child.type == "image")
    photo = next((str(image.attrs["src"]) for image in images), "") if len(recipes) == 1 else ""
    return drafts_of(document, {"photo": photo} | facts, recipes)


def _recipes(blocks: list[Block]) -> list[list[Block]]:
    """A file holds several recipes when whole ones follow each other, each under a heading of one rank."""
    for level in (1, 2):
        titles = (
            block.kind == "heading" and block.level == level and not section_named(block.text) for block in blocks
        )
        starts = [index for index, is_title in enumerate(titles) if is_title]
        parts = [blocks[start:end] for start, end in pairwise([*starts, None])]
        if len(parts) > 1 and all(map(has_ingredients_and_method, parts)):
            return parts
    return [blocks]


def _blocks(tokens: list[Token]) -> Iterator[Block]:
    open_items: list[bool] = []  # whether each is numbered
    cells: list[str] = []
    for index, token in enumerate(tokens):
        opener = tokens[index - 1]
        if token.type == "list_item_open":
            open_items.append(bool(token.info))
        elif token.type == "list_item_close":
            open_items.pop()
        elif token.type == "hr":
            yield Block("rule")
        elif token.type == "fence":
            yield from typed_blocks(token.content)
        elif token.type == "tr_close" and cells:
            yield Block("item", _row_text(cells), 1)
            cells = []
        elif token.type == "inline" and opener.type == "td_open":
            cells.append(_plain(token))
        elif token.type == "inline" and opener.type != "th_open":
            yield from _text_blocks(opener, token, open_items)


def _text_blocks(opener: Token, inline: Token, open_items: list[bool]) -> Iterator[Block]:
    text = _plain(inline)
    if opener.type == "heading_open":
        yield Block("heading", text, int(opener.tag[1]))
    elif open_items:
        unticked = text[4:] if inline.content.startswith(("[ ] ", "[x] ", "[X] ")) else text
        # Markdown takes a "Method:" typed right under a list for more of its last item.
        first, *rest = unticked.split("\n")
        wrapped = list(takewhile(lambda line: not section_named(line.partition(":")[0]), rest))
        yield Block("item", " ".join([first, *wrapped]), len(open_items), numbered=open_items[-1])
        yield from typed_blocks("\n".join(rest[len(wrapped) :]))
    elif inline.content in (f"**{text}**", f"**{text[:-1]}**:") and len(text.split()) <= 5 and text[-1:] not in ".!":
        yield Block("heading", text, UNRANKED)
    else:
        yield from [*typed_blocks(text), Block("line")]


def _plain(inline: Token) -> str:
    """The words alone, without emphasis, link targets, images or HTML tags."""
    parts = []
    for child in inline.children or ():
        if child.type in ("text", "code_inline"):
            parts.append(child.content)
        elif child.type in ("softbreak", "hardbreak") or child.content.startswith("<br"):
            parts.append("\n")
    return "".join(parts).strip()


def _row_text(cells: list[str]) -> str:
    """A table row as an ingredient line, whether its amount is in the first column or the second."""
    if len(cells) > 1 and cells[1][:1].isnumeric() and not cells[0][:1].isnumeric():
        has_unit_column = len(cells) > 2 and not any(character.isalpha() for character in cells[1])
        after_amount = 3 if has_unit_column else 2
        cells = [*cells[1:after_amount], cells[0], *cells[after_amount:]]
    return " ".join(cells)
