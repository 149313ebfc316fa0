import pytest


@pytest.mark.parametrize(
    ("step", "question", "answer"),
    [
        (2, "how much flour", "Two hundred grams of flour."),
        (2, "How much flower?", "Two hundred grams of flour."),
        (2, "how much butter", "Fifty grams of butter in this step. It's one hundred grams of butter in all."),
        (2, "how much garlic", "This recipe doesn't list any garlic."),
        (2, "Cream?", "One hundred and fifty millilitres of cream."),
        (0, "how big is the can", "One four hundred gram can of tomatoes."),
        (2, "how many cans", "One four hundred gram can of tomatoes."),
        (7, "when do I take it out", "Thirty minutes, until set."),
        (2, "How much was the cream again, sorry?", "One hundred and fifty millilitres of cream."),
        (2, "do I use all of it", "No, just fifty grams of butter. Keep some butter for step four."),
        (5, "should I add all the cream", "Yes, one hundred and fifty millilitres of cream."),
        (2, "is there any garlic", "This recipe doesn't list any garlic."),
        (2, "are there onions in this", "Yes, two onions."),
        (2, "how do I cut the onions", "Onions: sliced."),
        (3, "how long", "Eight to ten minutes, until golden."),
        (3, "how long do I bake it", "Thirty minutes, until set, at step seven."),
        (5, "how long do I whisk", "The recipe doesn't say how long."),
        (2, "how hot", "Medium heat."),
        (7, "what temperature", "Two hundred degrees Celsius."),
        (0, "do I need to preheat the oven", "Yes: two hundred degrees Celsius."),
        (3, "which pan", "A large frying pan, at step two."),
        (4, "what size tin", "A twenty-three centimetre tart tin."),
        (5, "should it be a big bowl", "A small bowl."),
        (5, "can I use a mixer", "The recipe names no mixer."),
        (7, "how do I know it's done", "Keep going until set: thirty minutes."),
        (3, "what can I do meanwhile", "You could get ready"),
        (5, "how many steps are left", "Three more steps after this one."),
        (5, "how many steps are there", "Eight steps. This is step five."),
        (8, "is that the last step", "Yes, this is the last step."),
        (4, "just the last part again", "Press the dough into"),
        (2, "when do I add the cheddar", "Step eight says: Scatter with"),
        (2, "what goes with this", "Step eight says:"),
        (2, "any tips", "Chill the dough"),
        (7, "what shelf", "The recipe doesn't say."),
        (5, "did I add the flour yet", "That was in step four."),
        (2, "have I used the cream", "Not yet. It goes in at step five."),
        (6, "what's left to add", "Tomatoes and cheddar."),
        (4, "what have I added so far", "Butter and onions."),
        (6, "when will dinner be ready", "I'd estimate at least thirty minutes"),
        (2, "what is cilantro", "Cilantro: a kind of herb, much the same as coriander."),
        (5, "three eggs", "Yes, three eggs."),
        (5, "two eggs, right?", "No, three eggs."),
        (4, "twenty grams of butter", "No, "),
        (7, "forty minutes?", "No, thirty minutes."),
        (1, "200 degrees", "Yes, two hundred degrees Celsius."),
        (5, "so I whisk the eggs", "Yes."),
        (2, "should I bake it", "Not in this step. Step seven says:"),
    ],
)
def test_a_question_is_answered_and_the_step_stays(at_step, step, question, answer):
    turn = at_step(step).says(question)
    assert turn["reply"].startswith(answer)
    assert turn["step"] == step


def test_a_question_about_the_other_dish_names_it(at_step):
    cook = at_step(2)
    cook.says("let's make pancakes")
    assert cook.hears("how much cheddar") == "For Weeknight onion tart: fifty grams of cheddar."


def test_answers_follow_a_change_of_servings(at_step):
    assert at_step(2).says("make it for eight", "how many eggs")["reply"] == "Six eggs."


def test_the_time_to_go_counts_what_is_left_on_a_timer(at_step):
    cook = at_step(7)
    cook.says("start the timer")
    cook.waits(600)
    assert cook.hears("what time will it be ready").startswith("I'd estimate at least twenty minutes")
