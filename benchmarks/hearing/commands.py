"""Whether a spoken request does what the same words do when typed."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np

from benchmarks.data import held_out
from benchmarks.hearing import sounds
from benchmarks.hearing.cook import MID_RECIPE, Record, cooking, outcome, sous, stocked, when_typed
from benchmarks.hearing.report import Run
from benchmarks.hearing.sounds import Clip
from ui.setup import models
from voice.audio import INPUT_RATE, Samples, gain, silence
from voice.hearing.wake_word import WakeWord
from voice.replay import Room

LEAD_S = 1
CONDITIONS = ("clean", "10 dB", "5 dB")
LEVELS = ("quiet", "clipped")
ALARM_RINGING = (*MID_RECIPE, "set an egg timer for one second")
QUESTION_ASKED = ("let's make pancakes",)
BROKEN = (
    ("Chef, set a timer for", "ten minutes.", 1.2),
    ("Set a timer for", "twenty minutes.", 0.9),
    ("How much", "milk do I need?", 1.2),
    ("Go to step", "four.", 0.9),
    ("Cancel the", "pasta timer.", 1.2),
    ("Chef, how long is left on", "the timer?", 0.6),
    ("Set a timer for ten minutes", "and thirty seconds.", 0.4),
    ("Set a timer for one hour", "and five minutes.", 0.8),
    ("Stop", "cooking.", 0.3),
)
NAMES = {
    MID_RECIPE: ("How much flour?", "How much baking powder?", "How much milk?", "Cancel the pasta timer."),
    (*MID_RECIPE, "set a leek timer for six minutes", "set a dough timer for an hour"): (
        "Pause the leek timer.",
        "Cancel the dough timer.",
        "Cancel the leek timer.",
        "Add five minutes to the dough timer.",
    ),
}


@dataclass(frozen=True)
class Request:
    clip: Clip  # its text has no wake word
    typed: tuple[str, ...] = MID_RECIPE
    quiet_s: float = 30

    @property
    def expected(self) -> Record:
        return when_typed(self.clip.text, self.typed, self.quiet_s)


def commands(run: Run) -> None:
    for condition in CONDITIONS:
        _measure(run, f"synthetic, {condition}", _synthetic(run.held), condition)
        _measure(run, f"human, {condition}", human_requests(run.held), condition)


def levels(run: Run) -> None:
    for condition in LEVELS:
        _measure(run, f"synthetic, {condition}", _synthetic(run.held), condition)
        _measure(run, f"human, {condition}", human_requests(run.held), condition)


def names(run: Run) -> None:
    titles = [title for title in sorted(stocked().cookbook.titles().values()) if held_out(title) == run.held]
    texts = NAMES | {(): tuple(f"Let's make {title}." for title in titles)}
    for condition in CONDITIONS[:2]:
        requests = (
            Request(called(text, voice), typed)
            for typed, lines in texts.items()
            for text in lines
            for voice in sounds.VOICES[run.held]
        )
        _measure(run, f"synthetic names, {condition}", requests, condition)


def pauses(run: Run) -> None:
    def broken(first: str, second: str, pause_s: float, voice: str) -> Request:
        one, other = (sounds.synthetic(half, voice).samples for half in (first, second))
        samples = np.concatenate([one, silence(int(pause_s * INPUT_RATE)), other])
        return Request(Clip(f"{first.removeprefix('Chef, ')} {second}", f"{voice}, {pause_s} s", samples))

    for condition in CONDITIONS[:2]:
        requests = (broken(*halves, voice) for halves in BROKEN for voice in sounds.VOICES[run.held])
        _measure(run, f"synthetic, with a pause, {condition}", requests, condition)


def stock(run: Run) -> None:
    """faster-whisper as it comes, handed each whole utterance, with the same planner and wake word."""
    for condition in CONDITIONS:
        _measure(run, f"stock, synthetic, {condition}", _synthetic(run.held), condition, _through_stock)
        _measure(run, f"stock, human, {condition}", human_requests(run.held), condition, _through_stock)


def wake_words(run: Run) -> None:
    clips = [clip for clip in sounds.human("speech/wake_words", run.held) if clip.text in ("jarvis", "computer")]
    for condition in CONDITIONS[:2]:
        counts: Counter[str] = Counter()
        for clip in run.some(clips):
            speech, room = staged(clip, condition, run.held)
            with cooking(room=room, wake_word=clip.text) as cook:
                cook.replay.play(speech)
                records = cook.turns()
            result = "right" if [record["reply"] for record in records] == ["Yes?"] else "missed"
            run.count(counts, result, clip, records)
        run.report(f"human wake word alone, {condition}", counts)


def _synthetic(held: bool) -> Iterator[Request]:
    """Half have the wake word, and so do all that would be ignored without it."""
    for line, text in enumerate(sounds.commands(held)):
        with cooking() as cook:
            needs_wake_word = cook.conversation.interpret(text, False).ignored
        for index, voice in enumerate(sounds.VOICES[held]):
            yield Request(
                called(text, voice) if needs_wake_word or (line + index) % 2 else sounds.synthetic(text, voice)
            )


def called(text: str, voice: str) -> Clip:
    return replace(sounds.synthetic(f"Chef, {text[0].lower()}{text[1:]}", voice), text=text)


def human_requests(held: bool) -> Iterator[Request]:
    """No wake word: "stop" to an alarm, "yes" and "no" to a question, and requests just after a reply."""
    settings = {"stop": ALARM_RINGING, "yes": QUESTION_ASKED, "no": QUESTION_ASKED}
    for clip in sounds.human("speech/single_words", held):
        if clip.text in settings:
            yield Request(clip, settings[clip.text], quiet_s=2)
    for clip in sounds.human("speech/home_commands", held):
        if "timer" in clip.text or clip.text == "next":
            yield Request(clip, quiet_s=2)


def staged(clip: Clip, condition: str, held: bool) -> tuple[Samples, Room]:
    random = sounds.seeded(clip.text, clip.speaker, condition)
    speech = clip.samples
    noise = random.standard_normal(INPUT_RATE, np.float32) * gain(-70)
    if condition == "quiet":
        speech = sounds.at_level(sounds.reverberant(speech, random), -40)
    elif condition == "clipped":
        speech = sounds.at_level(speech, -2).clip(-1, 1)
    elif condition != "clean":
        speech = sounds.reverberant(speech, random)
        noise = sounds.noise_under(clip.samples, LEAD_S, float(condition.split()[0]), held, random)
    return np.concatenate([silence(LEAD_S * INPUT_RATE), speech]), Room(noise)


def _through_sous(request: Request, speech: Samples, room: Room) -> list[Record]:
    with cooking(request.typed, request.quiet_s, room) as cook:
        cook.conversation.announcements()
        cook.replay.play(speech)
        return cook.turns()


def _through_stock(request: Request, speech: Samples, room: Room) -> list[Record]:
    assert room.noise is not None
    mixed = (speech + np.resize(room.noise, len(speech)))[int((LEAD_S - 0.4) * INPUT_RATE) :]
    text = " ".join(segment.text.strip() for segment in _stock_model().transcribe(mixed)[0])
    calls = WakeWord("chef").calls(text)
    with cooking(request.typed, request.quiet_s) as cook:
        cook.conversation.announcements()
        plan = cook.conversation.interpret(calls[0].request if calls else text, bool(calls))
        return [] if plan.ignored else [cook.conversation.commit(plan).record()]


@cache
def _stock_model() -> Any:
    from faster_whisper import WhisperModel

    return WhisperModel(str(models.whisper_folder(sous.settings.whisper)), compute_type="int8")


def _measure(run: Run, name: str, requests: Iterator[Request], condition: str, through: Any = _through_sous) -> None:
    if not run.wants(name):
        return
    counts: Counter[str] = Counter()
    for request in run.some(request for request in requests if request.expected["tools"]):
        records = through(request, *staged(request.clip, condition, run.held))
        run.count(counts, outcome(records, request.expected), request.clip, records)
    run.report(name, counts)
