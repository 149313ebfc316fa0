"""The kinds of sentence that are said to Sous, written out for the transcriber to learn from."""

import random
import re
from functools import cache

from agent.offline.phrasebook import NOTHING, phrasebook
from agent.offline.recipe_talk import roles
from agent.offline.sentences.grammar import templates
from agent.offline.sentences.templates import Template

ANY_NAME = "*"
SAMPLES = 6  # of each template
LIKELY_SAMPLES = 20  # where the request is a common one
DURATIONS = (*["5 minutes"] * 6, "one minute", "5 seconds", "5 hours", "an hour", "half an hour", "an hour and a half")
FILLINGS = {
    **dict.fromkeys(("number", "position", "servings"), ("5", "5", "5", "one")),
    "duration": DURATIONS,
    "when": ("at 5", "in 5 minutes", "at half past 5"),
    "unit": ("grams", "cups", "ounces", "tablespoons", "milliliters", "celsius", "fahrenheit"),
}
# The grammar reads them written out, and the transcriber writes them as they are said.
CONTRACTIONS = {
    **{f"{word} is": f"{word}'s" for word in ("what", "it", "that", "there", "where", "how")},
    "i am": "i'm",
    "i have": "i've",
    "i would": "i'd",
    "i will": "i'll",
    "we are": "we're",
    "they are": "they're",
    "do not": "don't",
    "did not": "didn't",
    "have not": "haven't",
    "can not": "can't",
    "is not": "isn't",
}
CONTRACTIBLE = re.compile(rf"\b({'|'.join(CONTRACTIONS)})\b(?= )")
SLOT = re.compile(r"\{(\w+)\}")


@cache
def sentences() -> tuple[str, ...]:
    chance = random.Random(0)
    asking = [phrasing for phrasing in phrasebook() if phrasing.tool != NOTHING]
    written = [text for phrasing in asking for text in (*phrasing.examples, *phrasing.likely * LIKELY_SAMPLES)]
    sampled = [text for template in templates(asking) for text in _samples(template, chance)]
    at_the_stove = [text for role in roles.examples().values() for text in role]
    return tuple(_as_said(text, chance) for text in (*written, *sampled, *at_the_stove))


def _samples(template: Template, chance: random.Random) -> list[str]:
    wordings = (template.sample(chance) for _ in range(LIKELY_SAMPLES if template.phrasing.likely else SAMPLES))
    return [SLOT.sub(lambda slot: chance.choice(FILLINGS.get(slot[1], (ANY_NAME,))), wording) for wording in wordings]


def _as_said(text: str, chance: random.Random) -> str:
    contracted = CONTRACTIBLE.sub(lambda words: CONTRACTIONS[words[0]], text) if chance.random() < 0.7 else text
    said = re.sub(r"\blets\b", "let's", contracted)
    return said.capitalize() if chance.random() < 0.3 else said
