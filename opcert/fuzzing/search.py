"""Judge fresh cases until the time is up."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from threadpoolctl import threadpool_limits

from opcert.fuzzing.cases import Origin, Supply
from opcert_core.case import Case
from opcert_core.text import counted
from opcert_runner.gate.baseline import Baseline
from opcert_runner.results.case_log import CaseLog
from opcert_runner.results.verdicts import CaseResult, is_wrong
from opcert_runner.session import Control
from opcert_runner.workers.pool import Batch, Enough, Executor

BATCH_CASES = 8
GRACE = 10.0
"""The seconds for which the cases that were handed out in time may still be judged."""


class Handed(NamedTuple):
    """What is kept of a case that was given to the backend. The smallest sorts first."""

    elements: int
    origin: Origin


class Search:
    def __init__(self, supply: Supply, control: Control, baseline: Baseline | None) -> None:
        self._supply, self._control, self._baseline = supply, control, baseline
        self._handed_out: list[Handed] = []
        self.log = CaseLog()
        """The cases that passed, were declined or are newly wrong."""
        self.known: set[int] = set()
        self.failures: dict[str, Handed] = {}
        """The new ones, by id."""

    def run(self, executor: Executor, seconds: float, show: Callable[[str], None]) -> None:
        deadline = time.monotonic() + seconds

        def record(position: int, result: CaseResult) -> None:
            self._record(position, replace(result, outputs=()))
            left = round(deadline - time.monotonic())
            cases, new = counted(len(self.log) + len(self.known), "case"), counted(len(self.failures), "new failure")
            minutes, rest = divmod(max(left, 0), 60)
            show(f"fuzzing with seed {self._supply.seed}: {cases}, {new}, {minutes}:{rest:02} left")
            if left < -GRACE:
                raise Enough

        with threadpool_limits(1), suppress(Enough):  # with more threads, BLAS sums in another order
            executor.judge(self._batches(deadline), record)

    def _record(self, position: int, result: CaseResult) -> None:
        if is_wrong(result):
            if self._baseline and self._baseline.has_like(result):
                self.known.add(position)
                return
            self.failures.setdefault(result.id, self._handed_out[position])
        self.log.add(position, result)

    def _batches(self, deadline: float) -> Iterator[Batch]:
        """At least one case, however short the time."""
        cases: list[Case] = []
        for origin, case in self._supply.cases():
            if case is not None:
                cases.append(self._control.prepared(case, self._supply.profile.name))
                self._handed_out.append(Handed(case.runs[0].input_elements, origin))
            if len(cases) == BATCH_CASES:
                yield Batch(len(self._handed_out) - len(cases), cases)
                cases = []
            if self._handed_out and time.monotonic() > deadline:
                break
        if cases:
            yield Batch(len(self._handed_out) - len(cases), cases)
