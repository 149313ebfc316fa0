"""What is likely to be said next, by the cook and by Sous."""

from contextlib import suppress

from agent.offline.phrasebook import phrasebook
from agent.tooling import registry
from agent.tooling.context import Context
from agent.tooling.replies import Call
from agent.turn import spoken_sentences
from kitchen.errors import KitchenError

STOCK_REPLIES = ("Okay.", "Yes?", "Sorry, I didn't understand that.", "For how long?")


def phrases(context: Context) -> list[str]:
    usual = [phrase for each in phrasebook() if each.likely and each.applies(context) for phrase in each.likely]
    amounts = [f"how much {name}" for name in _ingredient_names(context)]
    timers = [f"{timer.label} timer" for timer in context.kitchen.timers.active() if timer.label]
    first = ["next", "repeat", "back", "stop"] if context.place else []
    return list(dict.fromkeys([*first, *timers, *usual, *amounts]))


def _ingredient_names(context: Context, *, in_this_step: bool = False) -> list[str]:
    if context.place is None:
        return []
    uses = context.place.step.uses if context.place.step else ()
    items = [*(use.ingredient for use in uses), *(() if in_this_step else context.place.reading.ingredients)]
    return [item.name.lower() for item in items if item.name]


def replies(context: Context) -> list[str]:
    """Found by rehearsing the likeliest calls, and keeping nothing that they did."""
    last = context.memory.reply
    calls = [call for call in (last.on_yes, last.on_more) if call]
    if context.place:
        calls += [Call("next_step"), Call("repeat"), Call("previous_step"), Call("where_am_i"), Call("peek_step")]
        calls += [Call("how_much", {"ingredient": name}) for name in _ingredient_names(context, in_this_step=True)]
    texts = []
    for call in calls:
        tool = registry.all_tools().get(call.name)
        if tool and tool.early:
            with suppress(KitchenError), context.kitchen.store.transaction(keep=False):
                texts.append(registry.run(call, context).reply.text)
    return list(dict.fromkeys(sentence for text in (*texts, *STOCK_REPLIES) for sentence in spoken_sentences(text)))


def suggestions(context: Context) -> list[str]:
    if context.place:
        return ["where was I?", "next", "set a timer for five minutes"]
    return ["let's make pancakes", "set a timer for five minutes", "what can I say?"]
