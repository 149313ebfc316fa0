"""Finds the requests in one breath: there may be two, a slip and its repair, or a remark and then a question."""

import re
from dataclasses import replace

from agent.offline import dialogue, wording
from agent.offline.grammar import Grammar
from agent.offline.matches import ACTED_ON, Match
from agent.offline.paraphrase import Paraphrases
from agent.tooling.context import Context
from agent.tooling.registry import Effect
from agent.tooling.replies import Call
from agent.tooling.slots import LIKELY, SURE, durations_in

JOINT = re.compile(rf"( (?:{wording.any_of('joints')}(?: |$))+)")
REPAIR = re.compile(rf"(?:^| )(?:[.,] )*(?:{wording.any_of('repairs')}(?: [.,])* )+")
MOST_PIECES = 8
# What is left of a request's certainty when words that were not understood go with it.
AFTER_A_REMARK, BEFORE_A_REMARK, NEGATED = 0.8, 0.55, 0.4


class Clauses:
    """Made for one utterance."""

    def __init__(self, grammar: Grammar, paraphrases: Paraphrases, context: Context) -> None:
        self._grammar, self._paraphrases, self._context = grammar, paraphrases, context
        self._sentences: dict[str, Match | None] = {}

    def is_sentence(self, text: str) -> bool:
        return _certainty([self._sentence(text)]) == SURE

    def matches(self, text: str) -> list[Match]:
        text = _without_repeats(text)
        whole = _surest(dialogue.answer(text, self._context), self._sentence(text))
        if whole and whole.certainty == SURE:
            return [whole]
        if repaired := self._repaired(text):
            return repaired
        pieces = JOINT.split(text)[-(2 * MOST_PIECES - 1) :]
        several = self._several(pieces) if len(pieces) > 1 else []
        if _certainty([whole]) < LIKELY and _certainty(several) < LIKELY:
            whole = _surest(whole, self._paraphrase(text))
        return [whole] if whole and whole.certainty > _certainty(several) else several

    def _sentence(self, text: str) -> Match | None:
        best = None
        for version in wording.trimmings(text):
            if version not in self._sentences:
                self._sentences[version] = self._grammar.match(version, self._context)
            best = _surest(best, self._sentences[version])
            if best and best.certainty == SURE:
                break
        return best

    def _paraphrase(self, text: str) -> Match | None:
        match = self._paraphrases.match(wording.trimmed(text), self._context)
        if match and _changes_things(match) and wording.NEGATION.search(text):
            return replace(match, certainty=match.certainty * NEGATED)
        return match

    def _repaired(self, text: str) -> list[Match]:
        """The slip may be in this breath ("for ten, no, twenty minutes") or the last ("no, fifty")."""
        repair = REPAIR.search(text)
        if repair is None:
            return []
        slip, meant = text[: repair.start()], text[repair.end() :]
        afresh = self._sentence(meant)
        afresh = afresh if afresh and afresh.certainty >= LIKELY and afresh.tool else None
        if not slip:
            return dialogue.correction(repair[0], meant, afresh, self._context)
        mistaken = self._sentence(slip)
        if mistaken is None or mistaken.tool is None:
            return []
        call = dialogue.amended(mistaken.call, meant, self._context)
        return [replace(mistaken, call=call)] if call else [afresh] if afresh else []

    def _several(self, pieces: list[str]) -> list[Match]:
        """Clauses and the joints between them alternate. The longest run that is a sentence is taken each time."""
        found: list[Match | str] = []
        start = 0
        while start < len(pieces):
            runs = ((end, self._sentence("".join(pieces[start:end]))) for end in range(len(pieces), start, -2))
            end, match = next((run for run in runs if _certainty([run[1]]) >= LIKELY), (start + 1, None))
            joint = pieces[start - 1] if start else "."
            if match := match or self._same_again(found, joint, pieces[start]):
                found.append(match)
            elif found and isinstance(found[-1], str) and "." not in joint:
                found[-1] += joint + pieces[start]
            elif pieces[start]:
                found.append(pieces[start])
            start = end + 1
        return _weighed([self._understood(each) if isinstance(each, str) else each for each in found])

    def _same_again(self, found: list[Match | str], joint: str, clause: str) -> Match | None:
        """As in "how much flour, and milk"."""
        last = found[-1] if found else None
        if not isinstance(last, Match) or "and" not in joint:
            return None
        if _changes_things(last) and not durations_in(clause, self._context):
            return None
        call = dialogue.amended(Call(last.call.name), clause, self._context)
        return replace(last, call=call) if call else None

    def _understood(self, clause: str) -> Match | str:
        match = _surest(self._sentence(clause), self._paraphrase(clause))
        return match if match and match.certainty >= ACTED_ON else clause


def _weighed(found: list[Match | str]) -> list[Match]:
    """Drop what gives way, and trust the rest less for each remark around it."""
    strong = any(isinstance(each, Match) and each.tool and not each.weak for each in found)
    matches: list[Match] = []
    trust = SURE
    for each in found:
        if isinstance(each, Match):
            if not (strong and each.weak) and each.call not in (match.call for match in matches):
                matches.append(each)
        elif wording.QUESTION.match(wording.trimmed(each)) and not strong:
            return []  # "done, and is it meant to be lumpy?" must not move on
        elif each.endswith(" not"):
            trust = min(trust, NEGATED)
        else:
            trust = min(trust, BEFORE_A_REMARK if matches else AFTER_A_REMARK)
    if trust < SURE and not any(match.tool for match in matches):
        return []  # an "okay" says nothing of the words around it
    return [replace(match, certainty=match.certainty * trust) for match in matches]


def _without_repeats(text: str) -> str:
    """A transcriber sometimes says one phrase over and over."""
    words = wording.unpaused(text).split()
    for length in range(1, len(words) // 3 + 1):
        if words[length:] == words[:-length]:
            return " ".join(words[:length])
    return text


def _changes_things(match: Match) -> bool:
    return match.tool is not None and match.tool.effect is not Effect.READ_ONLY


def _certainty(matches: list[Match | None] | list[Match]) -> float:
    return min((match.certainty if match else 0 for match in matches), default=0)


def _surest(*matches: Match | None) -> Match | None:
    return max(filter(None, matches), key=lambda match: match.certainty, default=None)
