import os
import shutil

import huggingface_hub
import pytest

from ui.setup import models
from voice.errors import VoiceError
from voice.hearing.whisper import Whisper

VOICE = "en_US-ljspeech-medium"


def test_a_download_that_breaks_off_leaves_nothing_and_is_tried_again(tmp_path, monkeypatch):
    def download(repository, file, local_dir):
        (local_dir / file).parent.mkdir(parents=True, exist_ok=True)
        (local_dir / file).write_text("half" if failures else "whole")
        if failures and file.endswith(".onnx"):
            raise failures.pop()

    failures = [ConnectionResetError()]
    monkeypatch.setattr(models, "CACHE", tmp_path / "cache")
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    with pytest.raises(VoiceError, match=r"Could not download .* try again"):
        models.piper_file(VOICE)
    assert not list(models.CACHE.rglob("*.onnx"))
    (models.CACHE / f"{VOICE}.partial" / "left by a kill").mkdir(parents=True)
    assert models.piper_file(VOICE).read_text() == "whole"
    assert not list(models.CACHE.glob("*.partial"))


def test_half_a_voice_is_explained(tmp_path, monkeypatch):
    whole = models.piper_file(VOICE)
    monkeypatch.setattr(models, "CACHE", tmp_path / "cache")
    shutil.copy(f"{whole}.json", tmp_path)
    with whole.open("rb") as file:
        (tmp_path / whole.name).write_bytes(file.read(5000))
    with pytest.raises(VoiceError, match="the model is damaged"):
        models.halved_voice(str(tmp_path / whole.name))


def test_half_a_whisper_is_explained(tmp_path, monkeypatch):
    folder = shutil.copytree(models.whisper_folder("base.en"), tmp_path / "whisper")
    os.truncate(folder / "model.bin", 5000)
    monkeypatch.setattr(models, "CACHE", tmp_path / "cache")
    with pytest.raises(VoiceError, match="the model is damaged") as refusal:
        Whisper.load(folder, lambda: models.rewritten_whisper(folder))
    assert str(folder) in str(refusal.value)
    assert not list(models.CACHE.rglob("*.onnx"))


def test_a_wait_meant_as_for_ever_is_one_that_the_system_can_take(tmp_path, monkeypatch):
    def download(repository, file, local_dir):
        local_dir.mkdir(exist_ok=True)
        waits_ms.append(huggingface_hub.constants.HF_HUB_ETAG_TIMEOUT * 1000)

    waits_ms = []
    monkeypatch.setattr(models, "CACHE", tmp_path / "cache")
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_ETAG_TIMEOUT", 10**9)
    models.minilm_folder()
    assert max(waits_ms) < 2**31
