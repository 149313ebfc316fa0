"""The word lists of `lexicon.toml`, which says what each is for."""

import tomllib
from pathlib import Path

from kitchen.foods.names import stem

_TABLES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def _words(name: str) -> frozenset[str]:
    return frozenset(_TABLES[name].split())


def _stems(name: str) -> frozenset[str]:
    return frozenset(map(stem, _words(name)))


PREPARING = _words("preparing")
ADDING = _words("adding")
TOPPING = _words("topping")
REMOVING = _words("removing")
GREASING = _words("greasing")
COOKING = _words("cooking")
WAITING = _words("waiting")
VERBS = PREPARING | ADDING | TOPPING | REMOVING | GREASING | COOKING | WAITING | _words("other_verbs")

PLAIN_VERBS = _words("plain_verbs")
OPENERS = _words("openers")
SUBORDINATORS = _words("subordinators")
PREPOSITIONS = _words("prepositions")
FOLLOWERS = _words("followers") | PREPOSITIONS | SUBORDINATORS
COPULAS = _words("copulas")
DETERMINERS = _words("determiners")
DESCRIBING = _words("describing")
FOR_THE_SHOP = _words("for_the_shop")
CHANGED = _words("changed")
COLOURS = _words("colours")
STATES = _words("states")
UNMEASURED = _words("unmeasured")
NOT_FOOD = _words("not_food")
ALSO_NOUNS = _words("also_nouns")
ALSO_ADJECTIVES = _words("also_adjectives")

FORMS = _stems("forms")
ESSENCES = _stems("essences")
BROAD = _stems("broad")
PARTS = _stems("parts")
CUTS = _stems("cuts")
MADE = _stems("made")
SHAPES = _stems("shapes")
HOLDERS = _stems("holders")
WRAPPERS = _stems("wrappers")
COOKWARE = _stems("cookware")
STAPLES = _stems("staples")
UNCOUNTABLE = _stems("uncountable")

PREPARATIONS: dict[str, str] = _TABLES["preparations"]
