"""Add to a failure the allowances under which it would pass. Only the reference knows, so the caller brings it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from opcert_core.case import Case
from opcert_core.dtypes import Array
from opcert_runner.results.verdicts import CaseResult

Hinter = Callable[[Case, Sequence[Sequence[Array]], str], tuple[str, ...]]
"""From a case, the outputs of its runs and its archive's profile, to the names of allowances."""


def with_hint(result: CaseResult, case: Case | None, profile: str, hinter: Hinter | None) -> CaseResult:
    """The outputs are dropped, since results hold no tensors."""
    if not result.outputs:
        return result
    names = hinter(case.control or case, result.outputs, profile) if hinter and case else ()
    return replace(result, outputs=(), passes_under=names)
