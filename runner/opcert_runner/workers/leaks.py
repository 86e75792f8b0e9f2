"""Notice that a worker leaks memory, so that it is replaced before the system ends it in the middle of a case."""

import time
from contextlib import suppress

import psutil

LOOK_EVERY = 0.25


class LeakWatch:
    """Growth counts from the end of the first case, since runtimes load much on first use."""

    def __init__(self, allowance: int) -> None:
        self._allowance = allowance
        self._start: int | None = None
        self._next_look = self._next_search = 0.0
        self._processes: list[psutil.Process] = []

    def has_leaked(self) -> bool:
        """To be asked after each case."""
        if (now := time.monotonic()) < self._next_look:
            return False
        if now >= self._next_search:
            spent = time.thread_time()
            self._processes = _family()
            # Finding the children takes longer the more processes a machine has.
            self._next_search = now + 300 * (time.thread_time() - spent)
        resident = _resident_bytes(self._processes)
        self._start = self._start or resident
        self._next_look = now + LOOK_EVERY
        return resident - self._start > self._allowance


def _family() -> list[psutil.Process]:
    """This process and those that the backend started, as far as the system lets them be seen."""
    processes = []
    with suppress(psutil.Error, OSError):  # /proc may hide other users' processes, or be missing
        processes.append(psutil.Process())
        processes += processes[0].children(recursive=True)
    return processes


def _resident_bytes(processes: list[psutil.Process]) -> int:
    total = 0
    for process in processes:
        with suppress(psutil.Error):
            total += process.memory_info().rss
    return total
