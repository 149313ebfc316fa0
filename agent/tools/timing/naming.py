"""What a timer is called, and which timer a name means."""

import re
from datetime import datetime
from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.replies import Blank, Call, Reply
from agent.tooling.slots import LIKELY, SURE, Slot, durations_in, numbers_in
from kitchen.cooking.clock_times import next_moment, parse_clock_time
from kitchen.cooking.timer_wording import timer_name
from kitchen.cooking.timers import Timer
from kitchen.errors import KitchenError
from kitchen.foods.table import all_foods, find_food, foods_in
from kitchen.measures.durations import parse_duration
from kitchen.measures.numbers import parse_number
from kitchen.sounds import sound_key, sounds_like
from kitchen.speech.phrases import listed

LONGEST_LABEL_WORDS = 3
NOT_IN_A_LABEL = re.compile(
    r"\b(a|an|the|my|our|your|this|that|it|me|i|you|for|to|on|off|in|from|by|is|not|no|all|another|new|up|more|what|"
    r"how|set|start|stop|cancel|pause|add|next|timers?|alarms?|seconds?|minutes?|hours?|half|please|now|again|then)\b"
    r"|\b(tomorrow|tonight|morning|(mon|tues|wednes|thurs|fri|satur|sun)days?)\b|^(and|of)\b|\b(and|of)$"
)
TRIMMINGS = re.compile(r"^(?:(?:the|my|for|on|called|named) )+|(?<=\w) (?:timer|one)$")
EVERY = ("all", "both", "all of them", "both of them", "every", "everything")
POSITIONS = {"first": 0, "oldest": 0, "second": 1, "third": 2, "last": -1, "latest": -1, "newest": -1}


def seconds_in(duration: str) -> int:
    """A bare number means minutes."""
    minutes = parse_number(duration)
    seconds = parse_duration(duration) if minutes is None else round(minutes * 60)
    if not seconds or seconds < 0:
        raise KitchenError("I need a length of time, like ten minutes.")
    return seconds


def as_meant(label: str) -> str:
    """A label that is no food, but sounds just like one, was misheard: "pastor" is pasta."""
    if find_food(label):
        return label
    return sounds_like(label, (name for name in all_foods() if sound_key(name) == sound_key(label))) or label


def _label_fit(words: str, context: Context) -> float:
    if words.count(" ") >= LONGEST_LABEL_WORDS or NOT_IN_A_LABEL.search(words) or numbers_in(words, context):
        return 0
    return SURE if foods_in(words) else LIKELY


def _labels_in(text: str, context: Context) -> list[str]:
    return [text[found.start : found.end] for found in foods_in(text)]


def _which_fit(words: str, context: Context) -> float:
    name = TRIMMINGS.sub("", words)
    if name in EVERY or name in POSITIONS or name in durations_in(name, context):
        return SURE
    if parse_clock_time(f"at {name}") and any(
        each.by_the_clock for each in called(name, context.kitchen.timers.active())
    ):
        return SURE
    fit = _label_fit(name, context)
    return SURE if fit and called(name, context.kitchen.timers.active()) else min(fit, LIKELY)


def _timers_in(text: str, context: Context) -> list[str]:
    timers = context.kitchen.timers.active()
    named = [word for word in text.split() if _label_fit(word, context) and called(word, timers)]
    before_timer = re.findall(r"\b(\w+) (?:timer|alarm)\b", text)
    lengths = [found for found in durations_in(text, context) if f"{found} timer" in text]
    every = re.findall(r"\b(all|both)\b", text)
    return [*named, *lengths, *every, *(word for word in before_timer if foods_in(word))]


Label = Annotated[str, Slot("What it is for, such as pasta", "What shall I call it?", _labels_in, _label_fit)]
WhichTimer = Annotated[str, Slot('A timer\'s label or length, or "all"', "Which timer?", _timers_in, _which_fit)]


def called(name: str, timers: list[Timer]) -> list[Timer]:
    if by_id := [timer for timer in timers if timer.id == name]:  # a tap on the screen
        return by_id
    if name in POSITIONS:
        return timers[POSITIONS[name] :][:1]
    if name == "reminder":
        return [timer for timer in timers if timer.reminder]
    if at_that_time := [timer for timer in timers if timer.by_the_clock and _is_due_at(name, timer)]:
        return at_that_time
    if seconds := parse_duration(name):
        return [timer for timer in timers if seconds in (timer.set_for_s, timer.seconds)]
    labels = {timer.id: [timer.label.lower(), *timer.label.lower().split()] for timer in timers}
    if exact := [timer for timer in timers if timer.label.lower() == name]:
        return exact
    meant = sounds_like(name, (word for words in labels.values() for word in words if word))
    return [timer for timer in timers if meant in labels[timer.id]]


def _is_due_at(words: str, timer: Timer) -> bool:
    time = parse_clock_time(f"at {words}")
    return (
        time is not None
        and abs(next_moment(time, datetime.fromtimestamp(timer.ends_at - 60)).timestamp() - timer.ends_at) < 60
    )


def chosen(context: Context, call: Call, likely: list[Timer] | None = None) -> list[Timer] | Reply:
    """The timers that a call's `timer` argument means, or the question that will settle it."""
    active = context.kitchen.timers.active()
    name = TRIMMINGS.sub("", str(call.arguments.get("timer") or "").lower())
    if not active:
        raise KitchenError("There are no timers running.")
    if name in EVERY:
        return active
    timers = called(name, active) if name else likely or [timer for timer in active if not timer.reminder] or active
    if not timers:
        raise KitchenError(f"There's no {name} timer. You have {_names(active, 'and')}.")
    if len(timers) == 1:
        return timers
    if len({timer_name(timer) for timer in timers}) == 1:
        return Reply("Which one: the first or the last?", asks=Blank(call, "timer"))
    return Reply(f"Which one: {_names(timers, 'or')}?", asks=Blank(call, "timer"))


def _names(timers: list[Timer], last: str) -> str:
    return listed((f"the {timer_name(timer)}" for timer in timers), last)
