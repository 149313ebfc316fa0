"""What would come too late if it waited for its step: a hot oven, soft butter, a night's soaking."""

import re
from collections.abc import Iterator, Sequence

from kitchen.measures.durations import find_durations, say_duration
from kitchen.reading import lexicon
from kitchen.reading.method.words import Sentence
from kitchen.reading.model import Listed, Step
from kitchen.reading.study import Study
from kitchen.reading.timings import action_at, is_a_wait, object_at
from kitchen.speech.formatter import say
from kitchen.speech.phrases import listed

OVERNIGHT_S = 8 * 3600
_LONG_WAIT_S = 3600
_LONG_SOAK_S = 20 * 60
_TOO_SOON_TO_PREHEAT_S = 30 * 60
_MOST_WAITS = 2
_OVERNIGHT = re.compile(r"\bover[ -]?night\b|\b(?:night|day) before\b", re.IGNORECASE)
_OPTIONAL = re.compile(
    r"\b(?:or|up to|can|could|may|if|even|ideally|preferably|best|better|possibly|save|keeps?|optional\w*)\b", re.I
)
_PREHEATING = re.compile(
    r"\bpre-? ?heat(?:ed)?\b.{0,30}\boven|\b(?:heat|set|turn on|light) (?:the |your )?oven|\b(?:hot|moderate) oven",
    re.I,
)
_SOFT = re.compile(r"\bsoft(?:ened)?\b|\broom[ -]temp", re.IGNORECASE)
_KEPT_COLD = re.compile(r"\b(?:butter|cream cheese|margarine|eggs?|milk|buttermilk|mascarpone)$", re.IGNORECASE)
_WAITS_BY_PLACE = {"soak": "soak", "fridge": "chill", "refrigerator": "chill", "freezer": "freeze", "water": "soak"}
_PLAINER_VERBS = {"marinade": "marinate", "refrigerate": "chill", "proof": "rise", "prove": "rise"}
_THAWED = re.compile(r"\b(?:thawed|defrosted)\b", re.IGNORECASE)


def warnings_for(study: Study, ingredients: Sequence[Listed], steps: Sequence[Step]) -> tuple[str, ...]:
    waits = sorted((wait for wait in _waits(study) if wait[1]), key=lambda wait: -wait[0])[:_MOST_WAITS]
    found = (*_soaked(ingredients), *(words for _, words in waits), *_softened(study, ingredients), *_oven(steps))
    return tuple(dict.fromkeys(map(say, found)))


def is_overnight(text: str) -> bool:
    """Whether the text asks for a night's wait, and does not just allow one."""
    found = _OVERNIGHT.search(text)
    return bool(found and not _OPTIONAL.search(text, 0, found.start()))


def _soaked(ingredients: Sequence[Listed]) -> Iterator[str]:
    for item in ingredients:
        if (soak := item.parsed.text.lower().partition("soak")[2]) and not item.replaces:
            length = next((f" for {say_duration(time.seconds)}" for time in find_durations(soak)), "")
            name = item.name.lower().rpartition(" water ")[2]
            yield f"Soak the {name}{' overnight' if _OVERNIGHT.search(soak) else length} first."


def _waits(study: Study) -> Iterator[tuple[int, str]]:
    for sentence in study.sentences:
        night = _OVERNIGHT.search(sentence.text) if is_overnight(sentence.text) else None
        wait = next((found for found in sentence.durations if is_a_wait(sentence, found)), None)
        if night and "before" in night[0].lower():
            yield OVERNIGHT_S, "Part of this is done the day before."
        elif night:
            yield OVERNIGHT_S, _say_wait(sentence, night.start(), "overnight", study) or "There's an overnight wait."
        elif wait and wait.seconds >= (_LONG_SOAK_S if action_at(sentence, wait.start) == "soak" else _LONG_WAIT_S):
            yield wait.seconds, _say_wait(sentence, wait.start, f"for {say_duration(wait.seconds)}", study)


def _say_wait(sentence: Sentence, offset: int, length: str, study: Study) -> str:
    """Nothing when the food is cooking all that time."""
    verb = action_at(sentence, offset)
    if verb not in lexicon.WAITING or verb in ("leave", "set", "sit"):
        places = (action for place, action in _WAITS_BY_PLACE.items() if place in sentence.vocabulary)
        earlier = [done for at, done in sentence.verbs.items() if sentence.words[at].start < offset]
        last = next((done for done in reversed(earlier) if done in lexicon.COOKING | lexicon.WAITING), verb)
        verb = "" if {verb, last} & lexicon.COOKING else next(places, "stand" if verb in lexicon.WAITING else "")
    verb = _PLAINER_VERBS.get(verb, verb)
    food = "dough" if verb == "rise" else object_at(sentence, offset, study)
    return verb and f"{f'The {food}' if food else 'It'} will need to {verb} {length}."


def _softened(study: Study, ingredients: Sequence[Listed]) -> Iterator[str]:
    soft, thawed = [], []
    for item in (item for item in ingredients if not item.replaces):
        said = " ".join(word for mention in study.mentions_of(item.line) for word in mention.modifiers)
        if (cold := _KEPT_COLD.search(item.name)) and _SOFT.search(f"{item.parsed.text} {said}"):
            soft.append(cold[0].lower())
        elif _THAWED.search(item.parsed.text):
            thawed.append(item.name.lower().removeprefix("frozen "))
    if thawed:
        yield f"Thaw the {listed(thawed)} first."
    if soft:
        purpose = (
            "soften"
            if all(name in ("butter", "cream cheese", "margarine") for name in soft)
            else "come to room temperature"
        )
        yield f"Take the {listed(dict.fromkeys(soft))} out now to {purpose}."


def _oven(steps: Sequence[Step]) -> Iterator[str]:
    waited_s = 0
    for index, step in enumerate(steps):
        heat = next((heat.spoken for heat in step.temperatures if heat.temperature.for_oven), "")
        preheats = _PREHEATING.search(step.text)
        if heat or preheats:
            setting = f" to {heat}" if heat else ""
            if waited_s >= _TOO_SOON_TO_PREHEAT_S:
                yield f"You'll need to preheat the oven{setting} for step {index + 1}."
            elif index or not preheats:
                yield f"Preheat the oven{setting} now."
            return
        waited_s += sum(timing.seconds or 0 for timing in step.timings) + OVERNIGHT_S * is_overnight(step.text)
