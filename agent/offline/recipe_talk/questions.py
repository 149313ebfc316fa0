"""Questions that no sentence or example fits, but which are put in the words of the recipe, or of any kitchen."""

import re
from dataclasses import replace

from agent.offline import wording
from agent.offline.matches import ACTED_ON, OVERHEARD, Match
from agent.offline.meaning.paraphrase import arguments_in
from agent.offline.phrasebook import Phrasing
from agent.offline.recipe_talk import statements
from agent.offline.weighing import BY_THE_RECIPE, LOOK_UP
from agent.tooling.context import Context
from agent.tooling.registry import Effect
from agent.tooling.slots import DOUBTFUL, SURE
from agent.tools.questions.naming import dish_asked_about, ingredient_fit
from agent.tools.questions.quoting import step_answering
from kitchen.cooking.subjects import IN_ANY_KITCHEN, VERBS, food_roots, recipe_subjects, roots
from kitchen.foods.advice.techniques import equipment_in
from kitchen.foods.table import foods_in
from kitchen.measures.ingredients import parse_ingredient

LAST_RESORT = 0.46
KINDS = [(Phrasing(tool=name), re.compile(pattern)) for name, pattern in statements.WORDS["questions"].items()]
TELLING = {
    "how_long": re.compile(r"\bhow (?:long|much time|much longer|many (?:minutes|hours|seconds))\b"),
    "how_hot": re.compile(r"\b(?:how (?:hot|many degrees)|temperature)\b"),
    "how_much": re.compile(r"\bhow (?:much|many)\b(?! (?:time|minutes|hours|seconds|degrees|heat|longer))"),
}
HOW_MUCH, HAVE_ENOUGH, MAKESHIFT = (Phrasing(tool=name) for name in ("how_much", "have_enough", "makeshift"))
THE_DISH = re.compile(r"\b(?:it|them|they|this|these|everything)\b")
YOUR_ADVICE = re.compile(r" (?:do|would) you (?:recommend|suggest|advise|think|reckon)\b")
NEEDS = re.compile(r"^(?:should|does|do) the\b.*\b(?:need|have|be)\b")
ECHO = re.compile(r"\b(?:of|with|into|in|on|to|at) (?:the )?(?:what|which \w+)$")  # "cover it with what"
ITS_SUBJECT = re.compile(r"(?:is|are|should|does|do|can|will) the (\w+)")
MYSELF = re.compile(r"\b(?:i|we)\b")
WANTS_A_REASON = re.compile(r"\b(?:why|how come|what if)\b")
OTHER_PEOPLE = re.compile(r"\b(?:you|your|he|she|his|her)\b")


def of_a_known_kind(clause: str, context: Context, *, asked: bool) -> Match | None:
    words = YOUR_ADVICE.sub("", wording.trimmed(clause))
    if context.place is None or not (asked or wording.QUESTION.match(words)):
        return None
    if (name := words.removeprefix("the ")) and ingredient_fit(name, context) == SURE:
        return Match(HOW_MUCH.call({"ingredient": name}), DOUBTFUL, HOW_MUCH)
    about, ours = roots(words), recipe_subjects(context.place.reading)
    phrasing = next((phrasing for phrasing, pattern in KINDS if pattern.search(words)), None)
    if phrasing is None or (about and not (_is_of_the_dish(words, context) or _is_of_the_work(words, context))):
        return None
    plain = about & ours and about <= ours | IN_ANY_KITCHEN and not OTHER_PEOPLE.search(words)
    return Match(phrasing.call(arguments_in(words, phrasing, context)), OVERHEARD if plain else DOUBTFUL, phrasing)


def is_of_another_kind(clause: str, gist: Match) -> bool:
    """Near in meaning as they are, "how long" is never answered by an amount, nor "how much" by a heat."""
    asked = {name for name, words in TELLING.items() if words.search(clause)}
    return gist.call.name in (*TELLING, "which_kind", "which_pan") and bool(asked) and gist.call.name not in asked


def of_any_kind(clause: str, context: Context, *, asked: bool) -> Match | None:
    """The sentence that has most to do with it will be quoted, or Sous will say that the recipe has none."""
    words = wording.trimmed(clause)
    if context.place is None or not words or not (asked or wording.QUESTION.match(words) or ECHO.search(words)):
        return None
    is_ours = _is_of_the_dish(words, context) or is_of_an_ingredient(words, context)
    return Match(LOOK_UP.call({"about": words}), LAST_RESORT, LOOK_UP) if is_ours else None


def is_of_an_ingredient(words: str, context: Context) -> bool:
    """As "are the onions red or white?" is, whatever its other words."""
    subject = ITS_SUBJECT.match(words)
    return subject is not None and ingredient_fit(subject[1], context) == SURE


def _is_of_the_work(words: str, context: Context) -> bool:
    """A question about what "I" do, or what "it" does, may hold one word that the recipe lacks."""
    about = roots(words)
    strange = about - recipe_subjects(context.cooking().reading) - IN_ANY_KITCHEN - VERBS - food_roots(words)
    mine = MYSELF.search(words) or THE_DISH.search(words)
    return bool(mine) and len(strange) <= 1 and strange != about and not OTHER_PEOPLE.search(words)


def _is_of_the_dish(words: str, context: Context) -> bool:
    """Its words are mostly the recipe's, or all of the kitchen. A verb alone is not enough: people tip waiters."""
    about = roots(words)
    ours = about & (recipe_subjects(dish_asked_about(context, words).reading) - IN_ANY_KITCHEN)
    kitchen = about & (IN_ANY_KITCHEN | VERBS)
    if ours:
        return 3 * len(ours | kitchen | about & food_roots(words)) >= 2 * len(about)
    tied = about & IN_ANY_KITCHEN or (about and THE_DISH.search(words))
    return bool(tied) and about == kitchen and not OTHER_PEOPLE.search(words)


def as_a_supply(match: Match, context: Context) -> Match:
    """ "Will two eggs do?" offers nothing in place of the eggs. Nor is its amount part of another food's name."""
    offered = match.call.arguments.get("replacement") if match.call.name == "substitute" else None
    if not (offered and context.place and (have := parse_ingredient(offered)).quantity and have.name):
        return match
    if ingredient_fit(have.name, context) == SURE and "ingredient" not in match.call.arguments:
        return replace(match, call=HAVE_ENOUGH.call({"supply": offered}), phrasing=HAVE_ENOUGH)
    return replace(match, call=match.call.given(replacement=have.name))


def as_equipment(match: Match) -> Match:
    """A garlic press is no kind of garlic, and no food stands in for a casserole dish."""
    if match.call.name != "substitute":
        return match
    offered, lacking = (str(match.call.arguments.get(name) or "") for name in ("replacement", "ingredient"))
    if (things := equipment_in(lacking)) and not foods_in(lacking.replace(things[0], "")):
        return replace(match, call=MAKESHIFT.call({"equipment": things[0]}), phrasing=MAKESHIFT)
    if (things := equipment_in(offered)) and offered.endswith(things[-1]):
        return replace(match, call=LOOK_UP.call({"about": f"can i use a {things[-1]} instead"}), phrasing=LOOK_UP)
    return match


def vouched_for(match: Match, text: str, context: Context, *, asked: bool) -> Match:
    """A question that is wholly in the recipe's words, and that the recipe answers, needs no wake word."""
    place, tool, words = context.place, match.tool, wording.trimmed(text)
    if place is None or tool is None or not ACTED_ON <= match.certainty < OVERHEARD:
        return match
    if not (tool.while_cooking and tool.effect is Effect.READ_ONLY and (asked or wording.QUESTION.match(words))):
        return match
    place = dish_asked_about(context, words)
    about, ours = roots(words), recipe_subjects(place.reading)
    if OTHER_PEOPLE.search(text) or WANTS_A_REASON.search(words) or not about <= ours | IN_ANY_KITCHEN | VERBS:
        return match
    if tool.name in BY_THE_RECIPE:
        answered = bool(about & ours) and bool(step_answering(about, place) or NEEDS.search(words))
    else:
        answered = bool(about & ours or MYSELF.search(words))
    return replace(match, certainty=OVERHEARD) if answered else match
