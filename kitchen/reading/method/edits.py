"""Changes to the words of a sentence. The source is never altered, so places in it always hold."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from kitchen.reading.method.words import Sentence
from kitchen.speech.phrases import capitalised

_LOOSE_START = re.compile(r"^(?:[\s,;:–—-]|and\b)+", re.IGNORECASE)
_LOOSE_END = re.compile(r"(?:[\s,;:–—-]|\band\b){1,8}$")
_FINISHED = re.compile(r"[.!?…][\"'”’)]*$")


@dataclass(frozen=True)
class Edit:
    start: int
    end: int
    written: str
    spoken: str | None = None  # when the formatter would not get there from `written`
    is_extra: bool = False  # the sentence is true without it


@dataclass(frozen=True)
class Piece:
    """A sentence, or a part of one with the edits that let it stand alone."""

    sentence: Sentence
    start: int
    end: int
    edits: tuple[Edit, ...] = ()

    @property
    def text(self) -> str:
        return self.sentence.text[self.start : self.end]

    def holds(self, offset: int) -> bool:
        return self.start <= offset < self.end

    def reworded(self, edits: Iterable[Edit], *, aloud: bool) -> str:
        parts, position = [], self.start
        own = (edit for edit in edits if self.holds(edit.start) and edit.end <= self.end)
        for edit in sorted((*self.edits, *own), key=lambda edit: (edit.start, edit.end > edit.start, -edit.end)):
            if edit.start >= position:
                parts += [self.sentence.text[position : edit.start], (aloud and edit.spoken) or edit.written]
                position = edit.end
        text = _LOOSE_END.sub("", "".join(parts) + self.sentence.text[position : self.end])
        text = capitalised(_LOOSE_START.sub("", text))
        return text if _FINISHED.search(text) else f"{text}."
