"""A Cooklang file. Its ingredient list is gathered from its steps."""

import re
from collections.abc import Iterator

from kitchen.importers import limits
from kitchen.importers.document import Document
from kitchen.importers.draft import HEADING, Draft
from kitchen.importers.written import cooklang
from kitchen.importers.written.cooklang import Piece
from kitchen.importers.written.facts import note_facts

SUFFIXES = (".cook",)
LIMIT_BYTES = limits.TEXT_BYTES


def read(document: Document) -> Iterator[tuple[Draft, str]]:
    metadata, paragraphs = cooklang.parse(document.text)
    draft = Draft(title=document.title)
    note_facts(draft, metadata)
    named = set()
    for pieces in paragraphs:
        if pieces[0].kind == "note":
            draft.tips.append(pieces[0].name)
        elif pieces[0].kind == "section":
            draft.method.append(HEADING + pieces[0].name)
            draft.ingredients.append(HEADING + pieces[0].name)
        else:
            draft.method.append("".join(map(_in_step, pieces)))
        for piece in pieces:
            # "&(1)" stands for what an earlier step made, and a bare second mention for what is already listed.
            is_new = not piece.name.startswith("(") and (piece.quantity or _name(piece).lower() not in named)
            if piece.kind == "ingredient" and is_new:
                draft.ingredients.append(_in_list(piece))
                named.add(_name(piece).lower())
    yield draft, document.text


def _name(piece: Piece) -> str:
    name = re.sub(r"^\([^)]*\)", "", piece.name).partition("|")[0]
    return name.rpartition("/")[2] if name.startswith(("./", "../")) else name


def _amount(piece: Piece) -> str:
    """Of "1|2|3", the first goes with the first number of servings. "=" and "*" say how an amount scales."""
    quantity = re.sub(r"(?<=\d) ?/ ?(?=\d)", "/", piece.quantity.partition("|")[0].strip("=* "))
    quantity = re.sub(r"(?<=\d),(?=\d/)", " ", quantity)
    return f"{quantity} {'' if piece.unit in ('item', 'items') else piece.unit}".strip()


def _in_step(piece: Piece) -> str:
    if piece.kind == "text":
        return re.sub(r"\\(?=[@#~])", "", piece.name)
    if piece.kind == "timer":
        return _amount(piece) or piece.name
    return piece.name.partition("|")[2] or _name(piece)


def _in_list(piece: Piece) -> str:
    line = f"{_amount(piece)} {_name(piece)}" + (f", {piece.note}" if piece.note else "")
    return f"{line} (optional)" if "?" in piece.modifiers else line
