"""Talking over the voice or an alarm, with the speaker looped back to the microphone."""

from collections import Counter
from dataclasses import replace
from statistics import median

import numpy as np

from benchmarks.hearing import sounds
from benchmarks.hearing.commands import ALARM_RINGING, QUESTION_ASKED
from benchmarks.hearing.cook import MID_RECIPE, Cook, cooking, outcome, when_typed
from benchmarks.hearing.report import Run
from benchmarks.hearing.sounds import Clip
from voice.audio import INPUT_RATE, OUTPUT_RATE, Samples, gain, rms
from voice.replay import Room
from voice.speaking.clips import USUAL_PEAK

DELAYS_MS = (20, 80, 150, 250)
VOICE_DBFS = -20  # the cook is as loud as Sous, so the echo is as far below both
BEFORE_A_LONG_STEP = ("let's make pancakes", "next")
HISS = sounds.seeded().standard_normal(INPUT_RATE, np.float32) * gain(-65)


def interrupting(run: Run) -> None:
    words = ("Stop.", "Wait.", "Next.")
    groups = {
        "human": [clip for clip in sounds.human("speech/single_words", run.held) if clip.text == "stop"],
        "synthetic": [sounds.synthetic(word, voice) for word in words for voice in sounds.VOICES[run.held]] * 2,
    }
    for group, clips in groups.items():
        for over, echo_db in (("the voice", -10), ("an alarm", -10), ("the voice", 0)):
            if run.wants(name := f"{group}, over {over}, echo at {echo_db} dB"):
                _interrupt(run, name, clips, over == "an alarm", echo_db)


def _interrupt(run: Run, name: str, clips: list[Clip], alarm: bool, echo_db: float) -> None:
    counts: Counter[str] = Counter()
    drops_ms = []
    for index, clip in run.some(enumerate(clips)):
        room = Room(HISS, DELAYS_MS[(index + index // 4) % len(DELAYS_MS)], echo_db)
        with cooking(ALARM_RINGING if alarm else BEFORE_A_LONG_STEP, room=room, keep_output=True) as cook:
            if not alarm:
                _ask_for_next(cook, run.held)
            cook.replay.until_speaking()
            cook.replay.wait(sounds.seeded(index).uniform(*((0.5, 1) if alarm else (1.3, 3.5))))
            earlier = len(cook.records)
            drops_ms.append(_drop_ms(cook, sounds.at_level(sounds.trimmed(clip.samples), VOICE_DBFS)))
            cook.turns()
            records = [record for record in cook.records[earlier:] if record["heard"]]
        expected = when_typed(clip.text, ALARM_RINGING if alarm else (*BEFORE_A_LONG_STEP, "next"))
        run.count(counts, outcome(records, expected), clip, records)
    run.report(name, counts)
    in_time = sum(drop_ms <= 300 for drop_ms in drops_ms)
    print(f"    the voice dropped after a median of {median(drops_ms):.0f} ms, {in_time} times within 300 ms")


def _ask_for_next(cook: Cook, held: bool) -> None:
    cook.replay.play(sounds.synthetic("Next step.", sounds.VOICES[held][0]).samples)


def _drop_ms(cook: Cook, speech: Samples) -> float:
    """From the start of the cook's word to the last loud sample that the speaker plays before answering it."""
    start, answered, commit = len(cook.replay.output()), [], cook.conversation.commit
    cook.conversation.commit = lambda plan: answered.append(len(cook.replay.output())) or commit(plan)
    cook.replay.play(speech)
    cook.replay.wait(0.1)
    ratio = OUTPUT_RATE // INPUT_RATE
    end = start + (len(speech) - sounds.word_start(speech[::-1])) * ratio + OUTPUT_RATE // 10
    end = min([end, *answered])
    start += sounds.word_start(speech) * ratio
    loud = np.flatnonzero(np.abs(cook.replay.output()[start:end]) > USUAL_PEAK / 4)
    return float(loud.max(initial=0) * 1000 / OUTPUT_RATE)


def own_voice(run: Run) -> None:
    """From the first reply on, which ends "Say next when you're ready". The volume goes up 15 dB for the last."""
    counts: Counter[str] = Counter()
    for echo_db in (-30, -20, -10, 0, 10):
        for delay_ms in run.some(DELAYS_MS):
            with cooking(QUESTION_ASKED, room=Room(HISS, delay_ms, echo_db)) as cook:
                for louder_db in (0, 0, 15):
                    cook.replay.room = replace(cook.replay.room, echo_db=echo_db + louder_db)
                    _ask_for_next(cook, run.held)
                    cook.replay.settle()
                    cook.replay.wait(1)
                records = cook.turns()
            result = "right" if [record["step"] for record in records] == [1, 2, 3] else "wrong"
            run.count(counts, result, Clip(f"{echo_db} dB", f"{delay_ms} ms", HISS), records)
    run.report("three replies and no turn from their echo", counts)


def clatter(run: Run) -> None:
    """The loudest half second of each kitchen noise, as loud as the cook."""
    counts: Counter[str] = Counter()
    for index, noise in run.some(enumerate(sounds.kitchen_noises(run.held))):
        burst = max(np.array_split(noise, len(noise) * 2 // INPUT_RATE), key=rms)
        with cooking(MID_RECIPE, room=Room(HISS, DELAYS_MS[index % len(DELAYS_MS)], -10)) as cook:
            _ask_for_next(cook, run.held)
            cook.replay.until_speaking()
            cook.replay.wait(0.8)
            cook.replay.play(sounds.at_level(burst, VOICE_DBFS))
            cook.replay.wait(0.6)
            carried_on = cook.replay.loop.state == "speaking"
            records = cook.turns()
        result = "right" if carried_on and len(records) == 1 else "stopped"
        run.count(counts, result, Clip("noise", str(index), burst), records)
    run.report("carries on after a clatter", counts)
