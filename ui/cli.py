"""The `sous` command: every module of `ui.commands` under one name."""

import importlib
import io
import os
import sys

from kitchen.errors import KitchenError
from ui.parts import Parts
from voice.errors import VoiceError


def run(parts: Parts) -> None:
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # or it looks through every installed package
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        match sys.argv[1:]:
            case ["show", *name] if name and not any(word.startswith("-") for word in name):
                _show(parts, " ".join(name))
            case _:
                _parse_and_run(parts)
    except (KitchenError, VoiceError) as error:
        sys.exit(str(error))


def _show(parts: Parts, name: str) -> None:
    """With no option there is nothing to parse, and Typer would nearly double the time."""
    from kitchen.cookbook.cookbook import Cookbook
    from ui.showing import show_recipe

    try:
        show_recipe(Cookbook(parts.store), name)
    except BrokenPipeError:  # as in `sous show pancakes | true`; Python would complain again on its way out
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    sys.exit(0)


def _parse_and_run(parts: Parts) -> None:
    import pkgutil

    import typer

    from ui import commands

    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    for found in pkgutil.iter_modules(commands.__path__):
        module = importlib.import_module(f"{commands.__name__}.{found.name}")
        app.registered_commands += module.app.registered_commands
        app.registered_groups += module.app.registered_groups
        app.registered_callback = module.app.registered_callback or app.registered_callback
    app(obj=parts, prog_name="sous")
