"""From the sound of an utterance to a plan: transcribe, find the wake word, and ask what else it may have been."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from threading import Event
from typing import Any

from rapidfuzz import fuzz

from voice.audio import Samples
from voice.engines import Engines
from voice.hearing import expectation
from voice.hearing.decoding.encoding import Encoding
from voice.hearing.decoding.prior import Prior
from voice.hearing.expectation import plain
from voice.hearing.hypothesis import Hypothesis
from voice.hearing.repeats import without_repeats
from voice.hearing.wake_word import WakeWord
from voice.protocol import Answerer, Plan
from voice.turns.heard import PLAINLY, TALK_WORDS, Heard
from voice.turns.weighing import INTERRUPTIONS, Election, Reading, alike, elect

# The trust that a request needs.
AT_FIRST_HEARING, UNADDRESSED, ADDRESSED, HARMLESS, WORTH_ASKING = 0.87, 0.76, 0.68, 0.6, 0.3
IRREVOCABLE = 0.96  # a yes to an order
# How far each prompt is believed. The first holds the commonest requests, which noise comes out as.
FIRST_PROMPT, SECOND_PROMPT = 0.3, 0.65
SURELY_SILENT = 0.75  # Whisper's probability
FAR_FETCHED, HOPELESS = 4, 7  # in log probability, below the best
# The time that a letter takes to say. In noise, less than half of it may be detected.
FASTEST_LETTER_S, HURRIED_LETTER_S, LEAST_LETTER_S, SLOWEST_LETTER_S, SLACK_S = 0.054, 0.04, 0.022, 0.1, 0.8
SHORTEST_UNUSUAL, LONGEST_AMID_TALK = 5, 8  # words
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
    abandoned: Event | None = None


class Listener:
    def __init__(self, answerer: Answerer[Any, Any], engines: Engines, wake_word: str) -> None:
        self._answerer, self._whisper, self._server = answerer, engines.transcriber, engines.remote_transcriber
        self._wake_word = WakeWord(wake_word)

    @property
    def has_server(self) -> bool:
        return self._server is not None

    def prepare(self) -> None:
        """So that the first request does not wait for it."""
        Prior(self._whisper.spelling, self._answerer, self._answerer.vocabulary(), self._wake_word.written)

    def listen(self, recording: Recording, *, careful: bool) -> Heard:
        phrases, called = self._answerer.vocabulary(), self._wake_word.written
        prior = Prior(self._whisper.spelling, self._answerer, phrases, called)
        encoding = self._whisper.encode(recording.samples, recording.abandoned)
        likely_talk = recording.amid_talk or recording.spoken_s > LONGEST_BARE_REQUEST_S
        found = self._whisper.decode(encoding, expectation.prompt(called, phrases), None if likely_talk else prior)
        best = found[0]
        clatter = recording.interrupts and best.may_be_noise  # what is left of the echo gives it words
        if encoding.abandoned.is_set() or best.is_silence or clatter or _is_echo(best, recording):
            return replace(self.nothing(), settled=careful or best.no_speech > SURELY_SILENT)
        interrupts = recording.interrupts or _ringing(phrases)
        election = elect(self._readings(encoding, found, FIRST_PROMPT, recording), phrases, interrupts=interrupts)
        heard = election.winner.heard
        if _is_sure(election, recording):
            sure = replace(heard, confident=heard.understood == 1)
            return self._if_broken_off(encoding, election.winner, recording) or sure
        if not careful:
            return replace(heard, settled=False)
        if self._is_other_talk(election, phrases, recording):
            return heard
        texts = [election.winner.hypothesis.text, election.clearest.hypothesis.text, best.text]
        prompt = expectation.second_prompt(called, phrases, self._answerer.names(), texts)
        found = [replace(each, no_speech=best.no_speech) for each in self._whisper.decode(encoding, prompt, prior)]
        second = elect(self._readings(encoding, found, SECOND_PROMPT, recording), phrases, interrupts=interrupts)
        confirmed = heard.is_plain_paraphrase and second.winner.heard.meaning == heard.meaning
        election = max(second, election, key=attrgetter("trust")) if confirmed else second
        return self._if_broken_off(encoding, election.winner, recording) or self._trusted(election, recording)

    def ask_server(self, recording: Recording, local: Heard) -> Heard:
        text = self._server.transcribe(recording.samples) if self._server else None
        return self._read(without_repeats(text), replace(recording, pressed=True)) if text else local

    def nothing(self) -> Heard:
        return Heard("", False, self._answerer.interpret("", False), noise=True)

    def again(self, heard: Heard, recording: Recording) -> Heard:
        """The same words, planned for the state that Sous is in now."""
        return self._plan(heard.text, heard.addressed, recording, heard.doubtful)

    def _readings(
        self, encoding: Encoding, found: list[Hypothesis], belief: float, recording: Recording
    ) -> list[Reading]:
        least = max(each.log_probability + each.favour for each in found) - HOPELESS
        hopeful = [found[0], *(each for each in found[1:] if each.log_probability + each.favour > least)]
        hopeful = list({plain(each.text): each for each in sorted(hopeful, key=attrgetter("log_probability"))}.values())
        heard = [self._read(each.text, recording) for each in hopeful]
        unanimous = len({each.meaning for each in heard}) == 1 and not heard[0].plan.may_continue
        had_time = len(found[0].text) * LEAST_LETTER_S <= recording.voiced_s
        is_plain = unanimous and had_time and found[0].is_certain and belief == FIRST_PROMPT
        sounds = [each.log_probability for each in hopeful]
        if any(each.understood for each in heard) and not is_plain:
            unprompted = self._whisper.unprompted(encoding, [each.text for each in hopeful])
            sounds = [belief * sound + (1 - belief) * other for sound, other in zip(sounds, unprompted, strict=True)]
        hurried = [_is_hurried(each.text, recording, HURRIED_LETTER_S) for each in hopeful]
        return list(map(Reading, hopeful, heard, sounds, hurried, strict=True))

    def _is_other_talk(self, election: Election, phrases: Sequence[str], recording: Recording) -> bool:
        best, heard, *_ = election.winner
        if not heard.plan.ignored or self._wake_word.calls(best.text):
            return False
        if recording.spoken_s > LONGEST_BARE_REQUEST_S or (heard.is_talk and recording.amid_talk):
            return True
        clear = recording.amid_talk or (heard.is_talk and best.is_plausible)
        return clear and not expectation.resembles_any(best.text, phrases)

    def _if_broken_off(self, encoding: Encoding, reading: Reading, recording: Recording) -> Heard | None:
        """Whisper finishes "cancel the" from its prompt, which shows as more words than there was time for."""
        words = plain(reading.hypothesis.text).split()
        hurried = len(words) >= 3 and _is_hurried(reading.hypothesis.text, recording, FASTEST_LETTER_S)
        if not (reading.heard.understood and hurried):
            return None
        said = plain(self._whisper.decode(encoding, "")[0].text)
        starts = [" ".join(words[:count]) for count in range(1, len(words) + 1)]
        start = max(starts, key=lambda start: fuzz.ratio(start, said))
        fragment = self._read(start, recording)
        return fragment if start != starts[-1] and fragment.plan.unfinished and alike(start, said) else None

    def _trusted(self, election: Election, recording: Recording) -> Heard:
        """The winner, or a question about it, or nothing."""
        (hypothesis, heard, *_), (sounded, first, *_) = election.winner, election.clearest
        if recording.amid_talk and not (heard.addressed or first.understood or sounded.is_unlikely):
            return first
        masked = recording.echoed_words or (recording.amid_talk and heard.understood and not heard.addressed)
        faint = masked and not (sounded if plain(hypothesis.text) in INTERRUPTIONS else hypothesis).is_plausible
        if faint or hypothesis.is_phantom or _is_echo(hypothesis, recording) or _is_echo(sounded, recording):
            return self.nothing()
        if not heard.understood:
            return self._say_again(heard) if hypothesis.is_unlikely else heard
        long_and_plain = _is_long(election, recording) and heard.is_plain_paraphrase
        meant_for_sous = heard.addressed or election.interrupts or long_and_plain
        if _is_trusted(election, ADDRESSED if meant_for_sous else UNADDRESSED):
            return heard
        if election.trust >= WORTH_ASKING and (doubted := self._doubted(election, recording)):
            return doubted
        return self._say_again(heard if first.addressed else first)

    def _doubted(self, election: Election, recording: Recording) -> Heard | None:
        """A question about a request that would change something, or the answer to one that would not."""
        heard, first = election.winner.heard, election.clearest.heard
        doubted = replace(self._plan(heard.text, True, recording, doubtful=True), addressed=heard.addressed)
        # "Fifteen" or "fifty", it is a request either way, and deserves a question even without the wake word.
        is_request = heard.addressed or (first.understood >= PLAINLY and len(heard.text.split()) > 2)
        if not doubted.plan.action:
            return doubted if is_request else None
        return doubted if (is_request or _is_long(election, recording)) and election.trust >= HARMLESS else None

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
        too_few_words = recording.voiced_s > SLACK_S + len(text) * SLOWEST_LETTER_S  # a phrase of the prompt, for talk
        if (loose or too_few_words) and not (addressed or plan.ignored):
            plan = self.nothing().plan
        return Heard(text, addressed, plan, doubtful)

    def _is_command(self, text: str, plan: Plan) -> bool:
        """Talk is full of near requests, from "go ahead" to a cooking show's whole sentences."""
        words = plain(text)
        usual = any(f" {plain(phrase)} " in f" {words} " for phrase in self._answerer.vocabulary())
        length_fits = (1 if usual else SHORTEST_UNUSUAL) <= len(words.split()) <= LONGEST_AMID_TALK
        return plan.may_continue or (plan.certainty == 1 and length_fits)


def _is_sure(election: Election, recording: Recording) -> bool:
    best, heard, *_ = election.winner
    masked = (recording.amid_talk and not heard.addressed) or recording.echoed_words
    clear = best.is_certain if masked else not best.is_phantom
    return clear and heard.understood > 0 and _is_trusted(election, AT_FIRST_HEARING)


def _is_trusted(election: Election, usually: float) -> bool:
    return election.trust >= (IRREVOCABLE if election.winner.heard.plan.silence_s else usually)


def _is_long(election: Election, recording: Recording) -> bool:
    """Other talk seldom comes near so many words of a request by chance."""
    words = election.winner.heard.text.split()
    return len(words) >= TALK_WORDS and election.stretch < FAR_FETCHED and not recording.amid_talk


def _is_hurried(text: str, recording: Recording, letter_s: float) -> bool:
    words = plain(text).split()
    return len(words) > 1 and len("".join(words)) * letter_s >= recording.spoken_s


def _ringing(phrases: Sequence[str]) -> bool:
    return bool(phrases) and phrases[0] in INTERRUPTIONS


def _is_echo(hypothesis: Hypothesis, recording: Recording) -> bool:
    return fuzz.partial_ratio(plain(hypothesis.text), plain(recording.echoed_words)) >= 85
