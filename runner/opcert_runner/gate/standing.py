"""What one case's verdict means for the gate."""

from enum import StrEnum

from opcert_runner.gate.baseline import Baseline
from opcert_runner.verdicts import CaseResult, Verdict


class Standing(StrEnum):
    FINE = "fine"
    """It passed or, where there is no baseline, was declined."""
    NEW = "new"
    KNOWN = "known"
    FIXED = "fixed"
    """It passed, though the baseline lists it."""


def standing_of(result: CaseResult, baseline: Baseline | None) -> Standing:
    if baseline is None:
        return Standing.FINE if result.verdict in (Verdict.PASS, Verdict.UNSUPPORTED) else Standing.NEW
    if result.verdict is Verdict.PASS:
        return Standing.FINE if all(entry.varies for entry in baseline.matching(result)) else Standing.FIXED
    return Standing.KNOWN if baseline.entry_for(result) else Standing.NEW
