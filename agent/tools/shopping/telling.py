"""Pieces that many shopping replies share."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from agent.tooling.context import Context
from agent.tooling.replies import Call, Reply
from kitchen.speech.phrases import listed
from kitchen.speech.sentences import split_sentences

AT_A_TIME = 4


def a_few(names: Sequence[str], most: int = AT_A_TIME) -> str:
    """As in "flour, milk, eggs and 5 more"."""
    return listed(names if len(names) <= most else [*names[: most - 1], f"{len(names) - most + 1} more"])


def in_helpings(names: Sequence[str], start: int, call: Call, ending: str = "") -> Reply:
    """A few at a time, and never one left over. `call` is given the next `start`."""
    rest = names[max(start, 0) :]
    if len(rest) <= AT_A_TIME:
        return Reply(f"{listed(rest)}. {ending}".strip() if rest else "that's everything.")
    size = AT_A_TIME - (len(rest) == AT_A_TIME + 1)
    return Reply(f"{listed(rest[:size])}. More?", on_more=call.given(start=start + size))


def cautions(context: Context, foods: Iterable[str]) -> str:
    """What the household should hear about these, each thing once."""
    household, sources, warnings = context.kitchen.household, list[str](), list[str]()
    for food in foods:
        for _, found in household.food_clashes(food)[:1]:
            sources.append(found.source.lower())
            warnings += split_sentences(household.warning(food))
    return f" Careful with the {a_few(list(dict.fromkeys(sources)))}. {' '.join(dict.fromkeys(warnings))}" * bool(
        sources
    )


def with_news(context: Context, reply: Reply | str) -> Reply:
    """An order that a crash left in doubt comes before any other shopping."""
    reply = Reply(reply) if isinstance(reply, str) else reply
    return replace(reply, text=" ".join((*context.kitchen.orders.news(), reply.text)))
