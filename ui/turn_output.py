"""A turn as plain lines, or as one line of JSON."""

import json
from typing import Any


def print_turn(record: dict[str, Any], as_json: bool, *, with_heard: bool = True) -> None:
    if as_json:
        print(json.dumps(record), flush=True)
        return
    if with_heard and record["heard"]:
        print(f"You: {printable(record['heard'])}")
    print(f"Sous: {printable(record['reply'])}", flush=True)


def printable(text: str) -> str:
    """Without the control characters by which text could drive the terminal."""
    return "".join(character for character in text if character.isprintable())
