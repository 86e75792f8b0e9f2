"""Group the cases that changed between two runs, so that many changes of one cause read as one."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from opcert_runner.results.causes import FEW
from opcert_runner.results.difference import SETBACKS, Change, Difference, Pair
from opcert_runner.results.harm import rank_of
from opcert_runner.results.symptoms import Group, place_of, symptom_of
from opcert_runner.results.verdicts import CaseResult

WIDESPREAD = 4
"""If this many operators change, each in several cases of the same one dtype, the dtype is the likelier cause."""


@dataclass(frozen=True, eq=False)
class ChangeGroup:
    change: Change
    pairs: list[Pair]
    """Worst first."""
    symptom: Group
    """Of what the cases of a setback do now, and of what those of a gain did before."""


def change_groups(difference: Difference, change: Change) -> list[ChangeGroup]:
    """Worst first. One message is one group, in any operator. Wrong values are grouped by operator, or by dtype."""
    places = difference.new.model_topics
    alike: dict[tuple[object, ...], list[Pair]] = defaultdict(list)
    for pair in difference.changes[change]:
        case = _telling(change, pair)
        alike[case.verdict, symptom_of(case), _place(case, places) if case.mismatch else ""].append(pair)
    groups = [_group(change, pairs, places) for pairs in _joined_by_dtype(change, list(alike.values()))]
    return sorted(groups, key=_rank)


def _telling(change: Change, pair: Pair) -> CaseResult:
    return pair.new if change in SETBACKS else pair.old


def _place(case: CaseResult, places: Mapping[str, str]) -> str:
    return places.get(case.id) or place_of(case)


def _joined_by_dtype(change: Change, groups: list[list[Pair]]) -> Iterator[list[Pair]]:
    in_one_dtype: dict[str, list[list[Pair]]] = defaultdict(list)
    for pairs in groups:
        dtype, *others = {pair.new.dtype for pair in pairs}
        if others or len(pairs) < FEW or _telling(change, pairs[0]).mismatch is None:
            yield pairs
        else:
            in_one_dtype[dtype].append(pairs)
    for some in in_one_dtype.values():
        yield from [[pair for pairs in some for pair in pairs]] if len(some) >= WIDESPREAD else some


def _group(change: Change, pairs: list[Pair], places: Mapping[str, str]) -> ChangeGroup:
    ranked = sorted(pairs, key=lambda pair: rank_of(_telling(change, pair)))
    symptom = Group(_telling(change, ranked[0]))
    for case in (_telling(change, pair) for pair in ranked):
        symptom.add(case, _place(case, places))
    return ChangeGroup(change, ranked, symptom)


def _rank(group: ChangeGroup) -> tuple[object, ...]:
    """Of two groups with one harm, the larger comes first."""
    harm, *_ = rank = rank_of(group.symptom.worst)
    return harm, -len(group.pairs), rank
