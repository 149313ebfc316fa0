import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from benchmarks.dependability import kills
from kitchen.store.database import FILE_NAME

SOUS = kills.CHAT[:2]


@pytest.fixture
def home():
    folder = Path(os.environ["SOUS_HOME"])
    folder.mkdir()
    return folder


def run(*arguments, said="", **options):
    return subprocess.run([*SOUS, *arguments], input=said, capture_output=True, text=True, timeout=60, **options)


def test_nothing_confirmed_is_lost_to_a_kill(home):
    assert list(kills.losses(home, 3)) == []


def test_two_chats_and_an_import_lose_no_update_and_ring_once(home, tmp_path):
    for number in range(60):
        text = f"# Toast {number}\n## Ingredients\n- {number + 1} slices bread\n## Method\nToast the bread.\n"
        (tmp_path / f"toast-{number}.md").write_text(text)
    lemons = ["add a lemon to the shopping list"] * 20
    chats = [kills.chat(home, lemons), kills.chat(home, lemons)]
    assert run("import", *map(str, tmp_path.glob("*.md"))).returncode == 0
    for chat in chats:
        assert all(chat.stdout.readline() for _ in lemons)
    chats[0].stdin.write("set a timer for one second\n")
    chats[0].stdin.flush()
    chats[0].stdout.readline()
    time.sleep(3)
    alarms = [json.loads(line) for chat in chats for line in chat.communicate()[0].splitlines()]
    assert [(alarm["heard"], alarm["shopping_list"]) for alarm in alarms] == [("", ["40 lemons"])]
    assert run("recipes").stdout.count("Toast ") >= 60


@pytest.mark.skipif(sys.platform == "win32", reason="no signals")
def test_ctrl_c_ends_a_chat_quietly_and_tells_of_a_running_timer(home):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    restore = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen(kills.CHAT, text=True, **pipes, **restore) as chat:
        chat.stdin.write("set a pasta timer for nine minutes\n")
        chat.stdin.flush()
        chat.stdout.readline()
        chat.send_signal(signal.SIGINT)
        chat.wait(10)
        errors = chat.stderr.read()
    assert "Traceback" not in errors
    assert "pasta timer" in errors


@pytest.mark.parametrize("damage", [lambda data: b"not a database" * 500, lambda data: data[:100] + b"\xff" * 9000])
def test_a_damaged_store_is_named_and_left_alone(home, damage):
    run("recipes")
    store = home / FILE_NAME
    store.write_bytes(damaged := damage(store.read_bytes()))
    result = run("chat", said="add milk to the list\n")
    assert result.returncode == 1
    assert result.stderr.startswith(f"The store at {store} is damaged")
    assert store.read_bytes() == damaged


def test_a_home_that_cannot_be_written_is_explained(home, monkeypatch):
    (home / "file").write_text("mine")
    monkeypatch.setenv("SOUS_HOME", str(home / "file" / "sous"))
    result = run("chat")
    assert result.returncode == 1
    assert "set SOUS_HOME to another" in result.stderr
    assert "Traceback" not in result.stderr


def test_a_full_disk_confirms_nothing_and_still_answers_and_rings(cook):
    cook.says("let's make pancakes", "set a timer for one minute")
    store = cook.kitchen.store
    store.execute(f"PRAGMA max_page_count = {store.execute('PRAGMA page_count')[0][0]}")
    turns = [cook.says("add a lemon to the shopping list") for _ in range(60)]
    confirmed = sum("disk is full" not in turn["reply"] for turn in turns)
    assert confirmed < len(turns)
    kept = " ".join(cook.restarted().kitchen.shopping_list.lines())
    assert kept.startswith(f"{confirmed} lemon") if confirmed else not kept
    assert "flour" in cook.hears("how much flour")
    assert cook.waits(60)
