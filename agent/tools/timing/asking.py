"""Questions about the timers."""

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Call, Reply
from agent.tools.timing.naming import EVERY, MOST_NAMED, WhichTimer, chosen, for_each, named
from kitchen.cooking.timer_wording import say_left, say_moment, say_roughly, timer_name
from kitchen.cooking.timers import Timer
from kitchen.errors import KitchenError
from kitchen.measures.durations import say_duration
from kitchen.speech.phrases import capitalised


@tool(Effect.READ_ONLY, while_cooking=True)
def timer_status(context: Context, timer: WhichTimer | None = None, skip: int = 0) -> Reply:
    """Say how long is left on one timer or on all, the soonest first. `skip` passes over those already told."""
    active = context.kitchen.timers.active()
    meant = named(timer, context) if timer and timer not in EVERY else active
    timers = meant or chosen(context, Call("timer_status", {"timer": timer}))
    if isinstance(timers, Reply):
        return timers
    timers = sorted(timers, key=lambda each: each.remaining_s(context.now))[skip:]
    told = timers if len(timers) <= MOST_NAMED else timers[: MOST_NAMED - 1]
    said = " ".join(say_left(each, context.now) for each in told) or "That's all of them."
    if told == timers:
        return Reply(said)
    return Reply(f"{said} More?", on_more=Call("timer_status", {"timer": timer, "skip": skip + len(told)}))


@tool(Effect.READ_ONLY, while_cooking=True)
def timer_due(context: Context, timer: WhichTimer | None = None) -> Reply:
    """Say at what time a timer will go off or, with none named, which is next."""

    def due(each: Timer) -> str:
        if each.paused_at or each.by_the_clock or each.ringing(context.now):
            return say_left(each, context.now)
        left = say_roughly(each.remaining_s(context.now))
        return f"The {timer_name(each)}, in {left}, {say_moment(each.ends_at, context.now)}."

    active = context.kitchen.timers.active()
    if not active:
        raise KitchenError("There are no timers running.")
    soonest = min(active, key=lambda each: (bool(each.paused_at), each.ends_at))
    return for_each(context, Call("timer_due", {"timer": timer}), due, [soonest])


@tool(Effect.READ_ONLY, while_cooking=True)
def time_elapsed(context: Context, timer: WhichTimer | None = None) -> Reply:
    """Say how long a timer has been running."""

    def elapsed(each: Timer) -> str:
        return f"{capitalised(say_roughly(max(1, context.now - each.started_at)))}, by the {timer_name(each)}."

    return for_each(context, Call("time_elapsed", {"timer": timer}), elapsed)


@tool(Effect.READ_ONLY, while_cooking=True, for_model=False)
def timer_length(context: Context, timer: WhichTimer | None = None) -> Reply:
    """Say how long a timer was set for."""

    def length(each: Timer) -> str:
        return f"{capitalised(say_duration(each.set_for_s))}. {say_left(each, context.now)}"

    return for_each(context, Call("timer_length", {"timer": timer}), length)


@tool(Effect.READ_ONLY, while_cooking=True)
def last_alarm(context: Context) -> str:
    """Say which timer last went off, and when."""
    timer = context.kitchen.timers.last_rung()
    if timer is None:
        return "No timer has gone off in the last hour."
    return f"The {timer_name(timer)}, {say_roughly(max(1, context.now - timer.ends_at))} ago."
