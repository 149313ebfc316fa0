"""Whether a name that Sous doesn't know could be something to eat: "bobotie" could, "a spreadsheet" could not."""

from pathlib import Path

import numpy as np
import yaml

from agent.offline.matches import Match
from agent.tooling.context import Context
from agent.tooling.slots import DOUBTFUL
from kitchen.cooking.subjects import recipe_subjects, roots
from kitchen.embeddings import Embedder
from kitchen.foods.table import foods_in

FOOD_PARAMETERS = ("dish", "food", "ingredient", "name")
NEAREST = 3
BENEFIT_OF_THE_DOUBT = 0.05  # a rare dish's name is like nothing at all


class Edibility:
    def __init__(self, embedder: Embedder) -> None:
        names = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CSafeLoader)
        vectors = embedder.embed_remembering([*names["food"], *names["other"]])
        self._embedder, self._kinds = embedder, np.split(vectors, [len(names["food"])])

    def allows(self, match: Match, context: Context) -> bool:
        """False if a name that should be a food's is unknown, and more like the name of something else."""
        tool = match.tool
        if tool is None or match.answers:
            return True
        for parameter in tool.parameters.keys() & match.call.arguments.keys() & set(FOOD_PARAMETERS):
            slot, name = tool.parameters[parameter].slot, str(match.call.arguments[parameter])
            if context.place and roots(name) and roots(name) <= recipe_subjects(context.place.reading):
                continue
            if slot and not foods_in(name) and slot.rate(name, context) <= DOUBTFUL and not self._is_like_food(name):
                return False
        return True

    def _is_like_food(self, name: str) -> bool:
        meaning = self._embedder.embed([name])[0]
        food, other = (np.sort(kind @ meaning)[-NEAREST:].mean() for kind in self._kinds)
        return bool(food + BENEFIT_OF_THE_DOUBT > other)
