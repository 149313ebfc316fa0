"""The ingredient list, a few at a time, and the preparation that it hides."""

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Call, Reply
from kitchen.cooking.dishes import Place
from kitchen.reading.model import Listed
from kitchen.speech.phrases import capitalised, listed

AT_A_TIME = 4
TASKS_AT_A_TIME = 3


@tool(Effect.READ_ONLY, while_cooking=True)
def list_ingredients(context: Context, start: int = 0) -> Reply:
    """Read the current recipe's ingredients, a few at a time, from an index."""
    place = context.cooking()
    every = place.reading.ingredients
    if start >= len(every):
        return Reply("That's everything." if every else "This recipe lists no ingredients.")
    batch = _batch(every[start:])
    group = batch[0].group.rstrip(":")
    heading = f"{group}: " if group and (start == 0 or every[start - 1].group != batch[0].group) else ""
    text = capitalised(f"{heading}{listed(item.spoken for item in batch)}.")
    if (end := start + len(batch)) < len(every):
        return Reply(f"{text} More?", on_more=Call("list_ingredients", {"start": end}))
    return Reply(f"{text} That's everything.").then(_what_follows(place))


def _batch(rest: tuple[Listed, ...]) -> list[Listed]:
    """One group's worth, in even helpings, so that no single item is left over."""
    size = next((index for index, item in enumerate(rest) if item.group != rest[0].group), len(rest))
    helpings = -(-size // AT_A_TIME)
    return list(rest[: -(-size // helpings)])


def _what_follows(place: Place) -> Reply:
    if place.number:
        return Reply("")
    if place.reading.preparation:
        return Reply("Want the prep?", on_more=Call("list_preparation"), on_no=Call("next_step"))
    return Reply("Ready to start?", on_yes=Call("next_step"))


@tool(Effect.READ_ONLY, while_cooking=True)
def list_preparation(context: Context, start: int = 0) -> Reply:
    """Read what is to be chopped or otherwise got ready before the first step."""
    place = context.cooking()
    tasks, end = place.reading.preparation, start + TASKS_AT_A_TIME
    text = " ".join(tasks[start:end]) or "There's nothing to prepare first."
    if end < len(tasks):
        return Reply(f"{text} More?", on_more=Call("list_preparation", {"start": end}))
    return Reply(text) if place.number else Reply(f"{text} Say next when you're ready.")
