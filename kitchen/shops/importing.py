"""Reads a shop's files into products. Either all of them are read, or it says what is wrong and nothing changes."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from urllib.parse import urlsplit

from kitchen.errors import KitchenError
from kitchen.importers.document import Problem
from kitchen.outside import is_loopback
from kitchen.shops.currencies import CURRENCIES
from kitchen.shops.matching.lexicon import department, is_a_dish
from kitchen.shops.model import Kind, Product, Shop, shop_id
from kitchen.shops.money import Money
from kitchen.shops.reading import columns, limits
from kitchen.shops.reading.currency import currency_of
from kitchen.shops.reading.dates import date_within
from kitchen.shops.reading.entries import Entry, Sheet
from kitchen.shops.reading.options import Options
from kitchen.shops.reading.tables import Row, read_tables
from kitchen.speech.phrases import counted, listed

__all__ = ["Options", "PriceList", "read_price_list", "with_contacts"]
_SUFFIXES = (".csv", ".tsv", ".xlsx")
_MOST_NAMED = 5


@dataclass(frozen=True)
class PriceList:
    shop: Shop
    prices: list[list[Product]]  # each product as it stood on each date, oldest first
    notes: list[str]  # what was assumed or left out


def read_price_list(paths: Sequence[Path], name: str, known: Shop | None, options: Options, today: date) -> PriceList:
    if not shop_id(name) or len(name) > 80 or not name.isprintable():
        raise KitchenError("A shop's name needs a letter or a digit, and at most 80 characters.")
    if unknown := [role for role in options.columns if role not in columns.roles()]:
        raise KitchenError(f"A column can't hold the {unknown[0]}. The roles are {listed(columns.roles())}.")
    notes: list[str] = []
    sheets = _sheets(paths, name, options, notes)
    currency = currency_of([(path, sheet) for path, _, sheet in sheets], known, options, notes)
    entries: list[Entry] = []
    for path, title, sheet in sheets:
        named_date = date_within(path.name) or date_within(path.absolute().parent.name)
        dated = min(named_date or today, today)
        aisle = (title or path.stem).replace("-", " ").replace("_", " ")
        aisle = aisle if title or (department(aisle) and shop_id(name) not in shop_id(aisle)) else ""
        with _naming(path):
            read = sheet.entries(currency)
        entries += [
            replace(each, dated=min(each.dated or dated, today), category=each.category or aisle) for each in read
        ]
        notes += [f"{path.name}: {note}" for note in (*sheet.notes, *_skips(sheet.skipped))]
    if not entries:
        raise KitchenError(str(Problem(str(paths[0]), "There are no prices in it.")))
    kind = options.kind or (known.kind if known else _kind(paths, entries))
    shop = with_contacts(known or Shop(name=name.strip(), currency=currency), replace(options, kind=kind))
    shop = shop.model_copy(update={"currency": currency})
    return PriceList(shop, _products(shop, entries, notes), notes)


def with_contacts(shop: Shop, options: Options) -> Shop:
    """The shop with whichever of its kind, email, phone and order address are given. An empty one is taken away."""
    if options.email and not re.fullmatch(r"[\w.+'-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}", options.email):
        raise KitchenError(f"{options.email!r} isn't an email address.")
    if options.phone and not re.fullmatch(r"\+?[ ().-]*(?:\d[ ().-]*){3,15}", options.phone):
        raise KitchenError(f"{options.phone!r} isn't a phone number.")
    if options.order_url and not _takes_orders(options.order_url):
        raise KitchenError("An order address must start with https://, or with http:// on this machine.")
    given = {name: getattr(options, name) for name in ("kind", "email", "phone", "order_url")}
    return shop.model_copy(update={name: value for name, value in given.items() if value is not None})


def _takes_orders(url: str) -> bool:
    try:
        parts = urlsplit(url)
        is_whole = parts.hostname and parts.port != 0 and url.isprintable() and " " not in url
    except ValueError:
        return False
    return bool(is_whole) and (parts.scheme == "https" or (parts.scheme == "http" and is_loopback(url)))


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except KitchenError as error:
        raise KitchenError(f"Couldn't import {path}. {error}") from error


def _sheets(paths: Sequence[Path], shop: str, options: Options, notes: list[str]) -> list[tuple[Path, str, Sheet]]:
    sheets: list[tuple[Path, str, Sheet]] = []
    for given in paths:
        files = sorted(file for file in given.glob("[!.~]*") if file.suffix.lower() in _SUFFIXES)
        for path in files or [given]:
            with _naming(path):
                sheets += [(path, title, sheet) for title, sheet in _sheets_of(path, shop, options, notes)]
                if sum(len(sheet.priced) for *_, sheet in sheets) > limits.ROWS:
                    raise KitchenError(f"One import is limited to {limits.ROWS:,} rows.")
    return sheets


def _sheets_of(path: Path, shop: str, options: Options, notes: list[str]) -> list[tuple[str, Sheet]]:
    sheets, refusals = [], []
    for table in read_tables(path, lambda rows: columns.rate(rows, options.columns)):
        try:
            sheet = Sheet(_layout(table.rows, shop, options), options)
        except KitchenError as error:
            refusals.append(error)
            if any(row.cells for row in table.rows):
                notes.append(f'{path.name}: Left out the sheet "{table.name}". {error}')
            continue
        sheet.gather(table.rows, shop)
        sheets.append((table.name, sheet))
    if not any(sheet.priced for _, sheet in sheets):
        raise refusals[0] if refusals else KitchenError("There are no prices in it.")
    return sheets


def _layout(rows: list[Row], shop: str, options: Options) -> columns.Layout:
    """A table that compares shops heads each column of prices with a shop's name."""
    try:
        return columns.find_layout(rows, options.columns)
    except KitchenError:
        beside = (cell for row in rows[: limits.ROWS_ABOVE_HEADER] for cell in row.cells[1:])
        if "price" in options.columns or not (own := [cell for cell in beside if shop_id(cell) == shop_id(shop)]):
            raise
        return columns.find_layout(rows, {**options.columns, "price": own[0]})


def _kind(paths: Sequence[Path], entries: list[Entry]) -> Kind:
    weighed = sum(bool(entry.size.grams or entry.size.millilitres) for entry in entries) / len(entries)
    dishes = sum(is_a_dish(f"{entry.name} {entry.category}") for entry in entries[:2000]) / len(entries[:2000])
    is_a_menu = any("menu" in path.stem.lower() for path in paths) or dishes >= 0.4
    return "restaurant" if is_a_menu and weighed < 0.5 else "grocer"


def _skips(skipped: list[tuple[int, str]]) -> list[str]:
    named = "; ".join(f"line {line}, {why}" for line, why in sorted(skipped)[:_MOST_NAMED])
    more = "; and others" if len(skipped) > _MOST_NAMED else ""
    return [f"Skipped {counted(len(skipped), 'row')}: {named}{more}."] if skipped else []


def _products(shop: Shop, entries: list[Entry], notes: list[str]) -> list[list[Product]]:
    by_product: dict[str, dict[date | None, list[Entry]]] = defaultdict(lambda: defaultdict(list))
    for entry in entries:
        # On a menu "Cheese" under Subs is not "Cheese" under Pizzas. A grocer lists one product in several aisles.
        section = entry.category if shop.kind == "restaurant" else ""
        amounts = [round(part or 0) for part in entry.size[:4]]
        key = f"{shop.id}|{entry.brand}|{entry.name}|{entry.variant}|{section}|{entry.packaging}|{amounts}".casefold()
        by_product[hashlib.sha256(key.encode()).hexdigest()[:16]][entry.dated].append(entry)
    products, unclear = [], []
    for key, by_date in by_product.items():
        days = [by_date[day] for day in sorted(filter(None, by_date))]
        products.append([_product(key, shop, _commonest(same_day)) for same_day in days])
        if len({entry.price for entry in days[-1]}) > 1:
            unclear.append(f"{products[-1][-1].label} (line {days[-1][0].line})")
    if unclear:
        notes.append(
            f"{counted(len(unclear), 'product')} had several prices on one date, such as {unclear[0]}."
            " Kept the commonest, or else the highest."
        )
    return products


def _commonest(entries: list[Entry]) -> Entry:
    counts = Counter(entry.price for entry in entries)
    return max(entries, key=lambda entry: (counts[entry.price], entry.price))


def _product(key: str, shop: Shop, entry: Entry) -> Product:
    assert entry.dated and shop.currency in CURRENCIES
    price, was = Money(entry.price, shop.currency) * 1, entry.was and Money(entry.was, shop.currency) * 1
    details = entry.size, entry.variant, entry.brand, entry.category, entry.description, entry.code
    return Product(key, shop.name, entry.name, price, entry.dated, *details, was or None, entry.promotion)
