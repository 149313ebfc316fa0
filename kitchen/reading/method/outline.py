"""Sorts the lines of a method into directions, headings and tips."""

import re
from dataclasses import dataclass, field

from kitchen.reading import lexicon

_FLAGS = re.VERBOSE | re.IGNORECASE
_WRAPPED_LINE_CHARACTERS = 50
_HEADING_WORDS = 6
_NUMBERING = re.compile(
    r"""
    (?: [▢□☐•·▪●◦*>–—-]+ (?![\d.]) \s*
      | (?: step | stage ) \s* (?: \d{1,2} | one | two | three | four | five | six | seven | eight | nine | ten ) \b
        \s* [.:)–—-]* \s*
      | \(? \d{1,2} \s? (?: [.):]+ (?!\d) | \s[–—-]\s(?!\d) ) \s*
      | \d{1,2} $
    ){0,3}
    """,
    _FLAGS,
)
_BARE_NUMBER = re.compile(r"\d{1,2}\s+(?=([A-Z][a-z]+))")
_TIP = r"""(?: (?: pro | top | chef['’]?s | cook['’]?s | recipe | extra | serving | cooking | quick ) [\s-] )?
           (?: tip | hint )s?"""
_TIP_HEADING = re.compile(
    rf"""(?: a\ | some\ | additional\ )? (?: {_TIP} | (?:\S+\ )? notes? | variations? | storage | story
         | nutrition\w* | serving\ (?:suggestion|size)s? ) (?: \ (?:and|&|on|for|about|facts|info\w*) \b .* )?""",
    _FLAGS,
)
_TIP_LEAD = re.compile(
    rf"(?: ^ | (?<=[.!]\s) ) {_TIP} \s* \d? \s* (?: : | \s[–—-] | (?=(?-i:If|You)\b) ) \s* (?=\S)", _FLAGS
)
_NOTE_LEAD = re.compile(r"(?: notes? | n\.?b\.? | p\.?s\.? | variations? | storage ) \s* (?: : | \s[–—-] ) \s*", _FLAGS)
_METHOD_HEADING = re.compile(r"(?:cooking )?(?:directions?|instructions?|method|steps|procedure)", re.IGNORECASE)
_ASIDE = re.compile(
    r"""
      (?: originally\ (?:published|posted|from) | (?:recipe\ )?(?:adapted|taken)\ from | recipe\ (?:by|from|courtesy)
        | (?:source|credits?|video):  | watch\ (?:the|this|my|our)\ video ) .*
    | (?: (?: an? | two | three | four ) \  )? (?: photo | picture | image | collage )s? \ of\  [^.]* \.?
    | (?: \S+\s ){0,5} \W? (?: https?:// | www\. ) \S+
    | .{0,40} \d\ ?(?:calories|kcal)\b .* \b(?:fat|protein|carb\w+)\b .*
    | (?: (?:prep|cook|total|ready)[a-z\ ]{0,12}:\ ?\d[^:.]{0,20}? \W{0,3} ){2,4} \.?
    | (?: \d+\ servings | (?:serves|servings:?)\ [\d–-]+ ) \.?
    """,
    _FLAGS,
)
_OPENING_WORDS = (
    lexicon.VERBS - lexicon.ALSO_NOUNS | lexicon.OPENERS | lexicon.SUBORDINATORS | {"in", "to", "for", "using"}
)
_OPEN_ENDED = lexicon.PREPOSITIONS - {"aside", "together", "up", "down", "off", "out"} | {"the", "a", "and", "or", "of"}


@dataclass(frozen=True)
class Paragraph:
    start: int
    end: int
    section: str = ""


@dataclass
class Outline:
    paragraphs: list[Paragraph] = field(default_factory=list)
    tips: list[str] = field(default_factory=list)


@dataclass
class _Line:
    start: int
    text: str
    numbered: bool


def outline(method: str) -> Outline:
    found = Outline()
    lines = _unwrapped(method, _lines(method))
    section, in_tips = "", False
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        if heading := _heading(line.text, following.text if following else ""):
            in_tips = bool(_TIP_HEADING.fullmatch(heading))
            section = "" if in_tips or _METHOD_HEADING.fullmatch(heading) else heading
        elif in_tips or _ASIDE.fullmatch(line.text):
            found.tips.append(line.text)
        else:
            directions, *tips = _TIP_LEAD.split(line.text)
            found.tips += tips
            if directions:
                found.paragraphs.append(Paragraph(line.start, line.start + len(directions.rstrip()), section))
    # A note among the directions is about the step beside it, so only those at the end are tips.
    while len(found.paragraphs) > 1 and (note := _NOTE_LEAD.match(method, found.paragraphs[-1].start)):
        found.tips.insert(0, method[note.end() : found.paragraphs.pop().end])
    return found if found.paragraphs else Outline([Paragraph(0, len(method))])


def _lines(method: str) -> list[_Line]:
    """The lines that have words, without their numbers and bullets."""
    lines, numbered = [], False
    for line in re.finditer(r"\S(?:[^\n]*\S)?", method):
        numbering = _NUMBERING.match(method, *line.span())
        start = numbering.end() if numbering else line.start()
        bare = _BARE_NUMBER.match(method, start, line.end())
        if bare and (bare[1].lower() in _OPENING_WORDS or bare[1].endswith("ly")):
            start = bare.end()
        numbered = numbered or start > line.start()
        if re.search(r"\w\w", text := method[start : line.end()]):
            lines.append(_Line(start, text, numbered))
            numbered = False
    return lines


def _unwrapped(method: str, lines: list[_Line]) -> list[_Line]:
    joined: list[_Line] = []
    for before, line in zip([None, *lines], lines, strict=False):
        if before and _runs_on(before.text, line):
            joined[-1].text = method[joined[-1].start : line.start + len(line.text)].replace("\n", " ")
        else:
            joined.append(_Line(line.start, line.text, line.numbered))
    return joined


def _runs_on(before: str, line: _Line) -> bool:
    if line.numbered or before.endswith((".", "!", "?", ":")) or "#" in (before[0], line.text[0]):
        return False
    if before.endswith(",") or before.split()[-1] in _OPEN_ENDED:
        return True
    first = line.text.split()[0]
    return len(before) >= _WRAPPED_LINE_CHARACTERS and not first[0].isupper() and first not in lexicon.VERBS


def _heading(text: str, following: str) -> str:
    title = text.strip("#:. ")
    words = title.lower().split()
    if text.startswith("#") or (_TIP_HEADING.fullmatch(title) and len(words) <= 3) or _METHOD_HEADING.fullmatch(title):
        return title.capitalize() if title.isupper() else title
    if not following or len(words) > _HEADING_WORDS or re.search(r"[\d,.]", title):
        return ""
    is_order = any(word in lexicon.VERBS for word in words[:2]) and words[0] not in ("to", "for", "make", "prepare")
    if text.endswith(":"):
        is_heading = not is_order or text.istitle() or text.isupper()
    else:
        is_titled = text.isupper() or (text[-1].isalpha() and not is_order and text[0].isupper())
        is_heading = is_titled and len(following.split()) > _HEADING_WORDS
    return (title.capitalize() if title.isupper() else title) if is_heading else ""
