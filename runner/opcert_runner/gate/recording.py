"""Bring the record of one suite up to date."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from opcert_core.case import Heading
from opcert_core.profile import STANDARD, is_looser
from opcert_runner.gate.baseline import FINGERPRINT_DIGITS, Baseline, Entry, Listing, Pins, Record, case_key
from opcert_runner.results.results import SuiteInfo
from opcert_runner.results.verdicts import Verdict

Seen = Mapping[Heading, Listing | None]


def updated_record(
    old: Baseline,
    suite: SuiteInfo,
    cases: Sequence[Heading],
    ran: Mapping[str, Listing | None],
    names: Mapping[Entry, str],
) -> Record:
    """`cases` is the whole suite. Those that did not run keep what the baseline said of them."""
    before = old.suites.get(suite.name, Record(suite.fingerprint, suite.profile, seen=frozenset()))
    earlier = [case for case in cases if case.id not in ran and before.has_seen(case_key(case.id))]
    seen = {case: next((one for one in old.listings(case) if one.entry in names), None) for case in earlier}
    seen |= {case: ran[case.id] for case in cases if case.id in ran}
    is_whole = len(seen) == len(cases)
    inherited = before.inherited and not is_whole
    is_current = before.is_of(suite.fingerprint) or not (earlier or inherited)
    is_loosened = is_looser(suite.profile, before.profile or STANDARD.name)
    return Record(
        fingerprint=(suite.fingerprint if is_current else before.fingerprint)[:FINGERPRINT_DIGITS],
        profile=suite.profile if is_current or is_loosened else before.profile,
        cases=_by_entry(seen, names),
        seen=None if is_whole else frozenset(case_key(case.id) for case in seen),
        inherited=inherited,
        declined=all(listing and _is_gap(listing.entry) for listing in seen.values()),
    )


def _by_entry(seen: Seen, names: Mapping[Entry, str]) -> dict[str, Pins | None]:
    """Declined cases are not listed one by one if their entry's match picks them out."""
    owned: dict[Entry, dict[Heading, Listing]] = defaultdict(dict)
    for case, listing in seen.items():
        if listing:
            owned[listing.entry][case] = listing
    unlisted = [case for case, listing in seen.items() if listing is None]
    wholesale: list[Entry] = []
    written: dict[str, Pins | None] = {}
    for entry, cases in sorted(owned.items(), key=lambda item: names[item[0]]):
        if (
            _is_gap(entry)
            and not any(map(entry.match.covers, unlisted))
            and not any(earlier.match.covers(case) for earlier in wholesale for case in cases)
        ):
            wholesale.append(entry)
            written[names[entry]] = None
        else:
            written[names[entry]] = {case_key(case.id): listing.deviation for case, listing in cases.items()}
    return written


def _is_gap(entry: Entry) -> bool:
    return entry.verdicts == (Verdict.UNSUPPORTED,) and not entry.varies
