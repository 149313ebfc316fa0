"""Kinds of talk that come up over a whole evening. In each script, ">>" divides the turns."""

import pytest

from kitchen.recipe import IngredientLine, Recipe

TWO_TIMERS = "set a pasta timer for ten minutes >> set a sauce timer for five minutes"


def last_turn(cook, script):
    return cook.says(*script.split(" >> "))


@pytest.mark.parametrize(
    ("step", "script", "ends_at", "answer"),
    [
        # Leaving
        (3, "we're done, thanks", 3, "Finished with Weeknight onion tart?"),
        (3, "that's the lot cheers >> yes", None, "Stopped"),
        (8, "we're done thanks", None, "Enjoy!"),
        (3, "I'm done, thanks", 4, "Rub"),
        (3, "let's make pancakes >> that's all for tonight", None, "Stopped Pancakes and Weeknight onion tart."),
        (3, "yes >> goodnight", 3, "Your timer is still running."),
        # Moving, and not moving
        (3, "what's left to do", 3, "Five more steps"),
        (3, "take me to the last step", 8, "Scatter"),
        (3, "next >> sorry I wasn't finished", 3, "fry"),
        (3, "when does the cheddar go in >> take me there", 8, "Scatter"),
        (3, "what was the first step again", 3, "Step one is"),
        (3, "what do I do first", 3, "Step one is"),
        (5, "the eggs are in what about the cream", 5, "cream"),
        (5, "one thing at a time >> next", 5, "One teaspoon of salt"),
        # A request and a remark, with no stop between them
        (4, "wait go back I wasn't ready", 3, "fry"),
        (4, "the doorbell went where was I", 4, "step four of eight"),
        (4, "while that's cooking let's start the pancakes", 0, "Pancakes."),
        (4, "double it >> never mind put it back how it was", 4, "undone"),
        (4, "let's make pancakes >> which dishes have I got on", 0, "Weeknight onion tart, at step four."),
        # Amounts
        (4, "how much flour >> two hundred", 4, "Yes, two hundred grams of flour."),
        (5, "I've got two eggs will that work", 5, "No, it takes three eggs. Shall I scale it down?"),
        (5, "I added a tablespoon of salt", 5, "It takes one teaspoon of salt."),
        (5, "how much cream >> I've put in fifty millilitres", 5, "add the rest"),
        (4, "my tin is twenty centimetres", 4, "No. This step says"),
        (0, "make it for two adults and three kids", 0, "Scaled for five."),
        (3, "make it for six", 3, "Scaled for six."),
        (0, "how many eggs >> I've got two can you adjust it", 0, "Scaled to two eggs"),
        # Corrections
        (0, "I have three leeks >> no, four", 0, "you have four leeks"),
        (0, "we've got five hundred grams of rice >> no six hundred", 0, "six hundred grams of rice"),
        (0, "let's make pancakes >> no I meant the risotto", 0, "Mushroom risotto."),
        # Heat and time
        (3, "what's the oven on >> in fahrenheit", 3, "four hundred degrees"),
        (4, "how much flour in ounces >> and the cheddar", 4, "of cheddar is about"),
        (4, "it's a two pound loaf tin, right?", 4, "tart tin"),
        (2, "how long does it bake >> and the onions", 2, "Eight to ten minutes"),
    ],
)
def test_talk_at_the_stove(at_step, step, script, ends_at, answer):
    turn = last_turn(at_step(step), script)
    assert (turn["step"], answer in turn["reply"]) == (ends_at, True), turn["reply"]


@pytest.mark.parametrize(
    ("script", "minutes"),
    [
        ("onions are in give me nine minutes", {"onions": 9}),
        ("eight minutes you said >> okay set it", {"onions": 8}),
        ("nine minutes right set it", {"onions": 9}),
        ("call it nine minutes >> actually ten's fine", {"onions": 10}),
        ("six minutes for the peas >> yes", {"peas": 6}),
        ("how long does it bake >> set a timer for that", {"weeknight onion tart": 30}),
        ("yes >> add two and a half", {"onions": 10.5}),
        ("yes >> twelve actually", {"onions": 12}),
        ("set a rice timer for ten seconds I mean minutes", {"rice": 10}),
        ("set a rice timer for ten minutes >> not rice pasta", {"pasta": 10}),
        ("yes >> oh and rice twelve minutes >> and five for the peas", {"onions": 8, "rice": 12, "peas": 5}),
        ("yes >> and one for the peas >> three", {"onions": 8, "peas": 3}),
        ("yes >> add a minute to the tart", {"onions": 9}),
        (f"{TWO_TIMERS} >> no fifteen for the pasta", {"pasta": 15, "sauce": 5}),
        (f"{TWO_TIMERS} >> cancel the pasta >> no the other one", {"pasta": 10}),
        (
            f"{TWO_TIMERS} >> how long on the sauce >> and the pasta >> give it two more minutes",
            {"pasta": 12, "sauce": 5},
        ),
        (f"{TWO_TIMERS} >> cancel the pasta and sauce timers", {}),
    ],
)
def test_talk_of_timers_moves_no_step(at_step, script, minutes):
    turn = last_turn(at_step(3), script)
    assert (turn["step"], {timer["label"]: timer["seconds"] / 60 for timer in turn["timers"]}) == (3, minutes)


@pytest.mark.parametrize(
    ("script", "answer"),
    [
        ("roast potatoes for six people", "Scaled to serve six"),
        ("I fancy that lemon cake", "Lemon drizzle cake."),
        ("let's make lemon drizzle cake >> how much sugar for the drizzle", "Eighty grams of granulated sugar."),
        ("let's make shepherd's pie >> how much salt in the filling", "None is listed for the filling."),
        ("let's make roast potatoes >> next >> how long do they roast altogether", "six and twenty minutes at step"),
        ("let's make carbonara >> do I need the oven on", "No step names the oven."),
        ("can you get the butter chicken up", "Butter chicken. Serves four"),
        ("let's make carbonara >> next >> water's on >> where am I", "step one of"),
        ("let's make carbonara >> go to step two >> it's boiling >> where am I", "step two of"),
        ("let's make carbonara >> go to step three >> can I use bacon >> yes >> start the timer", "Bacon, six"),
        ("we might try the drizzle", "Lemon drizzle cake"),
        ("I'm going to the shop", "didn't understand"),
        ("carbonara tonight", "Carbonara. Serves two"),
    ],
)
def test_talk_of_the_starter_recipes(cook, script, answer):
    assert answer in last_turn(cook, script)["reply"]


@pytest.mark.parametrize("line", ["that's all for tonight", "we're done thanks", "give it five minutes", "first step"])
def test_talk_that_may_be_for_someone_else_needs_the_wake_word(at_step, line):
    assert at_step(3).is_overheard(line) is None


def test_a_dish_is_scaled_by_the_pieces_that_it_makes(cook):
    method = "Shape the lamb into 4 burgers, 2 cm thick.\nFry for 5 minutes on each side."
    lamb = IngredientLine(text="500 g minced lamb")
    cook.kitchen.cookbook.add(Recipe(title="Lamb burgers", ingredients=(lamb,), method=method))
    cook.says("let's make lamb burgers", "I need six burgers, not four")
    assert cook.hears("how much lamb").startswith("Seven hundred and fifty grams")
    assert "two centimetres thick" in cook.hears("how thick do I make them")


@pytest.mark.parametrize(("words", "waits"), [("how long is left on", True), ("does the lid go on", False)])
def test_a_last_preposition_waits_only_if_a_sentence_goes_on_from_it(at_step, words, waits):
    assert at_step(3).conversation.interpret(words, addressed=True).unfinished == waits


def test_an_offer_that_the_same_breath_takes_up_is_not_made(cook):
    turn = last_turn(cook, "let's make carbonara >> no >> next and set a timer")
    assert turn["reply"].endswith("Spaghetti, nine minutes.")
    assert len(cook.says("yes")["timers"]) == 1
