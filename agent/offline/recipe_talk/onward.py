"""Talk whose answer is the next step: "The pan is hot. What goes in?", "Should I bake them now?"."""

import re

from agent.offline import wording
from agent.offline.matches import Match
from agent.offline.phrasebook import Phrasing
from agent.offline.recipe_talk import statements
from agent.offline.recipe_talk.roles import Role, Said, vocabulary
from agent.tooling.context import Context
from agent.tooling.slots import numbers_in
from agent.tools.questions.amounts import COOKWARE
from agent.tools.questions.quoting import step_answering
from kitchen.cooking.dishes import Place
from kitchen.cooking.subjects import IN_ANY_KITCHEN, VERBS, Roots, food_roots, recipe_subjects, roots, step_subjects
from kitchen.foods.table import foods_in
from kitchen.measures.numbers import parse_number

ONWARD = Phrasing(tool="next_step", arguments={"or_more": "true"})
BEGIN = Phrasing(tool="next_step")
FORWARD = (Role.ONWARD, Role.BEGINNING, Role.WHAT_TO_DO, Role.MAY_I)
STEPS_AHEAD = 3
CLEAR = 0.45  # a role's score, for it to be acted on with no other sign
FAINT, LIKELY_AT_THE_START = 0.2, 0.38
AN_EXAMPLE = 0.75  # as good as word for word: "I'm all ears"
A_REAL_QUESTION = 0.5  # below this, a clause is a question only for being like no other role
VERY_CLEAR = 0.6  # for what has not the form of its role

FROM_NOW = re.compile(
    r"^(?:lets|i (?:assume|guess|suppose)) "
    r"|\b(?:now|next|then|else|after (?:that|this|i)|time (?:to|for)|ready (?:to|for))\b"
)
SHOULD_I = re.compile(r"(?:should|shall|can|may|do) (?:i|we)\b")
GATHERING = re.compile(r"\bingredients?\b|\bthem (?:first|before)")
ASKS_TO_HEAR = re.compile(r"(?:give|read|list|tell|have|hear|the ingredients)\b")
ITS_USE = re.compile(r"^(?:how|what) do (?:i|we) use (?:it|them)(?: for)?$")
FURTHER = re.compile(r"\b(?:more|next|other|last|following|remaining)\b")
GO_ON = re.compile(rf"\b{wording.either(statements.WORDS['going_on'])}")
MORE_TO_DO = re.compile(
    r"^what (?:\w+ )?(?:do|should|shall|can) (?:i|we)\b.*\b(?:do|add)\b|\b(?:do|add) (?:any|some)thing"
)
AGREES = re.compile(rf"^{wording.either(statements.WORDS['agreeing'])}\b")
DOUBTS = re.compile(rf"\b{wording.either(statements.WORDS['doubts'])}\b")
PREDICATE = re.compile(
    r"\b(?:is|are|am|has|have|had|got|went|came|(?:look|seem|feel|smell)s?|it|they|all|both|ready)\b"
)
SEEKS_ASSURANCE = re.compile(r"^(?:why|(?:is|are|was|does|do|should) (?:it|that|this|they|the|my))\b")
WHEN_TO_ADD = re.compile(r"^when (?=.*\b(?:add|go in)\b)")
OF_NO_STEP = roots(
    "mixture mix ingredients food dish ready set start begin make prepare time finish assume guess imagine"
)
OUT, HEATING = roots("remove"), roots("cook wait oven fridge")
PRAISE = roots("good great tasty hot soft")
PUTTING = roots("add put place")


def request(text: str, said: list[Said], context: Context) -> Match | None:
    """Never for a question about an amount, a time, a heat or a pan, nor beside any sign of trouble."""
    place = context.cooking()
    reports = [each for each in said if finishes_the_step(each, context)]
    rest = [_as_guess(each, finished=bool(reports)) for each in said if each not in reports]
    asking = next((each for each in reversed(rest) if each.role in FORWARD), None)
    if any(_holds_back(each, asking) for each in rest) or (asking and _is_still_to_go_in(asking, place)):
        return None
    if asking and not reports and _is_only_a_name(asking.words.removeprefix("" if place.step else "what about ")):
        return None
    if asking is None:
        return Match(ONWARD.call({}), statements.NEEDS_THE_WAKE_WORD, statements.DONE) if reports else None
    told = (each.words for each in said if each.role is Role.DONE or statements.tells_of_work_done(each.words))
    reported = any(asking.role is not Role.MAY_I or not statements.has_only_begun(words, place) for words in told)
    if place.step is None:
        onward = asking.role is not Role.MAY_I or roots(asking.words) <= OF_NO_STEP | roots("cook bake")
        onward = onward and (asking.asked or (asking.score >= LIKELY_AT_THE_START and _says_go_on(asking)))
        if any(GATHERING.search(each.words) for each in rest if each is asking or ASKS_TO_HEAR.match(each.words)):
            onward, asking = onward and context.holds("listing"), asking._replace(role=Role.ONWARD)
            onward = onward and bool(FURTHER.search(asking.words))
    elif asking.role is Role.ONWARD:
        onward = asking.score >= CLEAR or (
            asking.asked and asking.score >= FAINT and bool(reported or AGREES.match(text))
        )
        onward = onward and (asking.asked or bool(reports) or _says_go_on(asking))
    elif (asking.role is Role.BEGINNING and not reported) or not (asking.asked or asking.score >= CLEAR):
        onward = False
    else:
        onward = _lies_ahead(asking, place, finished=bool(reports), reported=reported, agreed=bool(AGREES.match(text)))
    strange = roots(asking.words) - OF_NO_STEP - recipe_subjects(place.reading) - IN_ANY_KITCHEN - VERBS
    if not onward or len(strange - food_roots(asking.words) - vocabulary(*FORWARD)) > reported + (
        asking.score >= CLEAR
    ):
        return None
    cooks_own = asking.asked and (re.search(r"\b(?:i|we)\b", asking.words) or reports)
    mine = (
        not strange
        and cooks_own
        and asking.score >= CLEAR
        and not (statements.INSTRUCTING.search(text) or "you" in asking.words.split())
    )
    phrasing = ONWARD if place.step or asking.role is Role.ONWARD else BEGIN
    return Match(phrasing.call({}), statements.PLAIN if mine else statements.NEEDS_THE_WAKE_WORD, phrasing)


def is_answered_next(said: list[Said], context: Context) -> bool:
    """Whether, with this step behind them, the cook asks what only the next one tells: "when does the meat go in?"."""
    place, (*before, asking) = context.cooking(), said
    others = [each for each in before if not finishes_the_step(each, context)]
    if place.step is None or not asking.asked or DOUBTS.search(asking.words) or any(map(is_trouble, others)):
        return False
    about = roots(asking.words) - OF_NO_STEP
    if statements.asks_a_detail(WHEN_TO_ADD.sub("", asking.words)) or about <= step_subjects(place.step):
        return False
    is_at_ease = not (place.step.timings or any(DOUBTS.search(each.words) for each in others))
    is_behind = others != before or (is_at_ease and bool(FROM_NOW.search(asking.words)))
    return is_behind and step_answering(about, place) == place.number + 1


def _is_still_to_go_in(asking: Said, place: Place) -> bool:
    """ "The flour is in; what about the milk?", where this step has both."""
    taken = roots(" , ".join(use.ingredient.name for use in place.step.uses if not use.again)) if place.step else set()
    return asking.words.startswith("what about") and bool(food_roots(asking.words) & taken)


def _says_go_on(said: Said) -> bool:
    return said.score >= AN_EXAMPLE or bool(GO_ON.search(said.words))


def _as_guess(said: Said, *, finished: bool) -> Said:
    """Any "should I" may be a guess at the next step, if that step bears it out."""
    if said.role is not Role.QUESTION:
        return said
    if finished and (MORE_TO_DO.search(said.words) or _is_unfamiliar(said)):
        return said._replace(role=Role.WHAT_TO_DO)
    return said._replace(role=Role.MAY_I, score=0) if SHOULD_I.match(said.words) else said


def _is_unfamiliar(said: Said) -> bool:
    """A whole question, like none that is known, which checks nothing."""
    words = said.words.split()
    is_whole = said.asked and len(words) > 2 and not any(parse_number(word) for word in words)
    return is_whole and said.score < A_REAL_QUESTION and not SEEKS_ASSURANCE.search(said.words)


def _holds_back(said: Said, asking: Said | None) -> bool:
    if said.role in FORWARD:
        return statements.asks_a_detail(ITS_USE.sub("", said.words)) or bool(
            DOUBTS.search(said.words.removesuffix(" yet"))
        )
    if said.role is Role.QUESTION:
        is_clear = said.score >= (CLEAR if said.asked or statements.asks_a_detail(said.words) else VERY_CLEAR)
        return asking is None or is_clear or bool(wording.QUESTION.match(said.words))
    if asking and asking.role in (Role.ONWARD, Role.BEGINNING):
        return is_trouble(said)
    return is_trouble(said) or (said.role is not Role.REMARK and bool(DOUBTS.search(said.words)))


def is_trouble(said: Said) -> bool:
    return said.role is Role.TROUBLE and (said.score >= CLEAR or bool(DOUBTS.search(said.words)))


def finishes_the_step(said: Said, context: Context) -> bool:
    """By the recipe's own words or, failing those, by the shape of a report that is no other step's."""
    if said.asked or wording.SEEKS_AGREEMENT.search(said.words):
        return False
    place, report = context.cooking(), statements.report(said.words.removesuffix(" now"), context)
    if report and report.call.name == "next_step":
        return True
    if place.step is None or said.role is not Role.DONE or said.score < CLEAR or DOUBTS.search(said.words):
        return False
    if not (PREDICATE.search(said.words) or statements.PAST.search(said.words) or _opens_with_its_food(said, place)):
        return False  # "whereabouts in the oven" is near to a report only in its sound
    if statements.has_only_begun(said.words, place) or statements.is_only_partly(said.words, place):
        return False
    degree = statements.TO_A_DEGREE.search(said.words)
    if degree and not (
        roots(degree[1]) <= step_subjects(place.step) | PRAISE or statements.AS_IT_SHOULD_BE.search(said.words)
    ):
        return False  # "it's very thick" may as well be a worry
    if numbers_in(said.words, context) and not statements.PAST.search(said.words):
        return False
    about = roots(said.words) - statements.FINISHING
    known = about & (recipe_subjects(place.reading) | IN_ANY_KITCHEN | VERBS)
    is_whole = not statements.UNFINISHED.search(said.words) and bool(
        about or statements.PAST.search(said.words) or said.words.endswith(" now")
    )
    named = about & (COOKWARE | food_roots(said.words))
    is_ours = 2 * len(known) >= len(about) and (not named or bool(about & step_subjects(place.step)))
    return is_whole and is_ours and statements.is_no_other_steps(said.words, place, ahead=0)


def _opens_with_its_food(said: Said, place: Place) -> bool:
    """As in "eggs in" and "oven on"."""
    opening = said.words.removeprefix("the ").partition(" ")[0]
    return not _is_only_a_name(said.words) and bool(roots(opening) & recipe_subjects(place.reading))


def _is_only_a_name(words: str) -> bool:
    name = words.removeprefix("the ")
    return any(found.end - found.start == len(name) for found in foods_in(name))


def _ahead(place: Place, count: int) -> Roots:
    return frozenset().union(*map(step_subjects, place.reading.steps[place.number : place.number + count]))


def _lies_ahead(asking: Said, place: Place, *, finished: bool, reported: bool, agreed: bool) -> bool:
    """Once the step is done, the next is the answer, however far ahead the cook has guessed."""
    assert place.step is not None
    about, here = roots(asking.words) - OF_NO_STEP, step_subjects(place.step)
    ahead, from_now = _ahead(place, STEPS_AHEAD if reported else 1), FROM_NOW.search(asking.words)
    actions, things = about & VERBS - PUTTING, about - VERBS
    if not ahead:
        return False
    if asking.role is Role.MAY_I:
        if (actions or about) & roots(statements.GOAL.split(place.step.text)[0]):
            return False  # this step is being read back
        is_next = bool(actions & ahead or (things and things <= ahead - here))
        is_next = is_next or bool(about and not actions and about <= ahead)
        of_the_recipe = food_roots(asking.words) <= recipe_subjects(place.reading) and "serve" not in asking.words
        moves_on = asking.score > 0 and (
            finished or (reported and (not about or (about == OUT and bool(here & HEATING))))
        )
        return of_the_recipe and (moves_on or bool((reported or from_now) and is_next))
    if reported or from_now:
        return True
    if about and about <= PUTTING:
        return not (place.step.uses and PUTTING & here) and bool(place.reading.steps[place.number].uses)
    if agreed and asking.words.startswith("where") and about & PUTTING:
        return bool(things <= ahead and PUTTING & ahead) and not PUTTING & roots(place.step.text)
    if agreed and " do with " in asking.words:  # of what this step has made, and not of what it takes
        return not things & roots(" ".join(use.ingredient.name for use in place.step.uses if not use.again)) - ahead
    return bool(about & ahead - here) and not about - PUTTING & here
