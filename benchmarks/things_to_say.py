"""The conversations on the things-to-say page, which both a test and the timings run."""

import re
from pathlib import Path

PAGE = Path(__file__).parents[1] / "docs" / "things-to-say.md"


def conversations() -> dict[str, list[tuple[str, str]]]:
    """Each phrase with the tool that it must call, under its heading."""
    sections = [section.split("\n", 1) for section in PAGE.read_text(encoding="utf-8").split("\n## ")[1:]]
    return {heading: re.findall(r"^\| (.+) \| `(\w+)` \|$", body, re.MULTILINE) for heading, body in sections}
