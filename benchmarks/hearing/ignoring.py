"""What noise and other people's talk make Sous do, and whether the cook is still heard among them."""

import json
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise

import numpy as np

from benchmarks.data import held_out, test_data
from benchmarks.hearing import sounds
from benchmarks.hearing.commands import called
from benchmarks.hearing.cook import MID_RECIPE, cooking, effect, engines, outcome, when_typed
from benchmarks.hearing.report import Run
from voice.audio import INPUT_RATE, Samples, gain, rms, silence
from voice.replay import Room

LONG_TIMER = (*MID_RECIPE[:-1], "set a pasta timer for two hours")
SHOW_DIALOGUES = 8
REQUESTS = ("Next step.", "Go back.", "Repeat that.", "How long is left?", "Set a timer for five minutes.")


def ignoring(run: Run) -> None:
    noises = (noise * (gain(-30) / rms(noise)) for noise in sounds.kitchen_noises(run.held))
    _overhear(run, "a quiet room", [sounds.seeded().standard_normal(60 * INPUT_RATE, np.float32) * gain(-60)])
    _overhear(run, "kitchen noise", noises)
    for folder in ("talk_read", "talk_meeting"):
        _overhear(run, folder, (clip.samples for clip in sounds.human(f"noise/{folder}", run.held)))
    orders = sounds.human("speech/coffee_orders", run.held)
    _overhear(run, "people ordering coffee", (clip.samples for clip in orders))
    _overhear(run, "synthetic cooking show", _cooking_show(run.held), gap_s=0.7)
    words = sounds.human("speech/single_words", run.held)
    _overhear(run, "bystanders' single words", (clip.samples for clip in words), gap_s=9)


def among_talk(run: Run) -> None:
    talk = [sounds.trimmed(clip.samples) for clip in sounds.human("noise/talk_read", run.held)]
    cases = [(text, voice) for text in REQUESTS for voice in sounds.VOICES[run.held]]
    for name, wake_word, gap_s in (
        ("0.5 s after talk", False, 0.5),
        ("with the wake word, 0.1 s after talk", True, 0.1),
        ("with the wake word, over talk at 10 dB", True, None),
    ):
        counts: Counter[str] = Counter()
        for index, (text, voice) in run.some(enumerate(cases if run.wants(name) else [])):
            clip = called(text, voice) if wake_word else sounds.synthetic(text, voice)
            other = talk[index % len(talk)]
            with cooking(room=Room(other * gain(-10) if gap_s is None else None)) as cook:
                cook.replay.play(silence(3 * INPUT_RATE) if gap_s is None else other[-4 * INPUT_RATE :])
                cook.replay.wait(gap_s or 0)
                cook.replay.play(clip.samples)
                records = cook.turns()
            run.count(counts, outcome(records, when_typed(text)), clip, records)
        run.report(f"synthetic, {name}", counts)


def _cooking_show(held: bool) -> Iterator[Samples]:
    lines = (test_data() / "utterances/cookdial_dialogues.jsonl").read_text(encoding="utf-8").splitlines()
    dialogues = [dialogue for dialogue in map(json.loads, lines) if held_out(dialogue["id"]) == held]
    for index, dialogue in enumerate(dialogues[:SHOW_DIALOGUES]):
        voice = sounds.VOICES[held][1 + index % 2]
        yield from (
            sounds.synthetic(turn["text"], voice).samples for turn in dialogue["turns"] if turn["role"] == "guide"
        )


def _overhear(run: Run, name: str, recordings: Iterable[Samples], gap_s: float = 0) -> None:
    if not run.wants(name):
        return
    recordings, _ = run.some(recordings), engines()
    with cooking(LONG_TIMER) as cook:
        state = effect(cook.conversation.respond("what time is it").record())[1:4]
        cook.conversation.finished_speaking()
        cook.clock.elapsed_ms += 30_000
        began_s, began_cpu_s, began_wall_s = cook.clock(), time.process_time(), time.perf_counter()
        for recording in recordings:
            cook.replay.play(recording)
            cook.replay.wait(gap_s)
        records = cook.turns()
        seconds = cook.clock() - began_s
    cpu, speed = (time.process_time() - began_cpu_s) / seconds, seconds / (time.perf_counter() - began_wall_s)
    states = [state, *(effect(record)[1:4] for record in records)]
    changes = sum(before != after for before, after in pairwise(states))
    for record in records if not run.held else []:
        print(f"    {record['heard']!r}: {record['reply']}")
    print(
        f"{name}: {len(recordings)} recordings, {seconds / 60:.1f} min, {len(records)} replies "
        f"({len(records) * 3600 / seconds:.0f} an hour), {changes} changes of state; "
        f"{cpu:.1%} of a core, {speed:.0f} times real time",
        flush=True,
    )
