"""`sous doctor`."""

import typer

from ui.commands.listen import Microphone, Speaker

app = typer.Typer()


@app.command()
def doctor(context: typer.Context, microphone: Microphone = None, speaker: Speaker = None) -> None:
    """Check sound, models, store and settings, and say what to mend."""
    from ui.checkup import Verdict, examine
    from ui.terminal.display import Display

    styles = {Verdict.OK: "green", Verdict.NOTE: "yellow", Verdict.FIX: "bold red"}
    display, faulty = Display(), False
    for finding in examine(context.obj, microphone, speaker):
        label = (f"{finding.verdict:<5}", styles[finding.verdict])
        display.line(label, (f"{finding.subject}: ", "bold"), (finding.text, ""))
        faulty |= finding.verdict is Verdict.FIX
    raise typer.Exit(int(faulty))
