import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    """Keep every test away from the user's data, keys and outside services."""
    for name in list(os.environ):
        if name.startswith(("SOUS_", "OPENAI_", "AZURE_")) and name != "SOUS_TEST_DATA":
            monkeypatch.delenv(name)
    monkeypatch.setenv("SOUS_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("SOUS_OFFLINE", "1")
    monkeypatch.chdir(tmp_path)


TEST_DATA = Path(folder).resolve() if (folder := os.environ.get("SOUS_TEST_DATA")) else None


@pytest.fixture(scope="session")
def test_data():
    if TEST_DATA is None:
        pytest.skip("SOUS_TEST_DATA does not name the folder of third-party test data")
    return TEST_DATA
