"""What becomes of a plan: it is carried out and spoken, then either taken back or reported. Alarms too."""

from collections import deque
from typing import Any, Protocol

from voice.audio import FRAME_MS
from voice.protocol import Answerer, Plan, Turn
from voice.speaking.speaker import Speaker, Speech

ANNOUNCEMENTS_EVERY_MS = 100
UPCOMING_EVERY_MS = 5_000  # the screen and other processes move the recipe on too


class Observer(Protocol):
    def turn(self, turn: Turn) -> None:
        """A turn or an alarm that is final. Ignored speech and retracted turns are never told."""

    def notice(self, text: str) -> None:
        """Something that the cook should read."""


class Replies:
    def __init__(self, answerer: Answerer[Any, Any], speaker: Speaker, observer: Observer, *, prepare: bool) -> None:
        self._answerer, self._speaker, self._observer, self._prepare = answerer, speaker, observer, prepare
        self._tentative: Speech | None = None
        self._untold: deque[Speech] = deque()
        self._speaking = False
        self._now_ms = 0

    @property
    def idle(self) -> bool:
        return not (self._speaking or self._untold)

    @property
    def speaking(self) -> bool:
        return self._speaking

    def own_words(self) -> str:
        return " ".join(list(self._speaker.recent))

    def commit(self, plan: Plan) -> None:
        self._speaker.stop()
        self._tentative = self._say(self._answerer.commit(plan))

    def answer(self, turn: Turn) -> None:
        self._speaker.stop()
        self._tentative = self._say(turn)

    def confirm(self) -> None:
        if self._tentative:
            self._untold.append(self._tentative)
            self._tentative = None
        self._tell()

    def retract(self) -> None:
        self._speaker.stop()
        if self._tentative:
            self._answerer.retract(self._tentative.turn)
            self._tentative, self._speaking = None, False

    def stop(self) -> None:
        self._speaker.stop()

    def notice(self, text: str) -> None:
        self._observer.notice(text)

    def advance(self, *, hold: bool, duck: bool) -> None:
        """One frame passes. The voice waits on `hold`, but the tone of an alarm does not."""
        self._now_ms += FRAME_MS
        self._speaker.player.held, self._speaker.player.ducked = hold, duck
        if self._speaking and not self._speaker.busy:
            self._speaking = False
            self._answerer.finished_speaking()
        if self._now_ms % ANNOUNCEMENTS_EVERY_MS == 0:
            self._untold.extend(self._say(turn) for turn in self._answerer.announcements())
        self._tell()
        if self._now_ms % UPCOMING_EVERY_MS == 0:
            self._speaker.forget_upcoming()
        if self._prepare and not hold:
            self._speaker.prepare()

    def _say(self, turn: Turn) -> Speech:
        self._speaking = True
        return self._speaker.say(turn)

    def _tell(self) -> None:
        while self._untold and self._untold[0].drawn:
            self._observer.turn(self._untold.popleft().turn)
