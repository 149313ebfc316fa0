"""Transcripts with made-up scores, planned by the real planner."""

import pytest

from voice.audio import silence
from voice.hearing.hypothesis import Hypothesis
from voice.listening.heard import Heard
from voice.listening.listener import INVITED, IRREVOCABLE
from voice.listening.recording import Recording
from voice.listening.weighing import Reading, elect


@pytest.fixture
def vote(cook):
    cook.says("let's make pancakes", "go to step two", "set a timer for an hour")

    def reading(text, sound):
        heard = Heard(text, True, cook.conversation.interpret(text, True))
        return Reading(
            Hypothesis(text, sound, 5), heard, sound, cook.conversation.rehearse(heard.plan) or heard.meaning
        )

    def hold(sounds, spoken_s=None, named=None):
        spoken_s = spoken_s or len(next(iter(sounds))) * 0.06
        readings = [reading(text, sound)._replace(named=text == named) for text, sound in sounds.items()]
        return elect(readings, Recording(silence(0), spoken_s, spoken_s), interrupts=False)

    return hold


def test_a_request_beats_nonsense_that_sounds_a_little_better(vote):
    election = vote({"Goat bark.": -1, "Go back.": -2})
    assert (election.winner.heard.text, election.trust > INVITED) == ("Go back.", True)


def test_spellings_of_one_request_vote_together(vote):
    assert vote({"Set a timer for five minutes.": -1, "Set a timer for 5 minutes.": -1}).trust > IRREVOCABLE


def test_a_name_and_its_sound_alike_vote_together(vote, cook):
    cook.says("set a pasta timer for nine minutes")
    assert vote({"Pause the pastor timer.": -1, "Pause the pasta timer.": -1}).trust > IRREVOCABLE
    assert not any(timer["paused"] for timer in cook.conversation.status()["timers"])


def test_a_dish_of_the_cookbook_beats_a_sound_alike_that_is_not_in_it(vote):
    election = vote({"Let's make carbon era.": -1, "Let's make carbonara.": -5}, named="Let's make carbonara.")
    assert (election.winner.heard.text, election.trust > INVITED) == ("Let's make carbonara.", True)


def test_two_numbers_that_sound_as_good_are_not_trusted(vote):
    assert vote({"Set a timer for 15 minutes.": -2, "Set a timer for 50 minutes.": -2.2}).trust < INVITED


def test_no_request_is_had_by_dropping_a_dont(vote):
    election = vote({"Don't cancel the timer.": -2, "Cancel the timer.": -2.5})
    assert election.winner.heard.text == "Don't cancel the timer."


def test_a_request_that_sounds_bad_is_not_trusted_for_want_of_a_rival(vote):
    assert vote({"Go back.": -16}).trust < INVITED


def test_a_lone_word_is_not_padded_into_a_request_that_there_was_no_time_for(vote):
    assert vote({"Up.": -2, "Next up.": -2.5}, spoken_s=0.2).winner.heard.text == "Up."


def test_two_commands_of_the_prompt_in_a_row_get_no_head_start(vote):
    assert vote({"Next, stop the timer.": -6, "We stop the timer.": -4.5}).trust < INVITED
