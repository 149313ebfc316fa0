import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitchen.speech.sentences import split_sentences


@pytest.mark.parametrize(
    "sentences",
    [
        ["Add approx. 2 tbsp. of oil, e.g. Greek.", "Pour in 1.5 l.", "Stir!"],
        ["Cook for 5 min.", "Heat to 350 F.", "Is it set?", "Good."],
        ["1. Chop the leek.", "(Keep the top.)", 'Say "done."', "then wait."],
        ["Use St. Agur.", "2 slices will do."],
    ],
)
def test_sentences_are_told_apart(sentences):
    assert split_sentences(" ".join(sentences)) == sentences


def test_a_missing_space_or_a_new_line_ends_a_sentence():
    assert split_sentences("Drain.Serve hot\n\nEnjoy") == ["Drain.", "Serve hot", "Enjoy"]


@given(st.text("aB1 .!\n)", max_size=40))
def test_nothing_is_lost(text):
    assert "".join("".join(split_sentences(text)).split()) == "".join(text.split())
