"""What one case's verdict means for the gate."""

from enum import StrEnum

from opcert_runner.gate.baseline import Baseline
from opcert_runner.results.verdicts import CaseResult, Verdict


class Standing(StrEnum):
    FINE = "fine"
    """It passed, or was declined and is not known ever to have passed."""
    NEW = "new"
    KNOWN = "known"
    FIXED = "fixed"
    """It passed, though the baseline lists it."""


def standing_of(result: CaseResult, baseline: Baseline | None) -> Standing:
    listings = baseline.listings(result) if baseline else []
    if result.verdict is Verdict.PASS:
        return Standing.FINE if all(listing.entry.varies for listing in listings) else Standing.FIXED
    if any(listing.admits(result) for listing in listings):
        return Standing.KNOWN
    if result.verdict is Verdict.UNSUPPORTED and not listings and not (baseline and baseline.knows(result)):
        return Standing.FINE
    return Standing.NEW
