"""What a model may not say or do on its own word."""

import re
from typing import Any

from agent.tooling.replies import Call
from kitchen.foods.table import foods_in
from kitchen.measures.durations import find_durations
from kitchen.measures.heat.temperatures import find_temperatures
from kitchen.measures.numbers import parse_number
from kitchen.measures.quantities import find_quantities
from kitchen.measures.units import UNITS
from kitchen.speech.formatter import say

Figures = set[tuple[Any, ...]]  # each a unit, then its number or numbers
DEEDS = (
    "set|started|added|put|placed|ordered|removed|cancell?ed|paused|resumed|stopped|saved|noted|moved|changed|updated|"
    "deleted|cleared|scaled|doubled|halved|switched|forgotten|forgot|created|sent|recorded|remembered|extended"
)
DOINGS = "setting|starting|adding|placing|ordering|removing|cancell?ing|pausing|saving|moving on|scaling|sending"
CLAIM = re.compile(
    rf"""
      \b(?:I|we)(?:'ve|\ have)?(?:\ (?:just|now|also|already|gone\ ahead\ and))*\ (?:{DEEDS})\b
    | \bI(?:'ll|\ will|'m\ going\ to|\ am\ going\ to)
      \ (?:set|start|add|put|place|order|remove|cancel|remind|remember|time|let\ you\ know)\b
    | (?:^|\bI(?:'m|\ am)\ (?:now\ )?|,\ )(?:{DOINGS})\ (?:a|an|the|your|it|that)\b
      .*\b(?:timer|order|list|cart|recipe|step|now)\b
    | \b(?:timer|alarm|reminder|order|list|cart|pantry|allergy)s?\b.*\b(?:{DEEDS}|running|ticking|on\ its\ way)\b
    | \b(?:on|to|off)\ your\ (?:shopping\ )?(?:list|cart)\b
    | ^(?:okay,?\ |all\ )?(?:done|noted|added|removed|ordered|saved|cancell?ed|set\W*$)\b
    """,
    re.IGNORECASE | re.VERBOSE,
)
ALLERGENS = (
    r"nuts?|peanuts?|gluten|wheat|dairy|lactose|milk|eggs?|soya?|sesame|fish|shellfish|celery|mustard|sulph?ites"
)
ALL_CLEAR = re.compile(
    rf"""
      allerg|intoleran|co?eliac|\bsafe(?:ly)?\b|\bsuitable\b|\b(?:fine|okay)\ to\ eat\b
    | \b(?:{ALLERGENS})[-\ ]free\b | \bfree\ (?:of|from)\b
    | \b(?:no|without|(?:not|n't)\ (?:contain|have|include|use)|n't\ any|not\ any)\ (?:\w+\ )?(?:{ALLERGENS})\b
    | (?:\bis|'s)\ (?:\w+\ )?(?:vegan|vegetarian|halal|kosher)\b
    """,
    re.IGNORECASE | re.VERBOSE,
)
OTHER_FIGURE = re.compile(
    r"((?:\w+[ -]){1,4})(dollar|pound|euro|cent|pence|dinar|calorie|kilocalorie|percent|per cent|degree)"
)
CODE = re.compile(r"[{}]|```|</?tool")


def figures(text: str) -> Figures:
    """Each amount, time, heat and price, in a form that doesn't depend on its spelling."""
    found: Figures = {
        ("time", each) for span in find_durations(text) for each in (span.seconds, span.up_to_seconds) if each
    }
    found |= {("degree", reading.degrees) for heat in find_temperatures(text) for reading in heat.readings}
    quantities = (each.quantity for each in find_quantities(text))
    found |= {
        (each.unit, each.amount, each.up_to) for each in quantities if not each.unit or UNITS[each.unit].kind != "vague"
    }
    for words, unit in OTHER_FIGURE.findall(say(text).lower()):
        tails = (" ".join(words.split()[start:]) for start in range(4))
        found |= {(unit, number) for number in [next(filter(None, map(parse_number, tails)), None)] if number}
    return found


def may_say(sentence: str, known: Figures) -> bool:
    sentence = sentence.replace("’", "'").strip("*_#- ")
    if CODE.search(sentence) or ALL_CLEAR.search(sentence) or (CLAIM.search(sentence) and not sentence.endswith("?")):
        return False
    return not _invented(sentence, known, counts=_counts_food(sentence))


def _counts_food(sentence: str) -> bool:
    """As in "three eggs", but not "two ways"."""
    starts = {mention.start for mention in foods_in(sentence)}
    return any(
        each.end + 1 in starts and not re.match(r"an? ", sentence[each.start :], re.I)
        for each in find_quantities(sentence)
    )


def _invented(text: str, known: Figures, *, counts: bool) -> bool:
    return any(counts or figure[0] is not None for figure in figures(text) - known)


def grounded(call: Call, request: str, known: Figures) -> Call:
    """Without any figure that the model made up, so that the tool asks for it.

    A duration that it got wrong ("900 seconds" for "an hour and a half") gives way to the cook's own words.
    """
    said = [request[span.start : span.end] for span in find_durations(request)]
    arguments = {}
    for name, value in call.arguments.items():
        words = f"{value} minutes" if name == "duration" and parse_number(str(value)) else str(value)
        if value is not None and not _invented(words, known, counts=False):
            arguments[name] = value
        elif value is not None and name == "duration" and len(said) == 1:
            arguments[name] = said[0]
    return Call(call.name, arguments)
