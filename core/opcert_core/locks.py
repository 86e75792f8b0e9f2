"""Locks between processes, which end with their holder however it dies.

Windows and some network file systems have none. There nobody waits, and nothing counts as abandoned.
"""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path

if sys.platform != "win32":
    import fcntl

_TURN = ".opcert.lock"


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
def taking_turns(folder: Path, on_wait: Callable[[], None] | None = None) -> Iterator[None]:
    """Hold a folder against other opcerts, by a file of their own: a user's `flock` may hold any other.

    Unless `on_wait` is given, a wait is announced on stderr.
    """

    def announce() -> None:
        print(f"waiting for another opcert, which is working in {folder}", file=sys.stderr, flush=True)

    with ExitStack() as stack:
        with suppress(OSError):  # whoever then uses the folder has the better message
            folder.mkdir(parents=True, exist_ok=True)
            stack.enter_context(_holding(folder / _TURN, cache(on_wait or announce)))
        yield


@contextmanager
def _holding(path: Path, on_wait: Callable[[], None]) -> Iterator[None]:
    """The file is removed before it is let go, so whoever waited for it has to start again."""
    while True:
        with os.fdopen(_created(path), "rb") as file:
            lock(file.fileno(), on_wait)
            if _is_still_at(path, file.fileno()):
                try:
                    yield
                finally:
                    with suppress(OSError):
                        path.unlink()
                return


def _created(path: Path) -> int:
    """A network file system locks only what is open for writing, and another user's file may not allow that."""
    try:
        return os.open(path, os.O_CREAT | os.O_RDWR, 0o666)
    except PermissionError:
        return os.open(path, os.O_CREAT | os.O_RDONLY, 0o666)


def _is_still_at(path: Path, descriptor: int) -> bool:
    with suppress(FileNotFoundError):
        return os.path.samestat(path.stat(), os.fstat(descriptor))
    return False


def _flock(descriptor: int, *, wait: bool) -> None:
    if sys.platform == "win32":
        raise OSError("no locks")
    fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
