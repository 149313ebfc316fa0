import csv
import io
import sys
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import main
from kitchen.errors import KitchenError
from kitchen.shopping import sharing
from kitchen.shopping.plan_request import read_plan_request
from kitchen.shopping.said import as_asked, is_known, separate
from kitchen.shopping.shopping_list import ShoppingList
from kitchen.store.database import Store
from ui import cli

THINGS = ("eggs", "two lemons", "dish soap", "mac and cheese", "one and a half kilos of flour", "strawberry yogurt")


@pytest.fixture
def shopping(tmp_path):
    return ShoppingList(Store(tmp_path / "home" / "sous.db"))


@given(st.lists(st.sampled_from(THINGS), min_size=2, max_size=5, unique=True), st.sampled_from([", ", " and "]))
def test_things_said_in_one_breath_come_apart(things, joint):
    assert separate(f"{joint.join(things[:-1])} and {things[-1]}") == tuple(things)


@given(st.text(max_size=40) | st.lists(st.sampled_from([*THINGS, "and", ",", "a", "of", "2"])).map(" ".join))
def test_any_words_come_apart_into_names_that_can_be_judged(text):
    assert all(name.strip() and is_known(name) in (True, False) for name in separate(text))


@pytest.mark.parametrize(
    ("lines", "merged"),
    [
        (["500 g flour", "1 cup plain flour"], ["625 g flour"]),
        (["750 ml milk", "500 ml milk"], ["1.25 l milk"]),
        (["1/2 onion", "2 onions, sliced"], ["3 onions"]),
        (["juice of 1 lemon", "1 lemon"], ["2 lemons"]),
        (["2 tins tomatoes", "3 tomatoes"], ["3 tomatoes", "2 tins tomatoes"]),
        (["1 red onion", "1 onion"], ["1 red onion", "1 onion"]),
    ],
)
def test_recipes_merge_across_units_but_not_across_foods(shopping, lines, merged):
    for number, line in enumerate(lines):
        shopping.add(line, dish=f"Dish {number}")
    assert shopping.lines() == merged


def test_dropping_a_dish_leaves_what_others_need(shopping):
    shopping.add("2 eggs")
    shopping.add("3 eggs", dish="Omelette")
    shopping.add("50 g cheddar", dish="Omelette")
    shopping.drop_dish("Omelette")
    assert shopping.lines() == ["2 eggs"]


def test_limits(shopping, monkeypatch):
    monkeypatch.setattr("kitchen.shopping.shopping_list.MOST_ITEMS", 50)
    with pytest.raises(KitchenError, match="too long"):
        shopping.add("very " * 30 + "long")
    for number in range(50):
        shopping.add(f"{'widget ' * 9}model{number}")
    with pytest.raises(KitchenError, match="full"):
        shopping.add("milk")
    with pytest.raises(KitchenError, match="too long for a QR code"):
        sharing.qr_code(sharing.as_text(shopping))


def test_a_formula_stays_text_in_a_spreadsheet(shopping):
    shopping.add("=cmd|x", dish="@SUM(A1)")
    [row] = csv.DictReader(io.StringIO(sharing.as_csv(shopping)))
    assert (row["item"], row["for"]) == ("'=cmd|x", "'@SUM(A1)")


def test_the_command_prints_and_exports_but_never_overwrites(shopping, monkeypatch, capsys):
    def sous_list(*arguments):
        monkeypatch.setattr(sys, "argv", ["sous", "list", *arguments])
        with pytest.raises(SystemExit) as ended:
            cli.run(main.Sous())
        return ended.value.code or capsys.readouterr().out

    shopping.add("soap")
    shopping.add("2 jalapeños")
    assert sous_list() == "Fruit and vegetables\n- 2 jalapeños\n\nHousehold\n- soap\n"
    assert sous_list("--qr").strip() == sharing.qr_text(sharing.as_text(shopping)).strip()
    sous_list("--out", "list.csv")
    sous_list("--out", "list.png")
    assert Path("list.csv").read_text(encoding="utf-8-sig").splitlines()[1].startswith("jalapeños,2,")
    assert Path("list.png").read_bytes().startswith(b"\x89PNG")
    assert "already there" in sous_list("--out", "list.csv")


@pytest.mark.parametrize(
    ("text", "count", "budget", "people", "wishes"),
    [
        ("four dinners for under forty dollars", 4, "$40.00", None, ""),
        ("3 vegetarian meals for two people under $25.50", 3, "$25.50", 2, "vegetarian"),
        ("a week of dinners for 2 for no more than 60", 7, "$60.00", 2, ""),
        ("five dinners under 30 minutes", 5, "None", None, "under 30 minutes"),
        ("three dinners without pork for ten dollars a night", 3, "$30.00", None, "without pork"),
    ],
)
def test_a_request_for_a_plan(text, count, budget, people, wishes):
    asked = read_plan_request(text, ["USD"], date(2027, 1, 5))
    assert (asked.count, str(asked.budget), asked.people, asked.wishes) == (count, budget, people, wishes)


@pytest.mark.parametrize(
    ("said", "line"),
    [
        ("half and half", "half and half"),
        ("two light bulbs", "2 light bulbs"),
        ("a 6 pack of beer", "6 pack of beer"),
        ("two boxes of tissues", "2 boxes tissues"),
        ("a few limes", "limes"),
        ("200g sliced ham", "200 g sliced ham"),
    ],
)
def test_a_name_is_kept_as_it_was_said(shopping, said, line):
    assert shopping.add(as_asked(said)).text == line


def test_a_figure_is_an_amount_and_no_part_of_the_name():
    assert (as_asked("2 lemons").name, as_asked("2 lemons").quantity.amount) == ("lemons", 2)
