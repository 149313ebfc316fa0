"""Says one turn after another, a sentence at a time, and prepares likely sentences ahead."""

import threading
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from voice.engines import Synthesizer
from voice.protocol import Answerer, Turn
from voice.speaking.clips import SENTENCE_GAP, alarm_clip, at_volume, spoken_parts
from voice.speaking.player import Player
from voice.speaking.recital import Recital
from voice.work import Work

KEPT_SENTENCES = 64
PREPARED_SENTENCES = 32


@dataclass
class Speech:
    turn: Turn
    cut: bool = False
    job: Future[None] = field(default_factory=Future)

    @property
    def drawn(self) -> bool:
        return self.job.done() or not self.turn.slow


class Speaker:
    def __init__(self, answerer: Answerer[Any, Any], synthesizer: Synthesizer, work: Work) -> None:
        self.player = Player()
        self.recent: deque[str] = deque(maxlen=12)
        self._answerer, self._work = answerer, work
        self._recital: Callable[[str, float], Recital] = lru_cache(KEPT_SENTENCES)(
            lambda sentence, pace: Recital(spoken_parts(synthesizer, sentence, pace))
        )
        self._lock = threading.Lock()
        self._speeches: list[Speech] = []
        self._to_prepare: deque[str] | None = None
        self._preparing: Future[None] | None = None

    @property
    def busy(self) -> bool:
        return self.composing or self.player.busy

    @property
    def composing(self) -> bool:
        return any(not speech.job.done() for speech in self._speeches)

    def say(self, turn: Turn) -> Speech:
        speech = Speech(turn)
        if turn.alarm:
            self.player.chime(at_volume(alarm_clip(), self._answerer.delivery()[1]))
        sentences = turn.sentences() if turn.slow else list(turn.sentences())
        self._speeches = [earlier for earlier in self._speeches if not earlier.job.done()]
        before = [earlier.job for earlier in self._speeches]
        speech.job = self._work.start(lambda: self._voice(speech, sentences, before))
        self._speeches.append(speech)
        self.forget_upcoming()
        return speech

    def stop(self) -> None:
        with self._lock:
            for speech in self._speeches:
                speech.cut = True
                speech.turn.cancel()
            self._speeches = []
            self.recent.clear()
            self.player.clear()

    def forget_upcoming(self) -> None:
        self._to_prepare = None

    def prepare(self) -> None:
        """Synthesise one more likely sentence, unless a reply or the last one is still being made."""
        if self._to_prepare == deque() or (self._preparing and not self._preparing.done()):
            return
        if not self.composing:
            self._preparing = self._work.start(self._prepare_one)

    def _prepare_one(self) -> None:
        waiting = self._to_prepare
        if waiting is None:
            waiting = self._to_prepare = deque()
            waiting.extend(self._answerer.upcoming()[:PREPARED_SENTENCES])
        if waiting:
            self.get_ready(waiting.popleft())

    def get_ready(self, sentence: str) -> None:
        """Make its start. The rest can be made while that is heard."""
        next(iter(self._recital(sentence, self._answerer.delivery()[0])), None)

    def _voice(self, speech: Speech, sentences: Iterable[str], before: list[Future[None]]) -> None:
        for job in before:
            job.exception()
        for sentence in sentences:
            if not speech.cut:
                self.recent.append(sentence)
                self._play(speech, sentence)

    def _play(self, speech: Speech, sentence: str) -> None:
        pace, volume = self._answerer.delivery()
        for index, part in enumerate(self._recital(sentence, pace)):
            with self._lock:
                if speech.cut:
                    return
                self.player.add(at_volume(part, volume), gap=None if index else SENTENCE_GAP)
