"""Scripted conversations that state a fact, restart, and depend on it."""

import os
import re
import sys
import tempfile
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

import yaml

from agent.conversation import Conversation
from kitchen.store.database import Store
from main import Sous

SCRIPTS: dict[str, list[Any]] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
START = datetime(2027, 1, 5, 17).timestamp()


def _unmet(checks: dict[str, str], conversation: Conversation) -> Iterator[str]:
    turn = conversation.respond(checks["say"])
    reply = " ".join(turn.sentences())
    conversation.finished_speaking()
    if not re.search(checks.get("says", ""), reply) or ("never" in checks and re.search(checks["never"], reply)):
        yield f"{checks['say']} -> {reply}"
    if "avoids" in checks:
        recipes = [conversation.kitchen.cookbook.get(offer.recipe_id) for offer in turn.reply.offered]
        lines = "\n".join(line.text for recipe in recipes if recipe for line in recipe.ingredients)
        if not lines or re.search(checks["avoids"], lines, re.IGNORECASE):
            yield f"{checks['say']} -> {reply}"


def faults(script: list[Any], sous: Sous, store: Path) -> list[str]:
    """A restart keeps nothing but the file, and the planner's fitted model."""
    now = START
    found: list[str] = []

    def started() -> Conversation:
        return sous.conversation(sous.kitchen(Store(store), lambda: now))

    conversation = started()
    for turn in script:
        if turn == "RESTART":
            conversation.kitchen.store.close()
            conversation = started()
        elif isinstance(turn, int):
            now += turn * 3600
        else:
            found += _unmet(turn if isinstance(turn, dict) else {"say": turn}, conversation)
    return found


def main() -> int:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(SOUS_HOME=home, SOUS_OFFLINE="1")
        sous, failed = Sous(), 0
        starters = sous.kitchen()
        starters.finder.refresh()
        for number, (name, script) in enumerate(SCRIPTS.items()):
            path = Path(home, f"{number}.db")
            starters.store.copy_to(path).close()
            if found := faults(script, sous, path):
                failed += 1
                print(f"{name}: {' | '.join(found)}")
    print(f"{len(SCRIPTS) - failed} of {len(SCRIPTS)} conversations pass")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
