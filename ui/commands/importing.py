"""`sous import` and `sous export`."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kitchen.errors import KitchenError
from kitchen.speech.phrases import counted
from ui.parts import Parts
from voice.errors import VoiceError

if TYPE_CHECKING:
    from kitchen.cookbook.cookbook import Added
    from kitchen.importers.document import Found

app = typer.Typer()
THEMEALDB = "themealdb"  # a folder of that name is ./themealdb


@app.command("import")
def import_recipes(
    context: typer.Context,
    sources: Annotated[
        list[str], typer.Argument(metavar="SOURCE...", help="Files, folders, archives, URLs, or themealdb.")
    ],
) -> None:
    """Add recipes to the cookbook."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    from kitchen.cookbook.importing import add_all
    from kitchen.importers.document import Problem
    from kitchen.importers.sources import expand, find

    parts: Parts = context.obj
    kitchen, console = parts.kitchen(), Console(stderr=True)
    columns = TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    files = [file for source in sources for file in ([source] if source.lower() == THEMEALDB else expand(source))]
    found: list[Found] = []
    problems: list[Problem] = []

    def recipes_in(file: str) -> Iterator[Found]:
        is_service = file.lower() == THEMEALDB
        for result in kitchen.themealdb.everything() if is_service else find(file, offline=parts.settings.offline):
            if isinstance(result, Problem):
                console.out(result, highlight=False)
                problems.append(result)
            else:
                found.append(result)
                yield result

    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        recipes = chain.from_iterable(map(recipes_in, progress.track(files, description="Reading")))
        added = list(progress.track(add_all(parts.store, recipes), description="Saving"))
        outdated = kitchen.finder.outdated() if added else []
        try:
            list(progress.track(kitchen.finder.hurrying(outdated), total=len(outdated), description="Indexing"))
        except (KitchenError, VoiceError) as error:
            console.out(f"{error} The recipes are saved, and the next search will index them.", highlight=False)
    if added:
        print(_summary(found, added))
    raise typer.Exit(1 if problems else 0)


@app.command("export")
def export_everything(context: typer.Context, folder: Annotated[Path, typer.Argument(metavar="DIR")]) -> None:
    """Write recipes as Markdown, and the rest of the store as JSON."""
    from kitchen.cookbook.export import export

    parts: Parts = context.obj
    count = export(parts.store, folder.expanduser())
    print(f"Exported {counted(count, 'recipe')} and your other records to {folder}.")


def _summary(found: list[Found], added: list[Added]) -> str:
    from kitchen.cookbook.cookbook import Outcome

    wording = {
        Outcome.ADDED: "Imported {}.",
        Outcome.UPDATED: "Updated {}.",
        Outcome.UNCHANGED: "Already had {}.",
        Outcome.EDIT_KEPT: "Kept your edits to {}, whose source has changed.",
    }
    counts = Counter(each.outcome for each in added)
    titles = {each.outcome: source.recipe.title for source, each in zip(found, added, strict=True)}
    return " ".join(
        sentence.format(titles[outcome] if counts[outcome] == 1 else counted(counts[outcome], "recipe"))
        for outcome, sentence in wording.items()
        if counts[outcome]
    )
