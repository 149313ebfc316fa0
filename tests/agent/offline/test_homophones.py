import pytest

from kitchen.importers.sources import read_recipes

STEW = """# Tacos al pastor
## Ingredients
- 3 beets
- 4 courgette flowers
## Steps
1. Boil the beets for 30 minutes.
2. Leave the dough to rise.
"""


@pytest.fixture
def stewing(cook, tmp_path):
    (tmp_path / "stew.md").write_text(STEW, encoding="utf-8")
    cook.kitchen.cookbook.add(*read_recipes(tmp_path / "stew.md"))
    assert cook.says("let's make tacos al pastor")["recipe"] == "Tacos al pastor"
    return cook


@pytest.mark.parametrize(
    ("heard", "meant"),
    [
        ("How many beats?", "Three beets"),
        ("How long do the beats take?", "thirty minutes"),
        ("Add stake and some leaks to the shopping list.", "steak and leeks"),
        ("I'm allergic to muscles.", "mussel"),
        ("Add a pair of tongs to the shopping list.", "pair of tongs"),
        ("Add flowers to the shopping list.", "flowers"),
        ("Set a rise timer for an hour.", "rise"),
    ],
)
def test_a_word_that_sounds_the_same_is_taken_in_its_kitchen_sense_unless_it_has_another(stewing, heard, meant):
    assert meant.lower() in stewing.hears(heard).lower()
