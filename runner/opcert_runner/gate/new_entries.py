"""Draft one baseline entry for each likely cause among the non-passes that no entry explains."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from opcert_runner.gate.baseline import Entry
from opcert_runner.gate.match import Match
from opcert_runner.results.harm import distance_of
from opcert_runner.results.symptoms import brief_message, distance_words, message_of, symptom_of
from opcert_runner.results.verdicts import CaseResult, Verdict

UNEXPLAINED = "Not yet explained"
FEW = 3
"""So few cases are listed by id, since whatever else they share is likely to be chance."""
MOST_CONDITIONS = 4
LONGEST_MESSAGE = 160

Cases = Sequence[CaseResult]


@dataclass(frozen=True)
class Draft:
    match: Match
    cases: Cases


def new_entries(unlisted: Mapping[str, Cases], run: Cases) -> Iterator[tuple[Entry, Cases]]:
    """Each entry, as yet without a name, and its cases. `unlisted` has them under the reason that they had before."""
    peers = _grouped(run, lambda case: case.op)
    for former, cases in unlisted.items():
        declined = [case for case in cases if case.verdict is Verdict.UNSUPPORTED]
        graphs = [case for case in cases if case.is_graph and case.mismatch]
        wrong = [
            case for case in cases if case.verdict is not Verdict.UNSUPPORTED and not (case.is_graph and case.mismatch)
        ]
        for draft in (*_faults(wrong, peers), *_rewrites(graphs, peers), *_gaps(declined, run, peers)):
            yield Entry(draft.match, (draft.cases[0].verdict,), _reason(draft.cases, former)), draft.cases


def _faults(cases: Cases, peers: Mapping[Hashable, Cases]) -> Iterator[Draft]:
    """A message names its cause. Wrong values in two operators have one only if the same conditions bring them."""

    def cause(case: CaseResult) -> Hashable:
        return case.verdict, symptom_of(case), case.mismatch and case.op

    drafts: dict[Hashable, Draft] = {}
    for key, alike in _grouped(cases, cause).items():
        match = _described(alike, peers)
        conditions = replace(match, op=())
        if alike[0].mismatch and conditions != Match():
            key = repr(conditions)
        if twin := drafts.get(key):
            drafts[key] = Draft(replace(match, op=twin.match.op + match.op), [*twin.cases, *alike])
        else:
            drafts[key] = Draft(match, alike)
    yield from drafts.values()


def _rewrites(cases: Cases, peers: Mapping[Hashable, Cases]) -> Iterator[Draft]:
    """Wrong values of graphs. Each grid is a pattern, so two have one cause only under the same parameters."""
    drafts: dict[Hashable, Draft] = {}
    for alike in _grouped(cases, lambda case: (case.grid, case.diagnosis)).values():
        first, ids = alike[0], {case.id for case in alike}
        rivals = [case for case in peers[first.op] if case.grid == first.grid and case.id not in ids]
        match, _ = _narrowed(Match(), alike, rivals)
        key = first.diagnosis, repr(match) if match.params else first.grid
        together = [*drafts[key].cases, *alike] if key in drafts else alike
        drafts[key] = Draft(replace(match, id=tuple(dict.fromkeys(case.grid for case in together))), together)
    yield from drafts.values()


def _gaps(cases: Cases, run: Cases, peers: Mapping[Hashable, Cases]) -> Iterator[Draft]:
    """Missing operators are one entry, and so is a missing dtype or tag, whatever the backend says of each case."""
    accepted = [case for case in run if case.verdict is not Verdict.UNSUPPORTED]
    ops, tags = {case.op for case in accepted}, {tag for case in accepted for tag in case.tags}
    dtypes = {case.dtype for case in accepted}
    while cases:
        lacking = sorted({case.op for case in cases} - ops)
        features = [Match(dtype=(dtype,)) for dtype in sorted({case.dtype for case in cases} - dtypes)]
        features += [Match(tag=(tag,)) for tag in sorted({tag for case in cases for tag in case.tags} - tags)]
        if lacking:
            by_exception = 0 < len(ops) < len(lacking) / 2
            features.insert(0, Match(without_op=tuple(sorted(ops))) if by_exception else Match(op=tuple(lacking)))
        if not features:
            break
        drafts = (Draft(match, [case for case in cases if match.covers(case)]) for match in features)
        largest = max(drafts, key=lambda draft: len(draft.cases))
        yield largest
        cases = [case for case in cases if not largest.match.covers(case)]

    kernels = {(case.op, case.dtype) for case in accepted}

    def cause(case: CaseResult) -> Hashable:
        return symptom_of(case) if (case.op, case.dtype) in kernels else ("dtype", case.dtype)

    for alike in _grouped(cases, cause).values():
        yield Draft(_described(alike, peers), alike)


def _described(cases: Cases, peers: Mapping[Hashable, Cases]) -> Match:
    """A short match that covers all of `cases`, and few other cases of their operators."""
    match = Match(op=tuple(sorted({case.op for case in cases})))
    ids = dict.fromkeys(case.id for case in cases)
    rivals = [case for op in match.op for case in peers[op] if case.id not in ids]
    match, rivals = _narrowed(match, cases, rivals)
    if len(cases) <= FEW and (rivals or match.params or match.attrs or match.id):
        return Match(op=match.op, id=tuple(ids))
    return match


def _narrowed(match: Match, cases: Cases, rivals: list[CaseResult]) -> tuple[Match, list[CaseResult]]:
    """With the conditions that all of `cases` meet and that shut out most `rivals`; and the rivals that are left."""
    conditions = list(_shared(cases))
    for _ in range(MOST_CONDITIONS):
        left = [[case for case in rivals if condition.covers(case)] for condition in conditions]
        best = min(range(len(left)), key=lambda number: len(left[number]))
        if len(left[best]) >= 0.75 * len(rivals):
            break
        match, rivals = _both(match, conditions[best]), left[best]
    return match, rivals


def _shared(cases: Cases) -> Iterator[Match]:
    """Conditions that all of `cases` meet, the most telling first."""
    first = cases[0]
    yield Match(dtype=tuple(sorted({case.dtype for case in cases})))
    candidates = [
        *(Match(tag=(tag,)) for tag in first.tags),
        *(Match(attrs={name: value}) for name, value in first.attrs.items()),
        *(Match(params={name: value}) for name, value in first.params.items() if len(str(value)) < 40),
    ]
    yield from (condition for condition in candidates if all(map(condition.covers, cases)))
    for places in ({case.grid for case in cases}, {case.suite for case in cases}):
        if len(places) <= FEW:
            yield Match(id=tuple(sorted(places)))
            break


def _both(match: Match, condition: Match) -> Match:
    joined: dict[str, Any] = {
        "dtype": match.dtype or condition.dtype,
        "id": match.id or condition.id,
        "tag": match.tag + condition.tag,
        "attrs": {**match.attrs, **condition.attrs},
        "params": {**match.params, **condition.params},
    }
    return replace(match, **joined)


def _reason(cases: Cases, former: str) -> str:
    """A backend that declines a case says why. Any other cause is for a person to find."""
    examples = {symptom_of(case): brief_message(case, LONGEST_MESSAGE) for case in reversed(cases)}
    said = [examples[symptom] for symptom, _ in Counter(map(symptom_of, cases)).most_common(2) if examples[symptom]]
    if cases[0].verdict is not Verdict.UNSUPPORTED:
        reason = ": ".join([UNEXPLAINED, *said[:1]])
        if distance := max(map(distance_of, cases)):
            reason += ", with NaN or infinity" if math.isinf(distance) else f", off by {distance_words(distance)}"
        if len(diagnoses := {case.diagnosis for case in cases}) == 1 and cases[0].diagnosis:
            reason += f". Diagnosis: {diagnoses.pop().removesuffix('.')}"
    else:
        said = said or ["Declined"]
        reason = "; ".join(said) + ("; and the like" if len(set(map(message_of, cases))) > len(said) else "")
    return f"{reason}. {former}" if former else reason


def _grouped(cases: Iterable[CaseResult], key: Callable[[CaseResult], Hashable]) -> dict[Hashable, list[CaseResult]]:
    groups: dict[Hashable, list[CaseResult]] = defaultdict(list)
    for case in cases:
        groups[key(case)].append(case)
    return groups
