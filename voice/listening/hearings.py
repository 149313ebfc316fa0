"""What one recording may have said: heard once as anything likely, and again as what that sounded most like."""

from dataclasses import replace
from functools import cached_property
from operator import attrgetter

from voice.hearing import expectation
from voice.hearing.decoding.prior import Prior
from voice.hearing.expectation import plain
from voice.hearing.hypothesis import Hypothesis
from voice.hearing.whisper import Whisper
from voice.listening.heard import Heard
from voice.listening.interpreter import Interpreter
from voice.listening.weighing import Election, Reading, elect

HOPELESS = 7  # in log probability, below the best
LEAST_LETTER_S = 0.022  # the time that a letter takes to say; in noise, less than half of it may be detected
LONGEST_BARE_REQUEST_S = 3.5  # longer talk without the wake word is not worth steering, or a second hearing


class Hearing:
    def __init__(self, whisper: Whisper, interpreter: Interpreter) -> None:
        self._whisper, self._interpreter, self._recording = whisper, interpreter, interpreter.recording
        self._answerer, self._phrases = interpreter.answerer, interpreter.phrases
        self._called = interpreter.wake_word.written
        self._prior = Prior(whisper.spelling, self._answerer, self._phrases, self._called)
        self._encoding = whisper.encode(self._recording.samples, self._recording.abandoned)
        likely_talk = self._recording.amid_talk or self._recording.spoken_s > LONGEST_BARE_REQUEST_S
        prompt = expectation.prompt(self._called, self._phrases)
        self._found = whisper.decode(self._encoding, prompt, None if likely_talk else self._prior)
        self._heard: dict[str, Heard] = {}
        self._unprompted: dict[str, float] = {}
        self._outcomes: dict[str, str] = {}

    @property
    def best(self) -> Hypothesis:
        """As it sounded at first."""
        return self._found[0]

    @property
    def abandoned(self) -> bool:
        return self._encoding.abandoned.is_set()

    def first(self) -> Election:
        hopeful = _hopeful(self._found)
        heard = self._read(self.best.text)
        unanimous = all(self._read(each.text).meaning == heard.meaning for each in hopeful)
        had_time = len(self.best.text) * LEAST_LETTER_S <= self._recording.voiced_s
        if unanimous and had_time and self.best.is_certain and not heard.plan.may_continue:
            return Election.unopposed(self.best, heard)
        return self._elect(hopeful)

    def second(self, first: Election) -> Election:
        texts = [first.winner.hypothesis.text, first.clearest.hypothesis.text, self.best.text]
        prompt = expectation.second_prompt(self._called, self._phrases, self._interpreter.names, texts)
        found = self._whisper.decode(self._encoding, prompt, self._prior)
        found = [replace(each, no_speech=self.best.no_speech) for each in found]
        again = {plain(each.text) for each in found}
        return self._elect(_hopeful(found) + [each for each in _hopeful(self._found) if plain(each.text) not in again])

    def without_prompt(self) -> str:
        return self._whisper.decode(self._encoding, "")[0].text

    def _read(self, text: str) -> Heard:
        if text not in self._heard:
            self._heard[text] = self._interpreter.read(text)
        return self._heard[text]

    def _elect(self, hopeful: list[Hypothesis]) -> Election:
        if not any(self._read(each.text).understood for each in hopeful):
            best = max(hopeful, key=lambda each: each.log_probability + each.favour)
            return Election.unopposed(best, self._read(best.text))
        if texts := [each.text for each in hopeful if each.text not in self._unprompted]:
            self._unprompted.update(zip(texts, self._whisper.unprompted(self._encoding, texts), strict=True))
        return elect([self._reading(each) for each in hopeful], self._recording, interrupts=self._interrupts)

    @cached_property
    def _interrupts(self) -> bool:
        return self._recording.interrupts or self._answerer.ringing()

    def _reading(self, hypothesis: Hypothesis) -> Reading:
        heard = self._read(hypothesis.text)
        if heard.meaning not in self._outcomes:
            self._outcomes[heard.meaning] = (heard.meaning and self._answerer.rehearse(heard.plan)) or heard.meaning
        outcome = self._outcomes[heard.meaning]
        name = outcome.partition(". ")[0]
        named = name in self._interpreter.names and expectation.resembles_any(heard.text, [name, *name.split()])
        return Reading(hypothesis, heard, self._unprompted[hypothesis.text], outcome, named)


def _hopeful(found: list[Hypothesis]) -> list[Hypothesis]:
    """Each set of words once, in its likeliest spelling."""
    least = max(each.log_probability + each.favour for each in found) - HOPELESS
    hopeful = [found[0], *(each for each in found[1:] if each.log_probability + each.favour > least)]
    return list({plain(each.text): each for each in sorted(hopeful, key=attrgetter("log_probability"))}.values())
