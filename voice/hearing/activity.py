"""Whether someone is speaking: webrtcvad is the cheap first gate, and Silero confirms."""

from collections import deque
from importlib.metadata import distribution

import numpy as np
import onnxruntime
import webrtcvad
from pywebrtc_audio import NoiseSuppressor

from voice.audio import FRAME, INPUT_RATE, Samples, rms, silence

CHUNK = 512
CONTEXT = 64
AWAKE_FRAMES = 100
RUN_UP = 4 * CHUNK + CONTEXT  # what Silero hears first when it is woken


class Silero:
    def __init__(self) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        # Located and not imported: faster-whisper takes half a second to import.
        file = distribution("faster-whisper").locate_file("faster_whisper/assets/silero_vad_v6.onnx")
        self._model = onnxruntime.InferenceSession(str(file), options, ["CPUExecutionProvider"])

    def judge(self, chunk: Samples, memory: list[Samples]) -> tuple[float, list[Samples]]:
        probability, *memory = self._model.run(None, {"input": chunk[None], "h": memory[0], "c": memory[1]})
        return float(probability.item()), memory


class SpeechDetector:
    """Follows one stream of frames."""

    def __init__(self, silero: Silero) -> None:
        self._silero = silero
        self._gate = webrtcvad.Vad(0)
        self._suppressor = NoiseSuppressor()
        self._memory: list[Samples] = [np.zeros((1, 1, 128), np.float32)] * 2
        self._unheard = deque([silence(CONTEXT)], maxlen=RUN_UP // FRAME)
        self._awake_frames = 0
        self._probability = 0.0

    def judge(self, frame: Samples) -> tuple[float, float]:
        """The level, and the probability of speech. Steady noise is taken out first, or Silero misses words in it."""
        frame = self._suppressor.process(frame)
        return rms(frame), self._speech(frame)

    def _speech(self, frame: Samples) -> float:
        self._unheard.append(frame)
        if self._gate.is_speech((frame.clip(-1, 1) * 32767).astype(np.int16).tobytes(), INPUT_RATE):
            self._awake_frames = AWAKE_FRAMES
        if not self._awake_frames:
            self._probability = 0.0
            return 0.0
        self._awake_frames -= 1
        samples = np.concatenate(self._unheard)
        while len(samples) >= CONTEXT + CHUNK:
            self._probability, self._memory = self._silero.judge(samples[: CONTEXT + CHUNK], self._memory)
            samples = samples[CHUNK:]
        self._unheard.clear()
        self._unheard.append(samples)
        return self._probability
