"""The conversation: what the voice, the chat and the screen talk to."""

import threading
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, Protocol

from agent import expectations
from agent.attention import Attention
from agent.offline.planner import OfflinePlanner
from agent.plan import Plan, changes_things, decide
from agent.status import status
from agent.tooling.context import Context, Memory
from agent.tooling.registry import all_tools
from agent.tooling.replies import Reply
from agent.turn import Turn
from agent.waiting import WORKING, patiently
from kitchen.cooking.timer_wording import say_alarm
from kitchen.kitchen import Kitchen

REMEMBERED_S = 30 * 60
AT_YOUR_SERVICE = Reply("Yes?", listens=True, aside=True)


class ModelPlanner(Protocol):
    name: str

    def answer(self, turn: Turn) -> Iterator[Reply]:
        """What to say about `turn.heard`, as it comes. Tools are called through `turn.run`."""


class Conversation:
    """See `voice.protocol.Answerer` for what each call promises."""

    def __init__(self, kitchen: Kitchen, planner: OfflinePlanner, model: ModelPlanner | None = None) -> None:
        self.kitchen = kitchen
        self._planner, self._model = planner, model
        self._attention = Attention()
        self._memory = Memory()
        self._before_last_turn = (self._attention, self._memory)
        self._lock = threading.RLock()

    @property
    def planner_name(self) -> str:
        return f"offline, then {self._model.name}" if self._model else "offline"

    def _context(self) -> Context:
        now, memory = self.kitchen.clock(), self._memory
        if now - memory.at > REMEMBERED_S:
            memory = Memory(Reply("", listens=memory.reply.listens))
        return Context(self.kitchen, memory, now)

    def interpret(self, text: str, addressed: bool, *, doubtful: bool = False, spoken_s: float = 0) -> Plan:
        context = self._context()
        if not any(character.isalnum() for character in text):
            return (
                Plan(reply=AT_YOUR_SERVICE, unfinished=True, early=True, certainty=1)
                if addressed
                else Plan(ignored=True)
            )
        began_at = context.now - spoken_s
        understanding = self._planner.understand(text, context)
        if addressed or self._attention.awaits_anything(context, began_at):
            return decide(text, understanding, doubtful=doubtful, has_model=self._model is not None)
        if self._attention.admits(understanding, context, began_at) and not (
            doubtful and changes_things(understanding.matches)
        ):
            return decide(text, understanding, doubtful=False, has_model=False)
        return Plan(ignored=True, unfinished=understanding.unfinished)

    def commit(self, plan: Plan) -> Turn:
        with self._lock:
            turn = Turn(self.kitchen, self._context().memory, plan.heard)
            self._before_last_turn = (replace(self._attention), self._memory)
            self._attention.replied(self.kitchen.clock())
            slow = plan.for_model or any(all_tools()[call.name].remote for call in plan.calls)
            replies = self._replies(plan, turn)
            turn.begin(self._texts(patiently(replies, turn.cancelled) if slow else replies, turn), slow=slow)
            return turn

    def _replies(self, plan: Plan, turn: Turn) -> Iterator[Reply]:
        if plan.for_model and self._model:
            turn.planner = "model"
            yield from self._model.answer(turn)
        else:
            yield from [plan.reply] if plan.reply else map(turn.run, plan.calls)

    def _texts(self, replies: Iterator[Reply], turn: Turn) -> Iterator[str]:
        for reply in replies:
            text = reply.text if reply is WORKING else turn.says(reply)
            if not turn.cancelled.is_set():
                self._memory = turn.memory()
            yield text

    def retract(self, turn: Turn) -> None:
        with self._lock, self.kitchen.store.transaction():
            turn.cancel()
            for number in reversed(turn.actions):
                self.kitchen.history.erase(number)
            self._attention, self._memory = self._before_last_turn

    def respond(self, text: str) -> Turn:
        """A typed turn."""
        return self.commit(self.interpret(text, addressed=True))

    def finished_speaking(self) -> None:
        self._attention.fell_silent(self.kitchen.clock())

    def announcements(self, patience_s: float = 0) -> Sequence[Turn]:
        turns = []
        for timer in self.kitchen.alarms.claim(patience_s):
            turns.append(Turn(self.kitchen, self._memory, alarm=True))
            turns[-1].begin([say_alarm(timer, self.kitchen.clock())])
        return turns

    def vocabulary(self) -> Sequence[str]:
        return expectations.phrases(self._context())

    def upcoming(self) -> Sequence[str]:
        return expectations.replies(self._context())

    def suggestions(self) -> Sequence[str]:
        return expectations.suggestions(self._context())

    def delivery(self) -> tuple[float, float]:
        preferences = self.kitchen.preferences.get()
        return preferences.pace, preferences.volume

    def status(self) -> dict[str, Any]:
        return status(self.kitchen)
