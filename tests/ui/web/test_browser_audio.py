"""A recording as Chromium's microphone, through the real loop, Whisper and voice."""

from pathlib import Path

import numpy as np
import pytest
import soundfile
from playwright.sync_api import expect

import main
from benchmarks.virtual_room import wait_until
from voice.audio import INPUT_RATE, silence
from voice.recordings import read_recording

CLIPS = Path(__file__).parents[3] / "audio_fixtures" / "clips" / "john"
METER = """
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (target) {
  if (target instanceof AudioDestinationNode) {
    const [meter, samples] = [new AnalyserNode(this.context, { fftSize: 8192 }), new Float32Array(8192)];
    connect.call(this, meter);
    setInterval(() => (meter.getFloatTimeDomainData(samples), (window.sounded ||= Math.max(...samples) > 0.05)), 100);
  }
  return connect.call(this, target);
};
"""


@pytest.fixture(scope="module")
def engines():
    return main.Sous().engines()


@pytest.fixture
def saying(site, launch, engines, tmp_path):
    """A browser whose microphone gives these clips, from when it is opened."""
    site.sous.engines = lambda: engines
    site.start()

    def saying(*clips):
        parts = [(read_recording(CLIPS / f"{clip}.ogg"), silence(2 * INPUT_RATE)) for clip in clips]
        soundfile.write(tmp_path / "cook.wav", np.concatenate([silence(INPUT_RATE), *sum(parts, ())]), INPUT_RATE)
        fake = ("--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream")
        return launch(*fake, f"--use-file-for-fake-audio-capture={tmp_path / 'cook.wav'}%noloop")

    return saying


def sounded(page):
    return wait_until(lambda: page.evaluate("window.sounded"), 20)


def test_a_recipe_is_cooked_through_hands_free(site, saying, visit):
    [soup] = map(site.kitchen.cookbook.get, site.kitchen.cookbook.titled("Tomato soup"))
    site.kitchen.cookbook.edit(
        soup.model_copy(update={"method": "Simmer the tomatoes in a pan.\nBlend the soup until smooth."})
    )
    with saying("chef-lets-make-tomato-soup", "chef-go-to-step-one", "next", "next-step") as browser:
        page = visit(browser, script=METER)
        page.get_by_role("switch", name="Listen here").click()
        for text in ("You will need", "Simmer", "Step 2 of 2"):
            expect(page.locator(".cooking")).to_contain_text(text, timeout=30_000)
        expect(page.locator("body")).to_contain_text("That was the last step", timeout=30_000)
        assert sounded(page)
    assert wait_until(lambda: not site.hub.voice.status()["speaks"], 10)


def test_held_to_talk_it_needs_no_wake_word_and_let_go_it_hears_nothing(site, saying, visit):
    site.says("let's make pancakes", "only answer to chef")
    with saying("next-step", "chef-go-to-step-one") as browser:
        page = visit(browser, script=METER)
        page.get_by_label("Hold to talk").hover()
        page.mouse.down()
        expect(page.get_by_label("Hold to talk")).to_have_attribute("aria-pressed", "true", timeout=30_000)
        page.wait_for_timeout(2800)
        page.mouse.up()
        expect(page.locator(".dish")).to_contain_text("Step 1 of", timeout=30_000)
        assert sounded(page)
        page.wait_for_timeout(3500)
        assert len(site.hub.transcript.entries) == 3


def test_with_no_microphone_an_alarm_sounds_and_the_switch_has_replies_read_aloud(site, saying, visit):
    with saying() as browser:
        page = visit(browser, script=METER)
        page.get_by_label("Ask Sous").fill("set an egg timer for one second")
        page.keyboard.press("Enter")
        assert sounded(page)
        page.get_by_role("button", name="Stop").click()
        expect(page.locator("#timers")).to_be_empty()

        page = visit(browser, script=METER)
        page.get_by_role("switch", name="Read aloud").click()
        expect(page.get_by_role("switch", name="Read aloud")).to_be_checked(timeout=30_000)
        page.get_by_label("Ask Sous").fill("let's make pancakes")
        page.keyboard.press("Enter")
        assert sounded(page)
