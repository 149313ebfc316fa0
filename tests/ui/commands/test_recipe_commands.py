import json
import shlex
import sys
from pathlib import Path

import pytest

from kitchen.embeddings import Embedder
from main import main

TEA = "Mint tea\nServes 2\nIngredients\n1 ½ tbsp honey\n100 ml milk\nMethod\nSteep for 3 mins."


@pytest.fixture
def sous(monkeypatch, capsys, tmp_path, shared_parts):
    monkeypatch.setattr("main.Sous.embedder", shared_parts[1])
    monkeypatch.setattr("kitchen.cookbook.cookbook.STARTER_FOLDER", tmp_path / "no starters")
    Path("tea.txt").write_text(TEA, encoding="utf-8")

    def sous(*arguments):
        monkeypatch.setattr(sys, "argv", ["sous", *arguments])
        with pytest.raises(SystemExit) as ended:
            main()
        printed = capsys.readouterr()
        return ended.value.code, printed.out, printed.err

    assert sous("import", "tea.txt") == (0, "Imported Mint tea.\n", "")
    return sous


def test_import_reports_each_bad_file_and_goes_on(sous):
    Path("bad.md").touch()
    assert sous("import", "bad.md", "tea.txt") == (
        1,
        "Already had Mint tea.\n",
        "Couldn't import bad.md: it is empty.\n",
    )


def test_recipes_of_one_title_in_one_file_stay_apart(sous):
    rows = [{"title": "Dal", "ingredients": [f"{cups} cups lentils"], "method": "Boil."} for cups in (2, 3)]
    Path("dal.json").write_text(json.dumps(rows), encoding="utf-8")
    assert sous("import", "dal.json")[1] == "Imported 2 recipes.\n"
    assert "give its id" in sous("remove", "dal", "--yes")[0]
    assert sous("recipes")[1] == "Dal\nDal\nMint tea\n"


def test_show_and_search(sous):
    recipe = json.loads(sous("show", "mint", "teas", "--json")[1])
    assert recipe == json.loads(sous("recipes", "honey", "--json")[1])
    assert (recipe["title"], recipe["servings"], len(recipe["allergens"]), recipe["unchecked"]) == (
        "Mint tea",
        2,
        1,
        [],
    )
    assert recipe["ingredients"][0] == {"text": "1 ½ tbsp honey", "name": "honey", "amount": 1.5, "unit": "tablespoon"}
    assert recipe["steps"] == [{"text": "Steep for 3 mins.", "spoken": "Steep for three minutes."}]
    assert "  1. Steep for 3 mins." in sous("show", "Mint tea")[1]
    assert sous("show", "mint tee")[1].startswith("Mint tea")
    assert sous("show", "iced mint tea")[0] == 'There is no recipe called "iced mint tea"; did you mean Mint tea?'
    assert sous("recipes", "haggis", "--json")[:2] == (0, "")


def editor_that_replaces(monkeypatch, old, new):
    script = (
        f"import sys; f = open(sys.argv[1], 'r+b'); t = f.read(); f.seek(0); f.write(t.replace(b'{old}', b'{new}'))"
    )
    monkeypatch.setenv("VISUAL", shlex.join([sys.executable, "-c", script]))


def test_a_correction_outlasts_imports(sous, monkeypatch):
    editor_that_replaces(monkeypatch, "3 mins", "5 mins")
    assert sous("edit", "mint tea")[1] == "Saved Mint tea.\n"
    Path("tea.txt").write_text(TEA.replace("100", "200"), encoding="utf-8")
    assert "Kept your edits to Mint tea" in sous("import", "tea.txt")[1]
    assert "5 mins" in sous("show", "mint tea")[1]


def test_a_broken_correction_is_kept_to_be_mended(sous, monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    editor_that_replaces(monkeypatch, "title: Mint tea", "title: [Mint tea")
    kept = Path(sous("edit", "mint tea")[0].partition("--from ")[2])
    kept.write_text(kept.read_text(encoding="utf-8").replace("[Mint", "Sweet"), encoding="utf-8")
    assert sous("edit", "mint tea", "--from", str(kept))[1] == "Saved Sweet tea.\n"


def test_removing_unasked_takes_the_whole_title(sous):
    assert "whole title" in sous("remove", "tea", "--yes")[0]
    assert sous("remove", "mint tea", "--yes")[1] == "Removed Mint tea.\n"
    assert sous("recipes")[1] == ""


def test_export_to_a_file_is_refused(sous):
    assert "not a folder" in sous("export", "tea.txt")[0]


def test_an_import_is_kept_though_the_model_is_damaged(sous, monkeypatch, tmp_path):
    monkeypatch.setattr("main.Sous.embedder", property(lambda _: Embedder(tmp_path)))
    Path("chai.txt").write_text(TEA.replace("Mint tea", "Chai"), encoding="utf-8")
    code, printed, notice = sous("import", "chai.txt")
    assert (code, printed) == (0, "Imported Chai.\n")
    assert "not a whole model" in notice
