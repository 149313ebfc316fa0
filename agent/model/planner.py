"""The tool loop. The cook hears the tools' own words, and of the model's only those that pass the checks."""

import json
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import suppress
from typing import Any

from rapidfuzz import fuzz
from rapidfuzz.utils import default_process

from agent.model import checks
from agent.model.allergies import suggests_avoided
from agent.model.briefing import Briefing, cut, situation
from agent.model.server import ChatServer, Tokens, ToolCall
from agent.model.toolbox import Toolbox, definition
from agent.tooling.registry import Effect, Tool, all_tools
from agent.tooling.replies import Call, Reply
from agent.turn import Turn
from kitchen.errors import KitchenError
from kitchen.speech.formatter import say

MOST_ROUNDS = 4
MOST_CALLS_A_ROUND = 5
MOST_SENTENCES = 4
REMEMBERED_EXCHANGES, REMEMBERED_S = 6, 1800
LONGEST_REQUEST_BYTES, LONGEST_RESULT_BYTES = 800, 450
SAID_ALREADY = 75


class LanguageModel:
    def __init__(self, server: ChatServer, toolbox: Toolbox) -> None:
        self._server, self._toolbox = server, toolbox
        self._earlier: deque[tuple[float, str, list[str]]] = deque(maxlen=REMEMBERED_EXCHANGES)
        self.name = server.model

    def answer(self, turn: Turn) -> Iterator[Reply]:
        context, request = turn.context(), cut(turn.heard, LONGEST_REQUEST_BYTES)
        earlier = [
            (asked, " ".join(said)) for at, asked, said in self._earlier if said and context.now - at < REMEMBERED_S
        ]
        follows_up = earlier[-1][0] if earlier and context.memory.reply.listens else ""
        tools = self._toolbox.for_request(request, follows_up)
        history = [
            [{"role": "user", "content": asked}, {"role": "assistant", "content": cut(said, 400)}]
            for asked, said in earlier
        ]
        briefing = Briefing(situation(context), history, request, [definition(tool) for tool in tools])
        errand = Errand(self._server, turn, briefing, tools)
        self._earlier.append((context.now, request, errand.said))
        return errand.replies()


class Errand:
    """One request, through however many rounds of calls."""

    def __init__(self, server: ChatServer, turn: Turn, briefing: Briefing, tools: list[Tool]) -> None:
        self._server, self._turn, self._briefing = server, turn, briefing
        self._offered = {tool.name for tool in tools}
        asked = (group[0]["content"] for group in briefing.earlier)
        self._known = checks.figures(" . ".join([briefing.request, *asked, *map(str, briefing.situation.values())]))
        self._results: dict[str, str] = {}
        self._looked_up: list[Reply] = []  # not yet spoken, in case they only lead to another call
        self._withheld = self._waiting_on_the_cook = False
        self._own_sentences = 0
        self.said: list[str] = []

    def replies(self) -> Iterator[Reply]:
        for reply in self._replies():
            self.said.append(reply.text)
            yield reply

    def _replies(self) -> Iterator[Reply]:
        try:
            for _ in range(MOST_ROUNDS):
                calls = yield from self._round()
                fresh = len(self._results)
                yield from self._carry_out(calls)
                going_round = len(self._results) == fresh
                if going_round or self._waiting_on_the_cook or self._turn.cancelled.is_set():
                    break
        except KitchenError as failure:
            self._looked_up.append(Reply(failure.spoken, failed=True))
        yield from self._looked_up
        if not self.said:
            yield Reply(
                "I'm not sure enough to say, and I haven't changed anything."
                if self._withheld
                else "Sorry, I couldn't work that out.",
                aside=True,
            )

    def _round(self) -> Generator[Reply, None, list[ToolCall]]:
        calls = []
        for part in self._server.stream(self._briefing.messages(), self._briefing.tools, self._turn.cancelled):
            if isinstance(part, ToolCall):
                calls.append(part)
            elif isinstance(part, Tokens):
                with suppress(KitchenError):  # a full disk shouldn't cost the answer
                    self._turn.kitchen.usage.add(self._turn.kitchen.clock(), part.sent, part.received)
            else:
                yield from self._checked(part)
        return calls[:MOST_CALLS_A_ROUND]

    def _checked(self, sentence: str) -> Iterator[Reply]:
        avoided = suggests_avoided(sentence, self._briefing.request, self._turn.context())
        if avoided or not checks.may_say(sentence, self._known):
            self._withheld = True
            return
        # What was looked up is said in the tool's words, which the model could otherwise bend.
        looked_up, self._looked_up = self._looked_up, []
        yield from looked_up
        spoken = say(sentence)
        repeats = any(
            fuzz.token_set_ratio(spoken, say(text), processor=default_process) >= SAID_ALREADY for text in self.said
        )
        if spoken and not repeats and self._own_sentences < MOST_SENTENCES:
            self._own_sentences += 1
            yield Reply(spoken if spoken[-1] in ".!?" else f"{spoken}.", listens=spoken.endswith("?"))

    def _carry_out(self, requested: list[ToolCall]) -> Iterator[Reply]:
        results: list[dict[str, Any]] = []
        for each in requested:
            each.id = each.id or f"call_{len(self._results)}_{len(results)}"
            result = yield from self._result(each)
            results.append({"role": "tool", "tool_call_id": each.id, "content": cut(result, LONGEST_RESULT_BYTES)})
        calls = [
            {"id": each.id, "type": "function", "function": {"name": each.name, "arguments": each.arguments}}
            for each in requested
        ]
        self._briefing.rounds.append([{"role": "assistant", "content": None, "tool_calls": calls}, *results])

    def _result(self, requested: ToolCall) -> Generator[Reply, None, str]:
        try:
            call = self._validated(requested)
        except ValueError as problem:
            requested.arguments = "{}"  # some servers refuse a history that holds broken JSON
            return self._results.setdefault(f"{requested.name} {problem}", f"Error: {problem}")
        if str(call) in self._results or self._waiting_on_the_cook or self._turn.cancelled.is_set():
            return self._results.get(str(call), "Not run.")
        reply = self._turn.run(call)
        self._results[str(call)] = reply.text
        self._known |= checks.figures(reply.text)
        self._waiting_on_the_cook = bool(reply.asks or (reply.on_yes and reply.on_yes.confirmed))
        if self._waiting_on_the_cook or (all_tools()[call.name].effect is not Effect.READ_ONLY and not reply.failed):
            self._looked_up = [each for each in self._looked_up if not each.failed]
            yield from self._looked_up
            self._looked_up = []
            yield reply
        else:
            self._looked_up = [*(each for each in self._looked_up if not each.failed), reply][-MOST_CALLS_A_ROUND:]
        return reply.text

    def _validated(self, requested: ToolCall) -> Call:
        tool = all_tools().get(requested.name)
        if tool is None or not (tool.name in self._offered or (tool.for_model and tool.effect is Effect.READ_ONLY)):
            raise ValueError("no such tool is offered")
        arguments = json.loads(requested.arguments or "{}")
        if not isinstance(arguments, dict) or arguments.keys() - tool.parameters.keys():
            raise ValueError(f"arguments must be an object with keys among: {', '.join(tool.parameters)}")
        return checks.grounded(Call(tool.name, arguments), self._briefing.request, self._known)
