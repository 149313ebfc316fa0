"""How often the amount and unit of an ingredient line are read as its labellers read them."""

import csv
import re
import sys
from fractions import Fraction
from pathlib import Path

from benchmarks.data import held_out, test_data
from kitchen.measures.ingredients import parse_ingredient
from kitchen.measures.numbers import parse_number
from kitchen.measures.quantities import Quantity, find_quantities
from kitchen.measures.units import find_unit


def labelled_lines(folder: Path) -> list[dict[str, str]]:
    with (folder / "recipes/ingredients/labelled-2000.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def _value(token: str) -> Fraction | None:
    if mixed := re.fullmatch(r"(\d*)#(\d+)\$(\d+)", token):
        return int(mixed[1] or 0) + Fraction(int(mixed[2]), int(mixed[3]))
    return parse_number(token.removesuffix("x"))


def is_right(row: dict[str, str]) -> bool:
    """Whether the amount read is the first labelled number, and the unit read is the one labelled for that number.

    The labels list numbers and units apart: "1 (14 oz) can" is "1 14" and "oz can". They give "a pinch" no number.
    """
    ingredient = parse_ingredient(row["input"])
    amounts = [_value(end) for token in row["quantity"].split()[:1] for end in token.split("-")]
    units = _units(row)
    if row["unit"] and not units:
        return False
    quantity, pack = ingredient.first_figure, ingredient.pack
    if not quantity:
        return not amounts and not units
    sums = [found.terms[0] for found in find_quantities(row["input"]) if found.terms and found.quantity == quantity]
    amount_right = (amounts or [Fraction(1)]) == _ends(sums[0] if sums else quantity)
    if quantity.unit:
        follows_pack = pack is not None and units[:1] == [pack.unit] and quantity.unit in units
        return amount_right and (units[:1] == [quantity.unit] or follows_pack)
    # A bare count has no unit of its own, so the first one labelled is that of its size or its weight.
    other = pack or ingredient.alternative
    return amount_right and units[:1] == ([other.unit] if other else [])


def is_literally_right(row: dict[str, str]) -> bool:
    """As `is_right`, but the unit must be the first labelled, so that "1 (14 oz) can" would have to be one ounce."""
    quantity = parse_ingredient(row["input"]).first_figure
    return is_right(row) and _units(row)[:1] == ([quantity.unit] if quantity and quantity.unit else [])


def _units(row: dict[str, str]) -> list[str]:
    words = re.findall(r"fl oz|fluid ounce|[^\s-]+", row["unit"])
    return [unit.name for word in words if (unit := find_unit(word))]


def _ends(quantity: Quantity) -> list[Fraction]:
    return [quantity.amount, quantity.up_to] if quantity.up_to else [quantity.amount]


def main() -> None:
    rows = labelled_lines(test_data())
    for name, is_held_out in (("tuning", False), ("held out", True)):
        half = [row for row in rows if held_out(row["input"]) == is_held_out]
        misses = [row for row in half if not is_right(row)]
        print(f"{name}: {len(half) - len(misses)} of {len(half)} right ({1 - len(misses) / len(half):.1%})")
        print(f"  literally: {sum(map(is_literally_right, half)) / len(half):.1%}")
        if "--misses" in sys.argv and not is_held_out:
            for row in misses:
                read = parse_ingredient(row["input"])
                print(f"  {row['input']} | {row['quantity']} | {row['unit']} | {read.quantity}")


if __name__ == "__main__":
    main()
