"""Steering Sous itself: stop, repeat, undo, help, pace and volume."""

from typing import Literal

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Call, Reply
from agent.tools.cooking.narration import narrate
from agent.tools.timing.timers import silenced
from kitchen.errors import KitchenError
from kitchen.speech.sentences import split_sentences
from kitchen.store.history import Action, Undo

UNDOABLE_FOR_S = 2 * 3600
PACES = (0.6, 0.7, 0.85, 1, 1.15, 1.3, 1.5)
VOLUMES = (0.15, 0.3, 0.55, 1, 1.5, 2)


@tool(Effect.UNDOABLE, while_cooking=True, for_model=False)
def stop(context: Context) -> Reply:
    """Stop talking, and silence any alarm. Other timers and the step stay as they are."""
    ringing = context.kitchen.timers.ringing()
    return Reply(" ".join(silenced(context, timer) for timer in ringing) or "Okay.", aside=True)


@tool(Effect.READ_ONLY, while_cooking=True, for_model=False)
def repeat(context: Context, what: Literal["reply", "step"] = "reply") -> Reply:
    """Say the last reply again, or the current step."""
    last = context.memory.reply
    about_the_step = context.holds("after next_step") or context.holds("after previous_step")
    if what == "reply" and last.text and not last.failed and not (about_the_step and context.place):
        return last
    if what == "reply" and context.place is None:
        return Reply(last.text or "I haven't said anything yet.")
    return narrate(context, context.cooking())


def _last_action(context: Context) -> tuple[int, Action]:
    standing = context.kitchen.history.standing(context.now - UNDOABLE_FOR_S)
    for number, action in standing.items():
        if action.tool not in ("undo", "stop"):
            return number, action
    raise KitchenError("There's nothing to undo.")


def _gist(action: Action) -> str:
    return split_sentences(action.said)[0] if action.said else "The last change."


def _undo_question(context: Context) -> str | None:
    action = _last_action(context)[1]
    return f"That would take back this: {_gist(action)} Are you sure?" if action.undo is Undo.AFTER_A_YES else None


@tool(Effect.UNDOABLE, while_cooking=True, for_model=False, question=_undo_question)
def undo(context: Context) -> Reply | str:
    """Take back the last change."""
    number, action = _last_action(context)
    if action.undo is Undo.NEVER:
        raise KitchenError(f"I can't take this back: {_gist(action)}")
    before = context.place
    context.kitchen.history.undo(number, action)
    after = context.kitchen.dishes.current()
    if (
        after
        and after.number
        and (before is None or (before.recipe.id, before.number) != (after.recipe.id, after.number))
    ):
        return Reply(f"Back to step {after.number}.").then(narrate(context, after))
    return f"I've undone this: {_gist(action)}"


@tool(Effect.READ_ONLY, for_model=False)
def misheard(context: Context) -> Reply:
    """Answer "I didn't ask for that"."""
    if context.memory.actions:
        return Reply("Sorry. Shall I undo it?", on_yes=Call("undo"))
    return Reply("Sorry. What would you like?", listens=True, aside=True)


@tool(Effect.READ_ONLY)
def last_action(context: Context) -> str:
    """Say what was last changed."""
    actions = list(context.kitchen.history.standing(context.now - UNDOABLE_FOR_S).values())
    return f"The last change was this: {_gist(actions[0])}" if actions else "Nothing has been changed lately."


@tool(Effect.READ_ONLY, for_model=False)
def help(context: Context) -> str:
    """Say what can be asked for now."""
    if context.place:
        return "Say next, back or repeat. Ask how much, how long or how hot. Or set a timer."
    return "Name a dish, as in: let's make pancakes. Or ask what to cook, or set a timer."


@tool(Effect.UNDOABLE)
def set_pace(context: Context, change: Literal["slower", "faster", "usual"], again: bool = False) -> Reply:
    """Speak more slowly or more quickly. With `again`, say the last reply that way."""
    old = context.kitchen.preferences.get().pace
    new = 1 if change == "usual" else _notch(PACES, old, up=change == "faster")
    context.kitchen.preferences.change(pace=new)
    limit = f"That's as {'fast' if change == 'faster' else 'slow'} as I go."
    return _delivered(
        context, "Usual speed." if change == "usual" else limit if new == old else f"Okay, {change}.", again
    )


@tool(Effect.UNDOABLE)
def set_volume(context: Context, change: Literal["quieter", "louder", "usual"], again: bool = False) -> Reply:
    """Speak more quietly or more loudly. With `again`, say the last reply that way."""
    old = context.kitchen.preferences.get().volume
    new = 1 if change == "usual" else _notch(VOLUMES, old, up=change == "louder")
    context.kitchen.preferences.change(volume=new)
    limit = f"That's as {'loud' if change == 'louder' else 'quiet'} as I go."
    return _delivered(
        context, "Usual volume." if change == "usual" else limit if new == old else f"Okay, {change}.", again
    )


def _delivered(context: Context, text: str, again: bool) -> Reply:
    return Reply((again and context.memory.reply.text) or text, aside=True)


def _notch(notches: tuple[float, ...], value: float, *, up: bool) -> float:
    if up:
        return min((notch for notch in notches if notch > value), default=value)
    return max((notch for notch in notches if notch < value), default=value)


@tool(Effect.UNDOABLE, for_model=False)
def set_listening(context: Context, wake_word_only: bool) -> str:
    """Answer only to the wake word, or also to plain kitchen requests."""
    context.kitchen.preferences.change(wake_word_only=wake_word_only)
    return "I'll only answer to my name." if wake_word_only else "While we cook, you won't need to say my name."


@tool(Effect.READ_ONLY, for_model=False)
def never_mind(context: Context) -> str:
    """Drop the question that was asked."""
    return "Okay."


@tool(Effect.READ_ONLY, for_model=False)
def acknowledge(context: Context, kind: Literal["okay", "thanks", "hello", "goodbye"] = "okay") -> Reply:
    """Answer a courtesy."""
    hello = "Hello." if context.place else "Hello. What shall we cook?"
    return Reply(
        {"okay": "Okay.", "thanks": "You're welcome.", "hello": hello, "goodbye": "Goodbye."}[kind], aside=True
    )
