"""From what was said to the calls that it asks for, with no language model."""

from dataclasses import dataclass, replace
from functools import cache

from agent.offline import dialogue, ellipsis, homophones, timer_talk, titles, wording
from agent.offline.clauses import Clauses
from agent.offline.house_talk.acts import Acts
from agent.offline.matches import ACTED_ON, OVERHEARD, Match
from agent.offline.meaning.edibility import Edibility
from agent.offline.meaning.paraphrase import Paraphrases
from agent.offline.other_talk import is_other_talk
from agent.offline.phrasebook import Phrasing, phrasebook
from agent.offline.recipe_talk import questions
from agent.offline.recipe_talk.roles import Roles
from agent.offline.sentences import mishearing
from agent.offline.sentences.grammar import Grammar, Index, templates
from agent.tooling.context import Context
from agent.tooling.registry import Effect
from agent.tooling.slots import LIKELY, SURE, durations_in, numbers_in
from agent.tools.finding.recognising import may_be_a_search, with_all_limits
from agent.tools.household.checks.completing import with_all_sought
from agent.tools.shopping.naming import with_all_named
from kitchen.embeddings import Embedder

LONGEST_REQUEST_CHARACTERS = 600
SEARCH = Phrasing(tool="find_recipe")
DOUBT = Phrasing(tool="stop", arguments={"doubted": "true"}, interrupts=True)


@dataclass(frozen=True)
class Understanding:
    matches: tuple[Match, ...] = ()
    unfinished: bool = False
    may_continue: bool = False

    @property
    def certainty(self) -> float:
        return min((match.certainty for match in self.matches), default=0)


class OfflinePlanner:
    def __init__(self, embedder: Embedder) -> None:
        every = templates(phrasebook())
        self._index, self._edibility = Index(every), Edibility(embedder)
        self._paraphrases, self._roles = Paraphrases(phrasebook(), every, embedder), Roles(embedder)
        self._acts = Acts(embedder, self._paraphrases)

    def understand(self, heard: str, context: Context) -> Understanding:
        text = homophones.as_meant(wording.tidy(heard), context) if len(heard) <= LONGEST_REQUEST_CHARACTERS else ""
        if not text:
            return Understanding()
        if dialogue.awaits_correction(text, context):
            return Understanding((Match(DOUBT.call({}), SURE, DOUBT),), may_continue=True)
        grammar, asked = Grammar(self._index, context), wording.is_asked(heard, text)
        clauses = Clauses(grammar, self._paraphrases, self._roles, context, asked=asked)
        matches = clauses.matches(text)
        if Understanding(tuple(matches)).certainty < OVERHEARD and not clauses.is_sentence(text):
            matches = _by_sound(text, grammar, Understanding(tuple(matches)).certainty) or matches
        matches = [match for match in matches if self._edibility.allows(match, context)]
        if len(matches) == 1:
            other_talk = is_other_talk(text, matches[0], self._paraphrases, context)
            matches = [] if other_talk else [questions.vouched_for(matches[0], text, context, asked=asked)]
        if all(match.certainty < ACTED_ON or match.call.name == "find_recipe" for match in matches):
            is_open = all(match.certainty <= ACTED_ON for match in matches)
            matches = titles.named_in(wording.trimmed(text), context, in_passing=is_open) or matches
        matches = self._acts.reconsidered(matches, text, context)
        if all(match.certainty < ACTED_ON for match in matches) and may_be_a_search(text, context):
            matches = [Match(SEARCH.call({"request": wording.trimmed(text)}), ACTED_ON, SEARCH)]
        matches = [replace(each, call=with_all_named(each.call, text, context)) for each in matches]
        matches = [timer_talk.with_its_timer(questions.as_a_supply(each, context), text, context) for each in matches]
        matches = list(map(questions.as_equipment, matches))
        matches = timer_talk.with_the_one_meant(matches, text, context)
        matches = ellipsis.with_the_allergen(with_all_sought(matches, text, context))
        understanding = Understanding(dialogue.resolved([_with_commas(each, text) for each in matches], context))
        words = wording.unpaused(text)
        breaks_off = bool(wording.DANGLING.search(words)) or wording.trimmed(text) in _openings()
        breaks_off = breaks_off or _lacks_its_object(wording.trimmed(text), grammar)
        dangling = (breaks_off and not clauses.is_sentence(text)) or wording.goes_on(heard, words)
        lacking = bool(understanding.matches) and _lacks_something(understanding.matches[-1], words, context)
        ending = " ".join(words.split()[-3:])
        figures = [*durations_in(words, context), *numbers_in(ending, context)]
        return replace(understanding, unfinished=dangling or lacking, may_continue=words.endswith(tuple(figures)))


def _by_sound(text: str, grammar: Grammar, to_beat: float) -> list[Match]:
    for guess in mishearing.guesses(text):
        match = grammar.match(guess.text) if guess.certainty > to_beat else None
        if match and match.tool and match.certainty >= LIKELY and _in_fixed_words(guess, match):
            return [replace(match, certainty=guess.certainty)]
    for ending in mishearing.endings(text) if to_beat < ACTED_ON else ():
        match = grammar.match(ending)
        if match and match.certainty == SURE and _asks_about_the_dish(match):
            return [replace(match, certainty=ACTED_ON)]
    return []


def _asks_about_the_dish(match: Match) -> bool:
    return match.tool is not None and match.tool.while_cooking and match.tool.effect is Effect.READ_ONLY


def _with_commas(match: Match, text: str) -> Match:
    """Sentences are matched without their pauses, which a list of things needs back."""
    slots = {name: each.slot for name, each in match.tool.parameters.items()} if match.tool else {}
    lists = {
        name: wording.with_commas(words, text)
        for name, words in match.call.arguments.items()
        if (slot := slots.get(name)) and slot.keeps_commas and isinstance(words, str)
    }
    if match.call.name == SEARCH.tool and "request" in lists:
        lists["request"] = with_all_limits(lists["request"], text)
    return replace(match, call=match.call.given(**lists))


@cache
def _openings() -> frozenset[str]:
    """The first words of the commonest requests, such as "what comes"."""
    phrases = [wording.tidy(phrase).split() for phrasing in phrasebook() for phrase in phrasing.likely]
    return frozenset(" ".join(words[:count]) for words in phrases for count in range(1, len(words)))


def _lacks_its_object(words: str, grammar: Grammar) -> bool:
    """ "Does the lid go on" is whole, but "how long is left on" is the start of a sentence."""
    completed = (
        grammar.match(f"{words} the {name}") for name in ("timer", "list") if words.endswith((" on", " in", " off"))
    )
    return any(match and match.certainty == SURE for match in completed)


def _in_fixed_words(guess: mishearing.Guess, match: Match) -> bool:
    """An open slot would take any word, so it vouches for none."""
    free = (words for name, words in match.call.arguments.items() if name != "duration" or not guess.is_a_unit)
    return not any(guess.word in str(words).split() for words in free)


def _lacks_something(match: Match, words: str, context: Context) -> bool:
    if match.answers or match.phrasing is None or match.tool is None:
        return False
    duration = match.call.arguments.get("duration")
    lacks_unit = bool(duration and words.endswith(duration) and not durations_in(duration, context))
    return lacks_unit or match.phrasing.unfinished or match.tool.missing(match.call) is not None
