"""A backend in one process, from its loading to its shutdown or its death."""

import pickle
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from opcert_core.backend import Crashed, Unsupported
from opcert_core.errors import OpcertError
from opcert_core.graph import Work
from opcert_runner.judging import NO_DIAGNOSIS, Activity, placed
from opcert_runner.plugins import LOADING_SECONDS
from opcert_runner.results.verdicts import Outcome, Stage, Verdict
from opcert_runner.workers.process import Died, WorkerProcess

FEW = 4
"""With no more cases due than this, a reply is taken at once, so that the worker never waits for its next batch."""
NAP = 0.0003
"""Seconds to wait for each further case that is due. A real runtime takes longer over any."""
SHUTDOWN_SECONDS = 5.0
"""A process that takes longer to exit is killed, and that is nobody's fault: a thread may keep it alive."""


class CannotStart(OpcertError):
    """A worker could not load the backend, or the backend could not start its runtime again."""


class Death(Exception):
    """The process, or the backend's runtime, crashed or hung before the next outcome. The life is over."""

    def __init__(self, outcome: Outcome, *, in_batch: bool = False) -> None:
        self.outcome = outcome
        self.in_batch = in_batch
        """It was compiling several cases together."""


class Life:
    def __init__(self, timeout: float) -> None:
        self.process = WorkerProcess()
        self.is_loading = True
        self.retiring = False
        """It takes no more cases, and is to be shut down."""
        self.batched = False
        """The cases last sent were compiled together."""
        self.diagnosed = False
        """It has been asked for a diagnosis, which may have damaged it."""
        self._timeout = timeout

    def greet(self, greeting: bytes) -> None:
        """The process then loads the backend."""
        self.process.allow(max(self._timeout, LOADING_SECONDS))
        self.process.send(greeting)

    def await_loading(self, name: str) -> dict[str, Any]:
        """Gives the backend's description."""
        self.is_loading = False
        try:
            reply: dict[str, Any] | Exception = self.process.receive()
        except Died as death:
            cause = "it was still loading when its time ran out" if death.timed_out else death
            reply = OpcertError(f"cannot load the backend {name}: {cause}\n{death.output}".rstrip())
        if isinstance(reply, Exception):
            self.process.end(grace=0)
            raise CannotStart(str(reply))
        return reply

    def judge(
        self, pickled: bytes, count: int, meanwhile: Callable[[], None] = lambda: None, *, diagnose: bool
    ) -> Iterator[Outcome]:
        """The outcomes of a pickled list of cases, until it retires. Raises `Death` in place of a crash or time-out."""
        self.batched = False
        self.process.allow(max(self._timeout, LOADING_SECONDS))
        self.process.send(pickle.dumps(diagnose))
        self.process.send(pickled)
        meanwhile()
        for due in range(count, 0, -1):
            yield self._await(nap=NAP * max(due - FEW, 0))
            if self.retiring:
                return

    def export(self, work: Work) -> tuple[bytes, str, str]:
        self.process.allow(self._timeout)
        self.process.send(pickle.dumps(work))
        try:
            exported: tuple[bytes, str, str] | str | Crashed = self.process.receive()
        except Died as death:
            cause = f"no model after {self._timeout:g} s" if death.timed_out else death
            raise Unsupported(f"the backend failed to export it: {cause}") from death
        if isinstance(exported, Crashed):
            self.process.end(grace=0)
        if not isinstance(exported, tuple):
            raise Unsupported(str(exported))
        return exported

    def shut_down(self) -> Outcome | None:
        """Let the process release the backend and exit. Gives the crash, if that is how it went."""
        if self.process.has_ended:
            return None
        self.process.allow(SHUTDOWN_SECONDS)
        self.process.hang_up()
        try:
            cause, output = str(self.process.receive()), self.process.end(grace=0)
        except Died as death:
            if death.timed_out or not death.status:
                return None
            cause, output = str(death), death.output
        return Outcome(verdict=Verdict.CRASH, stage=Stage.RUN, detail=cause, stderr=output)

    def _await(self, nap: float) -> Outcome:
        activity, started = Activity(Stage.COMPILE), time.perf_counter()
        failure: Outcome | None = None
        self.process.allow(self._timeout)
        try:
            while isinstance(message := self.process.receive(nap=nap), Activity | Outcome):
                if isinstance(message, Outcome):  # its diagnosis follows, and has a time of its own
                    failure, self.diagnosed = message, True
                    self.process.allow(self._timeout)
                    continue
                if activity.stage is None:
                    self.process.allow(self._timeout)
                activity = message
                self.batched |= activity.stage is None
            if isinstance(message, Crashed):
                raise Died(str(message), self.process.end(grace=0))
        except Died as death:
            cause = f"no result after {self._timeout:g} s" if death.timed_out else str(death)
            if failure is not None:
                self.retiring = True
                return replace(failure, diagnosis=f"{NO_DIAGNOSIS}: {cause}")
            outcome = Outcome(
                verdict=Verdict.TIMEOUT if death.timed_out else Verdict.CRASH,
                stage=activity.stage or Stage.COMPILE,
                detail=placed(cause, activity.node),
                seconds=round(time.perf_counter() - started, 6),
                composed=activity.composed,
                node_by_node=bool(activity.node),
                stderr=death.output,
            )
            raise Death(outcome, in_batch=activity.stage is None) from None
        if isinstance(message, OpcertError):
            self.process.end(grace=0)
            raise CannotStart(str(message))
        fields, self.retiring = message
        outcome = Outcome.from_plain(fields)
        if outcome.verdict is Verdict.CRASH:
            self.shut_down()
            raise Death(outcome)
        return outcome
