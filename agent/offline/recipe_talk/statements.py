"""Statements about the cooking. What they mean depends on the step, so no fixed sentence can tell them.

"The butter has melted" reports that the step is done, if melting butter is the step. "Twenty grams of butter"
and "so I melt the butter" ask to be checked.
"""

import re
from pathlib import Path
from typing import Any

import yaml

from agent.offline import wording
from agent.offline.matches import Match
from agent.offline.phrasebook import Phrasing
from agent.tooling.context import Context
from agent.tools.questions.heat import HOB
from kitchen.cooking.dishes import Place
from kitchen.cooking.subjects import IN_ANY_KITCHEN, VERBS, Roots, food_roots, recipe_subjects, roots, step_subjects
from kitchen.foods.table import foods_in
from kitchen.measures.durations import find_durations
from kitchen.measures.heat.temperatures import find_temperatures
from kitchen.measures.quantities import find_quantities
from kitchen.reading import lexicon
from kitchen.reading.model import Step

WORDS: dict[str, Any] = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CSafeLoader)
PLAIN, NEEDS_THE_WAKE_WORD, BEST_LEFT_TO_A_MODEL = 0.88, 0.65, 0.58

DONE = Phrasing(tool="next_step", arguments={"or_more": "true"}, weak=True)
NOTED = Phrasing(tool="acknowledge", weak=True)
CHECK = Phrasing(tool="check")

_IN_ED = r"(?!hundred|shred\b)\w\w+[^e\W]ed"
_PAST = rf"(?:{_IN_ED}|used|{wording.either(WORDS['past'])})\b"
PAST = re.compile(rf"\b{_PAST}")
_ADVERBS = rf"(?:{wording.either(WORDS['adverbs'])}\ )*"
DEED = re.compile(
    rf"""^(?: (?:i|we)\ (?:(?:have|had|am|are)\ (?=\w+\ ?))?{_ADVERBS}(?:{_PAST}|(?:got\ )?.+\ (?:{_PAST}|ready|in)$)
            | {_ADVERBS}(?:\w+ed|done|did|took)\ (?:it|them|that|those|the|everything|with|\w+ing)\b
            | (?:the\ )?(?:\w+\ ){{1,3}}(?:{_IN_ED}|done)$ )""",
    re.VERBOSE,
)
STATE = re.compile(
    rf"""^(?!i\ |we\ |there\ )(?:\w+\ ){{1,8}}?(?:is|are|has|have|looks?|seems?|turned|became|reached|got|came|went|s)
         \ (?:to\ be\ |been\ |look\ )?{_ADVERBS}(?P<state>.+)""",
    re.VERBOSE,
)
GATHERED = re.compile(r"^(?:(?:i|we) (?:also )?(?:have|got|found)|got)\b")
DID_IT = re.compile(r"^(?:i|we) (?:did|have done) (?:it|that|this)\b")
GOT_IT_IN = re.compile(r"(?:(?:yes|yeah|yep) )?(?:i have |i )?got (?:all )?(?:it|that|them|those)(?: all)? in")
SAYS_DONE = re.compile(r"\b(?:done|finished)$")
TIME_IS_UP = re.compile(r"\b(?:passed|up|over|gone by|elapsed)$|^it has been\b")
UNFINISHED = re.compile(rf"\b{wording.either(WORDS['unfinished'])}\b")
NOT_A_CHECK = re.compile(rf"\b{wording.either(WORDS['not_a_check'])}\b")
INSTRUCTING = re.compile(rf"\b{wording.either(WORDS['instructing'])}\b")
ABOUT_MYSELF = re.compile(r"^(?:should|shall|do|must|am) (?:i|we)\b")
OPEN_QUESTION = re.compile(r"\b(?:how|what|which|where|when|why|who)\b")
DETAIL = re.compile(
    rf"""\b{wording.either(WORDS["details"])}\b | \bthe\ time\b(?!\ to\b)
       | \b(?:which|what)\ (?:\w+\ )?{wording.either(lexicon.COOKWARE)}\b | ^what\b.*\b(?:it|them)\ in$
       | \bwhen\b(?!\ you\b) | \bserve\ \w+\ with$""",
    re.VERBOSE,
)
WHAT_TO_DO = re.compile(r"\bwhat .*\b(?:do|add|put)\b")
UNDER_WAY = re.compile(r"^(?:i am|we are) (?:now |just )?\w+ing\b")
OF_OURSELVES = re.compile(r"(?:i am|we are) (?!\w+ing\b|supposed|meant)")  # "we're open, right?" is about no food
FORETELLS = re.compile(r"(?:and )?then (?:it|they) (?:is|are)\b")  # "then they're ready" is no report
READY_TO = re.compile(r"^(?:i am |we are |it is |they are )?ready to\b")
GIVES_A_FIGURE = re.compile(r"^(?:it is|it should be|that is|it takes)\b")
HEDGE = re.compile(r"^(?:i think|i guess|i am sure|it seems|looks like) (?!to )(?:that )?(?:now )?")
AS_IT_SHOULD_BE = re.compile(rf"\b{wording.either(WORDS['as_it_should_be'])}\b")
IT_IS = re.compile(r"(?:it|they|that) (?:is|are|has|have|looks?) (?:\w+ ){0,2}(?:\w+ed|enough)$")
BEGUN = re.compile(
    r"\b(?:is|are) (?:all )?(?:(?:in|on|inside)\b|cooking|baking|frying|boiling|simmering|roasting)"
    r"|\b(?:added|put|poured|placed)\b"
)
TO_THE_BOIL = re.compile(r"\bto (?:the|a) (?:boil|simmer)\b")
PARTLY = re.compile(
    r"\b(?:(?:one|two|three|some|most|part|a few|a couple)(?= of (?:the|them)\b)|(?:(?<=is )|(?<=are ))getting"
    r"|(?:first|one) (?:batch|side|half|tray))\b"
)
TO_A_DEGREE = re.compile(r"\b(?:is|are|looks?|seems?) (?:very|a bit|rather|really|so) (\w+)")
ONLY_A_FEELING = re.compile(r"(?:it|that|this) is (?:so |very |really |quite |a bit )?(hot|warm|cold)")
ALL_IN = re.compile(
    rf"(?:it|that|they|everything|all of (?:it|that|them)) (?:is|are|has gone|have gone) (?:all )?in"
    rf" (?:the|a) (?:\w+ )?{wording.either(lexicon.COOKWARE)}"
)
IN_CASE = re.compile(r"\bif (?!you\b)[^,.]+")
IN_ANY_STEP = roots("mixture pan start")
GOAL = re.compile(r"\b(?:until|till)\b")
ONCE = re.compile(r"^(?:as soon as|once|when) [^,]+", re.IGNORECASE)
FINISHING = roots(WORDS["finishing"])


def report(clause: str, context: Context) -> Match | None:
    """Work that is said to be done moves on if it is this step's, and is only acknowledged if it is another's."""
    place, words = context.place, HEDGE.sub("", wording.trimmed(clause))
    asks = wording.QUESTION.match(words) or OPEN_QUESTION.search(words) or wording.SEEKS_AGREEMENT.search(words)
    if place is None or asks or UNFINISHED.search(words) or FORETELLS.match(clause):
        return None
    if place.step and place.step.timings and find_durations(words) and TIME_IS_UP.search(words):
        return _match(DONE, PLAIN)
    about, known = roots(words) - FINISHING, recipe_subjects(place.reading) | IN_ANY_KITCHEN | VERBS
    state = STATE.match(words)
    if context.holds("listing") or not place.step:
        gathered = GATHERED.match(words) or DEED.match(words) or (state and "ready" in state["state"])
        return _match(DONE, NEEDS_THE_WAKE_WORD if about else PLAIN) if gathered and about <= known else None
    if READY_TO.match(words):
        return _match(DONE, NEEDS_THE_WAKE_WORD) if looks_ahead(words.replace("ready", ""), context) else None
    if DID_IT.match(words) or (GOT_IT_IN.fullmatch(words) and _only_puts_in(place.step)):
        return _match(DONE, NEEDS_THE_WAKE_WORD if about else PLAIN)
    if (UNDER_WAY.match(words) or (GATHERED.match(words) and not DEED.match(words) and not food_roots(words))) and (
        about <= known
    ):
        return _match(NOTED, NEEDS_THE_WAKE_WORD)
    return _work_done(words, about, known, place) if DEED.match(words) or state else None


def _work_done(words: str, about: Roots, known: Roots, place: Place) -> Match | None:
    assert place.step is not None
    state = STATE.match(words)
    if has_only_begun(words, place) or is_only_partly(words, place):
        return _match(NOTED, NEEDS_THE_WAKE_WORD) if about <= known else None
    if not about:
        return _match(DONE, PLAIN) if re.search(rf"\b(?:{_PAST}|ready|in|on$|out$)\b", words) else None
    if ALL_IN.fullmatch(words) and _only_puts_in(place.step):
        return _match(DONE, NEEDS_THE_WAKE_WORD)
    shared = about & step_subjects(place.step)
    if state and not DEED.match(words) and not _is_what_the_step_is_for(state["state"], place):
        shared = frozenset()
    if shared and 2 * len(about & known) > len(about):
        return _match(DONE, PLAIN if 2 * len(shared) >= len(about) and about <= known else NEEDS_THE_WAKE_WORD)
    of_the_food = 2 * len(about & known) > len(about) or (state and re.match(rf"(?:it|they) .*\b{_PAST}$", words))
    if _is_finished(words, state) and (of_the_food or IT_IS.match(words)) and is_no_other_steps(words, place):
        plain = about <= known and GOAL.search(place.step.text)
        return _match(DONE, PLAIN if plain else NEEDS_THE_WAKE_WORD)
    return _match(NOTED, NEEDS_THE_WAKE_WORD) if of_the_food else None


def _only_puts_in(step: Step) -> bool:
    return bool(roots("add put") & step_subjects(step)) and not (step.timings or GOAL.search(step.text))


def has_only_begun(words: str, place: Place) -> bool:
    """ "The eggs are in" does not end "add the eggs and cook for three minutes"."""
    waits = place.step is not None and any(each.action in lexicon.COOKING for each in place.step.timings)
    waits = waits or bool(
        place.step and TO_THE_BOIL.search(place.step.text) and not roots(words) & roots("boil simmer")
    )
    return waits and bool(BEGUN.search(words)) and not (find_durations(words) or AS_IT_SHOULD_BE.search(words))


def is_only_partly(words: str, place: Place) -> bool:
    """ "I've added two of the eggs" and "it's getting thick" end no step, nor do "it's hot" and what it warns of."""
    step, found = place.step.spoken.lower() if place.step else "", PARTLY.search(words)
    warned_of = roots(" ".join(IN_CASE.findall(step))) - roots(IN_CASE.sub("", step)) - food_roots(step) - FINISHING
    if (felt := ONLY_A_FEELING.fullmatch(words)) and felt[1] not in "".join(GOAL.split(step)[1:]):
        return True
    return (found is not None and found[0] not in step) or bool(roots(words) & warned_of - IN_ANY_STEP)


def _is_finished(words: str, state: re.Match[str] | None) -> bool:
    """Food that is said to be as it should, in other words than the recipe's."""
    if state is None or states_a_figure(words) or not AS_IT_SHOULD_BE.search(words):
        return False
    return (
        not roots(words) & roots("oven pan pot bowl kettle grill tin") or bool(food_roots(words)) or " in the " in words
    )


def is_no_other_steps(words: str, place: Place, ahead: int = 1) -> bool:
    """ "The rice is ready" does not end the frying of the onions."""
    shared = [len(roots(words) & step_subjects(step) - IN_ANY_KITCHEN) for step in place.reading.steps]
    strange_food = food_roots(words) - recipe_subjects(place.reading)
    return not strange_food and max(shared[place.number - 1 : place.number + ahead]) == max(shared)


def _is_what_the_step_is_for(state: str, place: Place) -> bool:
    """ "It is boiling" ends "bring to the boil", but not "boil for ten minutes"; "the pan is small" ends nothing."""
    assert place.step is not None
    text = place.step.text.lower()
    if re.match(r"\w+ing\b", state):
        following = place.reading.steps[place.number : place.number + 1]
        if any(roots(state) & roots(" ".join(ONCE.findall(step.text))) for step in following):
            return True
        goal = re.search(r"\b(?:until|till|bring|comes? to|preheat)\b.*", text)
        return goal is not None and bool(roots(state) & roots(goal[0])) and not place.step.timings
    if re.match(rf"{_PAST}|(?:in|on|out|off|at|up to|inside|ready|hot|warm)\b", state):
        return True
    listed = roots(" ".join(use.ingredient.name for use in place.step.uses))  # "dried beans" are not to end up dry
    return bool(
        roots(state) & step_subjects(place.step) - roots("small large big medium") - (listed - food_roots(state))
    )


def tells_of_work_done(clause: str) -> bool:
    """By its form alone, whatever it is about."""
    words = HEDGE.sub("", wording.trimmed(clause))
    if UNFINISHED.search(words) or wording.QUESTION.match(words):
        return False
    return bool(DEED.match(words) or STATE.match(words) or TIME_IS_UP.search(words) or SAYS_DONE.search(words))


def check(clause: str, context: Context, *, asked: bool) -> Match | None:
    """A figure that is stated, or a step that is read back, in words that the recipe has."""
    place, words = (
        context.place,
        wording.trimmed(wording.SEEKS_AGREEMENT.sub("", wording.TAG.sub("", clause))) or clause,
    )
    if place is None or NOT_A_CHECK.search(words) or OPEN_QUESTION.search(words):
        return None
    quantities = find_quantities(words)
    rest = words
    for found in reversed(quantities):
        rest = rest[: found.start] + rest[found.end :]
    about, known = roots(rest), recipe_subjects(place.reading)
    asked = asked or bool(wording.QUESTION.match(words))
    if states_a_figure(words):
        if not about <= known | IN_ANY_KITCHEN | VERBS | food_roots(words):
            return None
        an_ingredient = quantities and about and about <= known and not about & VERBS - food_roots(words)
        an_ingredient = an_ingredient and len(quantities) == 1  # several in a row are being read out
        mine = (asked and about <= known | IN_ANY_KITCHEN) or an_ingredient
        return _match(CHECK, PLAIN if mine and not INSTRUCTING.search(clause) else NEEDS_THE_WAKE_WORD, statement=words)
    if (
        not about
        or not about <= known | IN_ANY_KITCHEN | VERBS
        or not (len(about & known) > 1 or (asked and about & (known | VERBS)))
    ):
        return None
    if not about & known and OF_OURSELVES.match(words):
        return None
    return _match(
        CHECK, PLAIN if ABOUT_MYSELF.match(words) and about <= known else BEST_LEFT_TO_A_MODEL, statement=words
    )


def states_a_figure(words: str) -> bool:
    amount = any(found.quantity.unit or foods_in(words[found.end :]) for found in find_quantities(words))
    return bool(amount or find_durations(words) or find_temperatures(words) or HOB.search(words))


def asks_a_detail(words: str) -> bool:
    return bool(DETAIL.search(words)) or states_a_figure(words)


def looks_ahead(words: str, context: Context) -> bool:
    """Whether a question is about the step to come, and about no amount, time, heat or pan."""
    place = context.place
    if place is None or place.number == len(place.reading.steps) or asks_a_detail(words):
        return False
    about = roots(words) - roots("mixture ingredients")
    shared = about & frozenset().union(*map(step_subjects, place.reading.steps[place.number : place.number + 2]))
    return 2 * len(shared) >= len(about) and bool(shared or WHAT_TO_DO.search(words))


def instructs(clause: str) -> bool:
    """Whether these words tell someone else what to do, which a cook who is talking to Sous has no cause to."""
    words = wording.trimmed(clause)
    opening = next((word for word in words.split() if word not in lexicon.OPENERS), "")
    return (
        bool(INSTRUCTING.search(words))
        or opening in lexicon.VERBS
        or bool(GIVES_A_FIGURE.match(words) and states_a_figure(words))
    )


def _match(phrasing: Phrasing, certainty: float, **arguments: str) -> Match:
    return Match(phrasing.call(arguments), certainty, phrasing)
