"""The parts of turn-taking that need no model."""

import numpy as np
import pytest

from voice.audio import FRAME, FRAME_MS, INPUT_RATE
from voice.turns.chatter import Chatter
from voice.turns.utterance import Frame, Segmenter, Utterance

LEVEL = 0.05


def said(voiced_ms, peak=LEVEL):
    return Utterance(voiced_ms=voiced_ms, since_start_ms=voiced_ms, peak=peak)


def overheard(count, voiced_ms, apart_ms, *, clear):
    chatter = Chatter()
    for _ in range(count):
        chatter.add(said(voiced_ms), clear=clear)
        for _ in range(apart_ms // FRAME_MS):
            chatter.pass_frame()
    return chatter


@pytest.mark.parametrize(
    ("count", "voiced_ms", "apart_ms", "clear", "is_talk"),
    [
        (2, 2000, 2000, True, True),
        (6, 1800, 2000, False, True),  # a conversation too far off to make out
        (3, 1200, 3000, False, False),  # a request, missed three times
        (50, 500, 9000, False, False),
        (1, 1500, 800, True, True),  # the rest of a remark
        (1, 1500, 2500, True, False),
        (2, 2000, 13_000, True, False),
    ],
)
def test_what_adds_up_to_other_talk(count, voiced_ms, apart_ms, clear, is_talk):
    chatter = overheard(count, voiced_ms, apart_ms, clear=clear)
    assert chatter.covers(said(500)) == is_talk
    assert not chatter.covers(said(500, peak=LEVEL * 3))


def test_a_louder_request_that_was_missed_does_not_become_the_talk():
    chatter = overheard(2, 2000, 1000, clear=True)
    chatter.add(said(1000, peak=LEVEL * 3), clear=False)
    assert not chatter.covers(said(1000, peak=LEVEL * 3))


def segmented(*stretches):
    """Each stretch is milliseconds, a level and Silero's probability."""
    segmenter = Segmenter()
    for length_ms, level, speech in [(1500, 0, 0), *stretches]:
        for _ in range(length_ms // FRAME_MS):
            segmenter.add(Frame(np.full(FRAME, level, np.float32), level, speech))
    return segmenter.utterance


def test_a_word_goes_on_while_belief_in_it_wavers():
    assert segmented((100, LEVEL, 0.7), (150, LEVEL, 0.45)).voiced_ms == 250


def test_a_clatter_after_the_last_word_is_not_more_speech():
    assert segmented((600, LEVEL, 1), (150, LEVEL, 0.45)).voiced_ms == 600


@pytest.mark.parametrize(("pause_ms", "kept_ms"), [(600, 600), (1200, 750)])
def test_a_long_pause_is_shortened_and_no_speech_is_lost(pause_ms, kept_ms):
    samples = segmented((400, LEVEL, 1), (pause_ms, 0, 0), (400, LEVEL, 1)).samples()
    assert np.count_nonzero(samples) == 0.8 * INPUT_RATE
    assert np.count_nonzero(np.trim_zeros(samples) == 0) * 1000 == kept_ms * INPUT_RATE
