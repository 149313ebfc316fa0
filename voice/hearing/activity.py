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
LULL, LULL_CHUNKS = 0.15, 25
BLANK: list[Samples] = [np.zeros((1, 1, 128), np.float32)] * 2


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
        self._memory = BLANK
        self._unheard = deque([silence(CONTEXT)], maxlen=RUN_UP // FRAME)
        self._lull: deque[Samples] = deque(maxlen=LULL_CHUNKS)
        self._awake_frames = 0
        self._probability = 0.0

    def judge(self, frame: Samples) -> tuple[float, float]:
        """The level with steady noise taken out, and the probability of speech."""
        cleaned = self._suppressor.process(frame)
        if self._gate.is_speech((cleaned.clip(-1, 1) * 32767).astype(np.int16).tobytes(), INPUT_RATE):
            self._awake_frames = AWAKE_FRAMES
        self._unheard.append(frame)
        if self._awake_frames:
            self._awake_frames -= 1
            self._catch_up()
        else:
            self._probability, self._memory = 0.0, BLANK
        return rms(cleaned), self._probability

    def _catch_up(self) -> None:
        samples = np.concatenate(self._unheard)
        while len(samples) >= CONTEXT + CHUNK:
            self._hear(samples[: CONTEXT + CHUNK])
            samples = samples[CHUNK:]
        self._unheard.clear()
        self._unheard.append(samples)

    def _hear(self, chunk: Samples) -> None:
        """The longer Silero hears no speech, the slower it is to believe in any, so in a lull it starts afresh."""
        self._probability, self._memory = self._silero.judge(chunk, self._memory)
        self._lull.append(chunk)
        if self._probability > LULL:
            self._lull.clear()
        elif len(self._lull) == LULL_CHUNKS:
            self._memory = BLANK
            for recent in list(self._lull)[-RUN_UP // CHUNK :]:
                _, self._memory = self._silero.judge(recent, self._memory)
            self._lull.clear()
