"""Fit the weights of the vote, by maximum likelihood, to requests and other talk of the tuning half."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import cycle, product
from pathlib import Path

import numpy as np
import soxr

from agent.conversation import Conversation
from benchmarks.data import held_out, test_data
from benchmarks.hearing import sounds
from benchmarks.hearing.commands import LEAD_S, Request, called, human_requests, staged
from benchmarks.hearing.cook import MID_RECIPE, SCRATCH, Cook, engines, stocked
from benchmarks.hearing.sounds import Clip
from kitchen.importers.sources import read_recipes
from voice.audio import FRAME, INPUT_RATE
from voice.hearing.activity import SpeechDetector
from voice.hearing.wake_word import WakeWord
from voice.listening.hearings import Hearing
from voice.listening.interpreter import Interpreter
from voice.listening.recording import Recording
from voice.listening.weighing import Election, Evidence
from voice.turns.patience import CAREFUL_LISTEN_MS
from voice.turns.utterance import Frame, Segmenter

VOICES = (*sounds.VOICES[False], "piper:en_US-ljspeech-medium", sounds.VOICES[False][0], "espeak:en-us+f3")
CONDITIONS = ("10 dB", "5 dB", "clean", "10 dB", "5 dB")
OPENINGS = ("Let's make {}.", "Start the {}.", "I want to cook {} tonight.", "We're having {}.", "Open {}.")
SCRAPS_OF_TALK = 220
SHRINKAGE = 0.3


@cache
def _recipes() -> list:
    return list(read_recipes(test_data() / "recipes/themealdb/meals.json"))


@cache
def conversation_for(typed: tuple[str, ...], quiet_s: float) -> Conversation:
    """Where nothing is cooking, the cookbook is a large one, but lacks a quarter of the dishes that are asked for."""
    store = stocked().store.copy_to(Path(SCRATCH.name) / f"{hash((typed, quiet_s))}.db")
    conversation = Cook(store, typed, quiet_s).conversation
    with store.transaction():
        for recipe in [] if typed else [each for index, each in enumerate(_recipes()) if index % 4]:
            conversation.kitchen.cookbook.add(recipe)
    conversation.announcements()
    return conversation


def requests() -> Iterator[tuple[Request, str]]:
    random, voices = sounds.seeded("fitting"), cycle(VOICES)
    more = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines()[1:]
    for index, (text, condition) in enumerate(product([*sounds.commands(False), *more], CONDITIONS)):
        needs_wake_word = conversation_for(MID_RECIPE, 30).interpret(text, False).ignored
        clip = (called if needs_wake_word or index % 2 else sounds.synthetic)(text, next(voices))
        another_throat = soxr.resample(clip.samples, INPUT_RATE, INPUT_RATE * random.uniform(0.9, 1.1))
        yield Request(replace(clip, samples=another_throat)), condition
    for request, condition in product(human_requests(False), CONDITIONS[:3]):
        yield replace(request, clip=_to_last_word(request.clip)), condition
    titles = [recipe.title for recipe in _recipes() if not held_out(recipe.title)][::3]
    for title, opening, condition in zip(titles, cycle(OPENINGS), cycle(CONDITIONS[2:4])):
        yield Request(called(opening.format(title), next(voices)), ()), condition


def other_talk() -> Iterator[tuple[Request, str]]:
    random = sounds.seeded("talk")
    talk = [clip for folder in ("talk_read", "talk_meeting") for clip in sounds.human(f"noise/{folder}", False)]
    for index, clip, condition in zip(range(SCRAPS_OF_TALK), cycle(talk), cycle(CONDITIONS)):
        count = int(random.uniform(0.4, 2.2) * INPUT_RATE)
        scrap = clip.samples[random.integers(max(1, len(clip.samples) - count)) :][:count]
        yield Request(Clip("", str(index), sounds.at_level(scrap, sounds.SPEECH_DBFS))), condition
    for clip, condition in product(sounds.human("speech/single_words", False), CONDITIONS[:3]):
        yield Request(replace(_to_last_word(clip), text="")), condition


def _to_last_word(clip: Clip) -> Clip:
    return replace(clip, samples=sounds.up_to_last_word(clip.samples))


def recorded(clip: Clip, condition: str) -> Recording | None:
    """As the loop would cut it, had it waited for the end."""
    speech, room = staged(clip, condition, False)
    sound = np.pad(speech, (0, INPUT_RATE - len(speech) % FRAME))
    sound += np.resize(room.noise, len(sound))
    detector, segmenter = SpeechDetector(engines().vad), Segmenter()
    for index, frame in enumerate(sound.reshape(-1, FRAME)):
        segmenter.add(Frame(frame, *detector.judge(frame)))
        if (utterance := segmenter.utterance) and utterance.quiet_ms >= CAREFUL_LISTEN_MS:
            if index * FRAME < LEAD_S * INPUT_RATE:
                segmenter.end()
            elif index * FRAME >= LEAD_S * INPUT_RATE + len(clip.samples):
                return Recording(utterance.samples(), utterance.spoken_ms / 1000, utterance.voiced_ms / 1000)
    return None


def elections(request: Request, condition: str) -> Iterator[tuple[Election, str | None]]:
    """Each with the outcome of the same words typed, or None for other talk."""
    conversation = conversation_for(request.typed, request.quiet_s)
    wanted = conversation.rehearse(conversation.interpret(request.clip.text, True))
    recording = recorded(request.clip, condition)
    if recording is None or (request.clip.text and not wanted):
        return
    hearing = Hearing(engines().transcriber, Interpreter(conversation, WakeWord("chef"), recording))
    if not hearing.best.is_silence:
        first = hearing.first()
        yield from ((each, wanted or None) for each in (first, hearing.second(first)))


def fitted(held: list[tuple[Election, str | None]]) -> Evidence:
    """Where no transcript is right, the votes should go to those that would do nothing."""
    rounds = []
    for election, wanted in held:
        outcomes = np.array([reading.outcome if reading else "" for reading, _ in election.ballots])
        if election.ballots:
            evidence = np.array([evidence for _, evidence in election.ballots], float)
            rounds.append((evidence, outcomes == (wanted if wanted in outcomes else "")))
    weights = np.zeros(len(Evidence._fields))
    for _ in range(30):  # Newton's method
        slope, curvature = -SHRINKAGE * weights, SHRINKAGE * np.eye(len(weights))
        for evidence, right in rounds:
            votes = np.exp(evidence @ weights)
            spread = evidence - np.average(evidence, 0, votes)
            slope += np.average(spread, 0, votes * right)
            curvature += spread.T @ (spread * votes[:, None]) / votes.sum()
        weights += np.linalg.solve(curvature, slope)
    return Evidence(*weights.round(2).tolist())


if __name__ == "__main__":
    print(fitted([each for case in (*requests(), *other_talk()) for each in elections(*case)]))
