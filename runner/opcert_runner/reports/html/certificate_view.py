"""Gather what the page shows of a certificate, for a reader who knows nothing of opcert."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from opcert_core.dtypes import BY_NAME
from opcert_core.profile import Allowance, allowances_in
from opcert_core.tags import Tag
from opcert_runner.certificate.certificate import Certificate
from opcert_runner.certificate.claim import Claim, Item, Kind
from opcert_runner.certificate.conformance import Cell
from opcert_runner.certificate.levels import built_in_levels, purpose_of
from opcert_runner.reports.certificate.wording import limits, score_of, tags_text
from opcert_runner.reports.html.run_view import RunView
from opcert_runner.reports.score import Score
from opcert_runner.results.topics import Topic, topic_of
from opcert_runner.results.verdicts import CaseResult

TAG_MEANINGS: dict[str, str] = {
    Tag.CORE: "Valid arguments, ordinary finite values, and shapes that are known in advance",
    Tag.QUANTIZED: "Integers that stand for real numbers, by a scale and a zero point",
    Tag.DYNAMIC: "A shape is known only at run time",
    Tag.INVALID: "Invalid arguments, which the backend must refuse",
    Tag.EMPTY: "A tensor has no elements",
    Tag.NONFINITE: "A value is NaN or infinite",
    Tag.SUBNORMAL: "A value is so small that some hardware takes it for zero",
    Tag.EXTREME: "Values at the ends of their range, or that magnify rounding errors",
    Tag.WIDE_ACCUMULATOR: "Sums of 16-bit floats must be kept in float32",
    Tag.ROUNDED_ONCE: "A 16-bit result must be computed in float32 throughout",
    Tag.CONVENTION: "Two meanings are in use, and the case expects one of them",
    Tag.EXTENSION: "Unusual types or scales, which a backend need not expect",
    Tag.GRAPH: "Several operators in a row, which a backend may fuse or rewrite",
    Tag.ESTIMATED: "A graph whose allowed error is estimated, and not proved",
}
ALLOWANCE_MEANINGS: dict[str, str] = {
    Allowance.TF32: "the float32 factors of a product may be cut to 11 bits",
    Allowance.FAST_MATH: "float32 functions may be bare hardware estimates",
    Allowance.TRUNCATION: "an operation may round toward zero",
    Allowance.BF16_PRODUCTS: "the float32 factors of a product may be cut to bfloat16",
    Allowance.FP8_ACCUMULATOR: "products may be summed with 14 bits",
}


class Part(NamedTuple):
    """A line of the claim, and how its cases fared."""

    names: list[str]
    noun: str
    dtypes: list[str]
    tags: str
    limits: list[str]
    score: Score


class CertificateView:
    def __init__(self, certificate: Certificate, run: RunView) -> None:
        self.certificate, self.run = certificate, run
        self._claimed: dict[tuple[Topic, tuple[str, ...], str], list[CaseResult]] = defaultdict(list)
        for case in certificate.finding.cases:
            self._claimed[topic_of(case), case.ops, case.dtype].append(case)

    @property
    def parts(self) -> list[Part]:
        """The default claim names nothing, so it is listed by what it came to on this backend."""
        claim = self.certificate.claim
        return list(self._as_found() if claim.kind is Kind.DEFAULT else map(self._as_written, claim.claims))

    @property
    def claimed_tags(self) -> dict[str, str]:
        claim = self.certificate.claim
        found = {tag for case in self.certificate.finding.cases for tag in case.tags}
        named = found if claim.kind is Kind.DEFAULT else {tag for item in claim.claims for tag in item.tag}
        return {tag: meaning for tag, meaning in TAG_MEANINGS.items() if tag in named}

    @property
    def allowances(self) -> list[str]:
        names = sorted({name for suite in self.run.results.suites for name in allowances_in(suite.profile)})
        return [f"{name} ({ALLOWANCE_MEANINGS[name]})" if name in ALLOWANCE_MEANINGS else name for name in names]

    @property
    def cells_by_tag(self) -> dict[str, list[Cell]]:
        cells = {tag: [cell for cell in self.certificate.cells if cell.tag == tag] for tag in self.certificate.tags}
        return {tag: some for tag, some in cells.items() if some}

    @staticmethod
    def meaning(tag: str) -> str:
        return TAG_MEANINGS.get(tag, "")

    @staticmethod
    def purpose(level: Claim) -> str:
        return purpose_of(level.name) if level.name in built_in_levels() else ""

    @staticmethod
    def score(cell: Cell) -> Score:
        return Score(cell.passed, cell.failed, cell.declined)

    def _as_written(self, item: Item) -> Part:
        named = (cases for (topic, ops, dtype), cases in self._claimed.items() if item.names(topic.name, ops, dtype))
        score = score_of(case for cases in named for case in cases if item.covers(case))
        return Part(list(item.op), "operator", list(item.dtype), tags_text(item), list(limits(item)), score)

    def _as_found(self) -> Iterator[Part]:
        """Operators that are claimed in the same dtypes share a line. The longest comes first."""
        cases: dict[Topic, list[CaseResult]] = defaultdict(list)
        for (topic, _, _), some in self._claimed.items():
            cases[topic] += some
        alike: dict[tuple[str, tuple[str, ...]], list[Topic]] = defaultdict(list)
        for topic in sorted(cases):
            alike[topic.noun, _in_order({case.dtype for case in cases[topic]})].append(topic)
        for (noun, dtypes), topics in sorted(alike.items(), key=lambda item: -len(item[1])):
            score = score_of(case for topic in topics for case in cases[topic])
            yield Part([topic.name for topic in topics], noun, list(dtypes), "", [], score)


def _in_order(dtypes: set[str]) -> tuple[str, ...]:
    return (*(name for name in BY_NAME if name in dtypes), *sorted(dtypes.difference(BY_NAME)))
