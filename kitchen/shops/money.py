"""An exact sum in one currency."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from functools import total_ordering

from kitchen.errors import KitchenError
from kitchen.measures.numbers import say_number
from kitchen.shops.currencies import CURRENCIES

_WRITTEN_WITH_A_SIGN = {"USD": "$", "GBP": "£", "EUR": "€"}


@total_ordering
@dataclass(frozen=True)
class Money:
    amount: Decimal
    currency: str  # "USD"

    def __add__(self, other: Money) -> Money:
        return Money(self.amount + self._amount_of(other), self.currency)

    def __sub__(self, other: Money) -> Money:
        return Money(self.amount - self._amount_of(other), self.currency)

    def __lt__(self, other: Money) -> bool:
        return self.amount < self._amount_of(other)

    def __mul__(self, factor: Fraction | float) -> Money:
        """Rounded to the smallest coin."""
        top, bottom = factor.as_integer_ratio()
        return Money(self._rounded(self.amount * top / bottom), self.currency)

    def __truediv__(self, parts: Fraction | float) -> Money:
        return self * (1 / Fraction(parts))

    def _amount_of(self, other: Money) -> Decimal:
        if other.currency != self.currency:
            raise KitchenError(f"I can't mix {self.currency} and {other.currency}, since I don't convert currencies.")
        return other.amount

    def _rounded(self, amount: Decimal) -> Decimal:
        return amount.quantize(Decimal(1).scaleb(-CURRENCIES[self.currency].places), ROUND_HALF_UP)

    def __str__(self) -> str:
        """For the eye: "$3.49", "1,000.00 RSD"."""
        sign, figure = _WRITTEN_WITH_A_SIGN.get(self.currency), f"{self._rounded(self.amount):,}"
        return f"{sign}{figure}" if sign else f"{figure} {self.currency}"

    @property
    def spoken(self) -> str:
        """For the ear: "three dollars forty-nine", "eighty pence", "one thousand dinars"."""
        currency, amount = CURRENCIES[self.currency], self._rounded(self.amount)
        whole, change = divmod(int(abs(amount).scaleb(currency.places)), 10**currency.places)
        words = f"{say_number(whole)} {currency.name if whole == 1 else currency.plural}"
        if change and currency.coin:
            coins = f"{say_number(change)} {currency.coin if change == 1 else currency.coins}"
            words = coins if not whole else f"{words} and {coins}" if change < 10 else f"{words} {say_number(change)}"
        elif change and whole and change >= 10 ** (currency.places - 1):
            words = f"{words} {say_number(change)}"
        elif change:
            words = f"{say_number(Fraction(abs(amount)))} {currency.plural}"
        return f"minus {words}" if amount < 0 else words


def total(sums: Iterable[Money], currency: str) -> Money:
    return sum(sums, Money(Decimal(0), currency))
