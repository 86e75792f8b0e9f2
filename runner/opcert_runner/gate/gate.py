"""Decide whether a run's gate holds, and say why not."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass

from opcert_core.text import counted
from opcert_runner.gate.baseline import Baseline, Entry
from opcert_runner.gate.standing import Standing, standing_of
from opcert_runner.selection import Selection
from opcert_runner.verdicts import CaseResult, Verdict


@dataclass(frozen=True)
class Stale:
    entry: Entry
    cause: str


@dataclass(frozen=True)
class Gate:
    new: int
    known: int
    fixed: int
    regressions: int
    """The new non-passes in suites that are as the baseline knew them."""
    changed: tuple[str, ...]
    """The suites whose fingerprint is not the baseline's."""
    absent: tuple[str, ...]
    """The baseline's suites that a run without a selection lacked, so that some counts went unchecked."""
    stale: tuple[Stale, ...]
    breaches: tuple[str, ...]
    """Why the gate does not hold."""

    @property
    def holds(self) -> bool:
        return not self.breaches


def seen_whole(entry: Entry, absent: Collection[str]) -> bool:
    """Whether a complete run with no selection, but without the `absent` suites, met every case of the entry."""
    return not any(entry.match.may_reach(suite) for suite in absent)


def apply_gate(
    cases: Iterable[CaseResult],
    baseline: Baseline | None,
    fingerprints: Mapping[str, str],
    selection: Selection,
    *,
    complete: bool,
) -> Gate:
    listed = baseline.suites if baseline else {}
    changed = tuple(name for name, fingerprint in fingerprints.items() if listed and listed.get(name) != fingerprint)
    standings: Counter[Standing] = Counter()
    found: Counter[Entry] = Counter()
    passing: Counter[Entry] = Counter()
    passed = regressions = 0
    for case in cases:
        standing = standing_of(case, baseline)
        standings[standing] += 1
        passed += case.verdict is Verdict.PASS
        regressions += standing is Standing.NEW and case.suite not in changed
        if baseline and standing is Standing.FIXED:
            passing.update(baseline.matching(case))
        elif baseline and standing is Standing.KNOWN:
            found.update(entry for entry in baseline.matching(case) if case.verdict in entry.verdicts)

    full = complete and selection.is_everything
    absent = tuple(name for name in listed if full and name not in fingerprints)
    stale = tuple(
        Stale(entry, cause)
        for entry in (baseline.entries if baseline else ())
        if not entry.varies
        for cause in _staleness(entry, found[entry], passing[entry], whole=full and seen_whole(entry, absent))
    )
    new = standings[Standing.NEW]
    breaches = {
        counted(new, "new non-pass", "new non-passes") if baseline else f"{counted(new, 'case')} went wrong": new,
        counted(len(stale), "stale entry", "stale entries"): stale,
        "the run stopped early": not complete,
        "nothing passed": complete and not passed and (selection.shard is None or selection.shard[1] == 1),
    }
    broken = tuple(breach for breach, applies in breaches.items() if applies)
    return Gate(new, standings[Standing.KNOWN], standings[Standing.FIXED], regressions, changed, absent, stale, broken)


def _staleness(entry: Entry, found: int, passing: int, *, whole: bool) -> Iterator[str]:
    if passing:
        yield f"{counted(passing, 'case')} that it matches now {'passes' if passing == 1 else 'pass'}"
    elif entry.count is not None and (found > entry.count or (whole and found != entry.count)):
        yield f"it lists {counted(entry.count, 'case')}, but the run found {found:,}"
    elif whole and not found:
        yield "it matches no case"
