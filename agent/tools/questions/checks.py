"""Cooks check by stating: "twenty grams of butter". The answer starts with yes or no."""

import re
from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Call, Reply
from agent.tooling.slots import Slot
from agent.tools.cooking.narration import WORTH_A_TIMER_S
from agent.tools.portions import say_portion, stated_in_a_step
from agent.tools.questions.amounts import COOKWARE, KEEPING, in_mind, say_amounts, use_of
from agent.tools.questions.equipment import which_pan
from agent.tools.questions.heat import HOB, Setting, say_settings, settings_meant
from agent.tools.questions.naming import asked_about, ingredients_named
from agent.tools.questions.passages import look_up
from agent.tools.questions.quoting import at_step, cite, parts, sizes_given, unsaid
from agent.tools.questions.times import say_timing, timings_meant
from kitchen.cooking.dishes import Place
from kitchen.cooking.subjects import nearest_first, roots, steps_about, subjects
from kitchen.foods.food import Food
from kitchen.foods.table import find_food, foods_in
from kitchen.measures.adjusting.conversion import convert
from kitchen.measures.durations import Duration, find_durations
from kitchen.measures.heat.ovens import say_temperature
from kitchen.measures.heat.temperatures import Reading, find_temperatures
from kitchen.measures.quantities import FoundQuantity, Quantity, find_quantities
from kitchen.measures.units import kind_of
from kitchen.reading.model import Listed
from kitchen.speech.phrases import capitalised

CLOSE_ENOUGH = 0.06  # between units, which recipes round: a pound is 450 grams
TURNS_THE_SENSE = re.compile(
    r"\b(?:not|no|never|without|before|after|until|or|off|first|last|still|whole)\b|n't", re.IGNORECASE
)
WANTS_MORE_THAN_A_YES = re.compile(r"\b(?:or|really|actually|have to|(?:meant|supposed) to be)\b")
A_UTENSIL = re.compile(r"(?<=with )an? (?:spoon|cup|glass|ladle|scoop)\b(?! of)")
A_BARE_HEAT = re.compile(
    r"\bat (?:[1-5]\d\d|(?:a|one|two|three|four) (?:hundred(?: and)?|\w+ty)(?: \w+ty)?(?: five)?)$"
)
ONLY_ASKS = re.compile(r"(?:is|was|are|did|do(?! me)|does|should|it|they|i)\b|.* or ")
EVERY_ONE = re.compile(r"(?:everything|each|both|all)\b")
VERDICT = re.compile(r"^(?:Yes|No)[,.] ")

Statement = Annotated[str, Slot("What the cook believes the recipe says, in their words", "What shall I check?")]


@tool(Effect.READ_ONLY, while_cooking=True)
def check(context: Context, statement: Statement) -> Reply:
    """Say whether an amount, time, heat or action that the cook states agrees with the current recipe."""
    return Reply(_checked(context, statement)).then(_timer_offer(context, statement))


def _timer_offer(context: Context, statement: str) -> Reply:
    """ "Five minutes for the carrots" may as well be asking for a timer."""
    lengths, foods = find_durations(statement), foods_in(statement)
    if len(lengths) == len(foods) == 1:
        duration, label = (statement[found.start : found.end] for found in (lengths[0], foods[0]))
        if set(statement.replace(duration, "").replace(label, "").split()) <= {"for", "on", "the"}:
            return Reply(
                f"Want a timer for {duration}?", on_yes=Call("start_timer", {"duration": duration, "label": label})
            )
    if len(lengths) == 1 and context.holds("timed step") and not ONLY_ASKS.match(statement):
        duration, seconds = statement[lengths[0].start : lengths[0].end], lengths[0].seconds
        if seconds >= WORTH_A_TIMER_S and all(each.set_for_s != seconds for each in context.kitchen.timers.active()):
            return Reply(f"Want a timer for {duration}?", on_yes=Call("start_timer", {"duration": duration}))
    return Reply("")


def _checked(context: Context, statement: str) -> str:
    place, statement = context.cooking(), A_BARE_HEAT.sub(r"\g<0> degrees", statement)
    quantities = [found for found in find_quantities(statement) if not A_UTENSIL.match(statement, found.start)]
    ends = [*(found.start for found in quantities[1:]), len(statement)]
    answers = [
        *(_time(place, found, statement) for found in find_durations(statement)[:1]),
        *([_heat(place, statement)] if find_temperatures(statement) or HOB.search(statement) else []),
        *filter(None, (_amount(context, found, statement[:end]) for found, end in zip(quantities, ends, strict=False))),
    ]
    if not answers:
        is_read_back = _is_this_step(place, statement) and not WANTS_MORE_THAN_A_YES.search(statement)
        return "Yes." if is_read_back else look_up(context, statement)
    if " or " in statement:  # "thirty minutes or thirteen?" has no yes or no
        return " ".join(dict.fromkeys(capitalised(VERDICT.sub("", answer)) for answer in answers))
    wrong = [answer for answer in dict.fromkeys(answers) if not answer.startswith("Yes")]
    return " ".join(wrong) if wrong else answers[0] if len(answers) == 1 else "Yes, that's right."


def _verdict(agrees: bool, truth: str) -> str:
    return f"{'Yes' if agrees else 'No'}, {truth[:1].lower()}{truth[1:]}"


def _time(place: Place, said: Duration, statement: str) -> str:
    number, timings = timings_meant(place, statement)
    if not timings:
        return "The recipe gives no time for that."
    for timing in timings:
        if timing.seconds is None:
            return f"It only says {say_timing(timing)}."
        longest = timing.up_to_seconds or timing.seconds
        if timing.seconds <= said.seconds and (said.up_to_seconds or said.seconds) <= longest:
            return _verdict(True, at_step(place, number, say_timing(timing)))
    return _verdict(False, at_step(place, number, ", then ".join(map(say_timing, timings))))


def _heat(place: Place, statement: str) -> str:
    temperatures = find_temperatures(statement)
    settings = settings_meant(place, statement)
    if temperatures and not any(each.temperature for each in settings):
        settings = settings_meant(place, "oven")
    if not settings:
        return unsaid("what heat", place, "The recipe doesn't say how hot.")
    if temperatures:
        agreeing = [each for each in settings if _is_set_to(each, temperatures[0].readings[0])]
    else:
        levels = {roots(level[1] or level[2]) | {"heat"} for level in HOB.finditer(statement)}
        agreeing = [each for each in settings if roots(each.spoken) in levels]
    dial = f"{temperatures[0].readings[0].scale or ''} {statement}" if temperatures else statement
    return _verdict(
        bool(agreeing), say_settings(agreeing or settings, place, dial if agreeing or "fan" in statement else None)
    )


def _is_set_to(setting: Setting, said: Reading) -> bool:
    """A bare figure is taken on the dial that Sous spoke of: the fan's 180 is wrong for an oven without one."""
    named = (
        [each for each in setting.temperature.readings if said.scale and each.fan == said.fan]
        if setting.temperature
        else []
    )
    for_its_oven = setting.spoken
    if said.fan and setting.temperature:
        for_its_oven = say_temperature(setting.temperature, said.scale or "celsius", "fan")
    spoken = [each for found in find_temperatures(for_its_oven) for each in found.readings]
    return any(
        said.scale in (None, each.scale or said.scale) and each.degrees <= said.degrees <= (each.up_to or each.degrees)
        for each in (*spoken, *(each for each in named if each.scale not in {one.scale for one in spoken} or said.fan))
    )


def _amount(context: Context, said: FoundQuantity, statement: str) -> str:
    place = context.cooking()
    if said.quantity.unit and kind_of(said.quantity.unit) == "length":
        return _size(place, said.quantity, statement)
    after = re.split(r"\b(?:and|to|in|into|with|for)\b|,", statement[said.end :])[0].strip().removeprefix("of ")
    if roots(after) & COOKWARE and " of " not in statement[said.end :] and said.quantity.unit:
        return which_pan(context, after.split()[-1])  # "a two pound loaf tin"
    words = after if roots(after) else statement[: said.start]
    items = ingredients_named(words, place.reading) if roots(words) else []
    if not items and (food := find_food(after)):
        if in_a_step := stated_in_a_step(place, food):
            number, portion = in_a_step
            truth = at_step(place, number, say_portion(portion))
            agrees = _is_about(said.quantity, portion.quantity, food)
            return truth if agrees is None else _verdict(agrees, truth)
        return f"No, this recipe doesn't list any {food.name}."
    if not items and said.quantity.unit:
        every = in_mind(context)
        is_listed = any(_agrees(said.quantity, item, place) for item in every)
        if place.step and not is_listed and (stated := _stated_in_the_step(said.quantity, place.step.spoken)):
            return f"Yes. {stated}"
        items = [item for item in every if item.quantity and convert(item.quantity, said.quantity.unit)] or every
    items = [item for item in items if use_of(item, place)] or items
    verdicts = {item: _agrees(said.quantity, item, place) for item in items}
    if EVERY_ONE.match(after) and False in verdicts.values():
        return _verdict(False, say_amounts(items, place))
    if right := [item for item in items if verdicts[item]]:
        return _verdict(True, say_amounts(right[:1], place))
    if items and all(verdict is False for verdict in verdicts.values()):
        return _verdict(False, say_amounts(items, place))
    return say_amounts(items, place) if items else ""


def _size(place: Place, said: Quantity, statement: str) -> str:
    """Of a tin or of a piece."""
    numbers = (*steps_about(asked_about(statement, place), place), *nearest_first(place))
    for number, part, sizes in sizes_given(place, numbers):
        return f"{'Yes' if any(_is_about(said, size, None) for size in sizes) else 'No'}. {cite(place, number, part)}"
    return ""


def _stated_in_the_step(said: Quantity, spoken: str) -> str:
    """For an amount of what the list leaves out, such as water."""
    return next((part for part in parts(spoken) if said in (found.quantity for found in find_quantities(part))), "")


def _agrees(said: Quantity, item: Listed, place: Place) -> bool | None:
    """None when the two cannot be compared."""
    use = use_of(item, place)
    share = use.quantity if use and use.quantity != item.quantity else None
    stated = [share] if share else [item.quantity, item.parsed.alternative, item.parsed.pack]
    food = find_food(item.name)
    verdicts = {_is_about(said, truth, food) for truth in filter(None, stated)} - {None}
    return any(verdicts) if verdicts else None


def _is_about(said: Quantity, truth: Quantity, food: Food | None) -> bool | None:
    same = convert(said, truth.unit, grams_per_ml=food.grams_per_ml if food else None) if said.unit else said
    if not same:
        return None
    slack = CLOSE_ENOUGH if said.unit and said.unit != truth.unit else 0
    return truth.amount * (1 - slack) <= same.amount <= (truth.up_to or truth.amount) * (1 + slack)


def _is_this_step(place: Place, statement: str) -> bool:
    """Each action that was read back is one of the step's, and no word on either side turns the sense."""
    if place.step is None or set(TURNS_THE_SENSE.findall(statement)) - set(TURNS_THE_SENSE.findall(place.step.spoken)):
        return False
    if "discard" in roots(statement) - roots(place.step.text):
        return False  # what is drained may be wanted later
    actions = [
        subjects(part)
        for part in parts(place.step.spoken)
        if not re.search(r"\b(not|never|without)\b|n't", part)
        and (KEEPING.search(statement) or not KEEPING.search(part))
    ]
    said = [asked_about(part, place) for part in parts(statement)]
    return all(said) and all(any(wanted <= action for action in actions) for wanted in said)
