"""`python -m benchmarks.ordering [scene|kills]`"""

import os
import subprocess
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import main
from benchmarks.ordering.shop import LoopbackShop
from benchmarks.ordering.trials import ROOT, SCENE, import_grocer, kill_while_sending

DELAYS_S = (0, 0.002, 0.004, 0.008, 0.016, 0.032, 0.064, 0.128, 0.256, 0.512, None, None)
INSISTING = ("yes", "place the order", "place the order", "place the order", "place the order")


def fresh_sous(home: str) -> main.Sous:
    os.environ.update(SOUS_HOME=home, SOUS_OFFLINE="1")
    return main.Sous()


def scene() -> bool:
    with TemporaryDirectory() as home, LoopbackShop() as shop:
        import_grocer(fresh_sous(home).kitchen(), shop.url)
        replay = subprocess.run([sys.executable, ROOT / "main.py", "replay", SCENE], check=False)
        print(f"Orders received by the shop: {len(shop.received)}")
        return replay.returncode == 0 and len(shop.received) == 1


def kills() -> bool:
    """After each kill, Sous is started on the same store by a cook who keeps asking for the order to be placed."""
    outcomes: Counter[tuple[int, bool, int]] = Counter()
    planner = None
    for delay_s in DELAYS_S:
        with TemporaryDirectory() as home, LoopbackShop() as shop:
            import_grocer(fresh_sous(home).kitchen(), shop.url)
            kill_while_sending(Path(home), shop, delay_s)
            before, sous = len(shop.received), fresh_sous(home)
            sous.offline_planner = planner = planner or sous.offline_planner
            conversation = sous.conversation(sous.kitchen(sous.store))
            told = any("don't know whether" in turn.record()["reply"] for turn in conversation.announcements())
            for line in INSISTING:
                list(conversation.respond(line).sentences())
            outcomes[before, told, len(shop.received)] += 1
    print("Kills | Received before the restart | Reported as unknown | Received in all")
    for (before, told, in_all), count in sorted(outcomes.items()):
        print(f"{count} | {before} | {'yes' if told else 'no'} | {in_all}")
    return all(in_all == (before if told else 1) and (told or not before) for before, told, in_all in outcomes)


if __name__ == "__main__":
    results = [part() for part in (scene, kills) if part.__name__ in (sys.argv[1:] or ["scene", "kills"])]
    sys.exit(0 if results and all(results) else 1)
