"""On a short window, Whisper often writes the same words again and again."""

import re

from text_to_num import alpha2digit

# Anything said four times, or three words or more said twice: "no, no, no" is real speech.
REPEATS = re.compile(r"\b(\w+(?:\W+\w+)??)(?:\W+\1\b){3,}.*|\b((?:\w+\W+){2,20}?\w+)(?:\W+\2\b)+.*", re.IGNORECASE)
SAID_TWICE = re.compile(r"^([^.?!]+[.?!]) \1$")


def without_repeats(text: str) -> str:
    return REPEATS.sub(lambda repeat: repeat[1] or repeat[2], SAID_TWICE.sub(r"\1", text))


def repeats(text: str) -> bool:
    """Even as "10 minutes, ten minutes"."""
    figures = alpha2digit(text, "en", threshold=0)
    return bool(without_repeats(figures) != figures)
