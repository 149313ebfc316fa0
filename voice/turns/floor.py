"""Turn-taking: a state machine that is fed frames, which are also its clock. It holds no device and no thread."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import partial
from threading import Event

from voice.audio import FRAME_MS, gain
from voice.listening.heard import Heard
from voice.listening.listener import Listener
from voice.listening.recording import Recording
from voice.protocol import Turn
from voice.turns import patience
from voice.turns.chatter import ANOTHER_VOICE, Chatter
from voice.turns.joining import Opening, Verdict, judge
from voice.turns.replies import Replies
from voice.turns.utterance import Frame, Segmenter, Utterance
from voice.work import Work

SHORTEST_MS, SHORTEST_OVER_ECHO_MS, SHORTEST_UNDER_ECHO_MS = 50, 80, 140
LONGEST_MS = 25_000
CHATTER_WINDOW_MS, CHATTER_OVERLAP_MS = 6_000, 1_200
SHORTEST_TALK_MS = 400  # Whisper can make a sentence of the "s" of "stop"
LONGEST_SCRAP_S = 3  # that means nothing alone, but may begin a request
SAME_VOICE = gain(18)  # anything fainter, just after a request, is a breath or the room
SAME_VOICE_AMID_TALK = gain(4)
RUSTLE = gain(-28)
CLEAR_OF_ECHO = gain(6)
ECHO_DOUBT_MS = 600
WORTH_A_PAUSE = 0.45  # Silero's probability; for less, the voice only drops


@dataclass(frozen=True)
class Attempt:
    voiced_ms: int  # more speech than this makes it stale
    peak: float
    cut_off: bool  # unless it was ended by the key or by its length
    job: Future[Verdict]
    abandoned: Event


@dataclass
class Pledge:
    """Words after the talk key, such as a yes to an order, that count only if silence follows them."""

    heard: Heard
    wait_ms: int


class Floor:
    def __init__(self, listener: Listener, replies: Replies, work: Work, *, hands_free: bool) -> None:
        self._listener, self._replies, self._work, self._hands_free = listener, replies, work, hands_free
        self._segmenter = Segmenter()
        self._attempt: Attempt | None = None
        self._job_before: Future[Verdict] | None = None
        self._opening: Opening | None = None
        self._pledge: Pledge | None = None
        self._key_down = self._pressed = False
        self._is_chatter = False  # what is being heard has proved to be talk that is not for Sous
        self._noise_ms = 0  # and this much of it, to be no speech at all
        self._overheard_peak = 0.0  # of as much of it as was found to be words that are not for Sous
        self._chatter = Chatter()

    @property
    def idle(self) -> bool:
        return self._segmenter.utterance is None and self._opening is None and self._pledge is None

    @property
    def thinking(self) -> bool:
        return (self._pressed and not self._key_down) or self._pledge is not None

    def press(self) -> None:
        if not self._key_down:
            self.confirm()
            self._replies.stop()
            self.forget()
            self._segmenter.begin()
            self._key_down = self._pressed = True

    def release(self) -> None:
        self._key_down = False

    def interject(self, turn: Turn) -> None:
        self.confirm()
        self._replies.answer(turn)
        self._attempt = None  # it was planned before this turn
        self.confirm()

    def hear(self, frame: Frame) -> None:
        listens = self._hands_free or self._pressed or self._pledge
        self._segmenter.add(frame if listens else replace(frame, speech=0))
        self._chatter.pass_frame()
        if self._pledge:
            self._await_silence(self._pledge)
        elif self._segmenter.utterance:
            self._follow_louder_voice(self._segmenter.utterance, frame)
            self._attend(self._segmenter.utterance)
        hold, too_soon = self._being_spoken_to(), False
        if opening := self._opening:
            opening.quiet_ms += FRAME_MS
            too_soon = opening.answered and opening.quiet_ms < patience.speak_after_ms(opening.heard)
            if opening.quiet_ms >= patience.JOIN_MS and not (hold or self._goes_on_from(opening) or self._may_join):
                self.confirm()
        self._replies.advance(hold=hold or too_soon, duck=self._hands_free and self._segmenter.stirring)

    def doubt_echo(self) -> None:
        """What is being heard began over the voice, and may be nothing but its echo."""
        utterance = self._segmenter.utterance
        if utterance and not self._pressed and utterance.spoken_ms < ECHO_DOUBT_MS:
            self._segmenter.end()
            self._attempt = None

    def confirm(self) -> None:
        """The early turn stands."""
        self._opening = self._pledge = None
        self._replies.confirm()

    def forget(self) -> None:
        """Have done with what is being heard."""
        self._segmenter.end()
        self._attempt, self._noise_ms, self._overheard_peak = None, 0, 0
        self._key_down = self._pressed = self._is_chatter = False

    def _await_silence(self, pledge: Pledge) -> None:
        utterance = self._segmenter.utterance
        pledge.wait_ms -= FRAME_MS
        if utterance and not _too_short(utterance):
            self._pledge = None
            self._replies.notice("I heard more after that, so I have not done it.")
            self.forget()
        elif pledge.wait_ms <= 0 and (utterance is None or utterance.quiet_ms):
            self._replies.commit(pledge.heard.plan)
            self.confirm()
            self.forget()

    def _follow_louder_voice(self, utterance: Utterance, frame: Frame) -> None:
        talk = max(self._chatter.going_on, self._overheard_peak)
        if frame.level > talk * ANOTHER_VOICE > 0 and not (self._pressed or utterance.talk or utterance.quiet_ms):
            self._chatter.spoken_over(talk)
            self._segmenter.cut_in(talk)
            self._attempt, self._is_chatter = None, False
            self._opening = self._opening if self._opening and self._opening.answered else None

    def _being_spoken_to(self) -> bool:
        utterance = self._segmenter.utterance
        if self._pressed or utterance is None:
            return self._pressed
        is_noise = utterance.surest < WORTH_A_PAUSE or self._noise_ms == utterance.voiced_ms
        return self._stands_out(utterance) and not (_too_short(utterance) or is_noise)

    def _stands_out(self, utterance: Utterance) -> bool:
        """With a radio on, only a voice that is louder than it stops Sous before its words are known."""
        breath = self._opening is not None and not self._continues(self._opening, utterance)
        return not (self._is_chatter or self._chatter.covers(utterance) or breath)

    def _continues(self, opening: Opening, utterance: Utterance) -> bool:
        may_be_talk = opening.answered and self._chatter.covers(utterance)
        return utterance.peak * (SAME_VOICE_AMID_TALK if may_be_talk else SAME_VOICE) > opening.peak

    def _goes_on_from(self, opening: Opening) -> bool:
        """More in the same breath may yet undo it."""
        utterance = self._segmenter.utterance
        return utterance is not None and opening.pause_before_ms(utterance) < patience.IN_ONE_BREATH_MS

    @property
    def _may_join(self) -> bool:
        """An opening that was confirmed while it is being heard anew would be done twice."""
        return self._attempt is not None and (not self._attempt.job.done() or self._attempt.job.result().joined)

    def _is_after_sound(self, utterance: Utterance) -> bool:
        """Turned up for Whisper, the faintest rustle can come out as a phrase of its prompt."""
        opening = self._opening
        return opening is not None and opening.answered and utterance.peak < opening.peak * RUSTLE

    def _attend(self, utterance: Utterance) -> None:
        if self._awaits_attempt(utterance):
            return
        verdict = self._fresh_verdict(utterance)
        cut_off = self.thinking or utterance.length_ms >= (CHATTER_WINDOW_MS if self._is_chatter else LONGEST_MS)
        careful = cut_off or utterance.quiet_ms >= patience.CAREFUL_LISTEN_MS
        if _too_short(utterance) or self._is_after_sound(utterance):
            if cut_off or (careful and not self._pressed):
                self._drop(utterance)
        elif verdict is None or not verdict.heard.settled:
            worth_haste = verdict is None and (self._pressed or (self._stands_out(utterance) and not utterance.talk))
            careful = careful or (
                verdict is not None and verdict.heard.plan.may_continue and verdict.heard.understood > 0
            )
            if careful or (worth_haste and utterance.quiet_ms >= patience.QUICK_LISTEN_MS):
                self._listen(utterance, careful, cut_off)
        elif cut_off or (not self._key_down and utterance.quiet_ms >= self._patience_ms(verdict.heard)):
            self._act(utterance, verdict)

    def _awaits_attempt(self, utterance: Utterance) -> bool:
        """One that has gone stale is abandoned for the next, unless an earlier one has yet to stop."""
        attempt = self._attempt
        if attempt is None or attempt.job.done():
            return False
        crowded = self._job_before is not None and not self._job_before.done()
        return attempt.cut_off or attempt.voiced_ms == utterance.voiced_ms or crowded

    def _fresh_verdict(self, utterance: Utterance) -> Verdict | None:
        attempt = self._attempt
        if attempt is None or not attempt.job.done():
            return None
        verdict = attempt.job.result()
        heard = verdict.heard
        is_voice = _is_another_voice(heard, attempt.voiced_ms)
        self._is_chatter = is_voice and heard.is_talk and not verdict.joined
        if is_voice and not heard.plan.unfinished:
            self._overheard_peak = attempt.peak
        self._noise_ms = attempt.voiced_ms if heard.noise and not verdict.joined else 0
        still_cut_off = attempt.cut_off and (self._pressed or heard.plan.ignored or utterance.length_ms >= LONGEST_MS)
        return verdict if still_cut_off or attempt.voiced_ms == utterance.voiced_ms else None

    def _patience_ms(self, heard: Heard) -> int:
        goes_to_server = heard.addressed and self._listener.has_server
        return max(patience.act_after_ms(heard), patience.FINAL_MS if goes_to_server else 0)

    def _listen(self, utterance: Utterance, careful: bool, cut_off: bool) -> None:
        abandoned = Event()
        recording = Recording(
            utterance.samples(),
            spoken_s=utterance.spoken_ms / 1000,
            voiced_s=utterance.voiced_ms / 1000,
            pressed=self._pressed,
            interrupts=self._replies.speaking,
            amid_talk=self._chatter.covers(utterance),
            echoed_words=self._replies.own_words() if utterance.peak < utterance.echo * CLEAR_OF_ECHO else "",
            abandoned=abandoned,
        )
        opening = self._opening if self._opening and self._continues(self._opening, utterance) else None
        if opening and opening.is_click_before(utterance.peak):
            opening = None
        pause_ms = opening.pause_before_ms(utterance) if opening else 0
        job = partial(judge, self._listener, recording, opening, pause_ms, careful=careful)
        self._start(utterance, cut_off, job, abandoned)

    def _start(self, utterance: Utterance, cut_off: bool, job: Callable[[], Verdict], abandoned: Event) -> None:
        self._job_before = self._attempt.job if self._attempt else None
        if self._attempt:
            self._attempt.abandoned.set()
        self._attempt = Attempt(utterance.voiced_ms, utterance.peak, cut_off, self._work.start(job), abandoned)

    def _act(self, utterance: Utterance, verdict: Verdict) -> None:
        heard, recording = verdict.heard, verdict.recording
        if verdict.joined and self._opening and self._opening.answered:
            if heard.meaning == self._opening.heard.meaning:  # so the reply can simply go on
                self._opening = replace(self._opening, recording=recording, quiet_ms=utterance.quiet_ms)
                return self.forget()
            self._opening = None
            self._replies.retract()
            heard = self._listener.again(heard, recording)
        opening = Opening(heard, recording, utterance.peak, utterance.quiet_ms)
        if heard.plan.ignored:
            is_scrap = not heard.is_talk and recording.spoken_s < LONGEST_SCRAP_S
            if is_scrap and not (self._pressed or (self._opening and self._opening.answered)):
                self._opening = None if verdict.joined else opening
            if _is_another_voice(heard, utterance.voiced_ms) and not self._pressed:
                self._chatter.add(utterance, clear=self._is_chatter)
            self._drop(utterance)
        elif heard.addressed and heard.text and self._listener.has_server and not verdict.from_server:
            ask = self._listener.ask_server
            self._start(utterance, True, lambda: Verdict(ask(recording, heard), recording, from_server=True), Event())
        elif (wait_ms := round(heard.plan.silence_s * 1000) - utterance.quiet_ms) > 0:
            self.confirm()
            self.forget()
            self._pledge = Pledge(heard, wait_ms)
        else:
            self.confirm()
            self._replies.commit(heard.plan)
            self._opening = opening
            if self._pressed or not (heard.plan.early or heard.doubtful):  # a doubt changes nothing
                self.confirm()
            self.forget()
        return None

    def _drop(self, utterance: Utterance) -> None:
        if self._pressed:
            self._replies.notice("I didn't hear anything.")
        elif self._is_chatter and utterance.quiet_ms < patience.CAREFUL_LISTEN_MS:
            del utterance.frames[: -CHATTER_OVERLAP_MS // FRAME_MS]  # the wake word may lie across the cut
            self._attempt = None
            return
        self.forget()


def _is_another_voice(heard: Heard, voiced_ms: int) -> bool:
    return heard.is_overheard and voiced_ms >= SHORTEST_TALK_MS


def _too_short(utterance: Utterance) -> bool:
    if utterance.peak < utterance.echo:
        return utterance.voiced_ms < SHORTEST_UNDER_ECHO_MS
    return utterance.voiced_ms < (SHORTEST_OVER_ECHO_MS if utterance.echo else SHORTEST_MS)
