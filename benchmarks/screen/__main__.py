"""Time the kitchen screen: `speed` at 10,000 recipes, or the reply `gap` with pages open."""

import argparse
import tempfile
from pathlib import Path

from benchmarks.screen import gap, speed

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("part", choices=("speed", "gap"))
parser.add_argument("--home", type=Path, help="for speed: a folder in which to keep the filled store between runs")
args = parser.parse_args()
with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
    if args.part == "speed":
        speed.measure(args.home or Path(scratch))
    else:
        gap.measure(Path(scratch))
