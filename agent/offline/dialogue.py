"""What words mean in the light of the last reply: yes and no, answers, corrections, "go on"."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from agent.offline import timer_talk, wording
from agent.offline.ellipsis import is_only_an_amount
from agent.offline.matches import Match
from agent.offline.phrasebook import NOTHING, Phrasing
from agent.tooling.context import Context
from agent.tooling.registry import Effect, all_tools
from agent.tooling.replies import Call
from agent.tooling.slots import DOUBTFUL, LIKELY, SURE, Slot, lengths_of_time_in, numbers_in, word_runs
from kitchen.cooking.subjects import IN_ANY_KITCHEN, recipe_subjects, roots
from kitchen.foods.table import foods_in
from kitchen.measures.numbers import parse_number
from kitchen.measures.quantities import find_quantities

CORRECTABLE_S, DOUBTED_WITHIN_S = 90, 20
DOUBT = re.compile(r"(?:(?:oh|no|nope|wait|sorry|actually|oops|hang on|hold on)(?: |$))+")
ANOTHER = re.compile(r"(?:one|another|another one|the other|the other one|the next) (?:for|at)")
LEAD_IN = re.compile(rf"^(?:(?:{ANOTHER.pattern}|{wording.any_of('before_a_figure')}) )+")
PREFERRED = re.compile(
    r" (?:would be better|is better|is fine|will do|should do(?: it)?|(?:was|is) (?:right|correct)|instead"
    r"|(?:, )?(?:(?:yes|yeah) )?go (?:on|ahead))$"
)
AGREES = re.compile(r"^(?:yes|yeah|sure)(?: please)?(?: [.,])* ")
AGREEMENT = re.compile(rf"\b{wording.any_of('agreement')}\b")
REFUSAL = re.compile(rf"\b{wording.any_of('refusal')}\b")
UNSURE = re.compile(r"\b(?:not (?:sure|certain|know)|no idea|maybe|perhaps|might|either|or|if|whether)\b")
LONGEST_VERDICT_WORDS = 12
PLEASE_WAIT = re.compile(r"\b(?:(?:a|one) (?:sec|second|moment)|(?:on|wait|just) a minute)$")
ASKS_ANOTHER = re.compile(r"(?:how|what|which|when|where|why) (?!about )")
FOR_SO_MANY = re.compile(r"\bmake it for \w+$")
UNITS_OF_TIME = ("seconds", "minutes", "hours")
AND_OF = re.compile(r"and (?:for )?(?:the |step )?(\w+(?: \w+)?)")
ASKED_OF_ANOTHER = ("how_long", "how_hot", "when_done", "peek_step", "convert")
OWNS_UP = re.compile(r"said|meant?")


def answer(text: str, sentence: Match | None, context: Context) -> Match | None:
    """The call that was waiting for these words."""
    blank = context.memory.reply.asks
    slot = all_tools()[blank.call.name].parameters[blank.parameter].slot if blank else None
    if blank is None or slot is None:
        return None
    if sentence and sentence.call.name == "set_servings" and (told := sentence.call.arguments.get(blank.parameter)):
        return Match(blank.call.given(**{blank.parameter: told}), sentence.certainty, answers=True)
    words = wording.trimmed(text)
    shortest = [LEAD_IN.sub("", words)] if slot.fit or slot.find else []
    certainty, words = max(((slot.rate(each, context), each) for each in (*shortest, words)), key=lambda each: each[0])
    if certainty < LIKELY and ASKS_ANOTHER.match(words):
        return None
    if certainty < LIKELY and (within := slot.first_in(words, context)) and _is_all(within, words, slot):
        certainty, words = DOUBTFUL, within
    return Match(blank.call.given(**{blank.parameter: words}), certainty, answers=True) if certainty else None


def _is_all(within: str, words: str, slot: Slot) -> bool:
    """The figure in "skip two steps" is no answer to "When?"."""
    return slot.is_open or roots(words.replace(within, "")) <= IN_ANY_KITCHEN


def counter_offer(text: str, context: Context) -> Match | None:
    """A length of time in answer to "Want a timer?"."""
    offer, words = (
        context.memory.reply.on_yes,
        LEAD_IN.sub("", PREFERRED.sub("", wording.trimmed(AGREES.sub("", text)))),
    )
    if PLEASE_WAIT.search(text) or text.endswith((" seriously", " really")) or FOR_SO_MANY.search(text):
        return None
    if offer is None or offer.name != "start_timer" or words not in lengths_of_time_in(words, context):
        return None
    return Match(offer.given(duration=words), SURE, answers=True)


def is_no_assent(text: str) -> bool:
    """However near to a yes they are in meaning, a question and "no nuts" agree to nothing."""
    return bool(wording.QUESTION.match(wording.trimmed(text)) or foods_in(text))


def verdict(text: str, context: Context) -> Match | None:
    """A yes or a no in any words. It is never sure, so it confirms nothing."""
    words = wording.unpaused(text)
    if context.memory.reply.on_yes is None or words.count(" ") >= LONGEST_VERDICT_WORDS:
        return None
    if is_no_assent(text) or UNSURE.search(words):
        return None
    if (
        context.place
        and wording.SEEKS_AGREEMENT.search(words)
        and roots(words) & recipe_subjects(context.place.reading)
    ):
        return None  # "covered, yeah?"
    negated = bool(wording.NEGATION.search(words))
    if REFUSAL.search(words) or (negated and AGREEMENT.search(words)):
        return Match(Call("no"), DOUBTFUL)
    return Match(Call("yes"), DOUBTFUL) if AGREEMENT.search(words) else None


def correction(repair: str, meant: str, afresh: Match | None, context: Context) -> list[Match]:
    """After "no" or "I said": another figure for what was offered or just done, or another request altogether."""
    memory = context.memory
    if not memory.calls or context.now - memory.at > CORRECTABLE_S:
        return []
    if afresh and OWNS_UP.search(repair):
        return [replace(afresh, call=replace(afresh.call, corrects=True))]
    if afresh:
        same_tool = afresh.call.name == memory.calls[-1].name and bool(afresh.call.arguments) and "no" in repair.split()
        return [replace(afresh, call=replace(afresh.call, corrects=same_tool))]
    meant = _without_the_slip(meant, memory.calls[-1])
    offer = memory.reply.on_yes
    if offer and not offer.confirmed and (call := amended(offer, meant, context)):
        return [Match(call, SURE, answers=True)]
    call = amended(memory.calls[-1], meant, context, LIKELY if OWNS_UP.search(repair) else SURE)
    if call and (change := timer_talk.of_an_earlier_timer(call, context)):
        return [Match(change, SURE)]
    return [Match(replace(call, corrects=True), SURE)] if call else []


def asked_again(text: str, context: Context) -> Match | None:
    """After a question about a time, a heat, a unit or a step: "and the potatoes?", "and ten?"."""
    last, words = context.memory.calls[-1:], wording.unpaused(text)
    if not (last and last[0].name in ASKED_OF_ANOTHER and (found := AND_OF.fullmatch(words))):
        return None
    is_a_name = foods_in(found[1]) or parse_number(found[1])
    call = amended(last[0], found[1], context) if is_a_name else None
    return Match(call, SURE, Phrasing(tool=call.name)) if call else None


def _without_the_slip(meant: str, call: Call) -> str:
    """ "Not thirteen, thirty" and "thirty, not thirteen" both mean thirty."""
    for words in map(str, call.arguments.values()):
        slip = wording.either(word_runs(words.split(), len(words.split())))
        meant = re.sub(rf"^not (?:the )?{slip}(?: [.,]| but)* |(?: [.,])* not (?:the )?{slip}$", "", meant)
    return meant


def second_thought(text: str, sentence: Match | None, context: Context) -> list[Match]:
    """The rest of a correction, after a pause: "No," and then "fifty", or the same timer with another length."""
    if not (context.memory.reply.doubted and context.memory.calls):
        return []
    if sentence and sentence.certainty >= LIKELY:
        last, call = context.memory.calls[-1], sentence.call
        is_another = call.name != last.name or call.arguments.keys() - last.arguments.keys()
        differing = [name for name, words in call.arguments.items() if last.arguments.get(name) != words]
        return [] if is_another or differing != ["duration"] else correction("no", text, sentence, context)
    return [replace(each, answers=True) for each in correction("no", text, None, context)]


def awaits_correction(text: str, context: Context) -> bool:
    """Whether a bare "no" or "wait" answers no question, and follows a change that other words could put right."""
    memory = context.memory
    if not DOUBT.fullmatch(wording.unpaused(text)) or context.now - memory.at > DOUBTED_WITHIN_S:
        return False
    if memory.reply.on_yes or memory.reply.asks or memory.reply.on_more or context.holds("ringing"):
        return False
    return bool(memory.actions) and any(call.arguments for call in memory.calls[-1:])


def amended(call: Call, text: str, context: Context, least_fit: float = SURE) -> Call | None:
    """The call with these words in the slots that they fit, if they all fit one."""
    tool = all_tools().get(call.name)
    slots = {name: each.slot for name, each in tool.parameters.items() if each.slot} if tool else {}
    words = LEAD_IN.sub("", PREFERRED.sub("", wording.trimmed(text)))
    if (duration := call.arguments.get("duration")) and words in UNITS_OF_TIME:
        words = f"{str(duration).rpartition(' ')[0] or duration} {words}"
    if recounted := _recounted(call, slots, words, context):
        return recounted
    arguments = {}
    for name, slot in sorted(slots.items(), key=lambda item: item[1].is_open):
        if not slot.is_open and (found := slot.first_in(words, context)) and words.startswith(found):
            arguments[name] = _in_the_same_unit(str(call.arguments.get(name, "")), found, context)
            words = LEAD_IN.sub("", words.removeprefix(found).strip())
        elif words and slot.fit and slot.rate(words, context) >= (LIKELY if arguments else least_fit):
            arguments[name], words = words, ""
    return Call(call.name, {**call.arguments, **arguments}) if arguments and not words else None


def _recounted(call: Call, slots: Mapping[str, Slot], words: str, context: Context) -> Call | None:
    """A bare amount takes the place of the last one that was given with a food: "three onions", "no, four"."""
    for name, old in call.arguments.items():
        if name in slots and slots[name].fit and is_only_an_amount(words) and foods_in(str(old)):
            for found in find_quantities(old)[-1:]:
                said, rest = old[found.start : found.end], old[found.end :]
                if not found.quantity.unit:
                    new = words if parse_number(words) is not None else f"{words} of"
                else:
                    new = _in_the_same_unit(said, words, context)
                return Call(call.name, {**call.arguments, name: f"{old[: found.start]}{new}{rest}"})
    return None


def _in_the_same_unit(old: str, new: str, context: Context) -> str:
    """After "fifteen seconds", "fifty" is fifty seconds."""
    figure, _, unit = old.rpartition(" ")
    both_numbers = new in numbers_in(new, context) and parse_number(figure) is not None
    return f"{new} {unit}" if both_numbers and not numbers_in(unit, context) else new


def resolved(matches: Sequence[Match], context: Context) -> tuple[Match, ...]:
    """Turn the moves of dialogue.yaml into the calls that they stand for."""
    if any(match.call.name == NOTHING for match in matches):
        return ()
    requests = {match.call.name for match in matches if match.tool}
    offer = context.memory.reply.on_yes
    if requests:  # "no, next step" and "yes, start the timer" each ask for one thing
        kept_yes = offer is not None and offer.name not in requests and not offer.confirmed and _is_a_deed(offer)
        kept_yes &= not any(map(_is_a_report, matches))  # "yes, it has melted"
        matches = [match for match in matches if match.tool or (match.call.name == "yes" and kept_yes)]
        matches = [match for match in matches if match.call.name != "never_mind"] or matches
    elif matches:
        matches = [next((match for match in reversed(matches) if match.call.name != "okay"), matches[-1])]
    return tuple(_resolved(match, context) for match in matches)


def _is_a_report(match: Match) -> bool:
    return match.weak and (match.call.name == "next_step" or match.call == Call("acknowledge"))


def _is_a_deed(offer: Call) -> bool:
    """A timer can start beside another request, but a list that is read out would bury its answer."""
    return all_tools()[offer.name].effect is not Effect.READ_ONLY and offer.name != "next_step"


def _resolved(match: Match, context: Context) -> Match:
    reply, move = context.memory.reply, match.call.name
    if match.call.arguments.get("or_more"):
        call = reply.on_more or replace(match.call, arguments={})
        return replace(match, call=call)
    if match.tool:
        return match
    if move == "no" and (reply.on_yes or reply.asks or reply.on_more):
        return replace(match, call=reply.on_no or Call("never_mind"), answers=True)
    if move != "no" and (agreed := reply.on_yes or reply.on_more):
        clear = move == "yes" and match.certainty == SURE
        return replace(match, call=agreed if clear else replace(agreed, confirmed=False), answers=True)
    return replace(match, call=Call("acknowledge"))
