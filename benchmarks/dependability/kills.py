"""Kills `sous chat` at random moments while it stores things, and checks that all it had confirmed is still there."""

import json
import os
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from kitchen.store.database import FILE_NAME, Store
from main import Sous

CHAT = [sys.executable, str(Path(__file__).parents[2] / "main.py"), "chat", "--json"]
TURNS = 40
LONGEST_LIFE_S = 0.25
DURING_START_UP = 0.1  # the share of kills that come before the first reply, on a store that is being created


def script() -> list[str]:
    return ["add a lemon to the shopping list", "add one minute to the timer", "next", "back"] * (TURNS // 4)


def stored(home: Path) -> tuple[int, int, int | None]:
    """The lemons, the timer's length and the step."""
    with closing(sqlite3.connect(home / FILE_NAME)) as database:
        if database.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
            raise AssertionError("the store is damaged")
    with closing(Store(home / FILE_NAME)) as store:
        sous = Sous()
        kitchen = sous.kitchen(store)
        place = kitchen.dishes.current()
        return _figures(kitchen.shopping_list.lines(), kitchen.timers.active()[0].seconds, place and place.number)


def _figures(shopping_list: list[str], seconds: int, step: int | None) -> tuple[int, int, int | None]:
    count = shopping_list[0].split()[0] if shopping_list else "0"
    return int(count) if count.isdigit() else 1, seconds, step


def chat(home: Path, lines: list[str]) -> subprocess.Popen[str]:
    environment = os.environ | {"SOUS_HOME": str(home), "SOUS_OFFLINE": "1"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(CHAT, env=environment, text=True, **pipes)
    process.stdin.write("".join(f"{line}\n" for line in lines))
    process.stdin.flush()
    return process


def set_up(home: Path, chance: random.Random, kills: int) -> None:
    """A first run that is killed must leave a store that the next can use."""
    for _ in range(kills):
        for file in home.glob(f"{FILE_NAME}*"):
            file.unlink()
        with chat(home, []) as process:
            while not (home / FILE_NAME).exists():
                time.sleep(0.001)
            time.sleep(chance.uniform(0, LONGEST_LIFE_S))
            process.kill()
        with closing(Store(home / FILE_NAME)) as store:
            if "Pancakes" not in Sous().kitchen(store).cookbook.titles().values():
                raise AssertionError("the starter cookbook is incomplete")
    with chat(home, ["let's make pancakes", "go to step three", "set a timer for two hours"]) as process:
        process.communicate()


def losses(home: Path, kills: int, seed: int = 0) -> Iterator[str]:
    """After each kill the store must be as the last reply said, or one whole action further on."""
    chance, early = random.Random(seed), round(kills * DURING_START_UP)
    set_up(home, chance, early)
    for _ in range(kills - early):
        with chat(home, ["go to step three", *script()]) as process:
            lines = [process.stdout.readline()]
            time.sleep(chance.uniform(0, LONGEST_LIFE_S))
            process.kill()
            lines += [line for line in process.stdout if line.endswith("\n")]
        last = json.loads(lines[-1])
        lemons, seconds, step = said = _figures(last["shopping_list"], last["timers"][0]["seconds"], last["step"])
        further = [
            (lemons + 1, seconds, step),
            (lemons, seconds + 60, step),
            (lemons, seconds, 4),
            (lemons, seconds, 3),
        ]
        if (found := stored(home)) not in (said, further[(len(lines) - 1) % 4]):
            yield f"{said} was confirmed, but {found} is stored"
    if stored(home)[0] == 0:
        yield "nothing was added, so nothing was checked"


def main() -> None:
    kills = int(sys.argv[1]) if sys.argv[1:] else 200
    with tempfile.TemporaryDirectory() as folder:
        lost = list(losses(Path(folder), kills))
        print(*lost, f"{kills} kills, {len(lost)} losses; {stored(Path(folder))[0]} additions survive", sep="\n")


if __name__ == "__main__":
    main()
