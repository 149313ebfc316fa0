"""One SQLite file that holds everything the household has stored."""

import errno
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import NamedTuple, Protocol, Self

from kitchen.errors import KitchenError, StoreError
from kitchen.store import reserve

FORMAT_VERSION = 1
FILE_NAME = "sous.db"
BUSY_TIMEOUT_S = 10
SMALLEST_BYTES = 512  # one page
UNSYNCED = "PRAGMA synchronous = OFF"
DAMAGED = "The {store} is damaged, and I've left it as it is. Put back a copy, or move it away to start afresh."
UNWRITABLE = "I can't write to the {store}. Make its folder writable, or set SOUS_HOME to another."
EMPTIED = "The {store} is empty, so what it held is lost, allergies too. Put back a copy, or delete it to start afresh."
MADE_ROOM = "The disk is full. I've made enough room for tonight, so try that again."
ADVICE = {
    sqlite3.SQLITE_FULL: "The disk is full, so I couldn't save that. Free some space and try again.",
    sqlite3.SQLITE_IOERR: "I couldn't save to the disk. Check that it has space, and try again.",
    sqlite3.SQLITE_BUSY: "Another program is holding the store, so nothing was changed. Try again in a moment.",
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
}


class Storable(Protocol):
    """A pydantic model, or a recipe."""

    @classmethod
    def model_validate_json(cls, stored: str, /) -> Self: ...

    def model_dump_json(self) -> str: ...


class Change(NamedTuple):
    kind: str
    key: str
    before: str | None
    after: str | None


_watcher: ContextVar[Callable[[Change], None] | None] = ContextVar("watcher", default=None)


class Store:
    """Shared by threads, and safe to open from several processes."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.followers: dict[str, Callable[[str], None]] = {}  # by kind: each keeps a table in step with its records
        self._lock = threading.RLock()
        with self._explained():
            if not path.exists():
                _create(path)
            if path.stat().st_size < SMALLEST_BYTES:  # SQLite would take it for a new one, and delete its log
                raise StoreError(EMPTIED, path)
            self._db = sqlite3.connect(path, timeout=BUSY_TIMEOUT_S, isolation_level=None, check_same_thread=False)
            version = self._db.execute("PRAGMA user_version").fetchone()[0]
            self._db.execute("PRAGMA foreign_keys = ON")
        if version > FORMAT_VERSION:
            raise KitchenError(f"{path} was written by a newer Sous, so upgrade Sous to open it.")
        if version < 1:
            raise StoreError(DAMAGED, path)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.DatabaseError, OSError) as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT):  # a fault in the statement
                raise
            if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
                code = sqlite3.SQLITE_FULL
            if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR) and reserve.release(self.path):
                raise StoreError(MADE_ROOM, self.path) from error
            raise StoreError(ADVICE.get(code, UNWRITABLE), self.path) from error

    def execute(self, sql: str, *values: object) -> list[sqlite3.Row]:
        with self._lock, self._explained():
            return self._db.execute(sql, values).fetchall()

    def parsed[ModelT: Storable](self, model: type[ModelT], stored: str) -> ModelT:
        """SQLite can't tell when the text inside a row has been damaged."""
        try:
            return model.model_validate_json(stored)
        except ValueError as error:
            raise StoreError(DAMAGED, self.path) from error

    def check(self) -> None:
        """Raises `StoreError` unless it is whole, and can be written to."""
        garbled = """SELECT 1 FROM records WHERE NOT json_valid(value)
                     UNION ALL SELECT 1 FROM recipes WHERE NOT json_valid(recipe)"""
        if self.execute("PRAGMA quick_check")[0][0] != "ok" or self.execute(garbled):
            raise StoreError(DAMAGED, self.path)
        self.execute(f"PRAGMA user_version = {FORMAT_VERSION}")

    @contextmanager
    def transaction(self, *, keep: bool = True) -> Iterator[None]:
        """All or nothing, and may be nested. With `keep` off it is a rehearsal, and leaves no trace."""
        with self._lock:
            nested = self._db.in_transaction
            self.execute("SAVEPOINT part" if nested else "BEGIN IMMEDIATE")
            kept = False
            try:
                yield
                if keep:
                    self.execute("RELEASE part" if nested else "COMMIT")
                    kept = True
            finally:
                if not kept and self._db.in_transaction:  # a full disk ends the transaction by itself
                    self.execute("ROLLBACK TO part" if nested else "ROLLBACK")
                    if nested:
                        self.execute("RELEASE part")

    @contextmanager
    def watching(self, watcher: Callable[[Change], None]) -> Iterator[None]:
        """Tell the watcher of each record that this thread writes. It may refuse one by raising."""
        token = _watcher.set(watcher)
        try:
            yield
        finally:
            _watcher.reset(token)

    def read_record(self, kind: str, key: str) -> str | None:
        rows = self.execute("SELECT value FROM records WHERE kind = ? AND key = ?", kind, key)
        return str(rows[0][0]) if rows else None

    def write_record(self, kind: str, key: str, value: str | None) -> None:
        with self.transaction():
            before = self.read_record(kind, key)
            if value == before:
                return
            if value is None:
                self.execute("DELETE FROM records WHERE kind = ? AND key = ?", kind, key)
            else:
                upsert = "INSERT INTO records VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET value = excluded.value"
                self.execute(upsert, kind, key, value)
                if follow := self.followers.get(kind):
                    follow(value)
            if watcher := _watcher.get():
                watcher(Change(kind, key, before, value))

    def copy_to(self, path: Path) -> Store:
        """For a rehearsal: the copy never waits for the disk, so a power cut could spoil it."""
        with self._lock, self._explained(), closing(sqlite3.connect(path)) as target:
            target.execute(UNSYNCED)
            self._db.backup(target)
        copy = Store(path)
        copy.execute(UNSYNCED)
        return copy

    def fold_log(self) -> None:
        """Move the write-ahead log into the file, so that a copy of that alone is whole. Waits for nobody."""
        if self.path.exists():
            with suppress(sqlite3.Error), closing(sqlite3.connect(self.path, timeout=0)) as db:
                db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._db.close()


def _create(path: Path) -> None:
    """The file appears whole or not at all, so one that is found empty has been emptied."""
    from filelock import FileLock

    schema = "".join(file.read_text(encoding="utf-8") for file in sorted(Path(__file__).parents[1].rglob("schema.sql")))
    scratch = Path(f"{path}.new")
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{path}.lock"):
        if path.exists():
            return
        # The log of a store that was moved away would be played into this one.
        for left_over in (scratch, Path(f"{path}-wal"), Path(f"{path}-shm")):
            left_over.unlink(missing_ok=True)
        with closing(sqlite3.connect(scratch)) as db:
            db.executescript(f"BEGIN; {schema} PRAGMA user_version = {FORMAT_VERSION}; END; PRAGMA journal_mode = WAL")
        scratch.rename(path)
