"""The `sous` command: every module of `ui.commands` under one name."""

import importlib
import io
import os
import pkgutil
import sys

import typer

from kitchen.errors import KitchenError
from ui import commands
from ui.parts import Parts
from voice.errors import VoiceError


def run(parts: Parts) -> None:
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # or it looks through every installed package
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    for found in pkgutil.iter_modules(commands.__path__):
        module = importlib.import_module(f"{commands.__name__}.{found.name}")
        app.registered_commands += module.app.registered_commands
        app.registered_groups += module.app.registered_groups
        app.registered_callback = module.app.registered_callback or app.registered_callback
    try:
        app(obj=parts, prog_name="sous")
    except (KitchenError, VoiceError) as error:
        sys.exit(str(error))
