"""Reads "four vegetarian dinners for two people under forty dollars"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from kitchen.errors import KitchenError
from kitchen.measures.amounts import find_amounts
from kitchen.shopping.days import DAYS, days_in
from kitchen.shops.money import Money
from kitchen.shops.said_money import find_money

USUAL_COUNT, MOST_DINNERS, MOST_PEOPLE = 4, 14, 50
MEALS = r"(?:dinners?|meals?|suppers?|lunch(?:es)?|breakfasts?|nights?|evenings?|days?)"
_PERIODS = {"fortnight": 14, "two weeks": 14, "weekend": 2, "work week": 5, "weekday": 5, "weeknight": 5, "week": 7}
_LIMIT = r"(?:under|below|within|less than|no more than|at most|budget (?:of|is)|up to|max\w*)"
_EACH = re.compile(r"\b(?:each|(?:a|per) (?:night|meal|dinner|day))\b")
_FURTHER, _DIFFERENT = r"\b(?:more|another|extra)\b", r"\b(?:different|other|new)\b"
_NOT_A_WISH = re.compile(
    rf"""\b(?: (?!lunch|breakfast){MEALS} | fortnight | (?:two\ |work\ )?week[\w']* | menu | worth | plan\w* | varied
             | a | an | the | my | our | some | few | me | us | of | this | next | coming | out
             | (?:in\ )?total | altogether )\b
        | {_FURTHER} | {_DIFFERENT}""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class PlanRequest:
    count: int
    budget: Money | None  # for them all
    people: int | None
    wishes: str  # "vegetarian", "without pork"
    further: bool  # on top of those already planned
    different: bool  # from those
    days: tuple[date, ...]  # if they were named


def read_plan_request(text: str, currencies: Sequence[str], today: date) -> PlanRequest:
    budget, text = _take_budget(text.lower(), currencies)
    days, text = days_in(text, today), " ".join(DAYS.sub("", text).split())
    count, text = _take_number(text, "", rf"(?= (?:(?!people|minutes?|of us)\S+ ){{0,3}}{MEALS}\b)")
    people, text = _take_number(
        text, "(?:for|to feed) (?:the |a family of )?", r"(?: people| of us|(?! (?:min|hour|week)))"
    )
    if count is None and re.search(r"\b(?:another|a|an extra) (?:\S+ )?(?:dinner|meal|supper)\b(?! plan| each)", text):
        count = None if re.search(r"week|fortnight", text) or budget else 1
    period = next((length for words, length in _PERIODS.items() if words in text), None)
    if count is None:
        count = len(days) if days[1:] else period or len(days) or USUAL_COUNT
    if not 1 <= count <= MOST_DINNERS or not 1 <= (1 if people is None else people) <= MOST_PEOPLE:
        raise KitchenError(f"I can plan from one to {MOST_DINNERS} dinners, for up to {MOST_PEOPLE} people.")
    if budget and _EACH.search(text):
        budget, text = budget * count, _EACH.sub("", text)
    wishes = re.sub(r"(?:\b(?:for|and|on) *)+$", "", " ".join(_NOT_A_WISH.sub(" ", text).split())).strip()
    further, different = bool(re.search(_FURTHER, text)) or len(days) == count == 1, bool(re.search(_DIFFERENT, text))
    return PlanRequest(count, budget, people, wishes, further, different, tuple(days) * (len(days) == count))


def _take_budget(text: str, currencies: Sequence[str]) -> tuple[Money | None, str]:
    for said in find_money(text, bare=True):
        before, after = text[: said.start], text[said.end :]
        if said.currencies or (re.search(f"{_LIMIT} $", before) and not re.match(" (?:min|hour|cal|ingr)", after)):
            before = re.sub(rf"(?:\b(?:for|on|with|a|that cost|costing|{_LIMIT}) )*$", "", before)
            return said.among(currencies or ["USD"]), before + re.sub(
                r"^ (?:or less|budget|max\w*)", "", after
            ).lstrip()
    return None, text


def _take_number(text: str, before: str, after: str) -> tuple[int | None, str]:
    """The first that stands between these patterns, and the text without all three."""
    for amount in find_amounts(text):
        lead, tail = re.search(f"{before}$", text[: amount.start]), re.match(after, text[amount.end :])
        if lead and tail and not amount.is_article:
            return int(amount.up_to or amount.value), text[: lead.start()] + text[amount.end + tail.end() :]
    return None, text
