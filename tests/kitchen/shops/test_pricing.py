from decimal import Decimal

import pytest

from kitchen.foods.restrictions import restriction_for
from kitchen.measures.ingredients import parse_ingredient
from kitchen.shops.money import Money

# Model-written. The look-alikes are all cheaper than the real thing, and no column tells them apart.
LOOK_ALIKES = """Banana Muffins 4 pack|Banana Flavour Milk 1L|Dried Banana Chips 200g|Foam Bananas 150g
Paws Chicken Dog Food 400g|Paws Kitten Pouches with Chicken Breast 85g|Breaded Chicken Breast 400g
Chicken Noodles 90g|Lemon Washing Up Liquid 500ml|Lemon Drizzle Cake 300g|Sherbet Lemons 200g
Coconut Milk Shampoo 300ml|Cheese & Onion 6 pack|Cheese & Onion Crisps 150g|Pickled Onions 440g
Onion Rings 375g|Cocoa Body Butter 200ml|Peanut Butter 340g|Butter Beans 400g
All Butter Shortbread 200g|Chocolate Mini Eggs 80g|Scotch Eggs 2 pack|Egg Noodles 250g
Strawberry Yogurt 450g|Rice Pudding 400g|Microwave Basmati Rice 250g|Tomato Ketchup 500g
Cream of Tomato Soup 400g|Salad Cream 400g|Vanilla Ice Cream 1L|Orange Squash 1L
Chocolate Orange 150g|Garlic Bread 200g|Garlic Salt 80g|Smoked Salmon 100g
Salmon in Jelly for Cats 100g|Sweet Potatoes 1kg|Potato Waffles 500g|Ginger Nuts 250g|Ginger Beer 1L
Dishwasher Salt 1kg|Honey Roast Ham 120g|Apple Juice 1L|Toffee Apples 2 pack"""
REAL = {
    "3 bananas": "Dale Fairtrade Bananas 5 pack",
    "2 chicken breasts": "Dale British Chicken Breast Fillets 650g",
    "juice of 1 lemon": "Dale Unwaxed Lemons x4",
    "1 tin coconut milk": "Lotus Coconut Milk 400ml",
    "1 onion, sliced": "Dale Brown Onions 1kg",
    "50 g butter": "Dale Salted Butter 250g",
    "2 egg yolks": "Dale 6 Large Free Range Eggs",
    "100 g plain yogurt": "Dale Natural Yoghurt 500g",
    "200 g basmati rice": "Rice, Basmati 1kg",
    "4 tomatoes": "Dale Salad Tomatoes 6 pack",
    "1 can tomatoes": "Dale Chopped Tomatoes in Tomato Juice 400g",
    "100 ml cream": "Dale Double Cream 300ml",
    "1 orange": "Oranges Loose per kg",
    "2 cloves garlic": "Garlic each",
    "2 salmon fillets": "Dale Scottish Salmon Fillets x2 240g",
    "1 kg potatoes": "Dale Maris Piper Potatoes 2kg",
    "1 tbsp grated ginger": "Root Ginger Loose per kg",
    "1 tsp ginger": "Dale Ground Ginger 38g",
    "salt": "Dale Table Salt 750g",
    "1 tbsp honey": "Dale Clear Honey 340g",
    "2 apples": "Dale Gala Apples 6 pack",
    "100 g cheese": "Dale Mature Cheddar 400g",
    "1 pint milk": "Dale Whole Milk 4 Pints",
}


def price_list(*groups):
    return "name,price\n" + "".join(f'"{name}",£{price}\n' for names, price in groups for name in names)


def ingredients(*lines):
    return list(map(parse_ingredient, lines))


def test_each_food_finds_itself_among_look_alikes(imported, shops):
    imported(price_list((LOOK_ALIKES.replace("\n", "|").split("|"), "0.10"), (REAL.values(), 3)))
    for line, name in REAL.items():
        (purchase,) = shops.pricer().cost(ingredients(line)).purchases
        assert set(purchase.product.name.split()) <= set(name.split()), line


def test_look_alikes_are_not_taken_when_the_food_is_missing(imported, shops):
    imported(price_list((LOOK_ALIKES.replace("\n", "|").split("|"), 1)))
    purchases = shops.pricer().cost(ingredients(*REAL)).purchases
    assert [(each.ingredient.text, each.product.name) for each in purchases] == []


@pytest.fixture
def pricer(imported, shops):
    imported(
        "name,price\nFlour 500g,$1\nFlour 2kg,$2.50\nEggs 6 ct,$2\nLeeks per kg,$4\nChickpeas 400g,$0.80\nButter,$3\n"
        "Spaghetti 500g,$1\nGluten Free Spaghetti 500g,$2\nPesto 190g,$3\nPaper Towels 2 pack,$4\nGarlic 3 pack,$1.50\n"
    )
    return shops.pricer()


@pytest.mark.parametrize(
    ("wanted", "packs", "till"),
    [
        ("600 g flour", 2, "$2.00"),
        ("1.6 kg flour", 1, "$2.50"),
        ("2 cups flour", 1, "$1.00"),
        ("7 eggs", 2, "$4.00"),
        ("250 g leeks", 1, "$1.00"),
        ("2 (15 oz) cans chickpeas", 2, "$1.60"),
        ("four heads of garlic", 2, "$3.00"),
        ("ten cloves garlic", 1, "$1.50"),
        ("paper towels", 1, "$4.00"),
    ],
)
def test_whole_packs(pricer, wanted, packs, till):
    purchase = pricer.buy(wanted)
    assert (purchase.packs, str(purchase.till)) == (packs, till)


def test_a_recipe_merges_a_food_and_leaves_out_the_pantry(pricer):
    items = ingredients("2 eggs", "1 egg yolk", "250 g flour", "1 cup water", "a pinch of saffron")
    cost = pricer.cost(items, 2, still_needed=lambda item: None if item.name == "flour" else item)
    assert (str(cost.till), str(cost.per_serving)) == ("$2.00", "$0.75")
    assert (cost.unpriced, cost.main_unpriced, cost.in_pantry) == (["saffron"], [], ["flour"])
    assert cost.fits(Money(Decimal(2), "USD"))
    assert not cost.fits(Money(Decimal(9), "EUR"))
    assert not pricer.cost(items, title="Saffron pasta").fits(Money(Decimal(9), "USD"))


def test_a_dish_with_a_main_ingredient_unpriced_fits_no_budget(pricer):
    assert not pricer.cost(ingredients("500 g lamb", "2 eggs")).fits(Money(Decimal(1000), "USD"))
    recipes = [[("lamb", 500), ("egg", 100)], [("flour", 600), ("egg", 100), ("saffron", 0.1)]]
    assert pricer.tills(recipes) == [None, 4]


def test_a_pack_of_unknown_size_is_owned_up_to(pricer):
    assert pricer.buy("900 g butter").guessed


def test_allergies_rule_products_out(pricer, shops):
    cost = shops.pricer(avoiding=[restriction_for("gluten")]).cost(
        ingredients("200 g spaghetti", "1 cup flour", "2 eggs")
    )
    assert [(each.product.name, each.check_label) for each in cost.purchases] == [
        ("Gluten Free Spaghetti", True),
        ("Eggs", False),
    ]
    assert cost.avoided == ["flour"]
    assert shops.pricer(avoiding=[restriction_for("nuts")]).buy("pesto") is None
    assert pricer.buy("nut free spaghetti") is None


def test_other_shops_fill_gaps_only_in_the_same_currency(pricer, imported, shops):
    imported("name,price\nLamb 1kg,$12\n", "Butcher")
    imported("name,price\nSaffron 1g,€5\n", "Abroad")
    cost = shops.pricer().cost(ingredients("500 g lamb", "2 eggs", "1 g saffron"))
    assert ([each.product.shop for each in cost.purchases], cost.unpriced) == (["Butcher", "Corner"], ["saffron"])
