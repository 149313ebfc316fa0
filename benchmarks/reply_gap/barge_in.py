"""People say "stop" over the voice of the real `sous`, with its speaker looped back into its microphone."""

import argparse
import contextlib
import itertools
import math
import statistics
import sys
import tempfile
import time

from benchmarks.assistant import SOUS, Assistant, household, listening
from benchmarks.hearing.sounds import VOICES, at_level, human, synthetic, trimmed, word_start
from benchmarks.reply_gap.requests import SPEECH_DBFS
from benchmarks.virtual_room import COOK, SPEAKER, VirtualRoom, wait_until
from voice.audio import Samples

ECHO_DB = -10
ADDED_DELAYS_MS = (0, 100, 200)
SET_UP = ("let's make pancakes", "go to step two")  # one long sentence
OVER_S = 1
AFTER_FRAMES = 10  # of the word, before any reply to it


def interrupt(room: VirtualRoom, sous: Assistant, stop: Samples) -> float | None:
    """Milliseconds from the start of the word until the voice falls silent, which it must do before the word ends.

    None unless it stops and does nothing else.
    """
    before, since = len(sous.turns()), room.now
    room.say(at_level(synthetic("Chef, go to step two.", VOICES[False][0]).samples, SPEECH_DBFS))
    wait_until(lambda: room.audible(SPEAKER, since), 4)
    time.sleep(OVER_S)
    since = room.now
    room.say(stop)
    time.sleep(1)
    room.wait_for_quiet(0.8)
    tools = [[tool["name"] for tool in turn["tools"]] for turn in sous.turns()[before:]]
    if tools != [["go_to_step"], ["stop"]]:
        print("Missed:", [turn["heard"] for turn in sous.turns()[before:]], file=sys.stderr)
        return None
    word = room.audible(COOK, since)
    sounding = [at for at in room.audible(SPEAKER, word[0]) if at <= word[-1] + AFTER_FRAMES]
    return math.inf if sounding and sounding[-1] > word[-1] else 10 * (max(sounding, default=word[0]) - word[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuning", action="store_true", help="use the speakers that are not held out")
    parser.add_argument("--each", type=int, default=10, help="interruptions at each delay")
    args = parser.parse_args()
    clips = [clip for clip in human("speech/single_words", not args.tuning) if clip.text == "stop"]
    words = [trimmed(clip.samples) for clip in clips]
    stops = itertools.cycle(
        at_level(word[word_start(word) : len(word) - word_start(word[::-1])], SPEECH_DBFS) for word in words
    )
    for delay_ms in ADDED_DELAYS_MS:
        with VirtualRoom() as room, contextlib.ExitStack() as stack:
            home = household(stack.enter_context(tempfile.TemporaryDirectory()), *SET_UP)
            if delay_ms:
                room.late_echo(ECHO_DB, delay_ms)
            else:
                room.loop_back(ECHO_DB)
            sous = stack.enter_context(listening([*SOUS, "--json"], home | room.environment))
            drops = [interrupt(room, sous, stop) for stop in itertools.islice(stops, args.each)]
        stopped = [drop for drop in drops if drop is not None]
        in_time = sum(drop <= 300 for drop in stopped)
        speed = f"; silent in {statistics.median(stopped):.0f} ms, {in_time} times within 300" if stopped else ""
        print(f"Echo {delay_ms} ms later than the buffers make it: {len(stopped)} of {len(drops)} stopped{speed}")


if __name__ == "__main__":
    main()
