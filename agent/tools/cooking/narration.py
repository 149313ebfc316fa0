"""How a step is read out."""

from dataclasses import replace

from agent.tooling.context import Context
from agent.tooling.replies import Call, Reply
from agent.tools.household.warnings import asking, warning
from kitchen.cooking.dishes import Place
from kitchen.cooking.notes import Notes
from kitchen.measures.durations import say_duration
from kitchen.reading.servings import KnownServings
from kitchen.speech.phrases import capitalised, counted

WORTH_A_TIMER_S = 120
ROUNDED_FROM_MINUTES = 30


def narrate(context: Context, place: Place) -> Reply:
    step, steps = place.step, place.reading.steps
    if step is None:
        return overview(context, place)
    new_section = step.section and (place.number == 1 or steps[place.number - 2].section != step.section)
    heading = f"{capitalised(step.section.rstrip(':.'))}. " if new_section else ""
    last = "Last step. " if place.number == len(steps) else ""
    return Reply(f"{last}{heading}{step.spoken}").then(Reply(_notes(context, place))).then(_timer_offer(context, place))


def _notes(context: Context, place: Place) -> str:
    return " ".join(f"Your note: {note.text}." for note in Notes(context.kitchen.store).on_step(place))


def _timer_offer(context: Context, place: Place) -> Reply:
    running = {(timer.label, timer.set_for_s) for timer in context.kitchen.timers.active()}
    for timing in place.step.timings if place.step else ():
        if (timing.label, timing.seconds) in running or 0 < (timing.seconds or 0) < WORTH_A_TIMER_S:
            continue
        arguments = {"duration": timing.seconds and say_duration(timing.seconds), "label": timing.label}
        call = Call("start_timer", {name: value for name, value in arguments.items() if value})
        return Reply("Want a timer?", on_yes=call)
    return Reply("")


def overview(context: Context, place: Place, *, whose: bool = True) -> Reply:
    recipe, reading = place.recipe, place.reading
    servings, minutes = KnownServings(context.kitchen.store).of(recipe), recipe.minutes or reading.estimated_minutes
    minutes = minutes if minutes < ROUNDED_FROM_MINUTES else 5 * round(minutes / 5)
    people = max(1, round(servings.count * place.dish.adaptation.scale)) if servings else 0
    verb = "serves" if place.dish.adaptation.scale == 1 else "scaled to serve"
    serves = f"{verb} {'an estimated ' * servings.estimated}{people}, " if servings else ""
    time = f", {'about' if recipe.minutes else 'an estimated'} {say_duration(minutes * 60)}" if minutes else ""
    time = time.replace("estimated an ", "estimated ")
    side = f"It's served with {reading.side}." if reading.side else ""
    question = "Want the ingredients and the prep?" if reading.preparation else "Want the ingredients?"
    sentences = (
        f"{recipe.title}.",
        capitalised(f"{serves}{counted(len(reading.steps), 'step')}{time}."),
        *reading.warnings,
        side,
        _notes(context, place),
    )
    reply = warning(context, place, whose=whose).then(Reply(" ".join(filter(None, sentences))))
    if reply.on_yes:
        return replace(asking(reply), on_no=Call("list_ingredients"))
    return reply.then(Reply(question, on_yes=Call("list_ingredients"), on_no=Call("next_step")))
