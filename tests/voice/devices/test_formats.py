import itertools

import numpy as np
import pytest

from voice.audio import FRAME, INPUT_RATE, OUTPUT_RATE, rms
from voice.devices.formats import microphone_frames, speaker_blocks

RATES = [8_000, 16_000, 22_050, 44_100, 48_000, 96_000]


def tone(rate, hertz=1000):
    return (0.5 * np.sin(2 * np.pi * hertz * np.arange(rate) / rate)).astype(np.float32)


def pitch(samples, rate):
    return np.abs(np.fft.rfft(samples)).argmax() * rate / len(samples)


def heard(rate, *channels):
    sound, block = np.stack(channels, axis=1), rate // 100
    blocks = (sound[start : start + block] for start in range(0, len(sound) - block + 1, block))
    frames = list(microphone_frames(blocks, rate, len(channels)))
    assert {(frame.shape, frame.dtype) for frame in frames} == {((FRAME,), np.dtype(np.float32))}
    return np.concatenate(frames)


@pytest.mark.parametrize("rate", RATES)
def test_any_microphone_rate_keeps_its_pitch_and_length(rate):
    sound = heard(rate, tone(rate))
    assert pitch(sound, INPUT_RATE) == pytest.approx(1000, abs=2)
    assert len(sound) / INPUT_RATE == pytest.approx(1, abs=0.1)


def test_a_sizzle_above_the_loops_range_does_not_fold_into_speech():
    assert rms(heard(48_000, tone(48_000, 15_000))[800:]) < 0.001


@pytest.mark.parametrize("gains", [(1, 0), (0, 1), (1, 1), (1, -1), (0, 0, 1, 0)])
def test_a_dead_or_inverted_channel_costs_no_loudness(gains):
    sound = heard(INPUT_RATE, *(tone(INPUT_RATE) * gain for gain in gains))
    assert rms(sound) == pytest.approx(rms(tone(INPUT_RATE)), rel=0.01)


def test_a_channel_stuck_at_a_voltage_is_dead():
    sound = heard(INPUT_RATE, np.full(INPUT_RATE, 0.9, np.float32), tone(INPUT_RATE))
    assert np.array_equal(sound, tone(INPUT_RATE))


@pytest.mark.parametrize("rate", RATES)
def test_any_speaker_rate_keeps_its_pitch(rate):
    samples = itertools.cycle(tone(OUTPUT_RATE))
    blocks = speaker_blocks(lambda count: np.fromiter(samples, np.float32, count), rate, rate // 100)
    played = list(itertools.islice(blocks, 50))
    assert {len(block) for block in played} == {rate // 100}
    assert pitch(np.concatenate(played), rate) == pytest.approx(1000, abs=3)
