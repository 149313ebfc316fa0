import gzip
import io
import json
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitchen.errors import KitchenError
from kitchen.importers import formats, limits, records
from kitchen.importers.document import Document, Problem, importers_in
from kitchen.importers.record import Record
from kitchen.importers.sources import find_in_upload

TEA = "Tea\nIngredients\n1 tea bag\nMethod\nSteep."
PAPRIKA = {"uid": "1", "name": "Tea", "ingredients": "1 tea bag", "directions": "Steep."}


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


BAD_FILES = {
    "empty.md": (b"", "is empty"),
    "cut.json": ('{"meals": [{"idMeal"', "cut short"),
    "none.json": ('{"meals": null}', "no recipe"),
    "cut.zip": (zipped({"tea.txt": TEA})[:40], "damaged"),
    "cut.paprikarecipe": (gzip.compress(json.dumps(PAPRIKA).encode())[:30], "damaged"),
    "latin.txt": ("Crème".encode("latin-1"), "UTF-8"),
    "scan.pdf": (b"%PDF-1.7", "can't read .pdf"),
    "blog.html": ("<html><p>Hello</p></html>", "no recipe"),
    "stepless.json": ({"@type": "Recipe", "name": "Trifle", "recipeIngredient": ["jam"]}, '"Trifle" has no steps'),
    "colon.md": ("---\ntitle: Tea: the best\n---\n", "at line 2"),
    "alias.md": ("---\na: &a [x]\nb: [*a, *a]\n---\n", "alias"),
    "deep.md": ("---\na: " + "[" * 99 + "]" * 99 + "\n---\n", "50 levels"),
    "deep.json": ("[" * 60 + "]" * 60, "50 levels"),
    "deeper.json": ("[" * 100_000, "50 levels"),
    "deep.html": ("<div>" * 3000, "250 levels"),
    "wide.html": ("<a " + " ".join(f"a{number}" for number in range(501)) + ">", "500 attributes"),
    "shifted.csv": ("Title,Ingredients,Method\nTea,1 bag, water,Steep.", "line 2"),
    "busy.html": ("<br>" * (limits.PAGE_TAGS + 1), "100,000 tags"),
    "long.txt": ("a" * (limits.TEXT_BYTES + 1), "500 kB"),
    "dense.json": ("[" + "{}," * 1_500_000 + "{}]", "3,000,000 brackets"),
    "blank.csv": ("\n" * (limits.DATA_MARKS + 1), "3,000,000 separators"),
    "tall.txt": ("a\n" * (limits.TEXT_LINES + 1), "15,000 lines"),
    "brackets.md": ("[" * (limits.MARKDOWN_MARKS + 1), "10,000 marks"),
    "facts.md": ("---\n" + "- a\n" * 2001 + "---\n", "2,000 values"),
    "wordy.txt": (TEA + " Stir." * 5001, "30,000 characters"),
    "endless.txt": ("Soup\nIngredients\n" + "1 pea\n" * 301 + "Method\nBoil.", "300 ingredients"),
    "nested.zip": (zipped({"a.zip": zipped({"b.zip": zipped({"c.zip": zipped({"tea.txt": TEA})})})}), "3 levels"),
    "bzip.zip": (zipped({"tea.txt": TEA}, zipfile.ZIP_BZIP2), "unusual compression"),
}


def test_a_recipe_that_lacks_a_field_is_not_passed_over_among_others(save, results):
    tea = {"title": "Tea &amp; <b>lemon</b>", "ingredients": ["1 tea bag"], "method": "Steep."}
    lacking = [
        {"title": "Jam", "ingredients": ["1 plum"]},
        {"ingredients": ["1 egg"], "method": "Boil."},
        {"slug": "a", "recipe_ingredient": ["1 egg"], "recipe_instructions": ["Boil."]},
    ]
    recipes, problems = results(save("all.json", {"ingredients": ["tea"], "recipes": [tea, *lacking]}))
    assert [recipe.title for recipe in recipes] == ["Tea & lemon"]
    assert [problem.rpartition(" has ")[2] for problem in problems] == ["no steps.", "no title.", "no title."]


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_gets_one_sentence(problem_in, name):
    content, reason = BAD_FILES[name]
    problem = problem_in(name, content)
    assert name in problem
    assert reason in problem


@pytest.mark.parametrize(
    "pack", [lambda zeros: zipped({"a.json": zeros}), lambda zeros: zipped({"a.paprikarecipe": gzip.compress(zeros)})]
)
def test_a_bomb_is_refused(problem_in, monkeypatch, pack):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 1_000_000)
    assert "limit of 1 MB" in problem_in("bomb.zip", pack(bytes(2_000_000)))


def test_the_good_files_of_a_folder_or_archive_still_import(save, results):
    files = {"a.json": "{", "deep/tea.txt": TEA, "photo.jpg": "x", ".DS_Store": "x", "__MACOSX/._tea.txt": "x"}
    for name, content in files.items():
        folder = save(f"box/{name}", content).parent.parent
    for source in (folder, save("box.zip", zipped(files))):
        recipes, problems = results(source)
        assert [recipe.title for recipe in recipes] == ["Tea"]
        assert ["a.json" in problem for problem in problems] == [True]


def test_a_missing_file_and_an_empty_folder(results, tmp_path):
    assert "no such file" in results(tmp_path / "gone.md")[1][0]
    assert "no recipe" in results(tmp_path)[1][0]


def test_text_cannot_drive_the_terminal(recipe_in):
    assert recipe_in("a.json", PAPRIKA | {"name": "\x1b[2JTea\x07\ud800"}).title == "[2JTea"


PIECES = [
    "\n", "\n\n", " ", "# ", "## ", "- ", "1. ", "---", "Ingredients", "Method", "Notes", ":", "2 eggs", "Mix.",
    "Serves ", "@", "{", "}", "%", "~", ">>", "=", "|", "**", ",", '"', "1/0",
]  # fmt: skip


@pytest.mark.parametrize(
    "importer", [formats.__name__ + name for name in (".markdown", ".plain_text", ".cook_file", ".spreadsheet")]
)
@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_any_text_gives_a_recipe_or_a_sentence(importer, text):
    (module,) = (module for module in importers_in(formats) if module.__name__ == importer)
    try:
        recipes = [draft.finish() for draft, _ in module.read(Document("a", "a", text.encode()))]
    except KitchenError as error:
        assert str(error).endswith(".")
    else:
        assert all(recipe.title and recipe.method for recipe in recipes)


FIELDS = st.sampled_from([
    "name", "ingredients", "steps", "recipeIngredient", "recipeInstructions", "text", "amount", "quantity", "food",
    "itemListElement", "servings",
])  # fmt: skip
VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner) | st.dictionaries(FIELDS, inner),
    max_leaves=6,
)


@given(st.dictionaries(FIELDS, VALUES, max_size=5))
def test_fields_of_any_type_give_text(fields):
    for importer in importers_in(records):
        draft = importer.read(Record(fields))
        assert all(isinstance(line, str) for line in [draft.title, *draft.ingredients, *draft.method])


@given(st.lists(st.tuples(st.integers(0, 400), st.integers(0, 255)), min_size=1, max_size=4))
def test_a_damaged_archive_gives_its_recipe_or_a_sentence(damage):
    packed = bytearray(
        zipped({"tea.txt": TEA, "tea.paprikarecipe": gzip.compress(json.dumps(PAPRIKA).encode(), mtime=0)})
    )
    for place, value in damage:
        packed[place % len(packed)] = value
    results = list(find_in_upload("tea.zip", bytes(packed)))
    assert results
    assert all(result.recipe.method == "Steep." for result in results if not isinstance(result, Problem))


def test_an_untitled_recipe_among_several_is_named_by_its_place(save, results):
    recipes, (problem,) = results(save("mine.csv", "Title,Ingredients,Steps\nTea,1 tea bag,Steep.\n,1 egg,Boil."))
    assert len(recipes) == 1 and "entry 2 of" in problem
