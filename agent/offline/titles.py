"""A dish that is asked for in words that no sentence has: "carbonara tonight", "let's have a go at the dal"."""

import re

from agent.offline import wording
from agent.offline.matches import Match
from agent.offline.phrasebook import Phrasing
from agent.tooling.context import Context
from agent.tooling.slots import DOUBTFUL
from kitchen.cooking.subjects import roots

START = Phrasing(tool="start_recipe")
THE_VERY_TITLE = 99
WISH = re.compile(r"\b(?:lets|shall we|(?:want|like|love|going) to|(?:i|we) (?:will|might|could)|time (?:to|for))\b")
NO_WISH = re.compile(
    r"\b(?:had|was|were|is|with|no|any|got|he|she|they|else|other)\b|\b(?:i|we) (?:have|like|love) (?!to)"
)
AROUND_A_NAME = roots(
    "lets love make making cook bake try attempt tackle crack bash start knock rustle whip today tonight dinner lunch"
)


def named_in(words: str, context: Context, *, in_passing: bool) -> list[Match]:
    """Part of a title is enough after words of wishing. Otherwise it takes the whole."""
    if context.place:
        return []
    doubts = wording.QUESTION.match(words) or wording.NEGATION.search(words) or NO_WISH.search(words)
    name = _without_small_words(words) if in_passing and not doubts else words
    found = context.kitchen.cookbook.by_name(name) if name else []
    if not found:
        return []
    is_part = name != words and WISH.search(words) and roots(name) <= roots(found[0].title)
    return [Match(START.call({"dish": name}), DOUBTFUL, START)] if is_part or found[0].score >= THE_VERY_TITLE else []


def _without_small_words(words: str) -> str:
    each_word = words.split()
    telling = [at for at, word in enumerate(each_word) if roots(word) - AROUND_A_NAME]
    return " ".join(each_word[telling[0] : telling[-1] + 1]) if telling else ""
