"""Answers in the recipe's own words."""

import re
from collections.abc import Iterable, Iterator

from agent.tooling.context import Context
from kitchen.cooking.custom import custom_for
from kitchen.cooking.dishes import Place
from kitchen.cooking.subjects import (
    IN_ANY_KITCHEN,
    VERBS,
    Roots,
    recipe_subjects,
    roots,
    step_subjects,
    steps_about,
    subjects,
)
from kitchen.measures.quantities import Quantity, find_quantities
from kitchen.measures.units import kind_of
from kitchen.reading import lexicon
from kitchen.speech.phrases import capitalised
from kitchen.speech.sentences import split_sentences

DOES_NOT_SAY = "The recipe doesn't say."
SHORT_WORDS = 14
OF_ANY_STEP = roots("put add make cook prepare start keep leave")
_VERB = "|".join(sorted(lexicon.VERBS - lexicon.MADE - lexicon.STAPLES))
_NEW_ACTION = re.compile(rf"(?:[,;] (?:and )?(?:then )?| and (?:then )?| then )(?=(?:{_VERB}) )")


def unsaid(question: str, place: Place, silence: str = DOES_NOT_SAY) -> str:
    """That the recipe is silent, and then what cooks usually do, if Sous knows."""
    return f"{silence} {custom_for(question, place)}".strip()


def parts(spoken: str) -> list[str]:
    """A step, one action at a time. A lone verb stays with the next, as in "peel and chop the onion"."""
    found: list[str] = []
    for sentence in split_sentences(spoken):
        starts = [(0, 0)]
        for joint in _NEW_ACTION.finditer(sentence):
            if " " in sentence[starts[-1][1] : joint.start()].replace(", ", ""):
                starts.append(joint.span())
        ends = [start for start, _ in starts[1:]] + [len(sentence)]
        found += [sentence[start:end].rstrip(".!") for (_, start), end in zip(starts, ends, strict=True)]
    return [f"{capitalised(part)}." for part in found]


def best_sentence(spoken: str, wanted: Roots) -> str:
    """Or only the part of it that has them all, if the sentence is long."""
    sentence = max(split_sentences(spoken), key=lambda sentence: len(wanted & subjects(sentence)))
    held = wanted & subjects(sentence)
    if not held or sentence.count(" ") < SHORT_WORDS:
        return sentence
    having = [part for part in parts(sentence) if held <= subjects(part)]
    stands_alone = len(having) == 1 and ":" not in having[0] and roots(having[0]) & VERBS  # a heading is of it all
    return having[0] if stands_alone else sentence


def quote(place: Place, number: int, wanted: Roots) -> str:
    """The sentence of a step that has most to do with these subjects."""
    return cite(place, number, best_sentence(place.reading.steps[number - 1].spoken, wanted))


def cite(place: Place, number: int, sentence: str) -> str:
    return f"{'This step' if number == place.number else f'Step {number}'} says: {sentence}"


def sizes_given(place: Place, numbers: Iterable[int]) -> Iterator[tuple[int, str, list[Quantity]]]:
    """Each part of these steps that gives a width, a length or a thickness."""
    for number in numbers:
        for part in parts(place.reading.steps[number - 1].spoken):
            quantities = (found.quantity for found in find_quantities(part))
            if sizes := [each for each in quantities if each.unit and kind_of(each.unit) == "length"]:
                yield number, part, sizes


def at_step(place: Place, number: int, answer: str) -> str:
    if number == place.number:
        return f"{capitalised(answer)}."
    return (
        f"{capitalised(answer)}, at step {number}."
        if answer.count(" ") < SHORT_WORDS
        else f"At step {number}: {answer}."
    )


def step_cited(context: Context) -> int | None:
    """The one step of the current dish that the last reply named."""
    text = context.memory.reply.text
    numbers = {int(number) for number in re.findall(r"\b[Ss]tep (\d+)", text)}
    if context.place is None or len(numbers) != 1 or text.startswith("For "):  # see `naming_the_dish`
        return None
    return next((number for number in numbers if 0 < number <= len(context.place.reading.steps)), None)


def step_answering(wanted: Roots, place: Place) -> int | None:
    """The nearest step that has an action that was asked about, and most of the things."""
    things, in_recipe = wanted - VERBS, recipe_subjects(place.reading)
    if wanted & VERBS - OF_ANY_STEP - in_recipe:
        return None
    numbers, steps = steps_about(wanted, place), place.reading.steps
    if not (things <= IN_ANY_KITCHEN and place.number in numbers):  # "mushrooms" before "the sauce"
        numbers.sort(key=lambda number: not things & roots(steps[number - 1].text))
    for number in numbers:
        known = step_subjects(place.reading.steps[number - 1])
        actions = wanted & VERBS - OF_ANY_STEP
        if actions and not actions & known:
            continue  # the egg is whisked here, and boiled nowhere
        missing = things - known
        mostly = 2 * len(missing) <= len(things) and 2 * len(missing - IN_ANY_KITCHEN) < len(wanted)
        if mostly and (things & known or actions or wanted <= known):
            return number
    return None
