import contextlib
import itertools
import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from benchmarks.dependability import kills
from kitchen.cookbook.export import export
from kitchen.embeddings import Embedder
from kitchen.errors import KitchenError
from kitchen.store.database import FILE_NAME

SOUS = kills.CHAT[:2]


@pytest.fixture
def home():
    folder = Path(os.environ["SOUS_HOME"])
    folder.mkdir()
    return folder


def run(*arguments, said="", **options):
    return subprocess.run([*SOUS, *arguments], input=said, capture_output=True, text=True, timeout=60, **options)


def test_nothing_confirmed_is_lost_to_a_kill(stocked_home):
    assert list(kills.losses(stocked_home, 3)) == []


def test_two_chats_and_an_import_lose_no_update_and_ring_once(stocked_home, tmp_path):
    for number in range(60):
        text = f"# Toast {number}\n## Ingredients\n- {number + 1} slices bread\n## Method\nToast the bread.\n"
        (tmp_path / f"toast-{number}.md").write_text(text)
    lemons = ["add a lemon to the shopping list"] * 20
    chats = [kills.chat(stocked_home, lemons) for _ in range(2)]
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
def test_ctrl_c_ends_a_chat_quietly_and_tells_of_a_running_timer(stocked_home):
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
def test_a_damaged_store_is_named_and_left_alone(stocked_home, damage):
    store = stocked_home / FILE_NAME
    store.write_bytes(damaged := damage(store.read_bytes()))
    result = run("chat", said="add milk to the list\n")
    assert result.returncode == 1
    assert result.stderr.startswith(f"The store at {store} is damaged")
    assert store.read_bytes() == damaged


def test_a_garbled_record_is_damage_too(cook):
    cook.says("I'm allergic to nuts")
    cook.kitchen.store.execute("UPDATE records SET value = substr(value, 1, 10)")
    assert cook.hears("is granola safe").startswith("The store is damaged")
    with pytest.raises(KitchenError, match="is damaged"):
        cook.kitchen.store.check()


def test_a_correction_replaces_what_it_corrects_though_time_has_passed(cook):
    clock = itertools.count(cook.now, 0.001)
    cook.kitchen.clock = lambda: next(clock)
    timers = cook.says("set a pasta timer for nine minutes", "no, ten")["timers"]
    assert [timer["seconds"] for timer in timers] == [600]


@pytest.mark.skipif(sys.platform != "linux", reason="the cache is found another way")
def test_onnx_runtime_makes_no_device_id(tmp_path):
    environment = {"XDG_CACHE_HOME": str(tmp_path / "cache"), "PYTHONPATH": str(Path(SOUS[1]).parent)}
    subprocess.run([sys.executable, "-c", "import main, onnxruntime"], env=environment, check=True)
    assert not list(tmp_path.rglob("deviceid"))


def test_a_home_that_cannot_be_written_is_explained(home, monkeypatch):
    (home / "file").write_text("mine")
    monkeypatch.setenv("SOUS_HOME", str(home / "file" / "sous"))
    result = run("chat")
    assert result.returncode == 1
    assert "set SOUS_HOME to another" in result.stderr
    assert "Traceback" not in result.stderr


@pytest.fixture
def no_file_may_grow():
    """The system refuses this process's writes, as on a full disk."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)

    @contextlib.contextmanager
    def meanwhile():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10, limits[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)

    return meanwhile


def test_an_alarm_that_cannot_be_stopped_ends_by_itself(cook, no_file_may_grow):
    cook.says("add milk to the list", "set a timer for one minute")
    with no_file_may_grow():
        rings = [cook.waits(60), cook.waits(1)]
        refusals = [cook.hears("stop"), cook.hears("add jam to the list")]
        rings += [cook.waits(30) for _ in range(4)]
    assert [len(each) for each in rings] == [1, 0, 1, 1, 0, 0]
    assert all("couldn't save" in each for each in refusals)
    assert cook.says("add tea to the list")["shopping_list"] == ["milk", "tea"]


def test_an_export_that_fails_leaves_no_half_file(cook, no_file_may_grow, tmp_path):
    with pytest.raises(KitchenError, match="can't write"), no_file_may_grow():
        export(cook.kitchen.store, tmp_path / "out")
    assert not list((tmp_path / "out").iterdir())


def test_a_store_that_turns_read_only_is_not_spelt_out_aloud(cook):
    cook.kitchen.store.execute("PRAGMA query_only = ON")
    assert cook.hears("add milk to the list").startswith("I can't write to the store. Make its folder writable")


def test_half_a_model_is_explained_and_a_damaged_cache_is_done_without(shared_parts, tmp_path):
    whole = shared_parts[1]
    folder = shutil.copytree(whole.folder, tmp_path / "model", ignore=shutil.ignore_patterns("*.npz", "phrases.*"))
    (folder / "phrases.db").write_bytes(b"not a database" * 500)
    assert (Embedder(folder).embed_remembering(["soup"]) == whole.embed(["soup"])).all()
    os.truncate(folder / "onnx" / "model_quantized.onnx", 5000)
    with pytest.raises(KitchenError, match="delete it"):
        Embedder(folder)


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
