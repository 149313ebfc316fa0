import functools
import gc
import json
import os
import sys
import uuid
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import settings

import main
from kitchen.store.database import FILE_NAME, Store
from ui import cli

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")
gc.set_threshold(main.COLLECT_IN_CONVERSATION)


def pytest_xdist_auto_num_workers(config):
    """Two workers for the whole suite, and none for a part of it, which would spend its time starting them."""
    return 2 if config.args_source is pytest.Config.ArgsSource.TESTPATHS else 0


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that listen in real time go first and one at a time, while the other worker has only text to read."""
    for item in items:
        if "room" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("room"))


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    """Keep every test away from the user's data, keys and outside services."""
    for name in list(os.environ):
        if name.startswith(("SOUS_", "OPENAI_", "AZURE_")) and name != "SOUS_TEST_DATA":
            monkeypatch.delenv(name)
    monkeypatch.setenv("SOUS_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("SOUS_OFFLINE", "1")
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # or each process compiles Sous anew
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def no_contained_faults(caplog):
    """Sous carries on after a fault in a tool, but a test must not."""
    caplog.set_level("DEBUG", logger="sous")
    yield
    assert not [record.getMessage() for record in caplog.get_records("call") if record.name == "sous"]


TEST_DATA = Path(folder).resolve() if (folder := os.environ.get("SOUS_TEST_DATA")) else None


@pytest.fixture(scope="session")
def test_data():
    if TEST_DATA is None:
        pytest.skip("SOUS_TEST_DATA does not name the folder of third-party test data")
    return TEST_DATA


class Cook:
    """Talks to a Sous of its own, on a clock that moves only when told to."""

    def __init__(self, sous, store=None, now=None):
        self.now = now or datetime(2027, 1, 5, 17).timestamp()
        self._sous = sous
        self.kitchen = sous.kitchen(store, lambda: self.now)
        self.conversation = sous.conversation(self.kitchen)

    def says(self, *lines):
        """Addressed turns; gives the last as `--json` would print it."""
        return [self._finish(self.conversation.respond(line)) for line in lines][-1]

    def hears(self, line):
        """The reply to an addressed turn."""
        return self.says(line)["reply"]

    def is_overheard(self, line):
        """A turn without the wake word, or None if it got silence."""
        plan = self.conversation.interpret(line, addressed=False)
        return None if plan.ignored else self._finish(self.conversation.commit(plan))

    def waits(self, seconds):
        """What is announced after that long."""
        self.now += seconds
        return [turn.record()["reply"] for turn in self.conversation.announcements()]

    def restarted(self):
        return Cook(self._sous, Store(self.kitchen.store.path), self.now)

    def _finish(self, turn):
        list(turn.sentences())
        self.conversation.finished_speaking()
        return turn.record()


@pytest.fixture(scope="session")
def shared_parts(tmp_path_factory):
    """The planner and a store with the starter cookbook, which are slow to make."""
    sous = main.Sous()
    store = Store(tmp_path_factory.mktemp("starters") / "sous.db")
    sous.kitchen(store).finder.refresh()
    return sous.offline_planner, sous.embedder, store


@pytest.fixture(scope="session")
def load_engines():
    """Whisper and Piper, loaded once, under the settings of the first test to ask."""
    return functools.cache(lambda: main.Sous().engines())


@pytest.fixture
def engines(load_engines):
    return load_engines()


@pytest.fixture
def replay(shared_parts, load_engines, monkeypatch, capsys):
    """Runs the command, on models that are loaded only once."""

    def run(*arguments):
        sous = main.Sous()
        sous.offline_planner, sous.embedder, _ = shared_parts
        sous.engines = load_engines
        monkeypatch.setattr(sys, "argv", ["sous", "replay", "--json", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            cli.run(sous)
        printed = capsys.readouterr()
        return ended.value.code, [json.loads(line) for line in printed.out.splitlines()], printed.err

    return run


@pytest.fixture
def stocked_home(shared_parts):
    """A home that spares a real process its first run's work."""
    folder = Path(os.environ["SOUS_HOME"])
    folder.mkdir(exist_ok=True)
    shared_parts[2].copy_to(folder / FILE_NAME).close()
    return folder


@pytest.fixture
def new_cook(shared_parts, tmp_path):
    """Makes a `Cook` under the settings that the environment holds by then."""

    def make(store=None, now=None):
        sous = main.Sous()
        sous.offline_planner, sous.embedder, starters = shared_parts
        return Cook(sous, store or starters.copy_to(tmp_path / f"{uuid.uuid4().hex}.db"), now)

    return make


@pytest.fixture
def cook(new_cook):
    return new_cook()
