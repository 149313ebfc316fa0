from datetime import date, datetime

import openpyxl
import pytest

from benchmarks.prices import files, fuzz
from kitchen.errors import KitchenError
from kitchen.shops.reading.sizes import split_size


def prices(products):
    return {name: str(product.price) for name, product in products.items()}


@pytest.mark.parametrize(
    "text",
    [
        "name,price\nTea,€1.50\nCaviar,€1200\n",
        "\ufeffWeekly prices\r\n\r\nArtikel;Preis\r\nTea;1,50 €\r\n;\r\nCaviar;1.200,00 €\r\nTotal;1.201,50 €\r\n",
        "ITEM_NAME\tCost (EUR)\nTea\t1.5\nCaviar\t1,200\n",
        "sku|Description|Price|Currency\n7|Tea|1.50|EUR\n8|Caviar|1 200|EUR\n",
        "Tea,€1.50\nCaviar,€1200\n",
        "product,qty,unit price,total\nTea,2,€1.50,€3\nCaviar,3,€1200,€3600\n",
        "store,product,price\nCorner,Tea,€1.50\nOther,Tea,€9\ncorner,Caviar,€1200\n",
        "name,price in cents,currency\nTea,150,EUR\nCaviar,120000,EUR\n",
    ],
)
def test_one_list_in_many_forms(imported, text):
    assert prices(imported(text)) == {"Tea": "€1.50", "Caviar": "€1,200.00"}


@pytest.mark.parametrize(
    ("text", "name", "grams", "millilitres", "count"),
    [
        ("Cola 6 x 330ml", "Cola", None, 1980, 6),
        ("Water 6 pack, 500 ml", "Water", None, 3000, 6),
        ("Aceite 1,5 L", "Aceite", None, 1500, None),
        ("Mehl 1.000 g", "Mehl", 1000, None, None),
        ("2% Milk Half Gallon", "2% Milk", None, 1893, None),
        ("Eggs, 1 dozen", "Eggs", None, None, 12),
        ("6 Free Range Eggs", "Free Range Eggs", None, None, 6),
        ("Lemons x4", "Lemons", None, None, 4),
        ("Butter (1/2 lb)", "Butter", 227, None, None),
        ("Leeks per kg", "Leeks", 1000, None, None),
        ("7 Up", "7 Up", None, None, None),
    ],
)
def test_sizes_inside_names(text, name, grams, millilitres, count):
    rest, size = split_size(text)
    assert (rest, *(part and round(part) for part in size[:3])) == (name, grams, millilitres, count)


def test_a_pint_is_the_shops_own(imported):
    assert round(imported("name,price\nMilk 4 pints,£1.55\n")["Milk"].size.millilitres) == 2273


def test_prices_by_weight(imported):
    found = imported('name,weight,price\n"Cod, per lb",2 lb,$18\n"Leeks, per lb",,$2\nHam,3 lb,$4/lb\n')
    sizes = {name: (round(each.size.grams), each.size.loose) for name, each in found.items()}
    assert sizes == {"Cod": (907, False), "Leeks": (454, True), "Ham": (454, True)}


def test_promotions(imported):
    found = imported('name,price,sale price\nJam,"£1.20with Club\n£2.0050p / 100g",\nTea,£3,£2.50\nPie,2 for £5,\n')
    assert prices(found) == {"Jam": "£1.20", "Tea": "£2.50", "Pie": "£5.00"}
    assert (str(found["Jam"].was), found["Jam"].promotion, found["Pie"].size.count) == ("£2.00", "with Club", 2)


def test_a_menu_with_a_price_for_each_size(imported, shops):
    found = imported("Dish,Small,Large\nPIZZAS\nMarinara,$8,$12\nDiavola,,$14\n", file="menu.csv")
    assert prices(found) == {"Marinara, small": "$8.00", "Marinara, large": "$12.00", "Diavola, large": "$14.00"}
    assert (found["Diavola, large"].category, shops.get("corner").kind) == ("Pizzas", "restaurant")


def test_line_totals_are_divided(imported):
    assert prices(imported("quantity,item,price\n1,Soup,$4\n3,Soup,$12\n2,Tea,$3\n")) == {
        "Soup": "$4.00",
        "Tea": "$1.50",
    }


def test_a_workbook(shops, tmp_path):
    book = openpyxl.Workbook()
    for row in (["Our prices"], ["Product", "Price", "Updated"], ["Rice 1kg", 1.125, datetime(2026, 12, 3)]):
        book.active.append(row)
    book.active["B3"].number_format = "[$£-809]#,##0.00"
    book.save(tmp_path / "list.xlsx")
    read, _ = shops.import_files([tmp_path / "list.xlsx"], "Corner")
    (rice,) = shops.products(read.shop)
    assert (str(rice.price), rice.size.grams, rice.dated) == ("£1.13", 1000, date(2026, 12, 3))


@pytest.mark.parametrize(
    ("text", "advice", "options", "price"),
    [
        ("name,price\nTea,2\n", "--currency", {"currency": "rsd"}, "2.00 RSD"),
        ("name,price\nTea,20 kr\n", "SEK, NOK", {"currency": "NOK"}, "20.00 NOK"),
        ("name,price\nTea,€1.250\n", "--decimal", {"decimal": ","}, "€1,250.00"),
        ("name,May price,June price\nTea,€1,€2\n", "--column price", {"columns": {"price": "June price"}}, "€2.00"),
        ("what,how much\nTea,€1\n", "--column name", {"columns": {"name": "what", "price": "2"}}, "€1.00"),
        ("name,price,date\nTea,€1,01/02/2026\n", "--day-first", {"day_first": True}, "€1.00"),
        ("name,qty,price\nTea,4,€8\n", "line totals", {"columns": {"quantity": "qty"}}, "€2.00"),
    ],
)
def test_what_is_ambiguous_is_named_and_takes_a_flag(imported, shops, text, advice, options, price):
    with pytest.raises(KitchenError, match=advice):
        imported(text)
    assert not shops.all()
    assert prices(imported(text, **options)) == {"Tea": price}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name,price\nTea,€1\nJam,£2\n", "Line 3 is in £"),
        ("name,price\nTea,€1,50\n", "Line 2 has more cells"),
        ('name,price\nPie,€3\n"Tea,€1\nJam,€2\nHam,€3\nOil,€4\n', "Line 3 opens a quote"),
        ("name,price\nTea,ask\n", '"ask" is no price'),
        ("", "no table"),
    ],
)
def test_refusals_name_the_cause(imported, text, cause):
    with pytest.raises(KitchenError, match=cause):
        imported(text)


def test_rows_without_a_price_are_named_and_never_free(imported):
    assert list(imported("name,price\nTea,€1\nJam,€0\nHam,\nOil,-2\nPie,€3\n")) == ["Tea", "Pie"]
    assert all(f"line {line}" in imported.notes for line in (3, 4, 5))


def test_a_new_import_updates_prices_and_keeps_their_dates(imported, shops):
    imported("name,price\nTea,€2\nJam,€3\n", file="2026-12-01.csv")
    found = imported("name,price\nTea,€1.50\n")
    assert (str(found["Tea"].was), found["Jam"].dated) == ("€2.00", date(2026, 12, 1))
    assert prices(imported("name,price\nTea,€9\n", file="2026-01-01.csv"))["Tea"] == "€1.50"
    assert [str(price) for _, price in shops.catalogue.history(found["Tea"])] == ["€9.00", "€2.00", "€1.50"]
    assert list(imported("name,price\nTea,€1.50\n", replace=True)) == ["Tea"]


def test_a_shop_keeps_its_currency_unless_it_starts_afresh(imported):
    imported("name,price\nTea,€2\n")
    with pytest.raises(KitchenError, match="not EUR"):
        imported("name,price\nTea,£1\n")
    tea = imported("name,price\nTea,£1\n", currency="GBP", replace=True)["Tea"]
    assert (str(tea.price), tea.was) == ("£1.00", None)


def test_damaged_files_are_read_or_refused(tmp_path):
    assert {fuzz.outcome(content, tmp_path / "list")[0] for content in fuzz.damaged(300)} == {"read", "refused"}


@pytest.mark.parametrize("name", [name for name in files.LISTS if "receipts" not in name])
def test_real_lists(test_data, tmp_path, name):
    count, wrong, _ = files.check(name, tmp_path, test_data)
    assert count and not wrong
