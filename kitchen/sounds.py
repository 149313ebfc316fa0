"""Matching names by how they sound, since "pasta" is often heard as "pastor" and "flour" as "flower"."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

import jellyfish
from rapidfuzz import fuzz
from rapidfuzz.distance import Prefix

SOUNDS_ALIKE = 82
SILENT_R = re.compile(r"(?<=[aeiou])r+(?![aeiouy])")
GLIDE = re.compile(r"(?<=[aeiou])w")
_SPELLINGS = {"ph": "f", "th": "f", "gh": "", "c(?=[eiy])": "s", "t?[cs]h|g(?=[ei])": "j", "x": "ks", "qu": "kw"}
_RESPELT = re.compile("|".join(f"({spelling})" for spelling in _SPELLINGS))
_CONFUSED = str.maketrans("bdgcqvzmeiouyw", "ptkkkfsnaaaaaa", "h")


@lru_cache(maxsize=4096)
def letters(text: str) -> str:
    """Lower case, with no accents, spaces or punctuation: "pan cakes" and "Pancakes" agree."""
    return "".join(character for character in unicodedata.normalize("NFKD", text.casefold()) if character.isalnum())


@lru_cache(maxsize=4096)
def sound_key(text: str) -> str:
    """Metaphone, blind also to plurals and to the sounds that accents drop."""
    words = (SILENT_R.sub("", GLIDE.sub("", letters(word).removesuffix("s"))) for word in text.split())
    return jellyfish.metaphone("".join(words))


def outline(text: str) -> str:
    """Coarser than `sound_key`: it keeps the syllables, and merges the consonants that noise confuses."""
    words = (re.sub(r"(?<=[aeiou][^aeiou])es?$", "", letters(word)) for word in text.replace("&", " and ").split())
    sounds = [*_SPELLINGS.values()]
    respelt = _RESPELT.sub(lambda found: sounds[(found.lastindex or 1) - 1], "".join(words))
    return re.sub(r"(.)\1+", r"\1", SILENT_R.sub("", respelt).translate(_CONFUSED))


def likeness(one: str, other: str) -> float:
    """From 0 to 100. Sound alone is too coarse for short words, so spelling counts for half."""
    spelling = fuzz.ratio(letters(one).removesuffix("s"), letters(other).removesuffix("s"))
    keys = sound_key(one), sound_key(other)
    return (spelling + fuzz.ratio(*keys)) / 2 if all(keys) else spelling


def sounds_like(heard: str, names: Iterable[str]) -> str | None:
    """The name that was most likely meant, if any is close."""
    best = max(names, key=lambda name: (likeness(heard, name), Prefix.similarity(heard, name)), default=None)
    return best if best is not None and likeness(heard, best) >= SOUNDS_ALIKE else None
