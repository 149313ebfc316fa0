"""How to tell that something is done."""

import re

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tools.foods.basics import for_the_household
from agent.tools.questions.naming import Subject, dish_asked_about, naming_the_dish
from agent.tools.questions.quoting import at_step
from agent.tools.questions.times import (
    A_TEST,
    LONG_WAIT,
    is_in_the_pan,
    length_of,
    say_how_long,
    say_timing,
    sign_in,
    subject_of,
)
from kitchen.cooking.dishes import Place
from kitchen.cooking.subjects import (
    IN_ANY_KITCHEN,
    VERBS,
    Roots,
    food_roots,
    recipe_subjects,
    roots,
    step_subjects,
    steps_about,
)
from kitchen.foods.advice import times
from kitchen.foods.table import foods_in
from kitchen.measures.durations import find_durations
from kitchen.reading.model import Step
from kitchen.speech.phrases import listed

SAYS_ONLY_DONE = re.compile(
    r"(?:until|till) (?:[\w ]+ (?:is|are) )?(?:just |fully )?(?:done|ready|cooked(?: through)?)(?:,.*)?"
)


def _with_its_time(sign: str, step: Step) -> str:
    if find_durations(sign) or not step.timings or step.timings[-1].seconds is None:
        return sign
    return f"{sign}: {say_timing(step.timings[-1])}"


def _usual_sign(context: Context, place: Place, about: str | None) -> str:
    """For the food that is named or, in the oven, for the dish."""
    named = [(about or "")[found.start : found.end] for found in foods_in(about or "")]
    step_words = roots(f"{place.step.text} {place.step.section}") if place.step else frozenset()
    baking = place.step is None or "oven" in step_subjects(place.step)
    timed = [each.label for each in place.step.timings if roots(each.label) & step_words] if place.step else []
    signs = map(times.doneness, named or [*[place.recipe.title.lower()] * baking, *timed])
    return next((for_the_household(f"As a rule it's done when {sign}.", context) for sign in signs if sign), "")


def _allowing(step: Step) -> str:
    return f"The recipe gives {listed(map(say_timing, step.timings), 'then')}." if step.timings else ""


def _last_cooking(place: Place, wanted: Roots) -> int:
    """With nothing named, and nothing to wait for in this step, "it" is the dish."""
    cooking = [
        (bool(A_TEST.search(step.spoken)), number)
        for number, step in enumerate(place.reading.steps, 1)
        if number >= place.number and (A_TEST.search(step.spoken) or (step.timings and "cook" in step_subjects(step)))
    ]
    is_cooking_now = place.step and "cook" in step_subjects(place.step) and "preheat" not in roots(place.step.text)
    if wanted or is_cooking_now:
        return max(1, place.number)
    behind = (number for number in range(place.number, 0, -1) if sign_in(place.reading.steps[number - 1]))
    return max(cooking)[1] if cooking else next(behind, max(1, place.number))


@tool(Effect.READ_ONLY, while_cooking=True)
def when_done(context: Context, about: Subject | None = None) -> str:
    """Say how to tell that this step, or a food, is done."""
    place = dish_asked_about(context, about)
    wanted, steps = subject_of(about, place) - {"cook"}, place.reading.steps
    if (foods := food_roots(about or "")) and not foods & (recipe_subjects(place.reading) | IN_ANY_KITCHEN | VERBS):
        return f"That isn't in this recipe. {_usual_sign(context, place, about)}".strip()
    if place.step and not wanted and not place.step.timings and LONG_WAIT.search(place.step.spoken):
        return say_how_long(place, None)
    here = place.step and (sign_in(place.step) or place.step.timings) and not wanted - VERBS - step_subjects(place.step)
    here = here or is_in_the_pan(wanted, place)
    numbers = [place.number] if here else steps_about(wanted, place) or [_last_cooking(place, wanted)]
    # The test often has a step to itself, straight after the cooking.
    for number in (*numbers, *(number + 1 for number in numbers[:1] if number < len(steps))):
        sign = sign_in(steps[number - 1])
        if sign and (number in numbers or A_TEST.search(sign) or not here):
            if SAYS_ONLY_DONE.fullmatch(sign) and (usual := _usual_sign(context, place, about)):
                return f"{usual} {_allowing(steps[number - 1])}".strip()
            sign = re.sub("^(until|till)", "keep going until", sign, flags=re.IGNORECASE)
            return naming_the_dish(context, place, at_step(place, number, _with_its_time(sign, steps[number - 1])))
    usual = _usual_sign(context, place, about) if "cook" in step_subjects(steps[numbers[0] - 1]) else ""
    for number in numbers:
        if length := length_of(steps[number - 1], wanted):
            timed = at_step(place, number, f"it gives only the time: {length}")
            return f"{usual} {_allowing(steps[number - 1])}" if usual else naming_the_dish(context, place, timed)
    return f"The recipe doesn't say how to tell. {usual}".strip()
