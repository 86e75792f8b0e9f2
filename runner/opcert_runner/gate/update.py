"""Rewrite a baseline to fit a run, keeping its reasons and whatever the run did not see."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from opcert_core.case import Heading
from opcert_core.errors import OpcertError
from opcert_runner.gate.baseline import Baseline, Entry, Match
from opcert_runner.gate.gate import seen_whole
from opcert_runner.gate.new_entries import new_entries
from opcert_runner.results import Results
from opcert_runner.verdicts import CaseResult, Verdict

Headings = Callable[[], Iterable[Heading]]
"""Gives every case of the run's archives, selected or not."""


def updated_baseline(old: Baseline, results: Results, headings: Headings) -> Baseline:
    fingerprints = {suite.name: suite.fingerprint for suite in results.suites}
    absent = old.suites.keys() - fingerprints.keys()
    full = results.complete and results.selection.is_everything
    ran = {case.id: case.verdict for case in results.cases}

    revised = list(_revised(old, results, absent, full=full))
    if len(revised) < len(old.entries) and results.selection.is_everything and not results.summary["pass"]:
        raise OpcertError("nothing passed, and to fit such a run the baseline would lose entries; it is left as it was")
    newcomers = fingerprints.keys() - old.suites.keys() if old.suites else set()
    kept = Baseline(entries=tuple(_extended(revised, newcomers, ran, headings)))

    unlisted = {
        case.id: case for case in results.cases if case.verdict is not Verdict.PASS and not kept.entry_for(case)
    }
    added = new_entries(replace(old, suites={}), unlisted, ran, headings(), confine=bool(absent)) if unlisted else ()
    suites = {**old.suites, **fingerprints} if full else {**fingerprints, **old.suites}
    return Baseline(suites, (*kept.entries, *added), old.preamble)


def _revised(old: Baseline, results: Results, absent: set[str], *, full: bool) -> Iterator[Entry]:
    """Each entry that still holds, as far as the suites that the baseline lists are concerned."""
    found: Counter[Entry] = Counter()
    departed: dict[Entry, list[CaseResult]] = defaultdict(list)
    for case in results.cases:
        for entry in old.matching(case):
            if case.verdict in entry.verdicts:
                found[entry] += 1
            elif case.verdict is Verdict.PASS or not old.entry_for(case):
                departed[entry].append(case)

    changed = {
        suite.name for suite in results.suites if old.suites.get(suite.name, suite.fingerprint) != suite.fingerprint
    }
    for entry in old.entries:
        if entry.varies:
            yield entry
        elif full and seen_whole(entry, absent):
            if found[entry] and not any(case.verdict is Verdict.PASS for case in departed[entry]):
                yield replace(entry, count=found[entry])
        else:
            # In a suite that has changed, there is no telling whether the entry ever counted a case.
            gone = sum(case.suite not in changed for case in departed[entry])
            count = None if entry.count is None else max(entry.count - gone, found[entry])
            match = _without(entry.match, [case.id for case in departed[entry]])
            if match is not None and count != 0:
                yield replace(entry, match=match, count=count)


def _without(match: Match, ids: list[str]) -> Match | None:
    listed = tuple(glob for glob in match.id if glob not in ids)
    if match.id and not listed:
        return None
    return replace(match, id=listed, without_id=(*match.without_id, *(one for one in ids if one not in match.id)))


def _extended(
    entries: list[Entry], newcomers: set[str], ran: dict[str, Verdict], headings: Headings
) -> Iterator[Entry]:
    """An entry takes in a suite that is new to the baseline only if it is right about every case there."""
    everywhere = Baseline(entries=tuple(entries))
    verdicts: dict[Entry, dict[str, list[Verdict | None]]] = defaultdict(lambda: defaultdict(list))
    for case in headings() if newcomers else ():
        for entry in everywhere.matching(case) if case.suite in newcomers else ():
            verdicts[entry][case.suite].append(ran.get(case.id))
    for entry in entries:
        if not entry.is_counted:
            yield entry
            continue
        right = {suite: len(some) for suite, some in verdicts[entry].items() if set(some) <= set(entry.verdicts)}
        barred = tuple(f"{suite}/*" for suite in verdicts[entry] if suite not in right)
        match = replace(entry.match, without_id=entry.match.without_id + barred)
        yield replace(entry, match=match, count=(entry.count or 0) + sum(right.values()))
