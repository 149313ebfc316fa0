"""Imports each real price list, and checks it against a few lines of code that know that one file's layout."""

import csv
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from datetime import datetime
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path

from benchmarks.data import test_data
from benchmarks.prices.stocked import ALDI, shops_in
from kitchen.errors import KitchenError
from kitchen.shops.importing import Options

Row = dict[str, str]
Item = tuple[tuple[str, ...], Decimal]  # what tells it apart, its name first; and its price


def _figure(text: str) -> Decimal:
    found = re.match(r"[$£]?(\d+(?:[.,]\d\d?(?:\d$)?)?)(p?)", text)
    assert found, text
    figure = Decimal(found[1].replace(",", ".")) / (100 if found[2] and text[0] != "£" else 1)
    return figure.quantize(Decimal("0.01"), ROUND_HALF_UP)


def _by(price: str, *names: str) -> Callable[[list[Row]], Iterator[Item]]:
    return lambda rows: ((tuple(row[name].strip().lower() for name in names), _figure(row[price])) for row in rows)


def _receipts(rows: list[Row]) -> Iterator[Item]:
    rows = sorted((row for row in rows if row["Price"]), key=lambda row: datetime.strptime(row["Date"], "%m/%d/%Y"))
    latest = {row["Product"].strip(): row["Date"] for row in rows}
    return _by("Price", "Product")([row for row in rows if row["Date"] == latest[row["Product"].strip()]])


def _orders(rows: list[Row]) -> Iterator[Item]:
    cent = Decimal("0.01")
    return (((row["item_name"],), (_figure(row["item_price"]) / int(row["quantity"])).quantize(cent)) for row in rows)


LISTS = {
    ALDI: (",", _by("price", "name", "brand", "weight")),
    "prices/aldi-us-receipts.csv": (",", _receipts),
    "prices/mercadona-es-2023-11-13.csv": (";", _by("product_price", "product_name", "product_format")),
    "prices/ocado-uk.csv": (",", _by("delivered_prices", "product_names", "weights")),
    "prices/sainsburys-uk.csv": (",", _by("prices", "product_names")),
    "prices/menus/chipotle-orders.tsv": ("\t", _orders),
    "prices/menus/pinocchios-menu.csv": (",", _by("price", "item", "category", "size", "toppings")),
}


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d]+", text.lower()))


def check(name: str, folder: Path, data: Path) -> tuple[int, list[str], str]:
    """How many items the file has, those that lack a product of their name and price, and any refusal."""
    path, shops, refusal = data / name, shops_in(folder), ""
    try:
        read, _ = shops.import_files([path], path.stem, Options(home_currency=shops.home_currency()))
    except KitchenError as error:
        refusal = str(error).rpartition(". ")[2]
        read, _ = shops.import_files([path], path.stem, Options(currency="USD"))
    delimiter, items_in = LISTS[name]
    rows: list[Row] = []
    for file in sorted(path.glob("*")) or [path]:
        with file.open(encoding="utf-8-sig", newline="") as lines:
            rows += csv.DictReader(lines, delimiter=delimiter)
    seen: dict[tuple[str, ...], Counter[Decimal]] = defaultdict(Counter)
    for key, price in items_in(rows):
        seen[key][price] += 1
    imported = defaultdict(list)
    for product in shops.products(read.shop):
        imported[product.price.amount].append(_words(product.name))
    expected = {key: max(prices, key=lambda price: (prices[price], price)) for key, prices in seen.items()}
    wrong = [
        f"{', '.join(key)}: {price}"
        for key, price in expected.items()
        if not any(words <= _words(key[0]) for words in imported[price])
    ]
    return len(expected), wrong, refusal


def run(folder: Path) -> None:
    for name in LISTS:
        count, wrong, refusal = check(name, folder, test_data())
        print(f"{name}: {count - len(wrong)} of {count} items have their price", *wrong, sep="\n  ")
        if refusal:
            print(f"  needed --currency USD: {refusal}")
