"""Tells what a sentence does, whatever it names: asks a cost, adds to the list, checks an allergy.

With names masked, one example serves for every dish and food, and for "it". What is in view then rules most acts out.
"""

import re
from collections import defaultdict
from pathlib import Path

import yaml

from agent.offline import wording
from agent.offline.house_talk.changes import CHANGES
from agent.offline.house_talk.mentions import THING, Mentions, mentions_in
from agent.offline.house_talk.questions import QUESTIONS
from agent.offline.house_talk.topic import Topic
from agent.offline.matches import ACTED_ON, KEPT_OFFLINE, Match
from agent.offline.meaning.classifier import Classifier, Kernel
from agent.offline.meaning.paraphrase import Paraphrases
from agent.offline.phrasebook import NOTHING, Phrasing
from agent.tooling.context import Context
from agent.tooling.replies import Call
from agent.tooling.slots import LIKELY
from agent.tools.finding.cues import PLAINLY_ASKS
from agent.tools.household.statements import stated
from kitchen.embeddings import Embedder
from kitchen.household.said.statement import read_statement
from kitchen.shopping.days import DAY

EXAMPLES: dict[str, list[str]] = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CBaseLoader)
PLAIN = frozenset(word for examples in EXAMPLES.values() for example in examples for word in example.split())
READERS = QUESTIONS | CHANGES
LONGEST_WORDS = 20
# The score that an act needs, and how much more if it changes something, or displaces a guess or a plain search.
ENOUGH, TO_CHANGE, OVER_A_GUESS, OVER_A_SEARCH = 0.19, 0.06, 0.1, 0.16
RIVAL_WEIGHT, AFTER_AN_AND, NEAR_THE_TOP = 0.35, 0.15, 0.55
FOREIGN, FOREIGN_IN_TALK = 0.45, 0.9  # by how much other talk may lead, in the words as they were said
CERTAINTY = (ACTED_ON + KEPT_OFFLINE) / 2  # so it needs the wake word, and a language model is asked first
TAKE_ANY_FOOD = ("find_recipe", "refine_search")
NEED_A_TIMER = ("add_time", "remove_time")  # "take one off"
DESCRIBES_A_DISH = ("a ", "an ", "something ")  # "a soup that takes an hour"
CHECKS = ("suits", "contains", "again")
NEVER_DISPLACED = ("remember_", "forget_", "allergic_reaction")
_PEOPLE = ("me", "us", "him", "her", "them", "my", "our", "anyone")
_DETERMINERS = ("the", "a", "an", "some", "any")
_POINTS = re.compile(r"\b(?:(?:that|this) one|it|that|this|those|them|these)\b")
_ASKS = re.compile(r"(?:how|what|which|why|who|when|is|are|do(?! not)|does|did|have|has|was|were|should)\b")
_TURNS_THE_SENSE = re.compile(
    r"\b(?:(?:not|no|never) \w+|none|if|unless|wish|hope|but|except|nearly|almost|used to"
    r"|cheap\w+|dear\w+|other)\b"
)


def _meant(text: str) -> str:
    return DAY.sub("monday", text).replace(THING, "that")


KERNEL = Kernel(word_share=0.2, sharpness=2.5, meant=_meant, worded=lambda text: _POINTS.sub("that", _meant(text)))


class Acts:
    def __init__(self, embedder: Embedder, paraphrases: Paraphrases) -> None:
        self._paraphrases = paraphrases
        self._scores = Classifier("acts", EXAMPLES, lambda: list(EXAMPLES.values()), embedder, KERNEL).scores
        self._turns = {act: set(_TURNS_THE_SENSE.findall(" . ".join(EXAMPLES[act]))) for act in CHANGES}

    def reconsidered(self, matches: list[Match], text: str, context: Context) -> list[Match]:
        """In place of no reading, a guess, or a search, which any talk of food may be taken for.

        Never in words that state an allergy, since an answer to the rest would pass for having noted it.
        """
        words = wording.trimmed(text)
        if not _is_open(matches, words, context):
            return matches
        if (told := read_statement(words)).has_subject and any(need.is_medical for need in stated(told, context)):
            is_lost = told.is_plain and all(match.certainty < ACTED_ON for match in matches)
            return [_match(Call("remember_needs", {"statement": words}))] if is_lost else matches
        if context.place or words.count(" ") >= LONGEST_WORDS or words.startswith(DESCRIBES_A_DISH):
            return matches
        standing = [match for match in matches if match.certainty >= ACTED_ON]
        handicap = max((OVER_A_SEARCH if each.certainty >= LIKELY else OVER_A_GUESS for each in standing), default=0)
        found = self._call(Topic(mentions_in(words, context, PLAIN), context), handicap, text.startswith("and "))
        if found is None or any(_says_as_much(each.call, found) for each in standing):
            return matches
        most = FOREIGN_IN_TALK if context.memory.calls or found.name == "ask_if_avoided" else FOREIGN
        if self._paraphrases.other_talk_lead(words, found.name) > most:
            return matches  # masked, "the water bill" is a bill for any food
        return [_match(found)]

    def _call(self, topic: Topic, handicap: float, goes_on: bool) -> Call | None:
        """Acts that come to the same call add up, and those that come to none count for nothing."""
        scores = dict(zip(EXAMPLES, self._scores(topic.said.masked), strict=True))
        scores["again"] += AFTER_AN_AND * goes_on
        calls: dict[str, Call] = {}
        totals: dict[str, float] = defaultdict(float)
        least = max(scores.values()) * NEAR_THE_TOP
        for act, score in scores.items():
            if (score > least or act == NOTHING) and (found := self._read(act, topic)):
                calls[str(found)] = found
                totals[str(found)] += score - TO_CHANGE * (act in CHANGES)
        if not totals:
            return None
        best = max(totals, key=totals.__getitem__)
        score = totals.pop(best) - RIVAL_WEIGHT * max([0, *totals.values()])
        return calls[best] if calls[best].name != NOTHING and score >= ENOUGH + handicap else None

    def _read(self, act: str, topic: Topic) -> Call | None:
        """An embedding hardly hears a "not" or an "if", so a change takes only those that its own examples have."""
        said = topic.said
        if act in CHANGES and (_ASKS.match(said.text) or set(_TURNS_THE_SENSE.findall(said.masked)) - self._turns[act]):
            return None
        if act == NOTHING:
            return Call(NOTHING)
        return (
            None
            if act != "search" and _may_miss_a_name(said, exactly=act in (*CHANGES, *CHECKS))
            else READERS[act](topic)
        )


def _may_miss_a_name(said: Mentions, *, exactly: bool) -> bool:
    """A word that Sous doesn't know may be what is meant, or part of it. To pass it over would clear or add another."""
    words = said.masked.split()
    points = bool(_POINTS.search(said.masked))
    for before, word, after in zip(words, words[1:], [*words[2:], ""], strict=False):
        if word not in said.strange:
            continue
        if not said.things and (before in _DETERMINERS or after == "on" or (exactly and not points)):
            return True
        is_whole = all(thing.is_made and not thing.is_food for thing in said.things)
        if exactly and (
            after in (THING, "and") or before == "and" or (before == THING and not is_whole and after not in _PEOPLE)
        ):
            return True
    return False


def _match(call: Call) -> Match:
    return Match(call, CERTAINTY, Phrasing(tool=call.name, addressed=True))


def _says_as_much(call: Call, other: Call) -> bool:
    return other.name == "find_recipe" or (call.name == other.name and len(call.arguments) >= len(other.arguments))


def _is_open(matches: list[Match], words: str, context: Context) -> bool:
    standing = [match for match in matches if match.certainty >= ACTED_ON]
    if standing[1:] or any(match.answers or match.call.name.startswith(NEVER_DISPLACED) for match in standing):
        return False
    loose = (*TAKE_ANY_FOOD * (not PLAINLY_ASKS.search(words)), *NEED_A_TIMER * (not context.holds("timing")))
    return all(match.certainty < LIKELY or match.call.name in loose for match in standing)
