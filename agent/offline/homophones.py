"""A transcriber writes the commoner of two words that sound the same: "stake", "muscles", "the beats"."""

import re
from pathlib import Path
from typing import Any

import yaml

from agent.offline.wording import either
from agent.tooling.context import Context

WORDS: dict[str, Any] = yaml.load(Path(__file__).with_name("homophones.yaml").read_bytes(), yaml.CSafeLoader)
MEANT: dict[str, str] = WORDS["anywhere"] | WORDS["as_a_thing"]
HOMOPHONE = re.compile(rf"(?<![\w']){either(MEANT)}(?![\w'])")
BEFORE_A_THING = re.compile(rf"(?:(?<!\S){either(WORDS['before_a_thing'])}|\d) $")
OTHER_SENSE = re.compile(rf"\b{either(WORDS['other_senses'])}\b")


def as_meant(text: str, context: Context) -> str:
    """Tidy text in the kitchen's spelling. A word of the open recipe is left as it is."""
    return HOMOPHONE.sub(lambda word: word[0] if _is_meant(word, context) else MEANT[word[0]], text)


def _is_meant(word: re.Match[str], context: Context) -> bool:
    if word[0] in WORDS["as_a_thing"] and not BEFORE_A_THING.search(word.string[: word.start()]):
        return True
    if any(phrase.start() <= word.start() < phrase.end() for phrase in OTHER_SENSE.finditer(word.string)):
        return True
    steps = context.place.reading.steps if context.place else ()
    return any(re.search(rf"\b{word[0]}\b", step.spoken, re.IGNORECASE) for step in steps)
