"""From the sound of an utterance to a plan: transcribe, find the wake word, and weigh what else it may have been."""

import re
from dataclasses import dataclass, replace
from typing import Any

from rapidfuzz import fuzz

from voice.audio import Samples
from voice.engines import Engines
from voice.hearing.wake_word import WakeWord
from voice.hearing.whisper import Hypothesis
from voice.protocol import Answerer, Plan

PROMPT_PHRASES = 12


@dataclass(frozen=True)
class Recording:
    samples: Samples
    spoken_s: float
    pressed: bool = False  # push-to-talk
    own_words: str = ""  # what Sous was saying meanwhile
    final: bool = False  # cut off by the key or by its length, so later speech does not make it stale


@dataclass(frozen=True)
class Heard:
    text: str  # without the wake word
    addressed: bool
    plan: Plan
    doubtful: bool = False
    settled: bool = True  # listening again, with care, would not change it
    noise: bool = False  # no words, or only Sous's own


class Listener:
    def __init__(self, answerer: Answerer[Any, Any], engines: Engines, wake_word: str) -> None:
        self._answerer, self._engines = answerer, engines
        self._wake_word = WakeWord(wake_word)

    @property
    def has_server(self) -> bool:
        return self._engines.remote_transcriber is not None

    def listen(self, recording: Recording, *, careful: bool) -> Heard:
        whisper = self._engines.transcriber
        encoding = whisper.encode(recording.samples)
        (best,) = whisper.decode(encoding, self._prompt())
        if _is_noise(best, recording):
            return replace(self.nothing(recording), settled=careful)
        heard = self._read(best.text, recording)
        return replace(heard, settled=careful or (heard.plan.certainty == 1 and best.log_probability > -2))

    def ask_server(self, recording: Recording, local: Heard) -> Heard:
        assert self._engines.remote_transcriber
        text = self._engines.remote_transcriber.transcribe(recording.samples)
        return self._read(text, replace(recording, pressed=True)) if text else local

    def nothing(self, recording: Recording) -> Heard:
        return Heard("", False, self._answerer.interpret("", False), noise=True)

    def again(self, heard: Heard, recording: Recording) -> Heard:
        """The same words, planned for the state that Sous is in now."""
        return replace(self._plan(heard.text, heard.addressed, recording, heard.doubtful), settled=heard.settled)

    def _prompt(self) -> str:
        phrases = [phrase.rstrip(".") for phrase in self._answerer.vocabulary()[:PROMPT_PHRASES]]
        first, *others = phrases or ["hello"]
        return ". ".join([f"{self._wake_word.written}, {first}", *(phrase.capitalize() for phrase in others)]) + "."

    def _read(self, text: str, recording: Recording) -> Heard:
        for call in self._wake_word.calls(text):
            heard = self._plan(call.request, True, recording)
            if call.clear or (call.request and heard.plan.certainty == 1):
                return heard
        return self._plan(text, recording.pressed, recording)

    def _plan(self, text: str, addressed: bool, recording: Recording, doubtful: bool = False) -> Heard:
        plan = self._answerer.interpret(text, addressed, doubtful=doubtful, spoken_s=recording.spoken_s)
        return Heard(text, addressed, plan, doubtful)


def _is_noise(best: Hypothesis, recording: Recording) -> bool:
    words = _words(best.text)
    own = len(words.split()) >= 3 and fuzz.partial_ratio(words, _words(recording.own_words)) >= 90
    return not words or own or best.no_speech > 0.6


def _words(text: str) -> str:
    return " ".join(re.findall(r"[\w']+", text.lower()))
