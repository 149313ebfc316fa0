"""Speed, beside the hearing that it pulls against."""

import subprocess
import sys
import time

from benchmarks.hearing import sounds
from benchmarks.hearing.cook import cooking, engines
from benchmarks.hearing.report import Run

CONDITIONS = ("quiet", "noise", "wake-word", "echo", "push-to-talk")
REQUESTS = ("Next step.", "How much milk do I need?", "Repeat that.", "Set a timer for five minutes.", "Next.")


def replay(run: Run) -> None:
    """One request after another, as `sous replay` plays them, with each reply made by Piper."""
    clips = [sounds.synthetic(text, voice).samples for voice in sounds.VOICES[run.held] for text in REQUESTS]
    with cooking(engines=engines(saved_voice=False)) as cook:
        began_s, began_wall_s = cook.clock(), time.perf_counter()
        for clip in clips:
            cook.replay.wait(1)
            cook.replay.play(clip)
            cook.replay.settle()
        speed = (cook.clock() - began_s) / (time.perf_counter() - began_wall_s)
    print(f"replay of {len(clips)} requests, with {len(cook.records)} replies: {speed:.0f} times real time", flush=True)


def on_devices(run: Run) -> None:
    half = [] if run.held else ["--tuning"]
    gaps = (["benchmarks.reply_gap", condition, *half] for condition in CONDITIONS)
    for arguments in (*gaps, ["benchmarks.reply_gap.barge_in", *half], ["benchmarks.startup"]):
        subprocess.run([sys.executable, "-m", *arguments], check=True)
