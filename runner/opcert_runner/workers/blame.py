"""Find which cases make a backend crash or hang, by trying them again in fresh processes.

A process may die long after the case that damaged it, or only when it is shut down.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from opcert_core.case import Case
from opcert_core.text import counted
from opcert_runner.results.verdicts import Outcome, Verdict

MOST_TRIALS = 60
"""For one death. When they are used up, the smallest set of cases found so far is named."""
TIMEOUT_TRIALS = 5
"""A trial that times out counts as this many."""
MOST_NAMED = 5

_Cases: TypeAlias = tuple[Case, ...]


@dataclass(frozen=True)
class Ending:
    """How a trial died."""

    outcome: Outcome
    case: Case | None
    """None if it was at shutdown."""


class Inquiry:
    """Into one death. `trial` runs cases in a fresh process, as a selection of them would, and shuts it down."""

    def __init__(self, trial: Callable[[Sequence[Case]], Ending | None]) -> None:
        self._trial = trial
        self._endings: dict[_Cases, Ending | None] = {}
        self._left = MOST_TRIALS

    def faults(self, suspects: Sequence[Case], victim: Case | None) -> Iterator[tuple[Case, Outcome]]:
        """The cases to blame among `suspects`, which include the `victim`: the case during which the process died."""
        if victim and (alone := self._tried((victim,))) and alone.case:
            yield victim, alone.outcome
            return
        rest = tuple(suspects)
        while self._left > 0 and (deadly := self._deadly_tail(rest)):
            cases = self._narrowed(deadly)
            self._left -= 1
            if (ending := self._trial(cases)) is None:  # a search among chance deaths ends at any case
                return
            culprit, outcome = self._blamed(cases, ending)
            yield culprit, outcome
            rest = tuple(case for case in rest if case is not culprit)  # the first death may have hidden others

    def _tried(self, cases: _Cases) -> Ending | None:
        if cases not in self._endings:
            ending = self._endings[cases] = self._trial(cases)
            self._left -= TIMEOUT_TRIALS if ending and ending.outcome.verdict is Verdict.TIMEOUT else 1
        return self._endings[cases]

    def _deadly_tail(self, cases: _Cases) -> _Cases:
        """The cause is most often recent. Empty if the process survives them all."""
        tails = (cases[-2:], cases[-32:], cases)
        return next((tail for tail in tails if tail and self._tried(tail)), ())

    def _narrowed(self, cases: _Cases) -> _Cases:
        """Leave out ever shorter stretches, wherever the process dies without them."""
        size = len(cases)
        while size > 1:
            size, start = (size + 1) // 2, 0
            while start < len(cases) and self._left > 0:
                fewer = cases[:start] + cases[start + size :]
                if fewer and self._tried(fewer):
                    cases = fewer
                else:
                    start += size
        return cases

    def _blamed(self, cases: _Cases, ending: Ending) -> tuple[Case, Outcome]:
        culprit, cause = ending.case or cases[-1], ending.outcome.detail
        others = [case.id for case in cases if case is not culprit]
        if ending.case is None:
            cause += " at shutdown, after this case had ended"
        if len(cases) == 2 and ending.case is cases[1] and self._tried((cases[0], cases[0])):
            culprit, others = cases[0], [cases[1].id]
            cause += f" in the next case, {cases[1].id}, which is not to blame: this case, run twice, does the same"
        elif others:
            more = f" and {len(others) - MOST_NAMED:,} more" if len(others) > MOST_NAMED else ""
            cause += f", but only in a process that was also given {'; '.join(others[:MOST_NAMED])}{more}"
        return culprit, replace(ending.outcome, detail=cause, after=tuple(others))


def not_reproduced(outcome: Outcome, others: int) -> Outcome:
    """It keeps its verdict: something did go wrong, and only the place is in doubt."""
    tries = f", alone or with the {counted(others, 'other case')} of its process" if others else ""
    doubt = f"not reproduced, so this case may not be the cause: {outcome.detail}"
    return replace(outcome, detail=f"{doubt}. That did not recur reliably when it was run again{tries}")


def not_confirmed(outcome: Outcome) -> Outcome:
    doubt = f"not confirmed, so this case may not be the cause: {outcome.detail}"
    return replace(outcome, detail=f"{doubt}. The backend could not be started to run it again")
