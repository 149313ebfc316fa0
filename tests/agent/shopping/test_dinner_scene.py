import sys

import pytest

import main
from benchmarks.ordering.trials import SCENE, import_grocer
from ui import cli


def test_from_a_spoken_budget_to_an_order_received_once(shop, shared_parts, load_engines, monkeypatch, capsys):
    sous = main.Sous()
    sous.offline_planner, sous.embedder, _ = shared_parts
    sous.engines = load_engines
    import_grocer(sous.kitchen(), shop.url)
    monkeypatch.setattr(sys, "argv", ["sous", "replay", str(SCENE)])
    with pytest.raises(SystemExit) as ended:
        cli.run(sous)
    assert ended.value.code == 0, capsys.readouterr()
    [received] = shop.received
    names = [item["name"] for item in received.order["items"]]
    assert "Paper Towels" in names
    assert "Bananas" not in names
