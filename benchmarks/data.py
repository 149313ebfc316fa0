"""Third-party test data, and the half of it that nothing is tuned on."""

import hashlib
import os
import sys
from pathlib import Path


def test_data() -> Path:
    folder = os.environ.get("SOUS_TEST_DATA")
    if not folder:
        sys.exit("Set SOUS_TEST_DATA to the folder of third-party test data.")
    return Path(folder)


def held_out(key: str) -> bool:
    """Whether a recipe, dialogue, speaker or line belongs to the half that is only reported on."""
    return hashlib.sha256(key.encode()).digest()[0] % 2 == 1
