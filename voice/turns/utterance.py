"""One stretch of speech, and the pause that has followed it so far."""

from collections import deque
from dataclasses import dataclass, field

import numpy as np

from voice.audio import FRAME_MS, Samples, gain, silence

PRE_ROLL_MS = 450  # Silero is late on a soft start, or on the "s" of "stop"
CUT_IN_MS, RISE_MS = 450, 150
KEPT_PAUSE_MS = 300
BEGINS, CONTINUES = 0.3, 0.2  # Silero's probability
FADED, STILL_SURE = gain(-13), 0.7
FULL_VOICE, FIRST_WORD_MS = gain(-10), 300
EBBING, EBB_MS = 0.85, 400
BELOW_PEAK = gain(-30)
ABOVE_FLOOR = gain(4)
FAINTEST = gain(-70)
BACKGROUND_MS = 1500
ABOVE_BACKGROUND = gain(3)
STIRRING_MS = 80


@dataclass(frozen=True)
class Frame:
    samples: Samples
    level: float  # with all echo taken out
    speech: float  # probability
    echo: float = 0  # the level of Sous's own voice at the microphone


@dataclass
class Utterance:
    frames: list[Frame] = field(default_factory=list)
    voiced_ms: int = 0
    quiet_ms: int = 0
    since_start_ms: int = 0  # the pre-roll aside
    peak: float = 0
    surest: float = 0  # that it was speech
    echo: float = 0  # its peak under the speech
    talk: float = 0  # the level of other voices that it is spoken over

    @property
    def length_ms(self) -> int:
        return len(self.frames) * FRAME_MS

    @property
    def spoken_ms(self) -> int:
        return max(FRAME_MS, min(self.length_ms, self.since_start_ms) - self.quiet_ms)

    def add(self, frame: Frame, voiced: bool) -> None:
        if voiced and self.voiced_ms and self.quiet_ms > KEPT_PAUSE_MS + PRE_ROLL_MS:
            self._shorten_pause()
        self.frames.append(frame)
        self.since_start_ms += FRAME_MS
        self.quiet_ms = 0 if voiced else self.quiet_ms + FRAME_MS
        if voiced:
            self.voiced_ms += FRAME_MS
            self.surest = max(self.surest, frame.speech)
            self.peak, self.echo = max(self.peak, frame.level), max(self.echo, frame.echo)

    def _shorten_pause(self) -> None:
        """Whisper would take it for the end, or make a word of its noise."""
        del self.frames[-(self.quiet_ms - KEPT_PAUSE_MS) // FRAME_MS : -PRE_ROLL_MS // FRAME_MS]

    def samples(self) -> Samples:
        kept = len(self.frames) - max(0, self.quiet_ms - KEPT_PAUSE_MS) // FRAME_MS
        return np.concatenate([silence(0), *(frame.samples for frame in self.frames[:kept])])


class Segmenter:
    """Gathers frames into `utterance`, from the first speech until it is told that the utterance is over."""

    def __init__(self) -> None:
        self.utterance: Utterance | None = None
        self._before: deque[Frame] = deque(maxlen=PRE_ROLL_MS // FRAME_MS)
        self._levels: deque[float] = deque([0], maxlen=BACKGROUND_MS // FRAME_MS)
        self._raised_ms = 0

    @property
    def stirring(self) -> bool:
        """A new sound stands out, which may yet prove to be speech."""
        return self._raised_ms >= STIRRING_MS

    def add(self, frame: Frame) -> None:
        if frame.level or not frame.echo:
            self._levels.append(frame.level)
        levels = sorted(self._levels)
        floor, background = levels[len(levels) // 8], levels[len(levels) * 3 // 4]
        raised = frame.level > max(FAINTEST, floor * ABOVE_FLOOR**2, background * ABOVE_BACKGROUND)
        self._raised_ms = self._raised_ms + FRAME_MS if raised else 0
        # Silero takes a while to notice that speech has ended; the level shows it at once.
        audible = frame.level > max(FAINTEST, floor * ABOVE_FLOOR)
        if self.utterance is None and audible and frame.speech >= (CONTINUES if self.stirring else BEGINS):
            self.begin()
        if utterance := self.utterance:
            loud_enough = audible and frame.level > max(utterance.peak * BELOW_PEAK, utterance.talk)
            utterance.add(frame, loud_enough and frame.speech >= _belief_needed(utterance, frame))
        else:
            self._before.append(frame)

    def begin(self) -> None:
        self.utterance = Utterance(list(self._before))
        self._before.clear()

    def cut_in(self, talk: float) -> None:
        """A louder voice has begun over talk of this level, which from now on counts as its pauses."""
        frames = self.utterance.frames[-CUT_IN_MS // FRAME_MS :] if self.utterance else []
        self.utterance = Utterance(frames[:-1], voiced_ms=RISE_MS, since_start_ms=RISE_MS, talk=talk)
        self.utterance.add(frames[-1], voiced=True)

    def end(self) -> None:
        """The pause so far is the pre-roll of what comes next."""
        if self.utterance and self.utterance.quiet_ms:
            self._before.extend(self.utterance.frames[-self.utterance.quiet_ms // FRAME_MS :])
        self.utterance = None


def _belief_needed(utterance: Utterance, frame: Frame) -> float:
    """Silero's belief ebbs for a while after the last word, and a clatter in that time is not more speech."""
    in_first_word = utterance.voiced_ms < FIRST_WORD_MS and not utterance.quiet_ms
    if in_first_word and frame.level > utterance.peak * FULL_VOICE:  # its belief is still unsteady
        return CONTINUES
    lately = max((each.speech for each in utterance.frames[-EBB_MS // FRAME_MS :]), default=0)
    faded = frame.level < utterance.peak * FADED  # as under a fan that has just come on
    return max(
        BEGINS if utterance.quiet_ms > 150 else CONTINUES, EBBING * lately, faded * STILL_SURE * utterance.surest
    )
