"""The real loop, Whisper and Piper on a virtual clock. Pauses inside a request are in the scenes."""

from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import soxr

from voice.audio import FRAME, INPUT_RATE, OUTPUT_RATE, gain, rms, silence
from voice.devices.formats import microphone_frames
from voice.hearing.hypothesis import Hypothesis
from voice.hearing.repeats import without_repeats
from voice.listening import listener
from voice.listening.recording import Recording
from voice.recordings import read_recording
from voice.replay import QUIET_ROOM, Replay, Room, VirtualClock
from voice.turns import floor
from voice.work import Work

FIXTURES = Path(__file__).parents[2] / "audio_fixtures"
MID_RECIPE = ("let's make pancakes", "go to step two", "set a timer for an hour")
USUAL_GAP_MS = 250


def clip(name):
    return read_recording(FIXTURES / f"clips/{name}.ogg")


def noise(name):
    return read_recording(FIXTURES / f"noise/{name}.ogg")


def hiss(seconds, dbfs):
    return np.random.default_rng(0).standard_normal(seconds * INPUT_RATE, np.float32) * gain(dbfs)


class Kitchen(Replay):
    """A replay that keeps its turns, and moves the cook's clock."""

    def __init__(self, cook, engines, room, push_to_talk):
        self.records, self.notices, self._cook = [], [], cook
        self.clock = VirtualClock(cook.now)
        super().__init__(
            cook.conversation, engines, self, self.clock, room=room, push_to_talk=push_to_talk, keep_output=True
        )
        self.wait(1)

    def _step(self, frame):
        self._cook.now = self.clock()
        super()._step(frame)

    def turn(self, turn):
        self.records.append(turn.record())

    def notice(self, text):
        self.notices.append(text)

    def tools(self):
        self.settle()
        return [tool["name"] for record in self.records for tool in record["tools"]]

    def gap_ms(self, speech, after):
        """On the virtual clock, which stands still while a model runs."""
        self.play(speech)
        ended = len(self.output())
        self.play(after)
        return np.flatnonzero(self.output()[ended:])[0] * 1000 / OUTPUT_RATE


@pytest.fixture
def kitchen(cook, engines):
    def make(*typed, room=QUIET_ROOM, push_to_talk=False, **other_engines):
        cook.says(*(typed or MID_RECIPE))
        return Kitchen(cook, replace(engines, **other_engines), room, push_to_talk)

    return make


@pytest.mark.parametrize("sound", ["silence", "fan", "frying"])
def test_a_minute_of_noise_gets_no_reply(kitchen, sound):
    sous = kitchen(room=QUIET_ROOM if sound == "silence" else Room(noise(sound) * gain(10)))
    sous.wait(60)
    assert (sous.records, sous.notices, sous.output().any()) == ([], [], False)


def test_the_talk_key_over_hiss_does_nothing(kitchen):
    sous = kitchen(push_to_talk=True)
    sous.play(hiss(2, -30))
    assert (sous.tools(), sous.records, sous.notices) == ([], [], ["I didn't hear anything."])


class Stuck:
    def transcribe(self, samples):
        return "Set a timer for five minutes. " * 25


def test_a_phrase_transcribed_25_times_is_one_action(kitchen):
    sous = kitchen(push_to_talk=True, remote_transcriber=Stuck())
    sous.play(clip("john/go-back"))
    assert sous.tools() == ["start_timer"]


@pytest.mark.parametrize(
    ("heard", "kept"),
    [
        ("Next. " * 25, "Next"),
        ("Go back, " * 25, "Go back"),
        ("Next step. Next step.", "Next step."),
        ("No, no, no.",) * 2,
    ],
)
def test_whispers_repeats_are_cut_but_not_the_cooks(heard, kept):
    assert without_repeats(heard.strip()).strip(" ,.") == kept.strip(".")


@pytest.mark.parametrize(("delay_ms", "echo_db"), [(150, -10), (20, 0), (250, 5)])
def test_its_own_first_reply_is_no_turn(kitchen, delay_ms, echo_db):
    sous = kitchen("let's make pancakes", room=Room(hiss(1, -65), delay_ms, echo_db))
    sous.play(clip("john/next-step"))
    sous.settle()
    sous.wait(2)
    assert sous.tools() == ["next_step"]
    assert "Say next when you're ready" in sous.records[0]["reply"]


def test_a_quarter_second_next_is_answered_at_the_usual_speed(kitchen):
    word = clip("john/next")
    hurried = np.concatenate([part[: len(part) * 4000 // len(word)] for part in np.array_split(word, 12)])
    sous = kitchen()
    assert len(hurried) <= INPUT_RATE // 4
    assert sous.gap_ms(hurried, silence(INPUT_RATE)) <= USUAL_GAP_MS
    assert sous.tools() == ["next_step"]


def test_a_softly_begun_dont_is_not_lost(kitchen):
    words = clip("john/dont-cancel-the-timer")
    words[:4800] *= np.geomspace(gain(-24), 1, 4800, dtype=np.float32)
    sous = kitchen(room=Room(hiss(1, -60)))
    sous.play(words)
    assert "cancel_timer" not in sous.tools()
    sous.play(clip("slt/cancel-the-timer"))
    assert "cancel_timer" in sous.tools()


@pytest.mark.parametrize("start_s", [1, 2, 4, 7])
def test_pause_is_never_taken_for_cancel(kitchen, start_s):
    sous = kitchen(room=Room(np.roll(noise("frying"), start_s * INPUT_RATE) * gain(2)))
    sous.play(read_recording(Path(__file__).with_name("pause-the-timer.ogg")))
    assert sous.tools() in ([], ["pause_timer"])


def test_a_replay_sounds_the_same_whatever_was_said_before(kitchen, cook):
    outputs = []
    for sous in (kitchen(), kitchen("stop")):
        sous.loop.speak(cook.conversation.respond("how many eggs"))
        sous.settle()
        outputs.append(sous.output())
    assert outputs[0].any() and np.array_equal(*outputs)


def test_a_breath_after_the_request_does_not_hold_the_reply_back(kitchen):
    word = clip("john/next")
    assert kitchen().gap_ms(word, np.concatenate([silence(800), clip("john/go-back") * gain(-26)])) <= USUAL_GAP_MS


def test_a_far_fainter_sound_just_after_a_request_is_no_request(kitchen):
    sous = kitchen()
    sous.play(np.concatenate([clip("john/next"), silence(INPUT_RATE // 2), clip("john/go-back") * gain(-32)]))
    assert sous.tools() == ["next_step"]


def test_a_fan_that_starts_as_the_request_ends_does_not_delay_the_answer(kitchen):
    sous = kitchen()
    assert sous.gap_ms(clip("john/repeat"), np.resize(noise("fan"), 30 * INPUT_RATE)) <= USUAL_GAP_MS
    assert sous.tools() == ["repeat"]


@pytest.mark.parametrize("rate", [44_100, 48_000])
def test_a_stereo_microphone_gives_the_same_transcript(kitchen, rate):
    words = np.pad(clip("john/how-much-flour-do-i-need"), INPUT_RATE // 2)
    stereo = np.stack([soxr.resample(words, INPUT_RATE, rate)] * 2, axis=1)
    sous = kitchen()
    for samples in (words, np.concatenate(list(microphone_frames(iter(np.array_split(stereo, 200)), rate, 2)))):
        sous.play(samples)
        sous.settle()
    plain, converted = (record["heard"].strip(".?") for record in sous.records)
    assert plain == converted == "How much flour do I need"


@pytest.mark.parametrize("decibels", [-14, 30], ids=["distant", "clipping"])
def test_quiet_and_loud_voices_are_heard(kitchen, decibels):
    sous = kitchen(room=Room(hiss(1, -70)))
    sous.play((clip("john/go-back") * gain(decibels)).clip(-1, 1))
    assert sous.tools() == ["previous_step"]


def test_a_request_straight_after_other_talk_is_heard(kitchen):
    sous = kitchen()
    sous.play(clip("cori/we-should-get-the-car-looked-at-before-the-weekend"))
    sous.wait(0.4)
    sous.play(clip("john/go-back"))
    assert sous.tools() == ["previous_step"]


def test_a_doubtful_request_after_other_talk_is_heard_again_from_the_wake_word(cook, engines, monkeypatch):
    cook.says(*MID_RECIPE)
    monkeypatch.setattr(listener, "AT_FIRST_HEARING", 2)
    lengths, encode = [], engines.transcriber.encode
    monkeypatch.setattr(engines.transcriber, "encode", lambda sound, _: lengths.append(len(sound)) or encode(sound))
    talk, request = clip("cori/we-should-get-the-car-looked-at-before-the-weekend"), clip("john/chef-go-to-step-one")
    both = np.concatenate([talk, request])
    recording = Recording(both, len(both) / INPUT_RATE, len(both) / INPUT_RATE * 0.8)
    heard = listener.Listener(cook.conversation, engines, "chef").listen(recording, careful=True)
    assert heard.addressed and heard.plan.action.startswith("go_to_step")
    assert len(request) * 0.8 < lengths[-1] < len(request) + len(talk) / 2


def test_a_radio_that_never_pauses_is_heard_a_few_seconds_at_a_time(kitchen, engines, monkeypatch):
    sous = kitchen()
    lengths, encode = [], engines.transcriber.encode
    monkeypatch.setattr(engines.transcriber, "encode", lambda sound, _: lengths.append(len(sound)) or encode(sound))
    talk = clip("cori/we-should-get-the-car-looked-at-before-the-weekend")
    sous.play(np.resize(talk, 30 * INPUT_RATE))
    assert sous.tools() == []
    assert max(lengths) <= floor.CHATTER_WINDOW_MS * FRAME // 10 + INPUT_RATE
    assert sum(lengths) < 2 * 30 * INPUT_RATE


def test_the_voice_carries_on_after_a_clatter(kitchen):
    sous = kitchen(room=Room(hiss(1, -65), 80, -10))
    sous.play(clip("john/next-step"))
    sous.until_speaking()
    sous.wait(1)
    sous.play(hiss(1, -12)[:3200] * np.geomspace(1, 0.01, 3200, dtype=np.float32))
    sous.wait(0.8)
    assert max(map(rms, np.split(sous.output()[-OUTPUT_RATE // 2 :], 10))) > 0.04  # neither held nor ducked
    assert sous.tools() == ["next_step"]


def test_a_typed_turn_is_spoken_and_told(kitchen, cook):
    sous = kitchen()
    sous.loop.speak(cook.conversation.respond("how many eggs"))
    assert sous.tools() == ["how_much"]
    assert sous.output().any()


@pytest.mark.parametrize("push_to_talk", [False, True], ids=["hands-free", "push-to-talk"])
@pytest.mark.parametrize("goes_on", [False, True], ids=["silence", "speech"])
def test_a_plan_that_needs_silence_waits_for_it(kitchen, cook, monkeypatch, push_to_talk, goes_on):
    interpret = cook.conversation.interpret

    def like_an_order(*words, **options):
        plan = interpret(*words, **options)
        return replace(plan, silence_s=1.5, early=False) if plan.action.startswith("previous_step") else plan

    sous = kitchen(push_to_talk=push_to_talk)
    monkeypatch.setattr(cook.conversation, "interpret", like_an_order)
    sous.play(clip("john/go-back"))
    sous.wait(1.2)
    assert cook.conversation.status()["step"] == 2
    for frame in np.resize(clip("john/ill-try-that-next-time") * goes_on, (120, FRAME)):
        sous._step(frame)  # without the key
    assert ("previous_step" in sous.tools()) != goes_on


def test_a_sign_off_needs_better_evidence_than_other_words():
    assert Hypothesis("Thank you.", -3, 3).is_phantom
    assert not Hypothesis("Thank you.", -0.5, 3).is_phantom
    assert not Hypothesis("Go back.", -3, 3).is_phantom


def test_an_alarm_sounds_on_time_while_the_cook_is_talking(kitchen):
    sous = kitchen("set an egg timer for two seconds")
    sous.play(clip("john/the-match-starts-at-eight-so-we-have-about-an-hour"))
    assert 2 <= np.flatnonzero(sous.output())[0] / OUTPUT_RATE + 0.02 <= 2.25
    sous.settle()
    assert "egg" in sous.records[0]["reply"].lower()


class SlowWork(Work):
    """Each result comes a second late, as on a slow computer."""

    def __init__(self, clock):
        self._clock, self._waiting = clock, []

    def start(self, job):
        self._waiting.append((self._clock() + 1, future := Future(), job()))
        return future

    def deliver(self):
        while self._waiting and self._waiting[0][0] <= self._clock():
            _, future, result = self._waiting.pop(0)
            future.set_result(result)


def test_a_request_that_is_being_heard_anew_is_not_done_twice(kitchen, monkeypatch):
    sous = kitchen("let's make pancakes", "next")
    monkeypatch.setattr(floor, "WORTH_A_PAUSE", 2)  # what follows is not surely speech, so it holds nothing back
    sous.play(np.concatenate([clip("john/set-a-timer-for-ten-minutes"), silence(INPUT_RATE * 4 // 10)]))
    slow = sous.loop._floor._work = SlowWork(sous.clock)
    rest = np.concatenate([clip("john/and-thirty-seconds")[: INPUT_RATE * 8 // 10], silence(5 * INPUT_RATE)])
    for frame in rest[: len(rest) // FRAME * FRAME].reshape(-1, FRAME):
        sous.play(frame)
        slow.deliver()
    assert sous.tools() == ["start_timer"]


def test_the_rest_of_a_request_is_joined_to_a_start_that_was_asked_about(kitchen, monkeypatch):
    sous = kitchen("let's make pancakes", "next")
    with monkeypatch.context() as doubting:
        doubting.setattr("voice.listening.listener._is_trusted", lambda *_: False)
        sous.play(np.concatenate([clip("john/set-a-timer-for-ten-minutes"), silence(INPUT_RATE)]))
    sous.play(clip("john/and-thirty-seconds"))
    assert sous.tools() == ["start_timer"]
    assert [timer["seconds"] for timer in sous.records[-1]["timers"]] == [630]
