"""Each module here has a Typer `app`, and imports its heavy parts only when a command runs."""
