"""How much of its allowed error an operator uses in one dtype."""

import statistics
from array import array
from dataclasses import dataclass, field

from opcert_runner.results.verdicts import CaseResult, Verdict


@dataclass
class Accuracy:
    passing: "array[float]" = field(default_factory=lambda: array("d"))
    """The error ratio of each inexact case that passed."""
    over: int = 0
    """The inexact cases that failed."""
    worst_over: float = 0.0

    def add(self, case: CaseResult, ratio: float) -> None:
        if case.verdict is Verdict.PASS:
            self.passing.append(ratio)
        else:
            self.over += 1
            self.worst_over = max(self.worst_over, ratio)

    @property
    def median(self) -> float:
        return statistics.median(self.passing)

    @property
    def worst(self) -> float:
        return max(self.passing, default=0.0)
