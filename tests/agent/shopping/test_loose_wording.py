import pytest

from agent.tooling.replies import Call
from kitchen.shops.importing import Options

THAI = """\
No.,Dish,Description,Price
1,Chips,,2.00
2,Chips and Guacamole,,4.00
3,Pad Thai,"Noodles, prawns, peanuts",9.50
4,Green Curry,"Chicken, coconut milk",10.25
5,Coke,,1.50
"""


def cart(cook):
    return [charge.line.spoken for charge in cook.kitchen.orders.cart().lines]


@pytest.fixture
def guest(cook, import_menu):
    import_menu(THAI, "Bangkok Garden", phone="555 0100")
    cook.says("open Bangkok Garden")
    return cook


@pytest.mark.parametrize(
    ("words", "left"),
    [
        ("we're running low on toothpaste, put it on the list", ["2 lemons", "milk", "toothpaste"]),
        ("don't let me forget the candles", ["2 lemons", "milk", "candles"]),
        ("eggs need adding to the list", ["2 lemons", "milk", "eggs"]),
        ("I have to remember to buy coffee, add it to the list", ["2 lemons", "milk", "coffee"]),
        ("I no longer need to get yogurt, take it off my shopping list", ["2 lemons", "milk"]),
        ("put down on my shopping list that I need soap", ["2 lemons", "milk", "soap"]),
        ("go to my shopping list and delete the milk", ["2 lemons"]),
        ("would you mind adding both tea and soap to my list", ["2 lemons", "milk", "tea", "soap"]),
        ("if I don't have tea on my shopping list then add it", ["2 lemons", "milk", "tea"]),
        ("update my shopping list by removing the milk", ["2 lemons"]),
        ("remove the last item", ["2 lemons"]),
        ("take off the milk and add tea", ["2 lemons", "tea"]),
        ("got the lemons", ["milk"]),
        ("can you tell me if I remembered to put eggs on the shopping list", ["2 lemons", "milk"]),
        ("did I ever add eggs to the grocery list", ["2 lemons", "milk"]),
        ("how much are cookies, crackers and bread", ["2 lemons", "milk"]),
    ],
)
def test_what_is_left_on_the_list(cook, words, left):
    turn = cook.says("add two lemons and milk to the list", words)
    assert turn["tools"]
    assert turn["shopping_list"] == left


def test_it_does_not_reach_back_to_an_old_request(cook):
    cook.says("add milk to the list")
    cook.waits(600)
    assert cook.says("take it off the list")["shopping_list"] == ["milk"]


def test_parts_of_the_list_can_be_read(cook):
    cook.says("add lemons, milk and soap to the list")
    assert cook.hears("what do I need from the produce aisle?") == "Lemons."
    assert cook.hears("what was the last thing I added?") == "Soap."
    assert "milk" not in cook.says("what's on my list", "I already have milk")["shopping_list"]
    assert cook.hears("what have I ticked off?") == "Milk."


def test_each_allergy_is_named_once(cook):
    reply = cook.says("I'm allergic to peanuts and milk", "add peanut butter, cheese and yogurt to the list")["reply"]
    assert reply.endswith("Careful with the peanut butter, cheese and yogurt. You're allergic to peanuts and milk.")


@pytest.mark.parametrize(
    "words", ["get me a pizza delivered", "how about a takeaway tonight", "can we order in", "let's order some Italian"]
)
def test_a_takeaway_is_asked_for_loosely(cook, import_menu, words):
    import_menu()
    assert "Luigi's" in cook.hears(words)
    assert cook.hears("open it").startswith("Opened Luigi's")


@pytest.mark.parametrize(
    ("lines", "wanted"),
    [
        (["add chips and guac"], ["one Chips and Guacamole"]),
        (["number 4", "can I get a coke with that"], ["one Green Curry", "one Coke"]),
        (["a pad thai and a coke", "actually no coke", "make the pad thai extra spicy"], ["one Pad Thai extra spicy"]),
        (["what's the cheapest thing on the menu", "yes"], ["one Coke"]),
    ],
)
def test_what_ends_up_in_the_cart(guest, lines, wanted):
    guest.says(*lines)
    assert cart(guest) == wanted


def test_a_menu_is_sifted_for_a_diet_without_an_all_clear(guest):
    reply = guest.hears("do they have anything vegetarian?")
    assert "ask them" in reply
    assert "Guacamole" in reply
    assert "Curry" not in reply
    assert "Pad Thai" not in reply


def test_groceries_are_still_priced_while_a_restaurant_is_open(shopper, guest):
    assert "Corner Market" in guest.hears("how much is milk?")
    assert guest.hears("how much is the green curry?").startswith("Green Curry at ten dollars twenty-five")


def test_that_is_the_product_that_was_tapped(shopper):
    [eggs] = shopper.kitchen.shops.search("eggs", limit=1)
    shopper.says("let's make pancakes")
    list(shopper.conversation.perform(Call("add_to_cart", {"items": eggs.id})).sentences())
    assert shopper.says("add that to my list")["shopping_list"] == ["eggs"]


def test_shops_are_compared_on_what_they_both_price(cook, tmp_path):
    for name, rows in {"North": "Butter,3.00\nEggs,2.00\nTea,1.00", "South": "Butter,2.50\nEggs,2.25"}.items():
        (file := tmp_path / "list.csv").write_text(f"name,price\n{rows}\n", encoding="utf-8")
        cook.kitchen.shops.import_files([file], name, Options(currency="USD"))
    cook.says("add butter, eggs and tea to the list")
    assert cook.hears("which shop is cheapest for my list?") == (
        "South, at four dollars seventy-five, against five dollars at North. That's for the two things I can compare."
    )


def test_a_price_is_compared_with_the_one_before(cook, tmp_path):
    (file := tmp_path / "list.csv").write_text("name,price,date\nEggs,$2,2026-11-02\nEggs,$3,2027-01-02\n")
    cook.kitchen.shops.import_files([file], "North")
    assert cook.hears("has the price of eggs gone up?").startswith("Up from two dollars in November")


def test_a_price_question_goes_on(shopper):
    assert "eggs" in shopper.says("how much is butter per pound?", "and eggs?")["reply"].lower()
    for_eight = shopper.says("how much would it cost to make pancakes?", "what about for eight people?")
    assert for_eight["tools"] == [{"name": "recipe_cost", "arguments": {"servings": "eight"}}]
    assert "no price for beef stock" in shopper.hears("is spaghetti bolognese cheaper to make than pancakes?")
    assert shopper.hears("is it cheaper to make cheese omelette or pancakes?").startswith("Pancakes, at about")


def order_groceries(cook):
    cook.says("add eggs to the list", "order my shopping list", "place the order")
    return cook.says("place the order")


def test_groceries_enter_the_pantry_once_when_they_arrive(shopper):
    assert order_groceries(shopper)["shopping_list"] == []
    assert not shopper.kitchen.pantry.find("eggs")
    assert "pantry" in shopper.hears("the groceries have arrived")
    assert shopper.kitchen.pantry.find("eggs")
    assert "pantry" not in shopper.hears("the order arrived")
    assert shopper.hears("how much have I spent on orders?") == "Two dollars forty-nine this month, on one order."


def test_groceries_that_never_come_go_back_on_the_list(shopper):
    order_groceries(shopper)
    assert shopper.says("the order never came")["shopping_list"] == ["eggs"]
    assert not shopper.kitchen.pantry.find("eggs")


def test_a_suggestion_is_priced_by_its_place_and_shopped_for_less_what_is_at_hand(shopper):
    first = shopper.says("what can I make with eggs and potatoes?")["offered"][0]
    assert shopper.hears("how much is the first one?").startswith(f"{first} comes to")
    added = shopper.says("add that to the list")["shopping_list"]
    assert added
    assert not any("egg" in line for line in added)


@pytest.mark.parametrize(
    ("said", "lines"),
    [
        ("actually not the bread", ["milk"]),
        ("oat milk instead of the milk", ["bread", "oat milk"]),
        ("swap the bread for rice", ["milk", "rice"]),
        ("I've got the milk", ["bread"]),
        ("have we got butter on it", ["bread", "milk"]),
    ],
)
def test_straight_after_the_list_it_need_not_be_named(cook, said, lines):
    turn = cook.says("put milk and bread on the list", said)
    assert (len(turn["tools"]), sorted(turn["shopping_list"])) == (1, lines)


def test_a_bare_figure_corrects_what_was_just_added(cook):
    assert cook.says("add two lemons to the list", "no, three")["shopping_list"] == ["3 lemons"]
