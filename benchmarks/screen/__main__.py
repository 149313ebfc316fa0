"""Time the kitchen screen: `speed` at 10,000 recipes, or the reply `gap` with pages open."""

import argparse
import tempfile
from pathlib import Path

from benchmarks.screen import gap, speed

PARTS = {"speed": speed.measure, "gap": gap.measure}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("part", choices=PARTS)
with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
    PARTS[parser.parse_args().part](Path(scratch))
