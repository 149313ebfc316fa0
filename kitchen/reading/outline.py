"""Sorts the lines of a method into directions, headings and tips."""

import re
from dataclasses import dataclass, field

_NUMBERING = re.compile(
    r"""
    (?: [\s\u200b▢□☐•·▪●◦*>–—-]+ (?![\d.])            # a bullet
      | [•·▪●◦*▢□☐-] \s+
      | (?: step | stage ) \s* (?: \d{1,2} | one | two | three | four | five | six | seven | eight | nine | ten )
        \b (?: \s* [.:)–—-]+ )?
      | \(? \d{1,2} \s? (?: [.):]+ (?!\d) | \s[–—-]\s(?!\d) | \t )
      | \d{1,2} (?= \s* $ | \s+ (?-i: [A-Z][a-z]+ \s [a-z] ) )
    )* \s*
    """,
    re.VERBOSE | re.IGNORECASE,
)
_TIP_WORDS = r"""(?: (?: pro | top | chef'?s | cook'?s | recipe | additional | serving | cooking | some | quick ) [\s-]+ )?
    (?: tips? | notes? | hints? | variations? | suggestions? | storage | nutrition | n\.?b\.? | p\.?s\.? )"""
_TIP_HEADING = re.compile(rf"{_TIP_WORDS} (?: \s+ (?:and|&) \s+ \w+ )?", re.VERBOSE | re.IGNORECASE)
_TIP_LEAD = re.compile(rf"{_TIP_WORDS} \s* \d? \s* (?: : | \s[–—-] ) \s* (?=\S)", re.VERBOSE | re.IGNORECASE)
_METHOD_HEADING = re.compile(r"(?:cooking )?(?:directions?|instructions?|method|steps|procedure)", re.IGNORECASE)
_LINK = re.compile(r"(?:https?://|www\.)\S+")
_CREDIT = re.compile(
    r"(?:originally (?:published|posted|from)|(?:recipe |adapted |taken )+(?:from|by)|source:|credits?:|watch )",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Span:
    """A stretch of the method, by offset."""

    start: int
    end: int


@dataclass(frozen=True)
class Paragraph(Span):
    section: str = ""


@dataclass
class Outline:
    paragraphs: list[Paragraph] = field(default_factory=list)
    tips: list[str] = field(default_factory=list)
    headings: list[str] = field(default_factory=list)


def outline(method: str) -> Outline:
    found = Outline()
    section, in_tips = "", False
    for line in _lines(method):
        text = method[line.start : line.end]
        if heading := _heading(text):
            found.headings.append(heading)
            in_tips = bool(_TIP_HEADING.fullmatch(heading))
            section = "" if in_tips or _METHOD_HEADING.fullmatch(heading) else heading
        elif lead := _TIP_LEAD.match(text):
            found.tips.append(text[lead.end() :])
        elif in_tips or _is_credit(text):
            found.tips.append(text)
        else:
            found.paragraphs.append(Paragraph(line.start, line.end, section))
    return found


def _lines(method: str) -> list[Span]:
    return [
        Span(start, line.end())
        for line in re.finditer(r"\S(?:[^\n]*\S)?", method)
        if (numbering := _NUMBERING.match(method, line.start(), line.end()))
        and re.search(r"\w", method[(start := numbering.end()) : line.end()])
    ]


def _heading(text: str) -> str:
    if text.startswith("#") or (text.endswith(":") and len(text.split()) <= 5):
        return text.strip("#: ")
    return ""


def _is_credit(text: str) -> bool:
    return bool(_CREDIT.match(text) and _LINK.search(text))
