"""How long a pause must last before each thing is done. All in milliseconds since the speech stopped."""

from voice.listening.heard import Heard

QUICK_LISTEN_MS = 40
CAREFUL_LISTEN_MS = 220
WHOLE_MS = 110  # longer than the silence inside a word
WHOLE_SENTENCE_MS = 150  # and between two: "how much milk do I need"
LOOSELY_WHOLE_MS = 300
NUMBER_MS = 430
FINAL_MS = 800  # for what cannot be taken back
UNFINISHED_MS = 1450  # a pause of 1.2 s, and the time it takes to be sure that speech has resumed
JOIN_MS = 1400  # speech that resumes within this may be part of the same turn
IN_ONE_SENTENCE_MS = 700  # and within this it is, even if the whole then means nothing
IN_ONE_BREATH_MS = 350  # and within this, even if it is a request by itself
FALSE_START_WORDS = 6  # longer talk that is not for Sous is not waited for, however it ends


def act_after_ms(heard: Heard) -> int:
    plan = heard.plan
    if plan.ignored:
        could_become_a_request = plan.unfinished and 0 < len(heard.text.split()) <= FALSE_START_WORDS
        return UNFINISHED_MS if could_become_a_request else LOOSELY_WHOLE_MS
    if plan.silence_s:
        return round(plan.silence_s * 1000)
    if plan.unfinished:
        return UNFINISHED_MS
    if not plan.early or not plan.certainty:
        return FINAL_MS
    if plan.certainty < 1 or plan.may_continue:
        return LOOSELY_WHOLE_MS
    return WHOLE_MS if len(heard.text.split()) < 3 else WHOLE_SENTENCE_MS


def speak_after_ms(heard: Heard) -> int:
    """The reply to a number is made ready early, but waits to be sure that no more is coming."""
    return NUMBER_MS if heard.plan.may_continue else 0
