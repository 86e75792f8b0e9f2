"""Rewrite a baseline to fit a run, keeping its reasons and whatever the run did not see."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from opcert_core.case import Heading
from opcert_runner.gate.baseline import Baseline, Entry, Match
from opcert_runner.gate.gate import seen_whole
from opcert_runner.gate.patterns import cover, gist
from opcert_runner.results import Results
from opcert_runner.traits import TraitIndex, bit_set, members, traits_of
from opcert_runner.verdicts import CaseResult, Verdict

UNEXPLAINED = "Not yet explained"


def updated_baseline(old: Baseline, results: Results, headings: Iterable[Heading]) -> Baseline:
    """`headings` are of every case in the run's archives, selected or not."""
    fingerprints = {suite.name: suite.fingerprint for suite in results.suites}
    absent = old.suites.keys() - fingerprints.keys()
    full = results.complete and results.selection.is_everything
    kept = Baseline(entries=tuple(_revised(old, results, absent, full=full)))

    ran = {case.id: case.verdict for case in results.cases}
    unlisted = {
        case.id: case for case in results.cases if case.verdict is not Verdict.PASS and not kept.entry_for(case)
    }
    added = _new_entries(old, unlisted, ran, headings, confine=bool(absent)) if unlisted else ()
    suites = {**old.suites, **fingerprints} if full else {**fingerprints, **old.suites}
    return Baseline(suites, (*kept.entries, *added), old.preamble)


def _revised(old: Baseline, results: Results, absent: set[str], *, full: bool) -> Iterator[Entry]:
    found: Counter[Entry] = Counter()
    departed: dict[Entry, list[CaseResult]] = defaultdict(list)
    for case in results.cases:
        for entry in old.matching(case):
            if case.verdict in entry.verdicts:
                found[entry] += 1
            elif case.verdict is Verdict.PASS or not old.entry_for(case):
                departed[entry].append(case)

    for entry in old.entries:
        if entry.varies:
            yield entry
        elif full and seen_whole(entry, absent):
            if found[entry] and not any(case.verdict is Verdict.PASS for case in departed[entry]):
                yield replace(entry, count=found[entry])
        else:
            count = None if entry.count is None else max(entry.count - len(departed[entry]), found[entry])
            match = _without(entry.match, [case.id for case in departed[entry]])
            if match is not None and count != 0:
                yield replace(entry, match=match, count=count)


def _without(match: Match, ids: list[str]) -> Match | None:
    listed = tuple(glob for glob in match.id if glob not in ids)
    if match.id and not listed:
        return None
    return replace(match, id=listed, without_id=(*match.without_id, *(one for one in ids if one not in match.id)))


def _new_entries(
    old: Baseline,
    unlisted: dict[str, CaseResult],
    ran: dict[str, Verdict],
    headings: Iterable[Heading],
    *,
    confine: bool,
) -> Iterator[Entry]:
    index = TraitIndex()
    suites: list[str] = []
    groups: dict[tuple[Verdict, str | None], dict[int, CaseResult]] = defaultdict(dict)
    alike: dict[Verdict | None, list[int]] = defaultdict(list)
    for heading in headings:
        position = index.add(traits_of(heading))
        suites.append(heading.suite)
        if case := unlisted.get(heading.id):
            entry = old.entry_for(case)
            groups[case.verdict, entry.reason if entry else None][position] = case
        elif not any(entry.varies for entry in old.matching(heading)):
            alike[ran.get(heading.id)].append(position)

    for (verdict, reason), cases in groups.items():
        # A pattern may overlap entries that are already there, which often lets it be much simpler.
        allowed = bit_set(cases) | (bit_set(alike[verdict]) if verdict is Verdict.UNSUPPORTED else 0)
        for pattern in cover(index, cases, forbidden=index.having([]) & ~allowed):
            match, matched = pattern.match, list(members(pattern.cases))
            if confine and not match.id:
                match = replace(match, id=tuple(sorted({f"{suites[position]}/*" for position in matched})))
            said = gist(cases[position] for position in matched if position in cases)
            yield Entry(match, (verdict,), reason or _first_reason(verdict, said), len(matched))


def _first_reason(verdict: Verdict, said: list[str]) -> str:
    """A backend that declines a case says why. Any other cause is for a person to find."""
    if verdict is Verdict.UNSUPPORTED:
        return "; ".join(said[:3])[:300] + "; and more" * (len(said) > 3) or "Declined"
    return ": ".join([UNEXPLAINED, *said[:1]])[:300]
