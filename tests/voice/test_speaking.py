"""Piper in parts, and what becomes of them."""

import numpy as np
from piper_tts import PiperVoice, SynthesisConfig

from ui.setup import models
from ui.setup.settings import Settings
from voice.audio import OUTPUT_RATE, Audio, silence
from voice.speaking.clips import ONSET, RELEASE, USUAL_PEAK, spoken_parts
from voice.speaking.recital import Recital

SENTENCE = "Whisk two eggs into the flour."


def test_the_parts_join_into_what_the_whole_voice_says(engines):
    parts = [part.samples for part in engines.synthesizer.repeatable().stream(SENTENCE, 1)]
    voice = PiperVoice.load(models.piper_file(Settings().voice))
    (whole,) = voice.synthesize(SENTENCE, SynthesisConfig(noise_scale=0, noise_w_scale=0))
    joined = np.concatenate(parts)
    assert len(parts[0]) < len(joined) / 4
    assert 0.5 < np.abs(joined).max() < 1 / USUAL_PEAK
    assert np.abs(joined / np.abs(joined).max() - whole.audio_float_array).max() < 0.005


class Halting:
    def speak(self, sentence, pace):
        raise AssertionError

    def stream(self, sentence, pace):
        return (Audio(silence(OUTPUT_RATE // 4) + level, OUTPUT_RATE) for level in (0, 0, 1, 0, 1, 0))


def test_silence_is_cut_from_the_ends_of_a_sentence_but_not_from_its_middle():
    assert sum(map(len, spoken_parts(Halting(), SENTENCE, 1))) == ONSET + 3 * OUTPUT_RATE // 4 + RELEASE


def test_a_recital_makes_each_part_once_and_only_when_asked():
    made = []
    recital = Recital(made.append(count) or silence(count) for count in (1, 2, 3))
    assert (len(next(iter(recital))), made) == (1, [1])
    assert [len(part) for _ in range(2) for part in recital] == [1, 2, 3] * 2
    assert made == [1, 2, 3]
