"""Speech leaves words out, and leans on the turn or the clause before."""

import pytest


def replies(cook, lines):
    return [cook.says(line)["reply"] for line in lines.split(" >> ")]


@pytest.mark.parametrize(
    ("step", "lines", "answer"),
    [
        (5, "how much cream, I'm doubling it", "Three hundred millilitres of cream."),
        (5, "how much cream if I'm making half", "Seventy-five millilitres of cream."),
        (5, "do I use all the cream >> and the flour", "Not in this step. Two hundred grams"),
        (5, "what's that in cups, the cream", "One hundred and fifty millilitres of cream is"),
        (0, "how many eggs >> I've only got two", "Scaled to two eggs"),
        (0, "I don't like cheddar, leave it out", "Leaving out the cheddar"),
        (0, "leave out the cheddar, my son hates it", "Leaving out the cheddar"),
        (1, "two hundred, yeah", "Yes, two hundred degrees"),
        (2, "I have no butter >> margarine?", "margarine. Shall I swap it?"),
        (0, "I've got eighty grams of butter, is that enough", "No, it takes one hundred grams of butter."),
        (0, "is half a pound of flour enough", "Yes, it takes two hundred grams"),
        (5, "I put in half a teaspoon of salt by mistake", "It takes one teaspoon of salt, so add the rest."),
        (4, "I haven't got a rolling pin", "bottle"),
        (4, "what's a springform >> I don't have one", "Line an ordinary tin"),
        (5, "anything with gluten in this", "gluten in the flour"),
        (3, "are the onions red or white", "It says two onions"),
        (7, "should I bake it for a long time", "Thirty minutes"),
        (7, "remind me to turn it halfway", "in fifteen minutes to turn it"),
        (7, "go back two", "Step five."),
        (7, "go back a step, sorry, I wasn't listening", "Spread the onions"),
        (0, "go to the bit where it bakes", "Step seven."),
        (0, "is there any, um, garlic in this one", "doesn't list any garlic"),
        (5, "one fifty millilitres of cream, right?", "Yes, one hundred and fifty"),
    ],
)
def test_what_is_left_out_is_understood(at_step, step, lines, answer):
    assert answer in replies(at_step(step), lines)[-1]


@pytest.mark.parametrize("question", ["No nuts?", "no nuts", "is that dairy free", "how much?"])
def test_a_question_about_a_swap_neither_takes_it_nor_drops_it(at_step, question):
    cook = at_step(2)
    replies(cook, f"I have no butter >> {question}")
    assert not cook.kitchen.dishes.current().dish.adaptation.swaps
    assert "instead of the butter" in cook.says("yes")["reply"]


def test_an_offer_is_asked_after_the_other_answers(at_step):
    cook = at_step(2)
    reply = cook.says("what can I use instead of butter and how many eggs")["reply"]
    assert reply.endswith("Three eggs. Shall I swap it?") and reply.count("?") == 1


@pytest.mark.parametrize(
    "line",
    [
        "whereabouts in the oven",
        "covered or uncovered",
        "uncovered, yeah",
        "hold on a sec",
        "Done. Which tin should I put it in?",
        "Done. Two, you said?",
    ],
)
def test_a_scrap_of_speech_moves_no_step_and_starts_no_timer(at_step, line):
    turn = at_step(7).says(line)
    assert (turn["step"], turn["timers"]) == (7, [])


def test_yes_go_on_takes_the_timer_and_stays(at_step):
    turn = at_step(7).says("yeah go on, start it")
    assert (turn["step"], [timer["seconds"] for timer in turn["timers"]]) == (7, [1800])
