"""Where cases are judged: in a pool of workers, or in this process."""

import queue
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextvars import copy_context
from dataclasses import dataclass
from itertools import islice
from typing import Any, Protocol, TypeAlias

from opcert_core.case import Case
from opcert_runner.judging import Judge
from opcert_runner.plugins import Plugin
from opcert_runner.results.verdicts import CaseResult, Outcome
from opcert_runner.supply import Check
from opcert_runner.workers.worker import Worker


@dataclass(frozen=True)
class Batch:
    start: int
    """The position of its first case in the run."""
    cases: list[Case]

    def results(self, outcomes: Iterator[Outcome]) -> Iterator[tuple[int, CaseResult]]:
        for offset, (case, outcome) in enumerate(zip(self.cases, outcomes, strict=True)):
            yield self.start + offset, CaseResult.of(case, outcome)


class Enough(Exception):
    """Raised by a `Record` to end the run."""


Record: TypeAlias = Callable[[int, CaseResult], None]


class Executor(Protocol):
    description: dict[str, Any]
    """The backend's. It is known before the first result, and even if there are no cases."""

    def judge(self, batches: Iterator[Batch], record: Record) -> None:
        """Record each result, one at a time but in any order. Any exception stops the work at once.

        A position is recorded again if its case turns out to make the backend crash later.
        """


class InProcess:
    """For a debugger: no isolation and no time-out."""

    def __init__(self, plugin: Plugin) -> None:
        self._backend, self.description = plugin.start()

    def judge(self, batches: Iterator[Batch], record: Record) -> None:
        for batch in batches:
            judge = Judge(self._backend)
            for position, result in batch.results(map(judge.diagnosed, batch.cases, judge.judge(batch.cases))):
                record(position, result)


class Pool:
    """Each worker is served by a thread, which takes the next batch whenever it is free, and reads ahead meanwhile.

    The main thread handles no result, so Ctrl-C, which is raised there, cannot lose one that is on its way. It does
    `meanwhile`, which generates the archives that are to come. That takes the cores, so until then one worker serves.
    """

    def __init__(
        self,
        plugin: Plugin,
        jobs: int,
        timeout: float,
        first: Worker | None = None,
        meanwhile: Callable[[Check], None] = lambda check: None,
    ) -> None:
        self._meanwhile = meanwhile
        self._workers = [first or Worker(plugin, timeout), *(Worker(plugin, timeout) for _ in range(jobs - 1))]
        self.description: dict[str, Any] = {}

    def judge(self, batches: Iterator[Batch], record: Record) -> None:
        endings: queue.SimpleQueue[BaseException | None] = queue.SimpleQueue()
        reading, recording = threading.Lock(), threading.Lock()
        ready: deque[Batch] = deque()

        def read_ahead() -> None:
            with reading:
                ready.extend(islice(batches, len(self._workers) - len(ready)))

        def take() -> Batch | None:
            with reading:
                return ready.popleft() if ready else next(batches, None)

        def amend(worker: Worker) -> None:
            for amendment in worker.amendments():
                with recording:
                    record(*amendment)

        def serve(worker: Worker) -> None:
            try:
                with worker:
                    self.description = worker.describe()
                    for batch in iter(take, None):
                        worker.check_wanted()
                        for position, result in batch.results(worker.judge(batch.cases, read_ahead, batch.start)):
                            amend(worker)
                            with recording:
                                record(position, result)
                    worker.finish()
                    amend(worker)
                endings.put(None)
            except BaseException as error:
                endings.put(error)

        def check() -> None:
            """While more is to come, a thread ends only by an error."""
            if not endings.empty() and (error := endings.get()) is not None:
                raise error

        # The context holds the limits under which the archives are read.
        threads = [threading.Thread(target=copy_context().run, args=(serve, one), daemon=True) for one in self._workers]
        try:
            threads[0].start()
            self._meanwhile(check)
            for thread in threads[1:]:
                thread.start()
            for _ in threads:
                if (error := endings.get()) is not None:
                    raise error
        finally:
            for worker in self._workers:
                worker.abort()
            for thread in filter(threading.Thread.is_alive, threads):
                thread.join()
