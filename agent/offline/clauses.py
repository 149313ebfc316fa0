"""Finds the requests in one breath: there may be two, a slip and its repair, or a remark and then a question."""

import re
from dataclasses import replace
from functools import cache

from agent.offline import dialogue, ellipsis, repairs, run_on, timer_talk, wording
from agent.offline.matches import ACTED_ON, KEPT_OFFLINE, OVERHEARD, Match
from agent.offline.meaning.paraphrase import Paraphrases
from agent.offline.phrasebook import NOTHING
from agent.offline.recipe_talk import early_reports, questions, statements, stove
from agent.offline.recipe_talk.roles import Roles
from agent.offline.sentences.grammar import Grammar
from agent.offline.weighing import AFTER_A_REMARK, BY_THE_RECIPE, MOVES_ON, NEGATED, TAKE_ANY_TALK, Clause, weighed
from agent.tooling.context import Context
from agent.tooling.replies import Call
from agent.tooling.slots import LIKELY, SURE, durations_in
from kitchen.foods.table import foods_in
from kitchen.measures.numbers import parse_number

THEN_WHAT = r"(?!then what(?: [.,]|$))"
WITHIN_A_FIGURE = r" and a (?:half|quarter)\b(?! (?:of|cup|tea|table))"
JOINT = re.compile(rf"((?!(?<=nice) and|{WITHIN_A_FIGURE}) (?:{THEN_WHAT}{wording.any_of('joints')}(?: |$))+)")
STRUGGLING = re.compile(r"\bnot (?:quite )?(?:hear|understand|follow|keep up)\b")
BACKWARD = re.compile(r"\b(?:go(?:ing)? back|backwards?|previous|earlier)\b(?! (?:in|into|on)\b)")
YES_AND_MORE = re.compile(r"^(yes|yeah|yep|sure) (?![.,])")
STATED = re.compile(r"^(it|that) is ")
AGREEING = ("yes", "okay")
MOST_PIECES = 8


class Clauses:
    """Made for one utterance."""

    def __init__(
        self, grammar: Grammar, paraphrases: Paraphrases, roles: Roles, context: Context, *, asked: bool
    ) -> None:
        self._roles, self._sentence = roles, cache(self._as_a_sentence)
        self._grammar, self._paraphrases, self._context, self._asked = grammar, paraphrases, context, asked
        self._punctuated = cache(lambda text: run_on.punctuated(text, self._sentence, roles, context))

    def is_sentence(self, text: str) -> bool:
        return _certainty([self._sentence(text)]) == SURE

    def matches(self, text: str) -> list[Match]:
        text = ellipsis.spelt_out(timer_talk.spelt_out(_without_repeats(text), self._context), self._context)
        found = self._requests(text)
        if _certainty(found) < ACTED_ON and (paused := YES_AND_MORE.sub(r"\1 , ", text)) != text:
            found = max(found, self._requests(paused), key=_certainty)
        if _certainty(found) < KEPT_OFFLINE and (stopped := run_on.guess(text, self._sentence)):
            guessed = [replace(each, certainty=min(each.certainty, KEPT_OFFLINE)) for each in self._requests(stopped)]
            found = guessed if _certainty(guessed) > _certainty(found) else found
        if _certainty(found) < OVERHEARD and (request := run_on.without_its_purpose(text, self._sentence)):
            found = [request]
        breath = cache(lambda: stove.Breath.of(self._punctuated(text), self._roles, asked=self._asked))
        is_plain = self.is_sentence(text) and not any(each.call.name in stove.READ_AGAIN for each in found)
        is_plain = is_plain and not (" . " in text and any(each.call.name == "find_recipe" for each in found))
        if self._context.place and not is_plain:
            found = stove.reconsidered(found, text, breath, self._context)
            found = [early_reports.doubted(each, text, self._context) for each in found]
        if _certainty(found) < KEPT_OFFLINE and not self._asked and (verdict := dialogue.verdict(text, self._context)):
            return found if any(each.tool and each.certainty > ACTED_ON for each in found) else [verdict]
        if _certainty(found) < ACTED_ON and (
            kind := questions.of_a_known_kind(text.rpartition(" . ")[2], self._context, asked=self._asked)
        ):
            return [kind]  # "how long do I mix the crumbs and the icing?" is one clause
        if _certainty(found) < ACTED_ON and self._context.place and not self._paraphrases.is_far_from_food(text):
            return stove.last_resort(breath(), self._context) or found
        return found

    def _requests(self, text: str) -> list[Match]:
        offer = None if self._asked else dialogue.counter_offer(text, self._context)
        answer = dialogue.answer(text, self._sentence(text), self._context)
        if put_right := dialogue.second_thought(text, self._sentence(text), self._context):
            return put_right
        follow_up = ellipsis.follow_up(text, self._context, asked=self._asked)
        follow_up = follow_up or dialogue.asked_again(text, self._context)
        whole = _surest(answer, offer, follow_up, self._as_asked(text))
        is_sure = whole and (whole.certainty == SURE or whole.call.name == NOTHING)
        if whole and is_sure and whole.call.name not in TAKE_ANY_TALK:
            return [whole]
        if repaired := repairs.repaired(text, self._sentence, self._context, asked=self._asked):
            return repaired
        pieces = JOINT.split(self._punctuated(text))[-(2 * MOST_PIECES - 1) :]
        if whole and whole.call.name in TAKE_ANY_TALK and self._context.place and len(pieces) > 1:
            several, reported = self._several(pieces), any(map(statements.tells_of_work_done, pieces[::2]))
            if any(_asks_the_recipe(each) or (reported and each.call.name == MOVES_ON) for each in several):
                return several
        if whole and is_sure:
            return [whole]
        if len(pieces) == 1:
            return list(filter(None, [_surest(answer, offer, self._meaning(text, last=True))]))
        several, whole = self._several(pieces), whole if whole is answer else self._credible(whole, text)
        if _certainty([whole]) < LIKELY and _certainty(several) < AFTER_A_REMARK:
            whole = _surest(whole, self._in_one_piece(text, several))
        return [whole] if whole and whole.certainty > _certainty(several) else several

    def _in_one_piece(self, text: str, several: list[Match]) -> Match | None:
        """Commas and "and" may lie within one request: a step that is read back, or a reason and its question."""
        gist = self._paraphrase(text)
        if any(match.tool and not match.weak and match.call.name not in BY_THE_RECIPE for match in several):
            return gist if gist and gist.call.name not in (MOVES_ON, *(each.call.name for each in several)) else None
        check = (
            None
            if " . " in text or (several and several[0].call.name == MOVES_ON)
            else statements.check(text, self._context, asked=self._asked)
        )
        return _surest(None if gist and gist.call.name == MOVES_ON else gist, check)

    def _as_a_sentence(self, text: str) -> Match | None:
        best = None
        for version in (*wording.trimmings(text), wording.plainest(text)):
            match = self._grammar.match(version)
            is_a_search = best and best.call.name == "find_recipe"  # whose open slot has taken the courtesies too
            best = _surest(match, best) if is_a_search else _surest(best, match)
            if best and best.certainty == SURE:
                break
        if _certainty([best]) < SURE:
            direct = self._grammar.match(wording.put_directly(wording.plainest(text)))
            best = direct if direct and direct.certainty == SURE and direct.call.name not in TAKE_ANY_TALK else best
        if self._context.holds("on timers") and (
            _certainty([best]) < SURE or (best and best.call.name in BY_THE_RECIPE)
        ):
            best = self._of_the_timer(wording.trimmed(text)) or best
        at_a_step = best and best.call.name == "stock_pantry" and self._context.place and self._context.place.step
        if at_a_step and (report := statements.report(text, self._context)):
            return report if report.call.name == MOVES_ON else best  # "I have chopped tomatoes", when that is the step
        return best

    def _of_the_timer(self, words: str) -> Match | None:
        named = timer_talk.as_timers(words, self._context)
        match = self._grammar.match(named) if named != words else None
        return match if _certainty([match]) == SURE and self._context.holds("timing") else None

    def _as_asked(self, text: str) -> Match | None:
        """ "That's it?" is no yes, but "is that it?"."""
        sentence = self._sentence(text)
        if not (self._asked and sentence and sentence.tool is None):
            return sentence
        return self._sentence(STATED.sub(r"is \1 ", wording.trimmed(text))) or sentence

    def _credible(self, sentence: Match | None, text: str) -> Match | None:
        """A slot that takes unknown words also takes "how do I make a complaint"."""
        doubtful = sentence and sentence.certainty < LIKELY and not foods_in(text)
        other_talk = (
            sentence and doubtful and self._paraphrases.is_other_talk(wording.trimmed(text), sentence.call.name)
        )
        return None if other_talk else sentence

    def _paraphrase(self, text: str) -> Match | None:
        match = self._paraphrases.match(wording.trimmed(text), self._context)
        doubts = self._asked and not text.endswith("right")
        if match and match.call.name in AGREEING and (doubts or dialogue.is_no_assent(text)):
            return None  # "is that okay" takes no offer
        if match and match.call.name == MOVES_ON and BACKWARD.search(text):
            return None
        if match and match.changes_things and wording.NEGATION.search(STRUGGLING.sub("", text)):
            return replace(match, certainty=match.certainty * NEGATED)
        return match

    def _meaning(self, clause: str, *, last: bool) -> Match | None:
        """What one clause asks for, by every means there is."""
        sentence, asked = self._credible(self._sentence(clause), clause), self._asked and last
        if _certainty([sentence]) >= LIKELY:
            return sentence
        report = None if asked else statements.report(clause, self._context)
        if report and report.certainty >= statements.PLAIN:
            return report
        gist = self._paraphrase(clause)
        if gist and gist.weak and gist.call.name == MOVES_ON and (asked or report):
            gist = None
        if gist and report and report.call.name == MOVES_ON and gist.call.name in statements.WORDS["questions"]:
            gist = None  # "the oven is up to temperature" asks for none
        check = None if report else statements.check(clause, self._context, asked=asked)
        if check and gist and gist.tool and not statements.states_a_figure(clause):
            enough = KEPT_OFFLINE if gist.changes_things else ACTED_ON
            check = None if gist.certainty >= enough else check
        if gist and gist.call.name == MOVES_ON and gist.certainty < KEPT_OFFLINE and statements.asks_a_detail(clause):
            gist = None
        if gist and questions.is_of_another_kind(clause, gist):
            gist = None
        if sentence and gist and _has_more_to_it(sentence.call, gist.call):
            gist = None  # the sentence also has the name that Sous doesn't know
        best = _surest(sentence, report, gist, check)
        if _certainty([best]) < OVERHEARD and (kind := questions.of_a_known_kind(clause, self._context, asked=asked)):
            best = None if best and best.call.name == "look_up" else best
            best = (
                _surest(best, kind)
                if not (gist and best) or gist.certainty < KEPT_OFFLINE or gist.call == kind.call
                else best
            )
        if _certainty([best]) >= ACTED_ON:
            return best
        return questions.of_any_kind(clause, self._context, asked=asked) or best

    def _several(self, pieces: list[str]) -> list[Match]:
        clauses = self._divided(pieces)
        last = max((index for index, each in enumerate(clauses) if not each.match or each.match.tool), default=0)
        clauses = [self._understood(each, last=index == last) for index, each in enumerate(clauses)]
        return weighed(clauses, self._context)

    def _divided(self, pieces: list[str]) -> list[Clause]:
        """Clauses and the joints between them alternate. The longest run that is a sentence is taken each time."""
        found: list[Clause] = []
        start = 0
        while start < len(pieces):
            runs = ((end, self._run(pieces[start:end])) for end in range(len(pieces), start, -2))
            end, match = next((run for run in runs if _certainty([run[1]]) >= LIKELY), (start + 1, None))
            joint, words = pieces[start - 1] if start else ".", "".join(pieces[start:end])
            start = end + 1
            leads_in = start < len(pieces) and pieces[-1] and wording.trimmed(words) in wording.COURTESIES
            is_a_tag = start >= len(pieces) and bool(found) and words == "yeah" and self._asked
            if not words or leads_in or is_a_tag or (words == "sorry" and any(each.is_request for each in found)):
                continue
            if match := match or self._same_again(found, joint, words):
                found.append(Clause(words, match))
            elif found and not found[-1].match and not _begins_afresh(joint, words):
                found[-1] = found[-1]._replace(words=found[-1].words + joint + words)
            else:
                found.append(Clause(words, objects="but" in joint))
        return found

    def _run(self, pieces: list[str]) -> Match | None:
        """At the stove, "I've added the eggs. Anything else?" is no search for something else with eggs."""
        match = self._sentence("".join(pieces))
        searches = match and match.call.name == "find_recipe" and self._context.place and len(pieces) > 1
        return None if searches and any(map(statements.tells_of_work_done, pieces[::2])) else match

    def _same_again(self, found: list[Clause], joint: str, clause: str) -> Match | None:
        """As in "how much flour, and milk"."""
        last = found[-1].match if found else None
        if last is None or "and" not in joint:
            return None
        is_a_length = durations_in(clause, self._context) or (
            " for " in clause and parse_number(clause.partition(" for ")[0])
        )
        if last.changes_things and not (is_a_length or dialogue.ANOTHER.match(clause)):
            return None
        call = dialogue.amended(Call(last.call.name), clause, self._context)
        return replace(last, call=call) if call else None

    def _understood(self, clause: Clause, *, last: bool) -> Clause:
        match = clause.match or self._meaning(clause.words, last=last)
        asks = (last and self._asked) or bool(wording.QUESTION.match(wording.trimmed(clause.words)))
        return clause._replace(match=match if _certainty([match]) >= ACTED_ON else None, asks=asks)


def _asks_the_recipe(match: Match) -> bool:
    return match.call.name in statements.WORDS["questions"] and match.certainty >= ACTED_ON


def _has_more_to_it(call: Call, other: Call) -> bool:
    return call.name == other.name and call.arguments.keys() > other.arguments.keys()


def _begins_afresh(joint: str, clause: str) -> bool:
    return "." in joint or "but" in joint or bool(wording.QUESTION.match(wording.trimmed(clause)))


def _without_repeats(text: str) -> str:
    """A transcriber sometimes says one phrase over and over."""
    words = wording.unpaused(text).split()
    for length in range(1, len(words) // 3 + 1):
        if words[length:] == words[:-length]:
            return " ".join(words[:length])
    return text


def _certainty(matches: list[Match | None] | list[Match]) -> float:
    return min((match.certainty if match else 0 for match in matches), default=0)


def _surest(*matches: Match | None) -> Match | None:
    return max(filter(None, matches), key=lambda match: match.certainty, default=None)
