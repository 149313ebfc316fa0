"""The conversation: what the voice, the chat and the screen talk to."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, Protocol

from agent import expectations, language
from agent.attention import Attention
from agent.faults import report
from agent.offline.planner import OfflinePlanner
from agent.plan import NOT_UNDERSTOOD, SAY_AGAIN, Plan, changes_things, confirming, decide, unprompted
from agent.status import status
from agent.tooling.context import Context, Memory
from agent.tooling.registry import Effect, all_tools, calls_out
from agent.tooling.replies import Call, Reply
from agent.tools.household.settings import first_use_offer
from agent.tools.household.warnings import is_answered_by
from agent.turn import Turn
from agent.waiting import WORKING, patiently
from kitchen.cooking.timer_wording import say_alarm
from kitchen.errors import KitchenError
from kitchen.kitchen import Kitchen

REMEMBERED_S = 30 * 60
CONFIRMABLE_S = 3 * 60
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
        self._attention_before = self._attention
        self._last_turn: Turn | None = None
        self._news_told = False
        self._watchers: list[Callable[[Turn], None]] = []
        self._lock = threading.RLock()

    @property
    def planner_name(self) -> str:
        return f"offline, then {self._model.name}" if self._model else "offline"

    def _context(self) -> Context:
        now, memory = self.kitchen.clock(), self._memory
        if now - memory.at > REMEMBERED_S:
            memory = Memory(Reply("", listens=memory.reply.listens))
        elif (offer := memory.reply.on_yes) and offer.confirmed and not self._read_back_stands(offer, now):
            memory = replace(memory, reply=replace(memory.reply, on_yes=replace(offer, confirmed=False)))
        return Context(self.kitchen, memory, now)

    def _read_back_stands(self, offer: Call, now: float) -> bool:
        cut_off = self._last_turn is not None and self._last_turn.cancelled.is_set()
        return now - self._memory.at <= CONFIRMABLE_S and not (cut_off and all_tools()[offer.name].final)

    def interpret(self, text: str, addressed: bool, *, doubtful: bool = False, spoken_s: float = 0) -> Plan:
        plan = self._plan(text, addressed, doubtful, spoken_s)
        if self.kitchen.screen.muted and not (addressed and plan.calls == (Call("unmute"),)):
            return Plan(ignored=True, unfinished=addressed and plan.unfinished)
        return plan

    def _plan(self, text: str, addressed: bool, doubtful: bool = False, spoken_s: float = 0) -> Plan:
        began = time.perf_counter()
        try:
            plan = self._decided(text, addressed, doubtful, spoken_s)
        except KitchenError as error:
            plan = Plan(text, reply=Reply(error.spoken, failed=True)) if addressed else Plan(ignored=True)
        except Exception as error:
            report(error)
            plan = Plan(text, reply=NOT_UNDERSTOOD) if addressed else Plan(ignored=True)
        return replace(plan, took_s=time.perf_counter() - began)

    def _decided(self, text: str, addressed: bool, doubtful: bool, spoken_s: float) -> Plan:
        context = self._context()
        if addressed and doubtful and not text:  # called, but the words were only a guess
            return Plan(reply=SAY_AGAIN)
        if not any(character.isalnum() for character in text):
            return (
                Plan(reply=AT_YOUR_SERVICE, unfinished=True, early=True, certainty=1)
                if addressed
                else Plan(ignored=True)
            )
        began_at = context.now - spoken_s
        understanding = self._planner.understand(text, context)
        understanding = confirming(understanding, context.memory.reply.on_yes, addressed=addressed)
        if addressed or self._attention.awaits_anything(context, began_at):
            plan = decide(text, understanding, doubtful=doubtful, has_model=self._model is not None)
            return replace(plan, early=plan.early and not self._is_slow(plan), invited=True)
        if self._attention.admits(understanding, context, began_at) and not (
            doubtful and changes_things(understanding.matches)
        ):
            plan = decide(text, understanding, doubtful=False, has_model=False)
            plan = replace(plan, invited=self._attention.invites(understanding, began_at))
            plan = replace(plan, calls=tuple(map(unprompted, plan.calls)))
            if not self._is_slow(plan):
                return plan
            if all(match.answers for match in understanding.matches):
                return replace(plan, early=False)
        return Plan(ignored=True, unfinished=understanding.unfinished)

    def _is_slow(self, plan: Plan) -> bool:
        return plan.for_model or any(calls_out(call, self._context()) for call in plan.calls)

    def rehearse(self, plan: Plan) -> str:
        return expectations.rehearsed(plan.calls, self._context()) if plan.early else ""

    def commit(self, plan: Plan) -> Turn:
        with self._lock:
            turn = Turn(self.kitchen, self._context().memory, plan.heard)
            turn.understanding_s, turn.on_end = plan.took_s, self._tell_watchers
            self._attention_before, self._last_turn = replace(self._attention), turn
            self._attention.replied(self.kitchen.clock())
            slow = self._is_slow(plan)
            replies = self._replies(plan, turn)
            turn.begin(self._texts(patiently(replies, turn.cancelled) if slow else replies, turn), slow=slow)
            return turn

    def _replies(self, plan: Plan, turn: Turn) -> Iterator[Reply]:
        if plan.for_model and self._model:
            turn.planner = "model"
            yield from self._model.answer(turn)
        elif plan.reply:
            yield plan.reply
        else:
            yield from self._answers(plan.calls, turn)

    def _answers(self, calls: Sequence[Call], turn: Turn) -> Iterator[Reply]:
        """An offer is put last, where it can be answered, unless a later call takes it up or asks something else."""
        offer, question = None, ""
        for done, call in enumerate(calls, 1):
            if not is_answered_by(turn.reply, call):
                reply = turn.run(call)
                if reply.in_short and call is not calls[-1] and all_tools()[calls[-1].name].effect is Effect.READ_ONLY:
                    reply = Reply(reply.in_short)
                elif reply.on_yes and call is not calls[-1]:
                    offer, (reply, question) = reply.on_yes, reply.offer_apart()
                    if question and any(later.name == offer.name for later in calls[done:]):
                        reply = replace(reply, on_yes=None)
                yield reply
        if question and offer and turn.reply.on_yes is offer:
            yield Reply(question)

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
            self._attention, self._memory = self._attention_before, turn.memory_before
        turn.retracted = True
        self._tell_watchers(turn)

    def respond(self, text: str) -> Turn:
        """A typed turn."""
        return self.commit(self._plan(text, addressed=True))

    def perform(self, call: Call) -> Turn:
        """A tap on the screen. What needs confirming is read back, as it is for speech."""
        return self.commit(Plan(calls=(Call(call.name, call.arguments),)))

    def watch(self, watcher: Callable[[Turn], None]) -> None:
        """Tell the watcher of each turn and alarm once its reply is whole, and again if it is retracted."""
        self._watchers.append(watcher)

    def _tell_watchers(self, turn: Turn) -> None:
        for watcher in self._watchers:
            watcher(turn)

    def finished_speaking(self) -> None:
        self._attention.fell_silent(self.kitchen.clock())

    def announcements(self, patience_s: float = 0) -> Sequence[Turn]:
        news, self._news_told = [] if self._news_told else self.kitchen.orders.news(), True
        alarms = [say_alarm(timer, self.kitchen.clock()) for timer in self.kitchen.alarms.claim(patience_s)]
        return [
            *(self._announcement(text, alarm=False) for text in news),
            *(self._announcement(text, alarm=True) for text in alarms),
        ]

    def _announcement(self, text: str, *, alarm: bool) -> Turn:
        turn = Turn(self.kitchen, self._memory, alarm=alarm)
        turn.on_end = self._tell_watchers
        turn.begin([text])
        return turn

    def ringing(self) -> bool:
        return self._context().holds("ringing")

    def vocabulary(self) -> Sequence[str]:
        return expectations.phrases(self._context())

    def names(self) -> tuple[str, ...]:
        return expectations.names(self.kitchen.cookbook, self.kitchen.cookbook.revision())

    def sentences(self) -> tuple[str, ...]:
        return language.sentences()

    def upcoming(self) -> Sequence[str]:
        return expectations.replies(self._context())

    def suggestions(self) -> Sequence[str]:
        return expectations.suggestions(self._context())

    def first_use_offer(self) -> str:
        """A sentence to show at start-up, once ever. It asks nothing, so it can't swallow a request."""
        return first_use_offer(self.kitchen)

    def delivery(self) -> tuple[float, float]:
        preferences = self.kitchen.preferences.get()
        return preferences.pace, preferences.volume

    def status(self) -> dict[str, Any]:
        return status(self.kitchen)
