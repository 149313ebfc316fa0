"""Talk that sounds like another request, and must change nothing that the cook did not mean."""


def test_a_food_that_is_only_ready_to_start_ends_no_step(at_step):
    cook = at_step(1)
    for step, line in [(3, "I've chopped the onions"), (4, "the butter's soft"), (5, "I've washed the bowl")]:
        assert cook.says(f"go to step {step}", line)["step"] == step, line
    for step, line in [(2, "the butter's melted"), (3, "the onions are soft and golden")]:
        assert cook.says(f"go to step {step}", line)["step"] == step + 1, line


def test_the_next_step_is_only_told_while_this_one_is_undone(at_step):
    turn = at_step(5).says("I haven't whisked it yet, what's next?")
    assert turn["step"] == 5
    assert "Spread" in turn["reply"]


def test_start_it_again_asks_first_or_resumes_a_timer(at_step):
    cook = at_step(4)
    assert cook.says("start it again")["step"] == 4
    assert cook.says("yes")["step"] == 1
    turn = cook.says("set a timer for ten minutes", "pause the timer", "next", "start it again")
    assert (turn["step"], turn["timers"][0]["paused"]) == (2, False)


def test_asking_where_a_dish_is_does_not_move_it(at_step):
    assert "step three of eight" in at_step(3).says("where am I with the onions")["reply"]


def test_a_count_is_not_given_for_another_food(at_step):
    assert at_step(3).says("how many cloves")["reply"] == "Which ingredient?"


def test_an_allergy_is_to_the_food_asked_about(at_step):
    assert "your son is allergic to eggs" in at_step(3).says("is there egg in this? My son's allergic")["reply"]


def test_a_courtesy_does_not_turn_a_start_into_a_search(cook):
    assert cook.says("okay, let's do the leek soup")["recipe"] == "Leek and potato soup"


def test_the_list_is_put_right_at_the_stove(at_step):
    cook = at_step(3)
    assert cook.says("add three lemons and cream to the list", "make that two lemons")["reply"] == "Okay, two lemons."
    assert cook.says("what's on the list", "take the cream off, I found some")["reply"] == "Removed cream."


def test_an_amount_is_no_price(cook):
    assert cook.says("how much butter for this bit")["reply"].startswith("Nothing is cooking")
