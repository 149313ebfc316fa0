"""Tells a request for a dish from other talk. Such requests are too various for templates."""

import re
from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.slots import DOUBTFUL, LIKELY, SURE, Slot
from agent.tools.finding import cues
from kitchen.cookbook import names
from kitchen.finding.asking import PAST_ITS_BEST, read_request
from kitchen.finding.labels import courses, cuisines, is_label, spans
from kitchen.finding.query import Query
from kitchen.finding.requests.subject import is_dish_word
from kitchen.foods.checking.sightings import is_kitchen_word
from kitchen.household.said.statement import read_statement

MOST_WORDS_OF_A_NAME = 5
_LIMITED = re.compile(
    r"\b(?:with|without|no|not|minus|skip the|free|under|quick|easy|cheap|vegan|vegetarian|minutes?)\b"
)


def _parts(query: Query) -> int:
    subject = (query.words, query.using, query.having, query.cuisine, query.course, query.moods, query.from_pantry)
    limits = (query.avoiding, query.minutes, query.budget, query.most_ingredients, query.simple, query.no_oven)
    return sum(map(bool, (*subject, *limits)))


def _is_about_food(query: Query, text: str, context: Context) -> bool:
    """ "Suggest something Italian" is, but not "suggest an Italian film"."""
    words = f"{query.words} {query.gist}".split()
    strange = [word for word in words if not is_dish_word(word, " ".join(words))]
    if strange and query.words and title_score(" ".join(words), context) >= names.SURE:
        return True
    foods = [food for food in (*query.using, *query.having) if is_dish_word(food.split()[-1], food)]
    avoided = [each for each in query.avoiding if each.known]
    edible = len(words) - len(strange) + len(foods) + len(avoided) + bool(query.course)
    if edible or re.search(r"\b(?:dish|meal|food|cook|eat)", text):
        return len(strange) < max(edible, 1) + ("dish" in text)
    vague = re.search(r"\b(?:something|anything)\b", text) or query.cuisine or query.moods
    return bool(vague and _parts(query) and not strange and not (query.using or query.having))


def title_score(words: str, context: Context) -> float:
    return max((match.score for match in context.kitchen.cookbook.by_name(words)), default=0)


def _request_fit(text: str, context: Context) -> float:
    if context.memory.reply.asks and context.memory.reply.asks.call.name == "find_recipe":
        text = f"suggest {text}"
    asks, seeks, wishes = (bool(cue.search(text)) for cue in (cues.PLAINLY_ASKS, cues.SEEKS, cues.WISHES))
    bare = not cues.SAYS_WHO.search(re.split(r",| that | with", text)[0])
    if not (asks or seeks or wishes or (bare and " " in text and _may_name_a_dish(text))):
        return DOUBTFUL * (bare and _is_only_a_dish(text, context))
    if cues.ABOUT_SOMETHING_ELSE.search(text):
        return 0
    if context.place and not context.holds("choosing") and not cues.BETWEEN_DISHES.search(text):
        return 0
    starts = re.fullmatch(r"(?:lets|i want to) (?:make|cook) (.+ with .+)", text)
    if _is_for_the_household(text, context) or (starts and _sounds_like_a_title(starts[1], context)):
        return 0
    query = read_request(text)
    unexplained = len(f"{query.words} {query.gist}".split())
    if asks:
        return SURE if unexplained <= MOST_WORDS_OF_A_NAME else DOUBTFUL
    if cues.LOOKS_UP_A_NAME.fullmatch(text) and not _is_about_food(query, text, context):
        return LIKELY
    if context.holds("ordering") or not _is_about_food(query, text, context):
        return 0
    fit = _implied_fit(query, text, seeks, wishes)
    if seeks or wishes:
        return fit
    if not all(is_dish_word(food.split()[-1], food) for food in query.using):  # "lunch with Sarah"
        return 0
    # "Dinner in ten minutes!" may be called to the family, so it is taken only when addressed.
    return min(fit, DOUBTFUL) if context.place or (query.minutes and query.course and " under " not in text) else fit


def may_be_a_search(text: str, context: Context) -> bool:
    """The last resort, since whoever talks of food with nothing on the stove is most often deciding what to cook."""
    if context.place or context.holds("ordering") or cues.ABOUT_SOMETHING_ELSE.search(text):
        return False
    if cues.WANTS_A_FACT.search(text) or read_statement(text).is_plain:
        return False
    clauses = re.split(r" [,.] | so ", text)
    is_a_phrase = any(not cues.SAYS_WHO.search(re.split(r" (?:that|with|for|to) ", each)[0]) for each in clauses)
    leans = is_a_phrase or cues.LEANS_TO_A_SEARCH.search(text) or PAST_ITS_BEST.search(text)
    return bool(leans) and any(map(_is_all_about_food, clauses))


def with_all_limits(request: str, text: str) -> str:
    """A clause that was passed over as a remark may set a limit, as "half an hour tops" does."""
    passed_over = (
        clause for clause in re.split(r" [,.](?: |$)", text) if clause not in request and request not in clause
    )
    return " , ".join([request, *filter(_sets_a_limit, passed_over)])


def _sets_a_limit(clause: str) -> bool:
    query = read_request(clause)
    return bool(query.minutes or query.budget or any(each.known for each in query.avoiding))


def _is_all_about_food(clause: str) -> bool:
    """An occasion may be anything, as in "biscuits for the school fair", but "an apple laptop" is no dish."""
    for words in (clause, re.split(r" (?:for|that|because|but|to(?<!want to)|\w+ing (?:at|in|on)) ", clause)[0]):
        query = read_request(words)
        named = " ".join([query.words, query.gist, *query.using, *query.having]).replace(" or ", " ")
        describing = named.split()[:-1] if not query.gist else []  # the "crispy" of "crispy duck"
        is_a_diet = any(each.is_diet for each in query.avoiding) and not read_statement(words).has_subject
        if (query.has_subject or query.no_oven or is_a_diet) and all(
            is_dish_word(word, named) or (word in describing and is_kitchen_word(word)) for word in named.split()
        ):
            return True
    return False


def _implied_fit(query: Query, text: str, seeks: bool, wishes: bool) -> float:
    """For words that are about food, but don't ask for a dish outright."""
    only_a_name = _parts(query) == 1 and bool(query.words or query.using)
    if seeks:
        return LIKELY if only_a_name else SURE
    if wishes:
        if query.has_limits or query.course or not (query.words or only_a_name):
            return SURE
        # "Let's make Thai curry" starts one, and "I need eggs" is shopping.
        if re.search(r"\b(?:make|cook|bake|need)\b", text):
            return (LIKELY if query.using or " for " in text else DOUBTFUL) * ("need" not in text)
        return DOUBTFUL if only_a_name and query.using else LIKELY
    if query.has_subject and _parts(query) + bool(re.search(r" (?:food|dish(?:es)?|meals?)$", text)) > 1:
        return SURE if query.has_limits else LIKELY
    return 0


def _is_only_a_dish(text: str, context: Context) -> bool:
    """ "Tacos", "Italian" or "baking", with nothing else going on. Too little to be taken from background talk."""
    is_busy = context.place or context.memory.reply.asks or context.holds("ordering")
    if is_busy or text.count(" ") >= MOST_WORDS_OF_A_NAME:
        return False
    query = read_request(text)
    if query.words:
        is_named = any(map(is_label, query.words.split())) or title_score(query.words, context) >= names.SAME_NAME
        return is_named and _is_about_food(query, text, context)
    return bool(query.course or query.cuisine or text == "baking")


def _sounds_like_a_title(words: str, context: Context) -> bool:
    query = read_request(words)
    return bool(query.words) and not query.has_limits and title_score(words, context) >= names.NEAR


def _is_for_the_household(text: str, context: Context) -> bool:
    """ "I need to avoid gluten" asks for no dish, and "I'm allergic to nuts, let's make pesto" has chosen one."""
    said = read_statement(text)
    if not (said.claims and said.has_subject):
        return False
    chosen = re.fullmatch(r"(?:lets |i want to )?(?:make|cook|start) (.+)", said.leftover)
    return not said.leftover or bool(chosen and title_score(chosen[1], context) >= names.SURE)


def _may_name_a_dish(text: str) -> bool:
    """A quick test, since every utterance comes this way."""
    limited = _LIMITED.search(text)
    return bool(limited or any(spans(courses(), text)) or any(spans(cuisines(), text)))


def _change_fit(text: str, context: Context) -> float:
    if not cues.A_CHANGE.search(text) or cues.ABOUT_SOMETHING_ELSE.search(text):
        return 0
    query = read_request(text)
    if re.fullmatch(r"(?:no )?something (?:a bit )?(?:\w+er|(?:more|less) \w+)", text) and query == Query(
        gist=query.gist
    ):
        return SURE * bool(query.gist)  # "something thicker" can only be sought by its meaning
    new_subject = query.words or query.course or (query.cuisine and " about " not in text)
    if query.gist or not _parts(query) or (new_subject and not re.search(r"^make it |instead$| ones?$", text)):
        return 0
    is_known = all(each.known or is_label(each.name) for each in query.avoiding)
    return SURE if is_known else DOUBTFUL


def _whole(text: str, _: Context) -> list[str]:
    return [text]


Request = Annotated[
    str,
    Slot(
        "All that the cook asked for, in their words: dish, foods in and out, diet, cuisine, course, time, budget",
        "What do you feel like?",
        find=_whole,
        fit=_request_fit,
        keeps_commas=True,
    ),
]
Change = Annotated[
    str,
    Slot(
        'What to change: "quicker", "without mushrooms"',
        "What should be different?",
        fit=_change_fit,
        keeps_commas=True,
    ),
]
