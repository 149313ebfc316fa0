"""What has gone in so far, what has not, and how much cooking time is still to come."""

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Call, Reply
from agent.tools.helpings import in_helpings
from agent.tools.questions.amounts import steps_using
from agent.tools.questions.naming import Ingredient, ingredients_named
from agent.tools.questions.unlisted import unlisted
from kitchen.cooking.timer_wording import say_clock, say_roughly
from kitchen.speech.phrases import listed


@tool(Effect.READ_ONLY, while_cooking=True)
def already_added(context: Context, ingredient: Ingredient) -> Reply | str:
    """Say whether the steps so far have used an ingredient."""
    place = context.cooking()
    items = ingredients_named(ingredient, place.reading)
    if not items:
        return unlisted(place, "already_added", ingredient)
    numbers = sorted({number for item in items for number in steps_using(item, place)})
    if not numbers:
        return f"No step names it. The list has {listed(item.spoken for item in items)}."
    if place.number in numbers:
        return "It goes in at this step."
    behind, ahead = [each for each in numbers if each < place.number], [each for each in numbers if each > place.number]
    if not behind:
        return f"Not yet. It goes in at step {ahead[0]}."
    return f"That was in step {behind[-1]}." + (f" More goes in at step {ahead[0]}." if ahead else "")


@tool(Effect.READ_ONLY, while_cooking=True)
def tally_ingredients(context: Context, added: bool = False, start: int = 0) -> Reply:
    """Name the ingredients that are still to go in or, with `added`, those of the steps before this one."""
    place = context.cooking()
    here = max(0, place.number - 1)
    steps = place.reading.steps[:here] if added else place.reading.steps[here:]
    names = list(dict.fromkeys(use.ingredient.name.lower() for step in steps for use in step.uses if not use.again))
    if not names[start:]:
        return Reply("Nothing yet." if added else "The steps name nothing more.")
    return in_helpings(names, start, Call("tally_ingredients", {"added": added}))


@tool(Effect.READ_ONLY, while_cooking=True)
def time_to_go(context: Context) -> str:
    """Estimate when the current dish will be ready, from its timers and the times of the steps to come."""
    place = context.cooking()
    steps, here = place.reading.steps, max(0, place.number - 1)
    timed_s = [sum((each.seconds or 0) * (1 + each.per_side) for each in step.timings) for step in steps]
    running_s = [
        timer.remaining_s(context.now)
        for timer in context.kitchen.timers.active()
        if timer.recipe_id == place.recipe.id
    ]
    left_s = max(running_s, default=timed_s[here]) + sum(timed_s[here + 1 :])
    if not left_s:
        return "The steps that are left give no times."
    left_s = max(60, round(left_s / 60) * 60)
    return f"I'd estimate at least {say_roughly(left_s)}, so {say_clock(context.now + left_s)} or later."
