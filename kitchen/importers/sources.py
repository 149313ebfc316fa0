"""Finds the recipes in a file, folder, archive or web page. One bad file or recipe never stops the rest."""

import hashlib
import io
import mimetypes
import os
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path, PurePosixPath, PureWindowsPath
from types import ModuleType
from typing import IO

from kitchen.errors import KitchenError
from kitchen.importers import archives, formats, limits
from kitchen.importers.archives import OverBudgetError, Unpacker
from kitchen.importers.document import Document, Found, Problem, importers_in, is_url
from kitchen.importers.draft import NO_RECIPE
from kitchen.recipe import Recipe

RECORDS_NAME = "sous-records"  # the files of what an export holds besides recipes
_PARTS_OF_OTHER_FILES = (".webp", ".avif", ".heic", ".conf", ".ini", ".db")
_MARKS_OF_PASTED = {
    ".json": re.compile(r'\A\s*(?:\[\s*)?\{\s*"'),
    ".html": re.compile(r"\A\s*<(?:!doctype|html|head|script)", re.IGNORECASE),
    ".cook": re.compile(r"@[\w ]{1,40}\{"),
    ".md": re.compile(r"^#{1,3} ", re.MULTILINE),
}


def read_recipes(path: Path) -> list[Recipe]:
    """Every recipe in a file or folder. The first problem is raised."""
    recipes = []
    for source in expand(str(path)):
        for result in find(source, offline=True):
            if isinstance(result, Problem):
                raise KitchenError(str(result))
            recipes.append(result.recipe)
    return recipes


def expand(source: str) -> list[str]:
    """A folder's files, less pictures and hidden files. Anything else, and an empty folder, stands for itself."""
    if is_url(source):
        return [source]
    source = os.path.expanduser(source)  # noqa: PTH111, since Path fails on "~$draft.md"
    files: list[str] = []
    unreadable: list[OSError] = []
    for folder, inner, names in os.walk(source, onerror=unreadable.append):
        # A browser saves a page's scripts and frames in a folder beside it.
        inner[:] = [name for name in inner if not _is_hidden(name) and not name.endswith("_files")]
        files += [str(Path(folder, name)) for name in names if not _is_hidden(name) and not _is_attachment(name)]
    return sorted(files + [error.filename for error in unreadable]) or [source]


def find(source: str, *, offline: bool) -> Iterator[Found | Problem]:
    """What one file or address holds, which is at least one recipe or one problem."""
    return _reported(source, lambda: _at_address(source, offline) if is_url(source) else _in_file(source))


def find_in_upload(name: str, content: bytes) -> Iterator[Found | Problem]:
    """As `find`, for a file's content. The name gives only its kind and a title: no path is ever opened."""
    path = PureWindowsPath(name)  # which parts folders at either slash
    # Uploads share names, so one never counts as a new version of another.
    place = Document(path.name, f"upload:{hashlib.sha256(content).hexdigest()}")
    return _reported(path.name, lambda: _in_stream(place, path.suffix, io.BytesIO(content), Unpacker(len(content))))


def find_in_text(text: str) -> Iterator[Found | Problem]:
    """As `find`, for pasted text."""
    suffix = next((suffix for suffix, mark in _MARKS_OF_PASTED.items() if mark.search(text)), ".txt")
    return find_in_upload(f"pasted recipe{suffix}", text.encode(errors="replace"))


def find_at_public_url(url: str, *, offline: bool) -> Iterator[Found | Problem]:
    """As `find`, but never reads a path, this computer or the household's network."""
    if not is_url(url):
        return iter([Problem(url, "A web address starts with https://.")])
    return _reported(url, lambda: _at_address(url, offline, public_only=True))


def _reported(source: str, search: Callable[[], Iterator[Found | Problem]]) -> Iterator[Found | Problem]:
    try:
        results = search()
        yield next(results, Problem(source, NO_RECIPE))
        yield from results
    except KitchenError as error:
        yield Problem(source, str(error))
    except FileNotFoundError:
        yield Problem(source, "There is no such file or folder" + _hint(source))
    except OSError as error:
        yield Problem(source, f"It can't be read ({error.strerror}).")


def _hint(missing: str) -> str:
    looks_like_an_address = re.match(r"www\.|[\w-]+(\.[a-z]{2,})+/", missing)
    return "; a web address starts with https://." if looks_like_an_address else "."


def _at_address(url: str, offline: bool, *, public_only: bool = False) -> Iterator[Found | Problem]:
    from kitchen.importers.download import download

    content, suffix = download(url, offline=offline, public_only=public_only)
    return _in_stream(Document(url, url), suffix, io.BytesIO(content), Unpacker(0))


def _in_file(name: str) -> Iterator[Found | Problem]:
    path = Path(name)
    size_bytes = path.stat().st_size
    if path.name.startswith(RECORDS_NAME):
        raise KitchenError(
            f"It holds no recipes; to restore a kitchen, copy {RECORDS_NAME}.db to SOUS_HOME as sous.db."
        )
    if not path.is_file():
        raise KitchenError(NO_RECIPE if os.access(path, os.R_OK) else "You don't have permission to read it.")
    with path.open("rb") as stream:
        yield from _in_stream(Document(name, str(path.resolve())), path.suffix, stream, Unpacker(size_bytes))


def _in_stream(
    place: Document, suffix: str, stream: IO[bytes], unpacker: Unpacker, depth: int = 0
) -> Iterator[Found | Problem]:
    importer = _format_of(suffix)
    opening = stream.read(len(archives.ZIP_MARK))
    if not opening:
        raise KitchenError("It is empty.")
    if suffix.lower() == archives.SUFFIX or (importer and opening == archives.ZIP_MARK):
        return _in_archive(place, stream, unpacker, depth + 1)
    if importer is None:
        raise KitchenError(f"Sous can't read {suffix} files, so save the recipe as plain text.")
    content = opening + stream.read(importer.LIMIT_BYTES)
    if content.startswith(archives.GZIP_MARK) and len(content) <= importer.LIMIT_BYTES:
        content = unpacker.gunzip(content)
    if len(content) > importer.LIMIT_BYTES:
        raise limits.too_big(importer.LIMIT_BYTES)
    return _in_document(replace(place, content=content), importer)


def _in_archive(place: Document, stream: IO[bytes], unpacker: Unpacker, depth: int) -> Iterator[Found | Problem]:
    if depth > limits.ARCHIVE_DEPTH:
        raise OverBudgetError(f"It has archives within archives past the limit of {limits.ARCHIVE_DEPTH} levels.")
    for name, read in unpacker.members(stream, _is_wanted_member):
        member = Document(f"{place.name}/{name}", f"{place.origin}/{name}")
        try:
            yield from _in_stream(member, PurePosixPath(name).suffix, io.BytesIO(read()), unpacker, depth)
        except OverBudgetError:
            raise
        except KitchenError as error:
            yield Problem(member.name, str(error))


def _in_document(document: Document, importer: ModuleType) -> Iterator[Found | Problem]:
    origins: Counter[str] = Counter()
    try:
        drafts = importer.read(document)
        first = list(islice(drafts, 2))
        for number, (draft, source_text) in enumerate(chain(first, drafts)):
            if number == limits.FILE_RECIPES:
                raise KitchenError(f"It holds more than the limit of {number:,} recipes, so the rest were left out.")
            # Recipes that share a file are told apart by title and then by order, so that none replaces another.
            origin = draft.origin or (document.origin if len(first) == 1 else f"{document.origin}#{draft.title}")
            origins[origin] += 1
            try:
                yield Found(draft.finish(), source_text, origin + f"#{origins[origin]}" * (origins[origin] > 1))
            except KitchenError as error:
                is_plain_which = draft.title or len(first) == 1
                yield Problem(document.name if is_plain_which else f"entry {number + 1} of {document.name}", str(error))
    except RecursionError as error:
        raise limits.too_deep() from error


def _format_of(suffix: str) -> ModuleType | None:
    return next((importer for importer in importers_in(formats) if suffix.lower() in importer.SUFFIXES), None)


def _is_hidden(name: str) -> bool:
    return name.startswith((".", "~$", "__MACOSX", RECORDS_NAME))


def _is_attachment(name: str) -> bool:
    kind = mimetypes.guess_type(name)[0] or ""
    return kind.startswith(("image/", "video/", "audio/")) or name.lower().endswith(_PARTS_OF_OTHER_FILES)


def _is_wanted_member(name: str) -> bool:
    path = PurePosixPath(name)
    readable = path.suffix.lower() == archives.SUFFIX or (path.suffix and _format_of(path.suffix))
    return bool(readable) and not any(map(_is_hidden, path.parts))
