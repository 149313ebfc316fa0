"""Lists that leave something unsaid, and names that hide a product's form."""

import pytest

from kitchen.errors import KitchenError
from kitchen.shops.importing import Options


@pytest.fixture
def read(cook, tmp_path):
    def run(text, home="USD", name="Lidl"):
        (file := tmp_path / "list.csv").write_text(text, encoding="utf-8")
        return cook.kitchen.shops.import_files([file], name, Options(home_currency=home))[0]

    return run


@pytest.mark.parametrize(
    ("text", "home", "price", "is_a_guess"),
    [
        ("item,price\nRice,2.50\n", "USD", "$2.50", True),
        ("Rice,2.50\nTea,1\n", "GBP", "£2.50", True),
        ("item;price\nRice;2,50\n", "EUR", "€2.50", True),
        ("item,price\nRice,$2.50\n", "CAD", "2.50 CAD", True),
        ("Product;Price (dinars)\nRice;160\n", "USD", "160.00 RSD", True),
        ("Product;Price (dinars)\nRice;160\n", "DZD", "160.00 DZD", True),
        ("Item,Price (KD)\nRice,3.250\n", "USD", "3.250 KWD", False),
        ("name,price\nRice,1.250 RSD\nTea,650 RSD\n", "USD", "1,250.00 RSD", False),
        ("Item,Aldi,Lidl\nRice,£1.89,£1.85\n", "USD", "£1.85", False),
        ("Smoothie,Price\nMango,£3\n", "USD", "£3.00", False),
    ],
)
def test_what_a_list_leaves_open_is_settled_and_a_guess_is_told(read, text, home, price, is_a_guess):
    found = read(text, home)
    assert str(found.prices[0][-1].price) == price
    assert any("--currency" in note for note in found.notes) == is_a_guess


@pytest.mark.parametrize(
    "text",
    ["item;price\nRice;2,50\n", "item,price\nRice,160\n", "item,price (dinars)\nRice,3.250\n", "Rice,¥98\nTea,¥80\n"],
)
def test_no_currency_is_guessed_against_the_evidence(read, text):
    with pytest.raises(KitchenError, match="--currency"):
        read(text)


def test_a_heading_can_say_what_prices_are_by(read):
    size = read("name,price_per_kg\nRice,3.20\n").prices[0][-1].size
    assert (size.grams, size.loose) == (1000, True)


def test_courses_are_sections_and_an_unpriced_dish_is_not(read):
    found = read("Dish,Price\nStarters\nSoup,$4\nMains\nSea bass\nCurry,$9\n")
    assert [each[-1].category for each in found.prices] == ["Starters", "Mains"]


SHELF = (
    *("Ground Cloves 1 oz", "Vanilla Extract 2 fl oz", "French Vanilla Coffee Pods 12 ct"),
    *("Stone Ground Mustard 12 oz", "Quinoa and Brown Rice 8 oz", "Whole Chicken 1 kg"),
)


@pytest.mark.parametrize(
    ("wanted", "product"),
    [
        ("whole cloves", None),
        ("4 cloves", None),
        ("1 tsp cloves", "Ground Cloves"),
        ("1 vanilla pod", None),
        ("1 vanilla bean", None),
        ("1 tsp vanilla", "Vanilla Extract"),
        ("1 tsp mustard powder", None),
        ("1 tsp dry mustard", None),
        ("1 tbsp wholegrain mustard", "Stone Ground Mustard"),
        ("1 kg brown rice", None),
        ("1 kg chicken", "Whole Chicken"),
        ("500 g cooked chicken", "Whole Chicken"),
    ],
)
def test_one_form_of_a_food_does_not_stand_for_another(cook, read, wanted, product):
    read("name,price\n" + "".join(f"{name},$2\n" for name in SHELF))
    purchase = cook.kitchen.shops.pricer().buy(wanted)
    assert (purchase and (purchase.product.name, purchase.packs)) == (product and (product, 1))
