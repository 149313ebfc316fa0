"""How much a page may send, and how often."""

import time

MOST_PAGES = 32
MESSAGE_BYTES = 64_000
TYPED_CHARACTERS = 1_000
UPLOAD_BYTES = 50_000_000
MESSAGES_A_SECOND, MESSAGE_BURST = 15, 60
UPLOADS_A_SECOND, UPLOAD_BURST = 1, 30
AUDIO_SPEED, AUDIO_BURST_S = 2, 10  # times real time; the burst is for sound held up by Wi-Fi
TOO_FAST = "That's too many requests at once. Wait a moment."


class Allowance:
    """A token bucket."""

    def __init__(self, a_second: float, burst: float) -> None:
        self._a_second, self._burst = a_second, burst
        self._left, self._at = burst, time.monotonic()

    def spend(self, amount: float = 1) -> bool:
        now = time.monotonic()
        self._left, self._at = min(self._burst, self._left + (now - self._at) * self._a_second), now
        if amount > self._left:
            return False
        self._left -= amount
        return True
