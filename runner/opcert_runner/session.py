"""One run: open the archives, hand the selected cases to a backend, and collect the verdicts."""

import json
import math
from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from opcert_core.archive.reader import Archive, Entry
from opcert_core.case import Case
from opcert_core.errors import OpcertError
from opcert_core.garbage import collecting_seldom
from opcert_core.limits import Limits, in_force
from opcert_core.text import counted
from opcert_runner.gate.baseline import Baseline
from opcert_runner.gate.standing import Standing, standing_of
from opcert_runner.plugins import Plugin
from opcert_runner.results.case_log import CaseLog
from opcert_runner.results.hints import Hinter, Hints
from opcert_runner.results.placing import with_place
from opcert_runner.results.results import BackendInfo, Results, this_platform
from opcert_runner.results.verdicts import CaseResult, Verdict
from opcert_runner.supply import Check, Supply
from opcert_runner.workers.pool import Batch, Enough, Executor, InProcess, Pool
from opcert_runner.workers.worker import BATCH_CASES, CannotStart, Worker, check_timeout

TIMEOUT = 60.0
BATCH_BYTES = 8 * 2**20


@dataclass(frozen=True)
class Control:
    jobs: int
    timeout: float
    maxfail: int | None = None
    in_process: bool = False
    scheduler: str | None = None
    """The address of a Dask scheduler, whose workers then take the place of `jobs`."""
    views: Callable[[Case, str], Case] | None = None
    """For `--layouts`: adds them to a case of this profile. Some need the reference, so the caller brings this."""

    def __post_init__(self) -> None:
        if self.maxfail is not None and self.maxfail < 1:
            raise OpcertError(f"maxfail must be above 0, not {self.maxfail}")
        if self.scheduler is not None:
            self._check_cluster(self.scheduler)

    @property
    def is_pooled(self) -> bool:
        """Whether the cases go to workers on this machine."""
        return self.scheduler is None and not self.in_process

    def prepared(self, case: Case, profile: str) -> Case:
        return self.views(case, profile) if self.views else case

    def unusual(self) -> dict[str, Any]:
        """What bears on a verdict and is not the default, the limits in force included."""
        limits = {name: value for name, value in vars(in_force()).items() if value != getattr(Limits, name)}
        timeout = self.timeout if self.timeout != TIMEOUT else None
        settings = {"timeout": timeout, "in_process": self.in_process, "scheduler": self.scheduler, "limits": limits}
        return {name: value for name, value in (settings | {"layouts": bool(self.views)}).items() if value}

    def _check_cluster(self, address: str) -> None:
        if not address.strip():
            raise OpcertError("--scheduler needs an address, such as tcp://HOST:8786")
        if self.in_process:
            raise OpcertError("--in-process and --scheduler name two places to run; give one")
        check_timeout(self.timeout)
        if find_spec("distributed") is None:
            advice = "Install the extra opcert[dask]; in a checkout: pip install '.[dask]'"
            raise OpcertError(f"--scheduler needs Dask.\n  {advice}")


class Watcher:
    """Is told how a run goes."""

    def on_progress(self, verdicts: Mapping[Verdict, int]) -> None:
        """With the counts so far."""

    def on_breach(self, result: CaseResult) -> None:
        """With each result that breaks the gate."""


class CutShort(BaseException):
    """A run ended early. The results so far come with it."""

    results: Results


class Interrupted(CutShort, KeyboardInterrupt):
    """By Ctrl-C."""


class BackendLost(CutShort, OpcertError):
    """The backend could not be started again after a crash or a time-out, or its cluster was lost."""


@contextmanager
def opened(paths: Iterable[Path]) -> Iterator[list[Archive]]:
    """Open archives in the order of their suites' names, so that shards do not depend on how they were listed."""
    with ExitStack() as stack:
        suites: dict[str, Archive] = {}
        for path in paths:
            archive = stack.enter_context(Archive(path))
            twin = suites.setdefault(archive.manifest.suite, archive)
            if twin is not archive:
                raise OpcertError(f"{twin.path} and {path} both hold the suite {twin.manifest.suite}; name only one")
        yield [suites[name] for name in sorted(suites)]


@contextmanager
def first_worker(plugin: Plugin, control: Control) -> Iterator[Worker | None]:
    """For `run_cases`, if it will have workers. This one loads the backend while the cases are found."""
    if not control.is_pooled:
        yield None
        return
    with Worker(plugin, control.timeout) as worker:
        worker.start()
        yield worker


def run_cases(
    supply: Supply,
    plugin: Plugin,
    control: Control,
    baseline: Baseline | None = None,
    watcher: Watcher | None = None,
    hinter: Hinter | None = None,
    first: Worker | None = None,
) -> Results:
    """Only a pool of workers takes a supply that is still growing."""
    total = math.inf if supply.is_growing else len(supply)
    jobs = 1 if control.scheduler else int(max(min(control.jobs, total), 1))  # a cluster divides batches itself
    executor, platform = _executor(plugin, control, jobs, len(supply), first, supply.complete)
    size = math.ceil(BATCH_CASES if jobs == 1 else min(BATCH_CASES, total / (2 * jobs)))
    log, failures = CaseLog(), 0
    stop: CutShort | None = None
    in_flight: WeakValueDictionary[str, Case] = WeakValueDictionary()
    hints, watcher = Hints(hinter), watcher or Watcher()

    def record(position: int, result: CaseResult) -> None:
        nonlocal failures
        if failures != control.maxfail:
            case, manifest = in_flight.get(result.id), supply.manifests[result.suite]
            result = with_place(hints.added(result, case, manifest.profile), case, manifest.model)
            log.add(position, result)
            if result.verdict is not Verdict.PASS and standing_of(result, baseline) is Standing.NEW:
                failures += 1
                watcher.on_breach(result)
            watcher.on_progress(log.verdicts)
        if failures == control.maxfail:
            raise Enough

    try:
        watcher.on_progress(log.verdicts)
        with suppress(Enough), nullcontext() if control.in_process else collecting_seldom():
            executor.judge(_batches(supply.arriving(), control, size, in_flight), record)
    except KeyboardInterrupt:
        stop = Interrupted()
    except CannotStart as error:
        if not log:
            raise
        stop = BackendLost(f"the run ended after {counted(len(log), 'case')}: {error}")

    backend = BackendInfo(plugin.name, json.loads(json.dumps(dict(plugin.options), default=str)), executor.description)
    suites, complete = tuple(supply.suites.values()), len(log) == len(supply) and supply.is_complete
    results = Results(
        backend, platform(), suites, supply.selection, complete, log, baseline, settings=control.unusual()
    )
    if stop is not None:
        stop.results = results
        raise stop
    return results


def describe(plugin: Plugin, control: Control) -> dict[str, Any]:
    """The backend's description, from where a run would load it."""
    executor, _ = _executor(plugin, control, jobs=1, total=0)
    executor.judge(iter(()), lambda position, result: None)
    return executor.description


def _executor(
    plugin: Plugin,
    control: Control,
    jobs: int,
    total: int,
    first: Worker | None = None,
    meanwhile: Callable[[Check], None] = lambda check: None,
) -> tuple[Executor, Callable[[], dict[str, str]]]:
    """With it comes a function that tells, afterwards, on what platform the cases ran."""
    if control.is_pooled:
        return Pool(plugin, jobs, control.timeout, first, meanwhile), this_platform
    if control.scheduler is None:
        return InProcess(plugin), this_platform

    from opcert_runner.workers.cluster.executor import Cluster

    cluster = Cluster(control.scheduler, plugin, control.timeout, total)
    return cluster, cluster.platform


def _batches(
    entries: Iterable[Entry | None], control: Control, size: int, in_flight: MutableMapping[str, Case]
) -> Iterator[Batch]:
    cases: list[Case] = []
    start = weight = 0
    for entry in entries:
        if entry is None:  # even an empty batch, so that whoever waits for it can see to other things
            yield Batch(start, cases)
            start, cases, weight = start + len(cases), [], 0
            continue
        cases.append(control.prepared(entry.load(), entry.archive.manifest.profile))
        in_flight[cases[-1].id] = cases[-1]
        weight += sum(array.nbytes for run in cases[-1].runs for array in (*run.inputs.values(), *run.expected))
        if len(cases) == size or weight > BATCH_BYTES:
            yield Batch(start, cases)
            start, cases, weight = start + len(cases), [], 0
    if cases:
        yield Batch(start, cases)
