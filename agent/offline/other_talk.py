"""Tells a request on another subject from one of Sous's own that has the same shape.

"How much does a raspberry pi cost?" fits a sentence and names a food. What gives it away is a word that belongs in no
kitchen, together with a meaning that is nearer to other talk than to the tool.
"""

import re
from functools import cache

from agent.offline import wording
from agent.offline.matches import Match
from agent.offline.meaning.paraphrase import Paraphrases
from agent.offline.phrasebook import phrasebook
from agent.offline.recipe_talk.questions import is_of_an_ingredient
from agent.offline.recipe_talk.roles import Role, vocabulary
from agent.offline.weighing import AFTER_A_REMARK
from agent.tooling.context import Context
from agent.tooling.registry import Effect
from agent.tooling.slots import LIKELY, SURE
from agent.tools.household.checks.naming import CHECKS
from kitchen.cooking.subjects import IN_ANY_KITCHEN, VERBS, Roots, food_roots, recipe_subjects, roots

# By how much other talk must outscore the tool, after a loose match and after a close one.
LOOSE_MARGIN, CLOSE_MARGIN = 0.25, 0.5
NEVER_DOUBTED = ("allergic_reaction", "remember_needs", "rescue", "kitchen_advice")  # someone may be hurt
OF_ANY_SUBJECT = re.compile(
    r"\bwhat (?:\w+ )?(?:should|shall|do|can|will) (?:i|we)\b"
)  # "I'm going hiking; what do I need?"
NAMES_THE_TASK = re.compile(
    r" [.,] .*\b(?:steps?|timers?|recipe|ingredients?|instructions?|next|(?:do|what) now|(?:go|carry) on$|continue$)\b"
)


def is_other_talk(text: str, match: Match, paraphrases: Paraphrases, context: Context) -> bool:
    tool, words = match.tool, wording.trimmed(text)
    if tool is None or match.answers or tool.name in NEVER_DOUBTED or is_of_an_ingredient(words, context):
        return False
    ours = recipe_subjects(context.place.reading) | vocabulary(*Role) if context.place else frozenset()
    foreign = roots(words) - ours - IN_ANY_KITCHEN - VERBS - _words_of(tool.name)
    if not foreign or not (foreign := foreign - food_roots(words)):
        return False
    free = roots(" ".join(map(str, match.call.arguments.values())))
    if match.certainty >= LIKELY:
        doubted = tool.effect is Effect.READ_ONLY and bool(foreign & free)
        return doubted and paraphrases.other_talk_lead(words, tool.name) > CLOSE_MARGIN
    if tool.name in CHECKS and match.certainty >= AFTER_A_REMARK:
        return False  # "it's for my neighbour; is it gluten free?" gives its reason, which may be anything
    is_our_own = match.beside_a_remark and tool.while_cooking and not OF_ANY_SUBJECT.search(words)
    if is_our_own and context.place and not foreign & free:
        return False  # "my arms are tired; how much longer?"
    slots = ((slot, str(match.call.arguments.get(name, ""))) for name, (slot, _) in tool.parameters.items())
    known = [each for slot, each in slots if slot and slot.fit and each and slot.fit(each, context) == SURE]
    if any(foreign & roots(each) for each in known):
        return False  # "what on earth is a roux?"
    if " , " in text and match.call.arguments.get("ingredient") in known:
        return False  # "leave the walnuts out, my son hates them"
    if 3 * len(foreign) < len(roots(words)) or NAMES_THE_TASK.search(text):  # "the dog is barking; what's next?"
        return False
    return paraphrases.other_talk_lead(words, tool.name) > LOOSE_MARGIN


@cache
def _words_of(tool: str) -> Roots:
    own = (phrasing for phrasing in phrasebook() if phrasing.tool == tool)
    return roots(" ".join(text for each in own for text in (*each.sentences, *each.examples)))
