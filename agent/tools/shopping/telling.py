"""Pieces that many shopping replies share."""

from collections.abc import Iterable
from dataclasses import replace

from agent.tooling.context import Context
from agent.tooling.replies import Reply
from kitchen.foods.names import stems
from kitchen.household.needs import described
from kitchen.speech.phrases import listed


def cautions(context: Context, foods: Iterable[str]) -> str:
    """What the household should hear about these: each food once, and each need once."""
    clashes = [clash for food in foods for clash in context.kitchen.household.food_clashes(food)]
    if not clashes:
        return ""
    sources = list(dict.fromkeys(found.source.lower() for _, found in clashes))
    needs = [need for index, (need, _) in enumerate(clashes) if all(need != other for other, _ in clashes[:index])]
    first = clashes[0][1]
    needs_a_reason = len(sources) == 1 and first.hidden and not set(stems(first.what)) <= set(stems(first.source))
    reason = f" {first.spoken}" if needs_a_reason else ""
    return f" Careful with the {listed(sources)}.{reason} {described(needs, context.now)}"


def with_news(context: Context, reply: Reply | str) -> Reply:
    """An order that a crash left in doubt comes before any other shopping."""
    reply = Reply(reply) if isinstance(reply, str) else reply
    return replace(reply, text=" ".join((*context.kitchen.orders.news(), reply.text)))
