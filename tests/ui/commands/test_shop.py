import sys
from pathlib import Path

import pytest

from main import main


@pytest.fixture
def shop(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr("kitchen.cookbook.cookbook.STARTER_FOLDER", tmp_path / "no starters")
    Path("list.csv").write_text("Thing;Kosten\nButter 250 g;2,49\nSalz;\n", encoding="utf-8")

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["sous", "shop", *arguments])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code or capsys.readouterr().out

    return run


IMPORT = ("import", "list.csv", "--name", "Eck", "--column", "name=Thing", "--column", "price=Kosten")


def test_from_import_to_removal(shop):
    assert "--column name=HEADING" in shop(*IMPORT[:4])
    assert "--currency" in shop(*IMPORT)
    assert shop(*IMPORT, "--currency", "eur", "--email", "a@eck.example").splitlines() == [
        "Imported 1 product for Eck, a grocer, in EUR: 1 new.",
        "list.csv: Skipped 1 row: line 3, no price.",
    ]
    assert "1 unchanged" in shop(*IMPORT)
    assert shop("show", "eck", "butter").startswith("Butter, 250 g\t€2.49")
    shop("set", "Eck", "--restaurant", "--phone", "+49 30 1234")
    assert shop("list") == "Eck: restaurant, EUR, 1 product, a@eck.example, +49 30 1234\n"
    shop("remove", "Eck")
    assert shop("show", "Eck") == "There is no shop called Eck."


@pytest.mark.parametrize(
    ("flags", "refusal"),
    [
        (("--order-url", "http://shop.example/orders"), "https://"),
        (("--email", "a@b.example\nBcc: c@d.example"), "isn't an email address"),
        (("--currency", "doubloons"), "don't know the currency"),
        (("missing.csv",), "No such file"),
    ],
)
def test_bad_input_changes_nothing(shop, flags, refusal):
    assert refusal in shop(*IMPORT, "--currency", "EUR", *flags)
    assert shop("list").startswith("There are no shops")
