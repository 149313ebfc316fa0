"""Loose talk away from the stove. A turn is "what is said > a pattern that the reply must match"."""

import re

import pytest

TALKS = {
    "a dish stays in view": """
        roughly how fattening is the carbonara > a serving of Carbonara
        is the shakshuka any lighter > Shakshuka.* calories.*Carbonara
        have we got what it takes for brownies > For Brownies you need
        add whatever we are missing > things for Brownies""",
    "the list is put right": """
        put butter on the list > Added butter
        unsalted > Okay, unsalted butter
        did i already put lemons on > Shall I add lemons
        well add them then > Added lemons
        six please > six lemons
        take one off > five lemons
        add tomato sauce and rice as well > Added tomato sauce and rice\\.
        tick off the second one > Ticked off rice
        tick off tomatoes > ^I've put tomatoes in the pantry""",
    "what is not said plainly changes nothing": """
        add flour to the list > Added flour
        don't take the flour off > ^Sorry
        we could really use some rice and zorblax > ^(?!Added rice\\.)
        put the rest on the list > ^(?!Added rest)
        we have eggs but no milk > You have eggs.*out of milk
        the eggs aren't finished > ^(?!Noted)""",
    "the list gets no false all-clear": """
        add bread, pesto and rice to the list > Added
        is there any gluten on the list > gluten in the bread
        are there any nuts on the list > nuts in the pesto
        is the list okay for a coeliac > gluten in the bread
        is there any cheese on the list > Shall I add cheese""",
    "a need is never passed over": """
        i'm allergic to milk > Noted
        so is my son > your son is allergic to milk
        would the mushroom risotto upset him > ^Careful with Mushroom risotto
        keep walnuts well away from my daughter > Shall I note that your daughter can't have walnuts
        yes > Noted
        sorry it's not walnuts it's pecans > Noted: your daughter can't have pecans.*forget.*walnuts
        my wife is allergic to eggs so tell me about the carbonara > Noted: your wife is allergic to eggs""",
    "a question is no statement, and a statement is heard before its question": """
        would thai green curry give me a reaction > ^(?!Noted)
        tell me about the brownies > Brownies
        my guest is coeliac is that okay > Noted: your guest can't have gluten.*Careful with Brownies""",
    "dinners have days": """
        plan dinners for friday to sunday > on Friday, .* on Saturday and .* on Sunday
        i don't fancy saturday's > instead of
        we're out on friday so drop that > ^Took what
        put the brownies down for thursday > That's for Thursday
        move the brownies to wednesday > ^Wednesday: Brownies
        what are we having tomorrow > ^Brownies on Wednesday\\.$
        what are we having on friday > ^Nothing is set.* on Saturday and .* on Sunday""",
    "a search keeps its subject and its number": """
        a cheap dinner for five > ^For five tonight
        suggest a soup > How about
        a nut free vegan one > [Ss]oup.*no nuts""",
}


@pytest.mark.parametrize("name", TALKS)
def test_it_follows(cook, name):
    for turn in TALKS[name].strip().splitlines():
        said, expected = turn.strip().split(" > ")
        reply = cook.hears(said)
        assert re.search(expected, reply), f"{said} > {reply}"


def test_the_dearest_thing_is_named_and_can_be_taken_off(shopper):
    shopper.says("add milk and eggs to the list")
    dearest = re.match(r"The (\w+), at", shopper.hears("what's the most expensive thing on it"))[1]
    assert dearest not in shopper.hears("and which is the cheapest")
    shopper.says("which one costs the most")
    assert shopper.says("leave that out")["shopping_list"] == sorted({"milk", "eggs"} - {dearest})


def test_it_needs_the_wake_word(cook):
    cook.says("add sugar to the list")
    assert cook.is_overheard("sugar can go") is None
