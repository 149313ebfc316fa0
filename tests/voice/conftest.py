import functools

import pytest

import main

load_engines = functools.cache(lambda: main.Sous().engines())


@pytest.fixture
def engines():
    return load_engines()
