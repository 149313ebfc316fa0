import pytest

from kitchen.household.pantry import Pantry
from kitchen.store.database import Store


@pytest.fixture
def pantry(tmp_path):
    return Pantry(Store(tmp_path / "sous.db"))


def held(pantry):
    return [item.text for item in pantry.items()]


def test_having_replaces_and_buying_adds(pantry):
    pantry.set("2 eggs")
    pantry.set("six eggs")
    pantry.add("4 eggs")
    pantry.set("eggs")
    assert held(pantry) == ["10 eggs"]


def test_what_is_used_is_taken_out_across_measures(pantry):
    pantry.set("1 kg flour")
    pantry.set("2 eggs")
    assert pantry.use("1 cup plain flour") is None
    assert pantry.use("3 eggs").name == "eggs"
    assert held(pantry) == ["875 g flour"]


def test_what_has_no_amount_is_enough_and_stays(pantry):
    pantry.set("rice")
    pantry.use("300 g rice")
    assert pantry.has("2 kg rice")


def test_only_the_shortfall_is_still_needed(pantry):
    pantry.set("2 eggs")
    assert pantry.still_needed("5 eggs").quantity.amount == 3
    assert pantry.still_needed("2 eggs") is None


def test_salt_and_water_are_assumed(pantry):
    assert [pantry.has(line) for line in ("1 tsp sea salt", "200 ml water", "sugar")] == [True, True, False]


def test_a_kind_stands_for_its_food_but_not_the_other_way(pantry):
    pantry.set("cheddar")
    pantry.set("milk")
    assert [pantry.has(line) for line in ("100 g cheese", "parmesan", "coconut milk")] == [True, False, False]
