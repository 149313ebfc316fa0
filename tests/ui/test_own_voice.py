from types import SimpleNamespace

import pytest

from kitchen.errors import KitchenError
from ui.setup.own_voice import with_own_voice
from voice.engines import Engines

LOCAL = Engines(None, SimpleNamespace(speak=lambda sentence, pace: "Piper"), None)


def voice_of(home, code):
    (home / "voice.py").write_text(code)
    return with_own_voice(LOCAL, home).synthesizer


def test_without_the_file_nothing_changes(tmp_path):
    assert with_own_voice(LOCAL, tmp_path) is LOCAL


@pytest.mark.parametrize("shape", ["len(sentence)", "(len(sentence), 2)"])
def test_it_speaks_in_mono_at_its_own_rate(tmp_path, shape):
    voice = voice_of(tmp_path, f"import numpy\ndef speak(sentence, pace): return numpy.full({shape}, pace), 8000")
    audio = voice.speak("Stir.", 0.5)
    assert (audio.samples.tolist(), audio.samples.dtype, audio.rate) == ([0.5] * 5, "float32", 8000)


@pytest.mark.parametrize("body", ["raise OSError('sk-secret')", "return None", "return b'RIFF', 8000"])
def test_piper_takes_over_from_one_that_fails(tmp_path, caplog, body):
    voice = voice_of(tmp_path, f"def speak(sentence, pace): {body}")
    assert [voice.speak("Stir.", 1), voice.speak("Serve.", 1)] == ["Piper", "Piper"]
    assert len(caplog.messages) == 1
    assert "sk-secret" not in caplog.text


@pytest.mark.parametrize(("code", "cause"), [("", "KeyError"), ("import no_such_engine", "no_such_engine")])
def test_one_that_cannot_load_is_named(tmp_path, code, cause):
    with pytest.raises(KitchenError, match=f"voice.py.*{cause}"):
        voice_of(tmp_path, code)
