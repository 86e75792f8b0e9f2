"""Where cases are judged: in a pool of workers, or in this process."""

import queue
import threading
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias

from opcert_core.case import Case
from opcert_runner.judging import Judge
from opcert_runner.plugins import Plugin
from opcert_runner.verdicts import Outcome
from opcert_runner.worker import Worker


@dataclass(frozen=True)
class Batch:
    start: int
    """The position of its first case in the run."""
    cases: list[Case]


Judged: TypeAlias = tuple[int, Case, Outcome]


class Executor(Protocol):
    description: dict[str, Any]
    """The backend's. It is known before the first outcome, and even if there are no cases."""

    def judge(self, batches: Iterator[Batch]) -> Generator[Judged, None, None]:
        """Outcomes in any order. Closing the generator stops the work at once."""


class InProcess:
    """For a debugger: no isolation and no time-out."""

    def __init__(self, plugin: Plugin) -> None:
        self._backend, self.description = plugin.start()

    def judge(self, batches: Iterator[Batch]) -> Generator[Judged, None, None]:
        for batch in batches:
            yield from _numbered(batch, Judge(self._backend).judge(batch.cases))


class Pool:
    """Each worker is served by a thread, which takes the next batch whenever it is free."""

    def __init__(self, plugin: Plugin, jobs: int, timeout: float) -> None:
        self._workers = [Worker(plugin, timeout) for _ in range(jobs)]
        self.description: dict[str, Any] = {}

    def judge(self, batches: Iterator[Batch]) -> Generator[Judged, None, None]:
        news: queue.SimpleQueue[Judged | BaseException | None] = queue.SimpleQueue()
        reading = threading.Lock()

        def take() -> Batch | None:
            with reading:
                return next(batches, None)

        def serve(worker: Worker) -> None:
            try:
                with worker:
                    self.description = worker.describe()
                    for batch in iter(take, None):
                        for judged in _numbered(batch, worker.judge(batch.cases)):
                            news.put(judged)
                news.put(None)
            except BaseException as error:
                news.put(error)

        threads = [threading.Thread(target=serve, args=(worker,), daemon=True) for worker in self._workers]
        try:
            for thread in threads:
                thread.start()
            for _ in threads:
                while (item := news.get()) is not None:
                    if isinstance(item, BaseException):
                        raise item
                    yield item
        finally:
            for worker in self._workers:
                worker.abort()
            for thread in filter(threading.Thread.is_alive, threads):
                thread.join()


def _numbered(batch: Batch, outcomes: Iterator[Outcome]) -> Iterator[Judged]:
    for offset, (case, outcome) in enumerate(zip(batch.cases, outcomes, strict=True)):
        yield batch.start + offset, case, outcome
