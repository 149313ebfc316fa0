import numpy as np

from voice.audio import FRAME, OUTPUT_FRAME
from voice.devices.switchboard import LINGER_FRAMES, Line, Switchboard

LOCAL, BROWSER = 0.25, 0.5


class RecordingLoop:
    idle = True

    def __init__(self):
        self.heard = []
        self.press = self.release = lambda: None

    def hear(self, frame):
        self.heard.append(float(frame[0]))

    def sound(self, count):
        return np.ones(count, np.float32)


def test_one_microphone_is_heard_at_a_time_and_the_reply_sounds_where_it_was_asked():
    loop = RecordingLoop()
    board = Switchboard(loop, has_devices=True)
    line = Line(board, 16_000)

    def heard_and_local_sound(frames=1):
        for _ in range(frames):
            loop.heard.clear()
            line.exchange(np.full(FRAME, BROWSER, np.float32))
            board.hear(np.full(FRAME, LOCAL, np.float32))
        return loop.heard, board.sound(OUTPUT_FRAME).any()

    assert heard_and_local_sound() == ([LOCAL], True)
    line.press()
    assert heard_and_local_sound() == ([BROWSER], False)
    line.release()
    loop.idle = False
    assert heard_and_local_sound(2 * LINGER_FRAMES) == ([0], False)
    loop.idle = True
    assert heard_and_local_sound(LINGER_FRAMES) == ([LOCAL], True)
    line.hands_free = True
    assert heard_and_local_sound() == ([BROWSER], False)
    line.close()
    assert board.sound(OUTPUT_FRAME).any()
