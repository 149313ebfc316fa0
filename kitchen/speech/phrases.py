"""Small pieces of English that many replies need."""

from collections.abc import Iterable


def listed(items: Iterable[str], last: str = "and") -> str:
    """As in "flour, milk and eggs"."""
    *others, final = list(items) or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, leaves the rest as it is."""
    return text[:1].upper() + text[1:]


def a_few(names: Iterable[str], most: int = 4, last: str = "and") -> str:
    """Each name once, as in "flour, milk, eggs and 5 more"."""
    names = list(dict.fromkeys(names))
    return listed(names if len(names) <= most else [*names[: most - 1], f"{len(names) - most + 1} more"], last)
