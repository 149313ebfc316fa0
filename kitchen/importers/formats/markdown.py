"""Markdown, with or without YAML front matter."""

from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token

from kitchen.importers import limits
from kitchen.importers.document import Document
from kitchen.importers.draft import Draft
from kitchen.importers.facts import note_facts, split_front_matter
from kitchen.importers.outline import Block, fill_draft
from kitchen.importers.wording import section_named

SUFFIXES = (".md", ".markdown")
LIMIT_BYTES = limits.TEXT_BYTES

# Recipes hold no code, so an indented line is only an indented line.
_PARSER = MarkdownIt("commonmark", {"maxNesting": limits.NESTING}).enable("table").disable(["code", "html_block"])


def read(document: Document) -> Iterator[tuple[Draft, str]]:
    facts, body = split_front_matter(document.text)
    draft = Draft()
    note_facts(draft, facts)
    tokens = _PARSER.parse(body)
    blocks = list(_blocks(tokens))
    first = next((block for block in blocks if block.text), None)
    if first and first.kind == "heading" and not section_named(first.text) and (first.level == 1 or not draft.title):
        draft.title = draft.title or first.text
        blocks.remove(first)
    fill_draft(draft, blocks)
    draft.title = draft.title or document.title
    images = (child for token in tokens for child in token.children or () if child.type == "image")
    draft.photo = draft.photo or next((str(image.attrs["src"]) for image in images), "")
    yield draft, document.text


def _blocks(tokens: list[Token]) -> Iterator[Block]:
    depth = 0
    cells: list[str] = []
    for index, token in enumerate(tokens):
        opener = tokens[index - 1]
        if token.type in ("list_item_open", "list_item_close"):
            depth += token.nesting
        elif token.type == "hr":
            yield Block("rule")
        elif token.type == "fence":
            yield from (Block("line", line.strip()) for line in token.content.splitlines())
        elif token.type == "tr_close" and cells:
            yield Block("item", _row_text(cells), 1)
            cells = []
        elif token.type == "inline" and opener.type == "td_open":
            cells.append(_plain(token))
        elif token.type == "inline" and opener.type != "th_open":
            yield from _text_blocks(opener, token, depth)


def _text_blocks(opener: Token, inline: Token, depth: int) -> Iterator[Block]:
    text = _plain(inline)
    if opener.type == "heading_open":
        yield Block("heading", text, int(opener.tag[1]))
    elif depth:
        unticked = text[4:] if inline.content.startswith(("[ ] ", "[x] ", "[X] ")) else text
        yield Block("item", unticked.replace("\n", " "), depth)
    elif inline.content in (f"**{text}**", f"**{text[:-1]}**:") and len(text.split()) <= 5 and text[-1:] not in ".!":
        yield Block("heading", text, 6)
    else:
        yield from (Block("line", line.strip()) for line in [*text.split("\n"), ""])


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
