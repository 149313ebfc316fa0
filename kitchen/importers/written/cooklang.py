"""The Cooklang markup: @ingredients{200%g}, #cookware{} and ~{10%minutes} within the steps."""

import re
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Literal

from kitchen.importers.written.facts import split_front_matter

_BLOCK_COMMENT = re.compile(r"\[-.*?(?:-\]|\Z)", re.DOTALL)
_LINE_COMMENT = re.compile(r"(?<!-)--(?!-).*")
_WHOLE_LINE_COMMENT = re.compile(r"^[ \t]*--(?!-).*\n", re.MULTILINE)
_COMPONENT = re.compile(
    r"""(?<!\\) (?P<mark>[@\#~]) (?P<modifiers>[&?+-]{0,3}) (?!\s)
        (?: (?P<words>[^@\#~{}\n]{0,100}) \{ (?P<amount>[^{}\n]{0,100}) \}
          | (?P<word>[\w\u0300-\u036f\u2600-\u27bf\U0001f300-\U0001faff]+) )
        (?: \( (?P<note>[^()\n]{0,200}) \) )?""",
    re.VERBOSE,
)
_KINDS: dict[str, Literal["ingredient", "cookware", "timer"]] = {"@": "ingredient", "#": "cookware", "~": "timer"}


@dataclass(frozen=True)
class Piece:
    kind: Literal["text", "ingredient", "cookware", "timer", "section", "note"]
    name: str
    quantity: str = ""
    unit: str = ""
    note: str = ""
    modifiers: str = ""


def parse(text: str) -> tuple[dict[str, Any], list[list[Piece]]]:
    """The metadata, and the pieces of each paragraph."""
    metadata, body = split_front_matter(text)
    lines = (
        _LINE_COMMENT.sub("", line) for line in _WHOLE_LINE_COMMENT.sub("", _BLOCK_COMMENT.sub("", body)).split("\n")
    )
    paragraphs = []
    for kind, group in groupby(lines, _line_kind):
        if kind == "metadata":
            metadata |= {key.strip("> "): value.strip() for key, _, value in (line.partition(":") for line in group)}
        elif kind == "section":
            paragraphs += [[Piece("section", line.strip("= \t"))] for line in group]
        elif kind == "note":
            paragraphs.append([Piece("note", " ".join(line.strip("> \t") for line in group))])
        elif kind == "step":
            paragraphs.append(_pieces(" ".join(line.removesuffix("\\") for line in group)))
    return metadata, paragraphs


def _line_kind(line: str) -> str:
    line = line.strip()
    return "metadata" if line.startswith(">>") else {"": "blank", "=": "section", ">": "note"}.get(line[:1], "step")


def _pieces(step: str) -> list[Piece]:
    pieces, position = [], 0
    for match in _COMPONENT.finditer(step):
        quantity, _, unit = (match["amount"] or "").partition("%")
        name = (match["words"] or match["word"] or "").strip()
        component = Piece(
            _KINDS[match["mark"]], name, quantity.strip(), unit.strip(), match["note"] or "", match["modifiers"]
        )
        pieces += [Piece("text", step[position : match.start()]), component]
        position = match.end()
    return [piece for piece in [*pieces, Piece("text", step[position:])] if piece.kind != "text" or piece.name]
