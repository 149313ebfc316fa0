"""Techniques, rescues, and how long common foods take."""

import re
from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.slots import DOUBTFUL, LIKELY, SURE, Slot
from agent.tools.foods.naming import fit_as_food, foods_named
from agent.tools.questions.naming import ingredients_named
from kitchen.cooking import dishes
from kitchen.cooking.subjects import IN_ANY_KITCHEN, food_roots, recipe_subjects, roots
from kitchen.foods.advice import times
from kitchen.foods.advice.techniques import (
    answer_to,
    as_a_fault,
    is_term,
    meaning_of,
    rescue_by_gist,
    rescue_for,
    term_in,
)
from kitchen.foods.checking.sightings import is_kitchen_word
from kitchen.foods.names import stems
from kitchen.foods.restrictions import food_conflicts
from kitchen.measures.heat.ovens import say_temperature
from kitchen.measures.heat.temperatures import find_temperatures
from kitchen.speech.phrases import listed
from kitchen.speech.sentences import split_sentences

_METHOD = re.compile(
    r"\b(?:air ?fry(?:er)?|slow cook(?:er)?|pressure cook(?:er)?|(?:hard |soft )?boil|poach"
    r"|fry|scramble|steam|simmer|soak|roast|bake|grill|sear|saute|braise"
    r"|microwave|reheat|carameli[sz]e|defrost|thaw|marinate|brine|rest)\b"
)
_DONE_BY = re.compile(r"(?:poached|steamed|grilled|microwaved)\b")  # the table has no row of their own for these
_NOT_YET = re.compile(r"\b(?:still|yet|not (?:look )?(?:done|ready|cooked|going|getting|turning))\b")
_NO_MISHAP = re.compile(  # it looks ahead, or asks how things should be
    r"^(?:what (?:does|do) \w+ (?:look|mean)|(?:will|should) (?!i |we )\w+ .*\bbe\b)"
    r"|^(?:is|are) (?:it|this|they) (?:very|really) "
    r"|^(?:is|are|does|do) .*\b(?:(?:going|meant|supposed|have|need) to be|need \w+ing)\b"
    r"|\b(?:what (?:is )?next|next step)$"
)
_UNTIL = re.compile(r"\b(?:until|till) .+?(?=[.;]|, then|$)")
_LOOKS = roots("pale dry sticky thick runny wobbly soft firm hard wilted lumpy crumbly")
_COMPLAINS = re.compile(r"\b(?:too|not|still|very|really|bit|so)\b")
_WARNS = re.compile(r"\b(?:not|if|avoid|prevent|too|no longer)\b|n't", re.IGNORECASE)
_SUBJECT = re.compile(r"(?:the|that|this|my|our|your|his|her) (\w+)")
_IF = re.compile(r"\bif (?!you\b)[^,.]+", re.IGNORECASE)
_ASKING = re.compile(
    r"^(?:how|what|where|can|should|do|is|are|i left|i forgot|we left|if|whether)\b|\b(?:is it|are they|can i)\b"
)


def _term_fit(words: str, _: Context) -> float:
    """Other words may follow the term, as in "dice a mango", but not come first."""
    if is_term(words) or term_in(words) != [words]:
        return SURE * is_term(words)
    return LIKELY if roots(words) - IN_ANY_KITCHEN <= roots(words.split()[0]) else DOUBTFUL


def _problem_fit(words: str, context: Context) -> float:
    """Short of sure, so that a sentence made for these very words comes first."""
    if _NO_MISHAP.search(words) or _remedy(words, context) is None:
        return 0
    if _is_as_the_step_says(words, context):
        return 0
    subject = _SUBJECT.match(words)
    return LIKELY if subject is None or is_kitchen_word(subject[1]) else DOUBTFUL


def _is_as_the_step_says(words: str, context: Context) -> bool:
    """ "It's pale" is no trouble after "beat until pale", nor "they're dry" after "pat them dry"."""
    step = context.place.step if context.place else None
    if step is None or _COMPLAINS.search(words) or _WARNS.search(step.text):
        return False
    asked_for = roots(step.text) - food_roots(words)
    rest = (word for word in words.split() if not roots(word) & asked_for & _LOOKS)
    return rescue_for(" ".join(rest), _dish(context)) is None


def _question_fit(words: str, context: Context) -> float:
    """The recipe's own water for its rice comes before the usual ratio."""
    if not (_ASKING.search(words) and answer_to(words)):
        return 0
    foods = food_roots(words)
    is_its_own = context.place and words.startswith("how much") and foods <= recipe_subjects(context.place.reading)
    return 0 if is_its_own else LIKELY


def _fit_apart_from_the_dish(words: str, context: Context) -> float:
    """What the dish being cooked speaks of, its own recipe must answer for."""
    if place := context.place:
        in_its_words = set(stems(words)[-1:]) <= set(stems(f"{place.recipe.title} {place.recipe.method}"))
        if in_its_words or ingredients_named(words, place.reading) or fit_as_food(words, context) < SURE:
            return 0
    return fit_as_food(words, context)


def _dish(context: Context) -> str:
    return context.place.recipe.title if context.place else ""


def _remedy(problem: str, context: Context) -> str | None:
    """For the dish or, failing that, for a food of this step or the last."""
    place = context.place
    at_hand = place.reading.steps[max(0, place.number - 2) : place.number] if place else ()
    return rescue_for(problem, _dish(context)) or rescue_for(problem, " ".join(step.text for step in at_hand).lower())


Term = Annotated[str, Slot("A cooking term", "Which word?", lambda text, _: term_in(text), _term_fit)]
Problem = Annotated[
    str, Slot('What is wrong, plainly: "the sauce is too salty"', "What's wrong?", lambda text, _: [text], _problem_fit)
]
OtherFood = Annotated[str, Slot("A food", "Which food?", foods_named, _fit_apart_from_the_dish)]
Method = Annotated[str, Slot('A way of cooking, such as "boil"', find=lambda text, _: _METHOD.findall(text))]
Question = Annotated[str, Slot("The cook's question, in their words", "What about?", fit=_question_fit)]


def for_the_household(advice: str, context: Context) -> str:
    """With each temperature in its scale and for its oven."""
    choices = context.kitchen.preferences.get()
    for found in reversed(find_temperatures(advice)):
        heat = say_temperature(found, choices.temperature_scale or "celsius", choices.oven or "conventional")
        advice = advice[: found.start] + heat + advice[found.end :]
    return advice


@tool(Effect.READ_ONLY, while_cooking=True)
def explain_technique(context: Context, term: Term | None = None) -> str:
    """Say what a cooking term means or how it is done. With no term, the first one in the current step."""
    step = context.place.step if context.place else None
    meaning = meaning_of(term or (step.text if step else ""))
    if meaning is None:
        return "I don't know that one." if term or step else "Which word do you mean?"
    return for_the_household(meaning, context)


@tool(Effect.READ_ONLY)
def compare_techniques(context: Context, term: Term, other: Term) -> str:
    """Say how two cooking terms differ."""
    return " ".join(dict.fromkeys(explain_technique(context, each) for each in (term, other)))


@tool(Effect.READ_ONLY)
def kitchen_advice(context: Context, question: Question) -> str:
    """Answer an everyday question on food safety or storage: refreezing, food left out, water for rice."""
    return answer_to(question.lower()) or "I don't know that one."


def _own_remedy(place: dishes.Place, problem: str) -> str:
    """A sentence such as "if it looks dry, add water"."""
    trouble = roots(problem) - food_roots(problem)
    texts = (*(step.spoken for step in place.reading.steps[max(0, place.number - 2) :]), *place.reading.tips)
    sentences = (sentence for text in texts for sentence in split_sentences(text))
    telling = trouble - roots("look seem mixture pan")
    return next((each for each in sentences if telling & roots(" ".join(_IF.findall(each)))), "")


@tool(Effect.READ_ONLY)
def rescue(context: Context, problem: Problem) -> str:
    """Say what to do when something has gone wrong, such as too much salt or a split sauce."""
    said = problem.lower()
    if context.place and not rescue_for(said) and (own := _own_remedy(context.place, said)):
        return f"The recipe says: {own}"
    advice = _remedy(said, context) or rescue_for(as_a_fault(said), _dish(context))
    if advice is None:
        until = _UNTIL.search(context.place.step.spoken) if context.place and context.place.step else None
        if until and (_NOT_YET.search(said) or (" not " in said and roots(said) & roots(until[0]))):
            return f"Keep going {until[0]}."
        advice = rescue_by_gist(said)
    if advice is None:
        return "I don't know a fix for that."
    found = (
        finding
        for restriction in context.kitchen.household.restrictions()
        for finding in food_conflicts(advice, restriction)
    )
    to_avoid = list(dict.fromkeys(finding.source for finding in found if finding.source not in problem.lower()))
    return f"{advice} Skip the {listed(to_avoid)}, which your household avoids." if to_avoid else advice


@tool(Effect.READ_ONLY)
def cooking_time(context: Context, food: OtherFood, method: Method | None = None) -> str:
    """Say how long a common food usually takes to cook, apart from any recipe."""
    way = re.sub(r"^(?:hard|soft) |(?<=fry)er$|(?<=cook)er$", "", (method or "").lower().replace("airf", "air f"))
    done_by = _DONE_BY.match(food.lower())
    if answer := times.cooking_time(food, way.partition(" ")[0] or (done_by[0] if done_by else "")):
        return for_the_household(answer, context)
    return answer_to(f"how long to {way} {food.lower()}") or f"I don't know how long to {way or 'cook'} {food}."
