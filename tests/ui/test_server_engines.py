"""From the settings to the wire, against a loopback server that is as strict as the real ones."""

import email
import io
import json
import sys
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import urlsplit

import numpy as np
import pytest
import soundfile
from azure.core.credentials import AccessToken
from azure.core.exceptions import ClientAuthenticationError

import main
from kitchen.errors import KitchenError
from ui.setup.openai_client import audio_client, chat_client
from ui.setup.server_engines import with_servers
from ui.setup.settings import Settings
from voice.audio import Audio
from voice.engines import Engines
from voice.recordings import read_recording
from voice.replay import Replay, VirtualClock
from voice.servers import FIRST_REST_S, Attempts, ServerTranscriber

KEY = "sk-very-secret"
TONE = (0.3 * np.sin(np.arange(8000) / 5)).astype(np.float32)
LOCAL_AUDIO = Audio(TONE, 16_000)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.requests.append(self)
        self.server.awake.wait()
        routes = {"transcriptions": self.transcription, "speech": self.speech}
        try:
            reply = self.server.canned or routes[urlsplit(self.path).path.rpartition("/audio/")[2]](body)
        except (AssertionError, KeyError) as error:
            reply = 400, "text/plain", repr(error).encode()
        status, kind, content = reply
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def transcription(self, body):
        form = email.message_from_bytes(f"Content-Type: {self.headers['Content-Type']}\r\n\r\n".encode() + body)
        parts = {part.get_param("name", header="content-disposition"): part for part in form.get_payload()}
        file = parts.pop("file")
        assert file.get_filename().endswith(".wav")
        assert soundfile.info(io.BytesIO(file.get_payload(decode=True))).duration == 0.5
        fields = {name: part.get_payload() for name, part in parts.items()}
        language = {"gpt-transcribe": {"languages[]": "en"}, "whisper-1": {"language": "en"}, "ears": {}}
        assert fields == {"model": fields["model"], "response_format": "json", **language[fields["model"]]}
        return 200, "application/json", b'{"text": " Next step. "}'

    def speech(self, body):
        assert json.loads(body) == {
            "model": "kokoro",
            "voice": "alloy",
            "input": "Stir well.",
            "speed": 0.8,
            "response_format": "wav",
        }
        wav = io.BytesIO()
        soundfile.write(wav, TONE, 22_050, format="WAV")
        streamed = wav.getbuffer()
        streamed[4:8] = streamed[40:44] = b"\xff" * 4  # a server that streams cannot know the length
        return 200, "audio/wav", bytes(streamed)

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.requests, server.canned, server.awake = [], None, threading.Event()
        server.awake.set()
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.awake.set()
        server.shutdown()


@pytest.fixture
def entra(monkeypatch):
    """Stands in for Microsoft's sign-in service."""

    class Credential:
        signed_in = True

        def get_token(self, *scopes, **_):
            assert scopes == ("https://ai.azure.com/.default",)
            if not self.signed_in:
                raise ClientAuthenticationError("no account")
            return AccessToken("entra-token", 2**40)

    monkeypatch.setattr("azure.identity.DefaultAzureCredential", Credential)
    return Credential


class LocalVoice:
    def speak(self, sentence, pace):
        return LOCAL_AUDIO


def engines(**settings):
    return with_servers(Engines(None, LocalVoice(), None), Settings(**settings))


def both_engines(server):
    return engines(
        openai_base_url=server.url, openai_api_key=KEY, transcription_model="gpt-transcribe", speech_model="kokoro"
    )


@pytest.mark.parametrize("model", ["gpt-transcribe", "whisper-1", "ears"])
def test_each_model_is_sent_only_the_fields_it_takes(server, model):
    remote = engines(openai_base_url=f"{server.url}/v1", openai_api_key=f"{KEY}\n", transcription_model=model)
    assert remote.remote_transcriber.transcribe(TONE) == "Next step."
    assert [(r.path, r.headers["Authorization"]) for r in server.requests] == [
        ("/v1/audio/transcriptions", f"Bearer {KEY}")
    ]


def test_speech_keeps_the_rate_of_the_server(server):
    audio = both_engines(server).synthesizer.speak("Stir well.", 0.8)
    assert audio.rate == 22_050
    assert audio.samples == pytest.approx(TONE, abs=1e-3)


def test_a_key_alone_sends_no_audio(server):
    local = engines(openai_base_url=server.url, openai_api_key=KEY)
    assert local.remote_transcriber is None
    assert isinstance(local.synthesizer, LocalVoice)


def test_what_the_server_would_refuse_is_not_sent(server):
    remote = both_engines(server)
    assert remote.remote_transcriber.transcribe(TONE[:1000]) is None
    assert remote.synthesizer.speak("stir " * 1000, 1) is LOCAL_AUDIO
    assert not server.requests


def test_an_engine_with_its_own_server_is_not_given_the_key(server, monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, KEY)
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"Authorization: Bearer {KEY}\napi-key: {KEY}")
    assert engines(speech_url=server.url, speech_model="kokoro").synthesizer.speak("Stir well.", 0.8).rate == 22_050
    assert KEY not in str(server.requests[0].headers)
    engines(speech_url=server.url.replace("//", "//me:pw@"), speech_model="kokoro").synthesizer.speak("Stir well.", 0.8)
    assert server.requests[1].headers["Authorization"] == "Basic bWU6cHc="


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ((401, "application/json", json.dumps({"error": {"message": f"Wrong key {KEY}"}}).encode()), "refused the key"),
        ((404, "text/html", b"<h1>Not found</h1>"), "no such model"),
        ((429, "application/json", b"{}"), "quota"),
        ((503, "text/plain", b""), "error 503"),
        ((200, "text/html", b"<h1>Sign in to the Wi-Fi</h1>"), "cannot be used"),
        ((200, "application/json", b'{"text": null}'), "cannot be used"),
        ((200, "application/json", b'{"text": '), "cannot be used"),
    ],
)
def test_a_failing_server_is_asked_once_and_the_local_engines_answer(server, caplog, reply, cause):
    server.canned = reply
    remote = both_engines(server)
    for _ in range(3):
        assert remote.remote_transcriber.transcribe(TONE) is None
        assert remote.synthesizer.speak("Stir well.", 0.8) is LOCAL_AUDIO
    assert len(server.requests) == 2
    assert [cause in message for message in caplog.messages] == [True, True]
    assert KEY not in caplog.text


def test_a_server_on_this_machine_is_not_reached_through_a_proxy(server, monkeypatch):
    monkeypatch.setenv("http_proxy", server.url)
    monkeypatch.setenv("no_proxy", "")
    assert both_engines(server).remote_transcriber.transcribe(TONE) == "Next step."
    assert server.requests[0].path == "/audio/transcriptions"  # a proxy is sent the whole URL


def test_a_server_that_has_gone_is_named_as_such(server, caplog):
    server.shutdown()
    server.server_close()
    assert both_engines(server).synthesizer.speak("Stir well.", 0.8) is LOCAL_AUDIO
    assert "cannot be reached" in caplog.text


def test_a_stalled_server_rests_longer_each_time_and_is_used_again_once_it_recovers(server, caplog):
    now_s = 0
    client = audio_client(Settings(), server.url)
    transcriber = ServerTranscriber(client, "ears", Attempts("transcription", lambda: now_s, patience_s=0.5))
    server.awake.clear()
    assert transcriber.transcribe(TONE) is None
    now_s += FIRST_REST_S
    assert transcriber.transcribe(TONE) is None
    server.awake.set()
    now_s += FIRST_REST_S
    assert transcriber.transcribe(TONE) is None
    now_s += FIRST_REST_S
    assert transcriber.transcribe(TONE) == "Next step."
    assert ["too slow" in message for message in caplog.messages] == [True]


@pytest.mark.parametrize("suffix", ["", "/", "/openai/v1/"])
def test_azure_with_a_key(server, suffix):
    azure = {"azure_openai_endpoint": server.url + suffix, "azure_openai_api_key": KEY}
    assert engines(**azure, transcription_model="ears").remote_transcriber.transcribe(TONE) == "Next step."
    [request] = server.requests
    assert request.path == "/openai/deployments/ears/audio/transcriptions?api-version=2025-03-01-preview"
    assert request.headers["api-key"] == KEY
    assert chat_client(Settings(**azure)).base_url == f"{server.url}/openai/v1/"
    assert chat_client(Settings(**azure, openai_api_version="2026-01-01")).default_query == {
        "api-version": "2026-01-01"
    }


def test_azure_with_entra_id(server, entra):
    settings = Settings(azure_openai_endpoint=server.url, offline=False)
    for client in (audio_client(settings, None), chat_client(settings)):
        assert ServerTranscriber(client, "ears").transcribe(TONE) == "Next step."
    assert [request.headers["Authorization"] for request in server.requests] == ["Bearer entra-token"] * 2


def test_entra_id_when_not_signed_in(server, entra, caplog):
    entra.signed_in = False
    remote = engines(azure_openai_endpoint=server.url, offline=False, transcription_model="ears")
    assert remote.remote_transcriber.transcribe(TONE) is None
    assert "sign in" in caplog.text


def test_entra_id_without_its_package(server, monkeypatch):
    monkeypatch.setitem(sys.modules, "azure.identity", None)
    with pytest.raises(KitchenError, match="azure extra"):
        chat_client(Settings(azure_openai_endpoint=server.url, offline=False))


def test_only_speech_after_the_wake_word_reaches_the_server(server, cook, pytestconfig):
    heard = []
    observer = SimpleNamespace(turn=lambda turn: heard.append(turn.record()["heard"]), notice=pytest.fail)
    remote = with_servers(main.Sous().engines(), Settings(transcription_url=server.url, transcription_model="ears"))
    server.canned = 200, "application/json", b'{"text": "Chef, go to step six."}'
    cook.says("let's make pancakes")
    with closing(Replay(cook.conversation, remote, observer, VirtualClock(cook.now))) as replay:
        for clip, requests in [("ill-try-that-next-time", 0), ("next-step", 0), ("chef-go-to-step-one", 1)]:
            replay.play(read_recording(pytestconfig.rootpath / f"audio_fixtures/clips/john/{clip}.ogg"))
            replay.settle()
            assert len(server.requests) == requests, clip
    assert len(heard) == 2
    assert "step six" in heard[1]
