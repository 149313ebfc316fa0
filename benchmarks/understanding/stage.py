"""Puts Sous at a chosen point of a recipe, says one thing to it, and keeps the score."""

import csv
import json
import time
from collections import defaultdict
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import main
from agent.conversation import Conversation
from agent.plan import Plan
from agent.tooling.registry import Effect, all_tools
from agent.tooling.replies import Call
from benchmarks.data import held_out, test_data
from kitchen.recipe import Recipe
from kitchen.store.database import FILE_NAME, Store

SINCE_THE_REPLY_S = 30  # past the time in which anything at all may follow a reply


@dataclass(frozen=True)
class Result:
    heard: str
    reply: str = ""
    calls: tuple[Call, ...] = ()
    moved_on: bool = False
    moved: bool = False

    @property
    def tools(self) -> set[str]:
        return {call.name for call in self.calls}

    @property
    def acted(self) -> bool:
        return any(all_tools()[name].effect is not Effect.READ_ONLY for name in self.tools)


@dataclass
class Scores:
    rows: dict[str, list[bool]] = field(default_factory=lambda: defaultdict(list))
    misses: dict[str, list[Result]] = field(default_factory=lambda: defaultdict(list))

    def count(self, row: str, result: Result, happened: object, *, wanted: bool = True) -> None:
        self.rows[row].append(bool(happened))
        if bool(happened) != wanted:
            self.misses[row].append(result)


class Stage:
    def __init__(self, folder: Path, *, tuning: bool) -> None:
        self._sous, self._tuning, self._now = main.Sous(), tuning, time.time()
        self.kitchen = self._sous.kitchen(Store(folder / FILE_NAME), lambda: self._now)
        self.turns_ms: list[float] = []
        all_tools()
        self._sous.embedder.embed(["warm"])
        began = time.perf_counter()
        self._sous.conversation(self.kitchen)
        self.build_s = time.perf_counter() - began

    def lines(self, name: str, key: str = "text") -> list[dict[str, str]]:
        with (test_data() / f"utterances/{name}.tsv").open(encoding="utf-8", newline="") as file:
            rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
            return [row for row in rows if held_out(row[key]) != self._tuning]

    def dialogues(self, name: str) -> list[dict[str, Any]]:
        lines = (test_data() / f"utterances/{name}_dialogues.jsonl").read_text(encoding="utf-8").splitlines()
        return [each for each in map(json.loads, lines) if held_out(each["id"]) != self._tuning]

    def added(self, recipe: Recipe) -> Recipe:
        return replace(recipe, id=self.kitchen.cookbook.add(recipe).id)

    def starter(self, title: str) -> Recipe:
        recipe = self.kitchen.cookbook.get(self.kitchen.cookbook.titled(title)[0])
        assert recipe is not None
        return recipe

    def say(self, text: str, recipe: Recipe | None = None, *before: Call, addressed: bool = True) -> Result:
        """The calls come first, and give the place and the last reply. Nothing is kept."""
        with self.kitchen.store.transaction(keep=False):
            conversation = self._sous.conversation(self.kitchen)
            if recipe:
                self.kitchen.dishes.start(recipe)
            for call in before:
                conversation.commit(Plan(calls=(call,)))
            conversation.finished_speaking()
            self._now += SINCE_THE_REPLY_S
            return self._turn(conversation, text, addressed)

    def _turn(self, conversation: Conversation, text: str, addressed: bool) -> Result:
        before, began = self._step(), time.perf_counter()
        plan = conversation.interpret(text, addressed)
        if plan.ignored:
            return Result(text)
        if any(all_tools()[call.name].remote for call in plan.calls):
            return Result(text, calls=plan.calls)
        reply = conversation.commit(plan).record()["reply"]
        self.turns_ms.append((time.perf_counter() - began) * 1000)
        after = self._step()
        onward = "next_step" in plan.action and (after is None or after > (before or 0))
        return Result(text, reply, plan.calls, moved_on=onward, moved=after != before)

    def _step(self) -> int | None:
        place = self.kitchen.dishes.current()
        return place.number if place else None


def at_step(number: int) -> Call:
    return Call("go_to_step", {"step": str(number)}) if number else Call("where_am_i")
