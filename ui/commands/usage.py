"""`sous usage`: what the language model has been sent."""

import typer

from kitchen.speech.phrases import counted

app = typer.Typer()


@app.command()
def usage(context: typer.Context) -> None:
    """Show the language model's requests and tokens, by day."""
    from kitchen.usage import Usage

    days = Usage(context.obj.store).by_day()
    for day, used in days.items():
        print(f"{day}: {counted(used.requests, 'request')}, {used.tokens_sent} tokens in, {used.tokens_received} out")
    if not days:
        print("The language model has not been used.")
