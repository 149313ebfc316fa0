"""The time of day, and reminders, which are timers that say what they were for."""

import math
from datetime import datetime
from typing import Annotated, Literal

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.slots import LIKELY, SURE, Slot, durations_in
from kitchen.cooking.clock_times import next_moment, parse_clock_time
from kitchen.cooking.timer_wording import say_clock
from kitchen.errors import KitchenError
from kitchen.foods.table import foods_in
from kitchen.measures.durations import parse_duration, say_duration

LONGEST_TIME_WORDS = 8
SPOKEN_BACK = {"my": "your", "i": "you", "me": "you", "am": "are", "our": "your", "we": "you"}


def _times_in(text: str, context: Context) -> list[str]:
    words = text.split()
    runs = (
        " ".join(words[start : start + length])
        for length in range(LONGEST_TIME_WORDS, 0, -1)
        for start in range(len(words) - length + 1)
    )
    delays = [f"in {duration}" for duration in durations_in(text, context) if f"in {duration}" in text]
    return [*delays, *(run for run in runs if parse_clock_time(run))]


def _task_fit(words: str, context: Context) -> float:
    """Less sure of a task that seems to hold the time."""
    return LIKELY if any(time.startswith(("at ", "in ")) for time in _times_in(words, context)) else SURE


When = Annotated[str, Slot('A time of day, or a delay such as "in ten minutes"', "When?", find=_times_in)]
Task = Annotated[str, Slot('What to do, such as "take the chicken out"', "To do what?", fit=_task_fit)]


@tool(Effect.UNDOABLE, while_cooking=True)
def set_reminder(context: Context, when: When, task: Task | None = None, wording: Literal["to", "about"] = "to") -> str:
    """Set a reminder or an alarm for a time of day, or after a delay."""
    if clock_time := parse_clock_time(when.lower()):
        moment = next_moment(clock_time, datetime.fromtimestamp(context.now))
        tomorrow = " tomorrow" if moment.date() > datetime.fromtimestamp(context.now).date() else ""
        seconds, said = math.ceil(moment.timestamp() - context.now), f"at {say_clock(moment.timestamp())}{tomorrow}"
    elif delay_s := parse_duration(when):
        seconds, said = delay_s, f"in {say_duration(delay_s)}"
    else:
        raise KitchenError("I need a time, like half past six, or in ten minutes.")
    task = " ".join(SPOKEN_BACK.get(word, word) for word in (task or "").split())
    advice = f"{wording} {task.removeprefix('to ')}" if task else ""
    label = next((task[food.start : food.end] for food in foods_in(task)), "")
    context.kitchen.timers.start(
        seconds, context.now, label=label, advice=advice, reminder=True, by_the_clock=bool(clock_time)
    )
    return f"I'll remind you {said} {advice}." if advice else f"I'll ring {said}."


@tool(Effect.READ_ONLY, while_cooking=True)
def current_time(context: Context) -> str:
    """Say what time it is."""
    return f"It's {say_clock(context.now)}."
