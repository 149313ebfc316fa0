import pytest

from benchmarks.ordering.shop import LoopbackShop
from benchmarks.ordering.trials import import_grocer
from kitchen.shops.importing import Options

MENU = """\
item,category,size,toppings,description,price
Thin Pizza,Pizza,small,1,,9.00
Thin Pizza,Pizza,small,2,,10.50
Thin Pizza,Pizza,large,1,,13.00
Thin Pizza,Pizza,large,2,,15.00
Meatball,Subs,,,,7.25
Pesto Linguine,Pasta,,,"Basil, pine nuts and parmesan",11.00
Lasagne,Pasta,,,,12.00
Bread and Olives,Sides,,,,4.50
Garden Salad,Sides,,,,6.00
Lemonade,Drinks,,,,2.50
"""


@pytest.fixture
def shop():
    with LoopbackShop() as shop:
        yield shop


@pytest.fixture
def import_menu(cook, tmp_path):
    def run(text=MENU, name="Luigi's", **options):
        (file := tmp_path / "menu.csv").write_text(text, encoding="utf-8")
        cook.kitchen.shops.import_files([file], name, Options(kind="restaurant", currency="USD", **options))

    run.menu = MENU
    return run


@pytest.fixture
def diner(cook, shop, import_menu):
    """A cook with Luigi's open, which takes orders on loopback."""
    import_menu(order_url=shop.url)
    cook.says("open Luigi's")
    return cook


@pytest.fixture
def shopper(cook, shop):
    import_grocer(cook.kitchen, shop.url)
    return cook
