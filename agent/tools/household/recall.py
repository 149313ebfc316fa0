"""Telling what is remembered."""

from typing import Literal

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tools.household.people import AnyPerson, one_person_in
from agent.tools.household.statements import needs_of
from kitchen.household.needs import YOU, described
from kitchen.speech.phrases import a_few


@tool(Effect.READ_ONLY)
def recall_household(context: Context) -> str:
    """Tell all that is remembered of the household."""
    kitchen = context.kitchen
    favourites, stock = [entry.title for entry in kitchen.diary.favourites()], kitchen.pantry.items()
    sentences = (
        kitchen.household.summary(),
        f"Your {'favourites are' if len(favourites) > 1 else 'favourite is'} {a_few(favourites)}."
        if favourites
        else "",
        f"In the pantry you have {a_few(item.spoken for item in stock)}." if stock else "",
        *(f"You last cooked {entry.title}." for entry in kitchen.diary.cooked()[:1]),
    )
    return " ".join(filter(None, sentences)) or "Nothing yet. Tell me about any allergies, or say: set me up."


@tool(Effect.READ_ONLY)
def recall_needs(
    context: Context,
    about: Literal["allergies", "dislikes", "guests", "anything"] = "anything",
    person: AnyPerson | None = None,
) -> str:
    """Tell the allergies and diets, or the dislikes, of one person, of the guests or of everyone."""
    who = one_person_in(person, context)
    needs = needs_of(who, context) if who and who != YOU else context.kitchen.household.needs()
    if about == "guests":
        return described((need for need in needs if need.until), context.now) or "I have no guests noted."
    if about == "allergies":
        needs = [need for need in needs if need.kind != "dislike"]
    elif about == "dislikes":
        needs = [need for need in needs if not (need.is_medical or need.restriction.is_diet)]
    none = (
        f"I have no {'dislikes' if about == 'dislikes' else 'allergies or diets'} noted{f' for {who}' if who else ''}."
    )
    is_theirs = who != YOU or any(need.person == YOU for need in needs)
    return f"{'' if needs and is_theirs else none} {described(needs, context.now)}".strip()
