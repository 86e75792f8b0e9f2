"""What each step of a composite operator may cost."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np

from opcert_core.dtypes import Array, DType, float_format
from opcert_core.profile import Allowance
from opcert_core.tags import Tag
from opcert_reference.accuracy.elementary import ALGEBRAIC, EXPONENTIAL, FAST_MATH_PRECISION, REFERENCE_ULPS
from opcert_reference.accuracy.rounded_once import FLOAT32
from opcert_reference.definition.record import Call

SINGLE_REACH = 2.0**40
"""Operands from the reciprocal of this up to it have squares and products well inside the range of float32."""


@dataclass(frozen=True)
class Precision:
    """Errors of one step in one type. A relative error is held as a logarithm, so that those of several steps add."""

    unit: float
    """Of one rounding."""
    exp: float
    """Of `exp` or `log`: what the operator `exp` is allowed."""
    inverse: float
    """Of the `rsqrt` or the reciprocal inside a kernel."""
    floor: float
    """The absolute error of a result that underflows."""

    @classmethod
    def of(cls, call: Call, dtype: DType) -> Self:
        form = float_format(dtype)
        # The reference works in float64, so its own error is that of a float64 kernel.
        unit = -math.log1p(-call.unit(dtype)) + 2.0**-53
        bits = FAST_MATH_PRECISION if call.allows(Allowance.FAST_MATH) and dtype == FLOAT32 else form.precision
        ulp = 2.0 ** (1 - bits) * (2 if call.allows(Allowance.TRUNCATION) else 1)
        budgets = [(short if bits <= FAST_MATH_PRECISION else long).ulps for long, short in (EXPONENTIAL, ALGEBRAIC)]
        exp, inverse = (-math.log1p(-ulps * ulp) + REFERENCE_ULPS * 2.0**-52 for ulps in budgets)
        return cls(unit, exp, inverse, call.underflow(dtype))

    def underflow(self, terms: Array, greatest: Array) -> Array:
        """How far each exponential, which is otherwise at most `greatest`, may be off for being below the normal range.

        An entry of -inf must count for nothing, so no kernel may raise a far smaller term to the least number.
        """
        return np.where(terms < 2 * self.floor, np.minimum(8 * greatest, 2 * self.floor), 0.0)


def precisions(call: Call, *, single: bool = False) -> tuple[Precision, Precision]:
    """Of the elementwise steps, and of the running sums. They differ under `wide_accumulator`.

    With `single`, the operator is one that runtimes compute in float32 even for float64 tensors.
    """
    if single and may_use_float32(call):
        return Precision.of(call, FLOAT32), Precision.of(call, FLOAT32)
    return Precision.of(call, call.dtype), Precision.of(call, call.accumulator)


def may_use_float32(call: Call) -> bool:
    """Whether a float64 call may take its statistics, or its softmax, in float32."""
    if call.dtype != np.float64 or call.tags & {Tag.CONVENTION, Tag.EXTREME, Tag.SUBNORMAL}:
        return False
    operands = (call.wide[name] for name in call.data_names)
    sizes = (np.abs(x).max(initial=0.0, where=np.isfinite(x)) for x in operands)
    return all(size == 0 or 1 / SINGLE_REACH <= size <= SINGLE_REACH for size in sizes)


def roundings(shares: Array, unit: float, axes: tuple[int, ...] = (-1,)) -> Array:
    """How many roundings of a whole sum of positive terms its additions are worth, in the worst order.

    `shares` are at least the terms over their sum. An addition errs by no more than its lesser operand, so a term that
    is far below one rounding costs about its own size, and a zero costs nothing.
    """
    present = np.count_nonzero(shares, axes, keepdims=True)
    growth = 1 + 2 * present * unit
    faint = shares < unit / growth
    mass = np.sum(shares, axes, keepdims=True, where=faint)
    count = np.count_nonzero(~faint, axes, keepdims=True) + mass * growth / ((1 - mass) * unit)
    return np.asarray(np.maximum(np.minimum(count, present) - 1, 0))


def mostly(condition: Array) -> bool:
    return 2 * int(np.count_nonzero(condition)) > condition.size
