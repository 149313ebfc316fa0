import pytest


@pytest.mark.parametrize(
    ("lines", "reply"),
    [
        (["The doctor's told me to stay off gluten."], "Noted: you can't have gluten."),
        (["Nobody here eats mushrooms."], "Noted: you avoid mushrooms."),
        (["Priya's round for dinner tomorrow and she doesn't eat beef."], "Priya avoids beef, through tomorrow"),
        (["I'm allergic to fish.", "I've grown out of the fish allergy."], "Shall I forget"),
        (["I'm allergic to eggs.", "Would carbonara be a problem?"], "Careful"),
        (["I'm coeliac.", "Can I have soy sauce?"], "No. There's usually gluten"),
        (["Is there gluten in honey bunches?"], "unchecked"),
        (["Is there gluten in runny honey?"], "I found no gluten. Check the labels"),
        (["Picked up some onions and garlic today."], "onions and garlic in the pantry"),
        (["Add milk to the list.", "Make that two pints."], "two pints of milk"),
        (["Add milk to the list.", "Scrap the milk."], "Removed milk."),
        (["Put the stuff for carbonara on my list."], "for Carbonara"),
    ],
)
def test_roundabout_wordings(cook, lines, reply):
    assert reply in cook.says(*lines)["reply"]


def test_a_question_about_someone_with_an_allergy_notes_none(cook):
    assert "peanuts" in cook.hears("Would pad thai be alright for someone with a nut allergy?")
    assert cook.kitchen.household.needs() == []
