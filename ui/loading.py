"""Lets Ctrl-C through while models load."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def killable() -> Iterator[None]:
    """Python sees no signal until native code returns, so the system is left to end the process.

    Only for work that leaves nothing to tidy: the terminal is untouched, and models and the store survive a kill.
    """
    caught = [each for each in signal.valid_signals() if signal.getsignal(each) is signal.default_int_handler]
    for each in caught:
        signal.signal(each, signal.SIG_DFL)
    try:
        yield
    finally:
        for each in caught:
            signal.signal(each, signal.default_int_handler)
