"""Reads a whole breath by the roles of its clauses, where the phrasebook alone would answer beside the point."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from agent.offline import wording
from agent.offline.dialogue import AGREEMENT
from agent.offline.matches import ACTED_ON, KEPT_OFFLINE, Match
from agent.offline.phrasebook import NOTHING, Phrasing
from agent.offline.recipe_talk import onward, statements
from agent.offline.recipe_talk.questions import LAST_RESORT, LOOK_UP, OTHER_PEOPLE, of_a_known_kind
from agent.offline.recipe_talk.roles import Role, Roles, Said, vocabulary
from agent.offline.weighing import BY_THE_RECIPE, MOVES_ON
from agent.tooling.context import Context
from agent.tooling.slots import LIKELY
from agent.tools.cooking.naming import among
from kitchen.cooking.dishes import Place
from kitchen.cooking.subjects import IN_ANY_KITCHEN, VERBS, recipe_subjects, roots
from kitchen.foods.advice.techniques import rescue_for
from kitchen.measures.numbers import parse_number

PAUSE = re.compile(r" [.,] | but | (?:and|so) (?=what |how |should |can |do i |i |it |they )")
ASKS_FOR_A_STEP = re.compile(r"\b(?:next|steps?|instructions?|skip|continue|proceed|else|(?:go|move|carry) on)\b")
IDLE_WORDS = {"", *wording.COURTESIES, *statements.WORDS["agreeing"]} - {"now", "then"}
READ_AGAIN = (*BY_THE_RECIPE, "how_to_cut", "peek_step")  # even when they are asked for word for word
OF_THIS_STEP = ("list_ingredients", "ingredients_for", "needs_equipment", "list_preparation")
RESCUE = Phrasing(tool="rescue")
MOST_CLAUSES = 4


class Breath(NamedTuple):
    text: str
    said: list[Said]

    @classmethod
    def of(cls, text: str, roles: Roles, *, asked: bool) -> Breath:
        clauses = [each for each in PAUSE.split(wording.TAG.sub("", text)) if wording.trimmed(each) not in IDLE_WORDS]
        clauses = clauses[-MOST_CLAUSES:]
        return cls(text, [roles.of(each, asked=asked and each is clauses[-1]) for each in clauses])


def reconsidered(found: list[Match], breath: Callable[[], Breath], context: Context) -> list[Match]:
    place, names = context.cooking(), [match.call.name for match in found if match.certainty >= ACTED_ON]
    if names == ["find_recipe"] and place.step and not context.holds("choosing"):
        return _not_a_search(breath(), context) or found
    is_loose = all(_is_loose(match, place) for match in found)
    if not is_loose and place.step and all(_is_loose(each, place) or _is_too_late(each) for each in found):
        is_loose = any(each.role is Role.DONE for each in breath().said)
    if not (is_loose or names[-1:] in ([MOVES_ON], ["steps_left"])):
        return found
    text, said = breath()
    if names in ([MOVES_ON], ["acknowledge"]) and found[-1].weak and said and _is_a_complaint(said[-1], place):
        return [Match(RESCUE.call({"problem": said[-1].words}), statements.BEST_LEFT_TO_A_MODEL, RESCUE)]
    asks_if_over = names[-1:] == ["steps_left"] and found[-1].call.arguments.get("yes_or_no") and " eat" not in text
    is_last = place.number == len(place.reading.steps)
    if asks_if_over and not is_last and any(onward.finishes_the_step(each, context) for each in said):
        not_yet = replace(found[-1], call=found[-1].call.given(count=False))
        return [not_yet, replace(not_yet, call=onward.BEGIN.call({}), phrasing=onward.BEGIN)]
    if names == [MOVES_ON] and not ASKS_FOR_A_STEP.search(text):
        troubles = (each for each in said[-2:-1] if onward.is_trouble(each) and _is_ours(each, place))
        for each in troubles:
            is_plain = rescue_for(each.words, place.recipe.title) or not onward.FROM_NOW.search(PAUSE.split(text)[-1])
            if is_plain and not onward.finishes_the_step(each, context):  # "it's all stuck; what do I do?"
                return [Match(RESCUE.call({"problem": each.words}), statements.BEST_LEFT_TO_A_MODEL, RESCUE)]
    if names in (["yes"], ["okay"]) and found[0].certainty < LIKELY and place.step and any(map(_is_of_the_food, said)):
        found = [Match(statements.NOTED.call({}), found[0].certainty, statements.NOTED)]  # and takes no offer
    if is_loose and names == ["peek_step"] and (len(said) > 1 or onward.AGREES.match(text)) and _is_untroubled(said):
        return [replace(found[-1], call=onward.BEGIN.call({}), phrasing=onward.BEGIN)]  # "good; what is step two?"
    if is_loose and (ahead := onward.request(text, said, context)):
        return found if MOVES_ON in names and min(each.certainty for each in found) > ahead.certainty else [ahead]
    return found


def _not_a_search(breath: Breath, context: Context) -> list[Match]:
    """Mid-recipe, "what kind of apples do you recommend?" is about this one."""
    if len(breath.said) > 1 and (ahead := onward.request(*breath, context)):
        return [ahead]
    for each in breath.said[-1:]:
        if kind := of_a_known_kind(each.words, context, asked=each.asked):
            return [kind]
    is_of_this_one = re.search(r"\b(?:this|it|instead|why)\b", breath.text)
    return last_resort(breath, context) if is_of_this_one else []


def last_resort(breath: Breath, context: Context) -> list[Match]:
    """What the recipe says of it, or that it says nothing: either is of more use than not being understood."""
    for each in reversed(breath.said):
        if not _is_ours(each, context.cooking()):
            continue
        if each.role in (Role.QUESTION, Role.MAY_I, Role.WHAT_TO_DO) and each.score >= onward.CLEAR:
            if each.asked or " or " in each.words:
                return [Match(LOOK_UP.call({"about": each.words}), LAST_RESORT, LOOK_UP)]
        elif onward.is_trouble(each):
            return [Match(RESCUE.call({"problem": each.words}), LAST_RESORT, RESCUE)]
    return []


def _is_too_late(match: Match) -> bool:
    """Whether it can't be what is meant, once the step is said to be done."""
    ready_for_more = match.call.name == "when_done" and re.search(r"\bready (?:to|for)\b", str(match.call.arguments))
    return match.call.name in OF_THIS_STEP or bool(ready_for_more)


def _is_untroubled(said: list[Said]) -> bool:
    return not any(onward.is_trouble(each) or onward.DOUBTS.search(each.words) for each in said)


def _is_a_complaint(said: Said, place: Place) -> bool:
    """ "It looks a bit dry" has the shape of a report. What the step waits for is never trouble."""
    goal = statements.GOAL.split(place.step.text.lower())[1:] if place.step else []
    state = statements.STATE.match(said.words)
    return onward.is_trouble(said) and state is not None and not roots(state["state"]) & roots(" ".join(goal))


def _is_of_the_food(said: Said) -> bool:
    return said.role is Role.DONE and said.score >= onward.CLEAR and not AGREEMENT.search(said.words)


def _is_ours(said: Said, place: Place) -> bool:
    about = roots(said.words)
    strange = about - recipe_subjects(place.reading) - IN_ANY_KITCHEN - VERBS - statements.foods(said.words)
    strange -= vocabulary(*Role)
    is_about_it = re.search(r"\b(?:it|they|them|these|this|one)\b", said.words)
    if not (
        is_about_it
        or about & (recipe_subjects(place.reading) | IN_ANY_KITCHEN) - {"food"}
        or statements.foods(said.words)
    ):
        return False
    return 2 * len(strange) <= len(about) + bool(is_about_it) and not OTHER_PEOPLE.search(said.words)


def _is_loose(match: Match, place: Place) -> bool:
    """Whether a request that the next step answers may take its place."""
    name, arguments = match.call.name, match.call.arguments
    if match.tool is None or match.weak:
        return name != NOTHING
    if name == "peek_step" and (step := arguments.get("step")):
        return (len(place.reading.steps) if step == "last" else parse_number(step)) == place.number + 1
    if name == "start_recipe" and among(arguments.get("dish", ""), [place]):
        return True
    return name in (*BY_THE_RECIPE, "help", "how_to_cut", "stock_pantry") or (
        match.certainty < KEPT_OFFLINE and not match.answers
    )
