"""Speech just after an early answer is the rest of that request, unless it is plainly a new one."""

from dataclasses import dataclass, replace

import numpy as np

from voice.turns.listener import Heard, Listener, Recording


@dataclass
class Early:
    """A turn that has been answered, though the cook may yet go on."""

    heard: Heard
    recording: Recording
    peak: float
    quiet_ms: int


@dataclass(frozen=True)
class Verdict:
    heard: Heard
    recording: Recording
    joined: bool = False  # it includes the early turn, which must be taken back
    from_server: bool = False


def judge(listener: Listener, recording: Recording, early: Early | None, *, careful: bool) -> Verdict:
    alone = listener.listen(recording, careful=careful)
    stands_alone = alone.addressed or alone.understood == 1
    if early is None or alone.noise or (stands_alone and not _goes_on(early.heard, alone)):
        return Verdict(alone, recording)
    both = replace(
        recording,
        samples=np.concatenate([early.recording.samples, recording.samples]),
        spoken_s=early.recording.spoken_s + recording.spoken_s,
        own_words="",
    )
    whole = listener.listen(both, careful=careful)
    if stands_alone and whole.understood < 1:
        return Verdict(alone, recording)
    return Verdict(whole, both, joined=True)


def _goes_on(first: Heard, second: Heard) -> bool:
    return not second.addressed and (first.plan.may_continue or second.text.lower().startswith("and "))
