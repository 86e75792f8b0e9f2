"""What can become of a case."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Self

from opcert_core.case import Case, Heading
from opcert_core.deviation import Deviation
from opcert_core.mismatch import Mismatch
from opcert_runner.results.outline import Tensor, Wiring, operands_of, results_of, wiring_of


class Verdict(StrEnum):
    PASS = "pass"
    FAIL = "fail"
    ERROR = "error"
    CRASH = "crash"
    TIMEOUT = "timeout"
    UNSUPPORTED = "unsupported"


FAULTS = (Verdict.FAIL, Verdict.ERROR, Verdict.CRASH, Verdict.TIMEOUT)


class Stage(StrEnum):
    """What the backend was doing when the verdict fell."""

    COMPILE = "compile"
    RUN = "run"
    CHECK = "check"
    CONTROL = "control"


@dataclass(frozen=True, eq=False, kw_only=True)
class Outcome:
    verdict: Verdict
    stage: Stage
    detail: str = ""
    mismatch: Mismatch | None = None
    deviation: Deviation | None = None
    """How wrong a `fail` of a valid case or a control is, over all its runs and outputs."""
    outputs: tuple[Any, ...] = field(default=(), repr=False)
    """The arrays of each run of a case with wrong values, until the session has found `passes_under`."""
    passes_under: tuple[str, ...] = ()
    """The further allowances that together would admit those values."""
    diagnosis: str = ""
    """For a graph's `fail` or `error`: what the backend says of the part that the runtime's optimizations play."""
    culprits: tuple[str, ...] = ()
    """For a window of a model that goes wrong: the fewest of the model's nodes that were found to do so together."""
    error_ratio: float | None = None
    """The worst error over the allowed error; None where the result must be exact."""
    seconds: float = 0.0
    composed: bool = False
    node_by_node: bool = False
    """The nodes of a graph were compiled apart, so that none could be fused. It is then `composed` too."""
    stderr: str = ""
    """The start and the end of what the backend printed, on either stream, during a case that did not pass."""
    after: tuple[str, ...] = ()
    """The ids of the other cases that the same process must be given for this one's crash or time-out to show."""

    def plain(self) -> dict[str, Any]:
        """The fields without their enums, which cost more to pickle than all the rest."""
        return vars(self) | {"verdict": str(self.verdict), "stage": str(self.stage)}

    @classmethod
    def from_plain(cls, fields: dict[str, Any]) -> Self:
        enums: dict[str, Any] = {"verdict": Verdict(fields["verdict"]), "stage": Stage(fields["stage"])}
        return cls(**fields | enums)


@dataclass(frozen=True, eq=False)
class CaseResult(Outcome, Heading):
    """A case's heading, its outline and its outcome. The results of the first release have no outline."""

    operands: Mapping[str, Tensor] = field(default_factory=dict, kw_only=True)
    """For a graph, its inputs. Where the control of an invalid case did not pass, the control's."""
    results: tuple[Tensor, ...] = field(default=(), kw_only=True)
    wiring: Wiring | None = field(default=None, kw_only=True)
    """For a graph that did not pass."""

    @classmethod
    def of(cls, case: Case, outcome: Outcome) -> Self:
        judged = case.control if case.control and outcome.stage is Stage.CONTROL else case
        return cls(
            *(case.id, case.op, case.dtype, case.tags, case.params, case.attrs),
            ops=case.ops,
            operands=operands_of(judged),
            results=results_of(judged),
            wiring=wiring_of(case.graph) if case.graph and outcome.verdict is not Verdict.PASS else None,
            **vars(outcome),
        )


def is_wrong(outcome: Outcome) -> bool:
    """It neither passed nor was declined."""
    return outcome.verdict in FAULTS
