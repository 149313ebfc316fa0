"""What a tool sees: the kitchen, and what has just been said."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from agent.tooling.replies import Call, Offer, Reply
from kitchen.cooking.dishes import Place
from kitchen.errors import KitchenError
from kitchen.kitchen import Kitchen


@dataclass(frozen=True)
class Memory:
    """The last turn, to which "yes", "that" and "again" refer."""

    reply: Reply = field(default_factory=lambda: Reply(""))
    calls: tuple[Call, ...] = ()
    actions: tuple[int, ...] = ()  # what the last call, and any that it corrected, added to the history
    called_at: float = 0  # when the first of those was made
    at: float = 0
    offered: tuple[Offer, ...] = ()  # the dishes last suggested, in whichever turn


@dataclass(frozen=True)
class Context:
    """Made anew for each call."""

    kitchen: Kitchen
    memory: Memory
    now: float

    @cached_property
    def place(self) -> Place | None:
        """The dish being cooked and its step, as they stood when first asked for."""
        return self.kitchen.dishes.current()

    def cooking(self) -> Place:
        if self.place is None:
            raise KitchenError("Nothing is cooking yet. What would you like to make?")
        return self.place

    def holds(self, condition: str) -> bool:
        """Whether a sentence's `when` is met: the name of a state, or `after TOOL`, either perhaps with `not`."""
        if condition.startswith("not "):
            return not self.holds(condition.removeprefix("not "))
        if condition.startswith("after "):
            return any(call.name == condition.removeprefix("after ") for call in self.memory.calls)
        return STATES[condition](self)


def _on_offers(context: Context) -> bool:
    """Whether the last turn was about suggested dishes, and not the one that is cooking."""
    asked = context.holds("after dish_ingredients") or context.holds("after dish_time")
    return bool(context.memory.reply.offered) or asked


def _is_of_a_timer(call: Call) -> bool:
    return call.name.endswith(TIMER_TOOLS) and "reminder" not in str(call.arguments.get("timer"))


TIMER_TOOLS = ("_timer", "add_time", "remove_time", "timer_status", "timer_due", "time_elapsed")
STATES: dict[str, Callable[[Context], bool]] = {
    "cooking": lambda context: context.place is not None,
    "overview": lambda context: context.place is not None and context.place.number == 0,
    "timing": lambda context: bool(context.kitchen.timers.active()),
    "paused": lambda context: any(timer.paused_at for timer in context.kitchen.timers.active()),
    "on timers": lambda context: any(map(_is_of_a_timer, context.memory.calls[-1:])),
    "ringing": lambda context: bool(context.kitchen.timers.ringing()),
    "offered": lambda context: bool(context.memory.offered),
    "ordering": lambda context: context.kitchen.orders.is_open(),
    "choosing": lambda context: bool(context.memory.offered) and (context.place is None or _on_offers(context)),
    "asked": lambda context: context.memory.reply.on_yes is not None,
    "listing": lambda context: context.memory.reply.on_more is not None,
}
