"""`sous` with no command: cook by voice."""

from typing import Annotated

import typer

from ui.commands.serve import Lan, Port
from ui.parts import Parts

app = typer.Typer()

Microphone = Annotated[str | None, typer.Option(metavar="NAME", help="The microphone, by any part of its name.")]
Speaker = Annotated[str | None, typer.Option(metavar="NAME", help="The speaker, by any part of its name.")]


@app.callback(invoke_without_command=True)
def listen(
    context: typer.Context,
    push_to_talk: Annotated[bool, typer.Option("--push-to-talk", help="Listen only on Space or Enter.")] = False,
    microphone: Microphone = None,
    speaker: Speaker = None,
    port: Port = None,
    lan: Lan = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print each turn as one line of JSON.")] = False,
) -> None:
    """A voice kitchen assistant that reads recipes one step at a time. With no command, it listens."""
    if context.invoked_subcommand:
        if push_to_talk or microphone or speaker or as_json or lan or port is not None:
            context.fail(f"Put the options after `{context.invoked_subcommand}`.")
        return
    from ui.terminal.session import Session

    parts: Parts = context.obj
    parts.settings.microphone = microphone or parts.settings.microphone
    parts.settings.speaker = speaker or parts.settings.speaker
    parts.settings.port = parts.settings.port if port is None else port
    Session(parts, push_to_talk=push_to_talk, as_json=as_json, lan=lan).run()
