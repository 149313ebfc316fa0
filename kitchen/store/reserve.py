"""Disk space that is set aside beside the store, so that a disk that fills up during dinner doesn't end it."""

import os
from contextlib import suppress
from pathlib import Path

from kitchen.files import write_new

RESERVE_BYTES = 8_000_000  # twice the size at which SQLite starts to reuse its log
ROOMY_BYTES = 5 * RESERVE_BYTES


def set_aside(store: Path) -> None:
    """Only on a disk with room to spare, or it would take back what `release` gave."""
    import shutil  # slow to load, and every command loads this module

    with suppress(OSError):
        if not _file(store).exists() and shutil.disk_usage(store.parent).free > ROOMY_BYTES:
            write_new(_file(store), os.urandom(RESERVE_BYTES))  # zeros would take no room on a disk that compresses


def release(store: Path) -> bool:
    """Whether there was any."""
    try:
        _file(store).unlink()
    except OSError:
        return False
    return True


def _file(store: Path) -> Path:
    return store.with_suffix(".reserve")
