"""How timers are spoken of."""

import re
from datetime import datetime

from kitchen.cooking.timers import Timer
from kitchen.measures.durations import say_duration
from kitchen.speech.phrases import capitalised

LATE_S = 45


def timer_name(timer: Timer) -> str:
    """As in "pasta timer" or "ten minute timer"."""
    if timer.reminder:
        return f"reminder {timer.advice}".strip() if timer.advice else f"{say_clock(timer.ends_at)} alarm"
    length = re.sub(r"^an ", "", re.sub(r"s\b", "", say_duration(timer.set_for_s)))
    return f"{timer.label or length} timer"


def say_roughly(seconds: float) -> str:
    """Nobody wants the seconds of a long wait."""
    return say_duration(seconds if seconds < 600 else round(seconds / 60) * 60)


def say_clock(moment: float) -> str:
    time = datetime.fromtimestamp(moment)
    minutes = f":{time.minute:02}" if time.minute else ""
    return f"{time.hour % 12 or 12}{minutes} {'am' if time.hour < 12 else 'pm'}"


def say_moment(moment: float, now: float) -> str:
    """As in "at 6 pm", "at 8 am tomorrow" or "at 9 am on Thursday"."""
    time = datetime.fromtimestamp(moment)
    days = (time.date() - datetime.fromtimestamp(now).date()).days
    day = "" if days < 1 else " tomorrow" if days == 1 else f" {'on' if days < 7 else 'next'} {time:%A}"
    return f"at {say_clock(moment)}{day}"


def say_left(timer: Timer, now: float) -> str:
    name, left = timer_name(timer), say_roughly(timer.remaining_s(now))
    if timer.ringing(now):
        return f"The {name} is done."
    if timer.paused_at:
        return f"The {name} is paused, with {left} left."
    if timer.by_the_clock and timer.advice:
        return f"The {name} is {say_moment(timer.ends_at, now)}."
    if timer.reminder:
        return f"The {name} is in {left}."
    return f"{capitalised(left)} left on the {name}."


def say_alarm(timer: Timer, now: float) -> str:
    late_s = now - timer.ends_at
    overdue = f" It's {say_duration(round(late_s / 60) * 60)} overdue." if late_s >= LATE_S else ""
    if timer.reminder:
        return f"This is your {timer_name(timer)}.{overdue}"
    advice = "Turn it over, then say stop." if timer.second_side else timer.advice
    if timer.spare_s and not advice:
        advice = f"Check it: it may need up to {say_duration(timer.spare_s)} more."
    return f"{capitalised(timer_name(timer))} is done.{overdue} {advice}".strip()


def still_running(timers: list[Timer]) -> str:
    """For a cook who is leaving."""
    return f"Your {'timer is' if len(timers) == 1 else 'timers are'} still running." if timers else ""
