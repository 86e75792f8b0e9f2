"""Rules for quantized sums of products, and for quantized means."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain, product

import numpy as np

from opcert_core.dtypes import Array, DType, bit_width
from opcert_core.lowering.bias import is_product
from opcert_core.node import Quant
from opcert_core.places import Problem
from opcert_core.profile import Allowance
from opcert_core.tags import Tag
from opcert_reference.accuracy.quantized import hull, output_type, within_steps
from opcert_reference.accuracy.quantizing import FLOAT32, quantized_from, summing_error
from opcert_reference.accuracy.sums import cut_error
from opcert_reference.accuracy.transforms import convolution_of, transform_error
from opcert_reference.definition.annotations import Convention, Role
from opcert_reference.definition.constraints import assume
from opcert_reference.definition.record import Bound, Call, Rule
from opcert_reference.numerics.quantization import centred, dequantize
from opcert_reference.numerics.requantization import double, double_up, requantized, shortened, single
from opcert_reference.numerics.rounding import half_away

BIAS_ROUNDINGS = 5
"""To rescale a bias in float32: its conversion, the factors' product of scales, its reciprocal, and two products."""


def accumulated(*, channel_axis: int | Callable[[Call], int] | None) -> Rule:
    """For a function that sums products of two operands, and perhaps a bias, and then scales the sum.

    The second operand may be quantized per channel along `channel_axis`, which becomes the output's last axis. An
    elementwise product has none.
    """
    text = (
        "8 bits: what the known requantization conventions give, or the one that `requantize` demands. "
        "16 bits: within 0.75 + |r| / 32768 steps of the real result r. "
        "`any` also admits a multiplier of 16 bits, and a kernel that dequantizes, works in float32 and quantizes."
    )

    def bound(call: Call) -> Bound:
        return _accumulated(call, channel_axis(call) if callable(channel_axis) else channel_axis)

    return Rule(text, bound, {"requantize": (Convention, "any")}, version=2)


def _accumulated(call: Call, channel_axis: int | None) -> Bound:
    accumulator = _sums(call, np.positive)
    dtype, quant = output_type(call)
    first, second = _factor_quants(call, channel_axis)
    if quant.axis is not None:
        raise Problem("this output is quantized per tensor", "outputs", 0, "quant")
    scales = (np.array(first.scale), np.array(second.scale), np.array(quant.scale))
    bias = call.name_of(Role.BIAS)
    if bias is None or is_product(call.quants[bias], first, second):
        return hull(call, _results(call, accumulator, scales, channel_axis), dtype, quant)

    assume(call.attrs["requantize"] == "any", "a bias with a scale of its own has no requantization convention")
    units = dequantize(call.inputs[bias], call.quants[bias]) / (scales[0] * scales[1])
    drift = ((1 + call.unit(FLOAT32)) ** BIAS_ROUNDINGS - 1) * np.abs(units)
    # Every kernel is monotone in its bias, so the two whole biases around this one bound them all.
    real, *ends = (
        replace(call, inputs={**call.inputs, bias: one})
        for one in (units, np.floor(units - drift), np.ceil(units + drift))
    )
    expected = half_away(_sums(real, np.positive) * scales[0] * scales[1] / scales[2])
    results = (one for end in ends for one in _results(end, _sums(end, np.positive), scales, channel_axis))
    return replace(hull(call, chain([expected], results), dtype, quant), tags=frozenset([Tag.EXTENSION]))


def _results(
    call: Call, accumulator: Array, scales: tuple[Array, Array, Array], channel_axis: int | None
) -> Iterable[Array]:
    """For `hull`: what the kernels give if the bias is in units of the accumulator."""
    results = scaled(call, accumulator, scales, output_type(call)[0])
    if call.attrs["requantize"] == "any":
        cut = 0.0 if channel_axis is None else cut_error(call)
        transforms = _transforms(call, accumulator)
        results = chain(results, _in_float32(call, accumulator, scales, cut, transforms))
    return results


def _sums(call: Call, change: Callable[[Array], Array]) -> Array:
    """The accumulator, once `change` has been applied to each centred operand."""
    data = {name: change(centred(call.inputs[name], call.quants[name])) for name in call.data_names}
    return call.unactivated(data)


def _transforms(call: Call, accumulator: Array) -> Array | float:
    """What a fast float32 convolution may add, in units of the accumulator. None serves a 1x1 window."""
    convolution = convolution_of(call)
    if convolution is None or set(convolution.window) == {1}:
        return 0.0
    operands = {name: centred(x, call.quants[name]).astype(FLOAT32) for name, x in call.inputs.items()}
    return transform_error(replace(call, inputs=operands), convolution, accumulator)


def _in_float32(
    call: Call, accumulator: Array, scales: tuple[Array, Array, Array], cut: float, transforms: Array | float
) -> Iterator[Array]:
    """The ends for a kernel that turns to float32 at any point: before it multiplies, or only to scale the sum."""
    dtype, quant = output_type(call)
    multiplier, zero_point = scales[0] * scales[1] / scales[2], quant.arrays()[1]
    real, size = accumulator * multiplier, _sums(call, np.abs) * multiplier
    each = (1 + call.unit(FLOAT32)) ** 3 * (1 + cut) ** 2 - 1
    error = summing_error(call, real, size, _sums(call, lambda x: np.abs(np.sign(x))), each) + transforms * multiplier
    # Powers of two round nothing, so only a tie can move: to even, after the zero point is added.
    exact = np.all(np.frexp(np.broadcast_arrays(*scales))[0] == 0.5, axis=0)
    exact = exact & (size + 2 ** bit_width(dtype) < 2.0**24 * np.minimum(multiplier, 1))
    exact &= not (cut or np.any(transforms) or call.allows(Allowance.FAST_MATH))
    for end in quantized_from(call, real, (dtype, quant), error=error)[1:]:
        yield np.where(exact, np.rint(real + zero_point) - zero_point, end)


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
    first, second = call.first, call.second
    axis = None if channel_axis is None else channel_axis % max(call.inputs[second].ndim, 1)
    for name, allowed in ((first, None), (second, axis)):
        if call.quants[name].axis not in (None, allowed):
            where = "" if allowed is None else f" or along axis {allowed}"
            raise Problem(f"{name} is quantized per tensor{where}", "inputs", name, "quant")
    if (bias := call.name_of(Role.BIAS)) and np.any(call.quants[bias].zero_point):
        raise Problem("a bias has zero point 0", "inputs", bias, "quant")
    return call.quants[first], call.quants[second]


def _mean_in_float32(
    call: Call, mean: Array, magnitude: Array, count: Array | int, output: tuple[DType, Quant]
) -> tuple[Array, Array, Array]:
    """A term is rounded when it is dequantized, and by up to two scalings, each with a rounded reciprocal."""
    error = summing_error(call, mean, magnitude, count, (1 + call.unit(FLOAT32)) ** 5 - 1)
    return quantized_from(call, mean, output, error=error)


def _mean(call: Call) -> Bound:
    dtype, quant = output_type(call, call.quants[call.first])
    x = dequantize(call.inputs[call.first], call.quants[call.first])
    mean, magnitude = call.apply({call.first: x}), call.apply({call.first: np.abs(x)})
    scale, count = quant.arrays(mean.ndim)[0], x.size // max(mean.size, 1)
    in_float32 = _mean_in_float32(call, mean / scale, magnitude / scale, count, (dtype, quant))
    return hull(call, (*within_steps(mean / scale, 1.0), *in_float32), dtype, quant)


mean_steps = Rule(
    "Within one step of the real result, or what dequantizing, averaging in float32 in any order and quantizing gives.",
    _mean,
    version=2,
)


def pooled_steps(fraction: Callable[..., tuple[Array, Array]]) -> Rule:
    """`fraction` gives the windows' sums and their divisors."""

    def bound(call: Call) -> Bound:
        quant = call.quants[call.first]
        if quant.axis is not None:
            raise Problem(f"{call.first} is quantized per tensor", "inputs", call.first, "quant")
        x = centred(call.inputs[call.first], quant)
        (sums, count), magnitude = fraction(x, **call.attrs), fraction(np.abs(x), **call.attrs)[0]
        in_float32 = _mean_in_float32(call, sums / count, magnitude / count, count, (call.dtype, quant))
        multipliers = [1 / count] if call.dtype == np.int16 else [1 / count, *shortened(1 / count)]
        kernels = product((double, double_up, single), multipliers)
        fixed_point = (scale(sums.astype(np.int64), multiplier) for scale, multiplier in kernels)
        return hull(call, chain(in_float32, fixed_point), call.dtype, quant)

    text = (
        "Within half a step, give or take the error of averaging in float32, or what fixed-point requantization gives. "
        "The operand and the output share one scale and zero point."
    )
    return Rule(text, bound, version=2)
