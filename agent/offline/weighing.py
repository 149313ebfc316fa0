"""Of the clauses in one breath, which are acted on, and how far they are trusted."""

import re
from dataclasses import replace
from typing import NamedTuple

from agent.offline import ellipsis, wording
from agent.offline.matches import ACTED_ON, KEPT_OFFLINE, Match
from agent.offline.phrasebook import Phrasing
from agent.offline.recipe_talk import statements
from agent.tooling.context import Context
from agent.tooling.replies import Call
from agent.tooling.slots import LIKELY, SURE
from kitchen.cooking.subjects import roots

MOVES_ON = "next_step"
BY_THE_RECIPE = ("check", "look_up")  # recognised by the recipe's own words, so more loosely than the rest
TAKE_ANY_TALK = ("find_recipe", "stock_pantry")  # "I have some chicken" may be only a remark
MISHAPS = ("substitute", "rescue", "run_out")
ANSWERED_BY_A_STEP = (Call("how_much"), Call("how_long"), Call("how_hot"))
GIVE_THE_AMOUNT = ("substitute", "use_substitute", "which_kind")
NOTED_FIRST = ("remember_needs", "remember_tastes")  # they bear on whatever else is asked
SET_FIRST = ("set_oven", "set_units", "scale")  # how the names begin of tools that change the answer to a question
SET_FIRST_FOR = (*statements.WORDS["questions"], "list_ingredients", "ingredients_for")
LOOK_UP = Phrasing(tool="look_up")
OF_THE_FOOD = re.compile(r"(?:mine|ours|it|they) (?:is|are) (?:still |a bit )?(?:frozen|cold|warm|raw|big|small)")
FETCHED = re.compile(r"(?:i|we) (?:have )?(?:got|found|fetched|opened|took|taken)\b")
# What is left of a request's certainty when words that were not understood go with it.
AFTER_A_REMARK, BEFORE_A_REMARK, NEGATED = 0.8, 0.55, 0.4


class Clause(NamedTuple):
    words: str
    match: Match | None = None  # none for a remark
    asks: bool = False
    objects: bool = False  # it follows "but"

    @property
    def name(self) -> str:
        return self.match.call.name if self.match else ""

    @property
    def is_request(self) -> bool:
        return self.match is not None and self.match.tool is not None and not self.match.weak


def weighed(clauses: list[Clause], context: Context) -> list[Match]:
    clauses = _without_guesses(_without_background(_looking_ahead(_with_antecedents(clauses, context), context)))
    clauses = _with_its_guess(_not_yet_moving(_without_the_reason(clauses)))
    requested, moves_on = any(each.is_request for each in clauses), any(each.name == MOVES_ON for each in clauses)
    says_again = any(each.match and each.match.call.arguments.get("again") for each in clauses)
    says_again |= any(each.name in ("repeat_part", "repeat_from", "previous_step") for each in clauses)
    asks_too = any(each.name in statements.WORDS["questions"] for each in clauses)  # "how much? I wasn't listening"
    matches: list[Match] = []
    trust = SURE
    for clause in clauses:
        if match := clause.match:
            gives_way = match.weak and (requested or (moves_on and clause.name != MOVES_ON))
            gives_way |= clause.name == "repeat" and (says_again or (asks_too and clause.words.startswith("i ")))
            if not gives_way and not any(_same(match, other) for other in matches):
                matches.append(match)
        elif not requested and (clause.asks or clause.objects):
            return []  # "done, but is it meant to be lumpy?" must not move on
        elif clause.words.endswith(" not"):
            trust = min(trust, NEGATED)
        else:
            trust = min(trust, BEFORE_A_REMARK if matches or statements.instructs(clause.words) else AFTER_A_REMARK)
    answers = context.memory.reply.on_yes and any(match.call.name in ("yes", "no") for match in matches)
    if trust < SURE and not (answers or any(_stands_alone(match, context) for match in matches)):
        return []
    if all(each.call.name in SET_FIRST_FOR or each.call.name.startswith(SET_FIRST) for each in matches):
        matches.sort(key=lambda match: not match.call.name.startswith(SET_FIRST))
    matches.sort(key=lambda match: match.call.name not in NOTED_FIRST)
    floor = min(trust, ACTED_ON)
    return [
        replace(match, certainty=max(match.certainty * trust, floor), beside_a_remark=match.certainty == SURE > trust)
        for match in matches
    ]


def _without_the_reason(clauses: list[Clause]) -> list[Clause]:
    """ "Skip that, I have no peas" asks for no substitute."""
    skips = bool(clauses) and clauses[0].name == MOVES_ON and "skip" in clauses[0].words
    return [each for each in clauses if not (skips and each.name == "substitute" and not each.asks)]


def _with_its_guess(clauses: list[Clause]) -> list[Clause]:
    """ "How much salt, a teaspoon?" is one thing to check."""
    match clauses:
        case [*before, Clause(match=Match(call=asked)), Clause(words, Match() as check) as guess] if (
            (asked.name, check.call.name) == ("how_much", "check")
            and "ingredient" in asked.arguments
            and not roots(words)
        ):
            call = check.call.given(statement=f"{words} of {asked.arguments['ingredient']}")
            return [*before, guess._replace(match=replace(check, call=call))]
    return clauses


def _stands_alone(match: Match, context: Context) -> bool:
    """An "okay" or a "hello" says nothing of the words around it, nor does a "skip" with nothing to skip."""
    if match.call.name == MOVES_ON:
        return context.place is not None or context.holds("listing")
    return match.tool is not None and match.call.arguments.get("kind") != "hello"


def _same(one: Match, other: Match) -> bool:
    """ "Next step. What now?" is one step on."""
    return one.call == other.call or one.call.name == other.call.name == MOVES_ON


def _looking_ahead(clauses: list[Clause], context: Context) -> list[Clause]:
    """To "done; do I put it in the oven?" the next step is the answer."""
    reported = next((each.match for each in clauses if each.name == MOVES_ON and not each.is_request), None)
    if reported is None:
        return clauses
    return [
        each
        for each in clauses
        if not (each.asks and each.name in ("", *BY_THE_RECIPE) and statements.looks_ahead(each.words, context))
        and not (each.name == "peek_step" and each.match and not each.match.call.arguments)
    ]


def _not_yet_moving(clauses: list[Clause]) -> list[Clause]:
    """Beside a question about a figure, "what next?" only looks ahead. "No eggs; what now?" is about the eggs."""
    at = next((at for at, each in enumerate(clauses) if each.name == MOVES_ON and "what" in each.words), None)
    if at is None or (asking := clauses[at]).match is None:
        return clauses
    if at and clauses[at - 1].name in MISHAPS and "next" not in asking.words:
        return clauses[:at]
    questions = [each for each in clauses if each.asks and each.name in statements.WORDS["questions"]]
    if not questions:
        return clauses
    peek = asking._replace(match=replace(asking.match, call=Call("peek_step")))
    answered = [each for each in clauses[at:] if each.match and each.match.call in ANSWERED_BY_A_STEP]
    return [
        peek if each is asking else each
        for each in clauses
        if each is asking or (each.name != MOVES_ON and each not in answered)
    ]


def _without_background(clauses: list[Clause]) -> list[Clause]:
    """In "they baked for ten minutes; how can I tell that they are done?" there is nothing to check."""
    if not any(each.asks and each.is_request for each in clauses):
        return clauses
    of_the_recipe = any(each.asks and each.name in statements.WORDS["questions"] for each in clauses)
    return [
        each
        for each, following in zip(clauses, [*clauses[1:], clauses[-1]], strict=True)
        if each.asks or not (_is_background(each) or (of_the_recipe and _leads_up(each, following)))
    ]


def _leads_up(clause: Clause, following: Clause) -> bool:
    """The yes in "yes, they have set; how long do they cool?" takes no offer of a timer."""
    return clause.name in TAKE_ANY_TALK or (clause.name == "yes" and not (following.asks or following.is_request))


def _with_antecedents(clauses: list[Clause], context: Context) -> list[Clause]:
    """ "I've found the sugar. How much do I need?" asks about the sugar, unless that has just gone in."""
    *before, last = clauses or [Clause("")]
    if not (before and last.match and context.place):
        return clauses
    if last.match.call == Call("how_much") and before[-1].name in GIVE_THE_AMOUNT:
        return before
    if before[-1].name == "makeshift" and last.name in (*BY_THE_RECIPE, "how_to_cut"):
        return before  # "I have no blender; can I just chop it?"
    if before[-1].name == "rescue" and last.match.call == Call("suits_household"):
        return before  # "it won't close; is it safe?" is no question about allergies
    words = before[-1].words
    if last.match.call == Call("suits_household") and not before[-1].is_request and OF_THE_FOOD.match(words):
        question = replace(last.match, call=LOOK_UP.call({"about": words}), phrasing=LOOK_UP)
        return [*before[:-1], last._replace(match=question)]  # nor is "mine are frozen; is that a problem?"
    is_used = before[-1].name == MOVES_ON or statements.DEED.match(words)
    if is_used and context.place.step and not FETCHED.match(wording.trimmed(words)):
        return clauses
    return [*before, last._replace(match=ellipsis.with_antecedent(last.match, words, context))]


def _is_background(clause: Clause) -> bool:
    a_figure_used = clause.name in ("how_hot", "how_long") and statements.tells_of_work_done(clause.words)
    return a_figure_used or clause.name in (*BY_THE_RECIPE, "when_done")


def _without_guesses(clauses: list[Clause]) -> list[Clause]:
    """Beside a plain request, a guess at the other words is worth less than taking them for a remark."""
    if not any(each.is_request and each.match and each.match.certainty >= LIKELY for each in clauses):
        return clauses
    return [
        each._replace(match=None) if each.is_request and each.match and each.match.certainty < KEPT_OFFLINE else each
        for each in clauses
    ]
