"""A day in the kitchen, replayed: quiet, noise, other people's talk, and a request about once a minute."""

import itertools
import statistics
import sys
import time
from collections.abc import Iterator

import numpy as np
import psutil

from benchmarks.hearing import sounds
from benchmarks.hearing.cook import Cook, cooking
from voice.audio import INPUT_RATE, Samples, gain, rms
from voice.replay import Room

TURNS_AN_HOUR = 62.5
REQUESTS = (
    ("Chef, let's make pancakes.", "start_recipe"),
    ("Chef, go to step two.", "go_to_step"),
    ("Chef, set a timer for one minute.", "start_timer"),
    ("Chef, how much milk do I need?", "how_much"),
    ("Chef, next step.", "next_step"),
    ("Chef, add lemons to the shopping list.", "add_to_shopping_list"),
    ("Chef, what time is it?", "current_time"),
    ("Chef, repeat that.", "repeat"),
    ("Chef, go back.", "previous_step"),
    ("Chef, stop cooking.", "stop_cooking"),
)
TALK_S = 20  # before every third request


class Alarms:
    """How late each timer first sounds. It is then stopped, as if by a tap."""

    def __init__(self, cook: Cook) -> None:
        self.late_ms: list[float] = []
        self._cook, self._due_at = cook, None
        cook.conversation.watch(self._announced)
        sound = cook.replay.loop.sound
        cook.replay.loop.sound = lambda count: self._listened(sound(count))

    def _announced(self, turn) -> None:
        if turn.alarm:
            timers = self._cook.conversation.kitchen.timers
            for timer in timers.ringing():
                self._due_at = timers.silence(timer).ends_at

    def _listened(self, played: Samples) -> Samples:
        if self._due_at and played.any():
            self.late_ms.append((self._cook.clock() - self._due_at) * 1000)
            self._due_at = None
        return played


def rooms() -> Iterator[Room]:
    """Noise for one request in three."""
    hush = Room(sounds.seeded("hush").standard_normal(INPUT_RATE, np.float32) * gain(-60))
    for noise in itertools.cycle(sounds.kitchen_noises(True)):
        yield from (Room(noise * (gain(-41) / rms(noise))), hush, hush)


def main() -> None:
    hours = float(sys.argv[1]) if sys.argv[1:] else 8
    turns = round(hours * TURNS_AN_HOUR)
    talk = itertools.cycle(clip.samples[: TALK_S * INPUT_RATE] for clip in sounds.human("noise/talk_read", True))
    voice = sounds.VOICES[True][0]
    clips = [(sounds.synthetic(text, voice).samples, tool) for text, tool in REQUESTS]
    right, turn_ms, megabytes = 0, [], []
    with cooking(()) as cook:
        alarms, began = Alarms(cook), cook.clock()
        for number, (clip, tool), room in zip(range(turns), itertools.cycle(clips), rooms(), strict=False):
            cook.replay.room = room
            if number % 3 == 2:
                cook.replay.play(next(talk))
            cook.replay.wait(began + (number + 1) * 3600 / TURNS_AN_HOUR - cook.clock())
            cook.records.clear()
            cook.replay.play(clip)
            spent_s = time.process_time()
            cook.replay.until_speaking()
            turn_ms.append((time.process_time() - spent_s) * 1000)
            cook.replay.settle()
            right += [each["name"] for record in cook.records for each in record["tools"]] == [tool]
            megabytes.append(psutil.Process().memory_info().rss / 1e6)
        cook.replay.close()
    print(f"{hours} hours, {turns} turns, {right} with the right action")
    for part, (times, sizes) in enumerate(zip(np.array_split(turn_ms, 8), np.array_split(megabytes, 8), strict=True)):
        memory = f"{statistics.median(sizes):.0f} MB, at most {max(sizes):.0f}"
        print(f"  eighth {part + 1}: {statistics.median(times):.0f} ms of processor a turn, {memory}")
    print(f"{len(alarms.late_ms)} alarms, the latest {max(alarms.late_ms):.0f} ms after its time")


if __name__ == "__main__":
    main()
