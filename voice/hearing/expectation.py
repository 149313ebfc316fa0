"""What Whisper is told of the words that are likely now."""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from jellyfish import metaphone
from numpy.typing import NDArray
from rapidfuzz import fuzz, process

PROMPT_WORDS = 22
REMINDED_WORDS = 20  # what is kept of the usual prompt beside the phrases that sound near
CALLED_EVERY = 5
NEAR_PHRASES = 5
RESEMBLES, FAINTLY_RESEMBLES = 0.55, 0.45
LONGEST_PHRASE_WORDS = 6
ASKING = ("what", "how", "where", "which", "can ")
WORD = re.compile(r"[\w']+")
UNVOICED = str.maketrans("BJV0NM", "PXFFMM")  # in Metaphone's letters, the sounds that noise confuses


def prompt(wake_word: str, phrases: Sequence[str], budget: int = PROMPT_WORDS) -> str:
    """As many different words as fit, in no pattern: Whisper would carry a pattern on, whatever was said."""
    seen: set[str] = set()
    openings: set[tuple[str, ...]] = set()
    sentences: list[str] = []
    for phrase in phrases:
        words = phrase.split()
        new = [word for word in words if word not in seen]
        shown = new if tuple(words[:2]) in openings else words
        if new and len(shown) <= budget:
            budget -= len(shown)
            seen.update(words)
            openings.add(tuple(words[:2]))
            sentences.append(_as_sentence(" ".join(shown), wake_word if len(sentences) % CALLED_EVERY == 1 else ""))
    return " ".join(reversed(sentences or [f"{wake_word}."]))  # the likeliest stand nearest to the speech


def second_prompt(wake_word: str, phrases: Sequence[str], names: Sequence[str], heard: Sequence[str]) -> str:
    """For listening again: the phrases and names that sound most like what was heard."""
    near = [*_sounding_like(heard, names), *_sounding_like(heard, phrases)]
    rest = [phrase for phrase in phrases if phrase not in near]
    return " ".join([*map(_as_sentence, reversed(near)), prompt(wake_word, rest, REMINDED_WORDS)])


def _sounding_like(heard: Sequence[str], phrases: Sequence[str]) -> list[str]:
    nearness = np.max([_nearness(text, phrases) for text in set(heard)], axis=0)
    nearest = np.argsort(-nearness, kind="stable")[:NEAR_PHRASES]
    return [phrases[index] for index in nearest if nearness[index] > FAINTLY_RESEMBLES]


def resembles_any(heard: str, phrases: Sequence[str]) -> bool:
    return bool(_nearness(heard, phrases).max(initial=0) > RESEMBLES)


def plain(text: str) -> str:
    return " ".join(WORD.findall(text.lower()))


def _nearness(heard: str, phrases: Sequence[str]) -> NDArray[np.float64]:
    """From 0 to 1: how much each phrase sounds like some stretch of what was heard."""
    words = plain(heard).split() or [""]
    stretches = [
        " ".join(words[start:end])
        for start in range(len(words))
        for end in range(start + 1, min(len(words), start + LONGEST_PHRASE_WORDS) + 1)
    ]
    spelling = process.cdist(stretches, [phrase.lower() for phrase in phrases], scorer=fuzz.ratio)
    sound = process.cdist(list(map(_sound, stretches)), list(map(_sound, phrases)), scorer=fuzz.ratio)
    lengths = np.array([len(stretch) for stretch in stretches])[:, None]
    return np.asarray(((spelling + sound) / 200 * lengths / (lengths + 4)).max(axis=0))  # short words match by chance


@lru_cache(maxsize=4096)
def _sound(text: str) -> str:
    return metaphone(text).replace(" ", "").translate(UNVOICED)


def _as_sentence(phrase: str, called: str = "") -> str:
    text = f"{called}, {phrase}" if called else phrase
    return f"{text[:1].upper()}{text[1:]}{'?' if phrase.startswith(ASKING) else '.'}"
