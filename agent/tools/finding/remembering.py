"""Allergies and diets that are mentioned in passing, inside a search."""

import re

from agent.tooling.context import Context
from agent.tooling.replies import Reply
from agent.tools.household.needs import handed_on
from agent.tools.household.statements import stated, statement_in
from kitchen.finding.asking import tidied
from kitchen.finding.query import Query
from kitchen.speech.phrases import listed
from kitchen.speech.sentences import split_sentences

_NAMED = r"(?!(?:that|which|who|it|what|and|some\w+|any\w+)\b)\w+(?= (?:is|has) (?:an? )?(?:\w+ )?allerg)"
_STATEMENT = re.compile(
    rf"\b(?P<who>i|we|my \w+|our \w+|{_NAMED}) "
    r"(?:(?:am|are|is|have|has|got|an?|also|all|both|severely|very|some) )*(?:\w+ (?=allerg|intoleran))?"
    r"(?:allerg|intoleran|co?eliac|vegan|vegetarian|pesc[ae]tarian|can not (?:eat|have)|(?:do|does) not eat).*?"
    r"(?= (?:, )?(?:so|what|suggest|find|give|show|any|can you|could you|something|i (?:want|need|would))\b|$)"
)
_TO_BE = {"i": "am", "we": "are"}


def remembered(context: Context, request: str, query: Query) -> Reply:
    """In "dinner without gluten and nuts, I have allergies", the allergies are to what was left out."""
    said = _STATEMENT.search(tidied(request))
    if said is None:
        return Reply("")
    statement = said[0]
    if not stated(statement_in(statement), context):
        foods = [each.name for each in query.avoiding if not each.is_diet]
        if "allerg" not in statement or not foods:
            return Reply("")
        statement = f"{said['who']} {_TO_BE.get(said['who'], 'is')} allergic to {listed(foods)}"
    read_back = split_sentences(handed_on(context, statement).text)
    return Reply(" ".join(sentence for sentence in read_back if not sentence.endswith("?")))
