"""From a transcript to a plan: find the wake word, and pass over what is likelier to be other talk."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from voice.hearing.expectation import plain
from voice.hearing.wake_word import WakeWord
from voice.listening.heard import PLAINLY, Heard
from voice.listening.recording import Recording
from voice.protocol import Answerer, Plan

SLOWEST_LETTER_S, SLACK_S = 0.1, 0.8
SHORTEST_UNUSUAL, LONGEST_AMID_TALK = 5, 8  # words


class Interpreter:
    """For the transcripts of one recording."""

    def __init__(self, answerer: Answerer[Any, Any], wake_word: WakeWord, recording: Recording) -> None:
        self.answerer, self.wake_word, self.recording = answerer, wake_word, recording

    @cached_property
    def phrases(self) -> Sequence[str]:
        return self.answerer.vocabulary()

    @cached_property
    def names(self) -> tuple[str, ...]:
        return self.answerer.names()

    def read(self, text: str) -> Heard:
        for call in self.wake_word.calls(text):
            heard = self.plan(call.request, True)
            if call.clear or (call.request and heard.plan.certainty >= PLAINLY):
                return heard
        return self.plan(text, self.recording.pressed)

    def plan(self, text: str, addressed: bool, doubtful: bool = False) -> Heard:
        plan = self.answerer.interpret(text, addressed, doubtful=doubtful, spoken_s=self.recording.spoken_s)
        if not (addressed or plan.ignored) and self._is_talk(text, plan):
            plan = self.answerer.interpret("", False)
        return Heard(text, addressed, plan, doubtful)

    def unclear(self) -> Heard:
        """A request whose words could not be made out."""
        return Heard("", True, self.answerer.interpret("", True, doubtful=True), doubtful=True)

    def _is_talk(self, text: str, plan: Plan) -> bool:
        too_few_words = self.recording.voiced_s > SLACK_S + len(text) * SLOWEST_LETTER_S  # a phrase of the prompt
        return too_few_words or (self.recording.amid_talk and not self._is_command(text, plan))

    def _is_command(self, text: str, plan: Plan) -> bool:
        """Talk is full of near requests, from "go ahead" to a cooking show's whole sentences."""
        words = plain(text)
        usual = any(f" {plain(phrase)} " in f" {words} " for phrase in self.phrases)
        length_fits = (1 if usual else SHORTEST_UNUSUAL) <= len(words.split()) <= LONGEST_AMID_TALK
        return plan.may_continue or (plan.certainty == 1 and length_fits)
