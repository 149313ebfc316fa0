from datetime import datetime

import pytest

from kitchen.services import Services
from kitchen.shops.importing import Options
from kitchen.shops.shops import Shops
from kitchen.store.database import Store


@pytest.fixture
def shops(tmp_path):
    return Shops(Store(tmp_path / "sous.db"), Services(), datetime(2027, 1, 5, 17).timestamp)


@pytest.fixture
def imported(shops, tmp_path):
    """Imports a price list's text, and gives the shop's products by name."""

    def run(text, name="Corner", file="list.csv", **options):
        (tmp_path / file).write_text(text, encoding="utf-8")
        read, run.changes = shops.import_files([tmp_path / file], name, Options(**options))
        run.notes = " ".join(read.notes)
        return {", ".join(filter(None, (each.name, each.variant))): each for each in shops.products(read.shop)}

    return run
