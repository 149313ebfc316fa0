import pytest
from hypothesis import given
from hypothesis import strategies as st

from agent.offline import wording
from agent.offline.phrasebook import Phrasing, phrasebook
from agent.offline.sentences.grammar import Index, templates
from agent.offline.sentences.templates import Template
from agent.tooling.registry import all_tools


def readings(sentence, text):
    phrasing = Phrasing(tool="start_timer", rules={"set": "set|start [up]"})
    return [dict(filled) for filled in Template.of(sentence, phrasing).readings(text)]


@pytest.mark.parametrize(
    ("sentence", "text", "expected"),
    [
        ("[please] <set> [a] timer[s]", "start up timers", [{}]),
        ("[please] <set> [a] timer[s]", "please set a timer", [{}]),
        ("(timer;on)", "on timer", [{}]),
        ("[a] {label} timer", "a rice timer", [{"label": "rice"}, {"label": "a rice"}]),
        ("timer [for {duration}]", "timer for 1.5 hours", [{"duration": "1.5 hours"}]),
        ("[a] timer", "atimer", []),
        ("{label} timer", "eggtimer", []),
        ("timer {label}", "timer", []),
        ("set timer", "set timers", []),
        ("set timer", "reset timer", []),
    ],
)
def test_a_template_reads_whole_words_only(sentence, text, expected):
    assert readings(sentence, text) == expected


def test_every_sentence_reads_its_own_wordings_and_the_index_lets_them_through():
    every = templates(phrasebook())
    index = Index(every)
    for template in every:
        for sample in filter(None, template.samples(2)):
            assert template.readings(sample), sample
            assert any(each is template for each in index.possible_in(sample)), sample


def test_the_phrasebook_names_only_real_tools_and_their_parameters():
    for phrasing in phrasebook():
        if phrasing.tool not in ("yes", "no", "okay", "nothing"):
            assert phrasing.arguments.keys() - {"or_more"} <= all_tools()[phrasing.tool].parameters.keys()


@pytest.mark.parametrize(
    ("heard", "tidy"),
    [
        ("OK, what's next?", "okay , what is next"),
        ("Um... don't add 1.5 cups!", "do not add 1.5 cups"),
        ("A 10-minute timer", "a 10 minute timer"),
    ],
)
def test_what_is_heard_gets_one_spelling(heard, tidy):
    assert wording.tidy(heard) == tidy


@given(st.text(alphabet="abi ,.?'-1", max_size=30))
def test_any_text_can_be_trimmed_to_words_of_its_own(text):
    tidy = wording.tidy(text)
    assert wording.trimmed(tidy) in wording.unpaused(tidy)


def test_a_list_gets_its_commas_back():
    text = wording.tidy("Add milk, WD-40, eggs to the list.")
    assert wording.with_commas("milk wd 40 eggs", text) == "milk, wd 40, eggs"
