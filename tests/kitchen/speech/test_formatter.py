import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.recipes.real import real_recipes
from kitchen.speech.formatter import say

NOT_SPEECH = re.compile(r"[^\w ,.;:!?'-]|[\d_¼-¾⅐-⅞]")
REWORDED = re.compile("liter|meter|fuls?$|ius$|heit$|centigrade|gramme|convection|assisted|forced|approx|degree")


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("- 1/4 cup parmesan", "a quarter cup of parmesan"),
        ("2-1/2 cups", "two and a half cups"),
        ("2-3 tbsp", "two to three tablespoons"),
        ("Warm 1 ½ tbsp. oil for 2 mins.", "Warm one and a half tablespoons of oil for two minutes."),
        ("200g/7oz flour", "two hundred grams, or seven ounces, of flour"),
        ("2 x 400g tins beans", "two four hundred gram tins of beans"),
        ("1 lb 2 oz long grain rice", "one pound two ounces of long grain rice"),
        ("1 tsp baking powder", "one teaspoon of baking powder"),
        ("add 1 tbsp at a time", "add one tablespoon at a time"),
        ("a 2 l baking dish", "a two litre baking dish"),
        ("a 100g bar", "a hundred gram bar"),
        ("a 9x13-inch pan", "a nine by thirteen inch pan"),
        ("line 2 x 20cm tins", "line two twenty centimetre tins"),
        ('cut ½" cubes, 2cm apart', "cut half inch cubes, two centimetres apart"),
        ("1/2 onion and 1/3 of the cheese", "half an onion and a third of the cheese"),
        ("1 hr 10 mins", "one hour ten minutes"),
        ("50 mins-1 hr", "fifty minutes to one hour"),
        ("a 10-min timer", "a ten minute timer"),
        ("350°F/gas 4", "three hundred and fifty degrees Fahrenheit, or gas mark four"),
        ("at -18C", "at minus eighteen degrees Celsius"),
        ("70% cocoa", "seventy percent cocoa"),
        ("£3.50, $0.99 or 2,05 €", "three pounds fifty, ninety-nine cents or two euros and five cents"),
        ("£1.20/kg", "one pound twenty per kilogram"),
        ("at 6:05 pm or 18:30", "at six oh five PM or six thirty PM"),
        ("a 2:1 mix, the 3rd time", "a two to one mix, the third time"),
        ("a few tbsp, or a tsp", "a few tablespoons, or a teaspoon"),
        ("salt & pepper w/ herbs (e.g. dill), etc.", "salt and pepper with herbs, for example dill, and so on."),
        ("butter/oil, egg(s)", "butter or oil, eggs"),
        ("DO NOT add MSG! 🔥", "Do not add MSG!"),
        ("## Tip\n**Do not** stir", "Tip. Do not stir"),
        ("See [the sauce](/sauce) at https://www.example.com/a?b=1.", "See the sauce at example dot com."),
        ("<b>Mac</b> &amp; cheese", "Mac and cheese"),
        ("[[ hello ]] there", "hello, there"),
        ("Crème fraîche isn't optional.", "Crème fraîche isn't optional."),
        ("Pasta, nine minutes.", "Pasta, nine minutes."),
    ],
)
def test_notation_is_said_as_a_cook_would(written, spoken):
    assert say(written) == spoken
    assert say(spoken) == spoken


PIECES = [
    *"120½/-–().,:x°%£*#[]\"' \n",
    " cup",
    "g",
    " tbsp",
    "C",
    " min",
    " to ",
    "a ",
    " flour",
    "STIR",
    "in",
    "e.g.",
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text(max_size=20))
def test_any_text_becomes_speech_and_stays_so(text):
    spoken = say(text)
    assert not NOT_SPEECH.search(spoken)
    assert say(spoken) == spoken


def test_real_recipes_become_speech_and_lose_no_words(test_data):
    for recipe in real_recipes(test_data)[::4]:  # benchmarks.recipes.notation reads them all
        for line in (*recipe.method.splitlines(), *(ingredient.text for ingredient in recipe.ingredients)):
            spoken = say(line)
            assert not NOT_SPEECH.search(spoken), line
            words = re.findall(r"\b[a-z]{6,}\b", re.sub(r"\S*(?:http|www)\S*", "", line.lower()))
            assert not [word for word in words if word[:-2] not in spoken.lower() and not REWORDED.search(word)], line


@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        ("Use 80/20 beef.", "Use eighty twenty beef."),
        ("You need 1 cup mashed.", "You need one cup mashed."),
        ("Sift the fl our and chop fi nely.", "Sift the flour and chop finely."),
        ("Sift 2 cups all-purpose flour.", "Sift two cups of all-purpose flour."),
        ("Roll as thin as £1 coin.", "Roll as thin as a pound coin."),
        ("Cook for another min.", "Cook for another minute."),
        ("Fry in a pan with 1 tbsp oil.", "Fry in a pan with one tablespoon of oil."),
        ("Line a 8-inch tin and an 7-inch one.", "Line an eight inch tin and a seven inch one."),
        ("Bring to a (gentle) simmer.", "Bring to a gentle simmer."),
        ("Use a hard cheese, e.g. Comté.", "Use a hard cheese, for example Comté."),
    ],
)
def test_the_words_around_a_notation_still_agree(text, spoken):
    assert say(text) == spoken
