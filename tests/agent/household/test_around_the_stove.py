"""Short conversations, in which each turn leans on the one before."""

import pytest


def last_reply(cook, talk):
    return cook.says(*talk.split(" | "))["reply"]


@pytest.mark.parametrize(
    ("said", "noted"),
    [
        ("My aunt doesn't drink.", "your aunt avoids alcohol."),
        ("Ravi has stopped drinking.", "Ravi avoids alcohol."),
        ("We're on the wagon.", "you avoid alcohol."),
        ("My aunt doesn't drink coffee.", "your aunt avoids coffee."),
        ("I'm doing dry January.", "you avoid alcohol, through Sunday, January thirty-first."),
        ("We're vegetarian this week.", "you're vegetarian, through Sunday."),
        ("Omar is allergic to sesame this week.", "Omar is allergic to sesame."),
        ("I'm veggie but I do eat fish.", "you're pescatarian."),
        ("My lodger is Muslim.", "your lodger eats halal."),
        ("My husband's gone off lamb.", "your husband doesn't like lamb."),
    ],
)
def test_a_need_is_noted_with_its_end(cook, said, noted):
    assert cook.hears(said) == f"Noted: {noted}"


@pytest.mark.parametrize(
    ("talk", "reply"),
    [
        ("Ada is allergic to sesame. | Can Ada have hummus?", "Careful with Hummus"),
        ("Ada is allergic to eggs. | Can Ada have hummus? | And mayonnaise?", "egg in the mayonnaise"),
        ("I'm allergic to fish. | Is there any in the pad thai?", "Careful with Pad thai"),
        ("I'm allergic to peanuts. | Is marzipan okay?", "But there are usually tree nuts"),
        ("We keep kosher. | Can we eat the cheeseburgers?", "Careful with Cheeseburgers"),
        ("Is the roast chicken halal?", "The meat itself must be halal."),
        ("Is pancetta pork?", "Pancetta: it counts as pork."),
        ("Is there dairy in the mashed potatoes? | Can I make it without?", "You could use"),
        ("I'm coeliac. | Is soy sauce okay? | What can I use instead? | Put that on the list.", "Added coconut aminos"),
        ("I'm allergic to nuts. | Let's make brownies. | Can I leave the walnuts out?", "Brownies: "),
        ("Ada is allergic to eggs and fish. | She's outgrown the fish one.", "forget that Ada is allergic to fish?"),
        ("My son won't eat peas. | My wife hates dill. | What don't they like?", "peas. Your wife doesn't like dill"),
        ("A vegan friend is coming on Friday. | Who's coming?", "through Friday"),
        ("My mum's diabetic.", "can't check recipes for that"),
        ("Is camembert okay during pregnancy?", "can't check recipes for that"),
        ("How much fat is in an egg? | What about an avocado?", "grams of fat"),
        ("How many calories in an egg? | And three? | And protein?", "Three eggs: about nineteen grams of protein"),
        ("Is the carbonara fattening?", "a serving of Carbonara"),
        ("What can I use instead of eggs? | How much for three?", "For three eggs, use three tablespoons"),
        ("We're out of buttermilk. | What can I use?", "lemon juice"),
        ("How much butter goes in the brownies?", "Brownies takes"),
        ("Find a dinner under six hundred calories.", "can't search by calories"),
        ("I have ten eggs. | We ate three. | I dropped one. | How many are left?", "You have six eggs."),
        ("We've got lots of leeks. | What can I do with them?", "Leek and potato soup"),
        ("Ada is coeliac. | Is she allowed couscous?", "gluten in the couscous"),
        ("Let's make chickpea curry. | It's not getting thick.", "lid off"),
        ("Got any nice soups?", "How about"),
    ],
)
def test_it_follows(cook, talk, reply):
    assert reply in last_reply(cook, talk)


def test_she_is_not_everyone(cook):
    cook.says("I hate olives.", "My son hates olives.", "My daughter hates olives.", "She likes olives now.")
    assert [need.person for need in cook.kitchen.household.needs()] == ["you", "your son"]


def test_a_question_about_anyone_with_an_allergy_notes_none(cook):
    assert "peanuts" in last_reply(cook, "Is the pad thai vegan? | So it's okay for someone with a nut allergy?")
    assert not cook.kitchen.household.needs()


def test_a_warning_is_given_once(cook):
    reply = last_reply(cook, "Let's make brownies. | My guest has a nut allergy, is this okay for him?")
    assert reply.count("Careful") == 1


def test_the_safe_temperature_is_that_of_the_cut_in_the_dish(cook):
    assert "seventy-one" in last_reply(cook, "Let's make cheeseburgers. | What's the safe temperature for beef?")
