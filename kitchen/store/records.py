"""Typed records in the store. Those written during an action can be undone."""

from kitchen.store.database import Storable, Store


class Records[RecordT: Storable]:
    """All the records of one kind, in the order in which they were first put."""

    def __init__(self, store: Store, kind: str, model: type[RecordT]) -> None:
        self._store, self._kind, self._model = store, kind, model

    def get(self, key: str) -> RecordT | None:
        raw = self._store.read_record(self._kind, key)
        return None if raw is None else self._store.parsed(self._model, raw)

    def all(self) -> dict[str, RecordT]:
        rows = self._store.execute("SELECT key, value FROM records WHERE kind = ? ORDER BY rowid", self._kind)
        return {key: self._store.parsed(self._model, value) for key, value in rows}

    def put(self, key: str, record: RecordT) -> None:
        self._store.write_record(self._kind, key, record.model_dump_json())

    def remove(self, key: str) -> None:
        self._store.write_record(self._kind, key, None)
