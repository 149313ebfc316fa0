"""From what was said to the calls that it asks for, with no language model."""

from dataclasses import dataclass, replace

from agent.offline import dialogue, wording
from agent.offline.clauses import Clauses
from agent.offline.grammar import Grammar, templates
from agent.offline.matches import Match
from agent.offline.paraphrase import Paraphrases
from agent.offline.phrasebook import phrasebook
from agent.tooling.context import Context
from agent.tooling.slots import durations_in, numbers_in
from kitchen.embeddings import Embedder

LONGEST_REQUEST_CHARACTERS = 600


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
        self._templates = templates(phrasebook())
        self._paraphrases = Paraphrases(phrasebook(), embedder)

    def understand(self, heard: str, context: Context) -> Understanding:
        text = wording.tidy(heard) if len(heard) <= LONGEST_REQUEST_CHARACTERS else ""
        if not text:
            return Understanding()
        grammar = Grammar(self._templates, text, context)
        clauses = Clauses(grammar, self._paraphrases, context, asked=wording.is_asked(heard, text))
        understanding = Understanding(dialogue.resolved(clauses.matches(text), context))
        words = wording.unpaused(text)
        dangling = bool(wording.DANGLING.search(words)) and not clauses.is_sentence(text)
        lacking = bool(understanding.matches) and _lacks_something(understanding.matches[-1], words, context)
        ending = " ".join(words.split()[-3:])
        figures = [*durations_in(words, context), *numbers_in(ending, context)]
        return replace(understanding, unfinished=dangling or lacking, may_continue=words.endswith(tuple(figures)))


def _lacks_something(match: Match, words: str, context: Context) -> bool:
    if match.answers or match.phrasing is None or match.tool is None:
        return False
    duration = match.call.arguments.get("duration")
    lacks_unit = bool(duration and words.endswith(duration) and not durations_in(duration, context))
    return lacks_unit or match.phrasing.unfinished or match.tool.missing(match.call) is not None
