"""How long something takes."""

import re
from collections.abc import Sequence
from itertools import pairwise

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Call, Reply
from agent.tools.foods.basics import cooking_time
from agent.tools.questions.naming import Subject, asked_about, dish_asked_about, naming_the_dish
from agent.tools.questions.quoting import DOES_NOT_SAY, at_step, cite, parts, quote, unsaid
from kitchen.cooking.dishes import Place
from kitchen.cooking.subjects import (
    IN_ANY_KITCHEN,
    VERBS,
    Roots,
    food_roots,
    nearest_first,
    root,
    roots,
    step_subjects,
    steps_about,
    subjects,
)
from kitchen.foods.advice import times
from kitchen.foods.table import foods_in
from kitchen.measures.durations import find_durations, say_duration
from kitchen.reading import lexicon
from kitchen.reading.model import Step, Timing
from kitchen.speech.phrases import capitalised, listed
from kitchen.speech.sentences import split_sentences

NOT_A_SUBJECT = roots(
    "degrees minutes hours seconds ready finished look see check tell notice sign way keep timer set remove flip "
    "colour color texture consistency"
)
HEATING = roots("boil simmer fry heat")
WAYS_TO_COOK = roots("bake boil fry grill microwave poach roast steam")
IN_THE_OVEN = roots("oven bake roast")
OVEN_MEANT_FOR_STEPS = 4
COOKING = roots(" ".join(lexicon.COOKING))
RESTING = roots("rest cool chill marinate soak stand rise prove refrigerate sit")
STAYING = roots("leave wait let put stop")  # said of any step that takes time
BY_THE_PACKET = "as long as the packet says"
NO_TIME = "The recipe doesn't say how long."
UNTIL = re.compile(r"\b(?:until|till) .*(?=\.$)", re.IGNORECASE)
LONG_WAIT = re.compile(r"\b(?:overnight|all day|(?:few|several) (?:more )?(?:seconds|minutes|hours|days))\b")
AT_LEAST = re.compile(r"\b(?:at least|a minimum of) (?:[\w-]+ ){1,4}(?:minutes|hours?)\b")
OR_LONGER = re.compile(r"\b(?:or|preferably|ideally) (?:(?:preferably|ideally|even|up to) )?(?:overnight|longer)\b")
OF_THE_WHOLE = re.compile(r"\b(?:whole|total|all|altogether|overall|recipe|dish|meal|make|quick|start|everything)\b")
ALTOGETHER = re.compile(r"\b(?:total|in all|altogether|overall|all together)\b")
AN_ASIDE = re.compile(r" (?:once|after|when|before|if|because|since) .*")  # "cool, once they are out of the oven"
A_TEST = re.compile(
    r"\b(?:(?:ready|done|cooked) (?:when|once|if)|should (?:be|look|feel|come|sound)|comes out)\b", re.I
)


def say_timing(timing: Timing) -> str:
    if timing.seconds is None:
        return BY_THE_PACKET
    return say_duration(timing.seconds, timing.up_to_seconds) + (" a side" if timing.per_side else "")


def sign_in(step: Step) -> str:
    """What the step says to look for."""
    untils = [found[0] for part in parts(step.spoken) if (found := UNTIL.search(part))]
    tests = [sentence.rstrip(".!") for sentence in split_sentences(step.spoken) if A_TEST.search(sentence)]
    return next(iter((*untils[-1:], *tests)), "")


def length_of(step: Step, wanted: Roots) -> str:
    timings = [each for each in step.timings if wanted & roots(f"{each.action} {each.label}")] or list(step.timings)
    if wanted & RESTING and not wanted & COOKING:  # the time for searing is not the time for resting
        timings = [each for each in timings if root(each.action) not in COOKING]
    untimed = roots(" ".join(each for each in split_sentences(step.spoken) if not find_durations(each)))
    if wanted & RESTING & untimed - roots(" ".join(each.action for each in timings)):
        return ""  # the skewers soak in a sentence of their own
    if len(timings) > 1:
        return _with_actions(timings)
    if not timings:
        return ""
    least, longer = AT_LEAST.search(step.spoken), OR_LONGER.search(step.spoken)
    length = f"{'at least ' * bool(least)}{say_timing(timings[0])}"
    return ", ".join(filter(None, (length, longer and longer[0], timings[0].until)))


def _with_actions(timings: Sequence[Timing]) -> str:
    actions = [
        each.action if each.action != before.action else "" for before, each in pairwise([Timing(None), *timings])
    ]
    said = (f"{action} for {say_timing(each)}" for action, each in zip(actions, timings, strict=True))
    return listed((each.removeprefix(" for ") for each in said), "then")


def subject_of(about: str | None, place: Place) -> Roots:
    """The dish's own name means no step more than another, unless a step is timed by it."""
    main = AN_ASIDE.sub("", about or "")
    wanted = asked_about(main if roots(main) & VERBS - {"cook"} else about, place) - NOT_A_SUBJECT
    timed = frozenset().union(*(step_subjects(step) for step in place.reading.steps if step.timings))
    return wanted - (roots(place.recipe.title) - timed)


def _steps_meant(wanted: Roots, place: Place) -> list[int]:
    if wanted == roots("side"):
        steps = place.reading.steps
        if turned := [at for at in nearest_first(place) if any(each.per_side for each in steps[at - 1].timings)]:
            return turned
    if place.step and place.step.timings and wanted <= STAYING:
        return [place.number]
    if wanted <= {"cook"} and place.step and (place.step.timings or sign_in(place.step) or not wanted):
        return [place.number]
    timed_words = roots(" , ".join(step.text for step in place.reading.steps if step.timings))
    if place.step and place.step.timings and wanted <= HEATING - timed_words:
        return [place.number]  # the recipe says "cook" where the cook says "boil"
    if (
        place.step
        and wanted & RESTING - timed_words
        and any(each.action in lexicon.WAITING for each in place.step.timings)
    ):
        return [place.number]  # or "leave" for "marinate"
    if place.step and place.step.timings and wanted & VERBS & step_subjects(place.step):
        others = frozenset().union(*(step_subjects(step) for step in place.reading.steps if step.timings))
        if not (wanted - VERBS - IN_ANY_KITCHEN - step_subjects(place.step)) & others:
            return [place.number]  # "bake for an hour" need not name the food that the cook does
    if is_in_the_pan(wanted, place):
        return [place.number]
    return steps_about(wanted, place)


def is_in_the_pan(wanted: Roots, place: Place) -> bool:
    """The lamb that went in earlier is what "cook the skewers" cooks, if no step to come says more of it."""
    things, steps = wanted - {"cook"}, place.reading.steps
    if not (things and place.step and "cook" in step_subjects(place.step)) or things & VERBS:
        return False
    earlier = any(things <= step_subjects(step) for step in steps[: place.number - 1])
    later = any(things & step_subjects(step) for step in steps[place.number :] if step.timings or sign_in(step))
    takes_its_own = any(not use.again for use in place.step.uses)
    return earlier and not later and not takes_its_own and bool(place.step.timings or sign_in(place.step))


def timings_meant(place: Place, about: str) -> tuple[int, tuple[Timing, ...]]:
    """The number of the timed step that these words mean, and its times."""
    steps = place.reading.steps
    timed = (number for number in _steps_meant(subject_of(about, place), place) if steps[number - 1].timings)
    number = next(timed, 0)
    return number, steps[number - 1].timings if number else ()


def _goes_on(following: Sequence[Step]) -> bool:
    """With the same food, and not with a new one."""
    return any(all(use.again for use in step.uses) for step in following)


def _every_spell(wanted: Roots, steps: Sequence[Step]) -> str:
    """For an action that is timed in several steps. They are not added up, since they may be of different things."""
    actions = wanted & VERBS | (IN_THE_OVEN if wanted & IN_THE_OVEN else frozenset())
    spells = [
        f"{say_timing(timing)} at step {number}"
        for number, step in enumerate(steps, 1)
        for timing in step.timings
        if actions & subjects(timing.action)
    ]
    return f"{capitalised(listed(spells))}." if len(spells) > 1 else ""


def say_how_long(place: Place, about: str | None) -> str:
    wanted, steps = subject_of(about, place), place.reading.steps
    if not place.step and wanted <= roots("cook make prepare dish"):
        return _whole_time(place)
    if wanted and not (steps_about(wanted, place) or wanted & VERBS or foods_in(about or "")):
        wanted = frozenset()  # "to get there" names nothing that another step could be about
    if ALTOGETHER.search(about or "") and (spells := _every_spell(wanted, steps)):
        return spells
    numbers = _steps_meant(wanted, place)
    if numbers[:1] == [place.number] and not steps[place.number - 1].timings and wanted & VERBS:
        numbers = numbers[:1] if sign_in(steps[place.number - 1]) else numbers
    for number in numbers:
        if length := length_of(steps[number - 1], wanted):
            certain = number == place.number or wanted <= step_subjects(steps[number - 1])
            return at_step(place, number, length) if certain else quote(place, number, wanted)
    for number in numbers:
        if waits := next((each for each in parts(steps[number - 1].spoken) if LONG_WAIT.search(each)), ""):
            return cite(place, number, waits)
        if sign := sign_in(steps[number - 1]):
            return at_step(place, number, f"it gives no time, just: {sign[:1].lower()}{sign[1:]}")
    # The time often has a step to itself; or the cook has moved on while the last step still cooks.
    beside = [
        *(number + 1 for number in numbers[:1] if number >= place.number and _goes_on(steps[number : number + 1])),
        *([] if wanted else [place.number - 1]),
    ]
    if timed := next((number for number in beside if 0 < number <= len(steps) and steps[number - 1].timings), 0):
        sentence = next((each for each in parts(steps[timed - 1].spoken) if find_durations(each)), "")
        return cite(place, timed, sentence or steps[timed - 1].spoken)
    if wanted & IN_THE_OVEN and (timed := _cooked_once_the_oven_is_on(steps)):
        return quote(place, timed, roots("cook"))
    return NO_TIME


def _cooked_once_the_oven_is_on(steps: Sequence[Step]) -> int:
    """The step that says only "cook for three hours", soon after the one that heats the oven."""
    for at, step in enumerate(steps):
        if any(heat.temperature.for_oven for heat in step.temperatures):
            for number, later in enumerate(steps[at : at + OVEN_MEANT_FOR_STEPS], at + 1):
                if any(each.action == "cook" for each in later.timings) and not roots(later.text) & HEATING:
                    return number
    return 0


def usual_time(context: Context, about: str) -> str:
    """For a food that the recipe doesn't cook in that way, or gives no time for."""
    way = next((word for word in about.split() if root(word) in WAYS_TO_COOK), "")
    food = next((about[found.start : found.end] for found in foods_in(about)), "")
    if not (food and (way or not roots(about) - roots(food) & VERBS - {"cook"}) and times.cooking_time(food, way)):
        return ""
    return cooking_time(context, food, way or None)


def _is_in_recipe(about: str, place: Place) -> bool:
    """Whether any step does that to that food."""
    foods = food_roots(about)
    ways = roots(about) & WAYS_TO_COOK
    if foods <= roots(place.recipe.title):
        return True
    numbers = [number for number, step in enumerate(place.reading.steps) if foods & step_subjects(step)]
    after = (step_subjects(step) for number in numbers for step in place.reading.steps[number : number + 3])
    return any(ways <= doing or (ways <= HEATING and "cook" in doing and "oven" not in doing) for doing in after)


def _whole_time(place: Place) -> str:
    if place.recipe.minutes:
        return f"About {say_duration(place.recipe.minutes * 60)} in all."
    if place.reading.estimated_minutes:
        return f"I'd estimate {say_duration(place.reading.estimated_minutes * 60)} in all."
    return "The recipe doesn't say how long it takes."


@tool(Effect.READ_ONLY, while_cooking=True)
def how_long(context: Context, about: Subject | None = None, whole_recipe: bool = False) -> str:
    """Say how long the current recipe gives for this step, for a food or action, or for the whole dish."""
    place = dish_asked_about(context, about)
    whole_recipe = whole_recipe and not (place.step and about and not OF_THE_WHOLE.search(about))
    answer = _whole_time(place) if whole_recipe else say_how_long(place, about)
    if about and answer.lower().startswith(BY_THE_PACKET) and (usual := usual_time(context, about)):
        return usual
    if about and (answer == NO_TIME or not _is_in_recipe(about, place)) and (usual := usual_time(context, about)):
        return f"{DOES_NOT_SAY} {usual}" if _is_in_recipe(about, place) else usual
    if place.step and not (whole_recipe or find_durations(answer) or "step " in answer.removeprefix("This step ")):
        answer = unsaid(" ".join(("how long", *(found.food.name for found in foods_in(about or "")))), place, answer)
    return naming_the_dish(context, place, answer)


@tool(Effect.READ_ONLY, while_cooking=True)
def suggest_timer(context: Context) -> Reply:
    """Tell the time that this step takes, and offer a timer for it."""
    place = context.cooking()
    timing = next(iter(place.step.timings), None) if place.step else None
    if timing is None:
        return Reply(say_how_long(place, None) if place.step else "We haven't started yet.")
    return Reply(f"{capitalised(say_timing(timing))}. Shall I set it?", on_yes=Call("start_timer"))
