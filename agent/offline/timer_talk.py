"""With several timers running, which is meant by "it", "the other one" or "and the sauce?"."""

import re
from dataclasses import replace

from agent.offline import wording
from agent.offline.matches import Match
from agent.tooling.context import Context
from agent.tooling.replies import Call
from agent.tools.timing.naming import TRIMMINGS, called
from kitchen.cooking.subjects import roots
from kitchen.cooking.timers import Timer

IT = re.compile(r"\b(?:it|that one|that)\b")
DONE_TO_FOOD = re.compile(r"\b(?:remove|drop|clear|freeze|turn|switch|rid of|need|want)\b")
THEM_ALL = re.compile(r"\b(?:(?:them|they) (?:all|both)|everything)\b")
THE_OTHER = re.compile(r"\bthe other (?:one|timer)\b(?! (?:for|at)\b)")
AND_ANOTHER = re.compile(
    r"(?:and|(?:and )?(?:what|how) about) (?:on |for )?the (?P<name>[\w ]+?)(?: one| timer)?(?: too)?"
)
TWO_AT_ONCE = re.compile(
    r"(?P<verb>cancel|stop|pause|resume|restart) the (\w+(?: \w+)??)(?: timer| one)?"
    r" and (?:the )?(\w+(?: \w+)?) (?:timers?|one)"
)
# "I mean", as a transcriber may have it, between the names of two timers.
MISHEARD_REPAIR = re.compile(
    r"(?:(?<=timer)|(?<=one))(?: [.,])* (?:i am (?:in|mean)|(?:and|a|eye|oh|my|me) meant?|i (?:main|mein|min|met|mint)"
    r"|amen|meant?)(?: ,)? (?=(?:the )?\w+(?: \w+)? (?:timer|one)$)"
)
TWO_NAMED = re.compile(
    r"(?P<verb>cancel|stop|pause|resume|restart) the (?P<first>\w+(?: \w+)?) (?:timer|one)"
    r"(?: [.,])* (?P<between>(?:\w+ ){0,3}?)(?:the )?\w+ (?:timer|one)"
)
MAKES_SENSE_BETWEEN = re.compile(
    rf"\b(?:{wording.any_of('repairs')}|{wording.any_of('commands')}|and|then|check|resume|restart|how)\b"
)
SPARES_IT = re.compile(r"\b(?:not|keep|leave|but|except|instead of|rather than|still)\b")
ASKED_AGAIN = {
    "timer_status": "how long is left on",
    "cancel_timer": "cancel",
    "pause_timer": "pause",
    "resume_timer": "resume",
}


def spelt_out(text: str, context: Context) -> str:
    text = MISHEARD_REPAIR.sub(" , i mean ", text)
    if found := TWO_AT_ONCE.fullmatch(text):
        return found.expand(r"\1 the \2 timer and \1 the \3 timer")
    if (found := TWO_NAMED.fullmatch(text)) and not MAKES_SENSE_BETWEEN.search(found["between"]):
        return found.expand(r"\g<verb> the \g<first> timer" if SPARES_IT.search(text) else r"\g<verb> the timer")
    if not context.holds("on timers"):
        return text
    active, request = context.kitchen.timers.active(), ASKED_AGAIN.get(context.memory.calls[-1].name)
    others = [timer for timer in active if timer not in _spoken_of(context)]
    if len(others) == 1 and others[0].label:
        text = THE_OTHER.sub(f"the {others[0].label.lower()} one", text)
    if request and (found := AND_ANOTHER.fullmatch(text)) and called(found["name"], active):
        return f"{request} the {found['name']} timer"
    return text


def as_timers(words: str, context: Context) -> str:
    """Straight after talk of a timer, "the eggs", "them all" and "it" may be timers."""
    for timer in () if DONE_TO_FOOD.search(words) else context.kitchen.timers.active():
        if timer.label and (found := re.search(rf"\bthe {re.escape(timer.label.lower())}\b(?! timer| one)", words)):
            return f"{words[: found.end()]} timer{words[found.end() :]}"
    if THEM_ALL.search(words):
        return THEM_ALL.sub("all the timers", words, count=1)
    return IT.sub("the timer", words, count=1)


def with_its_timer(match: Match, text: str, context: Context) -> Match:
    takes_one = match.tool and "timer" in match.tool.parameters and not match.call.arguments.get("timer")
    if not (takes_one and IT.search(text) and context.holds("on timers")):
        return match
    before = IT.split(text)[0].split()  # "the potatoes are out, so stop that one"
    meant = [each for each in context.kitchen.timers.active() if each.label.lower() in before] or _spoken_of(context)
    if len(meant) != 1 or not meant[0].label or len(context.kitchen.timers.active()) == 1:
        return match
    return replace(match, call=match.call.given(timer=meant[0].label))


def with_the_one_meant(matches: list[Match], text: str, context: Context) -> list[Match]:
    """Where one change is asked for and a second timer is named after it, the first may be a slip: Sous asks which."""
    name = matches[0].call.arguments.get("timer") if len(matches) == 1 and matches[0].changes_things else None
    if not name or "label" in matches[0].call.arguments or SPARES_IT.search(rest := text.rpartition(name)[2]):
        return matches
    active = context.kitchen.timers.active()
    first = called(TRIMMINGS.sub("", name), active)
    others = (called(word, active) for word in rest.split() if roots(word) - roots("timer"))
    if first and any(found and found != first for found in others):
        return [replace(matches[0], call=matches[0].call.given(timer=None))]
    return matches


def of_an_earlier_timer(correction: Call, context: Context) -> Call | None:
    """After the gravy's timer, "no, fifty for the chicken" puts the chicken's right, and leaves the gravy's alone."""
    label, duration = correction.arguments.get("label"), correction.arguments.get("duration")
    if correction.name != "start_timer" or not label or duration == context.memory.calls[-1].arguments.get("duration"):
        return None
    earlier = called(label, context.kitchen.timers.active()[:-1])
    return Call("change_timer", {"duration": duration, "timer": label}) if earlier else None


def _spoken_of(context: Context) -> list[Timer]:
    last, active = context.memory.calls[-1], context.kitchen.timers.active()
    if last.name == "start_timer":
        return active[-1:]
    name = TRIMMINGS.sub("", str(last.arguments.get("timer") or "").lower())
    return called(name, active) if name else []
