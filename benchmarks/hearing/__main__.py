"""Hearing, ignoring and interrupting, by replay through the real loop, and then speed, on virtual devices."""

import argparse

from benchmarks.hearing import commands, evenings, ignoring, interrupting, speed
from benchmarks.hearing.report import Run

PARTS = {
    "commands": commands.commands,
    "stock": commands.stock,
    "names": commands.names,
    "pauses": commands.pauses,
    "evenings": evenings.evenings,
    "wake": commands.wake_words,
    "levels": commands.levels,
    "ignoring": ignoring.ignoring,
    "talk": ignoring.among_talk,
    "interrupting": interrupting.interrupting,
    "echo": interrupting.own_voice,
    "clatter": interrupting.clatter,
    "replay": speed.replay,
    "devices": speed.on_devices,
}

parser = argparse.ArgumentParser(prog="python -m benchmarks.hearing", description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
parser.add_argument("--tuning", action="store_true", help="use the tuning half, and show each failure")
parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth case")
parser.add_argument("--only", default="", metavar="TEXT", help="only the lines whose name holds this")
arguments = parser.parse_args()
for part in arguments.parts or PARTS:
    PARTS[part](Run(not arguments.tuning, arguments.every, arguments.only))
