import json

import pytest

from kitchen.importers.document import Problem
from kitchen.importers.sources import expand, find


@pytest.fixture
def save(tmp_path):
    """Saves text, bytes or JSON under a name."""

    def save(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str | bytes) else json.dumps(content)
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path

    return save


@pytest.fixture
def results():
    """The recipes and the problems that a source gives."""

    def results(source):
        found = [result for file in expand(str(source)) for result in find(file, offline=True)]
        problems = [str(result) for result in found if isinstance(result, Problem)]
        return [result.recipe for result in found if not isinstance(result, Problem)], problems

    return results


@pytest.fixture
def recipe_in(save, results):
    def recipe_in(name, content):
        recipes, problems = results(save(name, content))
        assert (len(recipes), problems) == (1, [])
        return recipes[0]

    return recipe_in


@pytest.fixture
def problem_in(save, results):
    def problem_in(name, content):
        recipes, problems = results(save(name, content))
        assert (recipes, len(problems)) == ([], 1)
        return problems[0]

    return problem_in
