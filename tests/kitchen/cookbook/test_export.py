import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitchen.cookbook.cookbook import Cookbook
from kitchen.cookbook.export import export, file_stem
from kitchen.cookbook.markdown import to_markdown
from kitchen.importers.document import Document
from kitchen.importers.draft import Draft
from kitchen.importers.formats import markdown
from kitchen.importers.sources import read_recipes
from kitchen.store.database import Store

PIECES = [
    "a", "egg", " ", "2", ". ", ")", "*", "_", "`", "[x]", "(y)", "<b>", "<!--", "&amp;", "\\", "#", "# ", "-", "---",
    ">", "|", ":", "!", "é", "Notes", "Method", "Ingredients", "Serves 4", "'", '"', "+", "~", "=",
]  # fmt: skip
LINE = st.lists(st.sampled_from(PIECES), min_size=1, max_size=4).map("".join)
LINES = st.lists(LINE, max_size=4)


@given(LINE, LINES, LINES, LINES)
def test_any_text_imports_back_the_same(line, ingredients, method, others):
    draft = Draft(
        f"A {line}", ingredients, ["Mix.", *method], others, others, others, "3", "20", cuisine=line, credit=line
    )
    recipe = draft.finish()
    ((back, _),) = markdown.read(Document("a", "a", to_markdown(recipe).encode()))
    assert back.finish() == recipe


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ("../../Mum's pie?", "mums-pie"),
        ("CON", "recipe-con"),
        ("🍕", "recipe"),
        ("Crème brûlée", "crème-brûlée"),
        ("x" * 300, "x" * 60),
    ],
)
def test_file_names_are_safe(title, stem):
    assert file_stem(title) == stem


def test_everything_is_written_and_nothing_overwritten(tmp_path):
    store, folder = Store(tmp_path / "sous.db"), tmp_path / "out"
    cookbook = Cookbook(store)
    cookbook.add(Draft("Pancakes", ["1 egg"], ["Fry."]).finish(), "as typed")
    store.write_record("note", "1", '{"text": "less salt"}')
    folder.mkdir()
    (folder / "pancakes.md").write_text("mine", encoding="utf-8")
    assert export(store, folder) == export(store, folder) == len(cookbook.titles())
    assert (folder / "pancakes.md").read_text(encoding="utf-8") == "mine"
    (folder / "pancakes.md").unlink()
    stored = [replace(cookbook.get(recipe_id), id="") for recipe_id in cookbook.titles()]
    assert sorted(read_recipes(folder), key=repr) == sorted(stored, key=repr)
    rest = json.loads((folder / "sous-records.json").read_text(encoding="utf-8"))
    assert rest["records"] == {"note": {"1": {"text": "less salt"}}}
    assert "as typed" in [source["text"] for source in rest["recipe_sources"]]
    restored = Store(folder / "sous-records.db")
    assert restored.read_record("note", "1") == '{"text": "less salt"}'
    assert Cookbook(restored).titles() == cookbook.titles()
    assert not (folder / "sous-records-2.db").exists()
