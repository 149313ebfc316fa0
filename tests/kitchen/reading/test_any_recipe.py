from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from benchmarks.recipes.notation import notation_in
from kitchen.reading.adaptation import Adaptation, Replacement, Swap
from kitchen.reading.method.words import LONGEST_SENTENCE
from kitchen.reading.reading import read
from kitchen.recipe import IngredientLine, Recipe

WORDS = """add the butter eggs egg yolks salt lime zest juice half of remaining and then , . ( ) 0 1 2 1/2 1/0 2-3
½ 0.001 99999 cup tbsp grams tins 180C gas minutes hour for until
except all ingredients each into balls soak overnight - : a"""
LINE = st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=14).map(" ".join)
LISTED = st.sampled_from(["100 g butter", "0 eggs", "3 eggs", "salt", "zest and juice of 1 lime", "2 x 400g tins"])
SWAPS = [
    Swap(original="butter", replacements=()),
    Swap(original="salt", replacements=()),
    Swap(original="eggs", replacements=(Replacement(name="flaxseed", unit="tablespoon"),)),
]
ADAPTATION = st.builds(
    Adaptation,
    scale=st.sampled_from([Fraction(1), Fraction(2), Fraction(1, 7), Fraction(40)]),
    units=st.sampled_from([None, "us", "uk", "metric"]),
    swaps=st.lists(st.sampled_from(SWAPS), max_size=2).map(tuple),
)


@given(st.lists(LISTED | LINE, max_size=5), st.lists(LINE, max_size=4), ADAPTATION)
def test_any_recipe_can_be_read_aloud_and_keeps_its_steps(listed, method, adaptation):
    recipe = Recipe(title="Stew", ingredients=[IngredientLine(text=text) for text in listed], method="\n".join(method))
    steps = read(recipe, adaptation).steps
    assert [step.anchor for step in steps] == [step.anchor for step in read(recipe).steps]
    assert not [found for step in steps for found in notation_in(step.spoken)]


def test_an_endless_sentence_is_cut_and_loses_nothing(reading_of):
    steps = reading_of("", "Stir " + "round " * 500).steps
    assert max(len(step.text) for step in steps) <= LONGEST_SENTENCE
    assert sum(step.text.count("round") for step in steps) == 500
