"""The work that hides in an ingredient list: "2 onions, sliced" becomes "Slice two onions."."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from kitchen.foods.table import find_food
from kitchen.measures.wording import say_ingredient
from kitchen.reading import lexicon
from kitchen.reading.method.words import is_adverb, verb_of
from kitchen.reading.model import Listed
from kitchen.reading.study import Study
from kitchen.speech.formatter import say
from kitchen.speech.phrases import capitalised, listed

_CUTTING = {"chop", "cube", "cut", "dice", "mince", "slice", "crush", "grate", "shred"}
_SOLD_READY = ("herbs and spices", "tins and jars")
_MANNER = re.compile(r"(?:into|in|lengthw\w+|crossw\w+|on the)\b.*")


def preparation_for(study: Study, ingredients: Sequence[Listed]) -> tuple[str, ...]:
    return tuple(say(task) for item in ingredients for task in _task(item, study))


def _task(item: Listed, study: Study) -> Iterator[str]:
    orders, manner = _orders(item.parsed.preparation.lower())
    done = {
        verb_of(word.text)
        for mention in study.mentions_of(item.line)[:2]
        for word in mention.sentence.words[: mention.first]
    }
    done |= _CUTTING if done & _CUTTING else set()
    food = find_food(item.name)
    is_bought_so = item.parsed.measured_prepared and food and food.aisle in _SOLD_READY and food.is_a("spice")
    if not orders or is_bought_so or orders[-1].split()[-1] in done:
        return
    amount = say_ingredient(replace(item.parsed, measured_prepared=False), comment=False)
    food_words = amount if item.quantity or item.parsed.rough_amount else f"the {amount}"
    yield capitalised(f"{listed(orders)} {food_words} {manner}".strip() + ".")


def _orders(preparation: str) -> tuple[list[str], str]:
    """Of "peeled and thinly sliced into rings", the orders "peel" and "thinly slice", and the manner "into rings"."""
    orders, manner = [], ""
    for part in re.split(r",? (?:and|then|&) |, ", preparation):
        words = part.partition(" or ")[0].split()
        adverbs = [word for word in words[:3] if is_adverb(word) and word != "freshly"]
        verbs = [word for word in words if word not in (*adverbs, "very", "freshly")]
        if verbs and verbs[0] in lexicon.PREPARATIONS:
            orders.append(" ".join([*adverbs[:1], lexicon.PREPARATIONS[verbs[0]]]))
            found = _MANNER.match(" ".join(verbs[1:]))
            manner = found[0] if found else ""
    return orders, manner
