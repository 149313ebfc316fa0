from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from kitchen.cookbook.cookbook import STARTER_FOLDER, Cookbook, Outcome
from kitchen.cookbook.names import SURE, TitleIndex, best_of
from kitchen.recipe import IngredientLine, Recipe
from kitchen.store.database import Store

TEA = Recipe(title="Tea", ingredients=(IngredientLine(text="1 tea bag"),), method="Steep the bag in hot water.")
STRONGER = replace(TEA, ingredients=(IngredientLine(text="2 tea bags"),))
TOAST = Recipe(title="Toast", ingredients=(IngredientLine(text="2 slices bread"),), method="Grill.", cuisine="Welsh")


@pytest.fixture
def cookbook(tmp_path):
    return Cookbook(Store(tmp_path / "sous.db"), starters=False)


@pytest.mark.parametrize("typed", ["tost", "toasst", "TOST"])
def test_a_short_name_is_found_among_the_titles_spelt_most_like_it(cookbook, monkeypatch, typed):
    monkeypatch.setattr("kitchen.cookbook.cookbook.MOST_CANDIDATES", 1)
    for title in ("Toast", "Tea", "Roast tomatoes"):
        cookbook.add(replace(TEA, title=title))
    assert cookbook.by_spelling(typed)[0].title == "Toast"


def test_importing_twice_or_from_a_copy_adds_nothing(cookbook):
    first = cookbook.add(TEA, "the source", "a")
    assert cookbook.add(TEA, "", "a") == cookbook.add(TEA, "", "b") == (first.id, Outcome.UNCHANGED)
    assert (cookbook.titles(), cookbook.source_text(first.id)) == ({first.id: "Tea"}, "the source")


@pytest.mark.parametrize("changed", [STRONGER, replace(TEA, title="Builder's tea")])
def test_a_changed_source_updates_its_recipe(cookbook, changed):
    first = cookbook.add(TEA, "old", "a")
    assert cookbook.add(changed, "new", "a") == (first.id, Outcome.UPDATED)
    assert (cookbook.get(first.id), cookbook.source_text(first.id)) == (
        replace(changed, id=first.id),
        "new",
    )


def test_an_edit_is_never_overwritten_or_doubled(cookbook):
    recipe_id = cookbook.add(TEA, "", "a").id
    mine = replace(TEA, id=recipe_id, title="My brew", method="Use a pot.")
    cookbook.edit(mine)
    assert cookbook.add(TEA, "", "a").outcome is cookbook.add(mine, "", "exported").outcome is Outcome.UNCHANGED
    assert cookbook.add(STRONGER, "", "a") == (recipe_id, Outcome.EDIT_KEPT)
    assert (cookbook.get(recipe_id), cookbook.titles()) == (mine, {recipe_id: "My brew"})


def test_neither_a_title_nor_a_file_name_merges_two_dishes(cookbook):
    for recipe, origin in [(TEA, "a"), (STRONGER, "b"), (TOAST, "a")]:
        assert cookbook.add(recipe, "", origin).outcome is Outcome.ADDED


@pytest.mark.parametrize(("original_stays", "outcome"), [(False, Outcome.UPDATED), (True, Outcome.ADDED)])
def test_a_moved_file_updates_its_recipe_but_a_copy_does_not(cookbook, tmp_path, original_stays, outcome):
    if original_stays:
        (tmp_path / "old.md").touch()
    cookbook.add(TEA, "", str(tmp_path / "old.md"))
    cookbook.add(TEA, "", str(tmp_path / "new.md"))
    assert cookbook.add(STRONGER, "", str(tmp_path / "new.md")).outcome is outcome


def test_searches_follow_changes_made_by_another_process(cookbook, tmp_path):
    other = Cookbook(Store(tmp_path / "sous.db"), starters=False)
    assert cookbook.by_name("toast") == []
    toast = other.add(TOAST).id
    assert [match.id for match in cookbook.by_name("tost")] == [toast]
    other.remove(toast)
    assert cookbook.by_name("toast") == []


def test_starters_are_given_once_though_openers_race(tmp_path):
    stores = [Store(tmp_path / "sous.db") for _ in range(2)]
    with ThreadPoolExecutor() as pool:
        cookbook, _ = pool.map(Cookbook, stores)
    assert len(cookbook.titles()) == len(list(STARTER_FOLDER.glob("*.md"))) >= 40
    cookbook.remove(*cookbook.titled("pancakes"))
    assert Cookbook(stores[1]).titled("pancakes") == []


TITLES = [
    "Pancakes", "Banana pancakes", "Aglio e olio", "Spaghetti alla Carbonara", "Crème brûlée", "Pizza sauce",
    "Chicken curry", "Chicken tikka masala", "Mac & cheese", "Shepherd's pie", "Beef stew", "Apple pie", "Fish pie",
    "Stir-fry", "Cornbread", "Blueberry muffins", "Pork chops with apples", "Борщ",
]  # fmt: skip
INDEX = TitleIndex({title: title for title in TITLES})


@pytest.mark.parametrize(
    ("heard", "title"),
    [
        ("pan cakes", "Pancakes"),
        ("pancake", "Pancakes"),
        ("banana pan cake", "Banana pancakes"),
        ("alio olio", "Aglio e olio"),
        ("the carbonara", "Spaghetti alla Carbonara"),
        ("the carbonera", "Spaghetti alla Carbonara"),
        ("creme brulee", "Crème brûlée"),
        ("chicken tikka", "Chicken tikka masala"),
        ("chicken ticka massala", "Chicken tikka masala"),
        ("mac and cheese", "Mac & cheese"),
        ("shepards pie", "Shepherd's pie"),
        ("stirfry", "Stir-fry"),
        ("corn bread", "Cornbread"),
        ("blue berries muffin", "Blueberry muffins"),
        ("the pork chop recipe", "Pork chops with apples"),
        ("борщ", "Борщ"),
    ],
)
def test_a_dish_is_found_as_it_was_heard(heard, title):
    assert [match.title for match in best_of(INDEX.find(heard))] == [title]


@pytest.mark.parametrize("heard", ["pizza", "blueberry pancakes", "chicken", "vegan beef stew"])
def test_a_near_miss_scores_below_sure(heard):
    assert INDEX.find(heard)[0].score < SURE


@pytest.mark.parametrize(
    "heard", ["", "the", "?!", "lamb tagine", "beef wellington", "chocolate mousse", "pumpkin pie"]
)
def test_a_dish_that_is_not_there_finds_nothing(heard):
    assert INDEX.find(heard) == []


def test_a_name_that_fits_several_gives_them_all():
    assert {match.title for match in best_of(INDEX.find("pie"))} == {"Apple pie", "Fish pie", "Shepherd's pie"}
