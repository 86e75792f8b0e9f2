"""One life of a worker process: its pipes, its watchdog and its end."""

import io
import math
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from typing import IO, Any, cast

from opcert_runner.output_log import stem_flood, take_output

TICK = 0.05
NAP = 0.002

# The path is not passed as PYTHONPATH, which would mislead any other Python that the backend starts.
_BOOT = "import sys; sys.path[:] = sys.argv[1:]; del sys.argv[1:]; import opcert_runner.worker_main as w; w.main()"


class Died(Exception):
    """The worker ended, or was ended for taking too long, before it replied."""

    def __init__(self, cause: str, timed_out: bool, output: str) -> None:
        super().__init__(cause)
        self.timed_out = timed_out
        self.output = output


class _Replies(io.FileIO):
    """Waking a blocked reader costs the writer as much as a small case. While more is due, let replies pile up."""

    more_due = False

    def readinto(self, buffer: Any) -> int | None:
        if self.more_due:
            time.sleep(NAP)
        return super().readinto(buffer)


class WorkerProcess:
    def __init__(self) -> None:
        self._log = tempfile.TemporaryFile("a+b", buffering=0)  # noqa: SIM115
        # A fresh interpreter, never a fork. In a session of its own, it does not see Ctrl-C, and whatever it starts
        # can be ended with it.
        self._process = subprocess.Popen(
            [sys.executable, "-u", "-c", _BOOT, *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            start_new_session=True,
        )
        self._requests = cast(IO[bytes], self._process.stdin)
        with cast(IO[bytes], self._process.stdout) as stdout:
            self._pipe = _Replies(os.dup(stdout.fileno()))
        self._replies = io.BufferedReader(self._pipe, 2**16)
        self._left = math.inf
        self._waiting = self._timed_out = False
        self._ended = threading.Event()
        self._watchdog = threading.Thread(target=self._watch, daemon=True)
        self._watchdog.start()

    def allow(self, seconds: float) -> None:
        """Set how long, in all, the next sends and receives may take."""
        self._left = seconds

    def send(self, message: bytes) -> None:
        self._waiting = True
        with suppress(OSError):  # the next `receive` finds out why
            self._requests.write(message)
            self._requests.flush()
        self._waiting = False

    def receive(self, *, more_due: bool = False) -> Any:
        self._waiting, self._pipe.more_due = True, more_due
        try:
            return pickle.load(self._replies)
        except Exception as error:
            output = self.end(grace=1.0)
            raise Died(self._cause(), self._timed_out, output) from error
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
        with suppress(OSError):
            self._requests.close()
        try:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(grace)
        finally:
            self.kill()
            self._ended.set()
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
                self.kill()  # a child that outlives it could hold the pipe open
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
