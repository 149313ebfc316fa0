"""How an ingredient is cut, and how big to make what is shaped."""

import re
from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Reply
from agent.tooling.slots import Slot
from agent.tools.questions.amounts import COOKWARE, items_meant
from agent.tools.questions.naming import Ingredient
from agent.tools.questions.quoting import DOES_NOT_SAY, cite, parts, sizes_given, unsaid
from agent.tools.questions.unlisted import unlisted
from kitchen.cooking.custom import custom_for
from kitchen.cooking.subjects import Roots, nearest_first, roots, steps_about, subjects
from kitchen.speech.phrases import capitalised, listed

CUTTING = roots("chop slice dice cut mince grate peel crush halve quarter shred cube tear trim wash rinse drain")
A_PIECE = re.compile(r"\b(?:each|the|a) (?:\w+ )?(?:slice|cube|quarter)s?\b")  # a noun, which cuts nothing
CLEANING = roots("wash rinse drain")
SHAPING = CUTTING | roots("roll shape press flatten form")

Way = Annotated[
    str, Slot("Peel or wash, if that was asked", find=lambda text, _: re.findall(r"\b(?:peel|wash|rinse)\b", text))
]


def _says_how_to_cut(part: str, wanted: Roots) -> bool:
    """ "Add the grated carrots and the nuts" says nothing of the nuts."""
    part = A_PIECE.sub("", part)
    its_own = (each for each in re.split(r", | and ", part) if wanted & subjects(each))
    return bool(CUTTING & roots(" ".join((*its_own, re.sub(r"\w+ed\b", "", part)))))


@tool(Effect.READ_ONLY, while_cooking=True, for_model=False)
def how_big(context: Context) -> Reply | str:
    """Say how big or thick to make what is being shaped, rolled or cut."""
    place = context.cooking()
    for number, part, _ in sizes_given(place, nearest_first(place)):
        if not roots(part) & COOKWARE or roots(part) & SHAPING:
            return cite(place, number, part)
    return how_to_cut(context)


@tool(Effect.READ_ONLY, while_cooking=True)
def how_to_cut(context: Context, ingredient: Ingredient | None = None, way: Way | None = None) -> Reply | str:
    """Say how the recipe wants an ingredient cut, or otherwise made ready."""
    place = context.cooking()
    lines = (*(step.spoken for step in place.reading.steps), *(item.written for item in place.reading.ingredients))
    if way and not any(roots(f"{way} {ingredient or ''}") <= subjects(line) for line in lines):
        silence = f"The recipe doesn't say to {way} {f'the {ingredient}' if ingredient else 'anything'}."
        return unsaid(f"{way} {ingredient or ''}", place, silence)
    cutting = (
        [
            part
            for part in parts(place.step.spoken)
            if CUTTING & roots(f"{part.split()[0]} {part.partition('until')[2]}")
        ]
        if place.step
        else []
    )
    if cutting and not ingredient:
        return " ".join(cutting)
    if not (items := items_meant(context, place, ingredient)):
        return unlisted(place, "how_to_cut", ingredient)
    if prepared := [item for item in items if item.parsed.preparation]:
        return " ".join(f"{capitalised(item.name.lower())}: {item.parsed.preparation}." for item in prepared)
    wanted = roots(ingredient or items[0].name)
    for number in steps_about(wanted, place):
        for part in parts(place.reading.steps[number - 1].spoken):
            if (
                wanted & subjects(part)
                and _says_how_to_cut(part, wanted)
                and (way or not roots(part) & CUTTING <= CLEANING)
            ):
                return part
    if custom := custom_for(f"size {ingredient or ''}", place):
        return f"{DOES_NOT_SAY} {custom}"
    return f"{DOES_NOT_SAY} It just lists {listed(item.spoken for item in items)}." if ingredient else DOES_NOT_SAY
