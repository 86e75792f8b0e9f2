"""What each step of a composite operator may cost."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np

from opcert_core.dtypes import Array, DType, float_format
from opcert_reference.accuracy.elementary import ALGEBRAIC, EXPONENTIAL, FAST_MATH_PRECISION, REFERENCE_ULPS
from opcert_reference.call import Call


@dataclass(frozen=True)
class Precision:
    """Errors of one step in one type. A relative error is held as a logarithm, so that those of several steps add."""

    unit: float
    """Of one rounding."""
    exp: float
    """Of `exp` or `log`: what the operator `exp` is allowed."""
    inverse: float
    """Of `rsqrt` or a reciprocal: what those operators are allowed."""
    floor: float
    """The absolute error of a result that underflows."""

    @classmethod
    def of(cls, call: Call, dtype: DType) -> Self:
        form = float_format(dtype)
        # The reference works in float64, so its own error is that of a float64 kernel.
        unit = -math.log1p(-call.unit(dtype)) + 2.0**-53
        bits = FAST_MATH_PRECISION if call.relaxed and dtype == np.float32 else form.precision
        ulp = 2.0 ** (1 - bits) * (2 if call.relaxed else 1)
        budgets = [(short if bits <= FAST_MATH_PRECISION else long).ulps for long, short in (EXPONENTIAL, ALGEBRAIC)]
        exp, inverse = (-math.log1p(-ulps * ulp) + REFERENCE_ULPS * 2.0**-52 for ulps in budgets)
        return cls(unit, exp, inverse, call.underflow(dtype))


def precisions(call: Call) -> tuple[Precision, Precision]:
    """Of the elementwise steps, and of the running sums. They differ under `wide_accumulator`."""
    return Precision.of(call, call.dtype), Precision.of(call, call.accumulator)


def mostly(condition: Array) -> bool:
    return 2 * int(np.count_nonzero(condition)) > condition.size
