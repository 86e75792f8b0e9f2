"""Counts of cases, as the cells of the page's tables show them."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum

from opcert_runner.gate.standing import Standing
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

    def without_baseline(self) -> "Tally":
        """For setting backends side by side, where it is no matter whose faults were known."""
        good, declined = self.verdicts[Verdict.PASS], self.verdicts[Verdict.UNSUPPORTED]
        tones = {Tone.GOOD: good, Tone.DECLINED: declined, Tone.BAD: self.total - good - declined}
        return Tally(self.verdicts, Counter(tones), self.composed)

    @property
    def total(self) -> int:
        return self.verdicts.total()

    @property
    def tone(self) -> Tone:
        """Of the cases that speak for the cell. Declined cases do so only where there are no others."""
        return next((tone for tone in (Tone.BAD, Tone.KNOWN, Tone.GOOD) if self.tones[tone]), Tone.DECLINED)

    @property
    def words(self) -> str:
        return ", ".join(f"{self.verdicts[verdict]:,} {verdict}" for verdict in Verdict if self.verdicts[verdict])
