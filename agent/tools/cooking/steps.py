"""Moving through a recipe."""

import re

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Call, Reply
from agent.tooling.slots import Number
from agent.tools.cooking.naming import Contents, StartedDish, among
from agent.tools.cooking.narration import narrate
from kitchen.cooking.dishes import Place
from kitchen.cooking.subjects import Roots, roots, steps_about
from kitchen.errors import KitchenError
from kitchen.measures.numbers import parse_number
from kitchen.reading.model import Step
from kitchen.speech.phrases import a_few, counted

OPENS_A_PART = re.compile(r"^(?:For|To make) the ([\w ]+)[,:]")


def _move(context: Context, place: Place, number: int) -> Reply:
    return narrate(context, context.kitchen.dishes.move(place, number))


@tool(Effect.UNDOABLE, while_cooking=True)
def next_step(context: Context, dish: StartedDish | None = None) -> Reply:
    """Move on to the next step of the current dish, or of a named one. Only when the cook asks to."""
    place = (among(dish, context.kitchen.dishes.cooking()) if dish else None) or context.cooking()
    if place.number == len(place.reading.steps):
        return finish(context, place)
    reply = _move(context, place, place.number + 1)
    if not reply.on_yes and context.kitchen.preferences.first_time("next"):
        return reply.then(Reply("Say next when you're ready."))
    return reply


@tool(Effect.READ_ONLY, for_model=False)
def offer_next_step(context: Context) -> Reply:
    """Ask whether to move on, after a report that may or may not end this step."""
    place = context.cooking()
    is_last = place.number == len(place.reading.steps)
    return Reply("All finished?" if is_last else "Ready for the next step?", on_yes=Call("next_step"))


def finish(context: Context, place: Place) -> Reply:
    context.kitchen.dishes.finish(place)
    context.kitchen.diary.add(place.recipe)
    gone = [stock.name for item in place.reading.ingredients if (stock := context.kitchen.pantry.use(item.parsed))]
    used_up = f"That used up your {a_few(gone)}. " if gone else ""
    other = context.kitchen.dishes.current()
    at = f", step {other.number}" if other and other.number else ""
    ending = f"Back to {other.recipe.title}{at}." if other else "Enjoy!"
    return Reply(f"That was the last step of {place.recipe.title}. {used_up}{ending}")


@tool(Effect.UNDOABLE, while_cooking=True)
def previous_step(context: Context) -> Reply:
    """Go back one step."""
    place = context.cooking()
    if place.number <= 1:
        return Reply("This is the first step." if place.number else "We haven't started yet.").then(
            narrate(context, place)
        )
    return _move(context, place, place.number - 1)


def _step_number(place: Place, step: str) -> int:
    count = len(place.reading.steps)
    number = count if step == "last" else parse_number(step)
    if number is None or number.denominator != 1 or not 1 <= number <= count:
        raise KitchenError(f"This recipe has {counted(count, 'step')}.")
    return int(number)


@tool(Effect.UNDOABLE, while_cooking=True)
def go_to_step(context: Context, step: Number) -> Reply:
    """Move to a step by its number, or to the "last"."""
    place = context.cooking()
    number = _step_number(place, step)
    return Reply(f"Step {number}.").then(_move(context, place, number))


def _dwelling_on(wanted: Roots, step: Step) -> int:
    """ "For the filling, beat the cheese" has more to do with it than "cool while you make the filling"."""
    heading = roots(" ".join((step.section, *OPENS_A_PART.findall(step.text))))
    return len(wanted & roots(step.text) | wanted & heading) + len(wanted & heading)


@tool(Effect.UNDOABLE, while_cooking=True)
def go_to_part(context: Context, contents: Contents, back: bool = False) -> Reply:
    """Move to the step that has a certain food or action in it. With `back`, one already passed comes first."""
    place = context.cooking()
    numbers = steps_about(roots(contents), place)
    if not numbers:
        raise KitchenError(f"I can't find a step with {contents}.")
    own = {number: _dwelling_on(roots(contents), place.reading.steps[number - 1]) for number in numbers}
    numbers = [number for number in numbers if own[number] == max(own.values())]  # "bake" before "preheat"
    if back and min(numbers) > place.number:
        offer = f"That's still to come, at step {numbers[0]}. Go there?"
        return Reply(offer, on_yes=Call("go_to_step", {"step": str(numbers[0])}))
    elsewhere = [number for number in numbers if number != place.number] or numbers
    number = next((number for number in elsewhere if back and number < place.number), elsewhere[0])
    return Reply(f"Step {number}.").then(_move(context, place, number))


@tool(Effect.READ_ONLY, while_cooking=True)
def peek_step(context: Context, step: Number | None = None) -> str:
    """Tell a step without moving to it: the coming one, or one by its number."""
    place = context.cooking()
    steps = place.reading.steps
    if step:
        number = _step_number(place, step)
        return f"Step {number} is: {steps[number - 1].spoken}"
    return (
        f"After this: {steps[place.number].spoken}" if place.number < len(steps) else "Nothing. This is the last step."
    )


@tool(Effect.READ_ONLY, while_cooking=True)
def where_am_i(context: Context) -> Reply:
    """Say which dish is cooking, and read its current step."""
    if context.place is None and (left := context.kitchen.dishes.left_off()):
        title, at = left[0].recipe.title, f" at step {left[0].number}" if left[0].number else ""
        return Reply(
            f"Nothing is cooking. You left {title}{at}. Carry on?", on_yes=Call("resume_recipe", {"dish": title})
        )
    return bearings(context, context.cooking())


def bearings(context: Context, place: Place) -> Reply:
    where = f"{place.recipe.title}, step {place.number} of {len(place.reading.steps)}." if place.number else ""
    return Reply(where).then(narrate(context, place))


@tool(Effect.READ_ONLY, while_cooking=True, for_model=False)
def offer_to_start_again(context: Context) -> Reply:
    """Ask first, since the "it" of "start it again" may as well be a timer or a mixer."""
    return Reply(f"Start {context.cooking().recipe.title} again from step one?", on_yes=Call("start_again"))


@tool(Effect.UNDOABLE, while_cooking=True)
def start_again(context: Context) -> Reply:
    """Go back to the first step."""
    return Reply("From the top.").then(_move(context, context.cooking(), 1))
