"""Faults written without sight of the grids: elementwise operators, conversions and softmax."""

import math

import numpy as np

from opcert_core.dtypes import Array
from opcert_core.node import Quant
from opcert_generator.strength.faults import Kind, Outputs, fault
from opcert_generator.strength.trial import Trial


def _constant_scalar(t: Trial) -> Array | None:
    y = t.inputs["y"]
    return y.reshape(()) if "y" in t.constants and y.size == 1 else None


def _read_with_strides_of(operand: Array, other: Array) -> Array:
    return np.asarray(operand.ravel()[np.arange(other.size).reshape(other.shape) % operand.size])


@fault(Kind.FAST_PATH, needs="scales that are all powers of two, with neither operand's equal to the output's")
def shifting_path_rescales_one_operand(t: Trial) -> Outputs:
    """Where every scale is a power of two it shifts x if x needs it, and y only if x does not."""
    output = t.call.outputs[0].quant
    if output is None:
        return None
    x_scale, y_scale, scale = (float(one.arrays()[0]) for one in (t.call.quants["x"], t.call.quants["y"], output))
    if any(math.frexp(one)[0] != 0.5 for one in (x_scale, y_scale, scale)) or scale in (x_scale, y_scale):
        return None
    return t.compute(quants={"y": Quant(scale)})


@fault(Kind.SPECIAL_VALUE, needs="minus infinity against a constant scalar")
def constant_bound_becomes_a_finite_clamp(t: Trial) -> Outputs:
    """Lowers the minimum with a constant scalar to a clamp, whose other limit is the least finite number."""
    return None if _constant_scalar(t) is None else np.maximum(t.y, np.finfo(t.y.dtype).min)


@fault(Kind.INTEGER, needs="a constant divisor that is minus a power of two")
def negative_power_of_two_becomes_a_mask(t: Trial) -> Outputs:
    """Turns the remainder by a constant into a mask if the constant's magnitude is a power of two."""
    y = _constant_scalar(t)
    if y is None or y >= 0 or int(y).bit_count() != 1:
        return None
    return (t.x & ~y).reshape(t.y.shape)


@fault(Kind.FAST_PATH, needs="a constant whole exponent from -3 to -16")
def unrolled_power_is_never_inverted(t: Trial) -> Outputs:
    """Unrolls constant whole exponents of magnitude 3 to 16 into products, and forgets the reciprocal."""
    y = _constant_scalar(t)
    return t.distort(np.negative, "y") if y is not None and y % 1 == 0 and -16 <= y <= -3 else None


@fault(Kind.FAST_PATH, needs="a row on the left against a column on the right")
def outer_kernel_stores_its_transpose(t: Trial) -> Outputs:
    """Its kernel for a column against a row serves a row against a column too, and loops over x outermost."""
    x, y = t.inputs["x"], t.inputs["y"]
    if t.y.ndim < 2 or (y.size, x.size) != t.y.shape[-2:] or x.shape[-1:] != (x.size,) or y.shape[-1:] != (1,):
        return None
    return t.y.swapaxes(-1, -2).reshape(t.y.shape)


@fault(Kind.INTEGER, needs="negative values shifted by more than 32, with one count for all")
def long_uniform_shift_leaves_the_high_word_zero(t: Trial) -> Outputs:
    """For a single count above 32 it shifts the high word into the low one, and clears the high word."""
    y = t.inputs["y"]
    return t.y & 0xFFFFFFFF if y.size == 1 and y.item() > 32 else None


@fault(Kind.INTEGER, needs="a constant mask from 2^31 to below 2^32, on values with high bits")
def immediate_mask_sign_extended(t: Trial) -> Outputs:
    """Encodes a constant that fits in 32 bits as an immediate, which the processor extends by its sign."""
    y = _constant_scalar(t)
    return t.distort(lambda mask: mask - 2**32, "y") if y is not None and 2**31 <= int(y) < 2**32 else None


@fault(Kind.INTEGER, needs="16 or more unsigned bytes against a scalar on the right")
def splat_misses_the_sign_flip(t: Trial) -> Outputs:
    """Flips the top bits so as to use a signed vector comparison, but not that of a scalar on the right."""
    if t.inputs["y"].size != 1 or t.x.size < 16:
        return None
    body = np.arange(t.y.size).reshape(t.y.shape) < t.y.size // 16 * 16
    return np.where(body, t.compute({"y": t.inputs["y"] ^ np.uint8(128)})[0], t.y)


@fault(Kind.FAST_PATH, needs="two branches that are both broadcast, in different ways, and neither a scalar")
def branches_share_their_broadcast_strides(t: Trial) -> Outputs:
    """Where both branches are broadcast it computes one offset, from the strides of x, and reads both at it."""
    x, y = t.inputs["x"], t.inputs["y"]
    if x.shape == y.shape or not all(1 < branch.size < t.y.size for branch in (x, y)):
        return None
    return t.compute({"y": np.broadcast_to(_read_with_strides_of(y, x), t.y.shape)})


@fault(Kind.ROUNDING, needs="float64 angles a little below 2^-12")
def small_angle_limit_of_float32(t: Trial) -> Outputs:
    """Returns the angle itself below 2^-12, which is close enough in float32 only."""
    return np.where(np.abs(t.x) < 2.0**-12, t.x, t.y)


@fault(Kind.CANCELLATION, needs="neighbours that are both huge or both tiny, or a zero beside an ordinary value")
def neighbours_share_one_division(t: Trial) -> Outputs:
    """Inverts the product of two neighbours and multiplies by each, although that product may leave the range."""
    result, whole = t.y.ravel().copy(), t.x.size // 2 * 2
    pairs = t.x.ravel()[:whole].reshape(-1, 2)
    product = pairs.prod(1, keepdims=True)
    lost = ~np.isfinite(product) | (product == 0)
    result[:whole] = np.where(lost, 1 / product * pairs[:, ::-1], result[:whole].reshape(-1, 2)).ravel()
    return result.reshape(t.y.shape)


@fault(Kind.ATTRIBUTE, needs="integer limits such as -7 and 7, or -127 and 127")
def symmetric_limits_become_a_saturation(t: Trial) -> Outputs:
    """Lowers limits of plus and minus 2^k - 1 to a saturating instruction, whose floor is -2^k."""
    low, high = t.attrs["min"], t.attrs["max"]
    if low is None or high is None or low != -high or high < 1 or (int(high) + 1).bit_count() != 1:
        return None
    return t.compute(min=low - 1)


@fault(Kind.FAST_PATH, needs="a slope that varies over the pixels and is shared by the channels")
def slope_of_a_pixel_taken_for_a_channel(t: Trial) -> Outputs:
    """Treats any slope smaller than the input whose last axis is 1 as a vector over the channels."""
    slope = t.inputs["slope"]
    if not 1 < slope.size < t.x.size or slope.shape[-1] != 1 or t.x.shape[-1] == 1:
        return None
    return t.compute({"slope": np.resize(slope, t.x.shape[-1])})


@fault(Kind.FAST_PATH, needs="two classes on an axis that is not the innermost")
def two_classes_assumed_adjacent(t: Trial) -> Outputs:
    """Rewrites a softmax of two classes as a sigmoid of their difference, and finds them side by side in memory."""
    if t.x.shape[t.attrs["axis"]] != 2:
        return None
    return t.compute({"x": t.x.reshape(-1, 2)}, axis=-1)[0].reshape(t.y.shape)


@fault(Kind.CORNER, needs="a row whose greatest value occurs twice")
def tied_maxima_counted_once(t: Trial) -> Outputs:
    """Takes log1p of the sum of the terms below the maximum, so that a repeated maximum counts once."""
    axis = t.attrs["axis"]
    shifted = t.call.wide["x"] - t.x.max(axis, keepdims=True)
    rest = np.where(shifted == 0, 0, np.exp(shifted)).sum(axis, keepdims=True)
    return np.where((shifted == 0).sum(axis, keepdims=True) > 1, (shifted - np.log1p(rest)).astype(t.y.dtype), t.y)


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
