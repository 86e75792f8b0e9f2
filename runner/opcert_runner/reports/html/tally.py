"""Counts of cases, as the cells of the page's tables show them."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum

from opcert_runner.gate.standing import Standing
from opcert_runner.reports.score import Score
from opcert_runner.results.verdicts import CaseResult, Verdict


class Tone(StrEnum):
    """The colour and sign of a case, worst first."""

    BAD = "bad"
    KNOWN = "known"
    DECLINED = "declined"
    GOOD = "good"

    @classmethod
    def of(cls, verdict: Verdict, standing: Standing) -> "Tone":
        if standing is Standing.NEW:
            return cls.BAD
        return {Verdict.PASS: cls.GOOD, Verdict.UNSUPPORTED: cls.DECLINED}.get(verdict, cls.KNOWN)


@dataclass
class Tally:
    verdicts: Counter[Verdict] = field(default_factory=Counter)
    new: int = 0
    """The cases that break the gate. Without a baseline, those are just the wrong ones."""
    composed: int = 0

    def add(self, case: CaseResult, tone: Tone) -> None:
        self.verdicts[case.verdict] += 1
        self.new += tone is Tone.BAD
        self.composed += case.composed

    @property
    def total(self) -> int:
        return self.verdicts.total()

    @property
    def score(self) -> Score:
        return Score.of(self.verdicts)
