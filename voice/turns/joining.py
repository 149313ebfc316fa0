"""Speech just after an early answer, or after a scrap that meant nothing alone, may be the rest of one request."""

from dataclasses import dataclass, replace

import numpy as np

from voice.audio import gain
from voice.hearing.expectation import plain
from voice.listening.heard import PLAINLY, Heard
from voice.listening.listener import Listener
from voice.listening.recording import Recording
from voice.turns.patience import IN_ONE_BREATH_MS, IN_ONE_SENTENCE_MS
from voice.turns.utterance import Utterance

CLICK_S, CLICK_LEVEL = 0.2, gain(-12)


@dataclass
class Opening:
    """What was said last, and answered or ignored, though the cook may yet go on."""

    heard: Heard
    recording: Recording
    peak: float
    quiet_ms: int

    @property
    def answered(self) -> bool:
        return not self.heard.plan.ignored

    def pause_before_ms(self, utterance: Utterance) -> int:
        return self.quiet_ms - utterance.since_start_ms

    def is_click_before(self, peak: float) -> bool:
        """Joined to a request, a brief, faint sound would be given a word of its own."""
        return not self.answered and self.recording.voiced_s < CLICK_S and self.peak < peak * CLICK_LEVEL


@dataclass(frozen=True)
class Verdict:
    heard: Heard
    recording: Recording
    joined: bool = False  # it includes the opening, whose turn must be taken back
    from_server: bool = False


def judge(
    listener: Listener, recording: Recording, opening: Opening | None, pause_ms: int, *, careful: bool
) -> Verdict:
    def with_opening(opening: Opening) -> Verdict:
        first = opening.recording
        samples = np.concatenate([first.samples, recording.samples])
        spoken_s, voiced_s = first.spoken_s + recording.spoken_s, first.voiced_s + recording.voiced_s
        both = replace(recording, samples=samples, spoken_s=spoken_s, voiced_s=voiced_s, echoed_words="")
        return Verdict(listener.listen(both, careful=careful), both, joined=True)

    def by_itself() -> Verdict:
        return Verdict(listener.listen(recording, careful=careful), recording)

    if opening and opening.answered and pause_ms < IN_ONE_SENTENCE_MS and not recording.echoed_words:
        whole = with_opening(opening)
        adds_nothing = whole.heard.meaning == opening.heard.meaning
        # Heard alone, the end of a word can pass for "stop" or "back".
        if not whole.heard.settled or (whole.heard.understood and (pause_ms < IN_ONE_BREATH_MS or not adds_nothing)):
            return whole
        alone = by_itself()
        is_new = (
            alone.heard.confident
            and alone.heard.understood > 0
            and plain(alone.heard.text) not in plain(whole.heard.text)
        )
        is_request = is_new if whole.heard.understood else alone.heard.understood >= PLAINLY
        is_noise = alone.heard.noise and (whole.heard.understood > 0 or not whole.heard.confident)
        stands = is_noise or alone.heard.addressed or (is_request and pause_ms >= IN_ONE_BREATH_MS)
        return alone if stands else whole
    alone = by_itself()
    if opening is None or alone.heard.noise or not _may_go_on(opening, alone.heard, pause_ms):
        return alone
    whole = with_opening(opening)
    if recording.echoed_words and opening.answered and whole.heard.meaning == opening.heard.meaning:
        return replace(alone, heard=listener.nothing())
    runs_on = whole.heard.confident and pause_ms < IN_ONE_BREATH_MS
    is_request = whole.heard.understood >= PLAINLY or (whole.heard.doubtful and alone.heard.understood < 1)
    if is_request or (runs_on if opening.answered else whole.heard.addressed):
        return whole
    return replace(alone, heard=replace(alone.heard, settled=alone.heard.settled and whole.heard.settled))


def _may_go_on(opening: Opening, second: Heard, pause_ms: int) -> bool:
    if second.addressed:
        return False
    if not opening.answered:
        return second.understood < 1 or not opening.heard.noise
    if pause_ms < (IN_ONE_SENTENCE_MS if second.meaning == opening.heard.meaning else IN_ONE_BREATH_MS):
        return True
    return second.understood < 1 or opening.heard.plan.may_continue or second.text.lower().startswith("and ")
