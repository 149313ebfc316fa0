"""python -m benchmarks.prices files | matches | speed | fuzz"""

import sys
import tempfile
from pathlib import Path

from benchmarks.prices import files, fuzz, matches, speed

PARTS = {"files": files.run, "matches": matches.run, "speed": speed.run, "fuzz": fuzz.run}

if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in PARTS:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        PARTS[sys.argv[1]](Path(folder))
