"""The `sous` command: every module of `ui.commands` under one name."""

import importlib
import pkgutil
import sys

import typer

from kitchen.errors import KitchenError
from ui import commands
from ui.parts import Parts
from voice.errors import VoiceError


def run(parts: Parts) -> None:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    for found in pkgutil.iter_modules(commands.__path__):
        module = importlib.import_module(f"{commands.__name__}.{found.name}")
        app.registered_commands += module.app.registered_commands
        app.registered_callback = module.app.registered_callback or app.registered_callback
    try:
        app(obj=parts, prog_name="sous")
    except (KitchenError, VoiceError) as error:
        sys.exit(str(error))
