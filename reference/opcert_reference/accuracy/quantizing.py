"""What a kernel may give if it works on real values in floats, and quantizes them last."""

import numpy as np

from opcert_core.dtypes import Array, DType, integer_range
from opcert_core.node import Quant
from opcert_core.profile import Allowance
from opcert_reference.accuracy.elementary import FAST_MATH_PRECISION
from opcert_reference.accuracy.quantized import within_steps
from opcert_reference.definition.record import Call

FLOAT32: DType = np.dtype(np.float32)
_SATURATED = 2.0**20
"""A number of steps that is beyond the range of every quantized type."""


def quantized_from(
    call: Call, steps: Array, output: tuple[DType, Quant], *, error: Array | float = 0.0, working: DType = FLOAT32
) -> tuple[Array, Array, Array]:
    """For `hull`: what a float may be quantized to, if it lies within `error` of `steps` from the zero point."""
    steps = np.clip(steps, -_SATURATED - error, _SATURATED + error)
    return within_steps(steps, 0.5 + error + _quantizing_error(call, steps, output, error, working))


def _quantizing_error(
    call: Call, steps: Array, output: tuple[DType, Quant], error: Array | float, working: DType
) -> Array:
    dtype, quant = output
    zero_point, unit = quant.arrays(steps.ndim)[1], call.unit(working)
    estimate = 2.0**-FAST_MATH_PRECISION * call.allows(Allowance.FAST_MATH)
    size = np.abs(steps) + error
    # Three roundings may lead to the quotient, and a fourth add the zero point.
    quotient = (1 + unit) ** 3 * (1 + estimate) - 1
    from_zero = (1 + unit) * quotient * size + unit * (np.abs(steps + zero_point) + error)
    # A kernel that is given the ends of the range measures from the lower one.
    offset = zero_point - integer_range(dtype)[0]
    from_end = call.unit(FLOAT32) * (6 * np.abs(steps + offset) + 2 * offset + size)
    return np.asarray(np.maximum(from_zero, from_end + estimate * size))


def summing_error(call: Call, total: Array, magnitude: Array, terms: Array | int, each: float) -> Array:
    """Of a float32 sum in any order. The terms' absolute values add up to `magnitude`, and each errs by `each` of it.

    No partial sum exceeds the greater of the sums of the positive and of the negative terms.
    """
    growth = np.expm1(np.maximum(terms - 1, 0) * np.log1p(call.unit(FLOAT32)))
    return np.asarray(each * magnitude + (1 + each) * growth * (magnitude + np.abs(total)) / 2)
