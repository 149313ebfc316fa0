"""`sous replay`, and through it the scenes, on real Whisper and Piper."""

import json
from pathlib import Path

import numpy as np
import pytest
import soundfile
import soxr

import main
from kitchen.importers.sources import read_recipes
from voice.audio import INPUT_RATE, rms
from voice.recordings import read_recording

FIXTURES = Path(main.__file__).parent / "audio_fixtures"
WHOLE_RECIPE = FIXTURES / "whole-recipe.yaml"  # played on a device, and replayed by .ci/check-install
START_RICE = FIXTURES / "clips/awb/lets-make-plain-rice.ogg"
START_SOUP = FIXTURES / "clips/john/chef-lets-make-tomato-soup.ogg"
STEP_THREE = FIXTURES / "clips/awb/go-to-step-three.ogg"
RICE_TIMER = FIXTURES / "clips/awb/set-a-rice-timer-for-half-an-hour.ogg"


@pytest.mark.parametrize("scene", sorted(set(FIXTURES.glob("*.yaml")) - {WHOLE_RECIPE}), ids=lambda path: path.stem)
def test_scene(replay, stocked_home, scene):
    status, _, report = replay(scene)
    assert status == 0, report


def test_loose_talk_over_real_recipes_in_noise(replay, stocked_home, test_data):
    cookbook = main.Sous().kitchen().cookbook
    for meal in read_recipes(test_data / "recipes/themealdb/meals.json"):
        if meal.title in ("Choc Chip Pecan Pie", "Yorkshire Puddings"):
            cookbook.add(meal)
    status, _, report = replay(*sorted(FIXTURES.glob("evenings/*.yaml")))
    assert (status, report.count("beats passed")) == (0, 2), report


def test_recordings_of_any_format_are_one_conversation_that_leaves_the_store_alone(replay, stocked_home):
    store = main.Sous().kitchen().store
    before = store.execute("SELECT * FROM records")
    files = {"start.mp3": (START_RICE, 44_100), "step.FLAC": (STEP_THREE, 48_000), "timer.wav": (RICE_TIMER, 22_050)}
    for name, (clip, rate) in files.items():
        samples = soxr.resample(read_recording(clip), INPUT_RATE, rate)
        soundfile.write(name, np.stack([samples, samples], axis=1), rate)

    status, turns, _ = replay(*files, "--push-to-talk", "--out", "replies.ogg")

    assert status == 0
    assert [(turn["file"], turn["step"]) for turn in turns] == [("start.mp3", 0), ("step.FLAC", 3), ("timer.wav", 3)]
    assert turns[-1]["timers"][0]["seconds"] == 1800
    assert rms(read_recording(Path("replies.ogg"))) > 0.01
    assert store.execute("SELECT * FROM records") == before


def test_each_bad_file_gets_a_sentence_and_the_rest_still_play(replay, tmp_path):
    Path("empty.wav").touch()
    Path("words.wav").write_text("not audio", encoding="utf-8")
    Path("scene.yaml").write_text("beats: [play: lost.wav]", encoding="utf-8")
    status, turns, report = replay("empty.wav", START_SOUP, "words.wav", "scene.yaml")
    assert status == 1
    assert [(turn["file"], turn["recipe"]) for turn in turns] == [(str(START_SOUP), "Tomato soup")]
    for name, line in zip(["empty.wav", "words.wav", "lost.wav"], report.splitlines(), strict=True):
        assert name in line
    assert not (tmp_path / "home").exists()


def test_a_scene_of_ones_own_says_which_beat_failed_and_how(replay, stocked_home):
    beats = [{"play": str(START_SOUP), "must": {"step": 7}}, {"wait": 1, "silence": True}]
    Path("mine.yaml").write_text(json.dumps({"beats": beats}), encoding="utf-8")
    status, _, report = replay("mine.yaml")
    assert status == 1
    assert report.splitlines() == [
        f"FAILED beat 1, {START_SOUP}: step should match 7, but is 0",
        "mine.yaml: 1 of 2 beats passed.",
    ]


@pytest.mark.parametrize(("out", "cause"), [("mine.wav", "would overwrite"), ("turns.json", "must end in")])
def test_the_output_cannot_destroy_a_file_by_mistake(replay, out, cause):
    Path(out).write_bytes(b"precious")
    status, turns, _ = replay("mine.wav", "--out", out)
    assert cause in status
    assert (turns, Path(out).read_bytes()) == ([], b"precious")
