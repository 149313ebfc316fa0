"""The openings of two of the typed evenings, through real Whisper and Piper."""

import subprocess
import sys
from pathlib import Path

import main
from kitchen.importers.sources import read_recipes

SCENES = sorted((Path(main.__file__).parent / "audio_fixtures/evenings").glob("*.yaml"))


def test_loose_talk_over_real_recipes_in_noise(test_data):
    cookbook = main.Sous().kitchen().cookbook
    for meal in read_recipes(test_data / "recipes/themealdb/meals.json"):
        if meal.title in ("Choc Chip Pecan Pie", "Yorkshire Puddings"):
            cookbook.add(meal)
    played = subprocess.run(
        [sys.executable, main.__file__, "replay", "--json", *SCENES], capture_output=True, text=True, check=False
    )
    assert played.returncode == 0, played.stderr
    assert played.stderr.count("beats passed") == 2
