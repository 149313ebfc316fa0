"""Regular expressions made of alternatives."""

import re


def any_phrase(*alternatives: str, then: str = r"\b") -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(alternatives)}){then}")
