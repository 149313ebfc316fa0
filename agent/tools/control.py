"""Steering Sous itself: stop, repeat, help, pace and volume."""

import re
from typing import Annotated, Literal

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Call, Reply
from agent.tooling.slots import Slot, numbers_in
from agent.tools.cooking.narration import narrate
from agent.tools.timing.timers import silenced
from kitchen.cooking.timer_wording import still_running
from kitchen.errors import KitchenError
from kitchen.measures.numbers import parse_number

PACES = (0.6, 0.7, 0.85, 1, 1.15, 1.3, 1.5)
VOLUMES = (0.15, 0.3, 0.55, 1, 1.5, 2)
LEVELS = (0.15, 0.22, 0.3, 0.42, 0.55, 0.75, 1, 1.25, 1.5, 2)  # the volume from one to ten
Level = Annotated[
    str, Slot("From 1 to 10", find=lambda text, context: re.findall(r"\d+%", text) or numbers_in(text, context))
]
Topic = Literal["more", "timers", "stopwatch", "shopping", "allergies", "prices", "finding"]
HELP: dict[Topic, str] = {
    "more": "I can find something to cook, remember allergies, keep the shopping list and price a recipe. "
    "I also convert measures, suggest swaps and rescue a split sauce.",
    "timers": "Say: set a pasta timer for nine minutes. Then ask how long is left, add time, pause or cancel it.",
    "stopwatch": "I have no stopwatch. Set a long timer, and ask how long it's been running.",
    "shopping": "Say: add milk to the list, or: add what I need for pancakes. Then ask what's on the list.",
    "allergies": "Say who can't eat what, as in: Sam is allergic to nuts. I'll remember, and check recipes for it.",
    "prices": "Tell me a price, or import a shop's price list. Then ask what a recipe would cost.",
    "finding": "Say what you have or fancy, as in: something quick with chicken.",
}


@tool(Effect.UNDOABLE, while_cooking=True, for_model=False)
def stop(context: Context, doubted: bool = False, silently: bool = False) -> Reply:
    """Stop talking, and silence any alarm. Other timers and the step stay as they are."""
    ringing = context.kitchen.timers.ringing()
    said = [silenced(context, timer) for timer in ringing]
    if len(said) > 2 and not any(timer.second_side or timer.repeats for timer in ringing):
        said = [f"All {len(said)} alarms off."]
    return Reply(" ".join(said) or ("" if silently else "Okay."), aside=True, doubted=doubted)


@tool(Effect.READ_ONLY, while_cooking=True, for_model=False)
def repeat(context: Context, what: Literal["reply", "step"] = "reply") -> Reply:
    """Say the last reply again, or the current step."""
    last, calls = context.memory.reply, context.memory.calls[-1:]
    rescaled = not (last.asks or context.holds("overview")) and any(each.name.startswith("scale") for each in calls)
    about_the_step = rescaled or context.holds("after next_step") or context.holds("after previous_step")
    if what == "reply" and last.text and not last.failed and not (about_the_step and context.place):
        return last
    if what == "reply" and context.place is None:
        return Reply(last.text or "I haven't said anything yet.")
    return narrate(context, context.cooking())


@tool(Effect.READ_ONLY, for_model=False)
def help(context: Context, topic: Topic | None = None) -> Reply:
    """Say what can be asked for now, or about one topic."""
    if topic or (context.holds("after help") and context.memory.reply.on_more):
        return Reply(HELP[topic or "more"])
    if context.place:
        now = "Say next, back or repeat. Ask how much, how long or how hot. Or set a timer."
    else:
        now = "Name a dish, as in: let's make pancakes. Or ask what to cook, or set a timer."
    return Reply(f"{now} More?", on_more=Call("help", {"topic": "more"}))


@tool(Effect.UNDOABLE)
def set_pace(context: Context, change: Literal["slower", "faster", "usual"], again: bool = False) -> Reply:
    """Speak more slowly or more quickly. With `again`, say the last reply that way."""
    old = context.kitchen.preferences.get().pace
    new = 1 if change == "usual" else _notch(PACES, old, up=change == "faster")
    context.kitchen.preferences.change(pace=new)
    limit = f"That's as {'fast' if change == 'faster' else 'slow'} as I go."
    return _delivered(
        context, "Usual speed." if change == "usual" else limit if new == old else f"Okay, {change}.", again
    )


@tool(Effect.UNDOABLE)
def set_volume(
    context: Context,
    change: Literal["quieter", "louder", "usual"] = "usual",
    level: Level | None = None,
    again: bool = False,
) -> Reply:
    """Speak more quietly or more loudly, or at a level from 1 to 10. With `again`, say the last reply that way."""
    old = context.kitchen.preferences.get().volume
    if level:
        number = _level(level)
        new, said = LEVELS[number - 1], f"Volume {number} out of 10."
    elif change == "usual":
        new, said = 1, "Usual volume."
    else:
        new = _notch(VOLUMES, old, up=change == "louder")
        said = f"That's as {'loud' if change == 'louder' else 'quiet'} as I go." if new == old else f"Okay, {change}."
    context.kitchen.preferences.change(volume=new)
    return _delivered(context, said, again)


def _level(words: str) -> int:
    """A figure over eleven is a percentage. Never silent, so that alarms are heard."""
    number = parse_number(words.removesuffix("%"))
    if number is None or not 0 <= number <= 100:
        raise KitchenError("The volume goes from 1 to 10.")
    return min(max(round(number / 10 if number > 11 or "%" in words else number), 1), len(LEVELS))


@tool(Effect.READ_ONLY)
def volume_status(context: Context) -> str:
    """Say how loud the voice is set."""
    volume = context.kitchen.preferences.get().volume
    nearest = min(LEVELS, key=lambda level: abs(level - volume))
    return f"Volume {LEVELS.index(nearest) + 1} out of 10."


def _delivered(context: Context, text: str, again: bool) -> Reply:
    return Reply((again and context.memory.reply.text) or text, aside=True)


def _notch(notches: tuple[float, ...], value: float, *, up: bool) -> float:
    if up:
        return min((notch for notch in notches if notch > value), default=value)
    return max((notch for notch in notches if notch < value), default=value)


@tool(Effect.UNDOABLE, for_model=False)
def set_listening(context: Context, wake_word_only: bool) -> str:
    """Answer only to the wake word, or also to plain kitchen requests."""
    context.kitchen.preferences.change(wake_word_only=wake_word_only)
    return "I'll only answer to my name." if wake_word_only else "While we cook, you won't need to say my name."


@tool(Effect.READ_ONLY, for_model=False)
def never_mind(context: Context) -> str:
    """Drop the question that was asked."""
    return "Okay."


@tool(Effect.READ_ONLY, for_model=False)
def acknowledge(context: Context, kind: Literal["okay", "thanks", "hello", "goodbye"] = "okay") -> Reply:
    """Answer a courtesy."""
    said = {
        "okay": "Okay.",
        "thanks": "You're welcome.",
        "hello": "Hello." if context.place else "Hello. What shall we cook?",
        "goodbye": f"Goodbye. {still_running(context.kitchen.timers.active())}".strip(),
    }
    return Reply(said[kind], aside=True)
