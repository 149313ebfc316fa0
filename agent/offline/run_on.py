"""Puts back the stops that typing and transcribers leave out: "the butter has melted what now"."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain

from agent.offline import wording
from agent.offline.matches import KEPT_OFFLINE, Match
from agent.offline.recipe_talk import statements
from agent.offline.recipe_talk.roles import STATEMENTS, Roles
from agent.offline.weighing import SET_FIRST
from agent.tooling.context import Context
from agent.tooling.slots import LIKELY, SURE
from kitchen.measures.durations import find_durations

A_QUESTION = re.compile(
    r"(?<=\w) (?=(?:so |now )?(?:what|how|which|where|next|(?:should|shall|can|do) (?:i|we)"
    r"|(?:is|does) (?:it|that|there)|are there|does this)\b)"
)
PUT_DIRECTLY = re.compile(
    r" (?:so |now )?(?:(?:what|what else|how \w+|how|where) (?:can|could|should|do) (?:i|we)|what now$)"
)
A_REMARK = re.compile(
    r"(?<=\w)(?<!what) (?=(?:i|we) (?:do not|will|am|are|have|had|was|were|did|can not|need|forgot|lost|\w+ed)\b"
    r"|(?:it|that|there|(?:the|my) \w+(?: \w+)?) (?:is|was) |they are |some(?:one|body))"
)
A_FRESH_START = re.compile(r"(?<=\w) (?=lets |i (?:want|would like) to |(?:i|we) will )")
A_REASON = re.compile(r"(?<=[\w,]) (?=(?:if|since|because|as|when|given) (?:i|we) \w)")
A_COMMAND = re.compile(rf"(?<=\w) (?={wording.any_of('commands')}\b)")
LEADS_ON = re.compile(
    rf"\b(?:how|what|which|when|where|why|if)\b|{wording.QUESTION.pattern}|\b{wording.any_of('leading_on')}$"
)
IS_IN = re.compile(r" (?:is|are) (?:in|on)$")
STANDS_ALONE = re.compile(
    r"^(?!.*\b(?:do not|never|say|said|told|asked)\b)"
    r"(?:(?:while |no )?(?:it|they|that|the|my|i|we) [\w']+ \w+|\w+ (?:is|are|has|have) \w+)"
)

A_PURPOSE = re.compile(
    r"(?<=[\w,]) (?=(?:so|because|cause|cos|since|in case|just in case|otherwise|while|ready for)\b"
    r"|(?:and |then )+(?:i|we) (?:will|can) |to (?:be|check|see|start with|begin with)\b"
    r"|for the (?:first|second|other|next) )"
)

Sentence = Callable[[str], Match | None]


def punctuated(text: str, sentence: Sentence, roles: Roles, context: Context) -> str:
    """With a stop before a question that follows a remark, or before a setting that is given as its reason."""
    for before, after, stopped in chain(_splits(A_FRESH_START, text), _splits(A_COMMAND, text)):
        if _is_over(before, sentence) and _is_a_request(sentence(after.strip())):
            return stopped
    for before, after, stopped in _splits(A_QUESTION, text):
        said, words = sentence(before) or statements.report(before, context), wording.trimmed(before)
        if said and (said.weak or not said.tool):
            return stopped
        leads_on, is_sure = not words or LEADS_ON.search(words), said and said.certainty == SURE
        if (is_sure or not (said or leads_on)) and after.count(" ") > 2 and _is_a_request(sentence(after.strip())):
            return stopped
        if leads_on or after.startswith(" next"):
            continue
        if PUT_DIRECTLY.match(after) or (context.place and not said and roles.of(words).role in STATEMENTS):
            return stopped
    for before, after, stopped in _splits(A_REASON, text):
        reason = sentence(after.split(maxsplit=1)[1])
        if reason and reason.call.name.startswith(SET_FIRST) and " " in before and _is_a_request(sentence(before)):
            return stopped.replace(after, f" {after.split(maxsplit=1)[1]}")
    return text


def guess(text: str, sentence: Sentence) -> str | None:
    """With a stop between a whole request and a remark, in either order."""
    for before, _, stopped in _splits(A_REMARK, text):
        if _is_a_request(sentence(before)):
            return stopped
    for before, after, stopped in _splits(A_COMMAND, text):
        words = wording.trimmed(before)
        if (
            STANDS_ALONE.match(words)
            and not LEADS_ON.search(words)
            and _is_a_request(sentence(after.strip()), or_wait=True)
        ):
            return stopped
    return None


def without_its_purpose(text: str, sentence: Sentence) -> Match | None:
    """A whole request, and then only what it is for: "set a timer for ten so I can check it"."""
    for before, after, _ in _splits(A_PURPOSE, text):
        match = sentence(before.rstrip(" ,")) if " . " not in text and not A_QUESTION.search(f"x{after}") else None
        if match and _is_a_request(match) and match.certainty == SURE and not A_COMMAND.search(after):
            return None if find_durations(after) else replace(match, certainty=KEPT_OFFLINE, beside_a_remark=True)
    return None


def _is_over(words: str, sentence: Sentence) -> bool:
    """A report, or a "never mind". Or "the eggs are in give me three minutes" would tell of three minutes gone by."""
    if statements.tells_of_work_done(words) and not LEADS_ON.search(IS_IN.sub("", words)):
        return True
    return (said := sentence(words)) is not None and said.call.name == "never_mind"


def _splits(opening: re.Pattern[str], text: str) -> Iterator[tuple[str, str, str]]:
    for found in opening.finditer(text):
        before, after = text[: found.start()], text[found.start() :]
        yield before.rpartition(".")[2].strip(), after, f"{before} .{after}"


def _is_a_request(match: Match | None, *, or_wait: bool = False) -> bool:
    if match is None or match.tool is None or match.certainty < LIKELY:
        return False
    return not match.weak or (or_wait and match.call.name == "stop")
