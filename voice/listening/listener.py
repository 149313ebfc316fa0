"""Whether what was heard is acted on, asked about or let go."""

from dataclasses import replace
from typing import Any

from rapidfuzz import fuzz

from voice.engines import Engines
from voice.hearing import expectation
from voice.hearing.decoding.prior import Prior
from voice.hearing.expectation import plain
from voice.hearing.hypothesis import Hypothesis
from voice.hearing.repeats import without_repeats
from voice.hearing.wake_word import WakeWord
from voice.listening.heard import PLAINLY, TALK_WORDS, Heard
from voice.listening.hearings import LONGEST_BARE_REQUEST_S, Hearing
from voice.listening.interpreter import Interpreter
from voice.listening.recording import Recording
from voice.listening.weighing import INTERRUPTIONS, Election, Reading
from voice.protocol import Answerer

# The trust that a request needs.
AT_FIRST_HEARING, UNINVITED, INVITED, HARMLESS, WORTH_ASKING = 0.86, 0.75, 0.7, 0.62, 0.3
PARAPHRASED = 0.6  # a mishearing is seldom a plain request in unusual words
PROBABLE = 0.55  # worth asking about, even if it sounded more like other words
STRETCHED = 0.93  # a bystander's "go", taken for "go on"
LOOSELY = 0.62  # a request that is less certain than this is as likely to be a mishearing of another
IRREVOCABLE = 0.96  # a yes to an order
SURELY_SILENT = 0.75  # Whisper's probability
FAR_FETCHED = 4  # in log probability, below the best
FASTEST_LETTER_S, USUAL_LETTER_S = 0.054, 0.075
AROUND_A_CALL_S, LEAD_IN_WORDS = 0.6, 3
SHORTEST_MUMBLE_S = 0.8  # no clatter passes for speech so long
ALIKE = 45  # of 100, in spelling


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
        interpreter = self._interpreter(recording)
        hearing = Hearing(self._whisper, interpreter)
        best = hearing.best
        clatter = recording.interrupts and best.may_be_noise  # what is left of the echo gives it words
        if hearing.abandoned or best.is_silence or clatter or _is_echo(best, recording):
            return replace(self.nothing(), settled=careful or best.no_speech > SURELY_SILENT)
        election = hearing.first()
        heard = election.winner.heard
        if _is_sure(election, interpreter):
            sure = replace(heard, confident=heard.understood == 1)
            return _if_broken_off(election.winner, hearing, interpreter) or sure
        if not careful or hearing.abandoned:
            return replace(heard, settled=False)
        if _is_other_talk(election.winner, interpreter):
            return replace(heard, confident=election.winner.hypothesis.is_plausible)
        if called := self._from_the_call(election.winner.hypothesis.text, recording):
            return called
        election = hearing.second(election)
        heard = _if_broken_off(election.winner, hearing, interpreter) or self._trusted(election, interpreter)
        mumbled = recording.voiced_s >= SHORTEST_MUMBLE_S and not (best.may_be_noise or recording.echoed_words)
        return replace(heard, noise=False) if mumbled else heard

    def _from_the_call(self, text: str, recording: Recording) -> Heard | None:
        """Doubt about the talk before the wake word would count against the request, so that is heard alone."""
        call = next(iter(self._wake_word.calls(text)), None)
        if call is None or call.words_before < LEAD_IN_WORDS:
            return None
        seconds = USUAL_LETTER_S * len(f"{self._wake_word.written} {call.request}") + AROUND_A_CALL_S
        if seconds >= recording.spoken_s:
            return None
        heard = self.listen(recording.ending(seconds), careful=True)
        return heard if heard.addressed and heard.understood else None

    def ask_server(self, recording: Recording, local: Heard) -> Heard:
        text = self._server.transcribe(recording.samples) if self._server else None
        return self._interpreter(replace(recording, pressed=True)).read(without_repeats(text)) if text else local

    def nothing(self) -> Heard:
        return Heard("", False, self._answerer.interpret("", False), noise=True)

    def again(self, heard: Heard, recording: Recording) -> Heard:
        """The same words, planned for the state that Sous is in now."""
        return self._interpreter(recording).plan(heard.text, heard.addressed, heard.doubtful)

    def _interpreter(self, recording: Recording) -> Interpreter:
        return Interpreter(self._answerer, self._wake_word, recording)

    def _trusted(self, election: Election, interpreter: Interpreter) -> Heard:
        """The winner, or a question about it, or nothing."""
        (hypothesis, heard, *_), (sounded, first, *_) = election.winner, election.clearest
        recording, is_interruption = interpreter.recording, plain(hypothesis.text) in INTERRUPTIONS
        if recording.amid_talk and not (heard.addressed or first.understood or sounded.is_unlikely):
            return first
        masked = recording.echoed_words or (recording.amid_talk and heard.understood and not heard.addressed)
        faint = masked and not (election.clearest if is_interruption else election.winner).is_plausible
        if faint or hypothesis.is_phantom or _is_echo(hypothesis, recording) or _is_echo(sounded, recording):
            return self.nothing()
        if not heard.understood:
            if hypothesis.is_unlikely:
                return interpreter.unclear() if heard.addressed else self.nothing()
            return replace(heard, confident=hypothesis.is_certain)
        is_likely = heard.plan.invited or _is_long(election, recording)
        needed = (PARAPHRASED if heard.is_paraphrase else INVITED) if is_likely else UNINVITED
        if _is_trusted(election, needed, interpreter):
            return heard
        if heard.text and election.trust >= WORTH_ASKING and (doubted := _doubted(election, interpreter)):
            return doubted
        return interpreter.unclear() if first.addressed and heard.addressed else self.nothing()


def _is_other_talk(winner: Reading, interpreter: Interpreter) -> bool:
    (best, heard, *_), recording = winner, interpreter.recording
    if not heard.plan.ignored or interpreter.wake_word.calls(best.text):
        return False
    if recording.spoken_s > LONGEST_BARE_REQUEST_S or (heard.is_talk and recording.amid_talk):
        return True
    clear = recording.amid_talk or (heard.is_talk and best.is_plausible)
    return clear and not expectation.resembles_any(best.text, interpreter.phrases)


def _if_broken_off(reading: Reading, hearing: Hearing, interpreter: Interpreter) -> Heard | None:
    """Whisper finishes "cancel the" from its prompt, which shows as more words than there was time for."""
    words = reading.words
    hurried = len(words) >= 3 and interpreter.recording.is_too_short_for(reading.hypothesis.text, FASTEST_LETTER_S)
    if not (reading.heard.understood and hurried):
        return None
    said = plain(hearing.without_prompt())
    starts = [" ".join(words[:count]) for count in range(1, len(words) + 1)]
    start = max(starts, key=lambda start: fuzz.ratio(start, said))
    fragment = interpreter.read(start)
    return fragment if start != starts[-1] and fragment.plan.unfinished and fuzz.ratio(start, said) >= ALIKE else None


def _doubted(election: Election, interpreter: Interpreter) -> Heard | None:
    """A question about a request that would change something, or the answer to one that would not."""
    heard, first = election.winner.heard, election.clearest.heard
    doubted = replace(interpreter.plan(heard.text, True, doubtful=True), addressed=heard.addressed)
    # "Fifteen" or "fifty", it is a request either way, and deserves a question even without the wake word.
    is_probable = heard.is_sentence and election.trust >= PROBABLE and not interpreter.recording.amid_talk
    is_request = heard.addressed or ((first.understood >= PLAINLY or is_probable) and len(heard.text.split()) > 2)
    if not doubted.plan.action:
        return doubted if is_request else None
    is_likely = is_request or _is_long(election, interpreter.recording)
    return doubted if is_likely and election.trust >= HARMLESS else None


def _is_sure(election: Election, interpreter: Interpreter) -> bool:
    (best, heard, *_), recording = election.winner, interpreter.recording
    masked = (recording.amid_talk and not heard.addressed) or recording.echoed_words
    clear = best.is_certain if masked else not best.is_phantom
    return clear and heard.understood > 0 and _is_trusted(election, AT_FIRST_HEARING, interpreter)


def _is_trusted(election: Election, usually: float, interpreter: Interpreter) -> bool:
    heard = election.winner.heard
    needed = IRREVOCABLE if heard.plan.silence_s else STRETCHED if heard.understood < LOOSELY else usually
    return election.trust >= needed and (election.trust >= STRETCHED or not _is_stretched(election, interpreter))


def _is_stretched(election: Election, interpreter: Interpreter) -> bool:
    """A word or two that sounded more like Sous's own voice, or like a word of the kitchen that it lets pass now."""
    winner, clearest = election.winner, election.clearest.heard
    if len(winner.words) > 2 or len(clearest.text.split()) > 1 or not clearest.plan.ignored:
        return False
    if winner.heard.plan.invited:
        return interpreter.recording.interrupts and " ".join(winner.words) not in INTERRUPTIONS
    said = interpreter.plan(clearest.text, True)
    return said.meaning not in ("", winner.heard.meaning)


def _is_long(election: Election, recording: Recording) -> bool:
    """Other talk seldom comes near so many words of a request by chance."""
    words = election.winner.heard.text.split()
    return len(words) >= TALK_WORDS and election.stretch < FAR_FETCHED and not recording.amid_talk


def _is_echo(hypothesis: Hypothesis, recording: Recording) -> bool:
    return fuzz.partial_ratio(plain(hypothesis.text), plain(recording.echoed_words)) >= 85
