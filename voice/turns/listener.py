"""From the sound of an utterance to a plan: transcribe, find the wake word, and weigh what else it may have been."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from rapidfuzz import fuzz
from text_to_num import alpha2digit

from voice.audio import Samples
from voice.engines import Engines
from voice.hearing import expectation
from voice.hearing.hypothesis import Hypothesis
from voice.hearing.wake_word import WakeWord
from voice.hearing.whisper import Encoding
from voice.protocol import Answerer, Plan

BEAM = 6
LONGEST_BARE_REQUEST_S = 3.5  # longer talk without the wake word is not worth a second hearing
TALK_WORDS = 4
INTERRUPTIONS = ("stop", "wait")
# In log probability. A request is likelier than other words that sound as good, the more so the longer it is.
MOST_BONUS, CALLED_BONUS, INTERRUPTION_BONUS = 4.5, 6.0, 4.5
RIVAL_SHARE = 0.5
ALIKE = 45  # of 100, in spelling


@dataclass(frozen=True)
class Recording:
    samples: Samples
    spoken_s: float
    pressed: bool = False  # push-to-talk
    interrupts: bool = False  # Sous was speaking
    echoed_words: str = ""  # what Sous has just said, if this is hardly louder than its echo


@dataclass(frozen=True)
class Heard:
    text: str  # without the wake word
    addressed: bool
    plan: Plan
    doubtful: bool = False
    settled: bool = True  # listening again, with care, would not change it
    confident: bool = False  # a sentence of the grammar, at first hearing
    noise: bool = False  # no words, or only Sous's own

    @property
    def understood(self) -> float:
        return 0 if self.plan.ignored else self.plan.certainty

    @property
    def is_talk(self) -> bool:
        """Enough words to be sure that they are not for Sous."""
        return self.plan.ignored and len(self.text.split()) >= TALK_WORDS


Reading = tuple[Hypothesis, Heard]


class Listener:
    def __init__(self, answerer: Answerer[Any, Any], engines: Engines, wake_word: str) -> None:
        self._answerer, self._whisper, self._server = answerer, engines.transcriber, engines.remote_transcriber
        self._wake_word = WakeWord(wake_word)

    @property
    def has_server(self) -> bool:
        return self._server is not None

    def listen(self, recording: Recording, *, careful: bool) -> Heard:
        phrases, name = self._answerer.vocabulary(), self._wake_word.written
        encoding = self._whisper.encode(recording.samples)
        (best,) = self._whisper.decode(encoding, expectation.prompt(name, phrases))
        if best.is_silence or _is_echo(best, recording):
            return replace(self.nothing(), settled=careful)
        heard = self._read(best.text, recording)
        if best.is_confident and (heard.understood == 1 or (careful and heard.is_talk)):
            return replace(heard, confident=heard.understood == 1)
        if not careful:
            return replace(heard, settled=False)
        if heard.plan.ignored and recording.spoken_s > LONGEST_BARE_REQUEST_S:
            return heard
        beam = self._whisper.decode(encoding, expectation.second_prompt(name, phrases, best.text), BEAM)
        by_words = {_words(each.text): each for each in sorted([best, *beam], key=lambda each: each.log_probability)}
        readings = [
            (replace(each, no_speech=best.no_speech), heard if each is best else self._read(each.text, recording))
            for each in by_words.values()
        ]
        if not any(heard.understood == 1 for _, heard in readings):
            readings += self._nearest_requests(encoding, phrases, max(readings, key=_probability)[0], recording)
        ringing = bool(phrases) and phrases[0] in INTERRUPTIONS
        return self._likeliest(readings, replace(recording, interrupts=recording.interrupts or ringing))

    def ask_server(self, recording: Recording, local: Heard) -> Heard:
        text = self._server.transcribe(recording.samples) if self._server else None
        return self._read(text, replace(recording, pressed=True)) if text else local

    def nothing(self) -> Heard:
        return Heard("", False, self._answerer.interpret("", False), noise=True)

    def again(self, heard: Heard, recording: Recording) -> Heard:
        """The same words, planned for the state that Sous is in now."""
        return self._plan(heard.text, heard.addressed, recording, heard.doubtful)

    def _nearest_requests(
        self, encoding: Encoding, phrases: Sequence[str], best: Hypothesis, recording: Recording
    ) -> list[Reading]:
        """Requests in the words that are likely now, each with its true probability beside that of the best."""
        name = self._wake_word.written
        prompt = expectation.second_prompt(name, phrases, best.text)
        held = self._whisper.decode(encoding, prompt, BEAM - 2, only=expectation.lexicon(name, phrases))
        alike = (each.text for each in held if fuzz.ratio(_words(each.text), _words(best.text)) >= ALIKE)
        requests = ((text, heard) for text in alike if (heard := self._read(text, recording)).understood == 1)
        for text, heard in requests:
            free, scored = self._whisper.score(encoding, [best.text, text], prompt)
            cost = max(0, free.log_probability - scored.log_probability)
            return [(replace(best, text=text, log_probability=best.log_probability - cost), heard)]
        return []

    def _likeliest(self, readings: list[Reading], recording: Recording) -> Heard:
        """The transcripts vote for what they would do."""
        best, first = max(readings, key=_probability)

        def weight(reading: Reading) -> float:
            hypothesis, heard = reading
            words = _words(hypothesis.text)
            if recording.interrupts and words in INTERRUPTIONS:
                return math.exp(hypothesis.log_probability + INTERRUPTION_BONUS)
            alike = fuzz.ratio(words, _words(best.text)) >= ALIKE
            bonus = CALLED_BONUS if heard.addressed and first.addressed else min(MOST_BONUS, 1 + len(words.split()))
            return math.exp(hypothesis.log_probability + alike * bonus * heard.understood**2)

        support: defaultdict[str, float] = defaultdict(float)
        for reading in readings:
            support[_meaning(reading[1])] += weight(reading)
        (meaning, most), *rivals = sorted(support.items(), key=lambda item: -item[1])
        hypothesis, heard = max((each for each in readings if _meaning(each[1]) == meaning), key=weight)
        faint = bool(recording.echoed_words) and not hypothesis.is_plausible
        if faint or hypothesis.is_phantom or _is_echo(hypothesis, recording):
            return self.nothing()
        contested = any(rival and share > RIVAL_SHARE * most for rival, share in rivals)
        if not (contested or hypothesis.is_unlikely):
            return heard
        # "Fifteen" or "fifty", it is a request either way, and deserves a question even without the wake word.
        asks = heard.addressed or (first.understood == 1 and not hypothesis.is_unlikely and len(heard.text.split()) > 2)
        doubted = replace(self._plan(heard.text, asks, recording, doubtful=True), addressed=heard.addressed)
        if hypothesis.is_unlikely and doubted.plan.action:  # even an answer that changes nothing would be a guess
            return self._plan(first.text, True, recording, doubtful=True) if first.addressed else self.nothing()
        return doubted

    def _read(self, text: str, recording: Recording) -> Heard:
        for call in self._wake_word.calls(text):
            heard = self._plan(call.request, True, recording)
            if call.clear or (call.request and heard.plan.certainty == 1):
                return heard
        return self._plan(text, recording.pressed, recording)

    def _plan(self, text: str, addressed: bool, recording: Recording, doubtful: bool = False) -> Heard:
        plan = self._answerer.interpret(text, addressed, doubtful=doubtful, spoken_s=recording.spoken_s)
        return Heard(text, addressed, plan, doubtful)


def _probability(reading: Reading) -> float:
    return reading[0].log_probability


def _meaning(heard: Heard) -> str:
    """Empty for all that is not understood."""
    action = _words(heard.plan.action.replace("'", " ")) or "called"
    return alpha2digit(action, "en", threshold=0) if heard.understood else ""


def _is_echo(hypothesis: Hypothesis, recording: Recording) -> bool:
    return fuzz.partial_ratio(_words(hypothesis.text), _words(recording.echoed_words)) >= 85


def _words(text: str) -> str:
    return " ".join(expectation.WORD.findall(text.lower()))
