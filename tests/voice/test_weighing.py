"""Transcripts with made-up scores, planned by the real planner."""

import pytest

from voice.hearing.hypothesis import Hypothesis
from voice.turns.heard import Heard
from voice.turns.listener import ADDRESSED, IRREVOCABLE
from voice.turns.weighing import Reading, elect


@pytest.fixture
def vote(cook):
    cook.says("let's make pancakes", "go to step two", "set a timer for an hour")

    def hold(sounds, hurried=None):
        heard = {text: Heard(text, True, cook.conversation.interpret(text, True)) for text in sounds}
        readings = [
            Reading(Hypothesis(text, sound, 5), heard[text], sound, text == hurried) for text, sound in sounds.items()
        ]
        return elect(readings, cook.conversation.vocabulary(), interrupts=False)

    return hold


def test_a_request_beats_nonsense_that_sounds_a_little_better(vote):
    election = vote({"Goat bark.": -1, "Go back.": -2})
    assert (election.winner.heard.text, election.trust > ADDRESSED) == ("Go back.", True)


def test_spellings_of_one_request_vote_together(vote):
    assert vote({"Set a timer for five minutes.": -1, "Set a timer for 5 minutes.": -1}).trust > IRREVOCABLE


def test_two_numbers_that_sound_as_good_are_not_trusted(vote):
    assert vote({"Set a timer for 15 minutes.": -2, "Set a timer for 50 minutes.": -2.2}).trust < ADDRESSED


def test_no_request_is_had_by_dropping_a_dont(vote):
    election = vote({"Don't cancel the timer.": -2, "Cancel the timer.": -2.5})
    assert election.winner.heard.text == "Don't cancel the timer."


def test_a_request_that_sounds_bad_is_not_trusted_for_want_of_a_rival(vote):
    assert vote({"Go back.": -16}).trust < ADDRESSED


def test_a_lone_word_is_not_padded_into_a_request_that_there_was_no_time_for(vote):
    assert vote({"Up.": -2, "Next up.": -2.5}, hurried="Next up.").winner.heard.text == "Up."
