"""What the kitchen screen shows, and its switches. Kept in the store, so that every page and process agrees."""

from collections.abc import Callable
from typing import Any, Literal

from pydantic import BaseModel

from kitchen.cooking.dishes import Place
from kitchen.store.database import Store
from kitchen.store.records import Records

View = Literal["cooking", "conversation", "cookbook", "recipe", "editor", "import", "list", "shops", "household"]


class Showing(BaseModel, frozen=True):
    view: View = "conversation"
    behind: tuple[View, ...] = ()  # what closing goes back to, the nearest last
    recipe_id: str = ""  # for the recipe and the editor
    choices: tuple[str, ...] = ()  # the numbered recipes from which that one was opened
    words: str = ""  # what the cookbook is searched for
    filters: tuple[str, ...] = ()
    page: int = 0  # of the cookbook
    goods: str = ""  # what the open shop is searched for
    at: float = 0
    dish: tuple[str, int] = ("", 0)  # the dish that was cooking then, and its turn


class Switches(BaseModel, frozen=True):
    muted: bool = False
    aloud: bool = True  # replies to what is typed or tapped


class Scroll(BaseModel, frozen=True):
    screens: int = 0  # a running sum: a page moves by the difference, so undo moves it back


class Screen:
    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self._showing = Records(store, "screen", Showing)
        self._switches = Records(store, "switches", Switches)
        self._scroll = Records(store, "scroll", Scroll)
        self._clock = clock
        self.watched = False  # whether this process has a page open

    @property
    def muted(self) -> bool:
        return self._switched().muted

    @property
    def aloud(self) -> bool:
        return self._switched().aloud

    def switch(self, **switches: bool) -> None:
        self._switches.put("screen", self._switched().model_copy(update=switches))

    def showing(self, place: Place | None) -> Showing:
        """The view last asked for, until the dish moves on. Only a new dish displaces the conversation."""
        asked = self._showing.get("screen") or Showing()
        moved = place is not None and asked.dish != _stamp(place)
        stays = asked.view == "editor" or (asked.view == "conversation" and asked.dish[0] == _stamp(place)[0])
        return asked.model_copy(update={"view": "cooking", "behind": ()}) if moved and not stays else asked

    def show(self, place: Place | None, **changes: Any) -> Showing:
        showing = self.showing(place).model_copy(update={**changes, "at": self._clock(), "dish": _stamp(place)})
        self._showing.put("screen", showing)
        return showing

    @property
    def scrolled(self) -> int:
        return (self._scroll.get("screen") or Scroll()).screens

    def scroll(self, screens: int) -> None:
        self._scroll.put("screen", Scroll(screens=self.scrolled + screens))

    def _switched(self) -> Switches:
        return self._switches.get("screen") or Switches()


def _stamp(place: Place | None) -> tuple[str, int]:
    return (place.recipe.id, place.dish.turn) if place else ("", 0)
