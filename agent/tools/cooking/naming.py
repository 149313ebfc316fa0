"""Which of the dishes that have been started, and which of a dish's steps, a cook's words name."""

from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.slots import DOUBTFUL, SURE, Slot
from kitchen.cookbook import names
from kitchen.cooking.dishes import Place
from kitchen.cooking.subjects import recipe_subjects, roots


def among(name: str, places: list[Place]) -> Place | None:
    by_id = {place.recipe.id: place for place in places}
    found = names.TitleIndex({key: place.recipe.title for key, place in by_id.items()}).find(name) if places else []
    if found and found[0].score >= names.SURE:
        return by_id[found[0].id]
    having = [place for place in by_id.values() if (wanted := roots(name)) and wanted <= roots(place.recipe.title)]
    return having[0] if len(having) == 1 < len(by_id) else None  # of several, one word is enough


def _started_fit(words: str, context: Context) -> float:
    dishes = context.kitchen.dishes
    return SURE if among(words, [*dishes.cooking(), *dishes.left_off()]) else 0


def _contents_fit(words: str, context: Context) -> float:
    wanted = roots(words)
    if context.place is None or not wanted:
        return 0
    return SURE if wanted <= recipe_subjects(context.place.reading) else DOUBTFUL


StartedDish = Annotated[str, Slot("The name of a dish that has been started", "Which dish?", fit=_started_fit)]
Contents = Annotated[str, Slot("A food or action that the step has in it", "Which part?", fit=_contents_fit)]
