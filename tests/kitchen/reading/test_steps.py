import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.recipes.reading import lost_words
from kitchen.importers.sources import read_recipes
from kitchen.reading.adaptation import Adaptation
from kitchen.reading.reading import read
from kitchen.recipe import IngredientLine, Recipe

SPICES = "cumin paprika turmeric cinnamon oregano thyme salt sugar"
PHRASES = [
    *("add", "the", "half", "remaining", "of", "and", "then", "each", "until", "bake for", "a", "into", "for the"),
    *(
        "butter",
        "eggs",
        "egg whites",
        "oil",
        "spices",
        "ingredients",
        "2",
        "0",
        "1/2",
        "200g",
        "3 tbsp",
        "5 mins",
        "180C",
    ),
    *(",", ".", ":", "(", ")", "\n", "\n# ", "\nTip:", "overnight", "İ", "½", "-"),
]


def texts(reading):
    return [step.text for step in reading.steps]


@pytest.mark.parametrize(
    "method",
    [
        "step 1\nWash the rice.\nSTEP 2\nBoil it.",
        "1. Wash the rice.\n2) Boil it.",
        "1\nWash the rice.\n2\nBoil it.",
        "▢ Wash the rice.\n▢\n- Boil it.",
        "DIRECTIONS:\nStep one: Wash the rice.\n2 Boil it.",
        "Wash the rice.\nBoil it.\nSource: https://example.com/rice",
    ],
)
def test_numbering_and_links_are_not_read(reading_of, method):
    assert texts(reading_of("", method)) == ["Wash the rice.", "Boil it."]


def test_a_figure_that_opens_a_line_is_kept(reading_of):
    assert texts(reading_of("", "1.5 litres should do.\n2 hours later, drain.")) == [
        "1.5 litres should do.",
        "2 hours later, drain.",
    ]


def test_headings_become_sections(reading_of):
    method = "# Dough\nKnead it.\nFor the sauce:\nStir it.\nTO FINISH\nPour one over the other and serve it hot."
    assert [step.section for step in reading_of("", method).steps] == ["Dough", "For the sauce", "To finish"]


def test_tips_are_kept_apart(reading_of):
    reading = reading_of("", "Boil it. Tip: use a lid.\nTip the rice out.\nPro tips:\nIt freezes well.")
    assert texts(reading) == ["Boil it.", "Tip the rice out."]
    assert reading.tips == ("use a lid.", "It freezes well.")


def test_wrapped_lines_and_scraps_are_joined(reading_of):
    reading = reading_of("", "Put everything in the\npan. Stir. It should look glossy.\nEnjoy!")
    assert texts(reading) == ["Put everything in the pan. Stir. It should look glossy. Enjoy!"]


def test_a_long_sentence_is_cut_at_a_clause(reading_of):
    first = "Once the pan is really hot, lay the slices in it side by side without letting them touch"
    second = "press them down with the back of a spatula so that they brown evenly all over"
    steps = reading_of("", f"{first}, and {second}.").steps
    assert [step.spoken for step in steps] == [f"{first}.", f"{second.capitalize()}."]


def test_each_wait_has_a_step_of_its_own(reading_of):
    steps = reading_of("", "Simmer gently for 10 minutes, then uncover and boil for 5 minutes.").steps
    assert [[timing.seconds for timing in step.timings] for step in steps] == [[600], [300]]


def test_a_long_list_is_given_in_two_goes(reading_of):
    names = SPICES.split()
    method = f"Whisk the {', '.join(names[:-1])} and sugar in a bowl until even."
    steps = reading_of(";".join(f"2 tsp {name}" for name in names), method).steps
    assert [step.written for step in steps] == [
        "Whisk 2 tsp cumin, 2 tsp paprika, 2 tsp turmeric and 2 tsp cinnamon in a bowl.",
        "Add 2 tsp oregano, 2 tsp thyme, 2 tsp salt and 2 tsp sugar, and whisk until even.",
    ]


@pytest.mark.parametrize("method", ["", "# Only a heading", "Tips:\nNothing else."])
def test_there_is_always_a_step(reading_of, method):
    assert reading_of("1 egg", method).steps[0].spoken


@given(st.lists(st.sampled_from(PHRASES), max_size=40), st.sampled_from([Fraction(1, 3), Fraction(2)]))
def test_any_method_reads_and_keeps_its_places(phrases, scale):
    lines = tuple(IngredientLine(text=text) for text in ("100 g butter", "3 eggs", "oil", "0 tsp cumin", "1 tsp oil"))
    recipe = Recipe(title="Anything", ingredients=lines, method=" ".join(phrases))
    plain, adapted = read(recipe), read(recipe, Adaptation(scale=scale, units="us"))
    anchors = [step.anchor for step in plain.steps]
    assert anchors == sorted(set(anchors)) == [step.anchor for step in adapted.steps]
    assert all(recipe.method.startswith(step.text[:1], step.anchor) for step in plain.steps)


def test_real_recipes_read_to_the_end(test_data):
    folder = test_data / "recipes"
    recipes = read_recipes(folder / "themealdb" / "meals.json") + read_recipes(folder / "public-domain")
    readings = [read(recipe, Adaptation(scale=Fraction(2))) for recipe in recipes[::4]]  # the benchmarks read all
    spoken = [step.spoken for reading in readings for step in reading.steps]
    assert len(recipes) == 826
    assert [words for words in spoken if not words or re.search(r"[^\w ,.;:!?'-]|[\d_]", words)] == []
    assert sum(len(words.split()) > 35 for words in spoken) < len(spoken) / 25
    assert max(lost_words(reading).total() for reading in readings) < 8  # at most the heading of a tip
