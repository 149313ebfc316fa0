"""`sous serve`: the kitchen screen alone."""

from typing import Annotated

import typer

from ui.parts import Parts

app = typer.Typer()

Port = Annotated[int | None, typer.Option(min=0, max=65535, metavar="N", help="The screen's port; 0 takes a free one.")]
Lan = Annotated[bool, typer.Option("--lan", help="Open the screen to phones and tablets that scan its QR code.")]


@app.command()
def serve(
    context: typer.Context,
    port: Port = None,
    lan: Lan = False,
    revoke: Annotated[bool, typer.Option("--revoke", help="Shut out every paired device, and exit.")] = False,
) -> None:
    """Serve the kitchen screen, with no local microphone or speaker."""
    parts: Parts = context.obj
    if port is not None:
        parts.settings.port = port
    if revoke:
        from ui.terminal.screen import revoked

        print(revoked(parts.settings))
    else:
        from ui.terminal.session import Session

        Session(parts, lan=lan).serve()
