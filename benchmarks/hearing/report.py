"""What a run was asked for, and its lines of output."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from benchmarks.hearing.cook import Record
from benchmarks.hearing.sounds import Clip


@dataclass(frozen=True)
class Run:
    held: bool
    every: int = 1
    only: str = ""

    def wants(self, name: str) -> bool:
        return self.only in name

    def some[Item](self, items: Iterable[Item]) -> list[Item]:
        return list(items)[:: self.every]

    def count(self, counts: Counter[str], result: str, clip: Clip, records: Sequence[Record]) -> None:
        """Failures are shown only on the tuning half."""
        counts[result] += 1
        if result != "right" and not self.held:
            print(f"    {result}: {clip.text} ({clip.speaker}) {[(each['heard'], each['reply']) for each in records]}")

    def report(self, name: str, counts: Counter[str]) -> None:
        if not (total := counts.total()):
            return
        rest = "".join(f", {count} {result}" for result, count in sorted(counts.items()) if result != "right")
        print(f"{name}: {counts['right']}/{total} right ({counts['right'] / total:.0%}){rest}", flush=True)
