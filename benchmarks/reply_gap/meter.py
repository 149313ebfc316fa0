"""Plays requests to a running assistant, and times each reply."""

import math
import time
from dataclasses import dataclass

import numpy as np

from benchmarks.assistant import Assistant
from benchmarks.hearing.sounds import frame_levels
from benchmarks.reply_gap.requests import Request
from benchmarks.virtual_room import COOK, SPEAKER, VirtualRoom, wait_until
from voice.audio import FRAME
from voice.expectations import unmet

PATIENCE_S = 4
REPLY_OVER_S = 0.8
RELEASE_AFTER_S = 0.1
SPACE_DOWN, SPACE_UP = "\x1b[32u", "\x1b[32;1:3u"


@dataclass(frozen=True)
class Timing:
    request: Request
    gap_ms: float
    fault: str = ""

    @property
    def counted_ms(self) -> float:
        return math.inf if self.fault else self.gap_ms


def time_reply(room: VirtualRoom, assistant: Assistant, request: Request, *, checked: bool, keyed: bool) -> Timing:
    """`checked` needs turns printed as JSON. `keyed` holds the talk key, and times from its release."""
    start, turns_before = room.now, len(assistant.turns())
    if keyed:
        assistant.type(SPACE_DOWN)
        time.sleep(0.1)
    room.say(request.samples[: len(request.samples) - keyed * request.tail])
    if keyed:
        time.sleep(RELEASE_AFTER_S)
        assistant.type(SPACE_UP)
    released = room.now
    if not wait_until(lambda: room.audible(SPEAKER, start), PATIENCE_S):
        return Timing(request, math.inf, "no reply")
    time.sleep(REPLY_OVER_S)
    room.wait_for_quiet(REPLY_OVER_S)
    ended = released if keyed else _end_of_speech(room, request, start)
    gap_ms = (room.audible(SPEAKER, start)[0] - ended) * 10
    if gap_ms < 0:
        return Timing(request, gap_ms, "talked over")
    if not checked:
        return Timing(request, gap_ms)
    wait_until(lambda: assistant.turns()[turns_before:], 2)
    turns = assistant.turns()[turns_before:]
    if len(turns) != 1:
        return Timing(request, gap_ms, f"{len(turns)} replies: {[(turn['heard'], turn['reply']) for turn in turns]}")
    faults = "; ".join(unmet(turns[0], request.must, {}))
    return Timing(request, gap_ms, faults and f'heard "{turns[0]["heard"]}": {faults}')


def _end_of_speech(room: VirtualRoom, request: Request, start: int) -> int:
    """The noise of a recording's own room is audible too, so such a clip is found by its shape."""
    if not request.tail:
        return room.audible(COOK, start)[-1] + 1
    played = [row[COOK] for row in room.loudness[start:]]
    began = start + int(np.correlate(played, frame_levels(request.samples)).argmax())
    return began + (len(request.samples) - request.tail) // FRAME
