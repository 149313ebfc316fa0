"""What the user may say about a shop and its price list."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kitchen.shops.model import Kind


@dataclass(frozen=True)
class Options:
    """Whatever is left out is taken from the shop as it stands, or from the files."""

    kind: Kind | None = None
    currency: str | None = None
    email: str | None = None
    phone: str | None = None
    order_url: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)  # a heading or a column's number, by role
    decimal: str = ""  # "." or ","
    day_first: bool | None = None
    replace: bool = False  # drops the products that these files lack
    home_currency: str = ""  # the household's, for files that leave theirs open
