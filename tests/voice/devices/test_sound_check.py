import numpy as np
import pytest

from voice.audio import INPUT_RATE, gain
from voice.devices.sound_check import SoundCheck, chime


def hiss(count, seed):
    return (np.random.default_rng(seed).standard_normal(count) * gain(-50)).astype(np.float32)


@pytest.mark.parametrize(("delay_ms", "db"), [(20, 0), (150, -10), (400, -20)])
@pytest.mark.parametrize("spoken", [True, False])
def test_an_echo_is_measured_over_the_noise_of_the_room(clip, delay_ms, db, spoken):
    played = clip("set-a-cake-timer-for-an-hour-and-a-quarter") if spoken else chime().at(INPUT_RATE)
    heard = np.pad(played * gain(db), (delay_ms * INPUT_RATE // 1000, INPUT_RATE // 4))
    echo = SoundCheck(hiss(INPUT_RATE, 1), heard + hiss(len(heard), 2), played).echo()
    assert (echo.delay_ms, echo.db) == (delay_ms, pytest.approx(db, abs=1))


def test_other_talk_is_no_echo(clip):
    heard = np.pad(clip("how-long-is-left-on-the-cake-timer"), (0, INPUT_RATE))
    assert SoundCheck(hiss(INPUT_RATE, 1), heard + hiss(len(heard), 2), clip("how-much-flour-do-i-need")).echo() is None
