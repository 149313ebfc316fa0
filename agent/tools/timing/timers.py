"""Setting and changing timers. Each is read back, so that a mishearing is noticed."""

import re
from typing import Annotated

from agent.tooling.context import STATES, Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Blank, Call, Reply
from agent.tooling.slots import Duration, Slot, lengths_of_time_in
from agent.tools.questions.quoting import step_cited
from agent.tools.questions.times import timings_meant
from agent.tools.timing.naming import UNTIL, Label, Length, WhichTimer, as_meant, called, chosen, for_each, seconds_in
from agent.tools.timing.reminders import set_reminder
from kitchen.cooking.subjects import recipe_subjects, roots
from kitchen.cooking.timer_wording import say_left, say_roughly, timer_name
from kitchen.cooking.timers import Timer
from kitchen.errors import KitchenError
from kitchen.measures.durations import find_durations, say_duration
from kitchen.reading.model import Step, Timing
from kitchen.sounds import sounds_like
from kitchen.speech.phrases import capitalised

STATES["timer offered"] = lambda context: getattr(context.memory.reply.on_yes, "name", "") == "start_timer"

STATES["timed step"] = lambda context: bool(context.place and context.place.step and context.place.step.timings)

Extra = Annotated[str, Slot("A length of time in the cook's own words", "How much longer?", lengths_of_time_in)]


@tool(Effect.UNDOABLE, while_cooking=True)
def start_timer(
    context: Context, duration: Length | None = None, label: Label | None = None, longest: bool = False
) -> Reply:
    """Start a timer. With no duration, it takes the time that the current step gives, or the `longest` of its range."""
    if duration and UNTIL.fullmatch(duration):
        return Reply(set_reminder(context, duration, f"the {label}" if label else None, "about"))
    seconds = seconds_in(duration) if duration else None
    timing = _step_timing(context, seconds, label)
    said = next(iter(find_durations(duration or "")), None)
    per_side = timing.per_side or bool(said and said.per_side)
    spare_s = said.up_to_seconds - said.seconds if said and said.up_to_seconds else 0
    seconds = seconds or (longest and timing.up_to_seconds) or timing.seconds
    if seconds is None:
        blank = Blank(Call("start_timer", {"label": label} if label else {}), "duration")
        return Reply("How long does the packet say?" if timing.label else "For how long?", asks=blank)
    label = as_meant(label) if label else timing.label
    context.kitchen.timers.start(
        seconds,
        context.now,
        label=label,
        advice=timing.then,
        second_side=per_side,
        spare_s=spare_s,
        recipe_id=context.place.recipe.id if context.place else None,
    )
    length = say_duration(seconds) + (" a side" if per_side else ", then check it" if spare_s else "")
    return Reply(f"{capitalised(label)}, {length}." if label else f"Timer set for {length}.")


def _step_in_mind(context: Context, label: str | None) -> Step | None:
    """The one whose time has just been told, the one to come that times this food, or else the current one."""
    if (place := context.place) is None:
        return None
    told = any(context.holds(f"after {name}") for name in ("how_long", "when_done"))
    if told and (number := step_cited(context)):
        return place.reading.steps[number - 1]
    ahead = place.reading.steps[max(0, place.number - 1) :]
    return next((step for step in ahead if label and any(each.label == label for each in step.timings)), place.step)


def _step_timing(context: Context, seconds: int | None, label: str | None) -> Timing:
    """The wait that this timer is for, or a blank one."""
    step = _step_in_mind(context, None if seconds else label)
    timings = [each for each in step.timings if not label or sounds_like(label, each.label.split())] if step else []
    if step and label and not timings and timings_meant(context.cooking(), label)[0] == context.cooking().number:
        timings = list(step.timings) if roots(label) <= recipe_subjects(context.cooking().reading) else []
    if seconds is None:
        running = {(timer.label, timer.set_for_s) for timer in context.kitchen.timers.active()}
        return next((each for each in timings if (each.label, each.seconds) not in running), Timing(None))
    fitting = (
        each for each in timings if not each.seconds or each.seconds <= seconds <= (each.up_to_seconds or each.seconds)
    )
    return next(fitting, Timing(None))


@tool(Effect.UNDOABLE, while_cooking=True)
def cancel_timer(context: Context, timer: WhichTimer | None = None, keep: WhichTimer | None = None) -> Reply:
    """Cancel a timer, "all" of them, or all "reminders". `keep` names one to leave running."""

    def cancel(each: Timer) -> str:
        if each.ringing(context.now) and not each.repeats:
            return silenced(context, each)
        context.kitchen.timers.cancel(each)
        return f"{capitalised(timer_name(each))} cancelled."

    timers = chosen(context, Call("cancel_timer", {"timer": timer}), context.kitchen.timers.ringing())
    if isinstance(timers, Reply):
        return timers
    kept = called(keep, timers) if keep else []
    if keep and not kept:
        raise KitchenError(f"There's no {keep} timer, so I've cancelled nothing.")
    turned = any(each.second_side and each.ringing(context.now) for each in timers)
    said = [cancel(each) for each in timers if each not in kept]
    if (len(said) >= 3 or len(set(said)) < len(said)) and not turned:
        kind = "reminders" if all(each.reminder for each in timers) else "timers"
        which = f"The other {len(said)}" if kept else "Both" if len(said) == 2 else f"All {len(said)}"
        said = [f"{which} {kind} cancelled."]
    return Reply(" ".join([*said, *(say_left(each, context.now) for each in kept)]))


def silenced(context: Context, timer: Timer) -> str:
    context.kitchen.timers.silence(timer)
    if timer.second_side:
        return f"Second side, {say_duration(timer.set_for_s)}."
    if timer.repeats:
        return f"Again in {say_duration(timer.set_for_s)}."
    return "Reminder off." if timer.reminder else f"{capitalised(timer_name(timer))} off."


@tool(Effect.UNDOABLE, while_cooking=True)
def add_time(context: Context, duration: Extra, timer: WhichTimer | None = None) -> Reply:
    """Add time to a timer, or snooze one that has gone off."""
    timers, seconds = context.kitchen.timers, seconds_in(duration)

    def add(each: Timer) -> str:
        longer = say_left(timers.extend(each, seconds), context.now)
        return f"Added {say_duration(seconds)}. {longer}" if each.remaining_s(context.now) else longer

    rung = timers.last_rung()
    running = [each for each in timers.active() if not each.reminder or each.ringing(context.now)]
    if rung and rung.stopped_at and (called(timer, [rung]) if timer else not running):
        return Reply(add(rung))
    if not (running or timer or context.holds("after set_reminder")):
        offer = f"There are no timers running. Start one for {say_duration(seconds)}?"
        return Reply(offer, on_yes=Call("start_timer", {"duration": duration}))
    return for_each(
        context,
        Call("add_time", {"duration": duration, "timer": timer}),
        add,
        timers.ringing(),
        f"have {say_duration(seconds)} more",
    )


@tool(Effect.UNDOABLE, while_cooking=True)
def remove_time(context: Context, duration: Duration, timer: WhichTimer | None = None) -> Reply:
    """Take time off a timer."""
    seconds = seconds_in(duration)

    def remove(each: Timer) -> str:
        left_s = each.remaining_s(context.now)
        if seconds > each.seconds:
            raise KitchenError(f"The {timer_name(each)} has only {say_roughly(left_s)} left.")
        shorter = context.kitchen.timers.extend(each, -min(seconds, left_s))
        return f"Took off {say_duration(seconds)}. {say_left(shorter, context.now)}"

    return for_each(context, Call("remove_time", {"duration": duration, "timer": timer}), remove)


@tool(Effect.UNDOABLE, while_cooking=True)
def change_timer(context: Context, duration: Duration, timer: WhichTimer | None = None) -> Reply:
    """Change a timer's whole length, counted from when it was started."""
    seconds = seconds_in(duration)

    def change(each: Timer) -> str:
        changed = context.kitchen.timers.set_length(each, seconds)
        left = (
            f", with {say_roughly(left_s)} left" if seconds - (left_s := changed.remaining_s(context.now)) > 30 else ""
        )
        verb = "are" if re.search("[^su]s$", each.label) else "is"
        return f"{capitalised(each.label) or 'The timer'} {verb} now {say_duration(seconds)}{left}."

    just_set = context.kitchen.timers.active()[-1:] if context.holds("after start_timer") else None
    return for_each(context, Call("change_timer", {"duration": duration, "timer": timer}), change, just_set)


@tool(Effect.UNDOABLE, while_cooking=True)
def pause_timer(context: Context, timer: WhichTimer | None = None) -> Reply:
    """Pause a timer."""
    timers = context.kitchen.timers

    def pause(each: Timer) -> str:
        return silenced(context, each) if each.ringing(context.now) else say_left(timers.pause(each), context.now)

    running = [each for each in timers.active() if not each.paused_at and not each.reminder]
    return for_each(context, Call("pause_timer", {"timer": timer}), pause, running, "paused")


@tool(Effect.UNDOABLE, while_cooking=True)
def resume_timer(context: Context, timer: WhichTimer | None = None) -> Reply:
    """Resume a paused timer."""
    timers = context.kitchen.timers

    timer = timer or next(
        (call.arguments.get("timer") for call in context.memory.calls if call.name == "pause_timer"), None
    )
    if timer is None and len(timers.active()) > 1 and not context.holds("paused"):
        raise KitchenError("No timer is paused.")

    def resume(each: Timer) -> str:
        return f"{'Resumed' if each.paused_at else 'Still running'}. {say_left(timers.resume(each), context.now)}"

    return for_each(
        context,
        Call("resume_timer", {"timer": timer}),
        resume,
        [each for each in timers.active() if each.paused_at],
        "running",
    )


@tool(Effect.UNDOABLE, while_cooking=True)
def restart_timer(context: Context, timer: WhichTimer | None = None) -> Reply:
    """Start a timer again from its full length."""

    def restart(each: Timer) -> str:
        return f"Restarted. {say_left(context.kitchen.timers.restart(each), context.now)}"

    rung = context.kitchen.timers.last_rung()
    running = [each for each in context.kitchen.timers.active() if not each.reminder]
    if rung and rung.stopped_at and (called(timer, [rung]) if timer else not running):
        return Reply(restart(rung))
    return for_each(context, Call("restart_timer", {"timer": timer}), restart, context.kitchen.timers.ringing())


@tool(Effect.UNDOABLE, while_cooking=True)
def name_timer(context: Context, label: Label, timer: WhichTimer | None = None) -> Reply:
    """Give a timer a label."""

    def rename(each: Timer) -> str:
        return f"That's now the {timer_name(context.kitchen.timers.rename(each, as_meant(label)))}."

    newest = context.kitchen.timers.active()[-1:]
    return for_each(context, Call("name_timer", {"label": label, "timer": timer}), rename, newest)
