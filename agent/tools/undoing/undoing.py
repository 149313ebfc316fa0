"""Undo, redo, and "what did I just do?"."""

from agent.tooling.context import STATES, Context
from agent.tooling.registry import Effect, all_tools, tool
from agent.tooling.replies import Call, Reply
from agent.tools.cooking.narration import narrate
from agent.tools.undoing.deeds import deed
from kitchen.errors import KitchenError
from kitchen.store.history import Action, Undo

MOVES = ("go_to_step", "go_to_part", "jump_steps", "next_step", "previous_step", "start_again")
STATES["just moved"] = lambda context: any(call.name in MOVES for call in context.memory.calls)

UNDOABLE_FOR_S = 2 * 3600
STILL_IN_MIND_S = 5 * 60
LOOKS = ("show_view", "close_view", "scroll", "share_shopping_list", "find_recipe", "refine_search", "choose_dish")


def _is_a_look(action: Action) -> bool:
    return action.tool in LOOKS and all(change.kind in ("screen", "scroll") for change in action.changes)


def _recent(context: Context, *passed_over: str) -> list[tuple[int, Action]]:
    standing = context.kitchen.history.standing(context.now - UNDOABLE_FOR_S)
    return [(number, action) for number, action in standing.items() if action.tool not in passed_over]


def _latest(context: Context, *passed_over: str) -> tuple[int, Action] | None:
    """A look at the screen is passed over for a change that is still in mind, unless it has just been spoken of."""
    actions = _recent(context, *passed_over)
    in_mind = [each for each in actions if not _is_a_look(each[1]) and context.now - each[1].at <= STILL_IN_MIND_S]
    return next(iter(actions if context.holds("after last_action") else in_mind or actions), None)


def _to_undo(context: Context) -> tuple[int, Action]:
    if latest := _latest(context, "undo", "redo", "stop"):
        return latest
    raise KitchenError("There's nothing to undo.")


def _undo_question(context: Context) -> str | None:
    action = _to_undo(context)[1]
    return (
        f"That would undo {deed(action, context.kitchen)}. Are you sure?" if action.undo is Undo.AFTER_A_YES else None
    )


def _revert(context: Context, number: int, action: Action, said: str) -> Reply:
    """If that moves the cook to another step, the step is what they need to hear."""
    before = context.place
    context.kitchen.history.undo(number, action)
    after = context.kitchen.dishes.current()
    if after and after.number and before and before.recipe.id == after.recipe.id and before.number != after.number:
        return Reply(f"Back to step {after.number}.").then(narrate(context, after))
    if after and after.number and (before is None or before.recipe.id != after.recipe.id):
        return Reply(f"Back to {after.recipe.title}, step {after.number}.").then(narrate(context, after))
    return Reply(said)


@tool(Effect.UNDOABLE, while_cooking=True, for_model=False, question=_undo_question)
def undo(context: Context) -> Reply:
    """Take back the last change."""
    number, action = _to_undo(context)
    what = deed(action, context.kitchen)
    if action.undo is Undo.NEVER:
        raise KitchenError(f"I can't take this back: {what}.")
    return _revert(context, number, action, f"I've undone {what}.")


@tool(Effect.UNDOABLE, for_model=False)
def redo(context: Context) -> Reply:
    """Do again what was just undone."""
    latest = _latest(context, "redo", "stop")
    original = (
        context.kitchen.history.get(latest[1].undone)
        if latest and latest[1].tool == "undo" and latest[1].undone
        else None
    )
    if latest is None or original is None:
        raise KitchenError("There's nothing to redo.")
    if (its_tool := all_tools().get(original.tool)) and its_tool.question:
        raise KitchenError("Ask for that again, so that I can check it with you.")
    return _revert(context, *latest, f"I've redone {deed(original, context.kitchen)}.")


@tool(Effect.READ_ONLY, for_model=False)
def misheard(context: Context) -> Reply:
    """Answer "I didn't ask for that"."""
    if context.memory.actions and (latest := _latest(context, "undo", "redo", "stop")):
        return Reply(f"Sorry. Shall I undo {deed(latest[1], context.kitchen)}?", on_yes=Call("undo"))
    return Reply("Sorry. What would you like?", listens=True, aside=True)


@tool(Effect.READ_ONLY)
def last_action(context: Context) -> str:
    """Say what was last changed."""
    latest = next(iter(_recent(context)), None)
    if latest is None:
        return "Nothing has been changed lately."
    what = deed(latest[1], context.kitchen)
    if latest[1].tool == "undo":
        return f"You undid {what.removeprefix('undoing ')}."
    return f"The last thing was {what}."
