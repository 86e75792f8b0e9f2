"""Fit a baseline to a run. An entry's match and reason are never changed, and nor is what the run did not select."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import groupby

from opcert_core.case import Heading
from opcert_core.errors import OpcertError
from opcert_runner.gate.attribution import Attribution
from opcert_runner.gate.baseline import Baseline, Entry, Reach, Record
from opcert_runner.gate.gate import missing_suites
from opcert_runner.gate.recording import updated_record
from opcert_runner.results.results import Results

Headings = Callable[[], Iterable[Heading]]
"""Gives every case of the run's archives, selected or not, suite by suite."""


@dataclass(frozen=True)
class Update:
    kept: tuple[Entry | None, ...]
    """What becomes of each old entry: None if it is removed."""
    added: tuple[Entry, ...]
    suites: Mapping[str, Record]


def plan_update(old: Baseline, results: Results, headings: Headings) -> Update:
    selected = {case.suite for case in results.cases}
    present = {suite.name: suite for suite in results.suites}
    whole_folder = results.complete and results.selection.is_everything and results.from_folder
    gone = missing_suites(old, results.suites, results.selection) if whole_folder else []
    unopened = {suite: record for suite, record in old.suites.items() if suite not in present}
    expected = [suite for suite, record in unopened.items() if not record.absent and suite not in gone]
    recordable = _recordable(old, selected, expected, headings)
    attribution = Attribution(old, results, set(recordable))
    names = _names([*recordable, *attribution.added], old)

    suites = dict(old.suites)
    for suite, cases in groupby(headings(), key=lambda case: case.suite):
        if suite in selected:
            suites[suite] = updated_record(old, present[suite], list(cases), attribution.listings, names)

    for suite in gone:
        suites[suite] = replace(suites[suite], absent=True)

    saw_all = whole_folder and all(record.seen is None for record in unopened.values())
    fates = _Fates(old, suites, attribution, saw_all=saw_all)
    kept = tuple(fates.of(entry, names[entry]) if entry in names else entry for entry in old.entries)
    if None in kept and results.selection.is_everything and not results.summary["pass"]:
        raise OpcertError("nothing passed, and to fit such a run the baseline would lose entries; it is left as it was")
    added = tuple(replace(entry, name=names[entry]) for entry in attribution.added)
    return Update(kept, added, dict(sorted(suites.items())))


def _recordable(old: Baseline, selected: Collection[str], unopened: Collection[str], headings: Headings) -> list[Entry]:
    """A pattern stays one while it may cover a case that is on record as passing, and that this update cannot list."""
    elsewhere = {suite for suite, record in old.suites.items() if suite not in selected and record.seen != frozenset()}
    unknown = elsewhere.intersection(unopened)
    covering = {entry for case in headings() if case.suite in elsewhere for entry in old.patterns_for(case)}

    def can_record(pattern: Entry) -> bool:
        reaches = pattern.match.may_reach
        is_needed = pattern.varies or pattern in covering or any(map(reaches, unknown))
        return not is_needed and any(map(reaches, selected))

    return [entry for entry in old.entries if entry.name is not None or can_record(entry)]


def _names(entries: list[Entry], old: Baseline) -> dict[Entry, str]:
    """The name of a deleted entry is not given again while it is on record, since its cases would come along."""
    names = {entry: entry.name for entry in entries if entry.name is not None}
    taken = {*names.values(), *(name for record in old.suites.values() for name in record.cases)}
    turns: Counter[str] = Counter()
    for entry in entries:
        match = entry.match
        subjects = [values for values in (match.op, match.dtype, match.tag, match.id) if values] or [("operators",)]
        subject = min(subjects, key=len)[0].partition("/")[0].rstrip("_*")
        stem = re.sub(r"\W+", "-", f"{subject}-{entry.verdicts[0]}").strip("-")
        while entry not in names:
            turns[stem] += 1
            name = stem if turns[stem] == 1 else f"{stem}-{turns[stem]}"
            if name not in taken:
                taken.add(name)
                names[entry] = name
    return names


class _Fates:
    """What becomes of the old entries whose cases are on record."""

    def __init__(self, old: Baseline, suites: Mapping[str, Record], attribution: Attribution, *, saw_all: bool) -> None:
        self._old, self._attribution, self._saw_all = old, attribution, saw_all
        self._had_cases = {name for record in old.suites.values() for name in record.cases}
        self._has_cases = {name for record in suites.values() for name in record.cases}
        self._inherited = [suite for suite, record in suites.items() if record.inherited]
        self._seen_whole = {suite for suite, record in suites.items() if record.seen is None}

    def of(self, entry: Entry, name: str) -> Entry | None:
        unseen = self._reach(entry)
        if unseen or name in self._has_cases or self._is_spare(entry):
            return replace(entry, name=name, unseen=unseen, count=None)
        return None

    def _reach(self, entry: Entry) -> Reach | None:
        """A pattern stops being one once updates have seen every case that it was written for."""
        reach = entry.unseen
        if entry.name is None:
            reach = Reach.INHERITED if entry.is_counted and self._old.suites else Reach.ANYWHERE
        if reach is Reach.INHERITED:
            return reach if any(map(entry.match.may_reach, self._inherited)) else None
        is_met = self._saw_all and entry in self._attribution.met
        return None if is_met or entry.match.confined_to(self._seen_whole) else reach

    def _is_spare(self, entry: Entry) -> bool:
        """Whether an entry without cases may yet be right, so that its reason must not be lost."""
        if entry.name in self._had_cases:
            return False
        was_pattern = entry.name is None or entry.unseen is not None
        return entry in self._attribution.borne_out or not (was_pattern or self._saw_all)
