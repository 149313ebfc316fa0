"""The pages that `sous show` has printed. Loading the code that works one out takes a third of the command's time."""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path

import kitchen
from kitchen.cookbook.cookbook import Cookbook
from kitchen.recipe import Recipe


def kept_page(recipe: Recipe, cookbook: Cookbook, folder: Path) -> str:
    """Worked out anew after any change to the recipe, the code or the food tables."""
    file = folder / f"{recipe.id}.json"
    version = hashlib.sha256(f"{recipe!r} {_code_stamps()}".encode()).hexdigest()
    with suppress(OSError, ValueError, LookupError, TypeError):
        return str(json.loads(file.read_bytes())[version])
    from ui.recipe_text import page

    text = page(recipe)
    with suppress(OSError):
        folder.mkdir(exist_ok=True)
        file.write_text(json.dumps({version: text}), encoding="utf-8")
        for other in folder.glob("*.json"):
            if not cookbook.get(other.stem):
                other.unlink()
    return text


def _code_stamps() -> list[int]:
    files = [str(Path(__file__).with_name("recipe_text.py"))]
    for folder, _, names in os.walk(kitchen.__path__[0]):
        files += [f"{folder}/{name}" for name in names if not folder.endswith("__pycache__")]
    return sorted(stat.st_mtime_ns + stat.st_size for stat in map(os.stat, files))
