"""CookDial: each of the cook's turns, at the step that the dialogue had reached."""

import re
from typing import Any

from agent.tooling.replies import Call
from benchmarks.understanding.stage import Result, Scores, Stage, at_step
from kitchen.measures.durations import find_durations
from kitchen.measures.heat.ovens import exactly
from kitchen.measures.heat.temperatures import find_temperatures
from kitchen.measures.quantities import find_quantities
from kitchen.reading.model import Reading
from kitchen.recipe import IngredientLine, Recipe

ABOUT_FIGURES = {"req_amount", "req_duration", "req_temperature"}
QUESTIONS = ABOUT_FIGURES | {"req_tool", "req_substitute", "req_use_all"}
ANSWERED_BY = {
    "req_is_recipe_finished": {"steps_left", "when_done"},
    "req_parallel_action": {"meanwhile"},
    "req_use_all": {"use_all"},
    "req_tool": {"which_pan", "list_equipment"},
    "req_repeat": {"repeat", "repeat_part"},
    "req_ingredient_list_length": {"count_ingredients"},
    "req_ingredient_list": {"list_ingredients"},
}
INSTRUCTS = re.compile(r"\((?:inst|ac)-")  # until the guide has given an instruction, the cook is at the overview
POINTED_AT = re.compile(r"inform_\w+\((ing|dur|temp|cond)-(\d+)")
LEVEL = re.compile(r"\b(?:low|medium|high)\b")
DIALS_DIFFER_BY = 5  # 350 °F is 175 °C in one recipe and 180 °C on a dial


def recipe_of(dialogue: dict[str, Any]) -> Recipe:
    source = dialogue["recipe"]
    method = "\n".join(step.partition(") ")[2] for step in source["steps"])
    lines = tuple(IngredientLine(text=line) for line in source["ingredients"])
    return Recipe(title=source["title"], ingredients=lines, method=method)


def words(text: str) -> set[str]:
    return set(re.findall(r"[a-z]{4,}", text.lower()))


def _step_for(instruction: int, guide_said: str, reading: Reading) -> int:
    """Sous may split an instruction; the part that is most like the guide's last words is taken."""
    lines = reading.recipe.method.split("\n")
    start = sum(len(line) + 1 for line in lines[:instruction])
    parts = range(reading.step_index_at(start), reading.step_index_at(start + len(lines[instruction]) - 1) + 1)
    return 1 + max(parts, key=lambda index: len(words(reading.steps[index].text) & words(guide_said)))


def measure(stage: Stage, scores: Scores) -> None:
    for dialogue in stage.dialogues("cookdial"):
        recipe, turns = stage.added(recipe_of(dialogue)), dialogue["turns"]
        reading, step = stage.kitchen.dishes.reading(recipe), 0
        for index, turn in enumerate(turns):
            if turn["role"] != "cook":
                continue
            labels, (kind, _, number) = set(turn["label"].split(";")), turn["completed_step"].partition("-")
            if kind == "inst" and any(INSTRUCTS.search(each["label"]) for each in turns[:index]):
                step = _step_for(int(number), turns[index - 1]["text"], reading)
            before = at_step(step)
            if kind == "ing" and not step:
                last = len(reading.ingredients) - 1 if "req_instruction" in labels else int(number)
                before = Call("list_ingredients", {"start": max(0, last - 1)})
            result = stage.say(turn["text"], recipe, before)
            _score_moves(scores, labels, result, stage.say(turn["text"], recipe, before, addressed=False), step)
            if labels & ABOUT_FIGURES and index + 1 < len(turns):
                _score_answer(scores, result, turns[index + 1]["label"], recipe)


def _score_moves(scores: Scores, labels: set[str], result: Result, overheard: Result, step: int) -> None:
    if labels & QUESTIONS:
        if "req_instruction" not in labels:
            scores.count("CookDial: questions that move the step", result, result.moved, wanted=False)
    elif "req_instruction" in labels:
        scores.count("CookDial: requests to move on that do", result, result.moved_on)
        scores.count("CookDial: the same, without the wake word", overheard, overheard.moved_on)
    elif labels == {"confirm"} and step:
        scores.count("CookDial: bare reports that move on", result, result.moved_on)
    for label in labels & ANSWERED_BY.keys():
        scores.count("CookDial: other questions that reach their tool", result, result.tools & ANSWERED_BY[label])


def _score_answer(scores: Scores, result: Result, guide_label: str, recipe: Recipe) -> None:
    """The truth is the part of the recipe that the guide's answer is annotated as giving."""
    pointed = POINTED_AT.search(guide_label)
    if pointed is None:
        return
    kind, number = pointed[1], int(pointed[2])
    truth = recipe.ingredients[number].text if kind == "ing" else recipe.method.split("\n")[number]
    if kind == "cond":
        sign = words(re.split(r"\b(?:until|when)\b", truth)[-1])
        scores.count("CookDial: signs of doneness given", result, len(sign & words(result.reply)) >= min(2, len(sign)))
    else:
        same = {"ing": _same_amount, "dur": _same_time, "temp": _same_heat}[kind]
        scores.count("CookDial: right figure", result, same(truth, result.reply))


def _same_amount(truth: str, reply: str) -> bool:
    wanted = [found.pack or found.quantity for found in find_quantities(truth)[:1]]
    return any(each in wanted for found in find_quantities(reply) for each in (found.quantity, found.pack))


def _same_time(truth: str, reply: str) -> bool:
    wanted, given = (
        {(found.seconds, found.up_to_seconds) for found in find_durations(each)} for each in (truth, reply)
    )
    return bool(wanted & given)


def _same_heat(truth: str, reply: str) -> bool:
    wanted, given = (
        [exactly(each, "celsius").degrees for found in find_temperatures(text) for each in found.readings]
        for text in (truth, reply)
    )
    if not wanted:
        return bool(set(LEVEL.findall(truth.lower())) & set(LEVEL.findall(reply.lower())))
    return any(abs(one - other) <= DIALS_DIFFER_BY for one in wanted for other in given)
