"""The dishes that were last suggested, and which of them a cook's words mean."""

import re
from collections.abc import Iterable
from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.replies import Blank, Call, Offer, Reply
from agent.tooling.slots import SURE, Slot
from kitchen.cookbook import names
from kitchen.errors import KitchenError
from kitchen.finding.query import Query
from kitchen.foods.names import stems
from kitchen.recipe import Recipe
from kitchen.speech.phrases import listed

_POSITIONS = {"first|1st|one|1|top|former": 0, "second|2nd|two|2|middle": 1, "third|3rd|three|3": 2}
_POSITIONS |= {"fourth|4th|four|4": 3, "fifth|5th|five|5": 4, "last|final|latter": -1}
_AROUND_A_CHOICE = re.compile(
    r"^(?:(?:the|that|number|option) )+|(?<=\w) (?:one|dish|recipe|option|choice|suggestion)$"
)
LONGEST_CHOICE_WORDS = 9


class Shortlist(tuple[Offer, ...]):
    """Offers that remember their search. The conversation carries them, so taking a turn back takes this back too."""

    query: Query  # skips all that has been offered so far
    among: tuple[Offer, ...]  # all of the last suggestions, once one of them has been picked
    earlier: Shortlist | None  # the suggestions before these

    @classmethod
    def of(
        cls, offers: Iterable[Offer], query: Query, among: Iterable[Offer] = (), earlier: Shortlist | None = None
    ) -> Shortlist:
        made = cls(offers)
        made.query, made.among, made.earlier = query, tuple(among) or tuple(made), earlier
        return made


def shortlist(context: Context) -> Shortlist:
    offered = context.memory.offered
    if isinstance(offered, Shortlist):
        return offered
    return Shortlist.of(offered, Query(skip=frozenset(offer.recipe_id for offer in offered)))


def narrowed(context: Context, recipe: Recipe) -> Shortlist:
    """From now on "it" is this dish, and "the first one" is still the first that was suggested."""
    before, offer = shortlist(context), Offer(recipe.id, recipe.title)
    if offer in before.among:
        return Shortlist.of([offer], before.query, before.among, before.earlier)
    return Shortlist.of([offer], Query(skip=frozenset([recipe.id])))


def position_in(words: str) -> int | None:
    said = "" if words in ("that one", "the one") else _AROUND_A_CHOICE.sub("", words)
    return next((index for pattern, index in _POSITIONS.items() if re.fullmatch(pattern, said)), None)


def meant(words: str, context: Context) -> Offer | None:
    among = shortlist(context).among
    if not among or words.count(" ") >= LONGEST_CHOICE_WORDS:
        return None
    if (index := position_in(words)) is not None:
        return among[index] if index < len(among) else None
    said = _AROUND_A_CHOICE.sub("", words)
    if said == "other":
        others = [offer for offer in among if offer not in context.memory.offered]
        return others[0] if len(others) == 1 else None
    if words.endswith(" one") or words.startswith("the "):  # "the chicken one"
        having = [offer for offer in among if set(stems(said)) <= set(stems(offer.title))]
        if len(having) == 1:
            return having[0]
    best = names.best_of(names.TitleIndex(dict(among)).find(said))
    return Offer(best[0].id, best[0].title) if len(best) == 1 else None


def offered_recipe(context: Context, which: str | None) -> Recipe:
    """With no words for it, the first."""
    if which and (recipe := context.kitchen.cookbook.get(which)):
        return recipe
    offered = shortlist(context)
    if not offered:
        raise KitchenError("I don't know which dish you mean.")
    offer = meant(which.lower(), context) if which else offered[0]
    if offer is None:
        raise KitchenError(
            f"That wasn't one of the {len(offered.among)}." if offered.among[1:] else "There was only one."
        )
    recipe = context.kitchen.cookbook.get(offer.recipe_id)
    if recipe is None:
        raise KitchenError(f"{offer.title} is no longer in the cookbook.")
    return recipe


def which_dish(context: Context, call: Call) -> Reply:
    offered = context.memory.offered
    question = f"Which one: {listed((each.title for each in offered[:4]), 'or')}?" if offered else "Which dish?"
    return Reply(question, asks=Blank(call, "dish"), offered=offered)


def _which_fit(words: str, context: Context) -> float:
    return SURE * bool(context.memory.offered and (position_in(words) is not None or meant(words, context)))


Which = Annotated[
    str, Slot('One of the dishes just suggested: "the second one", or its name', "Which one?", fit=_which_fit)
]
