import pytest

from kitchen.shopping.ordering.menus import words_of


@pytest.mark.parametrize(
    ("talk", "reply"),
    [
        ("What can I use instead of buttermilk? | Is there a dairy-free one?", "soy milk"),
        ("What's a dairy-free substitute for buttermilk? | What about kefir?", "Don't."),
        ("Does pesto have nuts? | Can I leave them out?", "nut-free pesto"),
        ("I'm allergic to walnuts. | Can I use pecans instead of almonds?", "close to pecans"),
        ("I can't have eggs. | What can I use instead of eggs? | What about for two eggs?", "for two eggs, use two"),
        ("Add rice to the list. | Actually I've got rice. | Yes. | What's on the list?", "is empty"),
        ("How many eggs are in aioli?", "egg in the aioli"),
        ("Jo is staying until Friday and can't have nuts. | Her wife is vegan.", "her wife is vegan, through Friday"),
        ("My wife is allergic to fish. | His wife is allergic to eggs. | What is my wife allergic to?", "to fish."),
        ("I'm coeliac. | Add couscous to the list. | Anything on there I can't have?", "Careful with the couscous"),
        ("I'm vegan. | Add bread to the list. | Is the list safe for my son?", "no allergies or diets noted for your"),
        ("Mum is staying until Friday and is vegan. | Her grandson is allergic to nuts.", "allergic to nuts."),
        ("I'm coeliac. | Add zorblax to the list. | Is the list okay for me?", "unchecked"),
    ],
)
def test_needs_carry_through_a_talk(cook, talk, reply):
    assert reply in cook.says(*talk.split(" | "))["reply"]


def test_a_baby_who_is_not_drinking_has_no_diet(cook):
    cook.says("The baby isn't drinking.")
    assert not cook.kitchen.household.needs()


def test_a_head_count_is_for_tonight_alone(cook):
    cook.says("There's five of us tonight.")
    assert "Scaled to serve five" in cook.hears("Let's make chickpea curry.")
    cook.waits(24 * 3600)
    assert cook.kitchen.household.head_count() is None
    assert cook.kitchen.preferences.get().servings is None


def test_the_one_that_numbers_a_dish_is_kept():
    assert words_of("set meal one") == words_of("Set Meal 1")
    assert words_of("the large one") == words_of("large")
