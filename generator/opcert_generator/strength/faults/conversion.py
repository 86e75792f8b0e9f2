"""The ways into, out of and between quantized types."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from opcert_core.dtypes import Array, integer_range, is_float
from opcert_core.node import Quant
from opcert_core.tags import Tag
from opcert_generator.strength.faults import Kind, Outputs, fault
from opcert_generator.strength.faults.tails import past_last_block
from opcert_generator.strength.trial import Trial, right_outputs
from opcert_reference.quantization import centred, dequantize, saturate


def _target(t: Trial) -> Quant:
    quant = t.call.outputs[0].quant
    assert quant is not None
    return quant


def _quotient(t: Trial) -> Array:
    real = dequantize(t.x, t.call.quants["x"]) if t.call.quants else t.x.astype(np.float64)
    return np.asarray(real / _target(t).arrays(t.x.ndim)[0])


def _stored(t: Trial, steps: Array) -> Array:
    return saturate(steps + _target(t).arrays(t.x.ndim)[1], t.y.dtype)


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
    wide = np.rint(_quotient(t)) + _target(t).arrays(t.x.ndim)[1]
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
    return _stored(t, np.clip(np.rint(_quotient(t)), *integer_range(np.dtype(f"i{t.y.itemsize}"))))


@fault(Kind.ROUNDING, needs="a scale that uses every bit; for 16-bit floats, under `wide_accumulator`")
def scale_held_in_16_bits(t: Trial) -> Outputs:
    """Rounds its scale to the 16-bit float type of the tensor, or else to float16."""
    real = t.x.dtype if is_float(t.x.dtype) else t.y.dtype
    if real.itemsize == 2 and Tag.WIDE_ACCUMULATOR not in t.call.tags:
        return None
    scale = t.call.quants.get("x", t.call.outputs[0].quant or Quant(1.0)).arrays(t.x.ndim)[0]
    ratio = scale.astype(real if real.itemsize == 2 else np.float16).astype(np.float64) / scale
    if is_float(t.x.dtype):
        return _stored(t, np.rint(_quotient(t) / ratio))
    return np.asarray(dequantize(t.x, t.call.quants["x"]) * ratio).astype(real)


@fault(Kind.SPECIAL_VALUE, needs="a scale below 1e-8")
def scale_guarded_by_an_epsilon(t: Trial) -> Outputs:
    """Divides by the greater of the scale and 1e-8."""
    scale = _target(t).arrays(t.x.ndim)[0]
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
    return np.asarray(t.call.quants["x"].arrays(t.x.ndim)[0] / _target(t).arrays(t.x.ndim)[0])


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
