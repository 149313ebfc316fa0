"""Which currency a shop's files are in."""

import re
from collections.abc import Sequence
from pathlib import Path
from statistics import median

from kitchen.errors import KitchenError
from kitchen.shops.currencies import CURRENCIES, currencies_called
from kitchen.shops.model import Shop
from kitchen.shops.reading.entries import Sheet
from kitchen.shops.reading.options import Options
from kitchen.speech.phrases import listed

_DEAREST_USUAL_DOLLARS = 50


def currency_of(sheets: Sequence[tuple[Path, Sheet]], known: Shop | None, options: Options, notes: list[str]) -> str:
    given = currencies_called(options.currency or "")
    if options.currency and not given:
        raise KitchenError(f"I don't know the currency {options.currency}. Give its code, such as USD, EUR or RSD.")
    if known and given and known.currency not in given and not options.replace:
        raise KitchenError(f"{known.name} charges in {known.currency}. To start its prices afresh, add --replace.")
    keeps = known and not (options.replace and given)
    possible = [known.currency] if known and keeps else given
    first = options.currency or ""
    for path, sheet in sheets:
        for mark, line in sheet.marks().items():
            fitting = [code for code in currencies_called(mark) if code in possible or not possible]
            if not fitting:
                clash = f"not {possible[0]}, and I don't convert currencies" if possible else "which I don't know"
                raise KitchenError(f"Couldn't import {path}. Line {line} is in {mark[:20]}, {clash}.")
            possible, first = fitting, first or mark
    numbers = [price.number for _, sheet in sheets for _, _, price, _ in sheet.priced]
    if possible:
        return possible[0] if len(possible) == 1 else _likeliest(first, possible, numbers, options, notes)
    home = options.home_currency
    if not home or (home in ("USD", "GBP") and not _look_like_dollars(numbers)):
        raise KitchenError(f"Couldn't import {sheets[0][0]}. It names no currency, so give one, as in --currency USD.")
    notes.append(f"It names no currency, so I took {home}. If it isn't, import again with --replace --currency CODE.")
    return home


def _look_like_dollars(numbers: list[str]) -> bool:
    """Or pounds: small sums, with a decimal point."""
    sums = [float(number) if re.fullmatch(r"\d*(?:\.\d\d?|\.\d{4,})?", number) else float("inf") for number in numbers]
    return median(sums) <= _DEAREST_USUAL_DOLLARS


def _likeliest(mark: str, possible: list[str], numbers: list[str], options: Options, notes: list[str]) -> str:
    """A guess is made only where every answer would be spoken the same, as all dinars are."""
    code = options.home_currency if options.home_currency in possible else possible[0]
    alike = len({CURRENCIES[each].name for each in possible}) == 1
    finer = any(CURRENCIES[each].places == 3 for each in possible) and any(re.search("[.,]", each) for each in numbers)
    if code not in ("USD", "GBP", options.home_currency) and (finer or not alike):
        raise KitchenError(f"{mark} could be {listed(possible, 'or')}. Say which, as in --currency {possible[0]}.")
    other = next(each for each in possible if each != code)
    notes.append(f"Took {mark} for {code}. If it isn't, import again with --replace --currency {other}.")
    return code
