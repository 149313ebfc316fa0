"""Stripping what is there for the eye: Markdown, HTML, links and emoji."""

import html
import re
import unicodedata

from kitchen.measures.numbers import GLYPHS

_REMOVALS = [
    (re.compile(pattern, re.MULTILINE | re.IGNORECASE), replacement)
    for pattern, replacement in (
        (r"<br ?/?>|</(?:p|li|h\d)>", "\n"),
        (r"</?[a-z][a-z0-9]{0,9}(?: [^<>]{0,300}=[^<>]{0,300})? ?/?>|\{\{[<%][^{}]{0,300}\}\}|^```\w*", " "),
        (r"!?\[([^\[\]]{0,300})\]\((?:[^()\s]|\([^()\s]*\)){0,500}(?: \"[^\"]{0,200}\")?\)", r"\1"),
        (r"\[\^\w+\]:?", ""),
        (r"(?:https?://(?:www\.)?|\bwww\.)([\w-]+(?:\.[\w-]+)*)(?:[:/?#][^\s<>)]*[^\s<>).,;!?]|/)?", r"\1"),
        (r"^ ?(?:[-=*_|:] ?){3,}$", ""),
        (r"^(?: ?(?:#{1,6} |#{2,6}|> |[-*+•·–] |\[[ x]\] ))+", ""),
        (r"(?<=\d) ?\* ?(?=\d)", " x "),
        (r"\*+|`+|~~|(?<![^\W_])_+|_+(?![^\W_])", ""),
        (r"(?<!\S)[:;]-?[)(DP](?!\w)", ""),
    )
]
_LOOKALIKES = str.maketrans(
    {
        "İ": "I",
        "’": "'",
        "‘": "'",
        "′": "'",
        "“": '"',
        "”": '"',
        "″": '"',
        "º": "°",
        "˚": "°",
        "‑": "-",
        "‐": "-",
        "−": "-",
        "⁄": "/",
    }
)
_NOT_ASCII = re.compile(r"[^\n -~]")
_SPOKEN_SYMBOLS = f"°×÷£€¥¢–—≈≤≥±→{GLYPHS}"


def plain_text(text: str) -> str:
    """The words of a text, in one line. Each line of it becomes a sentence."""
    text = _NOT_ASCII.sub(_plain_character, unicodedata.normalize("NFC", html.unescape(text)).translate(_LOOKALIKES))
    text = re.sub(" +", " ", text)
    for pattern, replacement in _REMOVALS:
        text = pattern.sub(replacement, text)
    lines = [" ".join(line.split()) for line in text.splitlines() if line.strip()]
    return " ".join([line if line[-1] in ".!?:;," else f"{line}." for line in lines[:-1]] + lines[-1:])


def _plain_character(match: re.Match[str]) -> str:
    character = match[0]
    if character in _SPOKEN_SYMBOLS:
        return character
    category = unicodedata.category(character)
    if category in ("Cf", "Mn", "Me") or character in "™®©":
        return ""
    plain = unicodedata.normalize("NFKC", character).replace("⁄", "/")
    if category == "Nd":
        return str(unicodedata.digit(character))
    return plain if plain.isalpha() or (plain.isprintable() and plain.replace("°", "").isascii()) else " "
