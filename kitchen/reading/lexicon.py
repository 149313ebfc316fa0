"""The word lists of `lexicon.toml`, which says what each is for."""

import tomllib
from pathlib import Path

_TABLES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def _words(name: str) -> frozenset[str]:
    return frozenset(_TABLES[name].split())


PREPARING = _words("preparing")
ADDING = _words("adding")
TOPPING = _words("topping")
REMOVING = _words("removing")
GREASING = _words("greasing")
COOKING = _words("cooking")
WAITING = _words("waiting")
VERBS = PREPARING | ADDING | TOPPING | REMOVING | GREASING | COOKING | WAITING | _words("other_verbs")

OPENERS = _words("openers")
SUBORDINATORS = _words("subordinators")
PREPOSITIONS = _words("prepositions")
FOLLOWERS = _words("followers") | PREPOSITIONS | SUBORDINATORS
COPULAS = _words("copulas")
DETERMINERS = _words("determiners")
DESCRIBING = _words("describing")
CHANGED = _words("changed")

FORMS = _words("forms")
BROAD = _words("broad")
PARTS = _words("parts")
CUTS = _words("cuts")
MADE = _words("made")
SHAPES = _words("shapes")
COOKWARE = _words("cookware")
STAPLES = _words("staples")

IRREGULAR_PLURALS: dict[str, str] = _TABLES["irregular_plurals"]
PREPARATIONS: dict[str, str] = _TABLES["preparations"]
