"""One life of a worker process: its pipes, its watchdog and its end."""

import io
import math
import os
import pickle
import select
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from typing import IO, Any, cast

from opcert_runner.workers.output_log import new_log, stem_flood, take_output

if sys.platform == "linux":
    import fcntl

PIPE_BYTES = 2**20
TICK = 0.05

# The path is not passed as PYTHONPATH, which would mislead any other Python that the backend starts.
_BOOT = "import sys; sys.path[:] = sys.argv[1:]; del sys.argv[1:]; import opcert_runner.workers.child as w; w.main()"
# A runner that is killed cannot tidy up. This guard then sees its stdin end. Unlike an alarm, it waits out any pause.
_GUARD = ["/bin/sh", "-c", 'read -r line; kill -s KILL -- "-$0"']


class Died(Exception):
    """The worker ended, or was ended for taking too long, before it replied."""

    def __init__(self, cause: str, output: str, status: int = 0, timed_out: bool = False) -> None:
        super().__init__(cause)
        self.output, self.status, self.timed_out = output, status, timed_out


class _Pipe(io.FileIO):
    """It ends when its process does, even if a child of that process holds the other end open."""

    nap = 0.0
    """Waking a blocked reader costs the writer as much as a small case. While it naps, replies pile up."""

    def __init__(self, process: subprocess.Popen[bytes], pipe: IO[bytes] | None, mode: str) -> None:
        with cast(IO[bytes], pipe) as original:
            super().__init__(os.dup(original.fileno()), mode)
        self._process = process
        self._poll = select.poll() if hasattr(select, "poll") else None
        if self._poll is not None:
            self._poll.register(self.fileno(), select.POLLIN if self.readable() else select.POLLOUT)
            os.set_blocking(self.fileno(), False)
        if sys.platform == "linux":
            with suppress(OSError):  # at the usual 64 KiB, the two sides wake each other many times for one batch
                fcntl.fcntl(self.fileno(), fcntl.F_SETPIPE_SZ, PIPE_BYTES)

    def readinto(self, buffer: Any) -> int | None:
        if self.nap:
            time.sleep(self.nap)
        return super().readinto(buffer) if self._ready() else 0

    def write_all(self, data: bytes) -> None:
        left = memoryview(data)
        while left and self._ready():
            left = left[self.write(left) or 0 :]

    def _ready(self) -> bool:
        while self._poll is not None and not self._poll.poll(1000 * TICK):
            if self._process.poll() is not None:
                return bool(self._poll.poll(0))
        return True


class WorkerProcess:
    def __init__(self) -> None:
        self._log = new_log()
        # A fresh interpreter, never a fork. In a session of its own, it does not see Ctrl-C, and whatever it starts
        # can be ended with it.
        self._process = subprocess.Popen(
            [sys.executable, "-u", "-c", _BOOT, *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            start_new_session=True,
        )
        self._guard = _guard_of(self._process)
        self._requests = _Pipe(self._process, self._process.stdin, "w")
        self._pipe = _Pipe(self._process, self._process.stdout, "r")
        self._replies = io.BufferedReader(self._pipe, 2**16)
        self._left = math.inf
        self._waiting = self._timed_out = False
        self._ended = threading.Event()
        self._watchdog = threading.Thread(target=self._watch, daemon=True)
        self._watchdog.start()

    @property
    def has_ended(self) -> bool:
        return self._ended.is_set()

    def allow(self, seconds: float) -> None:
        """Set how long, in all, the next sends and receives may take."""
        self._left = seconds

    def send(self, message: bytes) -> None:
        self._waiting = True
        with suppress(OSError):  # the next `receive` finds out why
            self._requests.write_all(message)
        self._waiting = False

    def hang_up(self) -> None:
        """Ask the worker to exit. Closing would not do: a fork of this process may hold the pipe too."""
        self.send(pickle.dumps(None))

    def receive(self, *, nap: float = 0.0) -> Any:
        self._waiting, self._pipe.nap = True, nap
        try:
            return pickle.load(self._replies)
        except Exception as error:
            if isinstance(error, EOFError):  # it is on its way out, and the watchdog still counts its time
                self._process.wait()
            output = self.end(grace=1.0)
            raise Died(self._cause(), output, self._process.returncode, self._timed_out) from error
        finally:
            self._waiting = False

    def kill(self) -> None:
        """Safe to call from any thread."""
        if self._ended.is_set():
            return
        with suppress(OSError):
            if os.name == "posix":
                os.killpg(self._process.pid, signal.SIGKILL)
            else:
                self._process.kill()

    def end(self, grace: float) -> str:
        """Let the worker exit, end whatever is left of it, and return its last output."""
        if self._ended.is_set():
            return ""
        self._waiting = False
        self._requests.close()
        try:
            for _ in range(math.ceil(grace / TICK)):
                with suppress(subprocess.TimeoutExpired):
                    self._process.wait(TICK)
                    break
        finally:
            self.kill()
            self._ended.set()
            if self._guard is not None:
                with self._guard:
                    self._guard.kill()
        self._process.wait()
        self._watchdog.join()
        self._replies.close()
        with self._log:
            return take_output(self._log.fileno())

    def _watch(self) -> None:
        # Time is counted in ticks, so that a suspended runner does not blame the backend when it wakes.
        while not self._ended.wait(TICK):
            stem_flood(self._log.fileno())
            self._left -= TICK * self._waiting
            if self._process.poll() is not None:
                self.kill()  # its children
                return
            if self._left < -TICK:
                self._timed_out = True
                self.kill()
                return

    def _cause(self) -> str:
        status = self._process.returncode
        if status >= 0:
            return f"the worker exited with status {status}"
        names = {member.value: member.name for member in signal.Signals}
        return f"the worker was killed by {names.get(-status, f'signal {-status}')}"


def _guard_of(process: subprocess.Popen[bytes]) -> subprocess.Popen[bytes] | None:
    """None on a system without a shell."""
    with suppress(FileNotFoundError):
        return subprocess.Popen(
            [*_GUARD, str(process.pid)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
    return None
