"""A run's presence on one Dask worker: the three tasks, and the isolated workers that they share.

The client holds the future of the `open_station` task for as long as it wants the station. However the client ends,
the scheduler then has the Dask worker forget that task, which is the sign to close.
"""

import pickle
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from distributed import get_worker
from distributed.core import Status

from opcert_core.errors import OpcertError
from opcert_runner.results.results import this_platform
from opcert_runner.results.verdicts import Outcome, Verdict
from opcert_runner.workers.cluster.agreement import BUILD, differences
from opcert_runner.workers.cluster.parcel import Parcel
from opcert_runner.workers.pool import Batch
from opcert_runner.workers.worker import Amendment, Worker

TICK = 0.1
DOUBT_SECONDS = 1.0
"""A crash waits this long to be told: a batch queue that ends a job may reach the backend before the Dask worker."""


@dataclass(frozen=True)
class Opened:
    description: dict[str, Any]
    platform: dict[str, str]


@dataclass(frozen=True)
class Judged:
    position: int
    outcome: Outcome


@dataclass(frozen=True)
class Warned:
    message: str


@dataclass(frozen=True)
class Finished:
    """Its processes have been shut down, and no amendment is to come."""


@dataclass(frozen=True)
class Failed:
    cause: str


@dataclass(frozen=True)
class Closed:
    """The station is no more, through no fault of the backend's."""


News = Opened | Judged | Amendment | Warned | Finished | Failed | Closed

_stations: dict[str, "_Station"] = {}


def open_station(topic: str, key: str, build: str, pickled: bytes) -> None:
    """Another version of opcert may call this, so its name and arguments stay, and `pickled` waits for the check."""
    if build != BUILD:
        raise ImportError(f"it runs opcert {BUILD}, not {build}")
    for other in list(_stations.values()):
        if not other.is_wanted():  # it may still hold a device
            other.keeper.join()
    station = _stations[key] = _Station(topic, key, *pickle.loads(pickled))
    station.keeper.start()
    with _failure_told(topic, key), station.worker() as worker:
        _tell(topic, key, Opened(worker.describe(), this_platform()))


def judge_batch(topic: str, key: str, description: dict[str, Any], batch: Batch) -> None:
    if (station := _stations.get(key)) is None:
        _tell(topic, key, Closed())
        return
    with _failure_told(topic, key), station.worker() as worker:
        if changes := differences(worker.describe(), description):
            raise OpcertError(f"another of its processes describes another backend: {changes}")
        for position, outcome in enumerate(worker.judge(batch.cases, start=batch.start), batch.start):
            station.amend(worker)
            if outcome.verdict is Verdict.CRASH:
                station.doubt()
            _tell(topic, key, Judged(position, outcome))


def finish_station(topic: str, key: str) -> None:
    """After the last verdict of the run, since a backend may still crash when it is shut down."""
    if (station := _stations.get(key)) is None:
        _tell(topic, key, Closed())
        return
    with _failure_told(topic, key):
        station.finish()
        _tell(topic, key, Finished())


def _tell(topic: str, key: str, news: News) -> None:
    """An event, not the task's result: each verdict arrives at once, and none is left on a worker that then dies."""
    get_worker().log_event(topic, {"station": key, "news": pickle.dumps(news)})


@contextmanager
def _failure_told(topic: str, key: str) -> Iterator[None]:
    try:
        yield
    except OpcertError as error:
        station = _stations.get(key)
        _tell(topic, key, Failed(str(error)) if station and station.is_wanted() else Closed())


class _Station:
    def __init__(
        self, topic: str, key: str, parcel: Parcel, timeout: float, new_worker: Callable[[Parcel, float], Worker]
    ) -> None:
        self._key, self._host, self._tell = key, get_worker(), partial(_tell, topic, key)
        self._folder = tempfile.TemporaryDirectory(prefix="opcert-", dir=self._host.local_directory)
        self._new_worker = partial(new_worker, parcel.unpacked(Path(self._folder.name)), timeout)
        self._idle: list[Worker] = []
        self._busy: set[Worker] = set()
        self._lock, self._closed = threading.Lock(), False
        self.keeper = threading.Thread(target=self._keep, daemon=True)

    def is_wanted(self) -> bool:
        task = self._host.state.tasks.get(self._key)
        held = task is not None and task.state in ("executing", "memory")
        return held and not self._closed and self._host.status in (Status.running, Status.paused)

    def doubt(self) -> None:
        """Before a crash is told."""
        time.sleep(DOUBT_SECONDS)
        if not self.is_wanted():
            raise OpcertError("the Dask worker is closing")

    def amend(self, worker: Worker) -> None:
        for amendment in worker.amendments():
            self.doubt()
            self._tell(amendment)

    def finish(self) -> None:
        while self._busy:  # a batch's last verdict may reach the client before its task has ended
            time.sleep(TICK)
        with ExitStack() as held:
            for worker in [held.enter_context(self.worker()) for _ in range(len(self._idle))]:
                worker.finish()
                self.amend(worker)

    @contextmanager
    def worker(self) -> Iterator[Worker]:
        """A new one only if all are busy, so there are never more than the Dask worker has threads."""
        with self._lock:
            worker = self._idle.pop() if self._idle else self._new_worker()
            worker.warn = lambda message: self._tell(Warned(message))
            self._busy.add(worker)
            if self._closed:
                worker.abort()
        try:
            yield worker
        except BaseException as error:
            worker.__exit__(type(error))
            raise
        finally:
            with self._lock:
                self._busy.remove(worker)
                self._idle.append(worker)

    def _keep(self) -> None:
        while self.is_wanted():
            time.sleep(TICK)
        with self._lock:
            self._closed = True
            for worker in self._busy:
                worker.abort()
        while self._busy:
            time.sleep(TICK)
        while self._idle:
            self._idle.pop().__exit__(None)
        _stations.pop(self._key, None)
        self._folder.cleanup()
