"""Talk at the stove is read by what each clause does, and by the step that the cook is at."""

import pytest


def tools(turn):
    return [call["name"] for call in turn["tools"]]


@pytest.mark.parametrize(
    ("step", "line"),
    [
        (0, "Everything is on the counter. How do we make a start?"),
        (1, "The oven's heating up. Then?"),
        (2, "the butter has melted what now"),
        (2, "It's foaming nicely. Can the onions go in?"),
        (2, "It has melted. When do I add the onions?"),
        (7, "It's baked! Any finishing touches?"),
        (3, "They're golden. Is there anything else that goes in?"),
        (4, "That was easy. What's step five?"),
        (5, "Whisked. Now I do what?"),
        (6, "It's all in the tin. Is it ready to be baked?"),
        (6, "Good. Let's bake it!"),
    ],
)
def test_talk_that_the_next_step_answers_moves_on(at_step, step, line):
    cook = at_step(step)
    cook.says(line)
    assert cook.kitchen.dishes.current().number == step + 1


@pytest.mark.parametrize(
    ("step", "line"),
    [
        (3, "They look a bit dry"),
        (3, "The onions are getting dark"),
        (4, "It's very sticky"),
        (5, "I have whisked two of the eggs"),
        (6, "All I've got is fresh tomatoes"),
        (6, "It's all in. Could you tell me the time it needs?"),
        (6, "What's left to do after this?"),
        (7, "It's still wobbly in the middle is that okay"),
    ],
)
def test_a_worry_half_a_job_or_a_question_changes_nothing(at_step, step, line):
    cook = at_step(step)
    assert cook.says(line)["timers"] == []
    assert cook.kitchen.dishes.current().number == step


@pytest.mark.parametrize(
    ("step", "line", "answer"),
    [
        (7, "How much time is needed for this?", "Thirty minutes"),
        (7, "When should I stop?", "Thirty minutes"),
        (3, "How long do I leave it there?", "Eight to ten minutes"),
        (3, "Is nine minutes enough?", "Yes"),
        (5, "I'm not sure how much cream to use", "One hundred and fifty"),
        (0, "I've got the flour. How much?", "Two hundred grams"),
        (5, "How much salt, a tablespoon?", "No, one teaspoon"),
        (5, "What was the tin size?", "A twenty-three centimetre tart tin"),
        (7, "What should the oven be at if it's not a fan?", "Two hundred degrees"),
        (3, "Do I peel the onions?", "The recipe doesn't say to peel"),
        (8, "That's it?", "Yes, this is the last step"),
        (3, "where are we", "Weeknight onion tart, step three"),
        (3, "where were we", "Weeknight onion tart, step three"),
        (3, "what step is this", "Weeknight onion tart, step three"),
    ],
)
def test_the_answer_is_of_the_kind_asked_for(at_step, step, line, answer):
    assert at_step(step).hears(line).startswith(answer)


@pytest.mark.parametrize("line", ["how many x2 i need", "we're open right"])
def test_garbled_words_are_not_answered_with_confidence(at_step, line):
    assert at_step(5).conversation.interpret(line, addressed=True).certainty < 0.5


def test_a_deed_is_not_taken_for_the_mishap_of_the_same_name(at_step):
    assert "rescue" not in tools(at_step(5).says("I separated the eggs"))


def test_a_request_is_parted_from_the_remark_that_runs_on_from_it(cook):
    assert len(cook.says("set a timer for ten minutes I am going outside")["timers"]) == 1


@pytest.mark.parametrize(
    ("step", "line", "answer"),
    [
        (7, "is that two hundred fan", "No"),
        (7, "thirty minutes at 220", "No"),
        (5, "was it a teaspoon of everything", "No"),
        (5, "how warm should the milk be", "It doesn't say"),
    ],
)
def test_a_figure_is_not_confirmed_by_another_that_resembles_it(at_step, step, line, answer):
    assert at_step(step).hears(line).startswith(answer)


def test_seeking_agreement_takes_no_offer(at_step):
    assert at_step(3).says("until golden yeah")["timers"] == []
