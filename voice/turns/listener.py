"""From the sound of an utterance to a plan: transcribe, find the wake word, and ask what else it may have been."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
from typing import Any

from rapidfuzz import fuzz

from voice.audio import Samples
from voice.engines import Engines
from voice.hearing import expectation, near_misses
from voice.hearing.expectation import plain
from voice.hearing.hypothesis import Hypothesis
from voice.hearing.wake_word import WakeWord
from voice.hearing.whisper import Encoding, without_repeats
from voice.protocol import Answerer, Plan
from voice.turns.weighing import (
    INTERRUPTIONS,
    PLAINLY,
    SAME_SENTENCE,
    Heard,
    Reading,
    alike,
    best_sounding,
    elect,
    one_word_apart,
    other_numbers,
    strange_words,
)

BEAM, HELD_BEAM = 6, 4
MOST_SCORED = 3
FAR_FETCHED = 2  # in log probability, below the best
# The time that a letter takes to say. In noise, less than half of it may be detected.
FASTEST_LETTER_S, LEAST_LETTER_S, SLOWEST_LETTER_S, SLACK_S = 0.054, 0.022, 0.1, 0.8
TEENS_AND_TENS = re.compile(r"teen\b|(thir|for|fif|six|seven|eigh|nine)ty (?=min|sec|hour)|\b(1[3-9]|[3-9]0)\b")
SHORTEST_UNUSUAL, LONGEST_AMID_TALK = 5, 8  # words
ONE_WORD_S = 0.5
LONGEST_BARE_REQUEST_S = 3.5  # longer talk without the wake word is not worth a second hearing


@dataclass(frozen=True)
class Recording:
    samples: Samples
    spoken_s: float
    voiced_s: float  # the pauses aside
    pressed: bool = False  # push-to-talk
    interrupts: bool = False  # Sous was speaking
    amid_talk: bool = False  # and no louder than it
    echoed_words: str = ""  # what Sous has just said, if this is hardly louder than its echo


class Listener:
    def __init__(self, answerer: Answerer[Any, Any], engines: Engines, wake_word: str) -> None:
        self._answerer, self._whisper, self._server = answerer, engines.transcriber, engines.remote_transcriber
        self._wake_word = WakeWord(wake_word)

    @property
    def has_server(self) -> bool:
        return self._server is not None

    def listen(self, recording: Recording, *, careful: bool) -> Heard:
        phrases = self._answerer.vocabulary()
        encoding = self._whisper.encode(recording.samples)
        (best,) = self._whisper.decode(encoding, expectation.prompt(self._wake_word.written, phrases))
        clatter = recording.interrupts and best.may_be_noise  # what is left of the echo gives it words
        if best.is_silence or clatter or _is_echo(best, recording):
            return replace(self.nothing(), settled=careful)
        heard = self._read(best.text, recording)
        unprompted = cache(lambda: self._whisper.decode(encoding, "")[0].text)
        if fragment := self._if_broken_off(unprompted, best, heard, recording):
            return fragment
        if self._is_sure(unprompted, Reading(best, heard), phrases, recording):
            return replace(heard, confident=True)
        if not careful:
            return replace(heard, settled=False)
        if heard.plan.ignored and recording.spoken_s > LONGEST_BARE_REQUEST_S:
            return heard
        if heard.is_talk and best.is_plausible and not expectation.resembles_any(best.text, phrases):
            return heard
        if recording.amid_talk and heard.plan.ignored and not self._wake_word.calls(best.text):
            near_command = not heard.is_talk and expectation.resembles_any(best.text, phrases)
            if not near_command:
                return heard
        readings = self._readings(encoding, phrases, Reading(best, heard), recording)
        return self._likeliest(readings, phrases, recording, unprompted)

    def ask_server(self, recording: Recording, local: Heard) -> Heard:
        text = self._server.transcribe(recording.samples) if self._server else None
        return self._read(without_repeats(text), replace(recording, pressed=True)) if text else local

    def nothing(self) -> Heard:
        return Heard("", False, self._answerer.interpret("", False), noise=True)

    def again(self, heard: Heard, recording: Recording) -> Heard:
        """The same words, planned for the state that Sous is in now."""
        return self._plan(heard.text, heard.addressed, recording, heard.doubtful)

    def _lexicon(self, phrases: Sequence[str]) -> frozenset[str]:
        return expectation.lexicon(self._wake_word.written, tuple(phrases))

    def _is_sure(
        self, unprompted: Callable[[], str], first: Reading, phrases: Sequence[str], recording: Recording
    ) -> bool:
        """Listening again without the prompt takes a tenth as long as a second hearing."""
        best, heard, _ = first
        if heard.understood < (PLAINLY if heard.plan.may_continue else 1) or TEENS_AND_TENS.search(best.text):
            return False
        if other_numbers(best.text, unprompted):
            return False
        usual = heard.understood == 1 and not strange_words(best.text, self._lexicon(phrases))
        if best.is_certain:
            return True
        if best.is_confident and usual and not near_misses.other_openings(best.text, tuple(phrases), best.text):
            return True
        clear = best.is_plausible and not (best.is_phantom or recording.amid_talk or recording.echoed_words)
        return usual and clear and self._read(unprompted(), recording).meaning == heard.meaning

    def _if_broken_off(
        self, unprompted: Callable[[], str], best: Hypothesis, heard: Heard, recording: Recording
    ) -> Heard | None:
        """Whisper finishes "cancel the" from its prompt, which shows as more words than there was time for."""
        words = plain(best.text).split()
        if not heard.understood or len(words) < 3 or len("".join(words)) * FASTEST_LETTER_S < recording.spoken_s:
            return None
        said = plain(unprompted())
        starts = [" ".join(words[:count]) for count in range(1, len(words) + 1)]
        start = max(starts, key=lambda start: fuzz.ratio(start, said))
        fragment = self._read(start, recording)
        return fragment if start != starts[-1] and fragment.plan.unfinished and alike(start, said) else None

    def _readings(
        self, encoding: Encoding, phrases: Sequence[str], greedy: Reading, recording: Recording
    ) -> list[Reading]:
        prompt = expectation.second_prompt(self._wake_word.written, phrases, greedy.hypothesis.text)
        found, first = self._whisper.decode(encoding, prompt, BEAM), greedy.hypothesis
        if greedy.heard.understood and all(fuzz.ratio(each.text, first.text) < SAME_SENTENCE for each in found):
            # Lost in noise, Whisper copied a phrase of the first prompt.
            first = replace(first, log_probability=min(each.log_probability for each in (first, *found)))
        if all(plain(each.text) != plain(first.text) for each in found):
            found.append(first)
        by_words = {plain(each.text): each for each in sorted(found, key=lambda each: each.log_probability)}
        readings = [
            Reading(replace(each, no_speech=greedy.hypothesis.no_speech), self._read(each.text, recording))
            for each in by_words.values()
        ]
        best = best_sounding(readings).hypothesis
        if best.is_phantom:
            return readings
        if not any(
            each.heard.understood >= PLAINLY and not strange_words(each.hypothesis.text, self._lexicon(phrases))
            for each in readings
        ):
            nearest = self._nearest_requests(encoding, prompt, phrases, best, recording)
            readings += [each for each in nearest if plain(each.hypothesis.text) not in by_words]
        return readings + self._near_misses(encoding, prompt, tuple(phrases), readings, recording)

    def _near_misses(
        self, encoding: Encoding, prompt: str, phrases: tuple[str, ...], readings: list[Reading], recording: Recording
    ) -> list[Reading]:
        """A request must not win only because the one that sounds like it was never put forward."""
        (leader, heard, _), _ = elect(readings, self._lexicon(phrases), interrupts=False)
        best = best_sounding(readings).hypothesis
        texts = []
        if heard.understood and (leader != best or not leader.is_plausible):
            texts += near_misses.other_openings(leader.text, phrases, best.text)
        if heard.understood and (heard.understood < 1 or strange_words(leader.text, self._lexicon(phrases))):
            texts += near_misses.other_names(leader.text, phrases)
        if _ringing(phrases) and not heard.understood and recording.spoken_s < ONE_WORD_S and not best.may_be_noise:
            texts.append("Stop.")  # the tone covers its first sound
        known = {plain(each.hypothesis.text) for each in readings}
        read = {text: self._read(text, recording) for text in texts if plain(text) not in known}
        rivals = {text: rival for text, rival in read.items() if rival.understood and rival.meaning != heard.meaning}
        return self._scored(encoding, prompt, leader, rivals)

    def _nearest_requests(
        self, encoding: Encoding, prompt: str, phrases: Sequence[str], best: Hypothesis, recording: Recording
    ) -> list[Reading]:
        """Requests in the words that are likely now, each with its true probability beside that of the best."""
        name = self._wake_word.written
        held = self._whisper.decode(encoding, prompt, HELD_BEAM, only=self._lexicon(phrases))
        texts = dict.fromkeys([*(each.text for each in held), *expectation.mendings(name, phrases, best.text)])
        read = ((text, self._read(text, recording)) for text in texts if text != best.text and alike(text, best.text))
        requests = dict(islice(((text, heard) for text, heard in read if heard.understood >= PLAINLY), MOST_SCORED))
        return self._scored(encoding, prompt, best, requests)

    def _scored(self, encoding: Encoding, prompt: str, best: Hypothesis, requests: dict[str, Heard]) -> list[Reading]:
        if not requests:
            return []
        free, *scores = self._whisper.score(encoding, [best.text, *requests], prompt)
        costs = [max(0, free - score) for score in scores]
        return [
            Reading(replace(best, text=text, log_probability=best.log_probability - cost), heard, cost > FAR_FETCHED)
            for (text, heard), cost in zip(requests.items(), costs, strict=True)
        ]

    def _likeliest(
        self, readings: list[Reading], phrases: Sequence[str], recording: Recording, unprompted: Callable[[], str]
    ) -> Heard:
        interrupts = recording.interrupts or _ringing(phrases)
        (hypothesis, heard, far_fetched), contested = elect(readings, self._lexicon(phrases), interrupts=interrupts)
        sounded, first = best_sounding(readings)[:2]
        if interrupts and plain(hypothesis.text) in INTERRUPTIONS and sounded.is_plausible and not contested:
            return self.nothing() if _is_echo(sounded, recording) else heard  # "stop" is often written "start"
        if recording.amid_talk and not (heard.addressed or first.understood or sounded.is_unlikely):
            return first
        masked = recording.echoed_words or (recording.amid_talk and heard.understood and not heard.addressed)
        faint = masked and not hypothesis.is_plausible
        if faint or hypothesis.is_phantom or _is_echo(hypothesis, recording):
            return self.nothing()
        if 0 < heard.understood < PLAINLY and not hypothesis.is_plausible:  # a guess at the meaning of a guess
            return self._say_again(heard)
        if 0 < heard.understood < 1:  # so its name or wording does not vouch for it
            strange = not hypothesis.is_plausible and strange_words(hypothesis.text, self._lexicon(phrases)) > 0
            far_fetched |= strange or sounded.log_probability - hypothesis.log_probability > FAR_FETCHED
        contested = contested or (heard.understood > 0 and other_numbers(hypothesis.text, unprompted))
        if not (contested or far_fetched or hypothesis.is_unlikely):
            return heard
        # "Fifteen" or "fifty", it is a request either way, and deserves a question even without the wake word.
        nearly = first.understood >= PLAINLY or (heard.understood == 1 and one_word_apart(heard.text, first.text))
        asks = heard.addressed or (nearly and not sounded.is_unlikely and len(heard.text.split()) > 2)
        doubted = replace(self._plan(heard.text, asks, recording, doubtful=True), addressed=heard.addressed)
        if hypothesis.is_unlikely and (doubted.plan.action or (heard.addressed and not first.addressed)):
            return self._say_again(first)  # even an answer that changes nothing would be a guess
        return self.nothing() if doubted.plan.action and not asks else doubted

    def _say_again(self, heard: Heard) -> Heard:
        if not heard.addressed:
            return self.nothing()
        return Heard("", True, self._answerer.interpret("", True, doubtful=True), doubtful=True)

    def _read(self, text: str, recording: Recording) -> Heard:
        for call in self._wake_word.calls(text):
            heard = self._plan(call.request, True, recording)
            if call.clear or (call.request and heard.plan.certainty >= PLAINLY):
                return heard
        return self._plan(text, recording.pressed, recording)

    def _plan(self, text: str, addressed: bool, recording: Recording, doubtful: bool = False) -> Heard:
        plan = self._answerer.interpret(text, addressed, doubtful=doubtful, spoken_s=recording.spoken_s)
        loose = recording.amid_talk and not (addressed or plan.ignored or self._is_command(text, plan))
        # Lost in long talk or a short clatter, Whisper falls back on a phrase of its prompt.
        fits = len(text) * LEAST_LETTER_S <= recording.voiced_s <= SLACK_S + len(text) * SLOWEST_LETTER_S
        if (loose or not fits) and not (addressed or plan.ignored):
            plan = self.nothing().plan
        return Heard(text, addressed, plan, doubtful)

    def _is_command(self, text: str, plan: Plan) -> bool:
        """Talk is full of near requests, from "go ahead" to a cooking show's whole sentences."""
        words = plain(text)
        usual = any(f" {plain(phrase)} " in f" {words} " for phrase in self._answerer.vocabulary())
        length_fits = (1 if usual else SHORTEST_UNUSUAL) <= len(words.split()) <= LONGEST_AMID_TALK
        return plan.may_continue or (plan.certainty == 1 and length_fits)


def _ringing(phrases: Sequence[str]) -> bool:
    return bool(phrases) and phrases[0] in INTERRUPTIONS


def _is_echo(hypothesis: Hypothesis, recording: Recording) -> bool:
    return fuzz.partial_ratio(plain(hypothesis.text), plain(recording.echoed_words)) >= 85
