"""What is likely to be said next, by the cook and by Sous."""

from collections.abc import Sequence
from contextlib import nullcontext, suppress
from functools import cache, lru_cache
from itertools import zip_longest

from agent.offline.phrasebook import phrasebook
from agent.tooling import registry
from agent.tooling.context import Context
from agent.tooling.replies import Call
from agent.turn import spoken_sentences
from kitchen.cookbook.cookbook import Cookbook
from kitchen.errors import KitchenError

STOCK_REPLIES = ("Okay.", "Yes?", "Sorry, I didn't understand that.", "For how long?")
# Whole, natural sentences: primed with these, the transcriber hears more in noise than with bare words.
WHILE_COOKING = (
    *("next", "repeat", "go back", "stop", "set a timer for nine minutes", "what's the next step"),
    *("how long is left on the timer", "pause the timer", "cancel the timer", "add two minutes"),
    *("read me the ingredients", "how many eggs do I need", "go to step three", "can you say that again"),
    *("where was I", "back", "next step", "repeat that", "wait"),
)
BEFORE_COOKING = (
    *("let's make pancakes", "set a timer for nine minutes", "what can I make for dinner", "stop", "repeat"),
    *("how long is left on the timer", "pause the timer", "cancel the timer", "add milk to the shopping list"),
    *("find me a recipe with chicken", "how many grams in a cup"),
)
LABELS = ("pasta", "rice", "oven", "egg", "sauce", "cake", "potatoes", "chicken", "bread", "tea", "pizza")
MOST_AMOUNTS = 12
MOST_TITLES = 1500  # the words of more than this are most of the language, and narrow nothing down


def phrases(context: Context) -> list[str]:
    """The likeliest first: the transcriber is primed with the start of the list, and knows the words of all of it."""
    holds, last = cache(context.holds), context.memory.reply
    answers = [*(["yes", "no"] if last.on_yes or last.on_more else []), *(offer.title for offer in last.offered)]
    first = [*(["stop"] if holds("ringing") else []), *answers, *(WHILE_COOKING if context.place else BEFORE_COOKING)]
    here = [f"how much {name}" for name in _ingredient_names(context, in_this_step=True)]
    timers = [f"{timer.label} timer" for timer in context.kitchen.timers.active() if timer.label]
    usual = [phrase for each in phrasebook() if each.likely and all(map(holds, each.when)) for phrase in each.likely]
    named = [*_ingredient_names(context), *(shop.name for shop in context.kitchen.shops.all()), *LABELS]
    return list(dict.fromkeys([*first, *timers, *here, *usual, *named, *_step_words(context)]))


def _step_words(context: Context) -> list[str]:
    """Cooks report and ask in the words of this step and the next: "all grated", "which side of the grater?"."""
    place = context.place
    steps = place.reading.steps[max(0, place.number - 1) : place.number + 1] if place else ()
    return [step.spoken for step in steps]


@lru_cache(maxsize=1)
def names(cookbook: Cookbook, revision: int) -> tuple[str, ...]:
    titles = tuple(cookbook.titles().values())
    return titles if len(titles) <= MOST_TITLES else ()


def _ingredient_names(context: Context, *, in_this_step: bool = False) -> list[str]:
    if context.place is None:
        return []
    uses = context.place.step.uses if context.place.step else ()
    items = [*(use.ingredient for use in uses), *(() if in_this_step else context.place.reading.ingredients)]
    return [item.name.lower() for item in items if item.name]


def replies(context: Context) -> list[str]:
    """Found by rehearsing the likeliest calls."""
    last = context.memory.reply
    calls = [call for call in (last.on_yes, last.on_more) if call]
    if context.place:
        calls += [Call("next_step"), Call("repeat"), Call("previous_step"), Call("where_am_i"), Call("peek_step")]
    if context.holds("timing"):
        calls += [Call("cancel_timer"), Call("cancel_timer", {"timer": "all"}), Call("stop")]
    calls += [Call("how_much", {"ingredient": name}) for name in dict.fromkeys(_ingredient_names(context))][
        :MOST_AMOUNTS
    ]
    tools = registry.all_tools()
    texts = [rehearsed([call], context) for call in calls if call.name in tools and tools[call.name].early]
    # Every reply's first sentence comes before any second one, which can be made while the first is spoken.
    in_turn = zip_longest(*map(spoken_sentences, (*texts, *STOCK_REPLIES)))
    return list(dict.fromkeys(sentence for sentences in in_turn for sentence in sentences if sentence))


def rehearsed(calls: Sequence[Call], context: Context) -> str:
    """What they would reply. Nothing that they do is kept."""
    writes = any(registry.all_tools()[call.name].effect is not registry.Effect.READ_ONLY for call in calls)
    with suppress(KitchenError), context.kitchen.store.transaction(keep=False) if writes else nullcontext():
        return " ".join(registry.run(call, context).reply.text for call in calls)
    return ""


def suggestions(context: Context) -> list[str]:
    if context.place:
        return ["where was I?", "next", "set a timer for five minutes"]
    return ["let's make pancakes", "set a timer for five minutes", "what can I say?"]
