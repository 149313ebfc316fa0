"""The time of day, and reminders, which are timers that say what they were for."""

import math
import re
from datetime import datetime
from typing import Annotated, Literal, NamedTuple

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Call, Reply
from agent.tooling.slots import LIKELY, SURE, Slot, durations_in, numbers_in, word_runs
from agent.tools.timing.naming import WhichTimer, called, for_each
from kitchen.cooking.clock_times import next_moment, parse_clock_time
from kitchen.cooking.timer_wording import say_clock, say_left, say_moment, say_roughly
from kitchen.cooking.timers import Timer
from kitchen.errors import KitchenError
from kitchen.foods.table import foods_in
from kitchen.measures.durations import parse_duration, say_duration
from kitchen.measures.numbers import say_ordinal
from kitchen.speech.phrases import capitalised

LONGEST_TIME_WORDS = 8
BEFORE_A_TIMER = re.compile(
    r"(?:(?P<lead>.+) before|when) the (?P<timer>\w+(?: \w+)??)(?: timer)? "
    r"(?:(?:is|are) (?:done|ready|up)|finishes|ends|goes off)"
)
TELLS_THE_TIME = re.compile(r"^(?:at|in|on|after|every|this|next|when) |tomorrow|tonight|day\b| before ")
# Found so that it can be refused, and not quietly dropped.
BY_THE_CALENDAR = re.compile(
    r"\b(?:every (?:\w*day|morning|evening|night|week)|daily|on the \d+(?:st|nd|rd|th))(?: at \S+(?: [ap] ?m\b)?)?"
)
HALFWAY = re.compile(r"\b(?:at )?half ?(?:way|time)(?: through)?\b")
LONGEST_REPEAT_S = 6 * 3600
SPOKEN_BACK = {"my": "your", "i": "you", "me": "you", "am": "are", "our": "your", "we": "you"}


def _times_in(text: str, context: Context) -> list[str]:
    runs = word_runs(text.split(), LONGEST_TIME_WORDS)
    durations = durations_in(text, context)
    delays = [
        phrase
        for length in (*durations, "hour", "minute", "half hour")
        for phrase in (f"in {length}", f"after {length}", f"every {length}")
        if re.search(rf"\b{re.escape(phrase)}\b", text)
    ]
    delays += [
        found[1]
        for number in numbers_in(text, context)
        if (found := re.search(rf"\b((?:in|after) {re.escape(number)})(?: to \D|$)", text))
    ]
    relative = [
        found[0]
        for lead in (*durations, "when")
        if lead in text and (found := BEFORE_A_TIMER.match(text, text.index(lead)))
    ]
    return [
        *BY_THE_CALENDAR.findall(text),
        *HALFWAY.findall(text),
        *relative,
        *delays,
        *(run for run in runs if parse_clock_time(run)),
    ]


def _task_fit(words: str, context: Context) -> float:
    """Less sure of a task that seems to hold the time."""
    if set(words.split()) <= {"half", "quarter", "past", "to", "a"}:
        return 0
    return LIKELY if any(TELLS_THE_TIME.search(time) for time in _times_in(words, context)) else SURE


When = Annotated[str, Slot('A time of day, or a delay such as "in ten minutes"', "When?", find=_times_in)]
Task = Annotated[str, Slot('What to do, such as "take the chicken out"', "To do what?", fit=_task_fit)]


class Due(NamedTuple):
    seconds: int
    said: str
    by_the_clock: bool = False
    repeats: bool = False


def _due(when: str, context: Context) -> Due:
    when = when.lower()
    if HALFWAY.fullmatch(when):
        return _halfway(context)
    if clock_time := parse_clock_time(when):
        moment = next_moment(clock_time, datetime.fromtimestamp(context.now))
        if moment is None:
            raise KitchenError("I need a time that's still to come, like half past nine.")
        at = moment.timestamp()
        return Due(math.ceil(at - context.now), say_moment(at, context.now), by_the_clock=True)
    if relative := BEFORE_A_TIMER.fullmatch(when):
        return _before_a_timer(relative["timer"], parse_duration(relative["lead"] or "") or 0, context)
    if re.search(r"\b(?:every|daily)\b", when):
        length = when.removeprefix("every ").replace("half hour", "half an hour")
        every_s = parse_duration(length) or parse_duration(f"one {length}")
        if not every_s or every_s > LONGEST_REPEAT_S:
            raise KitchenError("I can repeat a reminder every few minutes or hours, but not from day to day.")
        return Due(every_s, f"every {say_duration(every_s).removeprefix('one ')}", repeats=True)
    if delay_s := parse_duration(when) or (when.startswith(("in ", "after ")) and parse_duration(f"{when} minutes")):
        return Due(delay_s, f"in {say_duration(delay_s)}")
    raise KitchenError("I need a time, like half past six, Friday at five, or in ten minutes.")


def _halfway(context: Context) -> Due:
    """Through the timer that was last set or, with none, through this step's time."""
    running = [each for each in context.kitchen.timers.active() if not each.reminder]
    step = context.place.step if context.place else None
    if timer := max(running, key=lambda each: each.started_at, default=None):
        left_s = timer.remaining_s(context.now) - timer.set_for_s // 2
    else:
        left_s = next((each.seconds // 2 for each in step.timings if each.seconds), 0) if step else 0
    if left_s <= 0:
        raise KitchenError("It's past halfway." if timer else "Nothing is being timed, so give me a time.")
    return Due(left_s, f"in {say_roughly(left_s)}")


def _before_a_timer(name: str, lead_s: int, context: Context) -> Due:
    timers = called(name, [each for each in context.kitchen.timers.active() if not each.reminder])
    if not timers:
        raise KitchenError(f"There's no {name} timer to go by.")
    left_s = timers[0].remaining_s(context.now)
    if left_s <= lead_s:
        raise KitchenError(f"That's now. {say_left(timers[0], context.now)}")
    return Due(left_s - lead_s, f"in {say_roughly(left_s - lead_s)}")


def _promise(due: Due, advice: str) -> str:
    return f"I'll remind you {due.said} {advice}." if advice else f"I'll ring {due.said}."


@tool(Effect.UNDOABLE, while_cooking=True)
def set_reminder(context: Context, when: When, task: Task | None = None, wording: Literal["to", "about"] = "to") -> str:
    """Set a reminder or an alarm: for a time of day or a weekday, after a delay, or "every five minutes"."""
    due = _due(when, context)
    task = " ".join(SPOKEN_BACK.get(word, word) for word in (task or "").split())
    advice = f"{wording} {task.removeprefix('to ')}" if task else ""
    label = next((task[food.start : food.end] for food in foods_in(task)), "")
    context.kitchen.timers.start(
        due.seconds,
        context.now,
        label=label,
        advice=advice,
        reminder=True,
        by_the_clock=due.by_the_clock,
        repeats=due.repeats,
    )
    return _promise(due, advice)


def _on_its_day(when: str, timer: Timer, context: Context) -> str:
    """Moved "to nine", Saturday evening's reminder stays on Saturday evening."""
    time, old = parse_clock_time(when), datetime.fromtimestamp(timer.ends_at)
    ahead = (old.date() - datetime.fromtimestamp(context.now).date()).days
    if time is None or time.day or ahead < 1:
        return when
    day = f"{'next' if ahead == 7 else 'on'} {old:%A}"
    nearest = min(time.minutes, key=lambda minutes: abs(minutes - old.hour * 60))
    return f"{say_clock(old.replace(hour=nearest // 60, minute=nearest % 60).timestamp())} {day}"


@tool(Effect.UNDOABLE, while_cooking=True)
def move_reminder(context: Context, when: When, timer: WhichTimer | None = None) -> Reply:
    """Move a reminder or an alarm to another time. With no day named, it stays on its own day."""

    def move(each: Timer) -> str:
        due = _due(_on_its_day(when.lower(), each, context), context)
        context.kitchen.timers.reschedule(each.but(repeats=due.repeats), due.seconds, by_the_clock=due.by_the_clock)
        return _promise(due, each.advice if each.reminder else "")

    return for_each(context, Call("move_reminder", {"when": when, "timer": timer or "reminder"}), move)


@tool(Effect.READ_ONLY, while_cooking=True)
def current_time(context: Context, when: When | None = None) -> str:
    """Say what time it is. Given a delay, what time it will be then; given a time of day, how long it is until then."""
    if when is None:
        return f"It's {say_clock(context.now)}."
    due = _due(when, context)
    return (
        f"{capitalised(say_roughly(due.seconds))}."
        if due.by_the_clock
        else f"It'll be {say_clock(context.now + due.seconds)}."
    )


@tool(Effect.READ_ONLY)
def current_date(context: Context) -> str:
    """Say what day it is."""
    today = datetime.fromtimestamp(context.now)
    return f"It's {today:%A}, the {say_ordinal(today.day)} of {today:%B}."
