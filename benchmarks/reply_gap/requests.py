"""What is asked, part way through the starter cookbook's pancakes, and what a right reply holds."""

from dataclasses import dataclass

from benchmarks.data import test_data
from benchmarks.hearing.sounds import VOICES, at_level, synthetic, up_to_last_word
from voice.audio import Samples
from voice.expectations import Record
from voice.recordings import read_recording

SPEECH_DBFS = -20
SET_UP = ("let's make pancakes", "go to step three")
A_STEP = "whisk|beat|pour|stir|batter|pan"  # any, so that one missed request does not spoil those after it

SYNTHETIC = [
    ("Next.", {"tools": "next_step", "reply": A_STEP}),
    ("How much milk do I need?", {"reply": ["three hundred", "milk"]}),
    ("Go back.", {"tools": "previous_step", "reply": A_STEP}),
    ("Set a pasta timer for nine minutes.", {"tools": "start_timer", "reply": ["pasta", "nine minutes"]}),
    ("How many eggs?", {"reply": "two eggs"}),
    ("How long is left on the timer?", {"tools": "timer_status", "reply": "eight minutes|nine minutes"}),
    ("Add two minutes.", {"tools": "add_time", "reply": "two minutes"}),
    ("Say that again.", {"tools": "repeat", "reply": "two minutes"}),
    ("Cancel the timer.", {"reply": "cancelled|canceled", "timers": []}),
    ("Okay, what's the next step?", {"tools": "next_step", "reply": A_STEP}),
]
HUMAN = [
    ("set a timer for 5 minutes", {"tools": "start_timer", "reply": "five minutes"}),
    ("timer status", {"reply": ["four|five", "left"]}),
    ("pause", {"tools": "stop"}),
    ("resume", {"tools": "repeat", "reply": "left"}),  # the reply that was paused
    ("next", {"tools": "next_step", "reply": A_STEP}),
    ("set a timer for 3 hours and 10 minutes", {"tools": "start_timer", "reply": ["three hours", "ten minutes"]}),
    ("cancel all timers", {"reply": "cancelled|canceled", "timers": []}),
]


@dataclass(frozen=True)
class Request:
    text: str
    speaker: str
    samples: Samples
    must: Record
    tail: int = 0  # samples of a recording's own room, after the last word

    @property
    def ends_in_number(self) -> bool:
        return self.text.rstrip(".").endswith("minutes")


def synthetic_requests(held: bool, round_number: int, wake_word: str | None) -> list[Request]:
    """The voices take turns, and each round starts with the next."""
    voices = [voice for voice in VOICES[held] if not voice.startswith("espeak")]
    requests = []
    for number, (text, must) in enumerate(SYNTHETIC, round_number):
        said = f"{wake_word}, {text[0].lower()}{text[1:]}" if wake_word else text
        clip = synthetic(said, voices[number % len(voices)])
        requests.append(Request(said, clip.speaker, at_level(clip.samples, SPEECH_DBFS), must))
    return requests


def human_requests() -> list[Request]:
    """Each is played whole: cut at the level of its room, "pause" loses its last sound."""
    requests = []
    for text, must in HUMAN:
        clip = read_recording(test_data() / "speech" / "home_commands" / f"{text.replace(' ', '_')}.flac")
        tail = len(clip) - len(up_to_last_word(clip))
        requests.append(Request(text, "human", at_level(clip, SPEECH_DBFS), must, tail))
    return requests
