"""Part of a step again, the sentence that speaks of something, and the tips."""

from dataclasses import replace
from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Call, Reply
from agent.tooling.slots import Slot
from agent.tools.questions.naming import Subject, asked_about, dish_asked_about, naming_the_dish
from agent.tools.questions.quoting import DOES_NOT_SAY, parts, quote
from kitchen.cooking.subjects import VERBS, recipe_subjects, roots, step_subjects, steps_about, subjects
from kitchen.speech.phrases import capitalised

OF_ANY_STEP = roots("put add make cook prepare start keep leave")
STEPS_AT_A_TIME = 3
POSITIONS = {"first": 0, "second": 1, "third": 2, "fourth": 3, "last": -1}


def _positions_in(text: str, _: Context) -> list[str]:
    return [word for word in text.split() if word in POSITIONS]


Position = Annotated[str, Slot("First, second, third, fourth or last", find=_positions_in)]


@tool(Effect.READ_ONLY, while_cooking=True)
def repeat_part(context: Context, which: Position = "last", ingredient: bool = False) -> Reply:
    """Say one part of this step again, or one of the ingredients that were just read out."""
    place, last = context.cooking(), context.memory.reply
    if context.holds("after list_ingredients") or not place.step:
        pieces = [item.spoken for item in place.reading.ingredients if item.spoken.lower() in last.text.lower()]
    else:
        pieces = [use.spoken or use.ingredient.spoken for use in place.step.uses if ingredient]
        pieces = pieces or parts(place.step.spoken)
    if not pieces:
        return replace(last, aside=True) if last.text else Reply("We haven't started yet.")
    piece = pieces[min(POSITIONS.get(which, -1), len(pieces) - 1)]
    return Reply(f"{capitalised(piece.rstrip('.'))}.", aside=True)


@tool(Effect.READ_ONLY, while_cooking=True)
def look_up(context: Context, about: Subject) -> str:
    """Quote what the current recipe says about a food or an action, such as when it goes in."""
    place = dish_asked_about(context, about)
    wanted = asked_about(about, place)
    if not wanted and place.step and "recipe" not in about:
        return quote(place, place.number, wanted)
    things = wanted - VERBS
    never_done = wanted & VERBS - OF_ANY_STEP - recipe_subjects(place.reading)
    for number in () if never_done else steps_about(wanted, place):
        known = step_subjects(place.reading.steps[number - 1])
        if 2 * len(things & known) >= len(things) and (things or wanted - OF_ANY_STEP <= known):
            return naming_the_dish(context, place, quote(place, number, wanted))
    tip = next((tip for tip in place.reading.tips if wanted and wanted <= subjects(tip)), None)
    return f"A tip says: {tip}" if tip else DOES_NOT_SAY


@tool(Effect.READ_ONLY, while_cooking=True)
def read_method(context: Context, start: int = 0) -> Reply:
    """Read the current recipe's steps through, a few at a time, from an index, without moving."""
    steps, end = context.cooking().reading.steps, start + STEPS_AT_A_TIME
    text = " ".join(step.spoken for step in steps[start:end])
    if end < len(steps):
        return Reply(f"{text} More?", on_more=Call("read_method", {"start": end}))
    return Reply(f"{text} That's the end.")


@tool(Effect.READ_ONLY, while_cooking=True)
def read_tips(context: Context, start: int = 0) -> Reply:
    """Read the current recipe's tips, one at a time, from an index."""
    tips = context.cooking().reading.tips[start:]
    if not tips:
        return Reply("This recipe has no tips.")
    if len(tips) == 1:
        return Reply(tips[0])
    return Reply(f"{tips[0]} Another?", on_yes=Call("read_tips", {"start": start + 1}))
