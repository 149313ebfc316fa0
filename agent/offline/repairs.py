"""A slip and its repair, in this breath ("for ten, no, twenty minutes") or across two ("no, fifty")."""

import re
from dataclasses import replace

from agent.offline import dialogue, wording
from agent.offline.ellipsis import foods_or_allergens
from agent.offline.matches import Match
from agent.offline.run_on import Sentence
from agent.tooling.context import Context
from agent.tooling.replies import Call
from agent.tooling.slots import LIKELY, SURE, durations_in, numbers_in
from kitchen.foods.table import foods_in

REPAIR = re.compile(rf"(?:^| )(?!(?<=but )no |(?<=and )no )(?:[.,] )*(?:{wording.any_of('repairs')}(?: [.,])* )+")
DISOWNS = re.compile(r"\b(?:i meant?|make that|or rather|scratch that|no wait|wait no)\b")
# What marks a correction may follow it, or be only the slip: "twelve, actually", "not pasta, rice".
AFTERWARDS = re.compile(r"(?P<meant>.+?)(?: ,)? (?:actually|i meant?|rather)|not .+|.+ not (?:the )?\w+")
AS_WELL = re.compile(r"\b(?:too|as well|also|especially|mainly|mostly|in particular)\b")
TAKES_BACK = re.compile(
    r"(?:(?:keep|leave) (?:it|that|them|that one)(?: on| going| running| be)?|do not(?: bother)?|never mind|forget it)"
)


def repaired(text: str, sentence: Sentence, context: Context, *, asked: bool) -> list[Match]:
    late = AFTERWARDS.fullmatch(text) if context.memory.actions and not asked else None
    if late and (corrected := dialogue.correction("no", late["meant"] or text, None, context)):
        return corrected
    repair = REPAIR.search(text)
    if repair is None:
        return []
    slip, meant = text[: repair.start()], text[repair.end() :]
    while slip and (again := REPAIR.search(meant)) and again.start():  # "five, no, ten, no, eight"
        meant = meant[again.end() :]
    afresh = sentence(meant)
    afresh = afresh if afresh and afresh.certainty >= LIKELY and afresh.tool else None
    if not slip:
        may_be_a_lack = asked or (repair[0] == "no " and context.holds("swap offered"))
        is_a_lack = may_be_a_lack and not afresh and foods_in(meant)  # "no nuts?" names no food to be used
        return [] if is_a_lack else dialogue.correction(repair[0], meant, afresh, context)
    if afresh and afresh.call == Call("repeat") and not DISOWNS.search(repair[0]):
        return []  # "go back, sorry, I wasn't listening" gives a reason
    mistaken = sentence(slip)
    if mistaken is None or mistaken.tool is None:
        return []
    if mistaken.changes_things and TAKES_BACK.fullmatch(wording.trimmed(meant)):
        return [Match(Call("never_mind"), SURE)]
    in_kind = _another_food(slip, meant, context) if DISOWNS.search(repair[0]) else ""
    in_kind = in_kind or _another_delay(slip, meant, context)
    if in_kind and (whole := sentence(in_kind)) and whole.tool and whole.certainty >= LIKELY:
        return [whole]
    if call := dialogue.amended(mistaken.call, meant, context):
        return [replace(mistaken, call=call)]
    if put_right := afresh or sentence(_spliced(slip, meant)):
        return [put_right]
    another_figure = "no" in repair[0].split() and numbers_in(meant, context)
    disowned = (DISOWNS.search(repair[0]) or another_figure) and mistaken.changes_things
    return [replace(mistaken, certainty=0)] if disowned else []


def _spliced(slip: str, meant: str) -> str:
    """A speaker goes back to a word of the slip and carries on from there: "the rice one, I mean the egg one"."""
    before, found, _ = f" {slip} ".rpartition(f" {meant.partition(' ')[0]} ")
    return f"{before} {meant}".strip() if found else ""


def _another_food(slip: str, meant: str, context: Context) -> str:
    """The food that opens the repair takes the place of the one that ends the slip: "to eggs, I mean milk"."""
    old = max(filter(slip.endswith, foods_or_allergens(slip, context)), key=len, default="")
    if not (old and meant.startswith(tuple(foods_or_allergens(meant, context)))):
        return ""
    return f"{slip} and {meant}" if AS_WELL.search(meant) else slip.removesuffix(old) + meant


def _another_delay(slip: str, meant: str, context: Context) -> str:
    """The "twenty" of "in ten minutes, no, twenty" is a delay too, and no time of day."""
    old = next((each for each in durations_in(slip, context) if slip.endswith((f" in {each}", f" after {each}"))), "")
    new, to, task = meant.partition(" to ")
    if new in numbers_in(new, context):
        new = f"{new} {old.rpartition(' ')[2]}"
    return f"{slip.removesuffix(old)}{new}{to}{task}" if old and new in durations_in(new, context) else ""
