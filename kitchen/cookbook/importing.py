"""Puts many recipes in the cookbook without holding up a Sous that is listening."""

import time
from collections.abc import Iterator, Sequence
from itertools import batched

from kitchen.cookbook.cookbook import Added, Cookbook
from kitchen.importers.document import Found
from kitchen.store.database import Store

BATCH = 25


def add_all(store: Store, found: Sequence[Found]) -> Iterator[Added]:
    cookbook = Cookbook(store)
    for batch in batched(found, BATCH, strict=False):
        began = time.monotonic()
        with store.transaction():
            added = [cookbook.add(each.recipe, each.source_text, each.origin) for each in batch]
        # SQLite has no queue: another writer gets in only if it happens to try while the lock is free.
        time.sleep(2 * (time.monotonic() - began))
        yield from added
