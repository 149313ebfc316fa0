"""Whisper's two networks, the prior, and the vote between transcripts."""

from pathlib import Path
from threading import Event
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ui.setup import models
from voice.hearing.decoding.ngrams import Ngrams
from voice.hearing.decoding.prior import Prior
from voice.hearing.expectation import plain
from voice.hearing.networks.on_gpu import OnGpu
from voice.hearing.whisper import Whisper
from voice.recordings import read_recording

SPEECH = read_recording(Path(__file__).parents[2] / "audio_fixtures/clips/john/how-much-flour-do-i-need.ogg")
TEXTS = ["How much flour do I need?", "How much milk do I need?", "Go back."]


@pytest.fixture
def whisper(engines):
    return engines.transcriber


def test_the_rewritten_model_hears_as_ctranslate2_does(whisper, cook):
    original = Whisper(OnGpu(models.whisper_folder("base.en"), whisper.spelling, "cpu"), whisper.spelling)
    prior = Prior(whisper.spelling, cook.conversation, cook.conversation.vocabulary(), "Chef")
    scores = []
    for each in (whisper, original):
        encoding = each.encode(SPEECH)
        assert plain(each.decode(encoding, "How much flour?", prior)[0].text) == plain(TEXTS[0])
        scores.append(each.unprompted(encoding, TEXTS))
    assert all(said > milk > back for said, milk, back in scores)
    assert scores[0][:2] == pytest.approx(scores[1][:2], abs=2)


def test_a_hearing_that_nobody_waits_for_stops(whisper):
    abandoned = Event()
    abandoned.set()
    assert [each.text for each in whisper.decode(whisper.encode(SPEECH, abandoned), "")] == [""]


def favours(whisper, answerer, before, *words):
    spelling = whisper.spelling
    (said,), options = spelling.tokens([before]), [tokens[0] for tokens in spelling.tokens(words)]
    return Prior(spelling, answerer, answerer.vocabulary(), "Chef").favour(tuple(said), np.array(options)).tolist()


def test_the_prior_knows_the_open_recipe(whisper, cook):
    cook.says("let's make pancakes")
    flour, flower = favours(whisper, cook.conversation, "Chef how much", "flour", "flower")
    assert flour > flower + 2


def test_the_prior_knows_a_title_only_if_the_cookbook_has_it(whisper):
    def with_names(*names):
        answerer = SimpleNamespace(sentences=lambda: ("open *",), names=lambda: names, vocabulary=lambda: ["next"])
        return favours(whisper, answerer, "open pirate", "stew")[0]

    assert with_names("Pirate stew") > with_names("Pirate pie") + 2


def test_the_prior_prefers_no_number_to_another(whisper, cook):
    assert len(set(favours(whisper, cook.conversation, "set a timer for", "nine", "five", "15", "50"))) == 1


@given(st.lists(st.lists(st.integers(1, 5), max_size=6), max_size=6), st.lists(st.integers(0, 6), max_size=3))
def test_the_chances_of_what_comes_next_add_up_to_one(sentences, before):
    chances = Ngrams(sentences, end=0).chances(tuple(before), np.arange(7), np.full(7, 1 / 7))
    assert chances.min() > 0
    assert chances.sum() == pytest.approx(1)
