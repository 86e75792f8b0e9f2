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
        self._next_look = 0.0

    def has_leaked(self) -> bool:
        """To be asked after each case."""
        if (now := time.monotonic()) < self._next_look:
            return False
        spent = time.thread_time()
        resident = _resident_bytes()
        self._start = self._start or resident
        # Finding the children takes longer the more processes a machine has.
        self._next_look = now + max(LOOK_EVERY, 50 * (time.thread_time() - spent))
        return resident - self._start > self._allowance


def _resident_bytes() -> int:
    """Of this process and of those that the backend started, as far as the system lets them be seen."""
    total, processes = 0, []
    with suppress(psutil.Error, OSError):  # /proc may hide other users' processes, or be missing
        processes.append(psutil.Process())
        processes += processes[0].children(recursive=True)
    for process in processes:
        with suppress(psutil.Error):
            total += process.memory_info().rss
    return total
