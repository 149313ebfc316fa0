"""Recordings as Chromium's microphone, through the real loop, Whisper and voice."""

import base64
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import soundfile
from playwright.sync_api import expect

from benchmarks.virtual_room import wait_until
from voice.audio import INPUT_RATE, silence
from voice.recordings import read_recording

CLIPS = Path(__file__).parents[3] / "audio_fixtures" / "clips" / "john"
PROBES = """
const [connect, send] = [AudioNode.prototype.connect, WebSocket.prototype.send];
AudioNode.prototype.connect = function (target) {
  if (target instanceof AudioDestinationNode) {
    const [meter, samples] = [new AnalyserNode(this.context, { fftSize: 32768 }), new Float32Array(32768)];
    connect.call(this, meter);
    setInterval(() => (meter.getFloatTimeDomainData(samples), (window.sounded ||= samples.some((x) => x > 0.05))), 100);
  }
  if (this instanceof MediaStreamAudioSourceNode) {
    window.microphone = target;
    if (window.unplugged) return target;
  }
  return connect.call(this, target);
};
WebSocket.prototype.send = function (data) {
  window.sentSound ||= data instanceof Int16Array && data.some(Boolean);
  send.call(this, data);
};
"""
SAY = """async ([clip, pause]) => {
  const { context } = microphone;
  const buffer = await context.decodeAudioData(Uint8Array.from(atob(clip), (byte) => byte.charCodeAt()).buffer);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(microphone);
  source.start(context.currentTime + pause);
  await new Promise((ended) => (source.onended = ended));
}"""


@pytest.fixture(scope="module")
def browser(launch, tmp_path_factory):
    """Its microphone gives the first request. The rest are mixed in on cue, so a slow machine can't fall behind."""
    recording, first = tmp_path_factory.mktemp("microphone") / "cook.wav", CLIPS / "chef-lets-make-tomato-soup.ogg"
    soundfile.write(recording, np.concatenate([silence(INPUT_RATE), read_recording(first)]), INPUT_RATE)
    fake = ("--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream")
    with launch(*fake, f"--use-file-for-fake-audio-capture={recording}%noloop") as browser:
        yield browser


@pytest.fixture
def page(site, engines, browser, visit):
    site.sous.engines = lambda: engines
    site.start()
    return visit(browser, script=PROBES)


def say(page, clip, pause_s=0.0):
    page.evaluate(SAY, [base64.b64encode((CLIPS / f"{clip}.ogg").read_bytes()).decode(), pause_s])


def sounded(page):
    return wait_until(lambda: page.evaluate("window.sounded"), 30)


def test_a_recipe_is_cooked_through_hands_free(site, page):
    [soup] = map(site.kitchen.cookbook.get, site.kitchen.cookbook.titled("Tomato soup"))
    site.kitchen.cookbook.edit(replace(soup, method="Simmer the tomatoes in a pan.\nBlend the soup until smooth."))
    page.get_by_role("switch", name="Listen here").click()
    for shown, clip in (("You will need", "chef-go-to-step-one"), ("Step 1", "next"), ("Step 2 of 2", "next-step")):
        expect(page.locator(".cooking")).to_contain_text(shown)
        say(page, clip, pause_s=0.8)
    expect(page.locator("body")).to_contain_text("That was the last step")
    assert sounded(page)
    page.close()
    assert wait_until(lambda: not site.hub.voice.status()["speaks"], 30)


def test_held_to_talk_it_needs_no_wake_word_and_let_go_it_sends_no_sound(site, page):
    site.says("let's make pancakes", "only answer to chef")
    page.evaluate("window.unplugged = true")
    page.get_by_label("Hold to talk").hover()
    page.mouse.down()
    expect(page.get_by_label("Hold to talk")).to_have_attribute("aria-pressed", "true")
    say(page, "next-step", pause_s=0.2)
    page.mouse.up()
    assert page.evaluate("[window.sentSound, (window.sentSound = false)][0]")
    say(page, "next")
    expect(page.locator(".dish")).to_contain_text("Step 1 of")
    assert sounded(page) and not page.evaluate("window.sentSound")


def test_with_no_microphone_an_alarm_sounds_and_the_switch_has_replies_read_aloud(site, page):
    page.get_by_label("Ask Sous").fill("set an egg timer for one second")
    page.keyboard.press("Enter")
    assert sounded(page)
    site.says("add milk to the list", "send the list to my phone")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.get_by_role("button", name="Stop").click()
    expect(page.locator("#timers")).to_be_empty()

    page.reload()
    page.get_by_role("switch", name="Read aloud").click()
    expect(page.get_by_role("switch", name="Read aloud")).to_be_checked()
    page.get_by_label("Ask Sous").fill("repeat")
    page.keyboard.press("Enter")
    assert sounded(page)
