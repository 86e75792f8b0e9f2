"""How a backend did on each operator, dtype and tag, and on a claim."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import TypeAlias

from opcert_core.tags import Tag
from opcert_runner.certificate.claim import Claim, Item, When
from opcert_runner.results.verdicts import CaseResult, Verdict

Key: TypeAlias = tuple[str, str, str]
"""An operator or a graph suite, a dtype and a tag."""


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


@dataclass(frozen=True, eq=False)
class Finding:
    """What some results show of a claim."""

    claim: Claim
    cases: tuple[CaseResult, ...]
    """Those that are claimed, and not waived."""
    cells: tuple[Cell, ...]
    """Of these cases alone, under the tags by which they are claimed."""
    waived: tuple[tuple[CaseResult, ...], ...]
    """The cases that each waiver takes out."""
    whole: bool
    """The archives hold every case that the claim needs."""

    @property
    def unmet(self) -> tuple[Cell, ...]:
        return tuple(cell for cell in self.cells if cell.status is not Status.CONFORMANT)

    @property
    def met(self) -> bool:
        return self.whole and bool(self.cases) and not self.unmet


def is_declined(case: CaseResult) -> bool:
    return case.verdict is Verdict.UNSUPPORTED


def stated_under(case: CaseResult) -> tuple[str, ...]:
    """The tags to whose statuses a case counts.

    A plugin that does not expect an extension loses no other status, and a graph is no case of an operator.
    """
    return next(((tag.value,) for tag in (Tag.EXTENSION, Tag.GRAPH) if tag in case.tags), case.tags)


def tally(cases: Iterable[tuple[CaseResult, Iterable[str]]]) -> tuple[Cell, ...]:
    """Each case counts under each of the tags that come with it."""
    counts: dict[Key, Counter[Verdict]] = defaultdict(Counter)
    for case, tags in cases:
        for tag in set(tags):
            counts[case.op, case.dtype, tag][case.verdict] += 1
    cells = []
    for key, verdicts in sorted(counts.items()):
        passed, declined = verdicts[Verdict.PASS], verdicts[Verdict.UNSUPPORTED]
        cells.append(Cell(*key, passed, declined, verdicts.total() - passed - declined))
    return tuple(cells)


def judge(claim: Claim, cases: Sequence[CaseResult], *, whole: bool = True) -> Finding:
    """`cases` must be `without_labels`."""
    accepted = (case for case in cases if not is_declined(case))
    supported = {_kernel(case) for case in accepted if not case.is_graph and Tag.EXTENSION not in case.tags}

    @cache
    def items_for(op: str, ops: tuple[str, ...], dtype: str) -> list[Item]:
        return [item for item in claim.claims if item.names(op, ops, dtype)]

    def applies(item: Item, case: CaseResult) -> bool:
        if item.when is When.ACCEPTED and is_declined(case):
            return False
        return (item.when is not When.SUPPORTED or _kernel(case) in supported) and item.covers(case)

    named: dict[CaseResult, list[str]] = {}
    for case in cases:
        items = [item for item in items_for(case.op, case.ops, case.dtype) if applies(item, case)]
        if items:
            tags = [tag for item in items for tag in item.tag if tag in case.tags]
            named[case] = list(stated_under(case)) if case.is_graph else tags
    waived = tuple(tuple(filter(waiver.covers, named)) for waiver in claim.waivers)
    excused = {case for some in waived for case in some}
    claimed = {case: tags for case, tags in named.items() if case not in excused}
    return Finding(claim, tuple(claimed), tally(claimed.items()), waived, whole)


def _kernel(case: CaseResult) -> tuple[str, str, bool]:
    """To add quantized int8 is not to add plain int8, and a runtime may do either alone."""
    return case.op, case.dtype, Tag.QUANTIZED in case.tags
