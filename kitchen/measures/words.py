"""The word lists in words.toml, and the plurals of foods."""

import re
import tomllib
from pathlib import Path

_LISTS = tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))
WORDS = {name: frozenset(words.split()) for name, words in _LISTS.items()}
_PLURALS: dict[str, str] = dict(pair.split(":") for pair in WORDS["irregular_plurals"])
_SINGULARS = {plural: singular for singular, plural in _PLURALS.items()}
_HEAD = re.compile(
    r"[^\W\d]+(?= (?:of|with|in|for|from|on|such|like|per|about|size|that|which|weighing|or [\d½¼¾]+)\b"
    r"| (?:mixed|dissolved|beaten) (?:with|in)\b| \+|$)",
    re.IGNORECASE,
)


def singular(word: str) -> str:
    lower = word.lower()
    if lower in _SINGULARS:
        return word[0] + _SINGULARS[lower][1:]
    if lower in WORDS["unchanging"] or lower.endswith(("ss", "us")):
        return word
    return re.sub(r"(?<=[cs]h)es$|(?<=x)es$|(?<=ss)es$|(?<=o)es$|s$", "", re.sub("ies$", "y", word))


def plural(word: str) -> str:
    lower = word.lower()
    if lower in _PLURALS:
        return word[0] + _PLURALS[lower][1:]
    if lower in WORDS["unchanging"] or lower in WORDS["adjectives"] or re.search("s$|[^e]ed$", lower):
        return word
    if re.search("[^aeiou]y$", lower):
        return word[:-1] + "ies"
    return word + ("es" if lower.endswith(("ch", "sh", "x")) else "s")


def counted(name: str, *, many: bool) -> str:
    """A food's name as it stands after a count: "bay leaves", "leg of lamb"."""
    head = _HEAD.search(name)
    if not head:
        return name
    if name[: head.end()].lower().endswith("egg white"):  # a colour anywhere else
        return name[: head.end()] + "s" * many + name[head.end() :]
    return name[: head.start()] + (plural if many else singular)(head[0]) + name[head.end() :]


def is_poured(name: str) -> bool:
    return name.lower().rpartition(" ")[2] in WORDS["liquids"]
