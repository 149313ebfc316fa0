"""How hot the oven or the hob should be."""

import re
from typing import NamedTuple

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tools.foods.basics import for_the_household
from agent.tools.questions.naming import Subject, asked_about, dish_asked_about, ingredients_named, naming_the_dish
from agent.tools.questions.quoting import DOES_NOT_SAY, at_step, quote, unsaid
from kitchen.cooking.custom import custom_for
from kitchen.cooking.dishes import Place
from kitchen.cooking.subjects import nearest_first, recipe_subjects, roots, step_subjects, steps_about
from kitchen.foods.advice import times
from kitchen.foods.table import foods_in
from kitchen.measures.heat.ovens import Oven, say_temperature
from kitchen.measures.heat.temperatures import Scale, Temperature, find_temperatures
from kitchen.speech.phrases import capitalised

_LEVEL = (
    r"(?:very )?(?:low(?:est)?|gentle|moderate(?:ly \w+)?|medium|high(?:est)?)"
    r"(?:(?:[ -]| to | or )(?:low|medium|high))?"
)
HOB = re.compile(
    rf"\b({_LEVEL}) (?:heat|flame|fire)"
    rf"|\b(?:(?:heat|grill|broiler|hob|burner) (?:down |up )?to"
    rf"|turn (?:it )?(?:down|up) to"
    rf"|(?:cook|simmer|microwave|grill|heat|fry|brown|melt|boil|sear|saute)\b[^.;]*? (?:on|over|at)) ({_LEVEL})\b"
    r"(?! (?:speed|shelf|rack))",
    re.IGNORECASE,
)
WHETHER_TO_PREHEAT = re.compile(r"(?:do|should) (?:i|we) (?:need to |have to )?preheat\b")
LATER = re.compile(r"\b(?:later|afterwards|down to|up to|reduce|lower)\b")
A_DIAL = re.compile(r"\boven\b.*\b(?:degrees|thermostat|max(?:imum)?|highest|hottest)\b")
WHICH_SCALE = re.compile(r" or |^(?:is|was) (?:that|it) (?:in )?(?:celsius|centigrade|fahrenheit)$")  # asks for neither
A_CHANGE = re.compile(r"\bby \d[^.]{0,9}(?:degrees|°)")  # "lower the heat by 10 degrees" is no setting
NO_FAN = re.compile(r"\b(?:not|no|non|without)\b(?: \w+){0,2} fan\b")
FAN_OR_NOT = "fan oven or not"
INSIDE = re.compile(r"\b(?:inside(?! the oven)|internal(?:ly)?|in the (?:middle|centre|center)$)")
NO_HEAT = "It doesn't say how hot."
SAME_PAN_FOR_STEPS = 2
OVEN_WORDS = roots("oven bake roast preheat fan gas")
HOB_WORDS = roots("hob stove burner flame fry simmer boil saute melt skillet saucepan wok")
GO_IN_WARM = roots("water milk stock")  # the oven's heat says nothing of theirs
NOT_A_SUBJECT = roots(
    "hot warm heat temperature degrees set setting high low medium celsius fahrenheit centigrade mark"
)
DIALS: dict[str, tuple[Scale, Oven]] = {
    "celsius": ("celsius", "conventional"),
    "centigrade": ("celsius", "conventional"),
    "fahrenheit": ("fahrenheit", "conventional"),
    "gas": ("celsius", "gas"),
    "fan": ("celsius", "fan"),
}


class Setting(NamedTuple):
    number: int  # of its step
    spoken: str
    temperature: Temperature | None = None  # none for the hob

    @property
    def for_oven(self) -> bool:
        return self.temperature is not None and self.temperature.for_oven


def settings_of(place: Place) -> list[Setting]:
    found = []
    for number, step in enumerate(place.reading.steps, 1):
        heats = () if len(step.temperatures) == 1 and A_CHANGE.search(step.text) else step.temperatures
        found += [Setting(number, heat.spoken, heat.temperature) for heat in heats]
        found += [Setting(number, f"{(level[1] or level[2]).lower()} heat") for level in HOB.finditer(step.spoken)]
    return found


def settings_meant(place: Place, about: str | None) -> list[Setting]:
    """Those of the step that is meant or, failing that, the one that still holds there."""
    wanted = asked_about(about, place) - NOT_A_SUBJECT
    number = next(iter(steps_about(wanted - roots("oven cook"), place)), place.number)
    doing = step_subjects(place.reading.steps[number - 1]) if number else frozenset()
    every = settings_of(place)
    if wanted & OVEN_WORDS:
        every = [each for each in every if each.for_oven]
    elif wanted & HOB_WORDS:
        every = [each for each in every if not each.for_oven]
    if LATER.search(about or "") and (later := [each for each in every if each.number > place.number]):
        return later[:1]
    if here := [each for each in every if each.number == number]:
        return here
    if wanted and wanted <= GO_IN_WARM:
        return []
    on_the_hob = (
        bool((wanted | doing) & HOB_WORDS or "pan" in wanted or "the heat" in (about or ""))
        and not (wanted | doing) & OVEN_WORDS
    )
    alike = [each for each in every if each.for_oven != on_the_hob]
    if on_the_hob:  # an earlier pan's heat says nothing of this one
        return [each for each in alike if number - SAME_PAN_FOR_STEPS <= each.number < number][-1:]
    # The food often goes in the pan in one step, and is heated in the next.
    its_own = (each for about in steps_about(wanted, place) for each in every if each.number - about in (0, 1))
    return [each for each in alike if each.number < number][-1:] or alike[:1] or [*its_own, *every][:1]


def _inside(context: Context, place: Place, about: str) -> str:
    """The oven's heat is not the meat's."""
    names = [found.food.name for found in foods_in(about)] or [item.name for item in place.reading.ingredients]
    sign = next((sign for name in names if "Celsius" in (sign := times.doneness(name.lower()) or "")), "")
    return for_the_household(f"As a rule it's done when {sign}.", context) if sign else DOES_NOT_SAY


def _scale(setting: Setting) -> Scale:
    return "fahrenheit" if "Fahrenheit" in setting.spoken else "celsius"


def say_settings(settings: list[Setting], place: Place, about: str | None = None) -> str:
    asked = "" if WHICH_SCALE.search(about or "") else (about or "").lower()
    dial = next((DIALS[word] for word in reversed(NO_FAN.sub("celsius", asked).split()) if word in DIALS), None)
    spoken = (
        say_temperature(each.temperature, *dial) if dial and each.temperature else each.spoken for each in settings
    )
    first = settings[0]
    holds_now = first.for_oven and first.number <= max(1, place.number)
    return at_step(place, place.number if holds_now else first.number, ", then ".join(dict.fromkeys(spoken)))


@tool(Effect.READ_ONLY, while_cooking=True)
def how_hot(context: Context, about: Subject | None = None) -> str:
    """Say the oven temperature or hob heat that the current recipe gives."""
    place = dish_asked_about(context, about)
    settings, steps = settings_meant(place, about), place.reading.steps
    if INSIDE.search(about or "") and all(each.for_oven or not each.temperature for each in settings):
        return _inside(context, place, about or "")
    if not settings:
        number = next((number for number in nearest_first(place) if A_DIAL.search(steps[number - 1].spoken)), 0)
        if roots(about or "") & GO_IN_WARM:
            lines = (item.written for item in ingredients_named(about or "", place.reading))
            return next(
                (f"It says {line}." for line in lines if find_temperatures(line)),
                unsaid(f"hot {about}", place, NO_HEAT),
            )
        if "oven" in roots(about or "") and "oven" not in recipe_subjects(place.reading):
            grilling = "" if "grill" not in recipe_subjects(place.reading) else ", only the grill"
            return naming_the_dish(context, place, f"No step names the oven{grilling}.")
        if place.step and roots(place.step.text) & HOB_WORDS and not roots(about or "") & OVEN_WORDS:
            number = 0  # the oven's dial is no answer at the hob
        answer = (
            quote(place, number, roots("oven degrees thermostat")) if number else unsaid("what heat", place, NO_HEAT)
        )
        return naming_the_dish(context, place, answer)
    answer = say_settings(settings, place, about)
    if about == FAN_OR_NOT and settings[0].temperature:
        both = (say_temperature(settings[0].temperature, _scale(settings[0]), oven) for oven in ("conventional", "fan"))
        return f"{capitalised(' without a fan, or '.join(both))}."
    if WHETHER_TO_PREHEAT.match(about or ""):
        answer = f"Yes: {answer[:1].lower()}{answer[1:]}"
    elif place.step and not about and not settings[0].for_oven and settings[0].number > place.number:
        answer = f"This step doesn't say. {custom_for('what heat', place) or answer}"
    return naming_the_dish(context, place, answer)
