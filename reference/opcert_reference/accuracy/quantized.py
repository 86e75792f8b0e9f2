"""Rules for quantized outputs."""

from collections.abc import Callable, Iterable
from itertools import chain

import numpy as np

from opcert_core.dtypes import Array, DType
from opcert_core.interval import Interval
from opcert_core.node import Quant
from opcert_core.places import Problem
from opcert_reference.call import Bound, Call, Rule
from opcert_reference.constraints import assume
from opcert_reference.evaluate import QUANTIZED
from opcert_reference.fused import LIMITS
from opcert_reference.parameters import Convention
from opcert_reference.quantization import bias_quant, centred, dequantize, saturate
from opcert_reference.requantization import requantized
from opcert_reference.rounding import half_away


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
    limits = [limit / scale for limit in LIMITS[call.attrs.get("activation", "none")]]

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


def steps(text: str, allowance: Callable[[Call], float], *, shares_parameters: bool = False) -> Rule:
    """For a function that is applied to the real values: within `allowance` output steps of its result."""

    def bound(call: Call) -> Bound:
        dtype, quant = output_type(call, call.quants[call.data_names[0]] if shares_parameters else None)
        reals = {name: dequantize(call.inputs[name], call.quants[name]) for name in call.data_names}
        real = call.apply(call.wide | reals)
        return hull(call, within_steps(real / quant.arrays(real.ndim)[0], allowance(call)), dtype, quant)

    return Rule(text, bound)


def accumulated(*, channel_axis: int | Callable[[Call], int] | None) -> Rule:
    """For a function that sums products of two operands, and perhaps a bias, and then scales the sum.

    The second operand may be quantized per channel along `channel_axis`, which becomes the output's last axis.
    """
    text = (
        "8 bits: what the known requantization conventions give, or the one that `requantize` demands. "
        "16 bits: within 0.75 + |r| / 32768 steps of the real result r."
    )

    def bound(call: Call) -> Bound:
        return _accumulated(call, channel_axis(call) if callable(channel_axis) else channel_axis)

    return Rule(text, bound, {"requantize": (Convention, "any")})


def _accumulated(call: Call, channel_axis: int | None) -> Bound:
    data = {name: centred(call.inputs[name], call.quants[name]) for name in call.data_names}
    accumulator = call.apply(call.wide | data, activation="none")
    dtype, quant = output_type(call)
    first, second = _factor_quants(call, channel_axis)
    if quant.axis is not None:
        raise Problem("this output is quantized per tensor", "outputs", 0, "quant")
    scales = (np.array(first.scale), np.array(second.scale), np.array(quant.scale))
    results = scaled(call, accumulator, scales, dtype)
    if call.attrs["requantize"] == "any" and np.int16 not in (call.dtype, dtype):
        results = chain(results, _in_float32(accumulator, call.wide.get("bias", 0), scales, quant))
    return hull(call, results, dtype, quant)


def _in_float32(accumulator: Array, bias: Array | int, scales: tuple[Array, Array, Array], quant: Quant) -> list[Array]:
    """The ends for a kernel that applies the scales, the bias and the zero point in float32, and then rounds."""
    multiplier, zero_point = scales[0] * scales[1] / scales[2], quant.arrays()[1]
    real, size = accumulator * multiplier, (np.abs(accumulator - bias) + np.abs(bias)) * multiplier
    _, *ends = within_steps(real, 0.5 + 2.0**-24 * (7 * size + np.abs(zero_point)))
    # Powers of two round nothing, so only a tie can move: to even, after the zero point is added.
    exact = np.all(np.frexp(np.broadcast_arrays(*scales))[0] == 0.5, axis=0)
    exact = exact & (size + np.abs(zero_point) < 2.0**24 * np.minimum(multiplier, 1))
    return [np.where(exact, np.rint(real + zero_point) - zero_point, end) for end in ends]


def scaled(call: Call, accumulator: Array, scales: tuple[Array, Array, Array], dtype: DType) -> Iterable[Array]:
    """For `hull`: the steps of an output of `dtype` that `accumulator * a * b / c` may give."""
    convention = call.attrs["requantize"]
    if np.int16 not in (call.dtype, dtype):
        return requantized(accumulator.astype(np.int64), scales, convention)
    assume(convention == "any", "only 8-bit tensors have a requantization convention")
    assume(np.all(np.abs(accumulator) < 2.0**47), "the accumulator of 16-bit tensors fits in 48 bits")
    real = accumulator * (scales[0] * scales[1] / scales[2])
    return within_steps(real, 0.75 + np.abs(real) * 2.0**-15)


def _factor_quants(call: Call, channel_axis: int | None) -> tuple[Quant, Quant]:
    first, second = call.data_names[:2]
    axis = None if channel_axis is None else channel_axis % max(call.inputs[second].ndim, 1)
    for name, allowed in ((first, None), (second, axis)):
        if call.quants[name].axis not in (None, allowed):
            where = "" if allowed is None else f" or along axis {allowed}"
            raise Problem(f"{name} is quantized per tensor{where}", "inputs", name, "quant")
    if (bias := call.quants.get("bias")) is not None:
        derived = bias_quant(call.quants[first], call.quants[second])
        if np.any(bias.zero_point) or not np.allclose(bias.scale, derived.scale, rtol=1e-6, atol=0):
            cause = f"a bias has zero point 0 and the scale of {first} times that of {second}; leave its `quant` out"
            raise Problem(cause, "inputs", "bias", "quant")
    return call.quants[first], call.quants[second]
