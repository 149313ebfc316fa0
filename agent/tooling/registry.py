"""The one set of tools. Every planner, command and button runs them through `run`, which enforces their effects."""

import importlib
import inspect
import pkgutil
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache, cached_property
from typing import Any, Literal, NamedTuple, get_args, get_origin

import pydantic

from agent import tools
from agent.faults import report
from agent.tooling.context import Context
from agent.tooling.replies import Blank, Call, Reply
from agent.tooling.slots import Slot
from kitchen.errors import KitchenError
from kitchen.store.database import Change
from kitchen.store.history import Action, Undo

ARGUMENTS = pydantic.ConfigDict(extra="forbid", coerce_numbers_to_str=True, str_max_length=1000)
LONGEST_KEPT = 60  # characters of an argument, in the history


class Effect(Enum):
    READ_ONLY = "read-only"
    UNDOABLE = "undoable"
    CONFIRMED = "in need of confirmation"


class Parameter(NamedTuple):
    slot: Slot | None
    required: bool


class Outcome(NamedTuple):
    reply: Reply
    action: int | None = None  # its number in the history, if anything changed


@dataclass(frozen=True)
class Tool:
    function: Callable[..., Reply | str]
    effect: Effect
    while_cooking: bool  # may be asked for without the wake word while cooking
    remote: bool  # calls a service, so never runs early, and opens its own transactions
    for_model: bool
    undo: Undo
    question: Callable[..., str | None] | None  # takes the same arguments; reads back what a yes would do
    remote_if: Callable[..., bool] | None  # takes the same arguments; whether this call would reach a service

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def description(self) -> str:
        return inspect.getdoc(self.function) or ""

    @property
    def early(self) -> bool:
        return self.effect is not Effect.CONFIRMED and not self.remote

    @property
    def final(self) -> bool:
        """Can never be undone, so a yes counts only when it is addressed to Sous."""
        return self.undo is Undo.NEVER

    @cached_property
    def _signature(self) -> list[inspect.Parameter]:
        return list(inspect.signature(self.function, eval_str=True).parameters.values())[1:]

    @cached_property
    def parameters(self) -> dict[str, Parameter]:
        return {
            each.name: Parameter(next(_slots(each.annotation), None), each.default is each.empty)
            for each in self._signature
        }

    @cached_property
    def arguments(self) -> type[pydantic.BaseModel]:
        """Validates a call's arguments, and gives their JSON schema."""
        fields: dict[str, Any] = {}
        for each in self._signature:
            slot, required = self.parameters[each.name]
            about = pydantic.Field(... if required else each.default, description=slot.description if slot else None)
            fields[each.name] = (each.annotation, about)
        return pydantic.create_model(self.name, __config__=ARGUMENTS, **fields)

    def missing(self, call: Call) -> str | None:
        absent = (name for name, each in self.parameters.items() if each.required and not call.arguments.get(name))
        return next(absent, None)


def _slots(annotation: object) -> Iterator[Slot]:
    if isinstance(annotation, Slot):
        yield annotation
    elif get_origin(annotation) is not Literal:
        for part in get_args(annotation):
            yield from _slots(part)


_TOOLS: dict[str, Tool] = {}


def tool[Function: Callable[..., Reply | str]](
    effect: Effect,
    *,
    while_cooking: bool = False,
    remote: bool = False,
    for_model: bool = True,
    undo: Undo = Undo.FREELY,
    question: Callable[..., str | None] | None = None,
    remote_if: Callable[..., bool] | None = None,
) -> Callable[[Function], Function]:
    """Register a function of a `Context` and typed arguments. Its docstring is what a language model reads."""

    def register(function: Function) -> Function:
        if function.__name__ in _TOOLS:
            raise ValueError(f"there is already a tool called {function.__name__}")
        if effect is Effect.CONFIRMED and question is None:
            raise ValueError(f"{function.__name__} needs a question to confirm it by")
        _TOOLS[function.__name__] = Tool(function, effect, while_cooking, remote, for_model, undo, question, remote_if)
        return function

    return register


@cache
def all_tools() -> dict[str, Tool]:
    for module in pkgutil.walk_packages(tools.__path__, f"{tools.__name__}."):
        importlib.import_module(module.name)
    return _TOOLS


def calls_out(call: Call, context: Context) -> bool:
    """Whether the call would wait on a service."""
    chosen = all_tools().get(call.name)
    if chosen is None or chosen.remote_if is None:
        return chosen is not None and chosen.remote
    try:
        return chosen.remote_if(context, **dict(chosen.arguments.model_validate(call.arguments)))
    except KitchenError, pydantic.ValidationError:  # running it will say the same, at once
        return False


def run(call: Call, context: Context) -> Outcome:
    """Run a call as one action: all of it happens, or none. A failure comes back as a reply."""
    try:
        return _run(call, replace(context))
    except KitchenError as error:
        return Outcome(Reply(error.spoken, failed=True))
    except pydantic.ValidationError as error:
        names = ", ".join(sorted({str(problem["loc"][0]) for problem in error.errors() if problem["loc"]}))
        return Outcome(Reply(f"I couldn't make sense of the {names or 'request'}.", failed=True))
    except Exception as error:
        report(error)
        return Outcome(Reply("Sorry, something went wrong with that.", failed=True))


def _run(call: Call, context: Context) -> Outcome:
    chosen = all_tools().get(call.name)
    if chosen is None:
        raise KitchenError("I can't do that.")
    if (name := chosen.missing(call)) and (slot := chosen.parameters[name].slot):
        return Outcome(Reply(slot.question, asks=Blank(call, name)))
    arguments = dict(chosen.arguments.model_validate(call.arguments))
    if chosen.question and not call.confirmed and (question := chosen.question(context, **arguments)):
        return Outcome(Reply(question, on_yes=replace(call, confirmed=True)))
    if chosen.effect is Effect.READ_ONLY:
        with context.kitchen.store.watching(_refuse):
            return Outcome(_as_reply(chosen.function(context, **arguments)))
    return _act(chosen, call, context, arguments)


def _act(chosen: Tool, call: Call, context: Context, arguments: dict[str, Any]) -> Outcome:
    store = context.kitchen.store
    changes: list[Change] = []
    with nullcontext() if calls_out(call, context) else store.transaction(), store.watching(changes.append):
        reply = _as_reply(chosen.function(_rewound(context) if call.corrects else context, **arguments))
        if not changes:
            return Outcome(reply)
        words = {name: str(value) for name, value in arguments.items() if value and len(str(value)) <= LONGEST_KEPT}
        action = Action(
            at=context.now, tool=chosen.name, said=reply.text, changes=tuple(changes), undo=chosen.undo, arguments=words
        )
        return Outcome(reply, context.kitchen.history.add(action))


def _rewound(context: Context) -> Context:
    """Undo the call that is being corrected, and go back to when it was made."""
    history = context.kitchen.history
    for number in reversed(context.memory.actions):
        action = history.standing().get(number)
        if action and action.undo is Undo.FREELY:
            history.undo(number, action)
    return replace(context, now=context.memory.called_at)


def _refuse(change: Change) -> None:
    raise PermissionError(f"a read-only tool tried to change a {change.kind}")


def _as_reply(result: Reply | str) -> Reply:
    return result if isinstance(result, Reply) else Reply(result)
