import json
import subprocess
import sys

import pytest

import main
from kitchen.errors import KitchenError
from ui.setup.settings import load_settings

CHAT = [sys.executable, main.__file__, "chat", "--json"]


def test_the_recipe_step_and_timers_survive_a_kill(stocked_home):
    with subprocess.Popen(CHAT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as first:
        print("let's make pancakes\n\ngo to step three and set an egg timer for an hour", file=first.stdin, flush=True)
        turns = [json.loads(first.stdout.readline()) for _ in range(2)]
        first.kill()
    assert set(turns[0]) == {
        "heard",
        "reply",
        "planner",
        "tools",
        "recipe",
        "step",
        "offered",
        "shopping_list",
        "timers",
    }
    later = subprocess.run(CHAT, input=b"\xff\xfe\x00\nwhere was I?\n", capture_output=True, check=True)
    turn = json.loads(later.stdout.splitlines()[-1])
    assert (turn["recipe"], turn["step"], turn["timers"][0]["label"]) == ("Pancakes", 3, "egg")


def write_config(tmp_path, text):
    (tmp_path / "home").mkdir(exist_ok=True)
    (tmp_path / "home" / "config.toml").write_text(text, encoding="utf-8")


def test_settings_come_from_the_environment_then_dotenv_then_the_config(tmp_path, monkeypatch):
    write_config(tmp_path, '\ufeffWake-Word = "jarvis"\r\nopenai_base_url = "http://localhost:1/v1"\r\n')
    assert (load_settings().wake_word, load_settings().openai_base_url) == ("jarvis", "http://localhost:1/v1")
    (tmp_path / ".env").write_text("SOUS_WAKE_WORD=computer\nOPENAI_BASE_URL=http://localhost:2/v1")
    assert (load_settings().wake_word, load_settings().openai_base_url) == ("computer", "http://localhost:2/v1")
    monkeypatch.setenv("SOUS_WAKE_WORD", "alfred")
    assert load_settings().wake_word == "alfred"


@pytest.mark.parametrize(
    ("text", "cause"), [("wake_word = chef", "line 1"), ("ofline = true", "ofline"), ("voice = 3", "voice")]
)
def test_a_bad_config_names_the_cause(tmp_path, text, cause):
    write_config(tmp_path, text)
    with pytest.raises(KitchenError, match=cause):
        load_settings()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("SOUS_OFLINE=1", "did you mean SOUS_OFFLINE"),
        ("SOUS_OFFLINE: 1", "SOUS_OFFLINE=value"),
        ("set SOUS_OFFLINE=1", "SOUS_OFFLINE=value"),
        ("$env:SOUS_OFFLINE=1", "SOUS_OFFLINE=value"),
        ("SOUS_TOOLS=trains.py SOUS_OFFLINE=1", "SOUS_OFFLINE=value"),
        ("OPENAI_API_KEY=sk-1\nOPENAI_BASE_URL: http://localhost:8080/v1", "OPENAI_BASE_URL=value"),
        (r'SOUS_HOME="C:\new"', "single quotes"),
    ],
)
def test_a_dotenv_line_that_would_be_misread_names_the_cause(tmp_path, monkeypatch, text, cause):
    monkeypatch.delenv("SOUS_HOME")
    monkeypatch.setattr("ui.setup.sources._config", lambda _: {})
    (tmp_path / ".env").write_text(text)
    with pytest.raises(KitchenError, match=cause):
        load_settings()


@pytest.mark.parametrize("name", [".env", "home/config.toml"])
@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_settings_file_in_another_encoding_is_named(tmp_path, name, encoding):
    (tmp_path / "home").mkdir(exist_ok=True)
    (tmp_path / name).write_text('SOUS_WAKE_WORD="Zoë"', encoding=encoding)
    with pytest.raises(KitchenError, match=f"{name} can't be read as UTF-8"):
        load_settings()


def test_the_rest_of_a_dotenv_is_left_to_other_programs(tmp_path, caplog):
    (tmp_path / ".env").write_text("# SOUS_PORT 1\nnonsense here\nSOUS_BIN_DAY=2\nA=$SOUS_X\nexport SOUS_PORT = 9\n")
    assert load_settings().port == 9
    assert not caplog.records
