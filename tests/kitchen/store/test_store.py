import sqlite3
from contextlib import closing

import pytest

from kitchen.errors import KitchenError
from kitchen.store.database import FORMAT_VERSION, Store


def test_a_failed_transaction_leaves_nothing(tmp_path):
    store = Store(tmp_path / "sous.db")
    with pytest.raises(KitchenError), store.transaction():
        store.write_record("note", "a", "1")
        raise KitchenError("No.")
    assert store.read_record("note", "a") is None


def test_a_rehearsal_within_a_transaction_leaves_the_rest(tmp_path):
    store = Store(tmp_path / "sous.db")
    with store.transaction():
        store.write_record("note", "a", "1")
        with store.transaction(keep=False):
            store.write_record("note", "a", "2")
    assert Store(store.path).read_record("note", "a") == "1"


def test_a_newer_format_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "sous.db")) as newer:
        newer.execute(f"PRAGMA user_version = {FORMAT_VERSION + 1}")
    with pytest.raises(KitchenError, match="newer Sous"):
        Store(tmp_path / "sous.db")


def test_a_damaged_store_is_not_overwritten(tmp_path):
    (tmp_path / "sous.db").write_bytes(b"not a database" * 100)
    with pytest.raises(KitchenError, match="damaged"):
        Store(tmp_path / "sous.db")
    assert (tmp_path / "sous.db").read_bytes() == b"not a database" * 100


def test_a_full_disk_is_named_and_loses_nothing(tmp_path):
    store = Store(tmp_path / "sous.db")
    store.write_record("note", "a", "1")
    store.execute("PRAGMA max_page_count = 1")
    with pytest.raises(KitchenError, match="disk is full"):
        store.write_record("note", "a", "x" * 100_000)
    assert store.read_record("note", "a") == "1"
