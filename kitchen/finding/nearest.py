"""The nearest thing that the household can eat, when all that was asked for is ruled out."""

from dataclasses import replace
from typing import TYPE_CHECKING

from kitchen.finding.query import Query
from kitchen.finding.suggesting import Result, suggest

if TYPE_CHECKING:
    from kitchen.kitchen import Kitchen


def nearest(kitchen: Kitchen, query: Query, barred: Result) -> tuple[Query, list[Result]]:
    """Gives up the dish and its foods, the cuisine, then the course. Exclusions, time and budget are never given up."""
    gist = " ".join([query.words, query.gist, *query.using, *query.having]).strip()
    course = query.course or next(iter(barred.facts.courses), "")
    wider = replace(query, words="", using=(), having=(), from_pantry=False, gist=gist, course=course)
    widest = replace(wider, cuisine="", moods=(), gist=f"{query.cuisine} {gist}".strip())
    for each in (wider, widest, replace(widest, course=next(iter(barred.facts.courses[1:]), ""))):
        if found := suggest(kitchen, each):
            return each, found
    return query, []
