"""The one loop behind the microphone, push-to-talk, replay and the browser.

frames → echo canceller → speech detector → floor → listener → answerer → speaker → samples
"""

import queue
import threading
from collections.abc import Callable
from typing import Any, Literal

from voice.audio import FRAME, FRAME_MS, Samples, rms, silence
from voice.echo.canceller import Canceller
from voice.echo.reference import Reference
from voice.engines import Engines
from voice.hearing.activity import SpeechDetector
from voice.hearing.memory import return_free_memory
from voice.listening.listener import Listener
from voice.protocol import Answerer, Turn
from voice.speaking.speaker import Speaker
from voice.turns.floor import Floor
from voice.turns.replies import Observer, Replies
from voice.turns.utterance import Frame
from voice.work import ThreadedWork, Work

__all__ = ["Loop", "Observer", "State"]

State = Literal["listening", "thinking", "speaking"]
STALLED_MS = 250
MOST_QUEUED_FRAMES = 3000
FIRST_TIDY_MS, TIDY_EVERY_MS = 500, 5 * 60_000


class Loop:
    """In real time no method waits on a model. Otherwise each does all its work before it returns."""

    def __init__(
        self,
        answerer: Answerer[Any, Any],
        engines: Engines,
        observer: Observer,
        *,
        wake_word: str = "chef",
        push_to_talk: bool = False,
        realtime: bool = True,
    ) -> None:
        self.level = 0.0
        self._observer = observer
        self._work = ThreadedWork(self._report) if realtime else Work()
        self._reference, self._canceller, self._detector = Reference(), Canceller(), SpeechDetector(engines.vad)
        self._speaker = Speaker(answerer, engines.synthesizer, self._work)
        self._replies = Replies(answerer, self._speaker, observer, prepare=realtime)
        listener = Listener(answerer, engines, wake_word)
        self._work.start(listener.prepare)
        self._floor = Floor(listener, self._replies, self._work, hands_free=not push_to_talk)
        self._events: queue.SimpleQueue[Callable[[], None] | None] = queue.SimpleQueue()
        self._last_failure = ""
        self._tidy_in_ms = FIRST_TIDY_MS
        self._thread = threading.Thread(target=self._run, name="loop", daemon=True) if realtime else None
        if self._thread:
            self._thread.start()

    @property
    def state(self) -> State:
        player = self._speaker.player
        if player.busy:
            return "listening" if player.held else "speaking"
        return "thinking" if self._floor.thinking or self._speaker.composing else "listening"

    @property
    def idle(self) -> bool:
        """Nothing is being heard, decided or said, and the observer has been told of every turn."""
        return self._floor.idle and self._replies.idle

    def hear(self, frame: Samples) -> None:
        """Take 10 ms from the microphone."""
        heard, played = frame.copy(), self._reference.next_frame()
        if self._events.qsize() < MOST_QUEUED_FRAMES:
            self._do(lambda: self._step(heard, played))

    def sound(self, count: int) -> Samples:
        """The next samples for the speaker. Ask even in silence, to keep the echo in step."""
        samples = self._speaker.player.take(count)
        self._reference.played(samples)
        return samples

    def press(self) -> None:
        self._do(self._floor.press)

    def release(self) -> None:
        self._do(self._floor.release)

    def speak(self, turn: Turn) -> None:
        """Say a turn that was typed or tapped, in place of what is being said. The observer is told of it."""
        self._do(lambda: self._floor.interject(turn))

    def close(self) -> None:
        if self._thread:
            self._events.put(None)
            self._thread.join()
        self._floor.confirm()
        self._speaker.stop()
        self._work.finish()

    def _do(self, event: Callable[[], None]) -> None:
        if self._thread:
            self._events.put(event)
        else:
            event()

    def _run(self) -> None:
        while event := self._next_event():
            try:
                event()
            except Exception as error:  # one bad turn must not silence the timers
                self._floor.forget()
                self._report(error)

    def _next_event(self) -> Callable[[], None] | None:
        try:
            return self._events.get(timeout=STALLED_MS / 1000)
        except queue.Empty:
            return self._pass_time

    def _pass_time(self) -> None:
        """Without a microphone, turns still end and alarms still ring."""
        self.level = 0
        for _ in range(STALLED_MS // FRAME_MS):
            self._floor.hear(Frame(silence(FRAME), 0, 0))

    def _step(self, heard: Samples, played: Samples) -> None:
        self.level = rms(heard)
        cancelled = self._canceller.cancel(heard, played)
        if cancelled.path_changed:
            self._floor.doubt_echo()
        level, speech = self._detector.judge(cancelled.samples)
        self._floor.hear(Frame(cancelled.samples, level * cancelled.near_share, speech, cancelled.echo_level))
        self._tidy_in_ms -= FRAME_MS
        if self._tidy_in_ms <= 0 and self.idle:
            self._tidy_in_ms = TIDY_EVERY_MS
            return_free_memory()

    def _report(self, error: Exception) -> None:
        failure = f"Something went wrong, but I'm still listening: {error or type(error).__name__}"
        if failure != self._last_failure:
            self._last_failure = failure
            self._observer.notice(failure)
