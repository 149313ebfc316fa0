"""What a cook says about a step, kept for the next time."""

import uuid

from pydantic import BaseModel

from kitchen.cooking.dishes import Anchor, Place
from kitchen.store.database import Store
from kitchen.store.records import Records


class Note(BaseModel, frozen=True):
    id: str
    recipe_id: str
    anchor: Anchor | None  # none for a note on the whole dish
    text: str

    def step_number(self, place: Place) -> int:
        return self.anchor.step_number(place.reading) if self.anchor else 0


class Notes:
    def __init__(self, store: Store) -> None:
        self._records = Records(store, "note", Note)

    def add(self, place: Place, text: str) -> None:
        if text not in (note.text for note in self.on_step(place)):
            note = Note(id=uuid.uuid4().hex, recipe_id=place.recipe.id, anchor=place.dish.anchor, text=text)
            self._records.put(note.id, note)

    def on_recipe(self, place: Place) -> list[Note]:
        """Oldest first."""
        return [note for note in self._records.all().values() if note.recipe_id == place.recipe.id]

    def on_step(self, place: Place) -> list[Note]:
        return [note for note in self.on_recipe(place) if note.step_number(place) == place.number]

    def remove(self, note: Note) -> None:
        self._records.remove(note.id)
