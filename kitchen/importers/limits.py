"""How much is accepted. Each limit is far above any real recipe, page or export."""

from kitchen.errors import KitchenError

MEGABYTE = 1_000_000

TEXT_BYTES = 500_000
TEXT_LINES = 15_000
MARKDOWN_MARKS = 10_000
FRONT_MATTER_VALUES = 2_000
PAGE_BYTES = 10 * MEGABYTE
PAGE_TAGS = 100_000
PAGE_NESTING = 250
TAG_ATTRIBUTES = 500
DATA_BYTES = 100 * MEGABYTE
DATA_MARKS = 3_000_000
FILE_RECIPES = 25_000
NESTING = 50

UNPACKED_BYTES = 50 * MEGABYTE
UNPACKED_RATIO = 20  # a large archive may unpack to this many times its own size
ARCHIVE_FILES = 50_000
ARCHIVE_DEPTH = 3

TITLE_CHARACTERS = 300
INGREDIENTS = 300
INGREDIENT_CHARACTERS = 1_000
METHOD_CHARACTERS = 30_000
RECIPE_CHARACTERS = 100_000


def size(size_bytes: int) -> str:
    return f"{size_bytes // MEGABYTE:,} MB" if size_bytes >= MEGABYTE else f"{size_bytes // 1000} kB"


def too_big(limit_bytes: int) -> KitchenError:
    return KitchenError(f"It is over the limit of {size(limit_bytes)}.")


def check_marks(text: str, marks: str, what: str) -> None:
    """Counted before parsing, since a few bytes of data can take a hundred in memory."""
    if sum(map(text.count, marks)) > DATA_MARKS:
        raise KitchenError(f"It is over the limit of {DATA_MARKS:,} {what}.")


def too_deep() -> KitchenError:
    return KitchenError(f"It is nested deeper than the limit of {NESTING} levels.")
