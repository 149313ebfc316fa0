"""One transcript of an utterance, and how far to trust it."""

import re
from dataclasses import dataclass

SILENT, NOISY = 0.6, 0.3  # Whisper's probability that there was no speech
# Log probabilities of the whole text.
CERTAIN, CERTAIN_PER_TOKEN = -0.7, -0.05
PLAUSIBLE, PLAUSIBLE_PER_TOKEN = -2.0, -0.2
UNLIKELY, UNLIKELY_PER_TOKEN = -3.0, -0.6
NO_SPEECH_COST = 4
# Whisper learnt from subtitles, and writes their last lines for any sound that it cannot place.
SIGN_OFFS = re.compile(r"\W*(thanks?( you)?( very much)?( for watching)?|you|bye|okay|that's it)\W*", re.IGNORECASE)


@dataclass(frozen=True)
class Hypothesis:
    text: str
    log_probability: float
    tokens: int
    no_speech: float = 0
    favour: float = 0  # what its being a thing that cooks say adds to the log probability

    @property
    def is_silence(self) -> bool:
        return self.no_speech > SILENT or not any(map(str.isalnum, self.text))

    @property
    def may_be_noise(self) -> bool:
        return self.no_speech > NOISY

    @property
    def is_certain(self) -> bool:
        return self._evidence > CERTAIN + CERTAIN_PER_TOKEN * self.tokens

    @property
    def is_plausible(self) -> bool:
        return self._evidence > PLAUSIBLE + PLAUSIBLE_PER_TOKEN * self.tokens

    @property
    def is_unlikely(self) -> bool:
        return self._evidence < UNLIKELY + UNLIKELY_PER_TOKEN * self.tokens

    @property
    def is_phantom(self) -> bool:
        """Words made up for a clatter."""
        if SIGN_OFFS.fullmatch(self.text):
            return not self.is_plausible
        return self.may_be_noise and (self.is_unlikely or self.log_probability < UNLIKELY)

    @property
    def _evidence(self) -> float:
        return self.log_probability - NO_SPEECH_COST * self.no_speech
