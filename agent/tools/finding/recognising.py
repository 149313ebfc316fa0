"""Tells a request for a dish from other talk. Such requests are too various for templates."""

import re
from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.slots import DOUBTFUL, LIKELY, SURE, Slot
from kitchen.cookbook import names
from kitchen.finding.asking import is_dish_word, read_request
from kitchen.finding.labels import courses, cuisines, is_label, spans
from kitchen.finding.query import Query
from kitchen.finding.requests.patterns import any_phrase

_MEAL = r"(?:breakfast|brunch|lunch|dinner|supper|tea|dessert|pudding)"
_COOK = (
    rf"(?:make|cook|bake|eat|whip up|rustle up|(?:have|do) for {_MEAL})\b(?! (?:it|them|this|that|the|of|next|first)\b)"
)
_PLAINLY_ASKS = any_phrase(
    rf"(?:what|anything|something)(?: \w+){{0,3}}? (?:can|could|should|shall|might|do) (?:i|we) {_COOK}",
    rf"(?:what|anything|something)(?: \w+){{0,3}}? (?:i|we) (?:can|could|should) {_COOK}",
    rf"what to {_COOK}|(?:something|anything) (?:\w+ )?to (?:cook|eat|bake)",
    rf"what is for {_MEAL}|decide (?:on|about) {_MEAL}",
    rf"(?:meal|cooking|food|baking|{_MEAL}) (?:ideas?|suggestions?|inspiration)",
    rf"(?:ideas?|suggestions?|inspiration|thoughts)(?: \w+){{0,3}} (?:for|about|on) (?:an? |making )?(?:meal|{_MEAL})",
    r"(?<!this )(?<!that )(?<!the )(?<!my )recipes?|recipes? for",
    r"(?:suggest|recommend|find|pick|choose|give) (?:me |us )?(?:an?|some|any) (?:\w+ )?(?:dish|meal)(?:es|s)?",
)
_SEEKS = any_phrase(
    r"suggest\w*|recommend\w*|find|search|look(?:ing)? (?:up|for)|ideas?|something|anything|dish(?:es)?|meals?",
    r"mood for|craving|fancy|feel like|do you (?:know|have) any|have you got any",
    r"use up|(?:can|could|should) (?:i|we) (?:do|put|cook) (?:with|on|it|them)|(?:ways?|how) to use|goes (?:well )?with",
)
_WISHES = any_phrase(
    r"(?:i|we) (?:want|need|would (?:like|love)|am after|are after)|(?:show|give|get|teach) (?:me|us)|any",
    r"(?:what|how) about|lets (?:have|make|cook|do|eat)|(?:can|could|shall) (?:i|we) (?:have|do|make)|^(?:make|cook)",
    r"(?:what|which) (?:.* )?(?:do you (?:know|have)|have you got|are there)|what is (?:an?|that)|what would",
)
_ABOUT_SOMETHING_ELSE = any_phrase(
    r"instead of|substitut\w+|sub|replace\w*|swap|changing|in place of|scale|double|halve|convert",
    r"(?:shopping|grocery|my|the|a) list|cart|basket|order|on offer|buy|cheapest|plan|menu|my food",
    r"restaurants?|takeaway|deliver\w*|somewhere|place|table|reservation|eat out|nearby|near me",
    r"timer|step|calories|remind|screen|favourites?|categories|cuisines|areas|wine (?:goes|with|to)|ask you",
    r"how (?:much|many|long|do|hot)|(?:this|that|the|my) (?:recipe|dish)(?! (?:for|where|with))",
    r"(?:what|which|the) ingredients|need (?:to make|for)",
    r"import|delete|remove|forget|undo|stop|cancel|(?<!not )add|save",
    r"did (?:i|we)|(?:he|she|they) (?:\w+ed|said|made)|was|were|had|found|yesterday|last (?:night|week)",
)
_SAYS_WHO = any_phrase("i|we|you|he|she|they|it|is|are|has|this|the|my|do|does")
_BETWEEN_DISHES = any_phrase(
    rf"recipes?|suggest\w*|something|ideas?|for {_MEAL}|dessert|what (?:else )?can (?:i|we) (?:make|cook|bake)|leftover"
)
_LEAD_IN = "but|and|only|just|maybe|no|not|make it|ones?|something|anything|any|(?:what|how) about|is there|that is|a bit|a little"
_A_CHANGE = any_phrase(
    rf"^(?:(?:{_LEAD_IN}) )*(?:with(?:out)?|no|not|nothing|under|in|less|for|but|\w+ free|vegan|vegetarian)",
    rf"^(?:(?:{_LEAD_IN}) )*(?:quick|fast|cheap|easi|simpl|light|healthi|spici)er",
    r"instead$|^(?:what|how) about|^(?:i|we) do not (?:want|fancy|feel like)",
)
_LOOKS_UP_A_NAME = re.compile(r"search for (?!(?:an?|the|my|some|all|new|cheap) )\w+(?: \w+)?")
MOST_WORDS_OF_A_NAME = 5


def _parts(query: Query) -> int:
    parts = (query.words, query.using, query.having, query.cuisine, query.course, query.moods, query.avoiding)
    return sum(
        map(bool, (*parts, query.minutes, query.budget, query.most_ingredients, query.simple, query.from_pantry))
    )


def _is_about_food(query: Query, text: str, context: Context) -> bool:
    """ "Suggest something Italian" is, but not "suggest an Italian film"."""
    words = f"{query.words} {query.gist}".split()
    strange = [word for word in words if not is_dish_word(word, " ".join(words))]
    if strange and query.words and title_score(query.words, context) >= names.SURE:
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
    asks, seeks, wishes = (bool(cue.search(text)) for cue in (_PLAINLY_ASKS, _SEEKS, _WISHES))
    bare = not _SAYS_WHO.search(re.split(r",| that | with", text)[0]) and " " in text
    if not (asks or seeks or wishes or (bare and _may_name_a_dish(text))):
        return 0
    if _ABOUT_SOMETHING_ELSE.search(text):
        return 0
    if context.place and not context.holds("choosing") and not _BETWEEN_DISHES.search(text):
        return 0
    query = read_request(text)
    unexplained = len(f"{query.words} {query.gist}".split())
    if asks:
        return SURE if unexplained <= MOST_WORDS_OF_A_NAME else DOUBTFUL
    if _LOOKS_UP_A_NAME.fullmatch(text) and not _is_about_food(query, text, context):
        return LIKELY
    if context.holds("ordering") or not _is_about_food(query, text, context):
        return 0
    only_a_name = _parts(query) == 1 and bool(query.words or query.using)
    if seeks:
        return LIKELY if only_a_name else SURE
    if wishes:
        if query.has_limits or query.course or not (query.words or only_a_name):
            return SURE
        if re.search(r"\b(?:make|cook|need)\b", text):  # "let's make Thai curry" starts one; "I need eggs" is shopping
            return DOUBTFUL * ("need" not in text)
        return DOUBTFUL if only_a_name and query.using else LIKELY
    if query.has_subject and _parts(query) + bool(re.search(r" (?:food|dish(?:es)?|meals?)$", text)) > 1:
        return SURE if query.has_limits else LIKELY
    return 0


def _may_name_a_dish(text: str) -> bool:
    """A quick test, since every utterance comes this way."""
    limited = re.search(r"\b(?:with|without|no|free|under|quick|easy|cheap|vegan|vegetarian|minutes?)\b", text)
    return bool(limited or any(spans(courses(), text)) or any(spans(cuisines(), text)))


def _change_fit(text: str, context: Context) -> float:
    if not _A_CHANGE.search(text) or _ABOUT_SOMETHING_ELSE.search(text):
        return 0
    query = read_request(text)
    new_subject = query.words or query.course or (query.cuisine and " about " not in text)
    if query.gist or not _parts(query) or (new_subject and not text.endswith("instead")):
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
