import pytest


@pytest.mark.parametrize(
    ("talk", "left"),
    [
        ("Add rice, tea and jam to the list. | No, honey.", {"rice", "tea", "honey"}),
        ("Add rice, tea and jam to the list. | No, not tea, coffee.", {"rice", "jam", "coffee"}),
        ("Add rice, tea and jam to the list. | I got everything apart from the tea.", {"tea"}),
        ("Add rice, tea and jam to the list. | Clear the list except for the jam.", {"jam"}),
        ("Add rice and tea to the list. | Clear the list except for the jam.", {"rice", "tea"}),
        ("Add a kilo of rice and some tea to the list. | Make that two kilos.", {"2 kg rice", "tea"}),
        ("We're low on rice. | Pop foil on there too.", {"rice", "foil"}),
        ("Add some of that brown rice to the list.", {"brown rice"}),
        ("Add rice and tea to the list. | No, just tea.", {"tea"}),
        ("We're out of rice and tea. | Add both.", {"rice", "tea"}),
        ("Add rice and tea to the list. | Take the rice off, I found some.", {"tea"}),
        ("Add rice to the list. | Brown rice, not normal rice.", {"brown rice"}),
        ("How much are lemons? | Put four on the list.", {"4 lemons"}),
    ],
)
def test_the_list(shopper, talk, left):
    assert set(shopper.says(*talk.split(" | "))["shopping_list"]) == left


@pytest.mark.parametrize(
    ("talk", "reply"),
    [
        ("Butter is two ten at Corner Market. | How much is butter? | No, it was two fifty.", "two dollars fifty"),
        ("How much is butter? | Is that the cheapest?", "I have no other shop's price"),
        ("How much would pancakes cost to make? | Can I do it cheaper? | And for eight?", "Pancakes comes to"),
        ("How much are pancakes per serving?", "Pancakes is about"),
        ("Butter is two ten at Corner Market. | Forget that price.", "Forgot the price of butter."),
        ("Add eggs and butter to the list. | Order it all.", "two things in the cart"),
        ("Plan two dinners. | What's all that going to cost?", "It comes to"),
        ("Anything on offer at Corner Market? | Do they sell saffron?", "saffron at Corner Market"),
    ],
)
def test_prices(shopper, talk, reply):
    assert reply in shopper.says(*talk.split(" | "))["reply"]


def test_what_is_no_food_is_not_priced_as_one(shopper):
    shopper.says("Bread rolls are two ten at Corner Market.")
    assert shopper.hears("How much is loo roll?").startswith("I have no price")


def test_an_allergy_in_answer_to_the_shop_is_noted_and_not_ordered(diner):
    reply = diner.hears("My daughter's allergic to nuts, so what's best?")
    assert reply.startswith("Noted: your daughter is allergic to nuts.")
    assert "Pesto" not in diner.hears("What can she have?")
    assert not diner.kitchen.orders.cart().lines


@pytest.mark.parametrize(
    ("talk", "reply"),
    [
        ("What's the cheapest thing on the menu? | Three of those.", "Added three Lemonades"),
        ("A lasagne. | No garlic in that.", "Lasagne with no garlic"),
        ("A lasagne and a lemonade. | Take that off.", "Removed one Lemonade"),
        ("How much is the pesto one?", "Pesto Linguine at eleven dollars"),
        ("A pizza and a lasagne. | Place the order.", "That's without one pizza, still to be chosen."),
        ("A lasagne. | Place the order. | Yes. | Did that go through?", "They accepted it."),
        ("A lasagne. | Cancel the lot.", "Emptied the cart"),
    ],
)
def test_the_cart(diner, talk, reply):
    assert reply in diner.says(*talk.split(" | "))["reply"]


def test_a_size_whose_price_is_unreadable_is_reported(cook, tmp_path):
    (menu := tmp_path / "menu.csv").write_text("Number,Dish,Small,Large\n7,Marinara,ask,$12.00\n8,Calzone,,$9.50\n")
    read, _ = cook.kitchen.shops.import_files([menu], "Nino's")
    assert 'menu.csv: Skipped 1 row: line 2, "ask" is no price for that size.' in read.notes
    assert [prices[-1].code for prices in read.prices] == ["7", "8"]


def test_no_problem_is_no_wish_for_the_kitchen(diner):
    diner.says("A lasagne.", "No problem with that.")
    assert not diner.kitchen.orders.cart().lines[0].line.note


def test_a_text_export_named_xls_is_read(cook, tmp_path):
    (prices := tmp_path / "prices.xls").write_text("Name\tPrice\nButter 250g\t$3.00\nRice 1kg\t$2.00\n")
    read, _ = cook.kitchen.shops.import_files([prices], "Corner")
    assert len(read.prices) == 2
    assert cook.says("How much is rice?", "And butter?", "Which is cheaper?")["reply"].startswith("Rice.")
    assert cook.says("Add the cheaper one to the list.")["shopping_list"] == ["rice"]
