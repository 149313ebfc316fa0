"""A device that is watched, reported once when it goes, stood in for, and reopened by name."""

import contextlib
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator

from voice.audio import FRAME, FRAME_MS, OUTPUT_FRAME, Samples, silence
from voice.devices import advice
from voice.devices.formats import microphone_frames, speaker_blocks
from voice.devices.link import DeviceError, Link, Role

RETRY_S = 1
IDLE_BATCH = 5  # blocks; waking costs more than moving sound, so while nobody speaks it is done less often
DEAD_AFTER_FRAMES = 3000 // FRAME_MS
STEADY_S = 3  # a device that fails again sooner than this never really came back

Notify = Callable[[str], None]


def _in_real_time(stop: threading.Event) -> Iterator[None]:
    """One tick a frame, as a device would give."""
    due = time.monotonic()
    while not stop.wait(due - time.monotonic()):
        due = max(due + FRAME_MS / 1000, time.monotonic() - 0.1)
        yield


class Keeper(ABC):
    role: Role

    def __init__(self, name: str | None, idle: Callable[[], bool], notify: Notify) -> None:
        self._name, self._idle, self._notify = name, idle, notify
        self._link: Link | None = None
        self._closed = threading.Event()
        self._reported_lost = False
        self.tried = threading.Event()  # sound is moving, or its failure has been reported

    def open(self, link: Link | None) -> None:
        """Keep this device going from now on; given none, wait for one."""
        self._link, self._reported_lost = link, link is None
        threading.Thread(target=self._keep, name=self.role, daemon=True).start()

    @property
    def lost(self) -> bool:
        return self._link is None

    def close(self) -> None:
        self._closed.set()
        if link := self._link:
            link.interrupt()

    def _batch(self) -> int:
        return IDLE_BATCH if self._idle() else 1

    @abstractmethod
    def _run(self, link: Link) -> Iterator[None]:
        """Move some sound at each step."""

    @abstractmethod
    def _stand_in(self, stop: threading.Event) -> None:
        """Keep the loop going without the device."""

    def _keep(self) -> None:
        if self._link:
            self._use(self._link, started=False)
        while not self._closed.is_set():
            self.tried.set()
            with self._standing_in():
                self._link = self._reopen()
            if self._link:
                self._use(self._link, started=True)

    def _use(self, link: Link, started: bool) -> None:
        with contextlib.suppress(DeviceError), contextlib.closing(link):
            if not started:
                link.start()
            self.tried.set()
            steady_at = time.monotonic() + STEADY_S
            for _ in self._run(link):
                if self._closed.is_set():
                    break
                if self._reported_lost and time.monotonic() > steady_at:
                    self._reported_lost = False
                    self._notify(f'The {self.role} "{link.name}" is back.')
        self._link = None
        # Ctrl-C reaches the driver as well, a moment before we are closed.
        if not self._reported_lost and not self._closed.wait(0.1):
            self._reported_lost = True
            self._notify(f'The {self.role} "{link.name}" has stopped. Timers keep running, and I will keep trying it.')

    def _reopen(self) -> Link | None:
        while not self._closed.wait(RETRY_S):
            with contextlib.suppress(DeviceError), contextlib.ExitStack() as on_failure:
                link = on_failure.enter_context(contextlib.closing(Link(self.role, self._name)))
                link.start()
                on_failure.pop_all()
                return link
        return None

    @contextlib.contextmanager
    def _standing_in(self) -> Iterator[None]:
        stop = threading.Event()
        thread = threading.Thread(target=self._stand_in, args=(stop,), name=f"spare {self.role}", daemon=True)
        thread.start()
        yield
        stop.set()
        thread.join()


class Microphone(Keeper):
    role = "microphone"

    def __init__(
        self, name: str | None, hear: Callable[[Samples], None], idle: Callable[[], bool], notify: Notify
    ) -> None:
        super().__init__(name, idle, notify)
        self._hear = hear
        self._silent_frames: int | None = 0  # None once there has been sound: many microphones gate their noise

    def _run(self, link: Link) -> Iterator[None]:
        batch = 1
        for frame in microphone_frames(link.blocks(), link.rate, link.channels):
            self._hear(frame)
            self._check_alive(frame, link.name)
            if (wanted := self._batch()) != batch:
                link.record_in_batches(batch := wanted)
            yield

    def _check_alive(self, frame: Samples, name: str) -> None:
        if self._silent_frames is None:
            return
        if frame.any():
            if self._silent_frames >= DEAD_AFTER_FRAMES:
                self._notify("The microphone is working now.")
            self._silent_frames = None
            return
        self._silent_frames += 1
        if self._silent_frames == DEAD_AFTER_FRAMES:
            self._notify(advice.dead_microphone(name))

    def _stand_in(self, stop: threading.Event) -> None:
        for _ in _in_real_time(stop):
            self._hear(silence(FRAME))


class Speaker(Keeper):
    role = "speaker"

    def __init__(
        self, name: str | None, sound: Callable[[int], Samples], idle: Callable[[], bool], notify: Notify
    ) -> None:
        super().__init__(name, idle, notify)
        self._sound = sound

    def _run(self, link: Link) -> Iterator[None]:
        blocks = speaker_blocks(self._sound, link.rate, link.block, self._batch)
        while True:
            link.wait_for_room()
            link.write(next(blocks))
            yield

    def _stand_in(self, stop: threading.Event) -> None:
        """An alarm is better on the wrong speaker than on none."""
        if self._name:
            with contextlib.suppress(DeviceError), contextlib.closing(Link(self.role, None)) as default:
                default.start()
                for _ in self._run(default):
                    if stop.is_set():
                        return
        for _ in _in_real_time(stop):
            self._sound(OUTPUT_FRAME)
