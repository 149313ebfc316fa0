"""What was done, so that it can be told and undone."""

from enum import StrEnum

from pydantic import BaseModel

from kitchen.store.database import Change, Store

KEPT_ACTIONS = 500
UNDONE = "undone"  # marks are records, so that undoing is itself an action that can be taken back


class Undo(StrEnum):
    FREELY = "freely"
    AFTER_A_YES = "after a yes"
    NEVER = "never"


class Action(BaseModel, frozen=True):
    at: float
    tool: str
    said: str
    changes: tuple[Change, ...]
    undo: Undo = Undo.FREELY
    arguments: dict[str, str] = {}  # those short enough to say

    @property
    def undone(self) -> int | None:
        """The number of the action that this one took back."""
        return next((int(change.key) for change in self.changes if change.kind == UNDONE), None)


class History:
    def __init__(self, store: Store) -> None:
        self._store = store

    def add(self, action: Action) -> int:
        insert = "INSERT INTO actions (at, value) VALUES (?, ?) RETURNING id"
        number = int(self._store.execute(insert, action.at, action.model_dump_json())[0][0])
        self._store.execute("DELETE FROM actions WHERE id <= ?", number - KEPT_ACTIONS)
        self._store.execute("DELETE FROM records WHERE kind = ? AND key + 0 <= ?", UNDONE, number - KEPT_ACTIONS)
        return number

    def get(self, number: int) -> Action | None:
        rows = self._store.execute("SELECT value FROM actions WHERE id = ?", number)
        return self._store.parsed(Action, rows[0][0]) if rows else None

    def standing(self, since: float = 0) -> dict[int, Action]:
        """The actions that have not been undone, newest first."""
        rows = self._store.execute(
            "SELECT id, value FROM actions WHERE at >= ? AND id NOT IN (SELECT key + 0 FROM records WHERE kind = ?)"
            " ORDER BY id DESC LIMIT 50",
            since,
            UNDONE,
        )
        return {number: self._store.parsed(Action, value) for number, value in rows}

    def undo(self, number: int, action: Action) -> None:
        self._revert(action)
        self._store.write_record(UNDONE, str(number), "true")

    def erase(self, number: int) -> None:
        """Revert an action and keep no trace of it."""
        with self._store.transaction():
            for (value,) in self._store.execute("DELETE FROM actions WHERE id = ? RETURNING value", number):
                self._revert(self._store.parsed(Action, value))

    def _revert(self, action: Action) -> None:
        for change in reversed(action.changes):
            self._store.write_record(change.kind, change.key, change.before)
