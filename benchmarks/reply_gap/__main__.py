"""Time Sous, then Pipecat at its fastest, on the same clips, Whisper and voice, through a virtual room.

A wrong, missing or talked-over reply counts as infinite. Pipecat has one reply for everything, so is never wrong.
It has no echo canceller and no talk key, so sits those two conditions out.
"""

import argparse
import contextlib
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from benchmarks.assistant import SOUS, household, listening
from benchmarks.data import test_data
from benchmarks.reply_gap.meter import Timing, time_reply
from benchmarks.reply_gap.requests import SET_UP, SPEECH_DBFS, Request, human_requests, synthetic_requests
from benchmarks.virtual_room import VirtualRoom, missing_tools
from ui.setup import models
from ui.setup.settings import Settings
from voice.audio import gain, rms
from voice.recordings import read_recording

CONDITIONS = ("quiet", "noise", "wake-word", "echo", "push-to-talk")
WITHOUT_PEER = ("echo", "push-to-talk")
NOISE_BELOW_SPEECH_DB = 10
ECHO_DB = -10
SETTLE_S = 2


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("condition", nargs="?", default="quiet", choices=CONDITIONS)
    parser.add_argument("--clips", default="all", choices=("all", "human", "synthetic"))
    parser.add_argument("--rounds", type=int, default=1, help="of the synthetic requests, each in other voices")
    parser.add_argument("--tuning", action="store_true", help="use the voices that are not held out")
    parser.add_argument("--no-peer", action="store_true", help="time Sous alone")
    parser.add_argument("--peer-python", help="a Python that has Pipecat; by default uv makes one")
    return parser.parse_args()


def scripts(args: argparse.Namespace) -> list[Request]:
    wake_word = "Chef" if args.condition == "wake-word" else None
    requests = human_requests() if args.clips != "synthetic" and not wake_word else []
    for number in range(args.rounds if args.clips != "human" else 0):
        requests += synthetic_requests(not args.tuning, number, wake_word)
    return requests


def peer_command(python: str | None) -> list[str | Path]:
    settings = Settings()
    runner = [python] if python else ["uv", "run", "--script"]
    whisper, voice = models.whisper_folder(settings.whisper), models.piper_file(settings.voice)
    return [*runner, Path(__file__).with_name("pipecat_peer.py"), whisper, voice, "--vad-only"]


def measure(
    name: str, command: Sequence[str | Path], environment: dict[str, str], requests: list[Request], condition: str
) -> list[Timing]:
    with contextlib.ExitStack() as stack:
        room = stack.enter_context(VirtualRoom())
        if condition == "noise":
            noise = read_recording(test_data() / "noise" / "kitchen" / "kitchen-ambience.flac")
            stack.enter_context(room.noise(noise * (gain(SPEECH_DBFS - NOISE_BELOW_SPEECH_DB) / rms(noise))))
        room.loop_back(ECHO_DB if condition == "echo" else None)
        assistant = stack.enter_context(listening(command, environment | room.environment))
        time.sleep(SETTLE_S)
        timings = []
        for request in requests:
            timing = time_reply(room, assistant, request, checked=name == "Sous", keyed=condition == "push-to-talk")
            said = f"{request.text} ({request.speaker})"
            print(f"{name:8}{timing.gap_ms:6.0f} ms  {said}  {timing.fault}".rstrip(), file=sys.stderr)
            timings.append(timing)
        return timings


def report(condition: str, results: dict[str, list[Timing]]) -> None:
    print("| Condition | Requests | Clips | Assistant | Count | Failed | Median ms | 95th percentile ms |")
    print("|---|---|---|---|--:|--:|--:|--:|")
    for kind, ends_in_number in (("complete", False), ("ending in a number", True)):
        for clips, human in (("human", True), ("synthetic", False)):
            for name, timings in results.items():
                gaps = [
                    timing.counted_ms
                    for timing in timings
                    if timing.request.ends_in_number == ends_in_number and (timing.request.speaker == "human") == human
                ]
                if gaps:
                    median, worst = np.percentile(gaps, [50, 95], method="higher")
                    cells = (
                        condition,
                        kind,
                        clips,
                        name,
                        len(gaps),
                        np.isinf(gaps).sum(),
                        f"{median:.0f}",
                        f"{worst:.0f}",
                    )
                    print("|", " | ".join(map(str, cells)), "|")


def main() -> None:
    args = arguments()
    if missing := missing_tools():
        sys.exit(f"The virtual room needs {', '.join(missing)}.")
    requests = scripts(args)
    sous = [*SOUS, "--json", *(["--push-to-talk"] if args.condition == "push-to-talk" else [])]
    with tempfile.TemporaryDirectory() as home:
        results = {"Sous": measure("Sous", sous, household(home, *SET_UP), requests, args.condition)}
    if not args.no_peer and args.condition not in WITHOUT_PEER:
        results["Pipecat"] = measure("Pipecat", peer_command(args.peer_python), {}, requests, args.condition)
    report(args.condition, results)


if __name__ == "__main__":
    main()
