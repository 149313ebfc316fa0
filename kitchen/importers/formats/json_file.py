"""JSON that holds one recipe or many, in any shape that `kitchen.importers.records` knows."""

import json
from collections.abc import Iterator

from kitchen.errors import KitchenError
from kitchen.importers import limits
from kitchen.importers.document import Document
from kitchen.importers.draft import Draft
from kitchen.importers.record import drafts_in

SUFFIXES = (".json", ".jsonld", ".paprikarecipe")
LIMIT_BYTES = limits.DATA_BYTES


def read(document: Document) -> Iterator[tuple[Draft, str]]:
    try:
        data = json.loads(document.content, strict=False)
    except UnicodeDecodeError as error:
        raise KitchenError("It isn't UTF-8 text, so save it as UTF-8 and try again.") from error
    except ValueError as error:
        raise KitchenError(f"It isn't valid JSON, or is cut short ({error}).") from error
    return drafts_in(data)
