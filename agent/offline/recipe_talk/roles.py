"""What a clause does in talk at the stove: it reports work, asks for more, or tells of trouble.

That shows in its shape more than in its subject, so foods and actions are hidden from the classifier.
"""

import re
from enum import StrEnum, auto
from functools import cache
from heapq import nlargest
from pathlib import Path
from typing import NamedTuple

import yaml

from agent.offline import wording
from agent.offline.meaning.classifier import Classifier, Kernel
from agent.offline.phrasebook import phrasebook
from agent.offline.recipe_talk import statements
from kitchen.cooking.subjects import VERBS, Roots, root, roots
from kitchen.embeddings import Embedder
from kitchen.foods.table import foods_in
from kitchen.measures.numbers import parse_number

# The examples of these tools are questions too.
ANSWER_IN_PLACE = (
    *statements.WORDS["questions"],
    *("has_ingredient", "how_to_cut", "substitute", "meanwhile", "steps_left", "repeat_part", "explain_technique"),
)


class Role(StrEnum):
    """Each is described in roles.yaml."""

    DONE = auto()
    ONWARD = auto()
    BEGINNING = auto()
    WHAT_TO_DO = auto()
    MAY_I = auto()
    QUESTION = auto()
    TROUBLE = auto()
    REMARK = auto()


STATEMENTS = (Role.DONE, Role.TROUBLE, Role.REMARK)
TELLING = (Role.DONE, Role.TROUBLE)  # too much hangs on these for them to win by default
UNASKED = 0.65  # questions have the most examples, and would draw in any unfamiliar statement

NEVER = {
    Role.DONE: re.compile(r"\b(?:still|yet|too \w+|nearly|almost|mistake|accident\w*)\b"),
    Role.TROUBLE: re.compile(r"\b(?:any ?more|no longer)\b"),
}


class Said(NamedTuple):
    words: str
    role: Role
    score: float
    asked: bool


@cache
def examples() -> dict[str, list[str]]:
    by_role: dict[str, list[str]] = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CBaseLoader)
    return by_role


@cache
def vocabulary(*roles: Role) -> Roots:
    return roots(" , ".join(example for role in roles for example in examples()[role]))


class Roles:
    def __init__(self, embedder: Embedder) -> None:
        questions = [example for each in phrasebook() if each.tool in ANSWER_IN_PLACE for example in each.examples]
        by_role = [examples()[role] + questions * (role is Role.QUESTION) for role in Role]
        kernel = Kernel(word_share=0.5, sharpness=0.7, meant=_without_foods, worded=_shape)
        self._classifier = Classifier("roles", by_role, lambda: by_role, embedder, kernel)

    def of(self, clause: str, *, asked: bool = False) -> Said:
        """What is put as a question is no report, whatever its words."""
        words = wording.opened(clause)
        asked = asked or bool(wording.QUESTION.match(words))
        ruled_out = STATEMENTS if asked else [role for role, sign in NEVER.items() if sign.search(words)]
        scored = zip(self._classifier.scores(words), Role, strict=True)
        (score, role), second = nlargest(2, ((score, role) for score, role in scored if role not in ruled_out))
        if role is Role.QUESTION and not asked and second[0] > UNASKED * score and second[1] not in TELLING:
            score, role = second
        return Said(words, role, score, asked)


def _without_foods(text: str) -> str:
    for found in reversed(foods_in(text)):
        text = f"{text[: found.start]}food{text[found.end :]}"
    return text


def _shape(text: str) -> str:
    """ "I have chopped the red onions" becomes "i have DID the THING"."""
    shape = [""]
    for word in _without_foods(text).split():
        if (kind := _kind(word, shape[-1])) != shape[-1]:
            shape.append(kind)
    return " ".join(shape[1:])


def _kind(word: str, before: str) -> str:
    if parse_number(word) is not None and word not in ("a", "an"):
        return "NUMBER"
    if not roots(word):
        return word
    if root(word) in VERBS:
        if word.endswith("ed") or word in statements.WORDS["past"]:
            return "DID"
        if word.endswith("ing") or before not in ("the", "a"):
            return "DOING" if word.endswith("ing") else "DO"
    return "THING" if word == "food" or before in ("the", "my", "THING") else word
