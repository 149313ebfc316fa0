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
from agent.offline.recipe_talk.questions import LAST_RESORT, OTHER_PEOPLE, of_a_known_kind
from agent.offline.recipe_talk.roles import Role, Roles, Said, vocabulary
from agent.offline.weighing import BY_THE_RECIPE, LOOK_UP, MOVES_ON
from agent.tooling.context import Context
from agent.tooling.slots import LIKELY
from agent.tools.cooking.naming import among
from agent.tools.questions.quoting import step_answering
from kitchen.cooking.custom import custom_for
from kitchen.cooking.dishes import Place
from kitchen.cooking.subjects import IN_ANY_KITCHEN, VERBS, food_roots, recipe_subjects, roots
from kitchen.foods.advice.techniques import as_a_fault, rescue_by_gist, rescue_for
from kitchen.measures.numbers import parse_number

PAUSE = re.compile(
    r" [.,] | but | (?:and|so) (?=what |how |should |can |do i |i |am |it |they "
    r"|(?:is|are|was|were|do|does|did) (?:it|they|that|the) )"
)
ASKS_FOR_A_STEP = re.compile(r"\b(?:next|steps?|instructions?|skip|continue|proceed|else|(?:go|move|carry) on)\b")
IDLE_WORDS = {"", *wording.COURTESIES, *statements.WORDS["agreeing"]} - {"now", "then"}
READ_AGAIN = (*BY_THE_RECIPE, "how_to_cut", "peek_step")  # even when they are asked for word for word
OF_THIS_STEP = ("repeat", "list_ingredients", "ingredients_for", "needs_equipment", "list_preparation")
THIS_DISH = re.compile(r"\b(?:in (?:this|it|here)|is (?:it|this))\b")
IS_IT_READY = re.compile(r"(?:is|are) (?:it|they|the dish) (?:all )?(?:done|ready|finished)(?: now| then| yet)?")
RESCUE, STEPS_LEFT = Phrasing(tool="rescue"), Phrasing(tool="steps_left")
OFFER_NEXT = Phrasing(tool="offer_next_step")
MOST_CLAUSES = FRAGMENT_WORDS = 4


class Breath(NamedTuple):
    text: str
    said: list[Said]

    @classmethod
    def of(cls, text: str, roles: Roles, *, asked: bool) -> Breath:
        clauses = [each for each in PAUSE.split(wording.TAG.sub("", text)) if wording.trimmed(each) not in IDLE_WORDS]
        clauses = clauses[-MOST_CLAUSES:]
        return cls(text, [roles.of(each, asked=asked and each is clauses[-1]) for each in clauses])


def reconsidered(found: list[Match], text: str, breath: Callable[[], Breath], context: Context) -> list[Match]:
    """The breath is read only if it could change anything, since that takes time."""
    place, names = context.cooking(), _names(found)
    is_under_way = place.step or THIS_DISH.search(text)
    if names == ["find_recipe"] and is_under_way and not context.holds("choosing"):
        return _not_a_search(breath(), context) or found
    is_loose = all(_is_loose(match, place) for match in found)
    if not is_loose and place.step and all(_is_loose(each, place) or _is_too_late(each, place) for each in found):
        is_loose = any(each.role is Role.DONE for each in breath().said)
    if names[-1:] == ["when_done"] and _asks_if_over(breath(), context):
        found, names = [Match(STEPS_LEFT.call({"yes_or_no": "true"}), found[-1].certainty, STEPS_LEFT)], ["steps_left"]
    may_hide_trouble = names == [MOVES_ON] and not ASKS_FOR_A_STEP.search(text)
    if not (is_loose or may_hide_trouble or names[-1:] == ["steps_left"]):
        return found
    if trouble := _trouble(found, breath(), context):
        return [Match(RESCUE.call({"problem": trouble}), statements.BEST_LEFT_TO_A_MODEL, RESCUE)]
    return _not_over_yet(found, breath(), context) or (_read_again(found, breath(), context) if is_loose else found)


def _names(found: list[Match]) -> list[str]:
    return [match.call.name for match in found if match.certainty >= ACTED_ON]


def _trouble(found: list[Match], breath: Breath, context: Context) -> str:
    """The clause that tells of a mishap, where that is the point of the breath."""
    (text, said), names, place = breath, _names(found), context.cooking()
    if names in ([MOVES_ON], ["acknowledge"]) and found[-1].weak and said and _is_a_complaint(said[-1], place):
        return said[-1].words
    troubles = [each for each in said[:-1] if onward.is_trouble(each) and _is_ours(each, place)]
    if set(names) <= set(BY_THE_RECIPE):  # "it's very thick; should I add more milk?"
        return next((each.words for each in troubles if rescue_for(as_a_fault(each.words), place.recipe.title)), "")
    if names == [MOVES_ON] and not ASKS_FOR_A_STEP.search(text) and troubles and troubles[-1] is said[-2]:
        last = troubles[-1]  # "it's all stuck; what do I do?"
        is_plain = rescue_for(last.words, place.recipe.title) or not onward.FROM_NOW.search(PAUSE.split(text)[-1])
        return last.words if is_plain and not onward.finishes_the_step(last, context) else ""
    return ""


def _asks_if_over(breath: Breath, context: Context) -> bool:
    """After a step with nothing to wait for, "that's mixed; is it ready?" asks about the whole dish."""
    step, said = context.cooking().step, breath.said
    if step is None or step.timings or statements.GOAL.search(step.text) or not said:
        return False
    return bool(IS_IT_READY.fullmatch(said[-1].words)) and any(onward.finishes_the_step(each, context) for each in said)


def _not_over_yet(found: list[Match], breath: Breath, context: Context) -> list[Match]:
    """ "That's mixed. Is that it?" gets a no, and the next step."""
    place = context.cooking()
    asks_if_over = _names(found)[-1:] == ["steps_left"] and found[-1].call.arguments.get("yes_or_no")
    if not asks_if_over or " eat" in breath.text or place.number == len(place.reading.steps):
        return []
    if not any(onward.finishes_the_step(each, context) for each in breath.said):
        return []
    not_yet = replace(found[-1], call=found[-1].call.given(count=False))
    return [not_yet, _moving_on(not_yet)]


def _moving_on(match: Match) -> Match:
    return replace(match, call=onward.BEGIN.call({}), phrasing=onward.BEGIN)


def _read_again(found: list[Match], breath: Breath, context: Context) -> list[Match]:
    (text, said), names, place = breath, _names(found), context.cooking()
    if names == ["yes"] and found[0].certainty >= LIKELY and context.holds("asked") and not place.step:
        return found
    if names in (["yes"], ["okay"]) and found[0].certainty < LIKELY and place.step and any(map(_is_of_the_food, said)):
        found = [Match(statements.NOTED.call({}), found[0].certainty, statements.NOTED)]  # and takes no offer
    if names == ["peek_step"] and (len(said) > 1 or onward.AGREES.match(text)) and _is_untroubled(said):
        return [_moving_on(found[-1])]  # "good; what is step two?"
    if ahead := onward.request(text, said, context):
        return found if MOVES_ON in names and min(each.certainty for each in found) > ahead.certainty else [ahead]
    if said and set(names) <= set(BY_THE_RECIPE) and onward.is_answered_next(said, context):
        return [Match(onward.BEGIN.call({}), statements.NEEDS_THE_WAKE_WORD, onward.BEGIN)]
    is_a_guess = names == [MOVES_ON] and found[-1].certainty < KEPT_OFFLINE and not found[-1].weak
    if is_a_guess and place.step and said and said[-1].role is Role.WHAT_TO_DO and " the " in said[-1].words:
        return [Match(LOOK_UP.call({"about": said[-1].words}), LAST_RESORT, LOOK_UP)]  # the next step doesn't have it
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
    place = context.cooking()
    for each in reversed(breath.said):
        if not _is_ours(each, place):
            continue
        if each.role in (Role.QUESTION, Role.MAY_I, Role.WHAT_TO_DO) and each.score >= onward.CLEAR:
            if each.asked or " or " in each.words:
                return [Match(LOOK_UP.call({"about": each.words}), LAST_RESORT, LOOK_UP)]
        elif onward.is_trouble(each) or _has_a_remedy(each):
            return [Match(RESCUE.call({"problem": each.words}), LAST_RESORT, RESCUE)]
        is_a_fragment = each.words.count(" ") < FRAGMENT_WORDS and not onward.PREDICATE.search(each.words)
        if (each.asked or is_a_fragment) and _has_an_answer(each.words, place):
            return [Match(LOOK_UP.call({"about": each.words}), LAST_RESORT, LOOK_UP)]
        if place.step and _may_be_a_report(each) and _is_untroubled(breath.said) and not breath.said[-1].asked:
            return [Match(OFFER_NEXT.call({}), LAST_RESORT, OFFER_NEXT)]
    if breath.said and all(each.role is Role.REMARK and each.score >= onward.AN_EXAMPLE for each in breath.said):
        return [Match(statements.NOTED.call({}), LAST_RESORT, statements.NOTED)]
    return []


def _has_a_remedy(said: Said) -> bool:
    return said.role in (Role.TROUBLE, Role.REMARK) and bool(rescue_by_gist(said.words))


def _may_be_a_report(said: Said) -> bool:
    if statements.UNFINISHED.search(said.words):
        return False
    has_a_figure = any(map(parse_number, set(said.words.split()) - {"a", "an"}))
    return said.role is Role.DONE and not (
        has_a_figure or statements.instructs(said.words) or said.words.count(" ") < 2
    )


def _has_an_answer(words: str, place: Place) -> bool:
    return bool(custom_for(words, place) or step_answering(roots(words), place) == place.number)


def _is_too_late(match: Match, place: Place) -> bool:
    """Whether it can't be what is meant, once the step is said to be done."""
    name, words = match.call.name, " ".join(map(str, match.call.arguments.values()))
    if name == "peek_step":
        return not words
    return name in OF_THIS_STEP or (name == "when_done" and bool(re.search(r"\bready (?:to|for)\b", words)))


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
    strange = about - recipe_subjects(place.reading) - IN_ANY_KITCHEN - VERBS - food_roots(said.words)
    strange -= vocabulary(*Role)
    is_about_it = re.search(r"\b(?:it|they|them|these|this|one)\b", said.words)
    if not (
        is_about_it or about & (recipe_subjects(place.reading) | IN_ANY_KITCHEN) - {"food"} or food_roots(said.words)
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
    if name == "start_recipe" and (dish := arguments.get("dish")):
        return dish == "start" or bool(among(dish, [place])) or match.certainty < KEPT_OFFLINE
    return name in (*BY_THE_RECIPE, "help", "how_to_cut", "stock_pantry") or (
        match.certainty < KEPT_OFFLINE and not match.answers
    )
