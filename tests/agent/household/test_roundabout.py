import pytest


@pytest.mark.parametrize(
    ("lines", "reply"),
    [
        (["The doctor's told me to stay off gluten."], "Noted: you can't have gluten."),
        (["Nobody here eats mushrooms."], "Noted: you avoid mushrooms."),
        (["Priya's round for dinner tomorrow and she doesn't eat beef."], "Priya avoids beef, through tomorrow"),
        (["I'm allergic to fish.", "I've grown out of the fish allergy."], "Shall I forget"),
        (["I'm allergic to eggs.", "Would carbonara be a problem?"], "Careful"),
        (["I'm coeliac.", "Can I have soy sauce?"], "Don't. There's usually gluten"),
        (["Is there gluten in honey rings?"], "can't check it"),
        (["Is there gluten in runny honey?"], "I found no gluten. Check the labels"),
        (["Strawberries make my lips tingle and swell."], "you're allergic to strawberries"),
        (["Tom can't have nuts or he goes to hospital."], "Tom is allergic to nuts"),
        (["My mum's coming Sunday, no pork for her."], "your mum avoids pork, through Sunday"),
        (["I'm allergic to nuts.", "Anything I should worry about in the granola?"], "It has almonds"),
        (["Does the hummus contain any sesame at all?"], "Hummus: there's sesame"),
        (
            ["I'm allergic to eggs.", "Let's make pancakes.", "Is anything in here a problem for my allergy?"],
            "has eggs",
        ),
        (["Just stocked up on pasta.", "Is there any pasta?"], "You have pasta."),
        (["Someone's eaten all the cheese."], "you're out of cheese"),
        (["Chuck a cucumber on the list.", "Read it back."], "One cucumber."),
        (["Picked up some onions and garlic today."], "onions and garlic in the pantry"),
        (["Add milk to the list.", "Make that two pints."], "two pints of milk"),
        (["Add milk to the list.", "Scrap the milk."], "Removed milk."),
        (["Put the stuff for carbonara on my list."], "for Carbonara"),
    ],
)
def test_roundabout_wordings(cook, lines, reply):
    assert reply in cook.says(*lines)["reply"]


@pytest.mark.parametrize(
    ("question", "found"),
    [
        ("Would pad thai be alright for someone with a nut allergy?", "peanuts"),
        ("Is ghee okay if you're lactose intolerant?", "milk"),
        ("Is there anything in this my vegan friend can't have?", "eggs"),
    ],
)
def test_a_question_about_someone_else_notes_nothing(cook, question, found):
    assert found in cook.says("Let's make pancakes.", question)["reply"]
    assert cook.kitchen.household.needs() == []
