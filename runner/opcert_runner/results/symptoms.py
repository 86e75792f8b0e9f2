"""Group the cases that went wrong by what they show, and rank the groups by harm."""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from opcert_core.tags import IMPORTED
from opcert_runner.results.harm import GROSS, harm_of, rank_of
from opcert_runner.results.verdicts import CaseResult

WRONG_VALUES = "wrong values"

_ACCEPTED_INVALID = "accepted invalid arguments"
_PARTICULARS = re.compile(r"^run \d+ of \d+, |\[[^]]*\]|\w*\d\w*|\bbool\b|\W+")


def message_of(case: CaseResult) -> str:
    if case.mismatch is not None:
        return WRONG_VALUES
    line = case.detail.partition("\n")[0]
    return _ACCEPTED_INVALID if line.startswith(_ACCEPTED_INVALID) else line


def brief_message(case: CaseResult, length: int) -> str:
    return shortened(message_of(case), length)


def shortened(message: str, length: int) -> str:
    """Runtimes put the cause after their boilerplate, so a long message loses its middle."""
    message = " ".join(message.split())
    head = length // 4
    return message if len(message) <= length else f"{message[:head]}...{message[head + 3 - length :]}"


def symptom_of(case: CaseResult) -> str:
    """The message, less the operator, node, types, shapes and numbers, which differ between cases with one cause."""
    message = message_of(case)
    if IMPORTED in case.tags and "node" in case.params:
        message = re.sub(rf"(?<!\w){re.escape(str(case.params['node']))}(?![a-zA-Z])", "", message)
    return _PARTICULARS.sub("", re.sub(rf"\b({'|'.join(map(re.escape, case.ops))})\b", "", message))


def place_of(case: CaseResult) -> str:
    """Where wrong values are likely to have one cause: an operator, or one grid of graphs, which is one pattern."""
    return case.grid if case.is_graph else case.op


def distance_words(distance: float) -> str:
    if math.isinf(distance):
        return "NaN or inf"
    if distance >= 10:
        return f"{distance:.3g} times"
    return f"{distance:.0%}" if distance >= GROSS else f"{distance:.1e}"


@dataclass
class Group:
    worst: CaseResult
    count: int = 0
    ops: set[str] = field(default_factory=set)
    """For a graph, its grid; for a model's node, its ONNX operator."""
    dtypes: set[str] = field(default_factory=set)

    def add(self, case: CaseResult, place: str) -> None:
        self.count += 1
        self.ops.add(place)
        self.dtypes.add(case.dtype)
        self.worst = min(self.worst, case, key=rank_of)


def by_symptom(cases: Iterable[CaseResult], places: Mapping[str, str]) -> list[Group]:
    """Worst first. Within one harm, a message is one group in any operator, and wrong values are grouped by place.

    `places` has, by its id, the place of each case of a model.
    """
    groups: dict[tuple[object, ...], Group] = {}
    for case in cases:
        place = places.get(case.id) or place_of(case)
        key = harm_of(case), case.verdict, symptom_of(case), place if case.mismatch else ""
        groups.setdefault(key, Group(case)).add(case, place)
    return sorted(groups.values(), key=lambda group: (rank_of(group.worst), -group.count))
