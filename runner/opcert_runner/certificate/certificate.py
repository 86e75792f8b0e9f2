"""A certificate, and what follows from the results inside it."""

from dataclasses import dataclass
from functools import cached_property

from opcert_runner.certificate.claim import TAGS, Claim, Kind, without_labels
from opcert_runner.certificate.conformance import Cell, Finding, Key, is_declined, judge, stated_under, tally
from opcert_runner.certificate.subjects import Subject
from opcert_runner.results.results import Results
from opcert_runner.results.verdicts import CaseResult, is_wrong

FORMAT = 2


@dataclass(frozen=True)
class Provenance:
    """What the issuer found the archives to be."""

    standard_archives: tuple[str, ...] = ()
    """The suites that are the standard ones, in their inputs and their intervals."""
    standard_size: int | None = None
    """How many archives the standard suite had. Format 1 does not say."""
    standard_suite: bool = False
    """The archives are the whole standard suite, of one seed and profile, and nothing else."""

    @property
    def whole(self) -> bool:
        """The whole standard suite is among the archives."""
        return len(self.standard_archives) == self.standard_size


@dataclass(frozen=True, eq=False, kw_only=True)
class Certificate:
    results: Results
    claim: Claim
    level_claims: tuple[Claim, ...]
    """The levels as the issuer's opcert defined them."""
    provenance: Provenance
    subjects: tuple[Subject, ...] = ()
    signed: bool
    signature_checked: bool = False
    """This process made the signature, or checked it against a key."""
    issued: str
    version: str
    """Of opcert."""
    tags: tuple[str, ...] = TAGS
    """Those that the issuer's opcert knew. Any other is a spec's own label."""
    format: int = FORMAT

    @cached_property
    def cases(self) -> tuple[CaseResult, ...]:
        return without_labels(self.results.cases, self.tags)

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return tally((case, stated_under(case)) for case in self.cases)

    @cached_property
    def finding(self) -> Finding:
        return self._judge(self.claim)

    @cached_property
    def level_findings(self) -> tuple[Finding, ...]:
        return tuple(map(self._judge, self.level_claims))

    @cached_property
    def claimed(self) -> frozenset[Key]:
        """The combinations of which any case is claimed."""
        return frozenset(cell.key for cell in self.finding.cells)

    @cached_property
    def wrong_outside(self) -> tuple[CaseResult, ...]:
        """The cases that went wrong, and are waived or not claimed."""
        claimed = set(self.finding.cases)
        return tuple(case for case in self.cases if is_wrong(case) and case not in claimed)

    @cached_property
    def composed(self) -> tuple[str, ...]:
        """The operators that the plugin built from others, in any case that it did not decline."""
        nodes = (case for case in self.cases if not case.is_graph)
        return tuple(sorted({case.op for case in nodes if case.composed and not is_declined(case)}))

    @cached_property
    def graphs(self) -> tuple[CaseResult, ...]:
        """The graph cases that the backend did not decline."""
        return tuple(case for case in self.cases if case.is_graph and not is_declined(case))

    @cached_property
    def composed_graphs(self) -> frozenset[str]:
        """The suites in which a graph ran node by node, or had a node that the plugin built."""
        return frozenset(case.op for case in self.graphs if case.composed)

    @property
    def levels(self) -> dict[str, bool]:
        """Whether each level is reached."""
        return {finding.claim.name: finding.met for finding in self.level_findings}

    @property
    def ok(self) -> bool:
        """Whether the claim is met and, if `report` was given a baseline, the gate holds too."""
        return self.finding.met and (self.results.baseline is None or self.results.ok)

    def _judge(self, claim: Claim) -> Finding:
        if claim.kind is not Kind.LEVEL:
            return judge(claim, self.cases)
        standard = set(self.provenance.standard_archives)
        return judge(claim, [case for case in self.cases if case.suite in standard], whole=self.provenance.whole)
