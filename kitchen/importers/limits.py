"""How much is accepted. Each limit is far above any real recipe, page or export."""

from kitchen.errors import KitchenError

MEGABYTE = 1_000_000

TEXT_BYTES = 200_000
PAGE_BYTES = 10 * MEGABYTE
DATA_BYTES = 100 * MEGABYTE
ARCHIVE_BYTES = 2_000 * MEGABYTE
ARCHIVE_FILES = 100_000
ARCHIVE_DEPTH = 3
NESTING = 50

TITLE_CHARACTERS = 300
INGREDIENTS = 300
INGREDIENT_CHARACTERS = 1_000
RECIPE_CHARACTERS = 100_000


def too_big(limit_bytes: int) -> KitchenError:
    size = f"{limit_bytes // MEGABYTE:,} MB" if limit_bytes >= MEGABYTE else f"{limit_bytes // 1000} kB"
    return KitchenError(f"It is over the limit of {size}.")


def too_deep() -> KitchenError:
    return KitchenError(f"It is nested deeper than the limit of {NESTING} levels.")
