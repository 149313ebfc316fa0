from ui.terminal.alarms import LocalSound
from voice.devices.switchboard import Switchboard


class LentBoard(Switchboard):
    lent = True


def test_an_alarm_sounds_here_too_while_a_page_has_the_voice(cook):
    sound = LocalSound(LentBoard(loop=None, has_devices=True), cook.conversation)
    cook.says("set an egg timer for one minute")
    assert not sound(4000).any()
    cook.waits(60)
    assert sound(4000).max() > 0.1
