"""What would be done about an utterance: act, ask, hand it to the language model, or keep silent."""

from dataclasses import dataclass, field, replace

from agent.offline.matches import ACTED_ON, ASKED_ABOUT, KEPT_OFFLINE, Match
from agent.offline.planner import Understanding
from agent.tooling.registry import Effect
from agent.tooling.replies import Call, Reply
from agent.tooling.slots import SURE

NOT_UNDERSTOOD = Reply("Sorry, I didn't understand that.", aside=True)
SAY_AGAIN = Reply("Sorry, could you say that again?", listens=True, aside=True)
SHORT_WORDS = 3
SILENCE_BEFORE_FINAL_S = 1.5


@dataclass(frozen=True)
class Plan:
    heard: str = ""
    calls: tuple[Call, ...] = ()
    reply: Reply | None = None  # said in place of any call
    for_model: bool = False
    ignored: bool = False
    unfinished: bool = False
    may_continue: bool = False
    early: bool = False
    invited: bool = False
    certainty: float = 0
    silence_s: float = 0  # that must follow the words before they count
    took_s: float = field(default=0, compare=False)

    @property
    def compound(self) -> bool:
        return len(self.calls) > 1

    @property
    def action(self) -> str:
        return "; ".join(map(str, self.calls))


def decide(heard: str, understanding: Understanding, *, doubtful: bool, has_model: bool) -> Plan:
    """For speech that is known to be meant for Sous."""
    matches, certainty = understanding.matches, understanding.certainty
    plan = Plan(heard, unfinished=understanding.unfinished, may_continue=understanding.may_continue)
    unsure = replace(plan, unfinished=plan.unfinished or len(heard.split()) <= SHORT_WORDS)
    if has_model and certainty < KEPT_OFFLINE and not doubtful:
        return replace(unsure, for_model=True)
    if certainty < ASKED_ABOUT:
        return replace(unsure, reply=SAY_AGAIN if doubtful else NOT_UNDERSTOOD)
    if certainty < ACTED_ON:
        return replace(unsure, reply=_did_you_mean(matches))
    if doubtful and changes_things(matches):
        check = Reply(f"Did you say: {heard.strip(' .?!')}?", on_yes=matches[0].call)
        return replace(plan, reply=check if len(matches) == 1 and not matches[0].answers else SAY_AGAIN)
    only_a_lead_in = [match.call.name for match in matches] == ["acknowledge"]  # "okay," and then the request
    early = all(match.tool and match.tool.early for match in matches) and not only_a_lead_in
    silence_s = SILENCE_BEFORE_FINAL_S * any(map(_releases_final, matches))
    calls = tuple(match.call for match in matches)
    return replace(plan, calls=calls, early=early, certainty=certainty, silence_s=silence_s)


def confirming(understanding: Understanding, offer: Call | None, *, addressed: bool) -> Understanding:
    """What can't be undone is confirmed by a yes or by asking for it again, but only if that is addressed to Sous."""
    if offer is None or not offer.confirmed or len(understanding.matches) != 1:
        return understanding
    match = understanding.matches[0]
    if not (match.tool and match.tool.final and match.call.name == offer.name):
        return understanding
    if not addressed:
        return replace(understanding, matches=(replace(match, call=replace(match.call, confirmed=False)),))
    if match.certainty == SURE and not match.answers and not match.call.arguments:
        return replace(understanding, matches=(replace(match, call=offer, answers=True),))
    return understanding


def unprompted(call: Call) -> Call:
    """A clatter is sometimes heard as "no". Unaddressed, that opens the way for a correction, but gets no reply."""
    return call.given(silently="true") if call.arguments.get("doubted") else call


def _releases_final(match: Match) -> bool:
    return match.call.confirmed and match.tool is not None and match.tool.final


def changes_things(matches: tuple[Match, ...]) -> bool:
    return any(match.tool and match.tool.effect is not Effect.READ_ONLY for match in matches)


def _did_you_mean(matches: tuple[Match, ...]) -> Reply:
    phrasing = matches[0].phrasing
    if len(matches) > 1 or phrasing is None or not phrasing.likely or matches[0].call.name != phrasing.tool:
        return NOT_UNDERSTOOD
    return Reply(f"Did you mean: {phrasing.likely[0]}?", on_yes=matches[0].call)
