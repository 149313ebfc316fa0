"""How far the dish has got, and what there is to do while waiting."""

import re

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Call, Reply
from kitchen.speech.phrases import capitalised, counted, listed

MOST_TO_GET_READY = 3
MEANWHILE = re.compile(r"\b(?:meanwhile|meantime|while|whilst|at the same time)\b(?! \w+ing\b)", re.IGNORECASE)


@tool(Effect.READ_ONLY, while_cooking=True)
def steps_left(context: Context, yes_or_no: bool = False, in_all: bool = False, count: bool = True) -> str:
    """Say how many steps are left, or `in_all`. With `yes_or_no`, the question was whether this is the last."""
    place = context.cooking()
    if in_all:
        here = f" This is step {place.number}." if place.number else ""
        return f"{capitalised(counted(len(place.reading.steps), 'step'))}.{here}"
    left = len(place.reading.steps) - place.number
    if not left:
        return "Yes, this is the last step." if yes_or_no else "This is the last step."
    if not count:
        return "Not yet."
    to_go = f"{counted(left, 'more step')} after this one" if place.number else f"{counted(left, 'step')} to go"
    return f"Not yet: {to_go}." if yes_or_no else f"{capitalised(to_go)}."


@tool(Effect.READ_ONLY, while_cooking=True)
def count_ingredients(context: Context) -> Reply:
    """Say how many ingredients the current recipe has, or how many are still to be read out."""
    count, more = len(context.cooking().reading.ingredients), context.memory.reply.on_more
    if more and more.name == "list_ingredients":
        return Reply(f"{count - more.arguments['start']} more, of {count}. Go on?", on_more=more)
    if context.holds("after list_ingredients"):
        return Reply(f"That's all {count} of them.")
    return Reply(f"{counted(count, 'ingredient')}. Want them?", on_yes=Call("list_ingredients"))


@tool(Effect.READ_ONLY, while_cooking=True)
def meanwhile(context: Context) -> str:
    """Say what can be done while this step cooks."""
    place = context.cooking()
    ahead = place.reading.steps[place.number :]
    if not ahead:
        return "Nothing: this is the last step."
    preheating = place.step and "preheat" in place.step.text.lower() and not place.step.timings
    if MEANWHILE.search(ahead[0].text) or preheating:
        return f"The next step: {ahead[0].spoken}"
    for number, step in enumerate(ahead[:3], place.number + 1):
        if MEANWHILE.match(step.text):
            return f"Step {number}: {step.spoken}"
    uses = (use for step in ahead for use in step.uses if not (use.again or use.ingredient.parsed.optional))
    coming = [use.spoken or use.ingredient.spoken for use in uses]
    if coming:
        return f"You could get ready {listed(list(dict.fromkeys(coming))[:MOST_TO_GET_READY])}."
    return "The recipe has nothing for the meantime."
