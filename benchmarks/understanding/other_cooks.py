"""ChattyChef and Cookversational, whose labels tell only whether the step should move."""

import re

from benchmarks.understanding.cookdial import words
from benchmarks.understanding.stage import Scores, Stage, at_step
from kitchen.recipe import Recipe

# ChattyChef labels "what next?" as a question too, so those about amounts, times, heat, tools and swaps are picked out.
ABOUT_A_DETAIL = re.compile(
    r"\b(how (much|many|long|hot)|temperature|what heat|instead|substitute|(what|which) (size|kind|type|pan|tool))\b",
    re.IGNORECASE,
)
DETAILS = {"Amount", "Time", "Temperature", "Equipment"}


def chattychef(stage: Stage, scores: Scores) -> None:
    for dialogue in stage.dialogues("chattychef"):
        method = "\n".join(step["summary"] for step in dialogue["recipe"]["procedure"])
        recipe = stage.added(Recipe(title=dialogue["recipe"]["title"], ingredients=(), method=method))
        steps, number = stage.kitchen.dishes.reading(recipe).steps, 0
        for turn in dialogue["turns"]:
            text, label = turn["text"], turn["label"]
            if turn["role"] != "cook":
                likeness = [len(words(step.text) & words(text)) for step in steps]
                if number or label == "teach new step":
                    number = likeness.index(max(likeness)) + 1 if max(likeness) > 1 else number or 1
            elif label == "ask to move on":
                result = stage.say(text, recipe, at_step(number))
                scores.count("ChattyChef: requests to move on that do", result, result.moved_on)
            elif label == "ask question" and ABOUT_A_DETAIL.search(text):
                result = stage.say(text, recipe, at_step(number))
                scores.count("ChattyChef: questions that move the step", result, result.moved, wanted=False)


def cookversational(stage: Stage, scores: Scores) -> None:
    """Its recipes are not given, so every line is said part-way through the same soup."""
    soup = stage.starter("Tomato soup")
    for line in stage.lines("cookversational", key="participant"):
        if line["label"] in DETAILS or line["sublabel"] == "Ingredient Substitution":
            result = stage.say(line["text"], soup, at_step(3))
            scores.count("Cookversational: questions that move the step", result, result.moved, wanted=False)
