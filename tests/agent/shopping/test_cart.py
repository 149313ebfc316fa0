from urllib.parse import unquote

import pytest


def cart(cook):
    return [charge.line.spoken for charge in cook.kitchen.orders.cart().lines]


@pytest.mark.parametrize("said", ["somewhere that does pizza", "Who does Italian?", "find a place for spaghetti"])
def test_a_shop_is_found_by_meaning(cook, import_menu, said):
    import_menu()
    import_menu("item,price\nBeef Tacos,8\nBean Burrito,7\nQuesadilla,6\nGuacamole,3\n", "El Sol")
    assert "Luigi's" in cook.hears(said)
    assert cook.hears("yes").startswith("Opened Luigi's.")
    assert "El Sol" in cook.hears("I want Mexican food delivered")
    assert cook.hears("somewhere that does sushi").startswith("None of your shops")


@pytest.mark.parametrize(
    ("said", "lines"),
    [
        ("I'll have two meatball subs and a lemonade.", ["two Meatball subs", "one Lemonade"]),
        ("bread and olives, lasagna", ["one Bread and Olives", "one Lasagne"]),
        ("Add a large pepperoni pizza.", ["one large Thin Pizza with pepperoni"]),
        ("can I get a small pizza with ham and mushrooms", ["one small Thin Pizza with ham and mushrooms"]),
        ("add a garden salad with no onions to my cart", ["one Garden Salad with no onions"]),
        ("add a steak", []),
    ],
)
def test_adding(diner, said, lines):
    diner.says(said)
    assert cart(diner) == lines


def test_it_asks_until_the_dish_is_settled_and_keeps_the_rest(diner):
    assert diner.hears("two pizzas and a lemonade") == "Added one Lemonade. Small or large?"
    assert diner.hears("what's the total?").endswith("There's one more to add. Small or large?")
    assert diner.hears("large") == "One topping or two toppings?"
    assert "thirty-two dollars fifty" in diner.hears("two toppings")


def test_changing_closing_and_coming_back(diner):
    diner.says("a small pizza with ham and three lemonades", "remove one lemonade", "make the pizza large")
    assert cart(diner) == ["two Lemonades", "one large Thin Pizza with ham"]
    assert "thirty-one dollars" in diner.hears("make that two")
    assert "cart is kept" in diner.hears("close it")
    assert not diner.kitchen.orders.is_open()
    assert "two things in your cart" in diner.hears("open Luigi's")


def test_questions_about_the_menu(diner):
    assert diner.hears("What's on the menu?") == "They have Pizza, Subs and Pasta. More?"
    assert "Pesto Linguine at eleven dollars" in diner.hears("what kinds of pasta do they have?")
    assert diner.hears("do they have sushi?") == "I don't see sushi at Luigi's."
    assert "pine nuts" in diner.hears("what's in the pesto linguine?")
    assert cart(diner) == []


def test_a_clash_is_warned_of_and_nothing_gets_an_all_clear(diner):
    assert "allergic" in diner.says("I'm allergic to nuts", "add the pesto linguine")["reply"]
    assert "ask them about allergies" in diner.says("remove the linguine", "add a lasagne", "place the order")["reply"]


@pytest.mark.parametrize(
    ("contact", "start"),
    [({"email": "hi@luigis.example"}, "mailto:hi@luigis.example?"), ({"phone": "+1 555 0100"}, "sms:+15550100?")],
)
def test_a_shop_with_no_order_address_gets_a_message_that_is_not_sent(cook, import_menu, contact, start):
    import_menu("item,price\nFish & Chips,9.50\n", **contact)
    assert "It has not been sent" in cook.says("open Luigi's", "two fish and chips", "place the order")["reply"]
    link = cook.kitchen.orders.handover().link
    assert link.startswith(start)
    assert "2 x Fish & Chips" in unquote(link.partition("body=")[2].partition("&")[0])
    assert "only wrote the message" in cook.hears("did my order go through?")
    cook.says("undo")
    assert len(cart(cook)) == 1


def test_the_list_becomes_a_grocers_cart_less_what_is_absent_or_avoided(shopper, shop):
    shopper.says("I'm allergic to peanuts", "add two dozen eggs, saffron and peanut butter to the list")
    reply = shopper.says("order my shopping list", "order my shopping list")["reply"]
    assert "don't see saffron" in reply
    assert "left out peanut butter" in reply
    turn = shopper.says("place the order", "place the order")
    assert [(item["name"], item["quantity"]) for item in shop.received[0].order["items"]] == [("Eggs", 2)]
    assert sorted(turn["shopping_list"]) == ["peanut butter", "saffron"]


def test_an_open_grocer_quotes_what_its_cart_would_get(shopper):
    assert "two dollars forty-nine" in shopper.says("open Corner Market", "how much are eggs?")["reply"]
    shopper.says("yes")
    assert cart(shopper) == ["Eggs, pack of 12"]


def test_an_unknown_shop_is_refused_by_name_and_no_other_gets_the_order(diner):
    assert "don't know a shop called" in diner.hears("order a lasagne from Mario's")
    assert cart(diner) == []
