"""Cutting a text into sentences."""

import re

_BREAK = re.compile(
    r"""
      (?P<stop>(?<![.!?…])[.!?…]+)["'”’)\]]*(?=\s)
    | (?<=[a-z)]{2})[.!?](?=[A-Z][a-z]|[AI]\ )  # the space was left out
    | (?<=\d[CF])\.(?=[A-Z][a-z])
    | \n
    """,
    re.VERBOSE,
)
_NEVER_LAST = re.compile(
    r"\b(?:approx|appr|e\.g|i\.e|eg|ex|ie|vs|mr|mrs|ms|dr|st|mt|fl|ca|incl|esp|(?<!\d)th|(?-i:[ABD-Z](?<=\s.)))$", re.I
)
_SHORTENED = re.compile(
    r"(?<![a-z])(?:tb\w{0,4}|tsps?|oz|lbs?|pkg|pt|qt|[cgtlf]|gr|ml|kg|cm|in|mins?|hrs?|secs?|deg|etc|no|med|lg|[ap]\.m)$",
    re.IGNORECASE,
)
_NEXT = re.compile(r"\s*(.?)")
_LIST_NUMBER = re.compile(r"\s*(?:step )?\d{1,2}", re.IGNORECASE)


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """Where each sentence starts and ends. Only white space lies between them."""
    spans, start = [], 0
    for mark in _BREAK.finditer(text):
        if not mark["stop"] or _ends_sentence(text, start, mark):
            spans.append((start, mark.end()))
            start = mark.end()
    pieces = ((start, text[start:end]) for start, end in [*spans, (start, len(text))])
    return [(at + len(piece) - len(piece.lstrip()), at + len(piece.rstrip())) for at, piece in pieces if piece.strip()]


def _ends_sentence(text: str, start: int, mark: re.Match[str]) -> bool:
    following = next_word[1] if (next_word := _NEXT.match(text, mark.end())) else ""
    if mark[0] != ".":
        return not following.islower() or mark[0] in ("!", "?") or mark["stop"] == "."
    near = max(0, mark.start() - 8)
    if _NEVER_LAST.search(text, near, mark.start()) and not re.search(
        r"(?:\d|°|degrees) ?F$", text[max(0, near - 2) : mark.start()]
    ):
        return False
    if _LIST_NUMBER.fullmatch(text, start, mark.start()):
        return False
    return following.isupper() or not _SHORTENED.search(text, near, mark.start())


def split_sentences(text: str) -> list[str]:
    return [text[start:end] for start, end in sentence_spans(text)]
