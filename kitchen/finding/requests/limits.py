"""Limits of time and money in a request."""

import re
from decimal import Decimal

from kitchen.measures.durations import find_durations
from kitchen.measures.numbers import parse_number
from kitchen.shops.said_money import SaidMoney, find_money

QUICK_MINUTES, QUICKEST_MINUTES = 30, 15
ANY_SUM = SaidMoney(0, 0, Decimal(10**9), ())
_AT_MOST = (
    r"(?:(?:no|not) (?:\w+ )?(?:more|longer) than|not (?:over|above)|(?:less|cheaper) than"
    r"|under|below|up to|within|at most|max|maximum|budget (?:of|is))"
)
_BEFORE = re.compile(
    rf"(?:\b(?:{_AT_MOST}|for|in|about|around|only|just|(?:i|we) (?:only )?(?:have|got)|got|have|an?|with) )*$"
)
_AFTER = re.compile(r"(?: (?:or (?:less|under|so)|max|maximum|tops|at most|to spend|to spare|budget|in total))*")
_EACH = re.compile(r" (?:(?:per|a|each|for each) (?:serving|portion|person|head|plate)|each)\b")
_QUICK = re.compile(
    r"""\b(?: quick(?:ly|er|est)? | fast(?:er|est)? | speedy | in\ a\ (?:hurry|rush) | short\ (?:of|on)\ time
      | (?:no|not\ (?:have\ |got\ )?(?:much|a\ lot\ of))\ time | not\ take\ (?:too\ |very\ )?(?:long|ages) )\b""",
    re.VERBOSE,
)
SIMPLE = re.compile(
    r"\b(?:eas(?:y|ier|iest)|simple(?:r|st)?|basic|beginners?|lazy|(?:no|low) (?:fuss|effort)|few(?:er)? ingredients)\b"
)
NO_OVEN = re.compile(
    r"\b(?:(?:no|not|without) (?:(?:need|use|using|have|got|require|want|turn\w*|put\w*|on|in|an?|the|my|to) )*"
    r"(?:oven(?: on)?|baking|bake)(?! (?:powder|soda))|(?:the|my) oven is (?:broken|not working)"
    r"|(?:on the )?(?:stove ?top|hob)(?: only)?)\b"
)


def _without(text: str, start: int, end: int) -> str:
    before, after = _BEFORE.search(text[:start]), _AFTER.match(text, end)
    assert before and after
    return f"{text[: before.start()]}, {text[after.end() :]}"


def take_minutes(text: str) -> tuple[int | None, str]:
    usual = QUICKEST_MINUTES if re.search(r"\b(?:quickest|fastest)\b", text) else QUICK_MINUTES
    text, quick = _QUICK.subn(",", text)
    for found in find_durations(text)[:1]:
        return max((found.up_to_seconds or found.seconds) // 60, 1), _without(text, found.start, found.end)
    return usual if quick else None, text


def take_most_ingredients(text: str) -> tuple[int | None, str]:
    said = re.search(
        r"\b(?P<fewer>(?:fewer than|less than|under) )?(?P<count>\w+) ingredients?(?: or (?:less|fewer))?", text
    )
    count = parse_number(said["count"]) if said and said["count"] not in ("a", "an") else None
    if said is None or not count:
        return None, text
    return int(count) - bool(said["fewer"]), _without(text, *said.span())


def take_budget(text: str) -> tuple[SaidMoney | None, bool, str]:
    """The sum, whether it is for each serving, and the text without it. A bare number needs "under" or the like."""
    for said in find_money(text, bare=True):
        counts_something = re.match(r" (?:calorie|kcal|step|gram|people|year)", text[said.end :])
        if said.currencies or (re.search(rf"\b{_AT_MOST} $", text[: said.start]) and not counts_something):
            each = _EACH.match(text, said.end)
            return said, bool(each), _without(text, said.start, each.end() if each else said.end)
    return None, False, text
