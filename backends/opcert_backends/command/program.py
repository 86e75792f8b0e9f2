"""One life of a program: its pipes and its end."""

import io
import os
import select
import signal
import subprocess
import weakref
from contextlib import suppress
from typing import IO, Any, BinaryIO, cast

import opcert
from opcert_backends.endings import ending

TICK_MILLISECONDS = 50
GRACE_TICKS = 20
"""Ticks are counted, since a pause of the whole job must not use up the time."""

# A worker that is killed cannot tidy up. This leader of the program's process group then sees its stdin end.
_GUARD = ["/bin/sh", "-c", "read -r line; kill -s KILL 0"]


class Program:
    """It shares this process's stderr. It ends, with all that it started, no later than this process."""

    def __init__(self, words: list[str]) -> None:
        guard = subprocess.Popen(_GUARD, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, process_group=0)
        try:
            process = subprocess.Popen(words, 0, stdin=subprocess.PIPE, stdout=subprocess.PIPE, process_group=guard.pid)
        except OSError:
            guard.communicate()
            raise
        self._processes = process, guard
        self._finalizer = weakref.finalize(self, _release, process, guard)
        self.stdin = cast(BinaryIO, _Pipe(process, cast(IO[bytes], process.stdin), select.POLLOUT))
        self.stdout: BinaryIO = io.BufferedReader(_Pipe(process, cast(IO[bytes], process.stdout), select.POLLIN))

    def end(self) -> str:
        """Let it exit, end whatever is left of it, and say how it went."""
        self._finalizer.detach()
        status = _end(*self._processes)
        if status is None:
            return "the program closed its stdout"
        return f"the program {ending(status)}"


def _release(process: subprocess.Popen[bytes], guard: subprocess.Popen[bytes]) -> None:
    """A program that is no longer needed may still crash. A shell or a container tells of a signal as 128 more."""
    status = _end(process, guard)
    if status is not None and (status < 0 or status - 128 in signal.valid_signals()):
        raise opcert.Crashed(f"the program {ending(status)}")


def _end(process: subprocess.Popen[bytes], guard: subprocess.Popen[bytes]) -> int | None:
    """The exit status, or None if it had to be killed."""
    with process, guard:
        try:
            cast(IO[bytes], process.stdin).close()
            for _ in range(GRACE_TICKS):
                with suppress(subprocess.TimeoutExpired):
                    return process.wait(TICK_MILLISECONDS / 1000)
            return None
        finally:
            with suppress(OSError):
                os.killpg(guard.pid, signal.SIGKILL)
            process.kill()  # it may have left the group


class _Pipe(io.RawIOBase):
    """A pipe that ends when its process does, even if a child of that process holds it open."""

    def __init__(self, process: subprocess.Popen[bytes], pipe: IO[bytes], event: int) -> None:
        self._process, self._pipe = process, pipe
        self._poll = select.poll()
        self._poll.register(pipe, event)
        os.set_blocking(pipe.fileno(), False)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        return os.readv(self._pipe.fileno(), [buffer]) if self._ready() else 0

    def write(self, data: Any) -> int:
        """If nobody listens, the data is dropped: the next read finds out why."""
        left = memoryview(data)
        with suppress(BrokenPipeError):
            while left and self._ready():
                left = left[self._pipe.write(left) or 0 :]
        return len(data)

    def _ready(self) -> bool:
        while not self._poll.poll(TICK_MILLISECONDS):
            if self._process.poll() is not None:
                return bool(self._poll.poll(0))
        return True
