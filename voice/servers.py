"""Transcription and speech on a server that speaks the OpenAI protocol. When it fails, the local engine answers."""

import io
import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future

import openai
import soundfile

from voice.audio import INPUT_RATE, Audio, Samples
from voice.engines import Synthesizer

PATIENCE_S = 3.0
FIRST_REST_S = 30.0
LONGEST_REST_S = 600.0
SHORTEST_CLIP = INPUT_RATE // 10  # OpenAI refuses less
LONGEST_SENTENCE = 4096
STATUS_CAUSES = {
    401: "refused the key",
    403: "refused the key",
    404: "has no such model or address",
    429: "is over its quota or rate limit",
}

log = logging.getLogger(__name__)


class Attempts:
    """Gives each call a deadline, and leaves a server that failed alone for longer each time."""

    def __init__(self, job: str, clock: Callable[[], float] = time.monotonic, patience_s: float = PATIENCE_S) -> None:
        self._job = job
        self._clock = clock
        self._patience_s = patience_s
        self._rest_s = 0.0
        self._rest_ends = float("-inf")

    def make[Result](self, call: Callable[[], Result]) -> Result | None:
        if self._clock() < self._rest_ends:
            return None
        # HTTP timeouts bound each read, not a name look-up, a sign-in or a reply that trickles.
        outcome: Future[Result] = Future()
        threading.Thread(target=_fulfil, args=(outcome, call), daemon=True).start()
        try:
            result = outcome.result(self._patience_s)
        except Exception as error:  # whatever a server sends, the cook still gets an answer
            if not self._rest_s:
                log.warning("The %s server %s, so Sous is using its own engine for now.", self._job, _cause(error))
            self._rest_s = min(self._rest_s * 2 or FIRST_REST_S, LONGEST_REST_S)
            self._rest_ends = self._clock() + self._rest_s
            return None
        self._rest_s = 0
        return result


class ServerTranscriber:
    def __init__(self, client: openai.OpenAI, model: str, attempts: Attempts | None = None) -> None:
        self._transcriptions = client.audio.transcriptions
        self._model = model
        self._attempts = attempts or Attempts("transcription")

    def transcribe(self, samples: Samples) -> str | None:
        """None leaves the local transcript standing."""
        if len(samples) < SHORTEST_CLIP:
            return None
        return self._attempts.make(lambda: self._request(samples)) or None

    def _request(self, samples: Samples) -> str:
        wav = io.BytesIO()
        soundfile.write(wav, samples.clip(-1, 1), INPUT_RATE, format="WAV", subtype="PCM_16")
        reply = self._transcriptions.create(
            file=("speech.wav", wav.getvalue(), "audio/wav"),
            model=self._model,
            response_format="json",
            # Each family refuses the other's field, and an Azure deployment's name may not tell which it is.
            language="en" if "whisper" in self._model.lower() else openai.omit,
            languages=["en"] if self._model.startswith("gpt-transcribe") else openai.omit,
        )
        return reply.text.strip()


class ServerVoice:
    def __init__(
        self, client: openai.OpenAI, model: str, voice: str, local: Synthesizer, attempts: Attempts | None = None
    ) -> None:
        self._speech = client.audio.speech
        self._model = model
        self._voice = voice
        self._local = local
        self._attempts = attempts or Attempts("speech")

    def speak(self, sentence: str, pace: float) -> Audio:
        sendable = 0 < len(sentence.strip()) <= LONGEST_SENTENCE
        audio = self._attempts.make(lambda: self._request(sentence.strip(), pace)) if sendable else None
        return audio or self._local.speak(sentence, pace)

    def _request(self, sentence: str, pace: float) -> Audio:
        # WAV states its rate; raw PCM is 24 kHz at OpenAI, but the voice's own rate on other servers.
        reply = self._speech.create(
            model=self._model, voice=self._voice, input=sentence, speed=pace, response_format="wav"
        )
        samples, rate = soundfile.read(io.BytesIO(reply.content), dtype="float32", always_2d=True)
        if not samples.any():
            raise ValueError("no sound")
        return Audio(samples.mean(axis=1), rate)


def _fulfil[Result](outcome: Future[Result], call: Callable[[], Result]) -> None:
    try:
        outcome.set_result(call())
    except Exception as error:
        outcome.set_exception(error)


def _cause(error: Exception) -> str:
    """In our own words, since a server's message may quote the key."""
    if isinstance(error, openai.APIStatusError):
        return STATUS_CAUSES.get(error.status_code, f"answered with error {error.status_code}")
    if isinstance(error, TimeoutError | openai.APITimeoutError):
        return "is too slow"
    if isinstance(error, openai.APIConnectionError):
        return "cannot be reached"
    if type(error) is openai.OpenAIError:
        return "needs you to sign in"
    return "sent a reply that cannot be used"
