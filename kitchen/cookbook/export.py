"""Writes out everything in the store: a Markdown file a recipe, the rest as JSON, and a copy to restore from."""

import json
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from kitchen.cookbook.cookbook import Cookbook
from kitchen.cookbook.markdown import to_markdown
from kitchen.errors import KitchenError
from kitchen.files import write_new
from kitchen.importers.sources import RECORDS_NAME
from kitchen.store.database import FILE_NAME, FORMAT_VERSION, Store

LONGEST_NAME = 60  # characters, which is within 255 bytes in any script
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d")
_NOT_THE_USERS = ("records", "recipes", "starters_given", "cookbook_revision")


def export(store: Store, folder: Path) -> int:
    """The number of recipes written. A file that is already there is never changed."""
    cookbook = Cookbook(store)
    files = {}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tried: dict[str, Iterator[int]] = {}
        for recipe_id in cookbook.titles():
            if recipe := cookbook.get(recipe_id):
                stem = file_stem(recipe.title)
                files[recipe_id] = _write(
                    folder, stem, ".md", to_markdown(recipe).encode(), tried.setdefault(stem, count(1))
                )
        rest = {"format": FORMAT_VERSION, "recipe_files": files, "records": _records(store), **_other_tables(store)}
        _write(folder, RECORDS_NAME, ".json", f"{json.dumps(rest, ensure_ascii=False, indent=1)}\n".encode(), count(1))
        _write(folder, RECORDS_NAME, ".db", _snapshot(store), count(1))
    except OSError as error:
        reason = "it is a file, not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise KitchenError(f"I can't write to {folder} ({reason}).") from error
    return len(files)


def file_stem(title: str) -> str:
    stem = "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", title.lower())))[:LONGEST_NAME].rstrip("-")
    if not stem or _RESERVED_ON_WINDOWS.fullmatch(stem) or stem.startswith(RECORDS_NAME):
        return f"recipe-{stem}".rstrip("-")
    return stem


def _write(folder: Path, stem: str, suffix: str, content: bytes, numbers: Iterator[int]) -> str:
    """Takes the first name that is free or that already holds this very content."""
    while True:
        number = next(numbers)
        path = folder / f"{stem}{f'-{number}' if number > 1 else ''}{suffix}"
        try:
            write_new(path, content)
        except FileExistsError:
            if not path.is_file() or path.read_bytes() != content:
                continue
        return path.name


def _snapshot(store: Store) -> bytes:
    with TemporaryDirectory() as scratch:
        copy = store.copy_to(Path(scratch, FILE_NAME))
        copy.close()
        return copy.path.read_bytes()


def _records(store: Store) -> dict[str, dict[str, Any]]:
    kinds: dict[str, dict[str, Any]] = {}
    for kind, key, value in store.execute("SELECT kind, key, value FROM records ORDER BY rowid"):
        kinds.setdefault(kind, {})[key] = json.loads(value)
    return kinds


def _other_tables(store: Store) -> dict[str, list[dict[str, Any]]]:
    """Found by asking the store, so that a new table is never forgotten. Search indexes and vectors are left out."""
    tables = {}
    sql = "SELECT name FROM pragma_table_list WHERE schema = 'main' AND type = 'table' AND name NOT LIKE 'sqlite%'"
    for (table,) in sorted(store.execute(sql)):
        columns = dict(map(tuple, store.execute("SELECT name, type FROM pragma_table_info(?)", table)))
        if table not in _NOT_THE_USERS and "BLOB" not in columns.values():
            tables[table] = [dict(zip(columns, row, strict=True)) for row in store.execute(f'SELECT * FROM "{table}"')]
    return tables
