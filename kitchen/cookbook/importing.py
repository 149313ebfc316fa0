"""Puts many recipes in the cookbook without holding up a Sous that is listening."""

import time
from collections.abc import Iterable, Iterator
from itertools import batched

from kitchen.cookbook.cookbook import Added, Cookbook
from kitchen.importers.document import Found
from kitchen.store.database import Store

BATCH = 25


def add_all(store: Store, found: Iterable[Found]) -> Iterator[Added]:
    """Takes the recipes as it needs them, so that the next ones can be read while the store is left free."""
    cookbook, free_until = Cookbook(store), 0.0
    for batch in batched(found, BATCH, strict=False):
        # SQLite has no queue: another writer gets in only if it happens to try while the lock is free.
        time.sleep(max(0, free_until - time.monotonic()))
        began = time.monotonic()
        with store.transaction():
            added = [cookbook.add(each.recipe, each.source_text, each.origin) for each in batch]
        free_until = time.monotonic() + 2 * (time.monotonic() - began)
        yield from added
