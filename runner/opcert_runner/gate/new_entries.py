"""Baseline entries for the non-passes that no entry lists yet."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from opcert_core.case import Heading
from opcert_runner.gate.baseline import Baseline, Entry
from opcert_runner.gate.patterns import cover, gist
from opcert_runner.traits import TraitIndex, bit_set, members, traits_of
from opcert_runner.verdicts import CaseResult, Verdict

UNEXPLAINED = "Not yet explained"


def new_entries(
    old: Baseline,
    unlisted: dict[str, CaseResult],
    ran: dict[str, Verdict],
    headings: Iterable[Heading],
    *,
    confine: bool,
) -> Iterator[Entry]:
    """`ran` has each selected case's verdict. With `confine`, an entry reaches no suite but those that it needs."""
    index = TraitIndex()
    suites: list[str] = []
    groups: dict[tuple[Verdict, str | None], dict[int, CaseResult]] = defaultdict(dict)
    alike: dict[Verdict | None, list[int]] = defaultdict(list)
    for heading in headings:
        position = index.add(traits_of(heading))
        suites.append(heading.suite)
        if case := unlisted.get(heading.id):
            groups[case.verdict, _inherited_reason(old, case)][position] = case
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


def _inherited_reason(old: Baseline, case: CaseResult) -> str | None:
    if entry := old.entry_for(case):
        return entry.reason
    explained = (entry for entry in old.matching(case) if entry.reason and Verdict.UNSUPPORTED not in entry.verdicts)
    return next((f"{UNEXPLAINED}. As {entry.verdicts[0]} it was: {entry.reason}" for entry in explained), None)


def _first_reason(verdict: Verdict, said: list[str]) -> str:
    """A backend that declines a case says why. Any other cause is for a person to find."""
    if verdict is Verdict.UNSUPPORTED:
        return "; ".join(said[:3])[:300] + "; and more" * (len(said) > 3) or "Declined"
    return ": ".join([UNEXPLAINED, *said[:1]])[:300]
