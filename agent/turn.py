"""One exchange: the calls that it made and the sentences that it gave."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from agent.status import status
from agent.tooling import registry
from agent.tooling.context import Context, Memory
from agent.tooling.replies import Call, Reply
from kitchen.kitchen import Kitchen
from kitchen.speech.formatter import say
from kitchen.speech.sentences import split_sentences

RECORDED_STATE = ("recipe", "step", "shopping_list", "timers")


def spoken_sentences(text: str) -> list[str]:
    return split_sentences(say(text))


class Turn:
    def __init__(self, kitchen: Kitchen, memory: Memory, heard: str = "", *, alarm: bool = False) -> None:
        self.kitchen, self.memory_before, self.heard, self.alarm = kitchen, memory, heard, alarm
        self.planner = "offline"
        self.slow = self.retracted = False
        self.understanding_s = self.answering_s = 0.0
        self.on_end: Callable[[Turn], None] = lambda _: None
        self._began = time.perf_counter()
        self.cancelled = threading.Event()
        self.calls: list[Call] = []
        self.actions: list[int] = []
        self.reply = Reply("", aside=True)
        self.spoken: list[str] = []
        self._last_actions: tuple[int, ...] = ()
        self._texts: Iterator[str] = iter(())
        self._state: dict[str, Any] | None = None

    def context(self) -> Context:
        return Context(self.kitchen, self.memory_before, self.kitchen.clock())

    def run(self, call: Call) -> Reply:
        reply, action = registry.run(call, self.context())
        made = () if action is None else (action,)
        self.calls.append(call)
        self.actions += made
        self._last_actions = (*self.memory_before.actions, *made) if call.corrects and made else made
        return reply

    def says(self, reply: Reply) -> str:
        self.reply = self.reply.then(reply)
        return reply.text

    def begin(self, texts: Iterable[str], *, slow: bool = False) -> None:
        """Unless slow, the work behind the texts is done at once."""
        self._texts, self.slow = iter(texts), slow
        if not slow:
            for _ in self.sentences():
                pass

    def sentences(self) -> Iterator[str]:
        yield from list(self.spoken)
        while not self.cancelled.is_set() and (text := next(self._texts, None)) is not None:
            fresh = spoken_sentences(text)
            self.spoken += fresh
            yield from fresh
        if self._state is None:
            self.answering_s = time.perf_counter() - self._began
            self._state = status(self.kitchen)
            self.on_end(self)

    def cancel(self) -> None:
        self.cancelled.set()

    def memory(self) -> Memory:
        """What the next turn will refer to."""
        before, now = self.memory_before, self.kitchen.clock()
        if self.reply.aside:
            # Only the very next words can confirm, or count as addressed.
            offer = before.reply.on_yes
            on_yes = None if offer and offer.confirmed else offer
            listens, doubted = self.reply.listens, self.reply.doubted
            return replace(before, reply=replace(before.reply, on_yes=on_yes, listens=listens, doubted=doubted))
        called_at = before.called_at if self.calls and self.calls[-1].corrects else now
        offered = self.reply.offered or before.offered
        return Memory(self.reply, tuple(self.calls), self._last_actions, called_at, now, offered)

    def record(self) -> dict[str, Any]:
        state = self._state or status(self.kitchen)
        return {
            "heard": self.heard,
            "reply": " ".join(self.spoken),
            "planner": self.planner,
            "tools": [{"name": call.name, "arguments": dict(call.arguments)} for call in self.calls],
            "offered": [offer.title for offer in self.reply.offered],
            **{key: state[key] for key in RECORDED_STATE},
        }
