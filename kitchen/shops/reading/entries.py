"""Turns the rows of one table into entries: a name, a price and what it buys."""

import html
import re
import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal

from kitchen.errors import KitchenError
from kitchen.measures.units import System
from kitchen.shops.currencies import CURRENCIES, currencies_called
from kitchen.shops.matching.lexicon import is_a_dish
from kitchen.shops.model import UNKNOWN_SIZE, Size, shop_id
from kitchen.shops.reading import limits
from kitchen.shops.reading.columns import Layout
from kitchen.shops.reading.dates import read_dates
from kitchen.shops.reading.options import Options
from kitchen.shops.reading.prices import Written, amount_of, decimal_mark, implied_mark, read_price
from kitchen.shops.reading.sizes import combined, split_size
from kitchen.shops.reading.tables import Row
from kitchen.speech.phrases import listed

_BLANK = {"", "na", "n/a", "null", "none", "nan", "-", "–", "#n/a"}
_UNAVAILABLE = {"0", "no", "n", "false", "out of stock", "sold out", "unavailable"}
_A_SUM = re.compile(r"(?:sub|grand)? ?totals?:?|sum|tax|vat|average", re.IGNORECASE)
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u200b\ufeff®™]|</?[a-z]{1,6} ?/?>|\*\*")
_MAYBE_A_MARK = re.compile(r"[^\W\d_]{3,}|(?<=[(\[])[^\W\d_]{2}\b|\bRs\b|[^\w\s()\[\]/]")
_PORTIONS = {"sm": "small", "s": "small", "md": "medium", "med": "medium", "m": "medium", "lg": "large", "l": "large"}


@dataclass(frozen=True, slots=True)
class Entry:
    line: int
    name: str
    price: Decimal
    dated: date | None
    size: Size
    variant: str
    brand: str
    category: str
    description: str
    code: str
    was: Decimal | None
    promotion: str
    packaging: str  # "tub", which tells it from a block of the same size


@dataclass
class Sheet:
    """One table's priced rows. Its currency must be settled, with any other files', before `entries`."""

    layout: Layout
    options: Options
    priced: list[tuple[Row, int, Written, str]] = field(default_factory=list)  # with the column, and the section
    skipped: list[tuple[int, str]] = field(default_factory=list)  # each line, and why
    notes: list[str] = field(default_factory=list)

    def gather(self, rows: list[Row], shop: str) -> None:
        layout, section, after_a_gap = self.layout, "", True
        for row in self._of_the_shop(rows[layout.start :], shop):
            name = layout.cell(row, "name")
            prices = [(column, row.cells[column]) for column in layout.columns["price"] if column < len(row.cells)]
            found = [(column, price) for column, cell in prices if (price := read_price(cell))]
            if found and layout.headings and len(row.cells) > len(layout.headings):
                raise KitchenError(f"Line {row.line} has more cells than the header, so check its commas and quotes.")
            if not row.cells or row.cells == layout.headings or _A_SUM.fullmatch(name):
                pass
            elif len(name) > limits.NAME_CHARACTERS:
                self.skipped.append((row.line, f"a name of over {limits.NAME_CHARACTERS} characters"))
            elif layout.cell(row, "available").lower() in _UNAVAILABLE:
                self.skipped.append((row.line, "not available"))
            elif found and _tidy(name):
                self.priced += [(row, column, price, section) for column, price in found]
                others = (text for _, cell in prices if (text := _tidy(cell)[:30]) and not read_price(cell))
                self.skipped += [(row.line, f'"{text}" is no price for that size') for text in others]
            elif sum(map(bool, row.cells)) == 1 and (after_a_gap or _is_a_section(row.cells[-1])):
                section = _tidy(row.cells[-1]).capitalize()
                self.skipped.append((row.line, "a heading with no price"))
            elif name or found:
                cell = next((_tidy(cell)[:30] for _, cell in prices if cell), "")
                self.skipped.append((row.line, "no name" if found else f'"{cell}" is no price' if cell else "no price"))
            after_a_gap = not row.cells
        unread = [(line, why) for line, why in self.skipped if why.endswith("is no price")]
        if len(unread) > len(self.priced):
            raise KitchenError(f"Most of its prices can't be read: on line {unread[0][0]}, {unread[0][1]}.")

    def _of_the_shop(self, rows: list[Row], shop: str) -> list[Row]:
        named = {
            name for row in rows if read_price(self.layout.cell(row, "price")) and (name := self._cell(row, "shop"))
        }
        if len(set(map(shop_id, named))) < 2:
            return rows
        own = [row for row in rows if shop_id(self._cell(row, "shop")) == shop_id(shop)]
        if not own:
            heading = self.layout.headings[self.layout.columns["shop"][0]]
            raise KitchenError(
                f"It lists several shops, such as {listed(sorted(named)[:3])}."
                f' Give one of them as --name, or take them as one with --column ignore="{heading}".'
            )
        self.notes.append(f"Took only the rows for {shop}.")
        return own

    def marks(self) -> dict[str, int]:
        """Each way that a currency is named, and the first line to name it so."""
        headings = " ".join(self._heading(column) for column in self.layout.columns["price"])
        found = {mark: 1 for mark in _MAYBE_A_MARK.findall(headings) if currencies_called(mark)}
        if re.search("(?:per|/) ?pound", headings, re.IGNORECASE):
            found = {mark: line for mark, line in found.items() if mark.lower() != "pound"}
        for row, _, price, _ in self.priced:
            for mark in filter(None, (price.mark, self._cell(row, "currency"))):
                found.setdefault(mark, row.line)
        return found

    def entries(self, currency: str) -> list[Entry]:
        system: System = "us" if currency == "USD" else "uk"
        decimal = self.options.decimal or decimal_mark(price for _, _, price, _ in self.priced)
        decimal = decimal or implied_mark([price for _, _, price, _ in self.priced], CURRENCIES[currency].places)
        dates = read_dates((self._cell(row, "date") for row, *_ in self.priced), self.options.day_first)
        entries = []
        for row, column, price, section in self.priced:
            try:
                written = self._cell(row, "date")
                if written and not dates[written]:
                    raise KitchenError(
                        f'"{written[:30]}" is no date. Mend it, or pass over dates with --column ignore=.'
                    )
                entry = self._entry(row, column, price, section, dates[written], decimal, system)
            except KitchenError as error:
                raise KitchenError(f"On line {row.line}, {error}") from None
            if entry.price.scaleb(CURRENCIES[currency].places) * 2 >= 1:
                entries.append((entry, self._cell(row, "quantity")))
            else:
                self.skipped.append((row.line, "a price of nothing"))
        return self._for_one_each(entries)

    def _entry(
        self, row: Row, column: int, written: Written, section: str, dated: date | None, decimal: str, system: System
    ) -> Entry:
        heading = self._heading(column)
        in_coins = re.search(r"(?<![a-z])(?:cents|pence|\(p\))", heading, re.IGNORECASE) and not written.mark
        written = written._replace(in_coins=True) if in_coins else written
        price, promotion = amount_of(written, decimal), written.promotion or self._cell(row, "promotion")
        was = amount_of(other, decimal) if (other := written.was or read_price(self.layout.cell(row, "was"))) else None
        offer = read_price(self.layout.cell(row, "offer")) or read_price(self.layout.cell(row, "promotion"))
        if offer and offer.many == 1 and (offer.mark or not offer.number.isdigit() or "offer" in self.layout.columns):
            promotion = "" if read_price(promotion) else promotion
            if 0 < (reduced := amount_of(offer, decimal)) < price:
                card = re.search("clubcard|nectar|member|loyalty", " ".join(self.layout.headings), re.IGNORECASE)
                price, was, promotion = reduced, price, promotion or (f"with a {card[0]} card" if card else "on offer")
        was = was if was and was > price else None
        if promotion.lower() in _UNAVAILABLE | {"0%", "0.0"}:
            promotion = ""
        elif promotion.lower() in ("1", "yes", "y", "true") or (was and not promotion):
            promotion = "on offer"
        name, size, rest = self._sized(row, written, heading, system)
        is_a_portion = rest == self._cell(row, "size").lower()  # "large", and not the "tub" of "tub, 250 g"
        portion, packaging = (_PORTIONS.get(rest, rest), "") if is_a_portion else ("", rest)
        choices = [] if "order" in self.layout.columns else self._choices(row)
        variant = ", ".join(filter(None, (heading.lower() if "portion" in self.layout.columns else portion, *choices)))
        category = " / ".join(filter(None, map(_tidy, self.layout.cells(row, "category")))) or section
        brand, description, code = (self._cell(row, role) for role in ("brand", "description", "code"))
        described = size, variant, brand, category, description, code
        return Entry(row.line, name, price, dated, *described, was, promotion, packaging)

    def _sized(self, row: Row, price: Written, heading: str, system: System) -> tuple[str, Size, str]:
        """The name without its size, what the price buys, and the words left over from the size."""
        whole_name, text, unit = (self._cell(row, role) for role in ("name", "size", "unit"))
        name, named = split_size(whole_name, system)
        if re.search(r"[^\W\d]", quantity := self._cell(row, "quantity")) or unit:
            text = text or quantity
        if re.fullmatch(r"[\d.,]+", text):
            in_heading = re.search(r"[ _(](g|kg|ml|l|oz|lbs?|grams)\b", self._heading_of("size"), re.IGNORECASE)
            counted = "ct" if "size" in self.options.columns or "pack" in self._heading_of("size").lower() else ""
            text, unit = f"{text} {unit or (in_heading[1] if in_heading else counted)}".strip(), ""
        rest, stated = split_size(text, system)
        size = combined(stated, named)
        per = price.per or (heading if re.search("per|/", heading, re.IGNORECASE) else "") or unit
        rate = split_size(re.sub(r"^(?=[^\W\d]+$)(?!ea)", "per ", per.replace("_", " ")), system)[1]
        # Beside a pack's size, a bare unit in its own column is what the unit price is quoted by.
        if size == UNKNOWN_SIZE or (rate.loose and (per != unit or unit.startswith(("/", "per ")))):
            size = rate
        if price.many > 1:
            grams, millilitres = (part and part * price.many for part in size[:2])
            size = Size(grams, millilitres, (size.count or 1) * price.many, text=f"{price.many} x {size.text or 1}")
        return name or whole_name, size, rest.lower()

    def _choices(self, row: Row) -> list[str]:
        choices = []
        for column in self.layout.columns.get("variant", ()):
            choice = _tidy(row.cells[column]).lower() if column < len(row.cells) else ""
            noun = self._heading(column).lower().removesuffix("s")
            choices.append(f"{choice} {noun}{'' if choice == '1' else 's'}" if choice.isdigit() else choice)
        return choices

    def _for_one_each(self, entries: list[tuple[Entry, str]]) -> list[Entry]:
        """A column of bare quantities may mean that prices are line totals. Items that recur show whether it does."""
        counted = [(entry, int(text) if re.fullmatch(r"[1-9]\d{0,5}", text) else 1) for entry, text in entries]
        if "unit" in self.layout.columns or all(count == 1 for _, count in counted):
            return [entry for entry, _ in entries]
        singly = defaultdict(set)
        for entry, count in counted:
            if count == 1:
                singly[entry.name].add(entry.price)
        votes = Counter(
            "total"
            if entry.price / count in singly[entry.name]
            else "each"
            if entry.price in singly[entry.name]
            else ""
            for entry, count in counted
            if count > 1
        )
        heading = self._heading_of("quantity")
        is_per_unit = re.search("unit|each", self._heading_of("price"), re.IGNORECASE)
        if "quantity" in self.options.columns or votes["total"] > 3 * votes["each"]:
            self.notes.append(f'Read its prices as line totals, and divided them by "{heading}".')
            return [replace(entry, price=entry.price / count) for entry, count in counted]
        if is_per_unit or votes["each"] > 3 * votes["total"]:
            return [entry for entry, _ in entries]
        raise KitchenError(
            f'I can\'t tell what "{heading}" does to the price. Say --column quantity="{heading}" if prices are line'
            f' totals, --column size="{heading}" if it is how many a pack holds, or --column ignore="{heading}".'
        )

    def _cell(self, row: Row, role: str) -> str:
        return _tidy(self.layout.cell(row, role)) if role in self.layout.columns else ""

    def _heading(self, column: int) -> str:
        return _tidy(self.layout.headings[column]) if column < len(self.layout.headings) else ""

    def _heading_of(self, role: str) -> str:
        return self._heading(self.layout.columns[role][0]) if role in self.layout.columns else ""


def _is_a_section(cell: str) -> bool:
    """As "DAIRY" and "Mains" are, where "Saffron" is a product with no price."""
    return cell.isupper() or (cell.isalpha() and cell.endswith("s") and (is_a_dish(cell) or cell.lower() == "drinks"))


def _tidy(cell: str) -> str:
    text = " ".join(_UNPRINTABLE.sub(" ", html.unescape(cell[: limits.NAME_CHARACTERS])).split())
    return "" if text.lower() in _BLANK else unicodedata.normalize("NFC", text)
