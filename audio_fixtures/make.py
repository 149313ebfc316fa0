"""Record the clips and noises that the scenes lack, and delete clips that none uses: `python -m audio_fixtures.make`.

What exists is left alone, since Piper never says a thing the same way twice. Two voices need Debian's flite.
"""

from pathlib import Path

import numpy as np
import soundfile

from benchmarks.hearing.sounds import SPEECH_DBFS, seeded, synthetic
from voice.audio import INPUT_RATE, Samples, gain, rms
from voice.scenes import Scene

FOLDER = Path(__file__).parent
VOICES = {"john": "piper:en_US-john-medium", "cori": "piper:en_GB-cori-high", "slt": "flite:slt", "awb": "flite:awb"}
NOISE_BELOW_SPEECH_DB = 10
NOISE_LENGTH = 8 * INPUT_RATE
HERTZ = np.fft.rfftfreq(NOISE_LENGTH, 1 / INPUT_RATE)


def filtered(samples: np.ndarray, response: np.ndarray) -> np.ndarray:
    """Filtering by FFT is circular, so the noise loops with no seam."""
    result = np.fft.irfft(np.fft.rfft(samples) * response)
    return result / result.std()


def fan() -> np.ndarray:
    """Rushing air, and a motor's hum."""
    air = filtered(seeded("fan").standard_normal(NOISE_LENGTH), HERTZ / (HERTZ + 80) / np.hypot(1, HERTZ / 500))
    times_s = np.arange(NOISE_LENGTH) / INPUT_RATE
    return air + sum(np.sin(2 * np.pi * 100 * harmonic * times_s) * 0.4 / harmonic for harmonic in (1, 2, 3))


def frying() -> np.ndarray:
    """Hiss, and spits of fat."""
    random = seeded("frying")
    spits = random.laplace(size=NOISE_LENGTH) * (random.random(NOISE_LENGTH) < 60 / INPUT_RATE)
    bright = HERTZ / (HERTZ + 1500)
    return filtered(random.standard_normal(NOISE_LENGTH), bright) + 0.7 * filtered(spits, bright)


def write(path: Path, samples: Samples) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, samples, INPUT_RATE)
    print("made", path.relative_to(FOLDER))


def main() -> None:
    for make_noise in (fan, frying):
        if not (path := FOLDER / "noise" / f"{make_noise.__name__}.ogg").exists():
            noise = make_noise()
            write(path, noise * gain(SPEECH_DBFS - NOISE_BELOW_SPEECH_DB) / rms(noise))
    scenes = [Scene(path) for path in FOLDER.rglob("*.yaml")]
    wanted = {path: text for scene in scenes for beat in scene.script.beats for text, path in scene.clips(beat).items()}
    for path, text in wanted.items():
        if not path.exists():
            write(path, synthetic(text, VOICES[path.parent.name]).samples)
    for path in set(FOLDER.glob("**/clips/*/*.ogg")) - set(wanted):
        path.unlink()


if __name__ == "__main__":
    main()
