"""What goes into an importer, and what comes out."""

import importlib
import pkgutil
from dataclasses import dataclass
from functools import cache
from pathlib import PurePath
from types import ModuleType

from kitchen.errors import KitchenError
from kitchen.importers.draft import COLOUR_CODE, tidy
from kitchen.recipe import Recipe
from kitchen.speech.phrases import capitalised


@dataclass(frozen=True)
class Document:
    name: str  # a path, a path within an archive, or a URL, as the user would know it
    origin: str  # the same, whichever folder the import is run from
    content: bytes = b""

    @property
    def text(self) -> str:
        try:
            text = self.content.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            raise KitchenError("It isn't UTF-8 text, so save it as UTF-8 and try again.") from error
        return (
            COLOUR_CODE.sub("", text).replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ").replace("\0", "")
        )

    @property
    def title(self) -> str:
        """For a recipe that is named only by its file."""
        stem = PurePath(self.name).stem
        words = stem if " " in stem else stem.replace("-", " ").replace("_", " ")
        return capitalised(words)


@dataclass(frozen=True)
class Found:
    recipe: Recipe
    source_text: str
    origin: str  # where it came from, in a form that is the same the next time it is imported


@dataclass(frozen=True)
class Problem:
    name: str
    reason: str

    def __str__(self) -> str:
        reason = self.reason if self.reason.startswith("Sous") else self.reason[:1].lower() + self.reason[1:]
        return tidy(f"Couldn't import {self.name}: {reason}")


def is_url(source: str) -> bool:
    return source.lower().startswith(("http://", "https://"))


@cache
def importers_in(package: ModuleType) -> list[ModuleType]:
    names = (module.name for module in pkgutil.iter_modules(package.__path__))
    return [importlib.import_module(f"{package.__name__}.{name}") for name in names]
