"""The ten typed evenings of the tests, spoken in kitchen noise."""

from collections import Counter

from benchmarks.data import test_data
from benchmarks.hearing import sounds
from benchmarks.hearing.commands import staged
from benchmarks.hearing.cook import Cook, cooking
from benchmarks.hearing.report import Run
from tests.agent.test_evenings import BETWEEN_TURNS_S, EVENINGS, evening_recipes
from voice.scenes import Beat, Scene


def evenings(run: Run) -> None:
    """A line that fails is taken back and typed, so that each is tried where it belongs."""
    counts: Counter[str] = Counter()
    recipes, voices = evening_recipes(test_data()), sounds.VOICES[run.held]
    for index, evening in run.some(enumerate(EVENINGS)):
        with cooking(typed=()) as cook:
            for recipe in recipes:
                cook.conversation.kitchen.cookbook.add(recipe)
            for beat in Scene(evening).script.beats:
                _say(run, counts, cook, beat, voices[index % len(voices)])
    run.report("synthetic evenings, 10 dB", counts)


def _say(run: Run, counts: Counter[str], cook: Cook, beat: Beat, voice: str) -> None:
    line = str(beat.say[0])
    clip = sounds.synthetic(line, voice)
    cook.clock.elapsed_ms += BETWEEN_TURNS_S * 1000
    cook.replay.settle()
    cook.told.clear()
    speech, room = staged(clip, "10 dB", run.held)
    assert room.noise is not None
    noisy = room.noise.copy()
    noisy[: len(speech)] += speech
    cook.replay.play(noisy)
    cook.replay.settle()
    turns = [turn for turn in cook.told if not turn.alarm]
    records = [turn.record() for turn in turns]
    failed = "wrong" if any(record["tools"] for record in records) else "asked" if records else "silent"
    right = not beat.faults(records)
    run.count(counts, "right" if right else failed, clip, records)
    if not right:
        for turn in reversed(turns):
            cook.conversation.retract(turn)
        if not beat.silence:
            cook.conversation.respond(line.removeprefix("Chef, "))
        cook.conversation.finished_speaking()
