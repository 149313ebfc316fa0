import pytest

import main
from benchmarks.household.conversations import SCRIPTS, faults


@pytest.mark.parametrize("name", SCRIPTS)
def test_a_fact_survives_a_restart(name, shared_parts, tmp_path):
    sous, path = main.Sous(), tmp_path / "sous.db"
    sous.offline_planner, sous.embedder, starters = shared_parts
    starters.copy_to(path).close()
    assert faults(SCRIPTS[name], sous, path) == []
