"""Lets the user correct a recipe as Markdown in their own editor."""

import os
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

from kitchen.cookbook.export import file_stem
from kitchen.cookbook.markdown import to_markdown
from kitchen.errors import KitchenError
from kitchen.importers.sources import read_recipes
from kitchen.recipe import Recipe


def edited(recipe: Recipe) -> Recipe:
    path = Path(tempfile.mkdtemp(prefix="sous-"), f"{file_stem(recipe.title)}.md")
    path.write_text(to_markdown(recipe), encoding="utf-8")
    editor = os.environ.get("VISUAL") or os.environ.get("EDITOR") or ("notepad" if os.name == "nt" else "nano")
    try:
        subprocess.run([*shlex.split(editor, posix=os.name != "nt"), str(path)], check=True)
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        raise KitchenError(
            f"The editor ({editor}) failed, so nothing changed; set EDITOR to one that works."
        ) from error
    try:
        changed = only_recipe_in(path)
    except KitchenError as error:
        raise KitchenError(f"{error} Mend that file, then run: sous edit {recipe.id} --from {path}") from error
    shutil.rmtree(path.parent)
    return changed


def only_recipe_in(path: Path) -> Recipe:
    recipes = read_recipes(path)
    if len(recipes) > 1:
        raise KitchenError(f"{path} holds {len(recipes)} recipes, and a correction takes one.")
    return recipes[0]
