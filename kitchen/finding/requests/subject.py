"""What is left of a request once its limits are out: the dish's name, and the talk around it."""

import re

from kitchen.finding import labels
from kitchen.foods.names import stem
from kitchen.foods.table import foods_in

_WORD = re.compile(r"[^\W\d_][\w']*")
# The words of a dish's name may have these between them: "toad in the hole", "pork with apples".
_WITHIN_A_NAME = re.compile(r"(?: (?:and|n|&|with|in|on|of|a|the|la))* ")
# After these, a word that Sous doesn't know may be a dish's name. Anywhere else it is only talk.
_BEFORE_A_NAME = re.compile(
    r"(?:^|, |\b(?:mak(?:e|ing)|cook|bake|try|eat|have|got|do|know|fancy|want|need|like|love|crav\w+|thinking"
    r"|(?:am|are) after|about|find|suggest|recommend|me|us|there|(?:mood|look\w*|search|kill) for) )"
    r"(?:(?:an?|some|any|good|nice|proper|classic|traditional|authentic|,) )*$"
)
_A_CLAUSE_GOES_ON = re.compile(r" (?:is|are|am|was|to|out|up|me|us|them)\b")


def is_dish_word(word: str, among: str) -> bool:
    in_a_food = any(word in among[found.start : found.end].split() for found in foods_in(among))
    return in_a_food or stem(word) in labels.word_list("dishes") or bool(labels.courses(dishes=True).get(word))


def telling_words(text: str) -> str:
    return " ".join(word[0] for word in _telling(text))


def _telling(text: str) -> list[re.Match[str]]:
    in_foods = {word for found in foods_in(text) for word in text[found.start : found.end].split()}
    words = (word for word in _WORD.finditer(text) if word[0] != "let's")
    return [word for word in words if word[0] in in_foods or stem(word[0]) not in labels.word_list("fillers")]


def name_and_talk(text: str) -> tuple[str, str]:
    """Of "biscuits for the school fair", a dish must fit "biscuits", while "school fair" only helps to order them."""
    runs: list[list[re.Match[str]]] = []
    for word in _telling(text):
        if runs and _WITHIN_A_NAME.fullmatch(text, runs[-1][-1].end(), word.start()):
            runs[-1].append(word)
        else:
            runs.append([word])
    names = [run for run in runs if any(is_dish_word(word[0], text) for word in run)] or [
        run
        for run in runs
        if _BEFORE_A_NAME.search(text[: run[0].start()]) and not _A_CLAUSE_GOES_ON.match(text, run[-1].end())
    ]
    name, talk = (
        " ".join(word[0] for run in runs if (run in names) is wanted for word in run) for wanted in (True, False)
    )
    return name, talk
