"""Questions that no sentence or example fits, but which are put in the words of the recipe, or of any kitchen."""

import re

from agent.offline import statements, wording
from agent.offline.matches import OVERHEARD, Match
from agent.offline.paraphrase import arguments_in
from agent.offline.phrasebook import Phrasing
from agent.tooling.context import Context
from agent.tooling.slots import DOUBTFUL, SURE
from agent.tools.questions.naming import ingredient_fit
from kitchen.cooking.subjects import IN_ANY_KITCHEN, VERBS, recipe_subjects, roots

LAST_RESORT = 0.46
KINDS = [(Phrasing(tool=name), re.compile(pattern)) for name, pattern in statements.WORDS["questions"].items()]
HOW_MUCH, LOOK_UP = Phrasing(tool="how_much"), Phrasing(tool="look_up")
THE_DISH = re.compile(r"\b(?:it|them|they|this|these|everything)\b")
OTHER_PEOPLE = re.compile(r"\b(?:you|your|he|she|his|her)\b")


def of_a_known_kind(clause: str, context: Context, *, asked: bool) -> Match | None:
    words = wording.trimmed(clause)
    if context.place is None or not (asked or wording.QUESTION.match(words)):
        return None
    if (name := words.removeprefix("the ")) and ingredient_fit(name, context) == SURE:
        return Match(HOW_MUCH.call({"ingredient": name}), DOUBTFUL, HOW_MUCH)
    about, ours = roots(words), recipe_subjects(context.place.reading)
    phrasing = next((phrasing for phrasing, pattern in KINDS if pattern.search(words)), None)
    if phrasing is None or (about and not _is_of_the_dish(words, context)):
        return None
    plain = about & ours and about <= ours | IN_ANY_KITCHEN and not OTHER_PEOPLE.search(words)
    return Match(phrasing.call(arguments_in(words, phrasing, context)), OVERHEARD if plain else DOUBTFUL, phrasing)


def of_any_kind(clause: str, context: Context, *, asked: bool) -> Match | None:
    """The sentence that has most to do with it will be quoted, or Sous will say that the recipe has none."""
    words = wording.trimmed(clause)
    if context.place is None or not words or not (asked or wording.QUESTION.match(words)):
        return None
    return Match(LOOK_UP.call({"about": words}), LAST_RESORT, LOOK_UP) if _is_of_the_dish(words, context) else None


def _is_of_the_dish(words: str, context: Context) -> bool:
    """Its words are mostly the recipe's, or all of the kitchen. A verb alone is not enough: people tip waiters."""
    about = roots(words)
    ours = about & (recipe_subjects(context.cooking().reading) - IN_ANY_KITCHEN)
    kitchen = about & (IN_ANY_KITCHEN | VERBS)
    if ours:
        return 3 * len(ours | kitchen | about & statements.foods(words)) >= 2 * len(about)
    tied = about & IN_ANY_KITCHEN or (about and THE_DISH.search(words))
    return bool(tied) and about == kitchen and not OTHER_PEOPLE.search(words)
