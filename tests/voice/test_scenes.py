import numpy as np
import pytest
import soundfile

from voice.errors import VoiceError
from voice.expectations import unmet
from voice.scenes import Beat, Scene

TURN = {
    "heard": "stop cooking",
    "reply": "Pasta, nineteen minutes.",
    "tools": [{"name": "stop_cooking", "arguments": {}}],
    "recipe": None,
    "step": 2,
    "offered": [],
    "timers": [{"label": "pasta", "seconds": 1140}, {"label": "egg", "seconds": 300}],
}


@pytest.mark.parametrize(
    "pattern",
    [
        {"reply": "pasta"},
        {"reply": "ninety|nineteen minutes"},
        {"tools": "stop_cooking"},
        {"timers": {"label": "egg", "seconds": 300}},
        {"recipe": None},
        {"offered": []},
        {"step": 2},
    ],
)
def test_what_matches_meets_must_and_fails_must_not(pattern):
    assert unmet(TURN, pattern, {}) == []
    assert len(unmet(TURN, {}, pattern)) == 1


@pytest.mark.parametrize(
    "pattern",
    [
        {"reply": "nine"},
        {"reply": "pasta.*"},
        {"heard": ""},
        {"tools": "stop"},
        {"timers": {"label": "egg", "seconds": 1140}},
        {"timers": []},
        {"recipe": "Pasta"},
        {"step": 3},
    ],
)
def test_what_does_not_match_fails_must_and_meets_must_not(pattern):
    assert len(unmet(TURN, pattern, {})) == 1
    assert unmet(TURN, {}, pattern) == []


def test_a_list_is_the_whole_list_in_must_and_a_choice_in_must_not():
    assert not unmet(TURN, {"timers": [{"label": "pasta"}, {"label": "egg"}], "reply": ["pasta", "minutes"]}, {})
    assert unmet(TURN, {"timers": [{"label": "pasta"}]}, {})
    assert unmet(TURN, {"reply": ["pasta", "hours"]}, {})
    assert unmet(TURN, {}, {"tools": ["undo", "stop_cooking"]})


def test_a_misspelt_field_cannot_pass_as_absent():
    assert "a turn has no tool," in unmet(TURN, {}, {"tool": "undo"})[0]


def test_speech_gets_exactly_one_turn_unless_it_should_get_silence():
    assert [bool(Beat(say="Next").faults([TURN] * count)) for count in range(3)] == [True, False, True]
    assert [bool(Beat(say="Next", silence=True).faults([TURN] * count)) for count in range(2)] == [False, True]
    assert [bool(Beat(wait=9).faults([TURN] * count)) for count in range(3)] == [True, False, False]


def test_clips_are_found_by_their_words_and_joined_by_the_pauses(tmp_path):
    (tmp_path / "clips/me").mkdir(parents=True)
    for stem in ("dont-stop", "yet"):
        soundfile.write(tmp_path / f"clips/me/{stem}.ogg", np.full(1600, 0.1), 16_000)
    path = tmp_path / "scene.yaml"
    path.write_bytes("\ufeffvoice: me\r\nbeats:\r\n- say: [Don’t stop, 0.5, Yet.]\r\n".encode())
    scene = Scene(path)
    assert len(scene.sound(scene.script.beats[0])) == 1600 + 8000 + 1600


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no list of `beats`"),
        (b"beats: []", "at beats:"),
        (b"beats:\n- say: Next\n- sey: Next", "at beats 2 sey:"),
        (b"beats:\n- must: {step: 1}", "give either"),
        (b"beats:\n- {say: Next, silence: true, must: {step: 1}}", "leaves no turn"),
        (b"beats:\n- wait: 1000000", "at beats 1 wait:"),
        (b"beats:\n\t- say: Next", "at line 2"),
        (b"a: &a [1]\nbeats: *a", "alias"),
        (b"[" * 5000, "nests too deeply"),
        (b"\0\1", "not YAML"),
        ("beats: []".encode("utf-16"), "not UTF-8"),
        (b"#" * 300_000, "too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_scene_gets_one_sentence_that_names_the_cause(tmp_path, content, cause):
    path = tmp_path / "scene.yaml"
    path.write_bytes(content)
    with pytest.raises(VoiceError, match=cause) as error:
        Scene(path)
    assert "\n" not in str(error.value)
