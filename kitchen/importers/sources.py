"""Finds the recipes in a file, folder or archive. One bad file or recipe never stops the rest."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path, PurePath
from types import ModuleType

from kitchen.errors import KitchenError
from kitchen.importers import formats, limits
from kitchen.importers.document import Document, Found, Problem, importers_in
from kitchen.recipe import Recipe


def read_recipes(path: Path) -> list[Recipe]:
    """Every recipe in a file or folder, or the first thing that is wrong with it."""
    recipes = []
    for file in files_in(path):
        for result in find_in_file(file):
            if isinstance(result, Problem):
                raise KitchenError(str(result))
            recipes.append(result.recipe)
    return recipes


def files_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    return sorted(file for file in path.rglob("*") if format_of(file.name))


def find_in_file(path: Path) -> Iterator[Found | Problem]:
    importer = format_of(path.name)
    assert importer
    yield from find_in_document(Document(str(path.resolve()), path.read_bytes()), importer)


def format_of(name: str) -> ModuleType | None:
    suffix = PurePath(name).suffix.lower()
    return next((importer for importer in importers_in(formats) if suffix in importer.SUFFIXES), None)


def find_in_document(document: Document, importer: ModuleType) -> Iterator[Found | Problem]:
    for draft, source_text in importer.read(document):
        try:
            yield Found(draft.finish(), source_text, draft.origin or document.name)
        except KitchenError as error:
            yield Problem(document.name, str(error))
