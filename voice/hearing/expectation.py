"""What Whisper is told of the words that are likely now."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

LEADING_PHRASES = 5
PROMPT_WORDS = 50
CALLED_EVERY = 5


def prompt(wake_word: str, phrases: Sequence[str]) -> str:
    """As many different words as fit, in no pattern: Whisper would carry a pattern on, whatever was said."""
    seen: set[str] = set()
    openings: set[tuple[str, ...]] = set()
    sentences: list[str] = []
    budget = PROMPT_WORDS
    # A lone word needs less help than a phrase.
    for phrase in [*phrases[:LEADING_PHRASES], *sorted(phrases[LEADING_PHRASES:], key=lambda each: " " not in each)]:
        words = phrase.split()
        new = [word for word in words if word not in seen]
        shown = new if tuple(words[:2]) in openings or len(new) * 2 < len(words) else words
        if new and len(shown) <= budget:
            budget -= len(shown)
            seen.update(words)
            openings.add(tuple(words[:2]))
            text = " ".join(shown)
            sentences.append(f"{wake_word}, {text}." if len(sentences) % CALLED_EVERY == 0 else f"{as_sentence(text)}.")
    return " ".join(reversed(sentences or [f"{wake_word}."]))  # the likeliest stand nearest to the speech


def lexicon(wake_word: str, phrases: Sequence[str]) -> frozenset[str]:
    return _everyday_words().union(*(phrase.split() for phrase in (wake_word, *phrases)))


def as_sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


@cache
def _everyday_words() -> frozenset[str]:
    words = Path(__file__).with_name("everyday_words.txt").read_text(encoding="utf-8").split()
    return frozenset([*words, *map(str, range(121))])
