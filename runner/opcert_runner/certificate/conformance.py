"""How a backend did on each operator, dtype and tag."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from opcert_core.case import Heading
from opcert_core.tags import Tag
from opcert_runner.verdicts import CaseResult, Verdict

Key: TypeAlias = tuple[str, str, str]
"""An operator, a dtype and a tag."""


class Status(StrEnum):
    CONFORMANT = "conformant"
    PARTIAL = "partial"
    NONCONFORMANT = "nonconformant"
    UNSUPPORTED = "unsupported"


@dataclass(frozen=True)
class Cell:
    op: str
    dtype: str
    tag: str
    passed: int
    declined: int
    failed: int
    """With `fail`, `error`, `crash` or `timeout`."""

    @property
    def key(self) -> Key:
        return self.op, self.dtype, self.tag

    @property
    def status(self) -> Status:
        if self.failed:
            return Status.NONCONFORMANT
        if not self.passed:
            return Status.UNSUPPORTED
        return Status.PARTIAL if self.declined else Status.CONFORMANT


def keys_of(case: Heading) -> list[Key]:
    """A case counts under each of its tags, but not under a spec's own labels."""
    return [(case.op, case.dtype, tag.value) for tag in Tag if tag in case.tags]


def tally(cases: Iterable[CaseResult]) -> tuple[Cell, ...]:
    counts: dict[Key, Counter[Verdict]] = defaultdict(Counter)
    for case in cases:
        for key in keys_of(case):
            counts[key][case.verdict] += 1
    cells = []
    for key, verdicts in sorted(counts.items()):
        passed, declined = verdicts[Verdict.PASS], verdicts[Verdict.UNSUPPORTED]
        cells.append(Cell(*key, passed, declined, verdicts.total() - passed - declined))
    return tuple(cells)


def default_claim(cells: Sequence[Cell]) -> frozenset[Key]:
    """Every `core` case of each operator and dtype of which the backend accepted any case."""
    accepted = {(cell.op, cell.dtype) for cell in cells if cell.status is not Status.UNSUPPORTED}
    return frozenset(cell.key for cell in cells if cell.tag == Tag.CORE and (cell.op, cell.dtype) in accepted)
