"""Decide whether a run's gate holds, and say why not."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from opcert_core.profile import STANDARD, is_looser
from opcert_core.text import counted, some_of
from opcert_runner.gate.baseline import Baseline, Entry
from opcert_runner.gate.standing import Standing, standing_of
from opcert_runner.results.verdicts import Verdict, is_wrong
from opcert_runner.selection import Selection

if TYPE_CHECKING:
    from opcert_runner.results.results import Results, SuiteInfo


@dataclass(frozen=True)
class Stale:
    entry: Entry
    cause: str


@dataclass(frozen=True)
class Gate:
    new: int
    known: int
    known_faults: int
    """The rest of the known cases are unsupported."""
    fixed: int
    regressions: int
    """The new non-passes among the cases that the baseline knew as they are now."""
    upgrades: int
    """Those in suites that have changed, or that it does not list."""
    undecided: int
    """Those that are one or the other, in suites of which there was only an excerpt. No update has seen the rest."""
    in_doubt: tuple[str, ...]
    """The suites of which there was only an excerpt, and whose fingerprints would bear on what is said here."""
    changed: tuple[str, ...]
    """The suites whose fingerprint is not the baseline's."""
    stale: tuple[Stale, ...]
    weakenings: tuple[str, ...]
    """How the archives test less than those that the baseline was written for."""
    breaches: tuple[str, ...]
    """Why the gate does not hold."""

    @property
    def holds(self) -> bool:
        return not self.breaches


def apply_gate(results: Results) -> Gate:
    baseline = results.baseline or Baseline()
    changed = tuple(suite.name for suite in results.suites if has_changed(baseline, suite))
    standings: Counter[Standing] = Counter()
    found: Counter[Entry] = Counter()
    passing: Counter[Entry] = Counter()
    excerpts = {suite.name: suite for suite in results.suites if suite.excerpt and suite.name in baseline.suites}
    in_doubt = {
        name for name, one in excerpts.items() if not baseline.suites[name].profile and _is_looser(baseline, one)
    }
    regressions = upgrades = undecided = known_faults = 0
    for case in results.cases:
        standing = standing_of(case, results.baseline)
        standings[standing] += 1
        if standing in (Standing.NEW, Standing.FIXED) and case.suite in excerpts:
            in_doubt.add(case.suite)
        if standing is Standing.NEW and case.suite in changed:
            upgrades += 1
        elif standing is Standing.NEW and case.suite in excerpts:
            undecided += baseline.knows(case)
        elif standing is Standing.NEW:
            regressions += baseline.knows(case)
        elif standing is Standing.FIXED:
            passing.update(listing.entry for listing in baseline.listings(case))
        elif standing is Standing.KNOWN:
            known_faults += is_wrong(case)
            found.update(entry for entry in baseline.patterns_for(case) if case.verdict in entry.verdicts)

    stale = tuple(
        Stale(entry, cause)
        for entry in baseline.entries
        if not entry.varies and (cause := _staleness(entry, found[entry], passing[entry], baseline, results))
    )
    weaker = tuple(weakenings(baseline, results.suites, results.selection, from_folder=results.from_folder))
    new, shard = standings[Standing.NEW], results.selection.shard
    went_wrong = (
        counted(new, "new non-pass", "new non-passes") if results.baseline else f"{counted(new, 'case')} went wrong"
    )
    breaches = {
        went_wrong: new,
        counted(len(stale), "stale entry", "stale entries"): stale,
        "the archives test less than the baseline's": weaker,
        "the run stopped early": not results.complete,
        "nothing passed": results.complete and not results.summary[Verdict.PASS] and (not shard or shard[1] == 1),
    }
    broken = tuple(breach for breach, applies in breaches.items() if applies)
    known, fixed = standings[Standing.KNOWN], standings[Standing.FIXED]
    counts = new, known, known_faults, fixed, regressions, upgrades, undecided
    return Gate(*counts, tuple(sorted(in_doubt)), changed, stale, weaker, broken)


def has_changed(baseline: Baseline, suite: SuiteInfo) -> bool:
    """Of a suite that was generated only in part, that is not known."""
    record = baseline.suites.get(suite.name)
    return bool(baseline.suites) and (record is None or not (suite.excerpt or record.is_of(suite.fingerprint)))


def weakenings(
    baseline: Baseline, suites: Collection[SuiteInfo], selection: Selection, *, from_folder: bool
) -> Iterator[str]:
    """Whoever names archives one by one has chosen them, so only a folder can lack a suite."""
    if from_folder and (missing := missing_suites(baseline, suites, selection)):
        yield (
            f"The baseline lists {some_of(missing)}, which the run lacks. "
            "To gate only some suites, name their archives or select them with -k."
        )
    if looser := [suite for suite in suites if _is_looser(baseline, suite)]:
        profiles = ", ".join(sorted({suite.profile for suite in looser}))
        yield f"The profile of {some_of([suite.name for suite in looser])} is {profiles}, looser than the baseline's."


def missing_suites(baseline: Baseline, suites: Collection[SuiteInfo], selection: Selection) -> list[str]:
    present = {suite.name for suite in suites}
    expected = [name for name, record in baseline.suites.items() if not record.absent]
    return [name for name in expected if name not in present and selection.may_take_from(name)]


def _is_looser(baseline: Baseline, suite: SuiteInfo) -> bool:
    """A fingerprint covers the profile. Where it differs and no profile is on record, the default is assumed."""
    record = baseline.suites.get(suite.name)
    if record is None or record.is_of(suite.fingerprint):
        return False
    return is_looser(suite.profile, record.profile or STANDARD.name)


def _staleness(entry: Entry, found: int, passing: int, baseline: Baseline, results: Results) -> str | None:
    if passing:
        return f"{counted(passing, 'case')} that it lists now {'passes' if passing == 1 else 'pass'}"
    if entry.name is not None or found == entry.count or (found and entry.count is None):
        return None
    if entry.count is not None and (found > entry.count or _met_all_cases(entry, baseline, results)):
        return f"it lists {counted(entry.count, 'case')}, but the run found {found:,}"
    return "it matches no case" if _met_all_cases(entry, baseline, results) else None


def _met_all_cases(entry: Entry, baseline: Baseline, results: Results) -> bool:
    present = {suite.name for suite in results.suites}
    return (
        results.complete
        and results.selection.is_everything
        and any(map(entry.match.may_reach, present))
        and not any(map(entry.match.may_reach, baseline.suites.keys() - present))
    )
