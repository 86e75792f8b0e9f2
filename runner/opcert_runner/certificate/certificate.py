"""A certificate, and what follows from the results inside it."""

from dataclasses import dataclass
from functools import cached_property

from opcert_runner.certificate.conformance import Cell, Key, Status, default_claim, tally
from opcert_runner.results import Results


@dataclass(frozen=True, eq=False)
class Certificate:
    results: Results
    claim: frozenset[Key] | None
    """None for the default claim."""
    standard_archives: tuple[str, ...]
    """The suites that the issuer found to be the standard ones, in their inputs and their intervals."""
    standard_suite: bool
    """The archives are the whole standard suite, and nothing else."""
    signed: bool
    """It says that it is signed. Only `verify` checks that."""
    issued: str
    version: str
    """Of opcert."""

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return tally(self.results.cases)

    @cached_property
    def claimed(self) -> frozenset[Key]:
        return default_claim(self.cells) if self.claim is None else self.claim

    @cached_property
    def composed(self) -> tuple[str, ...]:
        """The operators that the plugin built from others, in any case that it did not decline."""
        return tuple(
            sorted({case.op for case in self.results.cases if case.composed and case.verdict != "unsupported"})
        )

    @property
    def unmet(self) -> tuple[Cell, ...]:
        return tuple(cell for cell in self.cells if cell.key in self.claimed and cell.status is not Status.CONFORMANT)

    @property
    def ok(self) -> bool:
        """Whether something is claimed, and all of it is conformant."""
        conformant = {cell.key for cell in self.cells if cell.status is Status.CONFORMANT}
        return bool(self.claimed) and self.claimed <= conformant
