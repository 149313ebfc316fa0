"""Part of a step again, the sentence that speaks of something, and the tips."""

import re
from dataclasses import replace
from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Call, Reply
from agent.tooling.slots import Slot
from agent.tools.questions.naming import (
    MAKES,
    Ingredient,
    Part,
    Subject,
    asked_about,
    dish_asked_about,
    ingredients_named,
    naming_the_dish,
)
from agent.tools.questions.quoting import DOES_NOT_SAY, OF_ANY_STEP, parts, quote, step_answering, unsaid
from agent.tools.questions.times import usual_time
from kitchen.cooking.custom import custom_for
from kitchen.cooking.dishes import Place
from kitchen.cooking.subjects import VERBS, Roots, food_roots, roots, step_subjects, subjects
from kitchen.foods.advice.techniques import answer_to, meaning_of
from kitchen.foods.table import foods_in
from kitchen.measures.wording import say_ingredient
from kitchen.speech.phrases import capitalised, listed
from kitchen.speech.sentences import split_sentences

ANOTHER_WAY = re.compile(r"\b(?:instead|(?:do not have|have not got|have no|without) an?)\b")
AHEAD = re.compile(
    r"\b(?:ahead|in advance|(?:day|night) before|overnight|(?:kept|keeps?|stored?)\b.* (?:hours|days?|week))\b"
)
WANTS_AN_EXPLANATION = re.compile(r"^why\b|\bmeans?\b")
YES_OR_NO = re.compile(r"(?:is|are|does|do|should|can|could|will|must)\b")
WHETHER_TO = re.compile(r"(?:(?:should|shall|do|can) (?:i|we)|is it time to) (?!.*\b(?:or|before|after|later)\b)")
A_REASON = re.compile(r", (?:so|to) ")
STEPS_AT_A_TIME = 3
POSITIONS = {"first": 0, "second": 1, "third": 2, "fourth": 3, "last": -1}


def _positions_in(text: str, _: Context) -> list[str]:
    return [word for word in text.split() if word in POSITIONS]


Position = Annotated[str, Slot("First, second, third, fourth or last", find=_positions_in)]


@tool(Effect.READ_ONLY, while_cooking=True)
def repeat_part(context: Context, which: Position = "last", ingredient: bool = False) -> Reply:
    """Say one part of this step again, or one of the ingredients that were just read out."""
    place, last = context.cooking(), context.memory.reply
    if context.holds("after list_ingredients") or not place.step:
        pieces = [item.spoken for item in place.reading.ingredients if item.spoken.lower() in last.text.lower()]
    else:
        pieces = [use.spoken or use.ingredient.spoken for use in place.step.uses if ingredient]
        pieces = pieces or parts(place.step.spoken)
    if not pieces:
        return replace(last, aside=True) if last.text else Reply("We haven't started yet.")
    piece = pieces[min(POSITIONS.get(which, -1), len(pieces) - 1)]
    return Reply(f"{capitalised(piece.rstrip('.'))}.", aside=True)


@tool(Effect.READ_ONLY, while_cooking=True, for_model=False)
def read_in_pieces(context: Context, start: int = 0) -> Reply:
    """Read this step one action or one amount at a time, from an index."""
    step = context.cooking().step
    if step is None:
        return Reply("We haven't started yet.")
    amounts = "|".join(re.escape(use.spoken) for use in step.uses if use.spoken) or "$"
    pieces = [piece for part in parts(step.spoken) for piece in re.split(f"(?:,|,? and) (?={amounts})", part)]
    text = " ".join(f"{capitalised(piece.rstrip('.'))}." for piece in pieces[start : start + 1])
    if start + 1 < len(pieces):
        return Reply(f"{text} More?", on_more=Call("read_in_pieces", {"start": start + 1}))
    return Reply(f"{text} That's the whole step.".strip())


@tool(Effect.READ_ONLY, while_cooking=True)
def repeat_from(context: Context, ingredient: Ingredient) -> Reply | str:
    """Say again what followed an ingredient, in this step or in the list that was just read out."""
    place = context.cooking()
    read_out = (
        context.memory.reply.text if context.holds("after list_ingredients") or not place.step else place.step.spoken
    )
    pieces, wanted = (
        re.split(r"[,.] (?:and )?|(?<!hundred) and (?!an? (?:half|quarter))", read_out),
        asked_about(ingredient, place),
    )
    at = next((index for index, piece in enumerate(pieces) if wanted <= subjects(piece)), None)
    if at is None:
        return look_up(context, ingredient)
    rest = ", ".join(pieces[at + 1 :]).rstrip(".")
    return Reply(f"{capitalised(rest)}." if rest else "Nothing: that was the last.", aside=True)


@tool(Effect.READ_ONLY, while_cooking=True)
def ingredients_for(context: Context, part: Part) -> Reply:
    """Say which ingredients go into one part of the current recipe, such as the sauce."""
    place = context.cooking()
    wanted, reading = asked_about(part, place), place.reading
    items = [item for item in reading.ingredients if wanted & subjects(item.group)]
    steps = [step for step in reading.steps if wanted & subjects(step.section)]
    making = (step for step in reading.steps if wanted & roots(" ".join(MAKES.findall(step.text))))
    uses = (use for step in steps or list(making)[:1] for use in step.uses if not use.again)
    if named := [item.spoken for item in items] or [use.spoken or use.ingredient.spoken for use in uses]:
        return Reply(f"{capitalised(listed(named))}.")
    return Reply("The recipe doesn't say which. Want the whole list?", on_yes=Call("list_ingredients"))


def _line_answering(about: str, wanted: Roots, place: Place, number: int | None) -> str:
    """ "Are the almonds toasted or raw?" is answered by the list, unless a step has more of the question."""
    foods = [about[found.start : found.end] for found in foods_in(about)]
    asked = wanted - roots(" ".join(foods)) | roots("cooked" * ("raw" in wanted))
    in_a_step = len(asked & step_subjects(place.reading.steps[number - 1])) if number else 0
    for item in (item for food in foods for item in ingredients_named(food, place.reading)):
        in_the_line = len(asked & subjects(item.written))
        if in_the_line > in_a_step or (number is None and " or " in about):
            return say_ingredient(item.parsed, preparation=True)
    return ""


def _in_general(about: str, place: Place, number: int | None) -> str | None:
    """No step gives a reason or a meaning. Nor does one that merely names a food say how it is cleaned or chosen."""
    rest = roots(about) - food_roots(about)
    if number and not (
        WANTS_AN_EXPLANATION.search(about) or rest.isdisjoint(step_subjects(place.reading.steps[number - 1]))
    ):
        return None
    meaning = meaning_of(about) if WANTS_AN_EXPLANATION.search(about) else None
    gives_a_reason = not about.startswith("why") or A_REASON.search(meaning or "")
    return answer_to(about.lower()) or (meaning if gives_a_reason else None)


def _is_beside_the_point(about: str, wanted: Roots, place: Place, number: int) -> bool:
    """A step that has only the food of "is the rice cooked or raw?" doesn't settle it."""
    foods = food_roots(about)
    point = wanted - foods - (OF_ANY_STEP - roots("cook"))
    step = place.reading.steps[number - 1]
    is_closed = bool(YES_OR_NO.match(about) or " or " in about)
    is_far = abs(number - place.number) > 1 and about.startswith(("does it", "should it", "is it"))
    if is_closed and number != place.number and place.step and not foods and (is_far or wanted - step_subjects(step)):
        return True  # "do I keep stirring?" is about this step, whichever other has a stir
    return bool(is_closed and point) and point.isdisjoint(step_subjects(step) | subjects(step.spoken))


def _is_for_later(about: str, wanted: Roots, place: Place, number: int) -> bool:
    """An action that only a later step has is not to be done now."""
    if place.step is None or number <= place.number or not WHETHER_TO.match(about):
        return False
    return bool(wanted & VERBS - step_subjects(place.step))


@tool(Effect.READ_ONLY, while_cooking=True)
def look_up(context: Context, about: Subject) -> str:
    """Quote what the current recipe says about a food or an action, such as when it goes in."""
    place = dish_asked_about(context, about)
    wanted = asked_about(about, place) - roots("minutes")
    if not wanted and place.step and "recipe" not in about:
        return quote(place, place.number, wanted)
    if (
        wanted
        and wanted & roots("start begin")
        and wanted <= roots("start begin prepare cook")
        and not step_answering(wanted, place)
    ):
        return quote(place, 1, wanted)
    if ANOTHER_WAY.search(about):
        return unsaid(about, place, "The recipe gives no other way.")
    number = step_answering(wanted, place)
    if general := _in_general(about, place, number):
        return general
    is_not_cooked = "cook" in wanted and not (number and "cook" in step_subjects(place.reading.steps[number - 1]))
    if is_not_cooked and about.startswith("how") and (usual := usual_time(context, about)):
        return f"{DOES_NOT_SAY} {usual}"
    if line := _line_answering(about, wanted, place, number):
        return naming_the_dish(
            context, place, f"It says {line}." if wanted <= subjects(line) else unsaid(about, place, f"It says {line}.")
        )
    if number and not _is_beside_the_point(about, wanted, place, number):
        settled = step_subjects(place.reading.steps[number - 1])
        if about.startswith("how ") and (custom := custom_for(about, place, settled)):
            return f"{DOES_NOT_SAY} {custom}"
        not_yet = "Not in this step. " * _is_for_later(about, wanted, place, number)
        return not_yet + naming_the_dish(context, place, quote(place, number, wanted))
    if wanted == roots("serve") and (
        sides := [each.name for each in place.reading.ingredients if "serve" in each.written]
    ):
        return f"{capitalised(listed(sides))}."
    tip = next((tip for tip in place.reading.tips if wanted and wanted <= subjects(tip)), None)
    return f"A tip says: {tip}" if tip else unsaid(about, place)


@tool(Effect.READ_ONLY, while_cooking=True, for_model=False)
def make_ahead(context: Context) -> str:
    """Quote what the current recipe says about making any of it ahead."""
    reading = context.cooking().reading
    texts = (*(step.spoken for step in reading.steps), *reading.tips)
    said = next((each for text in texts for each in split_sentences(text) if AHEAD.search(each)), "")
    return f"The recipe says: {said}" if said else DOES_NOT_SAY


@tool(Effect.READ_ONLY, while_cooking=True)
def read_method(context: Context, start: int = 0, ahead: bool = False) -> Reply:
    """Read the current recipe's steps through, a few at a time, from an index or those `ahead`, without moving."""
    start = context.cooking().number if ahead else start
    steps, end = context.cooking().reading.steps, start + STEPS_AT_A_TIME
    text = " ".join(step.spoken for step in steps[start:end])
    if end < len(steps):
        return Reply(f"{text} More?", on_more=Call("read_method", {"start": end}))
    return Reply(f"{text} That's the end.")


@tool(Effect.READ_ONLY, while_cooking=True)
def read_tips(context: Context, start: int = 0) -> Reply:
    """Read the current recipe's tips, one at a time, from an index."""
    tips = context.cooking().reading.tips[start:]
    if not tips:
        return Reply("This recipe has no tips.")
    if len(tips) == 1:
        return Reply(tips[0])
    return Reply(f"{tips[0]} Another?", on_yes=Call("read_tips", {"start": start + 1}))
