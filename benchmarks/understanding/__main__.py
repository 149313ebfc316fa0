"""Run `python -m benchmarks.understanding [PART...] [--tuning]`."""

import argparse
import statistics
import tempfile
from pathlib import Path

from agent.tooling.registry import all_tools
from benchmarks.understanding import cookdial, other_cooks, other_talk
from benchmarks.understanding.stage import Scores, Stage

PARTS = {
    "cookdial": cookdial.measure,
    "chattychef": other_cooks.chattychef,
    "cookversational": other_cooks.cookversational,
    "television": other_talk.television,
    "clinc": other_talk.clinc,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--tuning", action="store_true", help="use the half that may be looked at, and list its misses")
    options, scores = parser.parse_args(), Scores()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        stage = Stage(Path(folder), tuning=options.tuning)
        for name in options.parts or PARTS:
            PARTS[name](stage, scores)
    for row, misses in scores.misses.items() if options.tuning else ():
        for miss in misses:
            print(f"{row} | {miss.heard} | {'; '.join(map(str, miss.calls))} | {miss.reply[:90]}")
    for row, counts in sorted(scores.rows.items(), key=lambda item: item[0].startswith(" ")):
        print(f"{row:66}{sum(counts):5} of {len(counts):<5}{sum(counts) / len(counts):7.1%}")
    print(f"Building the planner, with {len(all_tools())} tools: {stage.build_s:.2f} s")
    slow = statistics.quantiles(stage.turns_ms, n=20)[-1]
    print(f"A turn: median {statistics.median(stage.turns_ms):.1f} ms, 95th percentile {slow:.1f} ms")


if __name__ == "__main__":
    main()
