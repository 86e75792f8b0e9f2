"""How much a case that did not pass would hurt the runtime's users. Every report ranks by this, and by no baseline."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from enum import IntEnum

from opcert_core.mismatch import Mismatch
from opcert_core.tags import Tag
from opcert_runner.results.topics import Topic, topic_of
from opcert_runner.results.verdicts import CaseResult, Stage, Verdict

GROSS = 0.02
"""A deviation that no single rounding explains, even in bfloat16."""
GROSS_IN_16_BITS = 0.25
"""The same where the case forbids 16-bit steps, whose roundings add up."""
NEAR = 3
"""An error within this many times the allowed one is slight. So is one of this many steps of quantization."""

_FINITE_CORNERS = frozenset({Tag.EXTREME, Tag.SUBNORMAL})
_SPECIAL = _FINITE_CORNERS | {Tag.NONFINITE, Tag.EMPTY}
_OPEN = frozenset({Tag.CONVENTION, Tag.EXTENSION})
_STRICT = frozenset({Tag.ROUNDED_ONCE, Tag.WIDE_ACCUMULATOR})


class Harm(IntEnum):
    """Sorted, the worst comes first."""

    WRONG = 0
    """A gross error, a NaN or a malformed result, silently, on ordinary values."""
    CRASH = 1
    """Or a hang, in any case."""
    NAN = 2
    """NaN or infinity for a finite answer, out of finite values that are very large or small."""
    IMPRECISE = 3
    ERROR = 4
    """An open refusal of a valid case of ordinary values."""
    SPECIAL = 5
    """Any other fault on NaN, infinity, extreme or subnormal values, or empty tensors."""
    CONVENTION = 6
    """Any other fault where runtimes may differ."""
    INVALID = 7
    """Invalid arguments were not rejected."""
    DECLINED = 8
    """The backend declined the case, which is no fault."""
    NONE = 9

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {
    Harm.WRONG: "grossly wrong",
    Harm.CRASH: "crash or hang",
    Harm.NAN: "stray NaN",
    Harm.IMPRECISE: "imprecise",
    Harm.ERROR: "error",
    Harm.SPECIAL: "special values",
    Harm.CONVENTION: "convention",
    Harm.INVALID: "invalid input",
    Harm.DECLINED: "declined",
    Harm.NONE: "",
}


def harm_of(case: CaseResult) -> Harm:
    if case.verdict is Verdict.PASS:
        return Harm.NONE
    if case.verdict is Verdict.UNSUPPORTED:
        return Harm.DECLINED
    if case.verdict in (Verdict.CRASH, Verdict.TIMEOUT):
        return Harm.CRASH
    if _is_invalid(case):
        return Harm.INVALID
    if Tag.NONFINITE not in case.tags and not _FINITE_CORNERS.isdisjoint(case.tags) and _has_stray_nan(case):
        return Harm.NAN
    if not _OPEN.isdisjoint(case.tags):
        return Harm.CONVENTION
    if not _SPECIAL.isdisjoint(case.tags):
        return Harm.SPECIAL
    if case.verdict is Verdict.ERROR:
        return Harm.ERROR
    return Harm.IMPRECISE if _is_slight(case) else Harm.WRONG


def rank_of(case: CaseResult) -> tuple[Harm, bool, bool, float]:
    """A key that sorts the worst case first: within one harm, ordinary values, silent faults and large errors."""
    distance = distance_of(case) if case.mismatch else 1.0
    return harm_of(case), not is_ordinary(case), case.verdict is not Verdict.FAIL, -distance


def is_ordinary(case: CaseResult) -> bool:
    """Whether it has valid arguments, unremarkable values and one meaning."""
    return _SPECIAL.isdisjoint(case.tags) and _OPEN.isdisjoint(case.tags) and not _is_invalid(case)


def distance_of(case: CaseResult) -> float:
    """How far the worst element is off, or 0 where the fault is not one of values."""
    if case.mismatch is None:
        return 0.0
    return case.deviation.worst if case.deviation else _sampled_distance(case.mismatch)


class Toll:
    """The harm of some faults together."""

    def __init__(self, faults: Iterable[CaseResult]) -> None:
        topics: dict[Harm, Counter[Topic]] = defaultdict(Counter)
        self.ordinary = 0
        """The faults, of any harm, on ordinary values."""
        self.allowances: Counter[tuple[str, ...]] = Counter()
        """How many would pass under each set of them."""
        for case in faults:
            topics[harm_of(case)][topic_of(case)] += 1
            self.ordinary += is_ordinary(case)
            if case.passes_under:
                self.allowances[case.passes_under] += 1
        self.faults = {harm: topics[harm] for harm in sorted(topics)}
        """Worst first: how many each operator or graph suite has."""


def _is_invalid(case: CaseResult) -> bool:
    """A fault in the control of an invalid case is one on valid arguments."""
    return Tag.INVALID in case.tags and case.stage is not Stage.CONTROL


def _has_stray_nan(case: CaseResult) -> bool:
    samples = case.mismatch.samples if case.mismatch else ()
    return any(math.isfinite(one.expected) and not math.isfinite(one.got) for one in samples)


def _is_slight(case: CaseResult) -> bool:
    distance = distance_of(case)
    if case.mismatch is None or math.isinf(distance):
        return False
    are_integers = all(isinstance(one.got, int) for one in case.mismatch.samples)
    if are_integers and Tag.QUANTIZED not in case.tags and case.error_ratio is None:
        return False  # an index or a count has no rounding, so one that is off by one is simply wrong
    if case.passes_under or distance < (GROSS if _STRICT.isdisjoint(case.tags) else GROSS_IN_16_BITS):
        return True
    if Tag.QUANTIZED in case.tags and are_integers:
        return all(abs(one.got - one.expected) <= NEAR for one in case.mismatch.samples)
    return case.error_ratio is not None and 1 < case.error_ratio <= NEAR


def _sampled_distance(mismatch: Mismatch) -> float:
    """For the results of the first release, which have no deviation."""
    errors = [abs(one.got - one.expected) for one in mismatch.samples]
    if not all(map(math.isfinite, errors)):
        return math.inf
    return max(errors, default=0) / (max((abs(one.expected) for one in mismatch.samples), default=0) or 1)
