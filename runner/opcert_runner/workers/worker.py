"""A backend in a process of its own, which is started again after a crash, a time-out or a leak."""

import pickle
import threading
import warnings
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, Self

import cloudpickle

from opcert_core.case import Case
from opcert_core.errors import OpcertError
from opcert_core.graph import Work
from opcert_core.limits import in_force
from opcert_runner.plugins import Plugin
from opcert_runner.results.verdicts import CaseResult, Outcome, Verdict
from opcert_runner.workers.blame import Ending, Inquiry, not_confirmed, not_reproduced
from opcert_runner.workers.life import CannotStart, Death, Life

__all__ = ["BATCH_CASES", "Amendment", "CannotStart", "Worker", "check_timeout"]

BATCH_CASES = 32
REMEMBERED_CASES = 1024
REMEMBERED_BYTES = 32 * 2**20


def check_timeout(timeout: float) -> None:
    if not timeout > 0:
        raise OpcertError(f"timeout must be above 0, not {timeout}")


class Amendment(NamedTuple):
    """It replaces the result of an earlier case, which has turned out to make the backend crash or hang later."""

    position: int
    result: CaseResult


class Worker:
    def __init__(self, plugin: Plugin, timeout: float) -> None:
        check_timeout(timeout)
        self._name, self._timeout = plugin.name, timeout
        try:
            self._greeting: bytes = cloudpickle.dumps((plugin, in_force().leak))
        except Exception as error:
            advice = "name it as package.module:Class, or run it in process"
            raise OpcertError(f"cannot send the backend {plugin.name} to a worker ({error}); {advice}") from error
        self.warn: Callable[[str], None] = warnings.warn
        """Told of a crash that is no case's."""
        self.diagnoses = True
        """Whether the backend is asked why a graph fails."""
        self._life: Life | None = None
        self._history = _History()
        self._amendments: list[Amendment] = []
        self._foreseen: dict[str, Outcome] = {}
        """By id, the faults of cases that were compiled in a batch, and blamed before their turn to run."""
        self._description: dict[str, Any] = {}
        self._last_crash: str | None = None
        """Its cause, if the case last judged crashed on its own."""
        self._dies_unused: bool | None = None
        self._aborted = False
        self._starting = threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *exception: object) -> None:
        if self._life is not None:
            self._life.process.end(grace=0.0 if kind else 2.0)

    def abort(self) -> None:
        """From another thread: end the process now, and start no other."""
        with self._starting:
            self._aborted = True
            if life := self._life:
                life.process.kill()

    def describe(self) -> dict[str, Any]:
        self._ready()
        return self._description

    def export(self, work: Work) -> tuple[bytes, str, str]:
        """The backend's model and its `standalone`. Raises `Unsupported`, with the cause, if it gives no model."""
        return self._ready().export(work)

    def judge(
        self, cases: Sequence[Case], meanwhile: Callable[[], None] = lambda: None, start: int = 0
    ) -> Iterator[Outcome]:
        """One outcome for each case, in order. `start` is the first one's position, by which `amendments` know it.

        `meanwhile` is called whenever the process has been given work.
        """
        done, size = 0, len(cases)
        while done < len(cases):
            life, batch = self._ready(), list(cases[done : done + size])
            pickled = pickle.dumps(batch, pickle.HIGHEST_PROTOCOL)
            self._history.add(start + done, len(batch), pickled)
            try:
                for outcome in life.judge(pickled, len(batch), meanwhile, diagnose=self.diagnoses):
                    self._history.judged += 1
                    done, self._last_crash = done + 1, None
                    yield self._foreseen.pop(cases[done - 1].id, outcome)
            except Death as death:
                if death.in_batch:
                    yield from self._judge_singly(batch, start + done, death.outcome)
                    done += len(batch)
                elif own := self._explain(death.outcome, life):
                    done += 1
                    yield own
                size = 1  # crashes come in runs, and each would waste the compiling of a whole batch
                continue
            size *= 2
            if life.retiring:
                self.finish()

    def finish(self) -> None:
        """Shut the process down. A crash then is traced to its case, so ask for `amendments` afterwards."""
        if self._life is None or self._life.process.has_ended or (crash := self._life.shut_down()) is None:
            return
        (judged, _), diagnosed = self._history.cases(), self._life.diagnosed
        self.check_wanted()
        late = replace(crash, detail=f"{crash.detail} at shutdown")
        try:
            if self._always_dies_at_shutdown() or self._amend(judged, self._faults(list(judged), None)):
                return
            if diagnosed and self._dies_of_diagnosis(list(judged), late):
                return
            doubtful = not_reproduced(late, len(judged) - 1)
        except CannotStart:
            doubtful = not_confirmed(late)
        if judged:
            self._amend(judged, {next(reversed(judged)): doubtful})
        else:
            self.warn(f"{late.detail}, before it had been given any case")

    def amendments(self) -> list[Amendment]:
        """Those that were found since the last call."""
        found, self._amendments = self._amendments, []
        return found

    def _explain(self, outcome: Outcome, life: Life) -> Outcome | None:
        """The outcome of the case during which the process died. None if it is innocent, and must run again."""
        self.check_wanted()
        judged, (victim, *later) = self._history.cases()
        suspects = [*judged, victim, *(later if life.batched else ())]
        # It ran alone already. A second try is spared where it is dear, or where case after case ends like this.
        if len(suspects) == 1 and (outcome.verdict is Verdict.TIMEOUT or outcome.detail == self._last_crash):
            return outcome
        try:
            faults = self._faults(suspects, victim)
            if not faults and life.diagnosed and self._dies_of_diagnosis(suspects, outcome):
                return None
        except CannotStart:
            return not_confirmed(outcome)
        self._amend(judged, faults)
        self._foreseen |= {case.id: faults[case] for case in later if case in faults}
        own = faults.get(victim)
        self._last_crash = own.detail if own else None
        return own if faults else not_reproduced(outcome, len(suspects) - 1)

    def _judge_singly(self, batch: list[Case], start: int, death: Outcome) -> Iterator[Outcome]:
        """After a death in compiling `batch`. If none of its cases dies alone, an earlier one may be the cause."""
        judged, _ = self._history.cases()
        explained = death.verdict is Verdict.TIMEOUT  # a batch may simply take longer than a case
        for position, case in enumerate(batch, start):
            for outcome in self.judge([case], start=position):
                explained |= outcome.verdict is Verdict.CRASH or bool(self._amendments)
                yield outcome
        if explained:
            return
        self.finish()
        suspects = judged | {batch[0]: start}
        if not self._amendments and not (judged and self._amend(suspects, self._faults(list(suspects), None))):
            span = f"{batch[0].id} to {batch[-1].id}"
            self.warn(f"{death.detail} while it compiled {len(batch)} cases together ({span}); each was judged alone")

    def _faults(self, suspects: list[Case], victim: Case | None) -> dict[Case, Outcome]:
        try:
            return dict(Inquiry(self._trial).faults(suspects, victim))
        finally:
            self.check_wanted()  # a trial that `abort` killed proves nothing

    def _dies_of_diagnosis(self, cases: list[Case], death: Outcome) -> bool:
        """For cases that a process has survived without any diagnosis."""
        dies = self._trial(cases, diagnose=True) is not None
        self.check_wanted()
        if dies:
            self.warn(f"{death.detail}, but only after the backend's `diagnose` had run, so no case is blamed")
        return dies

    def _amend(self, positions: dict[Case, int], faults: dict[Case, Outcome]) -> bool:
        """Whether any of the faults is that of a case which has a result already."""
        found = [Amendment(at, CaseResult.of(case, faults[case])) for case, at in positions.items() if case in faults]
        self._amendments += found
        return bool(found)

    def _trial(self, cases: Sequence[Case], size: int = BATCH_CASES, *, diagnose: bool = False) -> Ending | None:
        life, done = self._ready(), 0
        try:
            while done < len(cases) and not life.retiring:
                batch = list(cases[done : done + size])
                for _ in life.judge(pickle.dumps(batch, pickle.HIGHEST_PROTOCOL), len(batch), diagnose=diagnose):
                    done += 1
        except Death as death:
            return self._trial(cases, 1, diagnose=diagnose) if death.in_batch else Ending(death.outcome, cases[done])
        crash = life.shut_down()
        return None if crash is None or self._always_dies_at_shutdown() else Ending(crash, None)

    def _always_dies_at_shutdown(self) -> bool:
        if self._dies_unused is None:
            crash = self._ready().shut_down()
            self.check_wanted()
            self._dies_unused = crash is not None
            if crash is not None:
                self.warn(f"{crash.detail} at shutdown. That happens even if it is given no case, so none is blamed")
        return self._dies_unused

    def check_wanted(self) -> None:
        if self._aborted:
            raise OpcertError("the run was stopped")

    def start(self) -> Life:
        """Have a process load the backend, unless one has. This does not wait for it."""
        with self._starting:
            self.check_wanted()
            if self._life is not None and not self._life.process.has_ended:
                return self._life
            life, self._history = Life(self._timeout), _History()
            self._life = life
        life.greet(self._greeting)
        return life

    def _ready(self) -> Life:
        life = self.start()
        if life.is_loading:
            self._description = life.await_loading(self._name)
        return life


class _History:
    """The latest batches that one process was given, kept as they were sent."""

    def __init__(self) -> None:
        self._batches: deque[tuple[int, int, bytes]] = deque()
        self._bytes = 0
        self.judged = 0
        """How many of their cases have an outcome."""

    def add(self, start: int, count: int, pickled: bytes) -> None:
        while len(self._batches) > 1 and (self.judged > REMEMBERED_CASES or self._bytes > REMEMBERED_BYTES):
            _, forgotten, old = self._batches.popleft()
            self.judged -= forgotten
            self._bytes -= len(old)
        self._batches.append((start, count, pickled))
        self._bytes += len(pickled)

    def cases(self) -> tuple[dict[Case, int], list[Case]]:
        """Those that were judged, with their positions, and the rest."""
        given = [pair for start, _, pickled in self._batches for pair in enumerate(pickle.loads(pickled), start)]
        return {case: position for position, case in given[: self.judged]}, [case for _, case in given[self.judged :]]
