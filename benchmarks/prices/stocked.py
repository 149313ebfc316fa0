"""Shops on a scratch store."""

import time
from pathlib import Path

from kitchen.services import Services
from kitchen.shops.shops import Shops
from kitchen.store.database import FILE_NAME, Store

ALDI = "prices/aldi-us-2025-12-06"


def shops_in(folder: Path) -> Shops:
    return Shops(Store(folder / FILE_NAME), Services(offline=True), time.time)
