from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agent.offline.wording import tidy, unpaused
from kitchen.household.needs import day_of
from kitchen.household.said import days
from kitchen.household.said.statement import read_statement

TUESDAY = datetime(2027, 1, 5, 17).timestamp()


def claims(text):
    said = read_statement(text)
    return "; ".join(
        f"{'/'.join(claim.people)} {'not ' * claim.denied}{claim.kind} {'+'.join(claim.foods)}" for claim in said.claims
    )


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ("I'm allergic to nuts, eggs and sesame.", "you allergy nuts+eggs+sesame"),
        ("My daughter can't have sesame.", "your daughter intolerance sesame"),
        ("I have celiac disease.", "you intolerance gluten"),
        ("I've got a severe nut and sesame allergy.", "you allergy nut+sesame"),
        ("Sam's coming on Friday and he's vegan.", "Sam diet vegan"),
        ("Sam is coming and I'm allergic to nuts.", "you allergy nuts"),
        ("I'm allergic to nuts and Sam is coming and he's vegan.", "you allergy nuts; Sam diet vegan"),
        ("My wife and I are vegetarian.", "your wife/you diet vegetarian"),
        ("I'm allergic to nuts and so is my son.", "you/your son allergy nuts"),
        ("I'm allergic to nuts and my son to eggs.", "you allergy nuts; your son allergy eggs"),
        ("Olive is allergic to fish.", "Olive allergy fish"),
        ("Strawberries give my daughter hives.", "your daughter allergy strawberries"),
        ("My throat swells up when I eat walnuts.", "you allergy walnuts"),
        ("We're gluten and dairy free.", "you diet gluten+dairy"),
        ("I'm allergic to penuts.", "you allergy peanuts"),
        ("I'm allergic to nuts unfortunately, and eggs.", "you allergy nuts+eggs"),
        ("No nuts please, I'm allergic.", "you allergy nuts"),
        ("Don't forget I'm allergic to nuts.", "you allergy nuts"),
        ("No, I'm allergic to nuts.", "you allergy nuts"),
        ("I'm not only allergic to nuts but also to eggs.", "you allergy nuts+eggs"),
        ("I'm not sure if I'm allergic to celery.", "you allergy celery"),
        ("I wish I wasn't allergic to nuts.", "you allergy nuts"),
        ("I can eat anything except nuts.", "you intolerance nuts"),
        ("I can have eggs but not milk.", "you not None eggs; you intolerance milk"),
        ("I'm not allergic to eggs.", "you not allergy eggs"),
        ("I'm not allergic to eggs, just nuts.", "you not allergy eggs; you allergy nuts"),
        ("I'm not allergic to eggs, my son is.", "you not allergy eggs; your son allergy eggs"),
        ("I'm not allergic to eggs, I just don't like them.", "you not allergy eggs; you dislike eggs"),
        ("I'm allergic to peanuts but not tree nuts.", "you allergy peanuts; you not allergy tree nuts"),
        ("I don't think I'm allergic to nuts.", "you not allergy nuts"),
        ("My son has outgrown his egg allergy.", "your son not allergy egg"),
        ("I was allergic to eggs as a child but not anymore.", "you not allergy eggs"),
        ("Remove Sam's egg allergy.", "Sam not allergy egg"),
        ("I'm not vegan or vegetarian.", "you not diet vegan; you not diet vegetarian"),
        ("I'm not a big fan of mushrooms.", "you dislike mushrooms"),
    ],
)
def test_a_statement_means_the_same_with_or_without_its_pauses(said, expected):
    assert claims(tidy(said)) == claims(unpaused(tidy(said))) == expected


@given(
    st.sampled_from([("i am", "you"), ("my son is", "your son"), ("priya is", "Priya")]),
    st.lists(st.sampled_from(["nuts", "eggs", "soy", "kiwi", "shellfish", "celery"]), min_size=1, unique=True),
    st.sampled_from([" ", " , ", " and ", " or "]),
    st.booleans(),
)
def test_every_food_in_a_list_is_kept_with_its_sense(subject, foods, joint, denied):
    text = f"{subject[0]} {'not ' * denied}allergic to {joint.join(foods)}"
    assert claims(text) == f"{subject[1]} {'not ' * denied}allergy {'+'.join(foods)}"


WORDS = "i am is not allergic to allergy nuts and , sam 's he vegan free coming friday but my son so too no can eat"


@given(st.lists(st.sampled_from(WORDS.split()), max_size=14).map(" ".join))
def test_any_words_give_claims_about_someone(text):
    assert all(claim.people for claim in read_statement(text).claims)


@pytest.mark.parametrize(
    ("words", "last_day"),
    [
        ("tonight", "01-05"),
        ("tomorrow night", "01-06"),
        ("on friday", "01-08"),
        ("on monday", "01-11"),
        ("next friday", "01-15"),
        ("for the weekend", "01-10"),
        ("for two weeks", "01-19"),
        ("until the 15th", "01-15"),
        ("until february 2nd", "02-02"),
        ("until the third of march", "03-03"),
    ],
)
def test_the_last_day_of_a_stay(words, last_day):
    assert f"{day_of(days.until(days.DAY.search(words), TUESDAY) - 1):%m-%d}" == last_day
