import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest

from agent.tooling.context import Context, Memory
from agent.tooling.registry import calls_out
from agent.tooling.replies import Call

CORNER = """name,price,was
Bananas per lb,$0.60,
Banana Muffins 4 pack,$0.50,
Brown Rice 1kg,$2,
Garlic each,$0.50,
Soy Sauce 10 fl oz,$1.75,
Butter 8 oz,$2,$3
Eggs 12 ct,$2.40,
Spaghetti 500g,$1,
Pancetta 150g,$5,
Bacon 200g,$3,
Parmesan 100g,$4,
Black Pepper 50g,$1,
Chocolate Cake 400g,$6,
"""


def stock(cook, folder, text=CORNER, name="Corner"):
    (folder / "list.csv").write_text(text, encoding="utf-8")
    cook.kitchen.shops.import_files([folder / "list.csv"], name)


@pytest.fixture
def shopper(cook, tmp_path):
    stock(cook, tmp_path)
    return cook


def test_products(shopper):
    assert shopper.hears("How much do bananas cost?") == "Bananas, sixty cents a pound at Corner."
    turn = shopper.says("How much are two kilos of brown rice, three heads of garlic and a bottle of soy sauce?")
    assert turn["tools"][0]["name"] == "get_product_price"
    assert turn["reply"].startswith("Seven dollars twenty-five at Corner.")
    assert shopper.hears("What's the price of eggs and saffron?").endswith("I have no price for saffron.")


def test_with_no_prices_it_says_so(cook):
    assert cook.hears("How much do bananas cost?").startswith("I have no price for bananas.")
    assert cook.hears("How much would it cost to make carbonara?").startswith("I don't have any prices")


def test_a_spoken_price_rules_until_it_is_undone_or_a_new_list_comes(shopper, tmp_path):
    assert (
        shopper.hears("Eggs are three forty-nine at Corner.") == "Eggs, three dollars forty-nine for twelve at Corner."
    )
    assert "three dollars forty-nine" in shopper.restarted().hears("how much are eggs")
    shopper.says("undo")
    assert "two dollars forty" in shopper.hears("how much are eggs")
    shopper.says("eggs cost $5 at Corner")
    shopper.waits(60)
    stock(shopper, tmp_path)
    assert "two dollars forty" in shopper.hears("how much are eggs")


def test_a_spoken_price_makes_a_shop_and_keeps_to_its_currency(cook):
    assert cook.hears("Leeks are 200 dinars a kilo at Maxi") == "Leeks, two hundred dinars a kilo at Maxi."
    assert cook.hears("how much is half a kilo of leeks").startswith("One hundred dinars at Maxi.")
    assert "don't convert" in cook.hears("milk is two euros at Maxi")
    assert cook.is_overheard("bread is 90 dinars at Maxi") is None


def test_cheapest_goes_by_the_unit_price(shopper, tmp_path):
    stock(shopper, tmp_path, "name,price\nButter 1 lb,$3.50\n", "Depot")
    stock(shopper, tmp_path, "name,price\nButter 1 kg,€1\n", "Abroad")
    reply = shopper.hears("Where is butter cheapest?")
    assert reply == "Depot: butter, three dollars fifty a pound. At Corner it's four dollars a pound."


def test_offers_are_promotions_and_drops_and_they_lapse(shopper, tmp_path):
    shopper.waits(24 * 3600)
    stock(shopper, tmp_path, "name,price\nEggs 12 ct,$1.20\n")
    assert shopper.hears("What's on offer?") == (
        "At Corner, eggs, one dollar twenty, down from two dollars forty. Butter, two dollars, down from three dollars."
    )
    shopper.waits(60 * 24 * 3600)
    assert shopper.hears("any deals on eggs?") == "I know of no offers on eggs just now."


def test_a_dish_is_costed_as_scaled_and_less_the_pantry(shopper):
    def till():
        return shopper.hears("What would this cost?").partition(" at Corner")[0].partition("comes to ")[2]

    shopper.says("let's make carbonara")
    whole = till()
    shopper.says("I have spaghetti")
    less = till()
    shopper.says("make it for twelve")
    assert len({whole, less, till(), ""}) == 4
    assert "a serving" in shopper.hears("how much is it per serving")


def test_what_is_unpriced_is_named(shopper):
    reply = shopper.hears("How much is it to make banana bread?")
    assert "at least" in reply and "flour" in reply and "no price" in reply


def test_making_it_cheaper(shopper):
    shopper.says("let's make carbonara")
    assert shopper.hears("Make it cheaper").startswith("Bacon instead of pancetta saves two dollars.")
    assert shopper.says("yes")["tools"][0]["name"] == "use_substitute"
    assert "pancetta" not in shopper.hears("break down the cost")


def test_a_free_from_dish_is_a_recipe_or_a_label_to_check(shopper):
    assert shopper.hears("How much is a peanut-free chocolate cake?").endswith("Check its label.")
    assert shopper.hears("how much is a peanut-free carbonara?").startswith("Carbonara comes to")


def test_cooking_questions_are_not_price_questions(shopper):
    shopper.says("let's make carbonara")
    for line in (
        "how much is the spaghetti",
        "how much is a stick of butter",
        "the chicken is 165 at the thickest part",
    ):
        assert not {"get_product_price", "set_price"} & {call["name"] for call in shopper.says(line)["tools"]}


@pytest.fixture
def open_prices(monkeypatch):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            query = dict(parse_qsl(urlsplit(self.path).query))
            server.queries.append(query)
            prices = (3, 4.0, 900, "nonsense") if query.get("category_tag") == "en:leeks" else ()
            items = [{"price": price, "currency": "USD", "price_per": "KILOGRAM", "product": None} for price in prices]
            self.send_response(server.status)
            self.end_headers()
            self.wfile.write(json.dumps({"items": items}).encode())

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.queries, server.status = [], 200
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    monkeypatch.setenv("SOUS_OPEN_PRICES_URL", f"http://127.0.0.1:{server.server_port}/api/v1/")
    yield server
    server.shutdown()
    server.server_close()


def test_open_prices_is_asked_only_without_an_own_price_and_once_a_week(open_prices, shopper):
    context = Context(shopper.kitchen, Memory(), shopper.now)
    assert not calls_out(Call("get_product_price", {"products": "bananas"}), context)
    assert calls_out(Call("get_product_price", {"products": "leeks"}), context)
    shopper.says("how much are bananas")
    assert not open_prices.queries
    for _ in range(2):
        reply = shopper.hears("how much are leeks")
        assert (
            reply.startswith("Leek") and "about four dollars a kilo" in reply and "estimate from Open Prices" in reply
        )
    assert [(query["currency"], query["order_by"]) for query in open_prices.queries] == [("USD", "-date")]
    shopper.waits(8 * 24 * 3600)
    shopper.says("how much are leeks")
    assert len(open_prices.queries) == 2


def test_open_prices_with_nothing_to_say_or_out_of_order(open_prices, shopper):
    assert shopper.hears("how much is saffron") == "I have no price for saffron."
    open_prices.status = 500
    assert shopper.hears("how much are leeks") == "I have no price for leeks."
    open_prices.status = 200
    shopper.waits(600)
    assert "estimate" in shopper.hears("how much are leeks")


def test_open_prices_serves_a_household_with_no_shop(open_prices, cook):
    assert cook.hears("how much are two kilos of leeks").startswith("About eight dollars.")


def test_a_misheard_price_is_corrected(shopper):
    shopper.says("Milk is 349 at Whole Foods")
    assert shopper.hears("no, two forty-nine") == "Milk, two dollars forty-nine at Whole Foods."


def test_two_foods_are_compared_by_weight(shopper):
    assert shopper.hears("Which is cheaper, pancetta or bacon?").startswith("Bacon. ")


def test_the_dearer_of_two_and_the_cheapest_of_a_whole_kind(shopper):
    assert shopper.hears("Is pancetta dearer than bacon?").startswith("Pancetta. ")
    assert shopper.hears("What's the cheapest meat?").startswith("Corner: bacon")


def test_something_cheap_goes_by_prices_where_there_are_any(cook, tmp_path):
    foods = ("Spaghetti", "Olive Oil", "Garlic", "Parsley", "Rice", "Eggs", "Peas", "Spring Onions", "Vegetable Oil")
    stock(cook, tmp_path, "name,price\n" + "".join(f"{food} 500g,$1.50\n" for food in (*foods, "Soy Sauce")))
    turn = cook.says("Something cheap.")
    assert "dollars" in turn["reply"]
    assert turn["offered"] == cook.says("What's the cheapest dinner?")["offered"]
    assert cook.hears("Find me a cheap curry.").startswith("How about")
