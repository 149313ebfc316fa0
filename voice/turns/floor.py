"""Turn-taking: a state machine that is fed frames, which are also its clock. It holds no device and no thread."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, replace

import numpy as np

from voice.audio import FRAME_MS, gain
from voice.turns import patience
from voice.turns.listener import Heard, Listener, Recording
from voice.turns.replies import Replies
from voice.turns.utterance import Frame, Segmenter, Utterance
from voice.work import Work

SHORTEST_VOICED_MS = 50
OVERHEARD_WORDS = 4
OVERHEARD_WINDOW_MS = 6_000
LONGEST_MS = 25_000
CHATTER_MEMORY_MS = 8_000
ANOTHER_VOICE = gain(8)


@dataclass(frozen=True)
class Verdict:
    heard: Heard
    joined: bool = False  # it includes the early turn, which must be taken back
    from_server: bool = False


@dataclass(frozen=True)
class Attempt:
    utterance: Utterance
    voiced_ms: int  # more speech than this makes the attempt stale
    recording: Recording
    job: Future[Verdict]


@dataclass
class Early:
    """A turn that has been answered, though the cook may yet go on."""

    heard: Heard
    recording: Recording
    peak: float
    quiet_ms: int


class Floor:
    def __init__(self, listener: Listener, replies: Replies, work: Work, *, hands_free: bool) -> None:
        self._listener, self._replies, self._work, self._hands_free = listener, replies, work, hands_free
        self._segmenter = Segmenter()
        self._attempt: Attempt | None = None
        self._early: Early | None = None
        self._key_down = self._pressed = self._overheard = False
        self._chatter_peak, self._chatter_ms = 0.0, 0

    @property
    def idle(self) -> bool:
        return self._segmenter.utterance is None and self._early is None

    @property
    def attending(self) -> bool:
        """Whether someone may be speaking to Sous."""
        utterance = self._segmenter.utterance
        if utterance is None or self._overheard:
            return False
        return self._pressed or not self._chatter_ms or utterance.peak > self._chatter_peak * ANOTHER_VOICE / 1.5

    @property
    def thinking(self) -> bool:
        return self._pressed and not self._key_down

    def press(self) -> None:
        if not self._key_down:
            self._close_early()
            self._replies.stop()
            self._end(keep_ms=200)
            self._segmenter.begin()
            self._key_down = self._pressed = True

    def release(self) -> None:
        self._key_down = False

    def doubt_echo(self) -> None:
        """What is being heard began over the voice, and may be nothing but its echo."""
        utterance = self._segmenter.utterance
        if utterance and not self._pressed and utterance.spoken_ms < 600:
            self._end()

    def hear(self, frame: Frame) -> None:
        self._segmenter.add(frame if self._hands_free or self._pressed else replace(frame, speech=0))
        self._chatter_ms = max(0, self._chatter_ms - FRAME_MS)
        if utterance := self._segmenter.utterance:
            self._attend(utterance)
        if self._early:
            self._early.quiet_ms += FRAME_MS
            if self._early.quiet_ms >= patience.JOIN_MS and not self.attending:
                self._close_early()
        too_soon = self._early is not None and self._early.quiet_ms < patience.speak_after_ms(self._early.heard)
        self._replies.advance(hold=self.attending or too_soon, occupied=self.attending or self._early is not None)

    def abandon(self) -> None:
        self._end()

    def close(self) -> None:
        self._close_early()

    def _attend(self, utterance: Utterance) -> None:
        full = utterance.length_ms >= (OVERHEARD_WINDOW_MS if self._overheard else LONGEST_MS)
        over = full or (self._pressed and not self._key_down)
        if self._attempt and not self._attempt.job.done():
            return
        verdict = self._verdict(utterance, over)
        pause_ms = patience.UNFINISHED_MS if over else utterance.quiet_ms
        if utterance.voiced_ms < SHORTEST_VOICED_MS:
            if over or (pause_ms >= patience.CAREFUL_LISTEN_MS and not self._pressed):
                self._drop(utterance, None)
        elif verdict is None or not verdict.heard.settled:
            careful = pause_ms >= patience.CAREFUL_LISTEN_MS
            if careful or (verdict is None and pause_ms >= patience.QUICK_LISTEN_MS and not self._overheard):
                self._listen(utterance, careful=careful)
        elif over or (not self._key_down and pause_ms >= self._patience_ms(verdict.heard)):
            self._act(utterance, verdict)

    def _verdict(self, utterance: Utterance, over: bool) -> Verdict | None:
        attempt = self._attempt
        if attempt is None or attempt.utterance is not utterance:
            return None
        if attempt.job.exception():
            return Verdict(self._listener.nothing())
        verdict = attempt.job.result()
        self._overheard = verdict.heard.plan.ignored and len(verdict.heard.text.split()) >= OVERHEARD_WORDS
        final = over and attempt.recording.final
        return verdict if final or attempt.voiced_ms == utterance.voiced_ms else None

    def _patience_ms(self, heard: Heard) -> int:
        sent_away = heard.addressed and self._listener.has_server
        return max(patience.act_after_ms(heard), patience.NUMBER_MS if sent_away else 0)

    def _listen(self, utterance: Utterance, *, careful: bool) -> None:
        over_voice = any(frame.over_voice for frame in utterance.frames)
        recording = Recording(
            utterance.samples(),
            utterance.spoken_ms / 1000,
            self._pressed,
            self._replies.own_words() if over_voice else "",
            final=careful and utterance.quiet_ms < patience.CAREFUL_LISTEN_MS,
        )
        early = self._early if self._early and utterance.peak * ANOTHER_VOICE > self._early.peak else None
        self._start(utterance, recording, lambda: self._judge(recording, early, careful))

    def _start(self, utterance: Utterance, recording: Recording, job: Callable[[], Verdict]) -> None:
        self._attempt = Attempt(utterance, utterance.voiced_ms, recording, self._work.start(job))

    def _judge(self, recording: Recording, early: Early | None, careful: bool) -> Verdict:
        """Speech just after an early answer is the rest of that request, unless it is plainly a new one."""
        alone = self._listener.listen(recording, careful=careful)
        stands_alone = alone.addressed or (alone.plan.certainty == 1 and not alone.plan.ignored)
        if early is None or alone.noise or (stands_alone and not _expects_more(early.heard)):
            return Verdict(alone)
        whole = self._listener.listen(_joined(early.recording, recording), careful=careful)
        if stands_alone and whole.plan.certainty < 1:
            return Verdict(alone)
        return Verdict(whole, joined=True)

    def _act(self, utterance: Utterance, verdict: Verdict) -> None:
        assert self._attempt
        heard, recording = verdict.heard, self._attempt.recording
        if verdict.joined and self._early:
            recording = _joined(self._early.recording, recording)
            self._early = None
            self._replies.retract()
            heard = self._listener.again(heard, recording)
        if heard.noise or heard.plan.ignored:
            self._drop(utterance, heard)
        elif heard.addressed and heard.text and self._listener.has_server and not verdict.from_server:
            self._start(
                utterance, recording, lambda: Verdict(self._listener.ask_server(recording, heard), from_server=True)
            )
        else:
            self._close_early()
            self._replies.answer(heard.plan)
            self._early = Early(heard, recording, utterance.peak, utterance.quiet_ms)
            if self._pressed or not heard.plan.early:
                self._close_early()
            self._end()

    def _drop(self, utterance: Utterance, heard: Heard | None) -> None:
        if self._pressed:
            self._replies.heard_nothing()
        elif heard and self._overheard:
            self._chatter_peak, self._chatter_ms = utterance.peak, CHATTER_MEMORY_MS
        self._end(keep_ms=OVERHEARD_WINDOW_MS)

    def _close_early(self) -> None:
        self._early = None
        self._replies.confirm()

    def _end(self, keep_ms: int = 0) -> None:
        self._segmenter.end()
        self._key_down = self._pressed = self._overheard = False


def _expects_more(heard: Heard) -> bool:
    return heard.plan.may_continue or not heard.text


def _joined(first: Recording, second: Recording) -> Recording:
    samples = np.concatenate([first.samples, second.samples])
    return replace(second, samples=samples, spoken_s=first.spoken_s + second.spoken_s, own_words="")
