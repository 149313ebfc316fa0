"""Allergies, diets, dislikes and the number to feed, when they are mentioned in passing, inside a search."""

import re
from itertools import takewhile

from agent.offline.wording import tidy
from agent.tooling.context import Context
from agent.tooling.replies import Reply
from agent.tools.household.needs import handed_on
from agent.tools.household.statements import stated, statement_in
from kitchen.finding.asking import read_request
from kitchen.household.said.days import tonight
from kitchen.household.said.people import SAME, SOMEONE
from kitchen.household.servings import LARGEST_MEAL
from kitchen.measures.numbers import parse_number
from kitchen.shopping.days import DAY
from kitchen.speech.phrases import listed
from kitchen.speech.sentences import split_sentences

_NEEDS_A_DISH = re.compile(
    r"\b(?:i|we) (?:really |just )?need (?!to (?:avoid|stay|keep|cut))|\b\w+ (?:me|us) (?=an? |some)"
)
_FOR_SO_MANY = re.compile(
    r"\b(?:for|feeds?) (?:the |a family of )?(\w+)(?= people| adults| of us| tonight| under| [.,]|$)"
)
_ANOTHER_DAY = re.compile(rf"{DAY.pattern}|\b(?:week\w*|party)\b")


def seated(context: Context, request: str) -> Reply:
    """ "Dinner for four" is tonight's, so it is priced, shopped for and cooked for four."""
    text, household = tidy(request), context.kitchen.household
    counts = (parse_number(found[1]) for found in _FOR_SO_MANY.finditer(text))
    people = next((int(count) for count in counts if count and count.denominator == 1 and count <= LARGEST_MEAL), None)
    if not people or people == household.head_count() or _ANOTHER_DAY.search(text):
        return Reply("")
    if read_request(request).course not in ("", "main"):
        return Reply("")
    household.set_head_count(people, tonight(context.now))
    return Reply(f"For {people} tonight.")


def remembered(context: Context, request: str) -> Reply:
    """The read-back, if anything was said of anyone. For "I have allergies" alone, it asks which."""
    text = _without_descriptions(request)
    said = statement_in(text)
    if not said.has_subject or SOMEONE in said.people:
        return Reply("")
    if any(claim.kind == "allergy" and not claim.foods and not claim.denied for claim in said.claims):
        left_out = [each.name for each in read_request(request).avoiding if not each.is_diet]
        if not left_out:
            return Reply("") if context.kitchen.household.restrictions() else handed_on(context, text)
        text = re.sub(r"\ballerg\w+", lambda word: f"{word[0]} to {listed(left_out)} .", text, count=1)
    if not stated(statement_in(text), context):
        return Reply("")
    read_back = split_sentences(handed_on(context, text).text)
    return Reply(" ".join(sentence for sentence in read_back if not sentence.endswith("?")))


def _without_descriptions(request: str) -> str:
    """In "I need a vegan dinner, my son is allergic to nuts", only the dinner is vegan."""
    text = _NEEDS_A_DISH.sub("find ", tidy(request))
    for claim in takewhile(lambda claim: claim.people == (SAME,), statement_in(text).claims):
        for food in claim.foods:
            text = re.sub(rf"\b{re.escape(food)}s?(?: free)?\b", "", text, count=1)
    return text
