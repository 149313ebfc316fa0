from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitchen.foods.checking.contents import contents_of
from kitchen.foods.names import stems
from kitchen.foods.table import all_foods, find_food, food_named, foods_in


@pytest.mark.parametrize(
    ("name", "food"),
    [
        ("Eggplants", "aubergine"),
        ("scallions", "spring onion"),
        ("JALAPEÑOS", "jalapeno"),
        ("cre\u0300me frai\u0302che", "creme fraiche"),
        ("bay leaves", "bay leaf"),
        ("red chilies", "chilli"),
        ("goat’s cheese", "goat cheese"),
        ("all purpose flour", "flour"),
        ("red wine vinegar", "red wine vinegar"),
        ("tuna in olive oil", "tuna"),
        ("gouda cheese", "gouda"),
        ("strawberry yoghurt", "yogurt"),
        ("cloves of garlic", "garlic"),
        ("cloves", "clove"),
        ("pepper", "black pepper"),
        ("peppers", "bell pepper"),
        ("coconut, milk", "coconut"),
    ],
)
def test_a_name_means_its_head_food(name, food):
    assert find_food(name).name == food


def test_the_verb_of_a_plural_food_is_no_food():
    assert foods_in("Fry until crisp, then sprinkle over.") == []


def test_foods_come_with_their_spans():
    text = "Whisk ½cup coconut milk into 2 Eggs."
    assert [text[start:end] for _, start, end in foods_in(text)] == ["coconut milk", "Eggs"]


def test_a_food_takes_what_it_lacks_from_its_kind():
    pancetta = find_food("pancetta")
    assert pancetta.kinds == ("pancetta", "bacon", "pork", "meat")
    assert pancetta.nutrients == find_food("bacon").nutrients


def test_no_name_belongs_to_two_foods():
    owners = Counter(key for food in all_foods().values() for key in set(map(stems, food.names)))
    assert [key for key, count in owners.items() if count > 1] == []


def test_every_food_is_found_by_each_name_and_made_of_known_foods():
    assert len(all_foods()) > 700
    for food in all_foods().values():
        assert {food_named(name) for name in food.names} == {find_food(name) for name in food.names} == {food}
        assert contents_of(food).keys() <= all_foods().keys()


def test_calories_follow_from_the_macronutrients():
    for food in all_foods().values():
        if food.nutrients and not {"alcohol", "spice", "herb", "vanilla"} & contents_of(food).keys():
            calories, protein, fat, carbohydrate = food.nutrients
            worked_out = 4 * protein + 9 * fat + 4 * carbohydrate
            mostly_fibre_or_acid = food.is_a("citrus") or food.name in ("cocoa", "baking powder")
            assert mostly_fibre_or_acid or calories == pytest.approx(worked_out, rel=0.25, abs=25), food


@given(
    st.lists(st.sampled_from(["egg", "coconut", "milk", ",", "-", "é", "'", "½"]) | st.text(max_size=4)).map(" ".join)
)
def test_spans_are_ordered_and_never_overlap(text):
    edges = [edge for _, start, end in foods_in(text) for edge in (start, end)]
    assert edges == sorted(edges)
    assert all(0 <= edge <= len(text) for edge in edges)
