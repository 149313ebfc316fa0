"""A report in the step's words that tells of less than all its work: "the lard has melted", with onions to fry."""

import re
from dataclasses import replace

from agent.offline import wording
from agent.offline.matches import ACTED_ON, KEPT_OFFLINE, Match
from agent.offline.phrasebook import Phrasing
from agent.offline.recipe_talk import statements
from agent.offline.recipe_talk.stove import ASKS_FOR_A_STEP, OFFER_NEXT, PAUSE
from agent.offline.weighing import MOVES_ON
from agent.tooling.context import Context
from agent.tooling.slots import SURE
from agent.tools.questions.amounts import COOKWARE
from agent.tools.questions.quoting import parts
from kitchen.cooking.subjects import food_roots, roots, subjects
from kitchen.reading.model import Step

TO_HAND = re.compile(r"\b(?:is|are) (?:off|on the (?:side|counter|table))$|\bgot (?:the|my) .+ (?:ready|out)$")
IN_A_VESSEL = re.compile(r"in (?:the|a) ")
UNDER_WAY = re.compile(r"\w+ing\b")
STARTING_STATES = [
    (roots(work), re.compile(rf"\b{wording.either(states)}\b"))
    for work, states in statements.WORDS["starting_states"].items()
]
PLEASANTRIES = roots(" ".join((*statements.WORDS["agreeing"], "yep nicely")))
NOT_YET = re.compile(r"\b(?:i|we) (?:have not \w+(?: \w+){0,3} yet|(?:have|am|are) not (?:quite )?(?:done|finished))\b")
PEEK = Phrasing(tool="peek_step")
DESCRIBES = re.compile(r"\b(?:\w+ed|the \w+)\b")  # "the warm milk" and "melted butter" ask for no work


def doubted(match: Match, text: str, context: Context) -> Match:
    """Sous then asks before it moves on. A breath that asks for the next step gets it, unless it says "not yet"."""
    step, words = context.place.step if context.place else None, wording.trimmed(text)
    if step is None or match.call.name != MOVES_ON or not ACTED_ON <= match.certainty < SURE:
        return match
    if NOT_YET.search(words) and words.endswith("next") and "what" in words.split():
        return replace(match, call=PEEK.call({}), phrasing=PEEK)
    if PAUSE.search(words) or any(each.search(words) for each in (ASKS_FOR_A_STEP, statements.OPEN_QUESTION)):
        return match
    if wording.QUESTION.match(words) or not _falls_short(words, step):
        return match
    return replace(match, call=OFFER_NEXT.call({}), phrasing=OFFER_NEXT, certainty=KEPT_OFFLINE)


def _is_only_ready_to_start(words: str, step: Step) -> bool:
    """ "The butter is soft" is how it is before it is beaten, and "the onions are chopped" before they are fried."""
    work, *goal = statements.GOAL.split(step.text.lower())
    asked_for, rest = roots(" ".join((DESCRIBES.sub("", work), *goal))), words
    for causes, states in STARTING_STATES:
        if not asked_for & (causes | roots(" ".join(states.findall(words)))):
            rest = states.sub("", rest)
    things = roots(rest) & (food_roots(words) | COOKWARE)
    return rest != words and bool(things) and roots(rest) <= things | PLEASANTRIES


def _falls_short(words: str, step: Step) -> bool:
    foods, said = food_roots(words), statements.STATE.match(words)
    if foods and TO_HAND.search(words) and roots("add mix") & subjects(step.text):
        return True
    if _is_only_ready_to_start(words, step):
        return True
    if said is None or statements.SAYS_DONE.search(words) or " and " in words:
        return False
    state, goal = said["state"], " ".join(statements.GOAL.split(step.text.lower())[1:])
    if foods and state.endswith("ed") and f" {state} {words.removeprefix('the ').split()[0]}" in step.spoken:
        return not roots(state) & roots(step.spoken.split()[0])  # "stir in the grated carrots" is more than grating
    if not (goal or step.timings) or roots(state) & subjects(goal):
        return False
    if UNDER_WAY.match(state):
        return bool(step.timings)
    if IN_A_VESSEL.match(state):
        return bool(goal)
    last = parts(step.spoken)[-1]
    return bool(foods and food_roots(last)) and not foods & subjects(last)
