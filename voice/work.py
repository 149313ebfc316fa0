"""Where slow work runs: on threads in real time, and at once on a virtual clock."""

import threading
from collections.abc import Callable
from concurrent.futures import Future


class Work:
    """Does each job before returning, so that a replay comes out the same on any machine."""

    def start[Result](self, job: Callable[[], Result]) -> Future[Result]:
        future: Future[Result] = Future()
        future.set_result(job())
        return future

    def finish(self) -> None:
        pass


class ThreadedWork(Work):
    PATIENCE_S = 2

    def __init__(self, on_failure: Callable[[Exception], None]) -> None:
        self._on_failure = on_failure
        self._threads: list[threading.Thread] = []

    def start[Result](self, job: Callable[[], Result]) -> Future[Result]:
        future: Future[Result] = Future()

        def run() -> None:
            try:
                future.set_result(job())
            except Exception as error:
                future.set_exception(error)
                self._on_failure(error)

        thread = threading.Thread(target=run, daemon=True)  # a server that hangs must not keep Sous from quitting
        self._threads = [*(other for other in self._threads if other.is_alive()), thread]
        thread.start()
        return future

    def finish(self) -> None:
        """Python aborts if it exits while a model is running."""
        for thread in self._threads:
            thread.join(self.PATIENCE_S)
