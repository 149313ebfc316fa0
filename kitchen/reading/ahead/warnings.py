"""What would come too late if it waited for its step: a hot oven, soft butter, a night's soaking."""

import re
from collections.abc import Iterator, Sequence

from kitchen.measures.durations import find_durations, say_duration
from kitchen.reading import lexicon
from kitchen.reading.model import Listed, Step
from kitchen.reading.study import Study
from kitchen.reading.timings import action_at, is_a_wait, label_at
from kitchen.speech.formatter import say
from kitchen.speech.phrases import listed

OVERNIGHT_S = 8 * 3600
_LONG_WAIT_S = 3600
_LONG_SOAK_S = 20 * 60
_TOO_SOON_TO_PREHEAT_S = 30 * 60
_MOST_WAITS = 2
_OVERNIGHT = re.compile(r"\bover[ -]?night\b|\b(?:night|day) before\b", re.IGNORECASE)
_OPTIONAL = re.compile(r"\b(?:or|up to|can|could|may|if|even|ideally|preferably|best|better|optional\w*)\b", re.I)
_PREHEATING = re.compile(
    r"\bpre-? ?heat(?:ed)?\b.{0,30}\boven|\b(?:heat|set|turn on|light) (?:the |your )?oven|\b(?:hot|moderate) oven",
    re.I,
)
_SOFT = re.compile(r"\bsoft(?:ened)?\b|\broom[ -]temp", re.IGNORECASE)
_KEPT_COLD = re.compile(r"\b(?:butter|cream cheese|margarine|eggs?|milk|buttermilk|mascarpone)$", re.IGNORECASE)
_THAWED = re.compile(r"\b(?:thawed|defrosted)\b", re.IGNORECASE)


def warnings_for(study: Study, ingredients: Sequence[Listed], steps: Sequence[Step]) -> tuple[str, ...]:
    waits = sorted(_waits(study), key=lambda wait: -wait[0])[:_MOST_WAITS]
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
            yield f"Soak the {item.name.lower()}{' overnight' if _OVERNIGHT.search(soak) else length} first."


def _waits(study: Study) -> Iterator[tuple[int, str]]:
    for sentence in study.sentences:
        waits = {found.start: found.seconds for found in sentence.durations if is_a_wait(sentence, found)}
        if is_overnight(sentence.text) and (night := _OVERNIGHT.search(sentence.text)):
            waits = {night.start() or len(sentence.text): OVERNIGHT_S}
        for offset, seconds in list(waits.items())[:1]:
            verb, is_night = action_at(sentence, offset), seconds == OVERNIGHT_S and is_overnight(sentence.text)
            if (
                verb not in lexicon.WAITING
                and not is_night
                and not sentence.vocabulary & {"fridge", "refrigerator", "freezer"}
            ):
                continue
            if seconds >= (_LONG_SOAK_S if verb == "soak" else _LONG_WAIT_S):
                length = "overnight" if is_night else f"for {say_duration(seconds)}"
                verb = {"marinade": "marinate", "refrigerate": "chill"}.get(verb, verb)
                is_cold = bool(sentence.vocabulary & {"fridge", "refrigerator"})
                verb = (
                    verb
                    if verb in lexicon.WAITING - {"leave"} or verb in lexicon.COOKING
                    else "chill"
                    if is_cold
                    else "stand"
                )
                label = label_at(sentence, offset, study) or "dish"
                yield seconds, f"The {label} will need to {verb} {length}."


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
            if waited_s > _TOO_SOON_TO_PREHEAT_S:
                yield f"You'll need to preheat the oven{setting} for step {index + 1}."
            elif index or not preheats:
                yield f"Preheat the oven{setting} now."
            return
        waited_s += sum(timing.seconds or 0 for timing in step.timings) + OVERNIGHT_S * is_overnight(step.text)
