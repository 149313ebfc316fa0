"""Finds the requests in one breath: there may be two, a slip and its repair, or a remark and then a question."""

import re
from dataclasses import replace

from agent.offline import dialogue, statements, wording
from agent.offline.grammar import Grammar
from agent.offline.matches import ACTED_ON, KEPT_OFFLINE, Match
from agent.offline.paraphrase import Paraphrases
from agent.offline.phrasebook import NOTHING
from agent.tooling.context import Context
from agent.tooling.registry import Effect
from agent.tooling.replies import Call
from agent.tooling.slots import LIKELY, SURE, durations_in

JOINT = re.compile(rf"( (?:{wording.any_of('joints')}(?: |$))+)")
REPAIR = re.compile(rf"(?:^| )(?:[.,] )*(?:{wording.any_of('repairs')}(?: [.,])* )+")
QUESTION_WITHIN = re.compile(
    r"(?<=\w) (?=(?:so |now )?(?:what|how|next|(?:should|shall|can|do) (?:i|we)|is (?:it|that))\b)"
)
MOST_PIECES = 8
MOVES_ON = ("next_step",)
# What is left of a request's certainty when words that were not understood go with it.
AFTER_A_REMARK, BEFORE_A_REMARK, NEGATED = 0.8, 0.55, 0.4


class Clauses:
    """Made for one utterance."""

    def __init__(self, grammar: Grammar, paraphrases: Paraphrases, context: Context, *, asked: bool) -> None:
        self._grammar, self._paraphrases, self._context, self._asked = grammar, paraphrases, context, asked

    def is_sentence(self, text: str) -> bool:
        return _certainty([self._sentence(text)]) == SURE

    def matches(self, text: str) -> list[Match]:
        text = _without_repeats(text)
        offer = None if self._asked else dialogue.counter_offer(text, self._context)
        whole = _surest(dialogue.answer(text, self._context), offer, self._sentence(text))
        if whole and (whole.certainty == SURE or whole.call.name == NOTHING):
            return [whole]
        if repaired := self._repaired(text):
            return repaired
        pieces = JOINT.split(self._punctuated(text))[-(2 * MOST_PIECES - 1) :]
        if len(pieces) == 1:
            return list(filter(None, [_surest(whole, self._meaning(text, last=True))]))
        several = self._several(pieces)
        if _certainty([whole]) < LIKELY and _certainty(several) < AFTER_A_REMARK:
            gist = self._paraphrase(text)
            check = statements.check(text, self._context, asked=self._asked) if not _asks_for_more(several) else None
            whole = _surest(whole, None if gist and gist.call.name in MOVES_ON else gist, check)
        return [whole] if whole and whole.certainty > _certainty(several) else several

    def _punctuated(self, text: str) -> str:
        """Typing and transcribers leave out the stop in "the butter has melted what now"."""
        for question in QUESTION_WITHIN.finditer(text):
            before = text[: question.start()].rpartition(".")[2].strip()
            said = self._sentence(before) or statements.report(before, self._context)
            if said and (said.weak or not said.tool):
                return f"{text[: question.start()]} .{text[question.start() :]}"
        return text

    def _sentence(self, text: str) -> Match | None:
        best = None
        for version in wording.trimmings(text):
            best = _surest(best, self._grammar.match(version))
            if best and best.certainty == SURE:
                break
        return best

    def _paraphrase(self, text: str) -> Match | None:
        match = self._paraphrases.match(wording.trimmed(text), self._context)
        if match and _changes_things(match) and wording.NEGATION.search(text):
            return replace(match, certainty=match.certainty * NEGATED)
        return match

    def _meaning(self, clause: str, *, last: bool) -> Match | None:
        """What one clause asks for, by every means there is."""
        sentence, asked = self._sentence(clause), self._asked and last
        if _certainty([sentence]) >= LIKELY:
            return sentence
        report = None if asked else statements.report(clause, self._context)
        if report and report.certainty >= statements.PLAIN:
            return report
        gist = self._paraphrase(clause)
        if gist and gist.weak and gist.call.name in MOVES_ON and (asked or report):
            gist = None
        check = None if report else statements.check(clause, self._context, asked=asked)
        if check and gist and gist.certainty >= KEPT_OFFLINE and not statements.states_a_figure(clause):
            check = None
        return _surest(sentence, report, gist, check, statements.question(clause, self._context))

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
            joint, clause = pieces[start - 1] if start else ".", pieces[start]
            if match := match or self._same_again(found, joint, clause):
                found.append(match)
            elif found and isinstance(found[-1], str) and not _begins_afresh(joint, clause):
                found[-1] += joint + clause
            elif clause:
                found.append(f"but {clause}" if "but" in joint else clause)
            start = end + 1
        last = max((index for index, each in enumerate(found) if isinstance(each, str) or each.tool), default=0)
        return _weighed([self._understood(each, last=index == last) for index, each in enumerate(found)])

    def _same_again(self, found: list[Match | str], joint: str, clause: str) -> Match | None:
        """As in "how much flour, and milk"."""
        last = found[-1] if found else None
        if not isinstance(last, Match) or "and" not in joint:
            return None
        if _changes_things(last) and not durations_in(clause, self._context):
            return None
        call = dialogue.amended(Call(last.call.name), clause, self._context)
        return replace(last, call=call) if call else None

    def _understood(self, clause: Match | str, *, last: bool) -> Match | str:
        if isinstance(clause, Match):
            return clause
        match = self._meaning(clause, last=last)
        if match and match.certainty >= ACTED_ON:
            return match
        return f"{clause}?" if last and self._asked else clause


def _begins_afresh(joint: str, clause: str) -> bool:
    return "." in joint or "but" in joint or bool(wording.QUESTION.match(wording.trimmed(clause)))


def _weighed(found: list[Match | str]) -> list[Match]:
    """Drop what gives way, and trust the rest less for each remark around it."""
    requests = [each for each in found if isinstance(each, Match) and each.tool and not each.weak]
    if any(each.call.name != "check" and each.certainty >= LIKELY for each in requests):
        # Beside a plain request, a guess at the rest is worth less than taking it for a remark.
        found = [
            "" if each in requests and isinstance(each, Match) and each.certainty < KEPT_OFFLINE else each
            for each in found
        ]
    moves_on = any(isinstance(each, Match) and each.call.name in MOVES_ON for each in found)
    matches: list[Match] = []
    trust = SURE
    for each in found:
        if isinstance(each, Match):
            gives_way = each.weak and (requests or (moves_on and each.call.name not in MOVES_ON))
            if not gives_way and each.call not in (match.call for match in matches):
                matches.append(each)
        elif not requests and _holds_back(each):
            return []  # "done, but is it meant to be lumpy?" must not move on
        elif each.endswith(" not"):
            trust = min(trust, NEGATED)
        else:
            trust = min(trust, BEFORE_A_REMARK if matches or statements.instructs(each) else AFTER_A_REMARK)
    if trust < SURE and not any(match.tool for match in matches):
        return []  # an "okay" says nothing of the words around it
    return [
        replace(match, certainty=max(match.certainty * trust, min(match.certainty, trust, ACTED_ON)))
        for match in matches
    ]


def _holds_back(remark: str) -> bool:
    return remark.startswith("but ") or remark.endswith("?") or bool(wording.QUESTION.match(wording.trimmed(remark)))


def _asks_for_more(matches: list[Match]) -> bool:
    return any(match.tool and match.call.name != "check" and match.certainty >= KEPT_OFFLINE for match in matches)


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
