"""Locks between processes, which end with their holder however it dies.

Windows and some network file systems have none. There nobody waits, and nothing counts as abandoned.
"""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

if sys.platform != "win32":
    import fcntl


def lock(descriptor: int, on_wait: Callable[[], None] = lambda: None) -> None:
    """Hold the file until it is closed."""
    with suppress(OSError):
        try:
            _flock(descriptor, wait=False)
        except BlockingIOError:
            on_wait()
            _flock(descriptor, wait=True)


def is_abandoned(descriptor: int) -> bool:
    """Whether nobody else held the file, in which case the caller now does."""
    with suppress(OSError):
        _flock(descriptor, wait=False)
        return True
    return False


@contextmanager
def taking_turns(folder: Path, on_wait: Callable[[], None] = lambda: None) -> Iterator[None]:
    """Hold a folder, which needs no file in it and no right to write there."""
    with ExitStack() as stack:
        with suppress(OSError):  # whoever then uses the folder has the better message
            folder.mkdir(parents=True, exist_ok=True)
            descriptor = os.open(folder, os.O_RDONLY)
            stack.callback(os.close, descriptor)
            lock(descriptor, on_wait)
        yield


def _flock(descriptor: int, *, wait: bool) -> None:
    if sys.platform == "win32":
        raise OSError("no locks")
    fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
