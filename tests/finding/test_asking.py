import re
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitchen.finding.asking import read_request
from kitchen.finding.query import Query
from kitchen.foods.restrictions import restriction_for


@pytest.mark.parametrize(
    ("request_", "query"),
    [
        ("What can I make with chicken, rice and a leek?", Query(having=("chicken", "rice", "leek"))),
        ("what can i cook with chicken rice leeks", Query(having=("chicken", "rice", "leeks"))),
        ("A dessert, I already have flour and sugar.", Query(having=("flour", "sugar"), course="dessert")),
        ("Something Italian and quick.", Query(cuisine="Italian", minutes=30)),
        ("Soup from France in under an hour and a half", Query(cuisine="French", course="soup", minutes=90)),
        ("a chicken recipe", Query(using=("chicken",))),
        ("something with French beans and Greek yogurt", Query(using=("french beans", "greek yogurt"))),
        ("a recipe for onion soup", Query(words="onion soup")),
        ("sweet and sour pork", Query(words="sweet sour pork")),
        ("a no-bake cheesecake", Query(words="cheesecake", no_oven=True)),
        ("lunch with 5 ingredients or less", Query(course="lunch", most_ingredients=5)),
    ],
)
def test_parts_of_a_request(request_, query):
    assert read_request(request_) == query


@pytest.mark.parametrize(
    ("request_", "avoided"),
    [
        ("Dinner without gluten and nuts, I have allergies.", {"gluten", "nuts"}),
        ("gluten- and dairy-free lunch", {"gluten", "dairy"}),
        ("an eggless cake", {"egg"}),
        ("dinner with neither eggs nor milk", {"egg", "milk"}),
        ("no nuts, fish or soy please", {"nuts", "fish", "soy"}),
        ("I can't have anything with sesame in it", {"sesame"}),
        ("don't give me a single thing made of prawns", {"prawns"}),
        ("my son has a peanut allergy", {"peanuts"}),
        ("cake for a coeliac", {"gluten"}),
        ("vegan, not too spicy", {"vegan", "spicy food"}),
    ],
)
def test_what_is_left_out_is_never_taken_as_wanted(request_, avoided):
    query = read_request(request_)
    assert {food for each in query.avoiding for food in each.avoids} >= {
        food for name in avoided for food in restriction_for(name).avoids
    }
    assert (query.using, query.having) == ((), ())


@pytest.mark.parametrize(
    ("request_", "amount", "per_serving"),
    [
        ("a chicken recipe under fifteen dollars", "15", False),
        ("What's for dinner under $12.50?", "12.5", False),
        ("lunch for less than 1,000 dinars", "1000", False),
        ("dinner under 10", "10", False),
        ("something for two pounds a head", "2", True),
    ],
)
def test_budgets(request_, amount, per_serving):
    query = read_request(request_)
    assert (query.budget.amount, query.per_serving, query.words, query.minutes) == (
        Decimal(amount),
        per_serving,
        "",
        None,
    )


@pytest.mark.parametrize("request_", ["dinner under 20 minutes", "what can I make with two pounds of beef"])
def test_what_is_no_budget(request_):
    assert read_request(request_).budget is None


WORDS = re.split(
    " ", 'no not without with and or , free I have nuts egg under $5 ten minutes soup less ingredients " é'
)


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=12).map(" ".join))
def test_any_words_make_a_query(text):
    query = read_request(text)
    assert all(query.using) and all(query.having)
    assert query.minutes is None or query.minutes > 0
