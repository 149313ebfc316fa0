"""The recorded scene, and killing a real Sous as it sends."""

import json
import os
import subprocess
import sys
import threading
import time
from pathlib import Path

from benchmarks.ordering.shop import LoopbackShop
from kitchen.kitchen import Kitchen
from kitchen.shops.importing import Options

ROOT = Path(__file__).parents[2]
SCENE = ROOT / "audio_fixtures" / "ordering" / "dinner-to-order.yaml"
GROCER = "Corner Market"
PATIENCE_S = 60


def import_grocer(kitchen: Kitchen, order_url: str) -> None:
    options = Options(kind="grocer", currency="USD", order_url=order_url)
    kitchen.shops.import_files([SCENE.with_name("grocer.csv")], GROCER, options)


def kill_while_sending(home: Path, shop: LoopbackShop, after_s: float | None = None) -> None:
    """Confirm an order in `sous chat`, and kill it that long afterwards, or else when the shop has the order.

    The shop holds back its answer until then.
    """
    arrived, killed = threading.Event(), threading.Event()

    def hold() -> None:
        arrived.set()
        killed.wait(PATIENCE_S)

    shop.before_answering = hold
    command = [sys.executable, str(ROOT / "main.py"), "chat", "--json"]
    environment = os.environ | {"SOUS_HOME": str(home), "SOUS_OFFLINE": "1"}
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, text=True, env=environment) as sous:
        try:
            assert sous.stdin and sous.stdout
            print(f"order eggs and butter from {GROCER}\nplace the order", file=sous.stdin, flush=True)
            read_back = [json.loads(sous.stdout.readline())["reply"] for _ in range(2)][-1]
            assert "The total is" in read_back, read_back
            print("place the order", file=sous.stdin, flush=True)
            if after_s is None:
                assert arrived.wait(PATIENCE_S)
            else:
                time.sleep(after_s)
        finally:
            sous.kill()
    killed.set()
