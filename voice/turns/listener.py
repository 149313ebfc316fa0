"""From the sound of an utterance to a plan: transcribe, find the wake word, and weigh what else it may have been."""

import math
import re
from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

from rapidfuzz import fuzz
from text_to_num import alpha2digit

from voice.audio import Samples
from voice.engines import Engines
from voice.hearing import expectation
from voice.hearing.wake_word import WakeWord
from voice.hearing.whisper import Encoding, Hypothesis
from voice.protocol import Answerer, Plan

BEAM = 5
LONGEST_BARE_REQUEST_S = 3.5  # longer talk without the wake word is not worth a second hearing
NO_SPEECH = 0.6
# Log probabilities. A request is likelier than other words that sound as good, and more so after the wake word.
CONFIDENT, CONFIDENT_PER_TOKEN = -1.0, -0.1
UNLIKELY, UNLIKELY_PER_TOKEN = -3.0, -0.4
REQUEST_BONUS = {True: 5.0, False: 3.0}
RIVAL_SHARE = 0.5
ALIKE = 45  # of 100, in spelling


@dataclass(frozen=True)
class Recording:
    samples: Samples
    spoken_s: float
    pressed: bool = False  # push-to-talk
    own_words: str = ""  # what Sous has just said
    under_echo: bool = False  # no louder than Sous's own voice was


@dataclass(frozen=True)
class Heard:
    text: str  # without the wake word
    addressed: bool
    plan: Plan
    doubtful: bool = False
    settled: bool = True  # listening again, with care, would not change it
    noise: bool = False  # no words, or only Sous's own

    @property
    def understood(self) -> float:
        return 0 if self.plan.ignored else self.plan.certainty


Reading = tuple[Hypothesis, Heard]


class Listener:
    def __init__(self, answerer: Answerer[Any, Any], engines: Engines, wake_word: str) -> None:
        self._answerer, self._whisper, self._server = answerer, engines.transcriber, engines.remote_transcriber
        self._wake_word = WakeWord(wake_word)

    @property
    def has_server(self) -> bool:
        return self._server is not None

    def listen(self, recording: Recording, *, careful: bool) -> Heard:
        phrases = self._answerer.vocabulary()
        prompt = expectation.prompt(self._wake_word.written, phrases)
        encoding = self._whisper.encode(recording.samples)
        (best,) = self._whisper.decode(encoding, prompt)
        if _is_noise(best, recording):
            return replace(self.nothing(), settled=careful)
        heard = self._read(best.text, recording)
        if heard.understood == 1 and best.log_probability > CONFIDENT + CONFIDENT_PER_TOKEN * best.tokens:
            return heard
        if not careful:
            return replace(heard, settled=False)
        if heard.plan.ignored and recording.spoken_s > LONGEST_BARE_REQUEST_S:
            return heard
        others = [each for each in self._whisper.decode(encoding, prompt, BEAM) if each.text != best.text]
        readings = [(best, heard), *((each, self._read(each.text, recording)) for each in others)]
        if not any(heard.understood == 1 for _, heard in readings):
            lexicon = expectation.lexicon(self._wake_word.written, phrases)
            readings += self._in_likely_words(encoding, prompt, lexicon, best, recording)
        return self._likeliest(readings, recording)

    def ask_server(self, recording: Recording, local: Heard) -> Heard:
        text = self._server.transcribe(recording.samples) if self._server else None
        return self._read(text, replace(recording, pressed=True)) if text else local

    def nothing(self) -> Heard:
        return Heard("", False, self._answerer.interpret("", False), noise=True)

    def again(self, heard: Heard, recording: Recording) -> Heard:
        """The same words, planned for the state that Sous is in now."""
        return self._plan(heard.text, heard.addressed, recording, heard.doubtful)

    def _in_likely_words(
        self, encoding: Encoding, prompt: str, lexicon: frozenset[str], best: Hypothesis, recording: Recording
    ) -> list[Reading]:
        """The nearest request in the words that are likely now, with its true probability beside the best."""
        for each in self._whisper.decode(encoding, prompt, BEAM - 1, only=lexicon):
            heard = self._read(each.text, recording)
            if heard.understood == 1 and fuzz.ratio(_words(each.text), _words(best.text)) >= ALIKE:
                free, held = self._whisper.score(encoding, [best.text, each.text], prompt)
                return [(replace(each, log_probability=best.log_probability + min(0, held - free)), heard)]
        return []

    def _likeliest(self, readings: list[Reading], recording: Recording) -> Heard:
        best, first = max(readings, key=lambda reading: reading[0].log_probability)

        def weight(reading: Reading) -> float:
            hypothesis, heard = reading
            alike = fuzz.ratio(_words(hypothesis.text), _words(best.text)) >= ALIKE
            bonus = REQUEST_BONUS[heard.addressed and first.addressed] * heard.understood**2 if alike else 0
            return math.exp(hypothesis.log_probability + bonus)

        support: Counter[str] = Counter()
        for reading in readings:
            support[_meaning(reading[1])] += weight(reading)  # type: ignore[assignment]
        (meaning, most), *rivals = support.most_common()
        hypothesis, heard = max((each for each in readings if _meaning(each[1]) == meaning), key=weight)
        contested = any(rival and share > RIVAL_SHARE * most for rival, share in rivals)
        unlikely = hypothesis.log_probability < UNLIKELY + UNLIKELY_PER_TOKEN * hypothesis.tokens
        if not (contested or unlikely):
            return heard
        # "Fifteen" or "fifty", it is a request either way, and deserves a question even without the wake word.
        asks = heard.addressed or (first.understood == 1 and not unlikely and len(heard.text.split()) > 2)
        return replace(self._plan(heard.text, asks, recording, doubtful=True), addressed=heard.addressed)

    def _read(self, text: str, recording: Recording) -> Heard:
        for call in self._wake_word.calls(text):
            heard = self._plan(call.request, True, recording)
            if call.clear or (call.request and heard.plan.certainty == 1):
                return heard
        return self._plan(text, recording.pressed, recording)

    def _plan(self, text: str, addressed: bool, recording: Recording, doubtful: bool = False) -> Heard:
        plan = self._answerer.interpret(text, addressed, doubtful=doubtful, spoken_s=recording.spoken_s)
        return Heard(text, addressed, plan, doubtful)


def _meaning(heard: Heard) -> str:
    """Empty for all that is not understood."""
    return (
        alpha2digit(_words(heard.plan.action.replace("'", " ")) or "called", "en", threshold=0)
        if heard.understood
        else ""
    )


def _is_noise(best: Hypothesis, recording: Recording) -> bool:
    words = _words(best.text)
    own = recording.under_echo and fuzz.partial_ratio(words, _words(recording.own_words)) >= 85
    return not words or own or best.no_speech > NO_SPEECH


def _words(text: str) -> str:
    return " ".join(re.findall(r"[\w']+", text.lower()))
