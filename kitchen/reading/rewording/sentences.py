"""Every change that one sentence needs for one household."""

import re

from kitchen.measures.heat.ovens import Oven, reading_for, say_reading, with_scale
from kitchen.measures.heat.temperatures import Scale, Temperature
from kitchen.reading.adaptation import Adaptation
from kitchen.reading.ingredients.adapting import Adapter
from kitchen.reading.ingredients.mentions import Share
from kitchen.reading.method.edits import Edit
from kitchen.reading.method.words import SHORT_UNIT, Sentence
from kitchen.reading.rewording.helpings import for_helpings
from kitchen.reading.rewording.named import for_mention
from kitchen.reading.rewording.several import for_several
from kitchen.reading.rewording.stale import without_stale_counts
from kitchen.reading.rewording.unnamed import for_figure, recounted
from kitchen.reading.study import Study

_POINTER = re.compile(
    r" \((?:(?:see|click) [^()]{0,40}\b(?:here|left|right|photos?|pictures?|video|link)|(?:see )?(?:page|note) \d+)\)",
    re.I,
)
_STEP_NUMBER = re.compile(r"\d{1,2} (?=[A-Z]\w+ (?:the|an?) )")  # left inside a paragraph
_SERVES = re.compile(
    r"\b(?:serves:?|feeds|will (?:feed|serve)|^yields?:?(?= (?:about )?\d+ dozen\b)"
    r"|(?:yields?|makes):?(?= (?:about )?\w+(?:(?:-| to )\w+)? servings\b)"
    r"|to serve(?= \w+:)|enough for(?= \w+ (?:people|servings|portions)))(?: about)? ",
    re.I,
)
_FOR_OTHER_SERVINGS = re.compile(r" \((?:[^()]{3,60} for \d+(?: servings| people)?|for \d+ servings,[^()]{3,80})\)")


def edits_for(sentence: Sentence, study: Study, adapter: Adapter) -> list[Edit]:
    adaptation = adapter.adaptation
    edits = [
        Edit(found.start, found.end, sentence.text[found.start : found.end], say_heat(found, adaptation))
        for found in sentence.temperatures
    ]
    edits += [Edit(*pointer.span(), "") for pointer in _POINTER.finditer(sentence.text) if pointer.start()]
    if number := _STEP_NUMBER.match(sentence.text):
        edits.append(Edit(*number.span(), ""))
    stops = (unit.end() for unit in SHORT_UNIT.finditer(sentence.text))
    edits += [Edit(stop - 1, stop, "") for stop in stops if sentence.text[stop + 1 : stop + 2].isupper()]
    if adaptation.scale != 1:
        edits += [Edit(*aside.span(), "") for aside in _FOR_OTHER_SERVINGS.finditer(sentence.text)]
        edits += for_several(sentence, study.ingredients, adaptation.scale)
        edits += for_helpings(sentence, study, adaptation.scale)
        edits += (
            edit for serves in _SERVES.finditer(sentence.text) for edit in recounted(sentence, serves.end(), adapter)
        )
    mentions = [mention for mention in study.mentions[sentence] if mention.lines]
    for mention in mentions:
        edits += for_mention(mention, study.ingredients[mention.lines[0]], adapter)
    if adaptation.scale != 1:
        edits += without_stale_counts(sentence, study, edits)
    settled = {mention.stated for mention in mentions if mention.share in (Share.STATED, Share.FRACTION)}
    for found in sentence.quantities:
        if found not in settled and (adaptation.scale != 1 or adaptation.units):
            edits += for_figure(sentence, found, adapter, study)
    return edits


def say_heat(temperature: Temperature, adaptation: Adaptation) -> str:
    first = with_scale(temperature.readings[0], temperature)
    by_units: Scale | None = adaptation.units and ("fahrenheit" if adaptation.units == "us" else "celsius")
    scale = adaptation.temperature_scale or by_units
    if not scale and not adaptation.oven:
        return say_reading(first)
    oven: Oven = adaptation.oven or "conventional"
    return say_reading(
        reading_for(temperature, scale or ("fahrenheit" if first.scale == "fahrenheit" else "celsius"), oven)
    )
