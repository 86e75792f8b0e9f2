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
    tones: Counter[Tone] = field(default_factory=Counter)
    composed: int = 0

    def add(self, case: CaseResult, tone: Tone) -> None:
        self.verdicts[case.verdict] += 1
        self.tones[tone] += 1
        self.composed += case.composed

    @property
    def total(self) -> int:
        return self.verdicts.total()

    @property
    def tone(self) -> Tone:
        """Of the cases that speak for the cell. Declined cases do so only where there are no others."""
        return next((tone for tone in (Tone.BAD, Tone.KNOWN, Tone.GOOD) if self.tones[tone]), Tone.DECLINED)

    @property
    def score(self) -> Score:
        return Score.of(self.verdicts)

    @property
    def new(self) -> int:
        """The cases that break the gate. Without a baseline, those are just the wrong ones."""
        return self.tones[Tone.BAD]
