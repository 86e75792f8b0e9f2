"""A backend in a process of its own, which is started again after a crash, a time-out or a leak."""

import pickle
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Self

import cloudpickle

from opcert_core.backend import Unsupported
from opcert_core.case import Case
from opcert_core.errors import OpcertError
from opcert_core.limits import in_force
from opcert_core.node import Node
from opcert_runner.judging import Activity
from opcert_runner.plugins import LOADING_SECONDS, Plugin
from opcert_runner.verdicts import Outcome, Stage, Verdict
from opcert_runner.worker_process import Died, WorkerProcess

FEW = 4
"""With no more cases due than this, a reply is taken at once, so that the worker never waits for its next batch."""


class CannotStart(OpcertError):
    """A worker could not load the backend, or the backend could not start its runtime again."""


def check_timeout(timeout: float) -> None:
    if not timeout > 0:
        raise OpcertError(f"timeout must be above 0, not {timeout}")


class Worker:
    def __init__(self, plugin: Plugin, timeout: float) -> None:
        check_timeout(timeout)
        self._name, self._timeout = plugin.name, timeout
        try:
            self._greeting: bytes = cloudpickle.dumps((plugin, timeout, in_force().leak))
        except Exception as error:
            advice = "name it as package.module:Class, or run it in process"
            raise OpcertError(f"cannot send the backend {plugin.name} to a worker ({error}); {advice}") from error
        self._process: WorkerProcess | None = None
        self._description: dict[str, Any] = {}
        self._aborted = False
        self._starting = threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *exception: object) -> None:
        if self._process is not None:
            self._process.end(grace=0.0 if kind else 2.0)
            self._process = None

    def abort(self) -> None:
        """From another thread: end the process now, and start no other."""
        with self._starting:
            self._aborted = True
            if process := self._process:
                process.kill()

    def describe(self) -> dict[str, Any]:
        self._ready()
        return self._description

    def judge(self, cases: Sequence[Case], meanwhile: Callable[[], None] = lambda: None) -> Iterator[Outcome]:
        """One outcome for each case, in order. `meanwhile` is called whenever the process has been given work."""
        waiting, together = deque(cases), True
        while waiting:
            batch = list(waiting) if together else [waiting[0]]
            process = self._ready()
            process.allow(max(self._timeout, LOADING_SECONDS))
            process.send(pickle.dumps(batch, pickle.HIGHEST_PROTOCOL))
            meanwhile()
            for due in range(len(batch), 0, -1):
                outcome = self._await(process, more_due=due > FEW)
                if outcome is None:
                    together = False
                else:
                    waiting.popleft()
                    yield outcome
                if self._process is None:
                    break

    def export(self, node: Node) -> tuple[bytes, str, str]:
        """The backend's `export` and `standalone`. Raises `Unsupported`, with the cause, if it gives no model."""
        process = self._ready()
        process.allow(self._timeout)
        process.send(pickle.dumps(node))
        try:
            exported: tuple[bytes, str, str] | str = process.receive()
        except Died as death:
            self._process = None
            cause = f"no model after {self._timeout:g} s" if death.timed_out else death
            raise Unsupported(f"the backend failed to export it: {cause}") from death
        if isinstance(exported, str):
            raise Unsupported(exported)
        return exported

    def _await(self, process: WorkerProcess, more_due: bool) -> Outcome | None:
        """None if the process died while it compiled several cases, so that none of them can be blamed yet."""
        activity, started = Activity(Stage.COMPILE), time.perf_counter()
        process.allow(self._timeout)
        try:
            while isinstance(message := process.receive(more_due=more_due), Activity):
                if activity.stage is None:
                    process.allow(self._timeout)
                activity = message
        except Died as death:
            self._process = None
            if self._aborted or activity.stage is None:
                return None
            return Outcome(
                verdict=Verdict.TIMEOUT if death.timed_out else Verdict.CRASH,
                stage=activity.stage,
                detail=f"no result after {self._timeout:g} s" if death.timed_out else str(death),
                seconds=round(time.perf_counter() - started, 6),
                composed=activity.composed,
                stderr=death.output,
            )
        if isinstance(message, OpcertError):
            self.__exit__(OpcertError)
            raise CannotStart(str(message))
        fields, retiring = message
        if retiring:
            self.__exit__(None)
        return Outcome.from_plain(fields)

    def _ready(self) -> WorkerProcess:
        with self._starting:
            if self._aborted:
                raise OpcertError("the run was stopped")
            if self._process is not None:
                return self._process
            process = self._process = WorkerProcess()
        process.allow(max(self._timeout, LOADING_SECONDS))
        process.send(self._greeting)
        try:
            reply = process.receive()
        except Died as death:
            cause = "it was still loading when its time ran out" if death.timed_out else death
            reply = OpcertError(f"cannot load the backend {self._name}: {cause}\n{death.output}".rstrip())
        if isinstance(reply, OpcertError):
            self.__exit__(OpcertError)
            raise CannotStart(str(reply))
        self._description = reply
        return process
