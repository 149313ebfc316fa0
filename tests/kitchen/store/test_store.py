import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from kitchen.errors import KitchenError
from kitchen.store import reserve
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


def test_a_full_disk_is_given_the_reserve_once(tmp_path):
    store = Store(tmp_path / "sous.db")
    reserve.set_aside(store.path)
    assert (tmp_path / "sous.reserve").stat().st_size == reserve.RESERVE_BYTES
    store.execute("PRAGMA max_page_count = 1")
    for advice in ("room for tonight, so try that again", "Free some space"):
        with pytest.raises(KitchenError, match=advice):
            store.write_record("note", "a", "x" * 100_000)
        assert not (tmp_path / "sous.reserve").exists()


def test_no_reserve_is_taken_from_a_disk_that_is_nearly_full(tmp_path, monkeypatch):
    usage = shutil.disk_usage(tmp_path)._replace(free=2 * reserve.RESERVE_BYTES)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    reserve.set_aside(tmp_path / "sous.db")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("left", [b"", b"S"])
def test_an_emptied_store_is_not_taken_for_a_new_one(tmp_path, left):
    files = {tmp_path / "sous.db": left, tmp_path / "sous.db-wal": b"the latest changes"}
    for file, content in files.items():
        file.write_bytes(content)
    with pytest.raises(KitchenError, match="is empty"):
        Store(tmp_path / "sous.db")
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == files


def test_a_fresh_start_takes_nothing_from_what_was_left_behind(tmp_path):
    killed = Store(tmp_path / "old.db")
    killed.write_record("note", "a", "2")
    shutil.copy(tmp_path / "old.db-wal", tmp_path / "sous.db-wal")
    (tmp_path / "sous.db.new").write_bytes(b"half a store")
    store = Store(tmp_path / "sous.db")
    store.check()
    assert store.read_record("note", "a") is None


def test_first_starts_at_once_share_one_store(tmp_path):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda key: Store(tmp_path / "sous.db").write_record("note", key, "1"), "abcd"))
    assert Store(tmp_path / "sous.db").execute("SELECT count(*) FROM records") == [(4,)]
