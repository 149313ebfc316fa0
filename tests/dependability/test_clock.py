import time
from datetime import UTC, datetime

import pytest

from kitchen.cooking.clock import Clock
from kitchen.store.database import Store


class Computer:
    def __init__(self, cook):
        self.cook, self.wall, self.uptime = cook, cook.now, 1000.0
        self.clocks = [self.another_process()]

    def another_process(self):
        return Clock(Store(self.cook.kitchen.store.path), lambda: self.wall, lambda: self.uptime)

    def passes(self, seconds):
        self.uptime += seconds
        return self.is_set_forward(seconds)

    def is_set_forward(self, seconds):
        self.wall += seconds
        self.cook.now = [clock() for clock in self.clocks][-1]
        return self.cook.waits(0)


@pytest.mark.parametrize("change_s", [3600, -3600, 5, -86400])
def test_a_timer_keeps_its_time_when_the_clock_is_set(cook, change_s):
    computer = Computer(cook)
    computer.clocks.append(computer.another_process())
    cook.says("set a timer for ten minutes")
    computer.passes(240)
    assert computer.is_set_forward(change_s) == []
    assert computer.passes(359) == []
    assert len(computer.passes(1)) == 1


def test_an_alarm_goes_on_ringing_when_the_clock_is_set_back(cook):
    computer = Computer(cook)
    cook.says("set a timer for one minute")
    assert computer.passes(60)
    assert computer.is_set_forward(-3600) + computer.passes(10)


def test_a_timer_runs_on_through_suspend(cook):
    computer = Computer(cook)
    cook.says("set a timer for ten minutes")
    assert "two minutes" in computer.passes(720)[0]


def test_a_reminder_for_a_time_of_day_follows_the_clock(cook):
    computer = Computer(cook)
    cook.says("remind me at seven to take the chicken out")
    assert computer.is_set_forward(3600) == []
    assert "chicken" in computer.passes(3600)[0]


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="this system can't change a process's time zone")
def test_daylight_saving_moves_neither_a_timer_nor_a_reminder(cook, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "GMT0BST,M3.5.0/1,M10.5.0")
        time.tzset()
        cook.now = datetime(2027, 3, 28, 0, 30, tzinfo=UTC).timestamp()
        timers = cook.says("set a timer for two hours", "remind me at six am to knead the dough")["timers"]
    time.tzset()
    assert [timer["remaining"] for timer in timers] == [2 * 3600, 4.5 * 3600]
