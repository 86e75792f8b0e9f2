"""A baseline: entries that explain the known non-passes, and a record of which cases each entry stands for."""

import base64
import hashlib
import math
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from opcert_core.case import Heading
from opcert_core.deviation import Deviation
from opcert_runner.gate.match import Match, MatchIndex
from opcert_runner.results.verdicts import CaseResult, Verdict

FINGERPRINT_DIGITS = 16


def case_key(case_id: str) -> str:
    """Eight characters that stand for a case in the record of its suite."""
    digest = hashlib.sha256(case_id.encode(errors="backslashreplace")).digest()
    return base64.urlsafe_b64encode(digest[:6]).decode()


class Reach(StrEnum):
    """Where an entry that began as a pattern still acts as one, on the cases that no update has seen."""

    ANYWHERE = "anywhere"
    INHERITED = "inherited"


@dataclass(frozen=True, eq=False)
class Entry:
    match: Match
    verdicts: tuple[Verdict, ...]
    reason: str = ""
    name: str | None = None
    """By which the record lists its cases. Without one, the entry is a pattern: it covers all that it matches."""
    unseen: Reach | None = None
    count: int | None = None
    varies: bool = False
    """It depends on the machine, so its cases may pass, and may be wrong by any amount up to `worst`."""
    worst: float | None = None
    source: str = ""
    """Its file and line."""

    @property
    def is_counted(self) -> bool:
        return self.count is not None and self.name is None and not self.varies


@dataclass(frozen=True)
class Listing:
    """What one entry says of one case."""

    entry: Entry
    deviation: Deviation | None = None

    def admits(self, result: CaseResult) -> bool:
        return result.verdict in self.entry.verdicts and not self.is_exceeded(result)

    def is_exceeded(self, result: CaseResult) -> bool:
        if result.deviation is None:
            return False
        if self.entry.worst is not None and result.deviation.worst > self.entry.worst:
            return True
        return self.deviation is not None and not self.entry.varies and result.deviation.exceeds(self.deviation)


Pins = Mapping[str, Deviation | None]
"""Cases by their `case_key`, each with how wrong it was."""


@dataclass(frozen=True)
class Record:
    """What the updates saw of one suite. A case that was seen, and that no entry lists, passed."""

    fingerprint: str
    profile: str | None = None
    cases: Mapping[str, Pins | None] = field(default_factory=dict)
    """By the name of an entry. None stands for every other case that the entry matches."""
    seen: frozenset[str] | None = None
    """None if all its cases were."""
    inherited: bool = False
    """It was first listed by its fingerprint alone, so the patterns speak for every case that is not `seen`."""
    absent: bool = False
    """The last update of its folder lacked it, so no run needs to have it."""
    declined: bool = False
    """The backend accepted none of the cases seen."""

    def has_seen(self, key: str) -> bool:
        return self.seen is None or key in self.seen

    def is_of(self, fingerprint: str) -> bool:
        return fingerprint[:FINGERPRINT_DIGITS] == self.fingerprint[:FINGERPRINT_DIGITS]

    @cached_property
    def pins(self) -> dict[str, tuple[str, Deviation | None]]:
        return {key: (name, known) for name, pins in self.cases.items() for key, known in (pins or {}).items()}

    @cached_property
    def wholesale(self) -> list[str]:
        return [name for name, pins in self.cases.items() if pins is None]


@dataclass(frozen=True, eq=False)
class Baseline:
    suites: Mapping[str, Record] = field(default_factory=dict)
    entries: tuple[Entry, ...] = ()

    def listings(self, case: Heading) -> list[Listing]:
        """They follow from the case alone, so every kind of run gets the same."""
        patterns = self.patterns_for(case)
        varying = [Listing(entry) for entry in patterns if entry.varies]
        if recorded := self.recorded(case):
            return [recorded, *varying]
        firm = [entry for entry in patterns if not entry.varies]
        by_id = [entry for entry in firm if entry.match.names(case)]
        return [*(Listing(entry, self._deviation(case)) for entry in by_id or firm), *varying]

    def entry_for(self, result: CaseResult) -> Entry | None:
        """The first entry that admits this result."""
        return next((listing.entry for listing in self.listings(result) if listing.admits(result)), None)

    def matching(self, case: Heading) -> list[Entry]:
        """The entries whose `match` covers the case, whatever the record says."""
        return self._entries.covering(case)

    def has_like(self, result: CaseResult) -> bool:
        """For a case of no suite: whether an entry matches it, and stands for some case that is at least as wrong."""
        return any(
            Listing(entry, known).admits(result)
            for entry in self.matching(result)
            for known in self._deviations.get(entry.name) or [None]
        )

    def recorded(self, case: Heading) -> Listing | None:
        """What the record says of the case, unless a person has since deleted or narrowed its entry."""
        record = self.suites.get(case.suite)
        if record is None or not record.cases:
            return None
        key = case_key(case.id)
        candidates: list[tuple[str, Deviation | None]] = []
        if key in record.pins:
            candidates = [record.pins[key]]
        elif record.has_seen(key):
            candidates = [(name, None) for name in record.wholesale]
        for name, deviation in candidates:
            if name in self.named and self.named[name].match.covers(case):
                return Listing(self.named[name], deviation)
        return None

    def patterns_for(self, case: Heading) -> list[Entry]:
        return [entry for entry in self._patterns.covering(case) if self._reaches(entry, case)]

    def knows(self, case: Heading) -> bool:
        """Whether the case is taken to have passed if no entry lists it. Without a record, every case is."""
        record = self.suites.get(case.suite)
        if record is None:
            return not self.suites
        return record.inherited or record.has_seen(case_key(case.id))

    @cached_property
    def named(self) -> dict[str, Entry]:
        return {entry.name: entry for entry in self.entries if entry.name is not None}

    @cached_property
    def _entries(self) -> MatchIndex[Entry]:
        return MatchIndex((entry.match, entry) for entry in self.entries)

    @cached_property
    def _deviations(self) -> dict[str | None, list[Deviation | None]]:
        """Of each entry's cases, by the worst error alone. The total grows with the size of a case."""
        found: dict[str | None, list[Deviation | None]] = defaultdict(list)
        for record in self.suites.values():
            for name, known in record.pins.values():
                found[name].append(known and Deviation(known.worst, math.inf))
        return found

    @cached_property
    def _patterns(self) -> MatchIndex[Entry]:
        return MatchIndex((entry.match, entry) for entry in self.entries if entry.name is None or entry.unseen)

    def _deviation(self, case: Heading) -> Deviation | None:
        """It stays on record when a person replaces the case's entry with a pattern."""
        pins = self.suites[case.suite].pins if case.suite in self.suites else {}
        return pins.get(case_key(case.id), ("", None))[1]

    def _reaches(self, entry: Entry, case: Heading) -> bool:
        record = self.suites.get(case.suite)
        if entry.name is None:  # a count was taken in the suites that are listed, so it says nothing of any other
            return record is not None or not (self.suites and entry.is_counted)
        if record is None:
            return entry.unseen is Reach.ANYWHERE
        return not record.has_seen(case_key(case.id)) and (record.inherited or entry.unseen is Reach.ANYWHERE)
