"""The local voice."""

import copy
import json
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

import numpy as np
import onnxruntime
from piper_tts import PiperConfig, PiperVoice, SynthesisConfig

from voice.audio import Audio, Samples, silence
from voice.errors import VoiceError

# In frames of the plan, each about 12 ms.
FIRST_PART = 28
OVERLAP = 14  # the sound of a frame depends on this many on either side
LEVEL_SENTENCE = "Add the water, and stir."


class Piper:
    def __init__(self, folder: Path) -> None:
        """The folder is as `halving` left it."""
        self._variation: float | None = None  # the voice's own
        options = onnxruntime.SessionOptions()
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # Whisper needs the cores next
        options.enable_cpu_mem_arena = False  # or the longest sentence's memory is kept for good
        try:
            config = PiperConfig.from_dict(json.loads((folder / "config.json").read_bytes()))
            planning, self._sounding = (
                onnxruntime.InferenceSession(folder / f"{half}.onnx", options, ["CPUExecutionProvider"])
                for half in ("planning", "sounding")
            )
        except Exception as error:  # onnxruntime's errors share no base class
            raise VoiceError(f"{folder} is not a whole Piper voice: delete it, and start again.") from error
        self._voice = PiperVoice(planning, config)

    def repeatable(self) -> Piper:
        """The same voice with no chance in it. Otherwise each sentence depends on all that were made before it."""
        twin = copy.copy(self)
        twin._variation = 0
        return twin

    def speak(self, sentence: str, pace: float) -> Audio:
        parts = (part.samples for part in self.stream(sentence, pace))
        return Audio(np.concatenate([silence(0), *parts]), self._voice.config.sample_rate)

    def stream(self, sentence: str, pace: float) -> Iterator[Audio]:
        for samples in self._parts(sentence, pace, self._variation):
            yield Audio(samples / self._usual_peak, self._voice.config.sample_rate)

    @cached_property
    def _usual_peak(self) -> float:
        return max(float(np.abs(part).max()) for part in self._parts(LEVEL_SENTENCE, 1, 0))

    def _parts(self, sentence: str, pace: float, variation: float | None) -> Iterator[Samples]:
        # With no chance in its rhythm, a reply always lasts as long, and a short one does not trail off in babble.
        length = self._voice.config.length_scale / pace
        config = SynthesisConfig(length_scale=length, noise_scale=variation, noise_w_scale=0)
        for phonemes in filter(None, self._voice.phonemize(sentence.replace("[[", " "))):  # [[this]] is phonemes
            plan = np.asarray(self._voice.phoneme_ids_to_audio(self._voice.phonemes_to_ids(phonemes), config))
            start = 0
            while start < plan.shape[1]:
                end = 2 * start + FIRST_PART  # each part is made while the one before it is heard
                yield self._sound(plan, start, end)
                start = end

    def _sound(self, plan: Samples, start: int, end: int) -> Samples:
        first, config = max(0, start - OVERLAP), self._voice.config
        values = plan[None, :, first : end + OVERLAP], np.array([config.default_speaker_id], np.int64)
        inputs = {each.name: value for each, value in zip(self._sounding.get_inputs(), values, strict=False)}
        samples: Samples = self._sounding.run(None, inputs)[0].ravel()
        return samples[(start - first) * config.hop_length : (end - first) * config.hop_length]
