"""The local voice."""

import copy
import json
from pathlib import Path

import numpy as np
import onnxruntime
from piper_tts import PiperConfig, PiperVoice, SynthesisConfig

from voice.audio import Audio, silence
from voice.errors import VoiceError


class Piper:
    def __init__(self, file: Path) -> None:
        self._variation: float | None = None  # the voice's own
        options = onnxruntime.SessionOptions()
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # Whisper needs the cores next
        options.enable_cpu_mem_arena = False  # or the longest sentence's memory is kept for good
        try:
            config = PiperConfig.from_dict(json.loads(Path(f"{file}.json").read_text(encoding="utf-8")))
            self._voice = PiperVoice(onnxruntime.InferenceSession(file, options, ["CPUExecutionProvider"]), config)
        except Exception as error:  # onnxruntime's errors share no base class
            raise VoiceError(f"{file} and {file.name}.json are not a whole Piper voice: fetch them again.") from error

    def repeatable(self) -> Piper:
        """The same voice with no chance in it. Otherwise each sentence depends on all that were made before it."""
        twin = copy.copy(self)
        twin._variation = 0
        return twin

    def speak(self, sentence: str, pace: float) -> Audio:
        # With no chance in its rhythm, a reply always lasts as long, and a short one does not trail off in babble.
        length = self._voice.config.length_scale / pace
        config = SynthesisConfig(length_scale=length, noise_scale=self._variation, noise_w_scale=0)
        chunks = self._voice.synthesize(sentence.replace("[[", " "), config)  # Piper reads [[this]] as phonemes
        samples = np.concatenate([silence(0), *(chunk.audio_float_array for chunk in chunks)])
        return Audio(samples, self._voice.config.sample_rate)
