"""Questions whose answer is the next step: "The pan is hot. What goes in?", "Should I bake them now?"."""

import re

from agent.offline import wording
from agent.offline.matches import Match
from agent.offline.phrasebook import Phrasing
from agent.offline.recipe_talk import statements
from agent.tooling.context import Context
from kitchen.cooking.dishes import Place
from kitchen.cooking.subjects import IN_ANY_KITCHEN, VERBS, Roots, recipe_subjects, roots, step_subjects

ONWARD = Phrasing(tool="next_step", arguments={"or_more": "true"})
BEGIN = Phrasing(tool="next_step")
STEPS_AHEAD = 3

PAUSE = re.compile(r" [.,] | (?:and|so) (?=what |how |should |can |do i |i |it |they )")
WHAT_TO_DO = re.compile(
    r"^(?:what|which|where)\b.*\b(?:do|add|put|go|goes)\b|^what (?:is after|about)\b"
    r"|\b(?:anything else|add (?:some|any)thing|is next|another step)\b"
)
HOW_TO = re.compile(r"^how (?:(?:do|should|can|shall) (?:i|we)|to) (?=start|begin|make|prepare|proceed|continue)")
MAY_I = re.compile(
    r"^(?:(?:should|shall|can|may|do) (?:i|we)|does (?:it|this))\b|\b(?:time|ready|set) to (?!serve|eat)"
)
BEFORE_THAT = re.compile(r"(?<=anything) .*\bbefore\b")
GO_ON = re.compile(
    r"\b(?:continue|proceed|(?:go|move|carry) on(?! (?:the|top|it)\b)|go about it|guide me|(?:next|following) "
    r"(?:one|step|instruction|task|thing)s?|(?:another|other) (?:ingredient|thing)s? to (?:add|do))\b"
)
TROUBLE = re.compile(r"\b(?:not|no|wait|before|when|does|what (?:was|will)|how (?:much|many|long|hot))\b")
STARTING = re.compile(r"\b(?:start|begin|first|(?:make|cook|prepare) (?:it|this|them)|to cook)\b")
FROM_NOW = re.compile(r"\b(?:now|next|then|else|after|time to|ready to)\b")
AGREES = re.compile(rf"^{wording.either(statements.WORDS['agreeing'])}\b")
DOUBTS = re.compile(rf"\b{wording.either(statements.WORDS['doubts'])}\b")
OF_NO_STEP = roots("mixture mix ingredients food dish ready set start begin make prepare time")
HEATING = roots("cook wait oven fridge")
PUTTING = roots("add put place")


def request(text: str, context: Context, *, asked: bool) -> Match | None:
    """Never for a question about an amount, a time, a heat or a pan, nor beside any sign of trouble."""
    place, clauses = context.place, PAUSE.split(text)
    index = next((at for at in reversed(range(len(clauses))) if _asks(clauses[at])), len(clauses) - 1)
    question, before = wording.trimmed(clauses[index]), clauses[:index]
    if place and not TROUBLE.search(text) and _says_go_on(wording.trimmed(clauses[-1]), place):
        return Match(ONWARD.call({}), statements.NEEDS_THE_WAKE_WORD, ONWARD)
    if place is None or not (asked or _asks(question)) or DOUBTS.search(text):
        return None
    if statements.asks_a_detail(BEFORE_THAT.sub("", HOW_TO.sub("", question))):
        return None
    if not (WHAT_TO_DO.search(question) or HOW_TO.match(question) or MAY_I.search(question)):
        return None
    if place.number == 1 and STARTING.search(question) and not any(map(statements.tells_of_work_done, before)):
        return None
    reported = any(map(statements.tells_of_work_done, before))
    if place.step:
        onward = _lies_ahead(question, place, reported=reported, from_now=bool(FROM_NOW.search(clauses[index])))
        onward = onward or (_finishes_the_step(before, context) and _leaves_the_step(question, place))
        onward = onward or (bool(AGREES.match(text)) and _carries_on_with(question, place))
    else:
        onward = bool(STARTING.search(question)) and "ingredient" not in question
    strange = roots(question) - OF_NO_STEP - recipe_subjects(place.reading) - IN_ANY_KITCHEN - VERBS
    if not onward or len(strange - statements.foods(question)) > reported:
        return None
    cooks_own = re.search(r"\b(?:i|we)\b", question) or _finishes_the_step(before, context)
    mine = not strange and cooks_own and not statements.INSTRUCTING.search(text)
    phrasing = ONWARD if place.step else BEGIN
    return Match(phrasing.call({}), statements.PLAIN if mine else statements.NEEDS_THE_WAKE_WORD, phrasing)


def _says_go_on(words: str, place: Place) -> bool:
    """A telling phrase, and nothing beside it that could make it mean something else."""
    rest = GO_ON.sub("", words)
    if rest == words or statements.asks_a_detail(rest) or DOUBTS.search(rest.removeprefix("you can")):
        return False
    return roots(rest) <= OF_NO_STEP | PUTTING | roots(place.recipe.title)


def _asks(clause: str) -> bool:
    return bool(wording.QUESTION.match(wording.trimmed(clause)))


def _ahead(place: Place, count: int) -> Roots:
    return frozenset().union(*map(step_subjects, place.reading.steps[place.number : place.number + count]))


def _lies_ahead(question: str, place: Place, *, reported: bool, from_now: bool) -> bool:
    assert place.step is not None
    about, here = roots(question) - OF_NO_STEP, step_subjects(place.step)
    ahead = _ahead(place, STEPS_AHEAD if reported else 1)
    if not MAY_I.search(question) or WHAT_TO_DO.search(question):
        if not ahead or reported or from_now:
            return bool(ahead)
        if about and about <= PUTTING:
            return not (place.step.uses and PUTTING & here) and bool(place.reading.steps[place.number].uses)
        return bool(about & ahead - here) and not about - PUTTING & here
    actions = about & VERBS - PUTTING or about
    if actions & roots(place.step.text):
        return False  # this step is being read back
    if reported and (not actions or (actions == roots("remove") and here & HEATING)):
        return bool(ahead)
    things = about - VERBS
    return (reported or from_now) and bool(actions & ahead or (things and things <= ahead - here))


def _finishes_the_step(clauses: list[str], context: Context) -> bool:
    reports = (statements.report(clause, context) for clause in clauses)
    return any(report and report.call.name == "next_step" for report in reports)


def _leaves_the_step(question: str, place: Place) -> bool:
    """Once the step is done, the next is the answer, however far ahead the cook has guessed."""
    assert place.step is not None
    return (
        bool(_ahead(place, 1))
        and "serve" not in question
        and not roots(question) & VERBS - PUTTING & roots(place.step.text)
    )


def _carries_on_with(question: str, place: Place) -> bool:
    """After "okay", the food that this step has dealt with is asked about for the next."""
    things = roots(question) - PUTTING
    assert place.step is not None
    only_here = things - OF_NO_STEP & step_subjects(place.step) - _ahead(place, STEPS_AHEAD)
    return " do with " in question and not only_here and bool(_ahead(place, 1))
