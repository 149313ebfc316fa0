"""Feeds the price-list reader damaged and oversized files, under a cap on memory. It must read or refuse each."""

import io
import random
import resource
import time
import zipfile
from collections import Counter
from collections.abc import Iterator
from datetime import date
from pathlib import Path

import openpyxl

from kitchen.errors import KitchenError
from kitchen.shops.importing import Options, read_price_list
from kitchen.shops.matching.traits import traits_of
from kitchen.shops.reading import limits

MEMORY_BYTES = 2 * 10**9
MUTATIONS = 6000
SAMPLES = (
    'name,size,price,date\nButter,250 g,$2.49,2026-11-30\n"Eggs, large",12 ct,$3.10,2026-12-01\nLeeks,,$1.99/lb,\n',
    "Artikel;Menge;Einheit;Preis;Aktionspreis\nMilch;1,5;l;1,19 €;0,99 €\nReis 2 x 500g;1;St;1.002,49 €;\n",
    "qty\titem\tchoice\ttotal\n1\tSoup\t1\t£4.5090p / 100g\n2\tSoup\t2\t£9.00\n1\tTea\t\t95p\n",
    "Dish,Small,Large,Updated\nPIZZAS\nMarinara,$8,2 for $21,13/1/26\nDiavola,$9 (was $10),$12,2 Feb 2026\n",
)
SCRAPS = (
    *',;\t"\n\r\0./-x%$€£ 09½²٣İ\ufeff',
    "9" * 30,
    "0 g",
    "1/0",
    " per ",
    "1e9",
    "NaN",
    ", ",
    "0 for ",
    "0x",
    "dozen",
)


def _workbook(text: str) -> bytes:
    book, content = openpyxl.Workbook(), io.BytesIO()
    for line in text.splitlines():
        book.worksheets[0].append([*line.split(","), 2.5, date(2026, 1, 2)])
    book.save(content)
    return content.getvalue()


def _with_sheet(book: bytes, sheet: str) -> bytes:
    source, content = zipfile.ZipFile(io.BytesIO(book)), io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as target:
        for name in source.namelist():
            target.writestr(name, sheet if name.endswith("sheet1.xml") else source.read(name))
    return content.getvalue()


def _mutated(text: str, chance: random.Random) -> str:
    for _ in range(chance.randint(1, 5)):
        at, scrap = chance.randrange(len(text) + 1), chance.choice(SCRAPS) * chance.choice((1, 1, 1, 2, 90))
        text = text[:at] + scrap + text[at + chance.choice((0, 0, 1, 4)) :]
    return text


def damaged(count: int) -> Iterator[bytes]:
    chance, book = random.Random(1), _workbook(SAMPLES[0])
    sheet = zipfile.ZipFile(io.BytesIO(book)).read("xl/worksheets/sheet1.xml").decode()
    for number in range(count):
        if number % 20 == 0:
            yield _with_sheet(book, _mutated(sheet, chance))
        elif number % 20 == 1:
            at = chance.randrange(len(book))
            yield book[:at] + chance.randbytes(4) + book[at + 4 :]
        else:
            yield _mutated(chance.choice(SAMPLES), chance).encode()


def oversized() -> Iterator[tuple[str, bytes]]:
    header, book = b"name,price\n", _workbook(SAMPLES[0])
    sheet = '<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">'
    sheet += "<sheetData>{}</sheetData></worksheet>"
    yield "a file over the limit", b"a" * (limits.FILE_BYTES + 1)
    yield "one endless line", header + b"1," * 20_000_000
    yield "an unclosed quote", header + b'"' + b"Tea,$1\n" * 5_000_000
    yield "too many rows", header + b"Tea,$1\n" * 5_000_000
    yield "only empty rows", b"\n" * 40_000_000
    yield "wide rows", header + (b"ab," * (limits.COLUMNS - 1) + b"\n") * 80_000
    yield "long names of figures", header + b"".join(b"%d %s,$1\n" % (n, b"1 x " * 70) for n in range(5000))
    yield "long names of foods", header + b"".join(b"%d %s,$1\n" % (n, b"ham egg " * 36) for n in range(5000))
    yield "a workbook that unpacks to 200 MB", _with_sheet(book, sheet.format(" " * 200_000_000))
    yield (
        "a workbook with a far cell",
        _with_sheet(book, sheet.format('<row r="999999999"><c r="XFD999999999"/></row>')),
    )
    yield "a workbook row of endless cells", _with_sheet(book, sheet.format(f"<row>{'<c/>' * 7_000_000}</row>"))
    yield "a deeply nested workbook", _with_sheet(book, sheet.format("<a>" * 4_000_000 + "</a>" * 4_000_000))


def outcome(content: bytes, path: Path) -> tuple[str, float]:
    """Anything but a price list or a refusal is raised."""
    path.write_bytes(content)
    started = time.perf_counter()
    try:
        read = read_price_list([path], "Shop", None, Options(), date(2027, 1, 1))
        for prices in read.prices:
            traits_of(prices[-1].name, prices[-1].category)
        if not all(product.price.amount > 0 for prices in read.prices for product in prices):
            raise AssertionError(f"a price of nothing in {content!r}")
    except KitchenError as error:
        if isinstance(error.__cause__ and error.__cause__.__cause__, MemoryError):
            raise
        return "refused", time.perf_counter() - started
    return "read", time.perf_counter() - started


def run(folder: Path) -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    results = [outcome(content, folder / "list") for content in damaged(MUTATIONS)]
    counts, longest = Counter(verdict for verdict, _ in results), max(seconds for _, seconds in results)
    print(f"{MUTATIONS} damaged files: {dict(counts)}, the slowest in {longest:.2f} s")
    for name, content in oversized():
        verdict, seconds = outcome(content, folder / "list")
        print(f"{name}: {verdict} in {seconds:.1f} s")
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1000} MB")
