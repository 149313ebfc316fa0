"""Own tools join a registry that lasts as long as the process, so they are tried in a process of their own."""

import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

import main

EXAMPLES = Path(main.__file__).with_name("examples")
PLACES = {
    "nijmegen": {"name": "Nijmegen", "latitude": 51.8, "longitude": 5.9, "country": "The Netherlands"},
    "austin": {"name": "Austin", "latitude": 30.3, "longitude": -97.7, "country": "United States"},
}
WORKS = {"type": "MAINTENANCE", "title": "Breda - Tilburg.", "isActive": True}
FAULT = {"type": "DISRUPTION", "title": "Utrecht - Arnhem.", "isActive": True}
OWN = """
import time
from agent import extensions
from agent.extensions import own_tool

@own_tool(sentences=["feed the starter"])
def feed(context):
    raise SystemExit("secret")

@own_tool(sentences=["check the smoker"])
def smoker(context):
    time.sleep(60)

@own_tool(sentences=["hurry the smoker"])
def hurry(context):
    extensions.ANSWER_S = 0.1
    return "Hurrying."

@own_tool(sentences=["open the {door}"])
def misspelt(context, hatch: str):
    return "Open."
"""
LINES = [
    "is it barbecue weather in Nijmegen?",
    "what's the weather like in Austin",
    "how is the weather in Atlantis",
    "are there any train disruptions?",
    "any delays at Utrecht Centraal?",
    "any delays at Zwolle?",
    "feed the starter",
    "hurry the smoker",
    "check the smoker",
    "set a timer for one minute",
]


class Services(BaseHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        query = {name: values[0] for name, values in parse_qs(address.query).items()}
        if address.path == "/places":
            reply = {"results": [PLACES[query["name"]]]} if query["name"] in PLACES else {}
        elif address.path == "/forecast":
            warm = query["latitude"] == "30.3"
            reply = {"current": {"temperature_2m": 25 if warm else 9.4, "weather_code": 0 if warm else 61}}
        else:
            assert self.headers["Ocp-Apim-Subscription-Key"] == "key"
            by_path = {"": [WORKS, FAULT], "/station/UT": [FAULT, WORKS | {"isActive": False}], "/station/ZL": []}
            reply = by_path[address.path.removeprefix("/disruptions/v3")]
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def chat(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    (home / "tools").mkdir()
    (home / "tools" / "own.py").write_text(OWN)
    (home / "tools" / "broken.py").write_text("def (")
    with ThreadingHTTPServer(("127.0.0.1", 0), Services) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        environment = {name: value for name, value in os.environ.items() if not name.startswith(("OPENAI", "AZURE"))}
        environment |= {"SOUS_HOME": str(home), "SOUS_OFFLINE": "1", "NS_URL": url, "NS_APP_KEY": "key"}
        environment |= {"OPEN_METEO_PLACES_URL": f"{url}/places", "OPEN_METEO_FORECAST_URL": f"{url}/forecast"}
        environment |= {"SOUS_TOOLS": f"{EXAMPLES / 'weather.py'},trains", "PYTHONPATH": str(EXAMPLES)}
        command = [sys.executable, main.__file__, "chat"]
        done = subprocess.run(
            command, input="\n".join(LINES), env=environment, cwd=home, capture_output=True, text=True
        )
        server.shutdown()
    assert done.returncode == 0, done.stderr
    return [line.removeprefix("Sous: ").replace("One moment. ", "") for line in done.stdout.splitlines()], done.stderr


def test_the_weather_is_told_in_the_scale_of_the_place(chat):
    assert chat[0][0].startswith("Not barbecue weather. It's raining and nine degrees Celsius in Nijmegen")
    assert chat[0][1].startswith("Good barbecue weather. It's clear and seventy-seven degrees Fahrenheit in Austin")
    assert chat[0][2] == "I can't find a place called atlantis."


def test_trains_overall_and_by_station(chat):
    assert chat[0][3].endswith("reports two disruptions. Utrecht to Arnhem. Breda to Tilburg.")
    assert chat[0][4].endswith("reports one disruption at Utrecht. Utrecht to Arnhem.")
    assert chat[0][5].endswith("reports no disruptions at Zwolle.")


def test_broken_and_slow_tools_cost_only_their_own_answers(chat):
    replies, notices = chat
    assert replies[6].startswith("The feed tool failed") and "secret" not in replies[6]
    assert replies[8:] == ["The smoker tool took too long.", "Timer set for one minute."]
    assert "broken.py were left out: SyntaxError" in notices and "own.py were left out: KeyError: 'door'" in notices


def test_the_examples_are_off_until_enabled(cook):
    assert cook.says("is it barbecue weather in Nijmegen?")["tools"] == []
