"""Faults of casts, and of the ways into, out of and between quantized types."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from opcert_core.dtypes import (
    Array,
    bit_width,
    float_format,
    integer_range,
    integer_type,
    is_bool,
    is_float,
    is_integer,
    is_signed,
)
from opcert_core.node import Quant
from opcert_core.tags import Tag
from opcert_reference.numerics.quantization import centred, dequantize, saturate
from opcert_reference.numerics.rounding import half_away, ulp
from opcert_strength.fault import Kind, Outputs, fault
from opcert_strength.faults.tails import past_last_block, zeroed
from opcert_strength.trial import Trial, right_outputs


def _quotient(t: Trial) -> Array:
    real = dequantize(t.x, t.call.quants["x"]) if t.call.quants else t.x.astype(np.float64)
    return np.asarray(real / t.output_quant.arrays(t.x.ndim)[0])


def _stored(t: Trial, steps: Array) -> Array:
    return saturate(steps + t.output_quant.arrays(t.x.ndim)[1], t.y.dtype)


def _with_channels(t: Trial, change: Callable[[Quant], Quant]) -> Outputs:
    """Change whichever parameters are per channel."""

    def changed(quant: Quant) -> Quant:
        return quant if quant.axis is None else change(quant)

    output = t.call.outputs[0]
    quants = {name: changed(quant) for name, quant in t.call.quants.items()}
    outputs = (replace(output, quant=output.quant and changed(output.quant)),)
    return right_outputs(replace(t.call, quants=quants, outputs=outputs))


def _taking(quant: Quant, channels: Array) -> Quant:
    scale, zero_point = (tuple(values.ravel()[channels].tolist()) for values in np.broadcast_arrays(*quant.arrays()))
    return replace(quant, scale=scale, zero_point=tuple(map(int, zero_point)))


@fault(Kind.ROUNDING, needs="quotients with a fraction above a half")
def steps_truncated(t: Trial) -> Outputs:
    """Converts the quotient to an integer without rounding it."""
    return _stored(t, np.trunc(_quotient(t)))


@fault(Kind.ROUNDING, needs="negative quotients")
def half_added_then_truncated(t: Trial) -> Outputs:
    """Rounds by adding a half and truncating, which is right only above zero."""
    return _stored(t, np.trunc(_quotient(t) + 0.5))


@fault(Kind.TAIL, needs="quotients with a fraction above a half, after the last whole vector of 8")
def steps_truncated_in_tail(t: Trial) -> Outputs:
    """The vector body rounds, and the scalar tail truncates."""
    return np.where(past_last_block(t.x, 8), _stored(t, np.trunc(_quotient(t))), t.y)


@fault(Kind.TAIL, needs="results beyond the range, after the last whole vector of 8")
def tail_does_not_saturate(t: Trial) -> Outputs:
    """The vector body saturates as it packs, and the scalar tail only narrows."""
    wide = np.rint(_quotient(t)) + t.output_quant.arrays(t.x.ndim)[1]
    return np.where(past_last_block(t.x, 8), wide.astype(np.int64).astype(t.y.dtype), t.y)


@fault(Kind.INTEGER, needs="a finite quotient of 2^31 or more")
def converts_before_it_clamps(t: Trial) -> Outputs:
    """Converts the quotient to int32 first, which gives the least integer for all that it cannot hold."""
    huge = (_quotient(t) >= 2.0**31) & np.isfinite(t.x)
    return np.where(huge, np.array(integer_range(t.y.dtype)[0], t.y.dtype), t.y)


@fault(Kind.SPECIAL_VALUE, needs="an infinite input")
def infinity_quantized_to_the_zero_point(t: Trial) -> Outputs:
    """Treats every non-finite input as zero."""
    return t.distort(lambda x: np.where(np.isinf(x), np.zeros((), x.dtype), x))


@fault(Kind.ZERO_POINT, needs="a zero point far from 0, and results at the far end of the range")
def saturates_before_the_zero_point(t: Trial) -> Outputs:
    """Narrows the steps to a signed type of the output's size, and then adds the zero point."""
    return _stored(t, np.clip(np.rint(_quotient(t)), *integer_range(integer_type(bit_width(t.y.dtype), signed=True))))


@fault(Kind.ROUNDING, needs="a scale that uses every bit; for 16-bit floats, under `wide_accumulator`")
def scale_held_in_16_bits(t: Trial) -> Outputs:
    """Rounds its scale to the 16-bit float type of the tensor, or else to float16."""
    real = t.x.dtype if is_float(t.x.dtype) else t.y.dtype
    if bit_width(real) == 16 and Tag.WIDE_ACCUMULATOR not in t.call.tags:
        return None
    scale = t.call.quants.get("x", t.call.outputs[0].quant or Quant(1.0)).arrays(t.x.ndim)[0]
    ratio = scale.astype(real if bit_width(real) == 16 else np.float16).astype(np.float64) / scale
    if is_float(t.x.dtype):
        return _stored(t, np.rint(_quotient(t) / ratio))
    return np.asarray(dequantize(t.x, t.call.quants["x"]) * ratio).astype(real)


@fault(Kind.SPECIAL_VALUE, needs="a scale below 1e-8")
def scale_guarded_by_an_epsilon(t: Trial) -> Outputs:
    """Divides by the greater of the scale and 1e-8."""
    scale = t.output_quant.arrays(t.x.ndim)[0]
    return _stored(t, np.rint(_quotient(t) * scale / np.maximum(scale, 1e-8))) if scale.min() < 1e-8 else None


@fault(Kind.ZERO_POINT, needs="per-channel parameters that differ")
def first_parameters_for_every_channel(t: Trial) -> Outputs:
    """Treats per-channel parameters as per-tensor ones."""
    return _with_channels(t, lambda quant: _taking(quant, np.zeros(np.size(quant.scale), int)))


@fault(Kind.TAIL, needs="more than 16 channels, with parameters that do not repeat at that distance")
def parameters_of_the_first_vector_reused(t: Trial) -> Outputs:
    """Loads the parameters of 16 channels once, outside its loop."""
    return _with_channels(t, lambda quant: _taking(quant, np.arange(np.size(quant.scale)) % 16))


@fault(Kind.ZERO_POINT, needs="per-channel zero points that differ")
def first_zero_point_for_every_channel(t: Trial) -> Outputs:
    """Reads a scale for each channel, but one zero point."""
    return _with_channels(t, lambda q: replace(q, zero_point=(int(np.ravel(q.zero_point)[0]),) * np.size(q.scale)))


@fault(Kind.FAST_PATH, needs="per-channel parameters along an axis that is not the last")
def channels_assumed_innermost(t: Trial) -> Outputs:
    """Takes the channel of an element to be its position modulo the number of channels."""
    quants = [quant for quant in (*t.call.quants.values(), t.call.outputs[0].quant) if quant and quant.axis is not None]
    if len(quants) != 1:
        return None
    flat = replace(t, call=replace(t.call, inputs={"x": t.x.reshape(-1, np.size(quants[0].scale))}))
    outputs = _with_channels(flat, lambda quant: replace(quant, axis=1))
    return None if outputs is None else outputs[0].reshape(t.y.shape)


@fault(Kind.ZERO_POINT, needs="stored values more than 127 steps from the zero point")
def centred_in_a_signed_byte(t: Trial) -> Outputs:
    """Subtracts the zero point before it widens, into a signed byte."""
    quant = t.call.quants["x"]
    steps = centred(t.x, quant).astype(np.int64).astype(np.int8)
    return t.compute({"x": steps}, quants={"x": replace(quant, zero_point=0)}) if quant.axis is None else None


@fault(Kind.ROUNDING, needs="a float64 output, and a scale that uses every bit")
def dequantized_in_float32(t: Trial) -> Outputs:
    """Computes in float32, whatever the output's type."""
    return t.y.astype(np.float32).astype(t.y.dtype) if t.y.dtype == np.float64 else None


def _gain(t: Trial) -> Array:
    return np.asarray(t.call.quants["x"].arrays(t.x.ndim)[0] / t.output_quant.arrays(t.x.ndim)[0])


def _with_gain(t: Trial, gain: Array | float) -> Outputs:
    return None if np.all(gain == _gain(t)) else _stored(t, np.rint(centred(t.x, t.call.quants["x"]) * gain))


@fault(Kind.ROUNDING, needs="a ratio of scales that is no multiple of 1/256, for int16 or under a named convention")
def gain_of_8_fraction_bits(t: Trial) -> Outputs:
    """Holds the ratio of the scales in 8.8 fixed point."""
    return _with_gain(t, np.rint(_gain(t) * 256) / 256)


@fault(Kind.CORNER, needs="an output scale finer than the input's")
def gain_never_shifts_left(t: Trial) -> Outputs:
    """Assumes a ratio of scales below 1, and drops a positive exponent."""
    return _with_gain(t, np.where(_gain(t) > 1, np.frexp(_gain(t))[0], _gain(t)))


@fault(Kind.FAST_PATH, needs="scales that differ by less than 1%, and values far from the zero point")
def close_scales_taken_for_equal(t: Trial) -> Outputs:
    """Only moves the zero point when the scales agree within 1%."""
    return _with_gain(t, 1.0) if np.all(np.abs(_gain(t) - 1) < 0.01) else None


@fault(Kind.FAST_PATH, needs="equal scales and types, with other zero points")
def equal_scales_copied(t: Trial) -> Outputs:
    """Copies its input when the scales are equal."""
    return t.x if t.x.dtype == t.y.dtype and np.all(_gain(t) == 1) else None


@fault(Kind.FAST_PATH, needs="int8 against uint8 at equal scales, with zero points that are not 128 apart")
def equal_scales_flip_the_top_bit(t: Trial) -> Outputs:
    """Converts between int8 and uint8 by flipping the top bit whenever the scales are equal."""
    flips = {t.x.dtype.name, t.y.dtype.name} == {"int8", "uint8"} and np.all(_gain(t) == 1)
    return np.asarray(t.x.view(np.uint8) ^ np.uint8(128)).view(t.y.dtype) if flips else None


@fault(Kind.ROUNDING, needs="a demanded convention, and results on a tie")
def requantize_has_one_convention(t: Trial) -> Outputs:
    """Scales in float32, whichever convention is demanded."""
    return None if t.attrs["requantize"] in ("any", "float") else t.compute(requantize="float")


@fault(Kind.INTEGER, needs="integers from 32768 to 65504 in magnitude, cast to float16")
def packed_to_int16_before_float16(t: Trial) -> Outputs:
    """Packs its integers to 16 bits, with saturation, to use the conversion between lanes of one width."""
    return t.distort(lambda x: np.clip(x, -32768, 32767)) if t.y.dtype == np.float16 else None


@fault(Kind.ATTRIBUTE, needs="parameters along a middle axis, with several entries before and after it")
def channel_counter_not_wrapped(t: Trial) -> Outputs:
    """Counts runs of the inner axes to find the channel, and clamps that count where it should wrap it."""
    quant = t.call.outputs[0].quant
    if quant is None or quant.axis is None or math.prod(t.x.shape[quant.axis + 1 :]) == 1:
        return None
    runs = t.x.reshape(-1, *t.x.shape[quant.axis :])
    scale, zero = (one[-1] for one in quant.arrays(t.x.ndim))
    limits, result = np.iinfo(t.y.dtype), t.y.reshape(runs.shape).copy()
    result[1:] = np.clip(np.rint(runs[1:] / scale) + zero, limits.min, limits.max)
    return result.reshape(t.y.shape)


@fault(Kind.SIZE, needs="parameters for each channel, on 4096 elements or more")
def large_tensor_dequantized_by_one_table(t: Trial) -> Outputs:
    """From 4096 elements it looks bytes up in a table, which it builds from the first channel's parameters."""
    quant = t.call.quants["x"]
    if quant.axis is None or t.x.size < 4096:
        return None
    scale, zero = quant.arrays(t.x.ndim)
    return t.compute(quants={"x": Quant(scale.item(0), zero.item(0))})


def _wide(x: Array) -> Array:
    return x.astype(np.float64)


def _snapped(t: Trial, to_integer: Callable[[Array], Array]) -> Array:
    spacing = ulp(_wide(t.x), t.y.dtype)
    return np.asarray(to_integer(_wide(t.x) / spacing) * spacing).astype(t.y.dtype)


def _to_integer(t: Trial) -> bool:
    return is_integer(t.y.dtype)


def _only_to(name: str, kernel: Callable[[Trial], Outputs], t: Trial) -> Outputs:
    return kernel(t) if t.attrs["to"] == name else None


def _for_each_target(kind: Kind, *targets: str, needs: str) -> Callable[[Callable[[Trial], Outputs]], None]:
    """A runtime has a kernel for each pair of types, so register a fault for each target: `<name>_to_<target>`."""

    def register(kernel: Callable[[Trial], Outputs]) -> None:
        for target in targets:
            name, needed = f"{kernel.__name__}_to_{target}", f"{needs}, cast to {target}"
            fault(kind, needs=needed, name=name, story=kernel.__doc__)(partial(_only_to, target, kernel))

    return register


NARROW_FLOATS = ("float16", "bfloat16", "float32")


@_for_each_target(Kind.ROUNDING, *NARROW_FLOATS, needs="values that the target cannot hold")
def chops(t: Trial) -> Outputs:
    """Drops the bits that do not fit."""
    return _snapped(t, np.trunc)


@_for_each_target(Kind.ROUNDING, *NARROW_FLOATS, needs="a tie just above an even neighbour")
def rounds_ties_away(t: Trial) -> Outputs:
    """Adds half a unit in the last place, and drops the bits that do not fit."""
    return _snapped(t, half_away)


@_for_each_target(Kind.SPECIAL_VALUE, *NARROW_FLOATS, needs="a finite value beyond the target's range")
def saturates(t: Trial) -> Outputs:
    """Gives the largest finite number where the value overflows."""
    largest = np.copysign(float_format(t.y.dtype).max, _wide(t.x)).astype(t.y.dtype)
    return np.where(np.isinf(t.y) & np.isfinite(_wide(t.x)), largest, t.y)


@_for_each_target(Kind.ROUNDING, *NARROW_FLOATS, needs="a value that rounds down to the target's largest")
def overflows_early(t: Trial) -> Outputs:
    """Tests for overflow before it rounds."""
    infinite = np.copysign(np.inf, _wide(t.x)).astype(t.y.dtype)
    return np.where(np.abs(_wide(t.x)) > float_format(t.y.dtype).max, infinite, t.y)


@_for_each_target(Kind.SPECIAL_VALUE, *NARROW_FLOATS, needs="a subnormal result, under `subnormal`")
def flushes(t: Trial) -> Outputs:
    """Gives zero for every result below the normal range."""
    return zeroed(t.y, np.abs(_wide(t.y)) < float_format(t.y.dtype).tiny)


@fault(Kind.SPECIAL_VALUE, needs="a NaN, cast to another float type")
def nan_cast_to_infinity(t: Trial) -> Outputs:
    """Sees the greatest exponent, and clears the fraction."""
    return np.where(np.isnan(t.y), np.array(np.inf, t.y.dtype), t.y) if t.y.dtype != t.x.dtype else None


@fault(Kind.ROUNDING, needs="a fraction above a half, cast to an integer")
def cast_rounds_to_nearest(t: Trial) -> Outputs:
    """Uses the instruction that rounds, not the one that truncates."""
    return np.rint(_wide(t.x)).astype(t.y.dtype) if _to_integer(t) else None


@fault(Kind.ROUNDING, needs="a negative fraction, cast to an integer")
def cast_floors(t: Trial) -> Outputs:
    """Rounds down, not towards zero."""
    return np.floor(_wide(t.x)).astype(t.y.dtype) if _to_integer(t) else None


@fault(Kind.TAIL, needs="a fraction above a half after the last whole vector of 8, cast to an integer")
def cast_tail_rounds_to_nearest(t: Trial) -> Outputs:
    """The vector body truncates, and the scalar tail rounds."""
    return np.where(past_last_block(t.x, 8), np.rint(_wide(t.x)).astype(t.y.dtype), t.y) if _to_integer(t) else None


@_for_each_target(Kind.INTEGER, "uint32", "int64", "uint64", needs="a value of 2^31 or more")
def passes_through_int32(t: Trial) -> Outputs:
    """Has one conversion to integers, which gives an int32 and saturates."""
    return np.where(np.abs(_wide(t.x)) < 2**31, t.y, np.clip(_wide(t.x), -(2**31), 2**31 - 1).astype(t.y.dtype))


@fault(Kind.INTEGER, needs="a float of 2^63 or more, cast to uint64")
def uint64_made_by_signed_conversion(t: Trial) -> Outputs:
    """Converts to int64, which gives 2^63 for all that it cannot hold."""
    return np.asarray(np.minimum(t.y, np.uint64(2**63))) if t.y.dtype == np.uint64 else None


@_for_each_target(Kind.INTEGER, "uint8", "uint16", needs="a value in the upper half of the target's range")
def packs_with_sign(t: Trial) -> Outputs:
    """Narrows with the instruction that saturates to the signed type."""
    return np.asarray(np.minimum(t.y, np.array(2 ** (bit_width(t.y.dtype) - 1) - 1, t.y.dtype)))


@_for_each_target(Kind.INTEGER, "int32", "int64", "float32", "float64", needs="an integer with its top bit set")
def mistakes_the_sign(t: Trial) -> Outputs:
    """Reads a signed integer as unsigned, or an unsigned one as signed."""
    return t.x.view(integer_type(bit_width(t.x.dtype), signed=not is_signed(t.x.dtype))).astype(t.y.dtype)


@_for_each_target(Kind.INTEGER, "int32", "int64", "uint64", "float64", needs="a value with more than 24 bits")
def passes_through_float32(t: Trial) -> Outputs:
    """Converts everything to float32 first."""
    return t.x.astype(np.float32).astype(t.y.dtype)


@fault(Kind.INTEGER, needs="a fraction below 1, or an integer whose low byte is zero, cast to bool")
def bool_from_the_low_byte(t: Trial) -> Outputs:
    """Treats bool as uint8."""
    return np.asarray(t.x.astype(np.int64) % 256 != 0) if is_bool(t.y.dtype) else None


@fault(Kind.INTEGER, needs="a 64-bit value that is zero in the 32-bit type, cast to bool")
def bool_from_32_bits(t: Trial) -> Outputs:
    """Narrows to 32 bits before it compares with zero."""
    return np.asarray(t.x.astype(integer_type(32, signed=is_signed(t.x.dtype))) != 0) if is_bool(t.y.dtype) else None


@fault(Kind.SPECIAL_VALUE, needs="a negative value, cast to bool")
def only_positive_is_true(t: Trial) -> Outputs:
    """Tests for a value above zero."""
    return np.asarray(t.y & ~(t.x < 0)) if is_bool(t.y.dtype) else None


@fault(Kind.SPECIAL_VALUE, needs="a NaN, cast to bool")
def nan_is_false(t: Trial) -> Outputs:
    """Compares with zero by an ordered comparison."""
    return np.asarray(t.y & ~np.isnan(t.x)) if is_bool(t.y.dtype) else None


@fault(Kind.SPECIAL_VALUE, needs="-0, cast to bool")
def negative_zero_is_true(t: Trial) -> Outputs:
    """Tests whether any bit is set."""
    return np.asarray(t.y | np.signbit(t.x)) if is_bool(t.y.dtype) else None


@fault(Kind.INTEGER, needs="true, cast to a number")
def true_is_all_ones(t: Trial) -> Outputs:
    """Extends the sign of a one-bit integer."""
    return (-t.x.astype(np.int8)).astype(t.y.dtype)


@fault(Kind.FAST_PATH, needs="a cast between two types of one size")
def equal_sizes_copied(t: Trial) -> Outputs:
    """Copies the bytes when the two types have the same size, and the target is a float type."""
    return t.x.view(t.y.dtype) if bit_width(t.x.dtype) == bit_width(t.y.dtype) and is_float(t.y.dtype) else None
