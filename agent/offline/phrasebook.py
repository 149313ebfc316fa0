"""The ways of asking for each tool, read from the YAML files beside the tools."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel

from agent import tools
from agent.tooling.replies import Call

NOTHING = "nothing"  # in place of a tool's name: talk that asks for none
DIALOGUE, OTHER_TALK = (Path(__file__).with_name(name) for name in ("dialogue.yaml", "other_talk.yaml"))


class Phrasing(BaseModel, frozen=True, extra="forbid"):
    tool: str
    sentences: tuple[str, ...] = ()  # hassil templates, in which {name} is the tool's parameter
    examples: tuple[str, ...] = ()  # paraphrases, recognised by meaning
    cues: tuple[str, ...] = ()  # patterns for telling words, such as "calories", which count toward a paraphrase
    food_cues: tuple[str, ...] = ()  # the same, but only if a food is named
    likely: tuple[str, ...] = ()  # the few commonest wordings, which the transcriber listens out for
    arguments: Mapping[str, Any] = {}
    when: tuple[str, ...] = ()  # see Context.holds
    addressed: bool = False  # too common in other talk to be taken without the wake word
    strict: bool = False  # its sentences match only if every slot is sure of its words
    known: bool = False  # or only if every slot knows its words, as it does part of a title
    weak: bool = False  # gives way to a question in the same breath, as "done" does
    interrupts: bool = False  # said over Sous or its alarm, and else to someone else, as "stop" is
    unfinished: bool = False  # usually goes on, as "set a timer" does
    rules: Mapping[str, str] = {}

    def call(self, arguments: Mapping[str, Any]) -> Call:
        return Call(self.tool, {**self.arguments, **arguments})


OWN_PHRASINGS: list[Phrasing] = []  # for the user's own tools, added before the planner is built


def phrasebook() -> tuple[Phrasing, ...]:
    return (*_shipped(), *OWN_PHRASINGS)


@cache
def _shipped() -> tuple[Phrasing, ...]:
    dialogue, *subjects = map(_load, (DIALOGUE, OTHER_TALK, *sorted(Path(tools.__path__[0]).rglob("*.yaml"))))
    common_rules = dialogue["rules"]
    return tuple(
        Phrasing(tool=name, rules=common_rules | subject.get("rules", {}), **entry)
        for subject in (dialogue, *subjects)
        for name, entries in subject.items()
        if name != "rules"
        for entry in entries
    )


def _load(file: Path) -> dict[str, Any]:
    # The base loader keeps "yes", "no" and "3" as the words they are.
    loaded: dict[str, Any] = yaml.load(file.read_bytes(), yaml.CBaseLoader)
    return loaded
