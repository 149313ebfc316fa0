"""Times every phrase on the things-to-say page by chat, screen and voice, and every command, at two sizes."""

import argparse
import json
import os
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from websockets.sync.client import connect

from benchmarks.assistant import SOUS
from benchmarks.data import test_data
from benchmarks.hearing import sounds
from benchmarks.hearing.cook import Cook, sous
from benchmarks.prices.speed import write_price_list
from benchmarks.recipes.real import write_many
from benchmarks.things_to_say import conversations
from kitchen.store.database import FILE_NAME, Store

SIZES = {"usual": (1_000, 3_000), "tenfold": (10_000, 30_000)}  # recipes, products
SETTLE_S = 1.5  # as between starting Sous and first speaking to it
BETWEEN_TURNS_S = 0.08
COMMANDS = (
    "--help",
    "show Pancakes",
    "show pancaks",
    "recipes",
    "recipes quick chicken curry",
    "list",
    "shop list",
    "chat",
)
COMMAND_RUNS = 5
Ask = Callable[[str], tuple[float, list[str] | None]]  # gives milliseconds, and the tools called if it can tell


def environment(home: Path) -> dict[str, str]:
    return os.environ | {"SOUS_HOME": str(home), "SOUS_OFFLINE": "1", "PYTHONDONTWRITEBYTECODE": ""}


def command_ms(home: Path, *arguments: str | Path) -> float:
    began = time.perf_counter()
    subprocess.run([*SOUS, *arguments], env=environment(home), input=b"", capture_output=True, check=True)
    return (time.perf_counter() - began) * 1000


def command_line(home: Path, recipes: int, products: int) -> None:
    """Stocks the home as it goes."""
    write_many(test_data(), home / "recipes", recipes)
    write_price_list(home / "prices.csv", products)
    print(f"  sous import: {command_ms(home, 'import', home / 'recipes') / 1000:.1f} s")
    print(
        f"  sous shop import: {command_ms(home, 'shop', 'import', home / 'prices.csv', '--name', 'Aldi') / 1000:.1f} s"
    )
    print(f"  sous export: {command_ms(home, 'export', home / 'export') / 1000:.1f} s")
    time_commands(home)


def time_commands(home: Path) -> None:
    for command in COMMANDS:
        runs = [command_ms(home, *command.split(" ", 1)) for _ in range(COMMAND_RUNS)]
        print(f"  sous {command}: {statistics.median(runs):.0f} ms")


@contextmanager
def started(home: Path, *arguments: str) -> Iterator[subprocess.Popen[str]]:
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen([*SOUS, *arguments], env=environment(home), text=True, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def chat(home: Path) -> Iterator[Ask]:
    def ask(text: str) -> tuple[float, list[str]]:
        began = time.perf_counter()
        print(text, file=process.stdin, flush=True)
        record = json.loads(next(line for line in process.stdout if line.startswith("{")))
        return (time.perf_counter() - began) * 1000, [tool["name"] for tool in record["tools"]]

    with started(home, "chat", "--json") as process:
        process.stdout.readline()
        yield ask


@contextmanager
def screen(home: Path) -> Iterator[Ask]:
    def ask(text: str) -> tuple[float, None]:
        began = time.perf_counter()
        socket.send(json.dumps({"text": text}))
        while json.loads(socket.recv(30)).get("state", {}).get("latest", {}).get("heard") != text:
            if time.perf_counter() - began > 30:
                raise TimeoutError(f"no page was sent the answer to {text!r}")
        return (time.perf_counter() - began) * 1000, None

    with started(home, "serve", "--port", "0") as process:
        host = next(found[1] for line in process.stdout if (found := re.search(r"http://([\w.]+:\d+)", line)))
        with connect(f"ws://{host}/socket", origin=f"http://{host}", proxy=None, max_size=None) as socket:
            yield ask


@contextmanager
def voice(home: Path) -> Iterator[Ask]:
    """By replay: the silence waited out, plus all the work done meanwhile, which overlap on a real device."""

    def ask(text: str) -> tuple[float, list[str]]:
        cook.records.clear()
        cook.replay.play(sounds.synthetic(f"Chef, {text}", sounds.VOICES[True][0]).samples)
        ended_s, began = cook.clock(), time.perf_counter()
        cook.replay.until_speaking()
        gap_ms = (cook.clock() - ended_s + time.perf_counter() - began) * 1000
        cook.replay.settle()
        return gap_ms, [tool["name"] for record in cook.records for tool in record["tools"]]

    with closing(Store(home / FILE_NAME)) as store:
        cook = Cook(store, (), 0, engines=sous.engines())
        cook.conversation.kitchen.finder.prepare()
        yield ask
        cook.replay.close()


def converse(name: str, stocked: Path) -> None:
    print(f"  {name}: median, and the slowest phrase")
    everything = []
    for heading, phrases in conversations().items():
        with tempfile.TemporaryDirectory() as folder:
            shutil.copy(stocked / FILE_NAME, folder)
            with INTERFACES[name](Path(folder)) as ask:
                time.sleep(SETTLE_S)
                turns = []
                for text, tool in phrases:
                    took_ms, called = ask(text)
                    turns.append((took_ms, text, called not in (None, [tool])))
                    time.sleep(BETWEEN_TURNS_S)
        everything += turns
        slowest_ms, slowest, _ = max(turns)
        missed = "".join(f'; missed "{text}"' for _, text, wrong in turns if wrong)
        median_ms = statistics.median(turn[0] for turn in turns)
        print(f'    {heading}: {median_ms:.0f} ms, "{slowest}" {slowest_ms:.0f} ms{missed}', flush=True)
    times_ms = [turn[0] for turn in everything]
    spread = (
        f"median {statistics.median(times_ms):.0f} ms, 95th percentile {statistics.quantiles(times_ms, n=20)[-1]:.0f}"
    )
    print(f"    All {len(everything)}: {spread}", flush=True)


INTERFACES = {"chat": chat, "screen": screen, "voice": voice}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", choices=SIZES)
    parser.add_argument("--through", choices=INTERFACES)
    chosen = parser.parse_args()
    for size in [chosen.size] if chosen.size else SIZES:
        print("{:,} recipes and {:,} products".format(*SIZES[size]))
        with tempfile.TemporaryDirectory() as folder:
            command_line(Path(folder), *SIZES[size])
            for name in [chosen.through] if chosen.through else INTERFACES:
                converse(name, Path(folder))


if __name__ == "__main__":
    main()
