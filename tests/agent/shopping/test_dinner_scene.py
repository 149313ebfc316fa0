import main
from benchmarks.ordering.trials import SCENE, import_grocer


def test_from_a_spoken_budget_to_an_order_received_once(replay, stocked_home, shop):
    import_grocer(main.Sous().kitchen(), shop.url)
    status, _, report = replay(SCENE)
    assert status == 0, report
    [received] = shop.received
    names = [item["name"] for item in received.order["items"]]
    assert "Paper Towels" in names
    assert "Bananas" not in names
