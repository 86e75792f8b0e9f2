"""Rules for quantized outputs."""

from collections.abc import Callable, Iterable

import numpy as np

from opcert_core.dtypes import Array, DType
from opcert_core.interval import Interval
from opcert_core.node import Quant
from opcert_core.places import Problem
from opcert_reference.definition.evaluation import QUANTIZED
from opcert_reference.definition.record import Bound, Call, Rule
from opcert_reference.numerics.fused_activation import LIMITS
from opcert_reference.numerics.quantization import dequantize, saturate
from opcert_reference.numerics.rounding import half_away


def output_type(call: Call, default: Quant | None = None) -> tuple[DType, Quant]:
    """The dtype and parameters that the spec gives a quantized output."""
    declared = call.outputs[0] if call.outputs else None
    quant = (declared and declared.quant) or default
    if quant is None:
        raise Problem("a quantized output needs its parameters: add `outputs: [{quant: {scale: ...}}]`", "outputs")
    dtype = call.dtype if declared is None or declared.dtype is None else declared.dtype
    if dtype not in QUANTIZED:
        raise Problem(f"a quantized output is uint8, int8 or int16, not {dtype}", "outputs", 0, "dtype")
    return dtype, quant


def hull(call: Call, results: Iterable[Array], dtype: DType, quant: Quant) -> Bound:
    """The bound that admits each of `results`, given in steps from the zero point. The first is the expected one."""
    remaining = iter(results)
    expected = lo = hi = next(remaining)
    for result in remaining:
        lo, hi = np.minimum(lo, result), np.maximum(hi, result)
    scale, zero_point = quant.arrays(expected.ndim)
    limits = [limit / scale for limit in LIMITS[call.activation]]

    def stored(steps: Array, nudge: int) -> Array:
        # An activation's limit that falls on a tie, give or take float32's rounding, may be rounded either way.
        nudged = (np.clip(limit, -(2.0**31), 2.0**31) * (1 + nudge * np.sign(limit) * 2.0**-22) for limit in limits)
        low, high = (half_away(limit) for limit in nudged)
        return saturate(np.clip(steps, low, high) + zero_point, dtype)

    expected, lo, hi = stored(expected, 0), stored(lo, -1), stored(hi, 1)
    return Bound(Interval(expected, lo, hi) if np.any(lo < hi) else Interval(expected), quant)


def within_steps(real: Array, allowance: Array | float) -> tuple[Array, Array, Array]:
    """For `hull`: the nearest integer to `real`, and the furthest ones that lie within `allowance` of it."""
    return half_away(real), np.ceil(real - allowance), np.floor(real + allowance)


def steps(text: str, allowance: Callable[[Call], float]) -> Rule:
    """For a function that is applied to the real values: within `allowance` output steps of its result."""

    def bound(call: Call) -> Bound:
        dtype, quant = output_type(call)
        reals = {name: dequantize(call.inputs[name], call.quants[name]) for name in call.data_names}
        real = call.apply(call.wide | reals)
        return hull(call, within_steps(real / quant.arrays(real.ndim)[0], allowance(call)), dtype, quant)

    return Rule(text, bound)
