"""`sous replay`: recordings and scenes through the same loop as the microphone."""

from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer

from voice.errors import VoiceError

SCENE_SUFFIXES = (".yaml", ".yml")
AUDIO_SUFFIXES = (".wav", ".flac", ".ogg", ".mp3")

app = typer.Typer()


@app.command()
def replay(
    context: typer.Context,
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="WAV, FLAC, OGG or MP3, or a YAML scene.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print each turn as one line of JSON.")] = False,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Save what Sous says, as audio.")] = None,
    push_to_talk: Annotated[bool, typer.Option("--push-to-talk", help="Each file is one press of the key.")] = False,
) -> None:
    """Play recordings to a temporary copy of the kitchen."""
    if out and out.suffix.lower() not in AUDIO_SUFFIXES:
        raise VoiceError(f"--out saves audio, so {out} must end in one of {', '.join(AUDIO_SUFFIXES)}.")
    if out and out.exists() and any(file.exists() and file.samefile(out) for file in files):
        raise VoiceError(f"--out would overwrite {out}, which is one of the recordings.")
    from ui.replaying import Player

    player = Player(context.obj, as_json=as_json, push_to_talk=push_to_talk, keep_output=out is not None)
    for are_scenes, paths in groupby(files, lambda file: file.suffix.lower() in SCENE_SUFFIXES):
        if are_scenes:
            for path in paths:
                player.play_scene(path)
        else:
            player.play_recordings(paths)
    if out:
        player.save_output(out)
    if player.failed:
        raise typer.Exit(1)
