"""Which row is the header, and what each column holds."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from kitchen.errors import KitchenError
from kitchen.foods.rows import rows as table_rows
from kitchen.shops.currencies import currencies_called
from kitchen.shops.reading import limits
from kitchen.shops.reading.prices import is_a_price
from kitchen.shops.reading.tables import Row
from kitchen.speech.phrases import listed

_LOOSELY = 5  # the rank of a heading that only holds a known word, as "delivered prices" does
_LOOSE_ROLES = ("price", "name", "size", "unit", "date", "category", "brand")
_NOT_ITSELF = {"id", "code", "url", "link", "image", "file", "per", "tax", "vat", "change", "type", "number", "no"}
_SEVERAL = ("category", "variant", "ignore")
_PORTION = re.compile(
    r"(?:price )?(small|medium|large|regular|half|full|whole|single|double|glas|bottle|sm|md|lg|\d+(?: inch)?)"
    r"(?: price)?"
)
_PER_MEASURE = re.compile(r"(?:per |/ ?)(?:100 ?)?(?:kg|kilo|g|lb|pound|oz|l|litre|liter|ml)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Layout:
    start: int  # the index of the first row under the header
    headings: list[str]
    columns: dict[str, list[int]]  # by role

    def cell(self, row: Row, role: str) -> str:
        cells = self.cells(row, role)
        return cells[0] if cells else ""

    def cells(self, row: Row, role: str) -> list[str]:
        return [row.cells[index] for index in self.columns.get(role, ()) if index < len(row.cells)]


@cache
def _known() -> dict[str, tuple[str, int]]:
    return {
        heading: (role, rank)
        for role, ranks in reversed(list(table_rows(Path(__file__).with_name("headings.txt"), 2)))
        for rank, headings in enumerate(ranks.split("; "))
        for heading in headings.split(", ")
        for heading in [" ".join(_words(heading))]
    }


def roles() -> list[str]:
    return sorted({role for role, _ in _known().values()} | {"ignore"})


def _words(heading: str) -> list[str]:
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", heading[:80]).casefold()
    plain = "".join(letter for letter in unicodedata.normalize("NFKD", spaced) if not unicodedata.combining(letter))
    return [word.removesuffix("s") or word for word in re.findall(r"[^\W_]+", plain)]


@lru_cache(maxsize=4096)
def _role(heading: str) -> tuple[str, int] | None:
    words = [word for word in _words(heading) if word != "in" or "stock" in heading.lower()]
    bare = [word for word in words if not currencies_called(word)]
    if _PER_MEASURE.search(" ".join(words) if "/" not in heading else heading) and any(
        _known().get(word, ("",))[0] == "price" for word in words
    ):
        return "unit_price", 1
    if found := _known().get(" ".join(bare)) or _known().get(" ".join(_words(re.sub(r"[(\[].*", "", heading[:80])))):
        return found
    if _PORTION.fullmatch(" ".join(bare)) and not is_a_price(heading):
        return "portion", 0
    if not bare and currencies_called(heading.strip("() ")):
        return "price", _LOOSELY
    held = [found for word in bare if (found := _known().get(word)) and found[0] in _LOOSE_ROLES]
    if not held or len(bare) > 4 or _NOT_ITSELF.intersection(bare):
        return None
    role, rank = next((found for found in held if found[0] == "price"), held[-1])
    return role, _LOOSELY + rank


def _chosen(headings: list[str], wanted: str) -> int | None:
    by_heading = (index for index, heading in enumerate(headings) if _words(heading) == _words(wanted))
    return next(by_heading, int(wanted) - 1 if re.fullmatch(r"[1-9]\d{0,2}", wanted) else None)


def _candidates(headings: list[str], chosen: Mapping[str, str]) -> dict[str, list[tuple[int, int]]]:
    """For each role, the rank and index of each column that may have it."""
    fixed = {role: index for role, wanted in chosen.items() if (index := _chosen(headings, wanted)) is not None}
    found: dict[str, list[tuple[int, int]]] = {role: [(0, index)] for role, index in fixed.items()}
    for index, heading in enumerate(headings):
        if index not in fixed.values() and (held := _role(heading)) and held[0] not in fixed:
            found.setdefault(held[0], []).append((held[1], index))
    for role, stand_ins in (("name", ["description"]), ("price", ["was", "unit_price", "offer"])):
        is_weak = role == "price" and min(found.get(role, [(0, 0)]))[0] == 2 and "unit_price" in found  # a line total
        has_portions = role == "price" and "portion" in found
        if (is_weak or role not in found) and not has_portions and (other := next(filter(found.get, stand_ins), None)):
            found[role] = found.pop(other)
    if "price" in found:
        found.pop("portion", None)
    elif "portion" in found:
        found["price"] = found["portion"]
    return found


def _header(rows: list[Row], chosen: Mapping[str, str]) -> int | None:
    def roles_in(index: int) -> int:
        cells = rows[index].cells
        found = _candidates(cells, chosen)
        return len(found) if "name" in found and "price" in found and not any(map(is_a_price, cells)) else 0

    best = max(range(min(len(rows), limits.ROWS_ABOVE_HEADER)), key=roles_in, default=None)
    return best if best is not None and roles_in(best) else None


def rate(rows: list[Row], chosen: Mapping[str, str]) -> float:
    """Higher when these opening rows were split at the right separator."""
    header = _header(rows, chosen)
    if header is not None:
        return limits.ROWS_ABOVE_HEADER + len(_candidates(rows[header].cells, chosen))
    return sum(len(row.cells) > 1 and any(map(is_a_price, row.cells)) for row in rows)


def find_layout(rows: list[Row], chosen: Mapping[str, str]) -> Layout:
    """`chosen` gives a heading, or a column's number, for any role."""
    header = _header(rows, chosen)
    if header is None:
        return _without_header(rows, chosen)
    headings, columns = rows[header].cells, {}
    for role, wanted in chosen.items():
        if _chosen(headings, wanted) is None:
            raise KitchenError(f"It has no column called {wanted} for the {role}. It has {_quoted(headings)}.")
    found = _candidates(headings, chosen)
    for role, ranked in found.items():
        best = [index for rank, index in ranked if rank == min(ranked)[0]]
        if len(best) > 1 and (role == "name" or (role == "price" and "portion" not in found)):
            raise KitchenError(
                f"The {role} could be in {_quoted([headings[index] for index in best], 'or')}."
                f' Say which, as in --column {role}="{headings[best[0]]}".'
            )
        several = role in _SEVERAL or ("portion" in found and role in ("price", "portion"))
        columns[role] = [index for _, index in ranked] if several else best[:1]
    return Layout(header + 1, headings, columns)


def _without_header(rows: list[Row], chosen: Mapping[str, str]) -> Layout:
    filled = [row.cells for row in rows[: limits.ROWS_ABOVE_HEADER] if len(row.cells) > 1]
    numbered = {role: [index] for role, wanted in chosen.items() if (index := _chosen([], wanted)) is not None}
    if "name" in numbered and "price" in numbered:
        return Layout(0, [], numbered)
    if filled and all(len(cells) == 2 and is_a_price(cells[1]) and not is_a_price(cells[0]) for cells in filled):
        return Layout(0, [], {"name": [0], "price": [1]})
    if len(filled) > 1 and (_role(filled[0][-1]) or ("",))[0] == "price" and all(len(cells) == 2 for cells in filled):
        start = next(index for index, row in enumerate(rows) if row.cells == filled[0])
        if not any(is_a_price(cells[0]) for cells in filled):  # "Smoothie, Price"
            return Layout(start + 1, filled[0], {"name": [0], "price": [1]})
    if not filled:
        raise KitchenError("There is no table of names and prices in it.")
    lacking = [role for role in ("name", "price") if role not in _candidates(filled[0], chosen)] or ["name", "price"]
    raise KitchenError(
        f"I can't tell which column holds the {listed(lacking)}, among {_quoted(filled[0])}. Say so with "
        f"{' '.join(f'--column {role}=HEADING' for role in lacking)}, or with a column's number."
    )


def _quoted(headings: list[str], last: str = "and") -> str:
    return listed([f'"{heading[:40]}"' for heading in headings[:12] if heading], last)
