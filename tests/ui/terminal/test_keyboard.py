import os
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ui.terminal import keyboard
from voice.errors import VoiceError

REPORTS_RELEASE = "\x1b[?15u"


def acts(*reads):
    done, waiting = [], list(reads)
    board = keyboard.Keyboard(lambda: done.append("press"), lambda: done.append("release"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(keyboard, "_read", lambda timeout_s: waiting.pop(0))
        while waiting:
            board.wait(0)
    return done


@pytest.mark.parametrize("typed", [" ", "\r", "\n", "\r\n", "\x1b[32u"])
def test_space_or_enter_starts(typed):
    assert acts(typed) == ["press"]


@pytest.mark.parametrize("typed", ["next", "\x1b[A", "\x1b[97u", "\x1b[99u", "\x1b[32;1:3u", "\x1b[32;1:2u", "\x1b"])
def test_other_keys_do_nothing(typed):
    assert acts(REPORTS_RELEASE, typed) == []


@given(st.integers(0, 40))
def test_a_sequence_may_be_cut_anywhere_by_the_network(cut):
    typed = REPORTS_RELEASE + "\x1b[32;129u\x1b[32;129:2u\x1b[32;129:3u"  # with Num Lock on
    assert acts(typed[:cut], typed[cut:]) == ["press", "release"]


@pytest.mark.parametrize("typed", ["\x1b[99;5u", "\x1b[99;69u", "\x1b[1089::99;5u"])
def test_ctrl_c_quits_with_caps_lock_on_and_in_any_alphabet(typed):
    with pytest.raises(KeyboardInterrupt):
        acts(typed)


@given(st.lists(st.text("\x1b[?;:u0123 \r", max_size=30), max_size=5))
def test_presses_and_releases_alternate_whatever_is_typed(reads):
    done = acts(*reads)
    assert done == (["press", "release"] * len(done))[: len(done)]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reads its console, not standard input")
def test_with_no_keyboard_it_says_so(monkeypatch):
    with open(os.devnull, encoding="utf-8") as nothing:  # noqa: PTH123
        monkeypatch.setattr(sys, "stdin", nothing)
        with pytest.raises(VoiceError, match="ssh -t"), keyboard.key_by_key():
            keyboard.Keyboard(print, print).wait(0)
