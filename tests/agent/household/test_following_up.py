import pytest


@pytest.mark.parametrize(
    ("lines", "reply"),
    [
        (["does the pad thai have peanuts", "what about eggs"], "Pad thai: it has eggs"),
        (["are there nuts in the pancakes", "and the pesto pasta?"], "Pesto pasta: it has pine nuts"),
        (["are there nuts in the pancakes", "is it vegan"], "Pancakes: no"),
        (["does butter have gluten", "what about couscous"], "There's gluten"),
        (["does couscous have nuts", "any gluten?"], "There's gluten in the couscous"),
        (["I'm lactose intolerant", "is cheddar okay", "and butter?"], "Careful: you can't have lactose"),
        (["my son is allergic to eggs", "is the carbonara vegan", "what about my son"], "Careful with Carbonara"),
    ],
)
def test_a_check_is_asked_again_of_something_else(cook, lines, reply):
    assert cook.says(*lines)["reply"].lower().startswith(reply.lower())


def test_the_dish_on_the_stove_is_named_if_another_was_just_checked(cook):
    cook.says("let's make pancakes", "does pad thai have eggs")
    assert cook.hears("does it have peanuts").startswith("Pancakes: I found no peanuts")


def test_a_suggestion_is_checked_by_its_place_and_is_then_that_one(cook):
    second = cook.says("suggest a dessert")["offered"][1]
    assert cook.hears("is the second one vegan").startswith(second)
    assert cook.says("go with that one")["recipe"] == second


@pytest.mark.parametrize(
    ("said", "noted"),
    [
        ("My wife swells up if she eats prawns.", "your wife is allergic to prawns."),
        ("Priya gets ill whenever she drinks milk.", "Priya is allergic to milk."),
        ("When my husband eats peanuts his throat closes up.", "your husband is allergic to peanuts."),
        ("I've got a friend round tonight who's allergic to celery.", "a friend is allergic to celery, for tonight."),
    ],
)
def test_a_need_is_given_to_the_person_who_has_it(cook, said, noted):
    assert cook.hears(said) == f"Noted: {noted}"


def test_a_strangers_need_does_not_lapse_with_the_last_guest(cook):
    cook.says("Sam is coming tonight and is vegan", "we've got the Smiths for dinner on Friday, one of them is coeliac")
    assert [need.until for need in cook.kitchen.household.needs() if need.food == "gluten"] == [None]


@pytest.mark.parametrize(
    ("said", "left"),
    [("we ate two of the eggs", "four eggs"), ("I used half the eggs", "three eggs"), ("one egg left", "one egg")],
)
def test_the_pantry_is_counted_down(cook, said, left):
    assert cook.says("I've got six eggs", said, "how many eggs do I have")["reply"] == f"You have {left}."


def test_the_pantry_is_held_against_a_dish_that_is_not_cooking(cook):
    assert cook.says("I've got one egg", "do I have enough eggs for carbonara")["reply"].startswith("No. Carbonara")
    assert cook.says("I've got ten eggs", "do I have enough eggs for carbonara")["reply"].startswith("Yes. Carbonara")


@pytest.mark.parametrize(
    ("said", "need"),
    [
        ("Nuts are a no for my daughter.", "your daughter can't have nuts"),
        ("I get a tingly mouth from kiwi.", "you can't have kiwi"),
        ("Sesame really sets Omar's eczema off, so never for Omar.", "Omar can't have sesame"),
    ],
)
def test_a_need_that_is_only_hinted_at_is_asked_about(cook, said, need):
    assert cook.hears(said) == f"Shall I note that {need}?"
    assert not cook.kitchen.household.needs()
    assert cook.hears("yes") == f"Noted: {need}."


def test_each_of_several_suggestions_is_checked(cook):
    titles = cook.says("suggest a dessert")["offered"]
    reply = cook.hears("do any of those have eggs")
    assert len(titles) == 3
    assert all(title in reply for title in titles)


def test_a_question_is_not_taken_for_the_name_of_a_dish(cook):
    assert cook.hears("is it peanut free") == "Which dish?"
    assert cook.says("does jam have peanuts in it")["tools"][0]["arguments"] == {"dish": "jam", "food": "peanuts"}


@pytest.mark.parametrize(
    "said",
    [
        "Is the tomato pasta gluten free?",
        "Is the chicken burger gluten free?",
        "Is the tomato soup with croutons gluten free?",
        "Is the Greek salad and garlic bread gluten free?",
        "Is fish and chips gluten free?",
    ],
)
def test_no_part_of_a_dishs_name_is_taken_for_what_to_look_for(cook, said):
    reply = cook.hears(said)
    assert reply.lower().split(": ", 1)[-1].startswith(("no.", "maybe not."))
    assert "I found no" not in reply


def test_finding_nothing_in_the_name_of_an_unknown_dish_clears_nothing(cook):
    assert (
        cook.hears("does chicken and leek pie have dairy") == "I don't know chicken and leek pie, so I can't check it."
    )


@pytest.mark.parametrize("said", ["There's no egg in carbonara, right?", "The brownies are gluten free, aren't they?"])
def test_a_mistaken_claim_is_contradicted(cook, said):
    assert cook.hears(said).partition(": ")[2].startswith("no.")


def test_everyone_means_every_need(cook):
    cook.says("I'm allergic to fish", "my daughter is allergic to sesame")
    assert cook.hears("can everyone eat the guacamole").startswith("Guacamole: I found no fish or sesame.")


def test_the_last_of_a_food_is_one(cook):
    assert cook.hears("we're down to our last egg") == "Noted: you have one egg."
