"""Keeping, reading and removing the cook's own notes."""

import re
from typing import Annotated, Literal

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.slots import SURE, Slot
from kitchen.cooking.notes import Notes
from kitchen.errors import KitchenError
from kitchen.speech.phrases import capitalised, counted

LEAD_IN = re.compile(r"^(?:(?:that|to|saying|for|on|next time|this step|this recipe|here)\b ?)+")


def _note_fit(words: str, context: Context) -> float:
    return SURE * bool(LEAD_IN.sub("", words))


NoteText = Annotated[str, Slot("The note, in the cook's words", "What should the note say?", fit=_note_fit)]


@tool(Effect.UNDOABLE)
def add_note(context: Context, note: NoteText) -> str:
    """Keep a note on this step, to be said whenever the step comes round again."""
    place, text = context.cooking(), re.sub(r"^(?:that|to) ", "", note.strip()).rstrip(".")
    Notes(context.kitchen.store).add(place, text)
    return f"Noted for {'this step' if place.number else place.recipe.title}: {text}."


@tool(Effect.READ_ONLY, while_cooking=True)
def read_notes(context: Context) -> str:
    """Read the cook's own notes on the current recipe."""
    place = context.cooking()
    notes = sorted((note.step_number(place), note.text) for note in Notes(context.kitchen.store).on_recipe(place))
    lines = (f"Step {number}: {text}." if number else f"{capitalised(text)}." for number, text in notes)
    return " ".join(lines) or "You have no notes on this recipe."


@tool(Effect.UNDOABLE)
def remove_note(context: Context, which: Literal["this", "all"] = "this") -> str:
    """Remove the latest note on this step, or all the notes on the current recipe."""
    place, notes = context.cooking(), Notes(context.kitchen.store)
    every = notes.on_recipe(place)
    chosen = every if which == "all" or len(every) == 1 else notes.on_step(place)[-1:]
    if not chosen:
        raise KitchenError(f"You have no notes on this {'step' if every else 'recipe'}.")
    for note in chosen:
        notes.remove(note)
    return f"Removed the note: {chosen[0].text}." if len(chosen) == 1 else f"Removed {counted(len(chosen), 'note')}."
