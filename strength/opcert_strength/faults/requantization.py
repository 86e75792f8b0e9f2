"""The way from an integer accumulator to a quantized output: for convolutions, matrix products and average pooling."""

import math
from collections.abc import Callable

import numpy as np

from opcert_core.dtypes import Array
from opcert_reference.numerics.fused_activation import LIMITS
from opcert_reference.numerics.quantization import centred, saturate
from opcert_reference.numerics.rounding import half_away
from opcert_reference.operators.pooling import sums_and_counts
from opcert_strength.fault import Kind, Outputs, fault
from opcert_strength.trial import Trial


def _accumulators(t: Trial) -> tuple[Array, Array | int]:
    """The sums, and what they are to be divided by."""
    data = t.call.wide | {name: centred(t.inputs[name], t.call.quants[name]) for name in t.names}
    if t.call.operator.name == "avg_pool2d":
        return sums_and_counts(data["x"], **t.attrs)
    return t.call.apply(data, activation="none"), 1


def rescaled_by(t: Trial, rescale: Callable[[Array, Array], Array]) -> Array:
    """The output of a kernel that makes `rescale(sums, multiplier)` steps of its sums. Both are float64."""
    quant = (t.call.outputs[0].quant if t.call.outputs else None) or t.call.quants[t.names[0]]
    (scale, zero_point), (sums, count) = quant.arrays(), _accumulators(t)
    multiplier = np.asarray(math.prod(np.array(t.call.quants[name].scale) for name in t.names[:2]) / scale / count)
    steps = rescale(sums, multiplier)
    low, high = (half_away(limit / scale) for limit in LIMITS[t.attrs.get("activation", "none")])
    wrong = saturate(np.clip(steps, low, high) + zero_point, t.y.dtype)
    return np.where(steps == half_away(sums * multiplier), t.y, wrong)


def multiplied_by(t: Trial, change: Callable[[Array], Array]) -> Array:
    """The output of a kernel whose multiplier has suffered `change`."""
    return rescaled_by(t, lambda sums, multiplier: half_away(sums * change(multiplier)))


def _cut(multiplier: Array, bits: int) -> Array:
    fraction, exponent = np.frexp(multiplier)
    return np.asarray(np.ldexp(np.floor(fraction * 2.0**bits), exponent - bits))


def moved_by(t: Trial, steps: Array) -> Array:
    """The quantized output, off by `steps`."""
    limits = np.iinfo(t.y.dtype)
    return np.asarray(np.clip(t.y + np.rint(steps), limits.min, limits.max), t.y.dtype)


@fault(Kind.ROUNDING, needs="quantized results that lie between two steps")
def requantization_rounds_down(t: Trial) -> Outputs:
    """Shifts right without adding a half first."""
    return rescaled_by(t, lambda sums, multiplier: np.floor(sums * multiplier))


@fault(Kind.ROUNDING, needs="quantized results below the zero point")
def requantization_adds_half_and_truncates(t: Trial) -> Outputs:
    """Rounds by adding a half and casting, which is wrong below zero."""
    return rescaled_by(t, lambda sums, multiplier: np.trunc(sums * multiplier + 0.5))


@fault(Kind.ROUNDING, needs="8-bit results that fall on ties, as under a multiplier that is a power of two")
def requantization_ties_go_down(t: Trial) -> Outputs:
    """Rounds up only if the remainder is above a half."""
    return rescaled_by(t, lambda sums, multiplier: np.ceil(sums * multiplier - 0.5))


@fault(Kind.ROUNDING, needs="thousands of large results, under a multiplier that uses every bit")
def requantization_multiplier_of_11_bits(t: Trial) -> Outputs:
    """Cuts the multiplier to the precision of a float16."""
    return multiplied_by(t, lambda multiplier: _cut(multiplier, 11))


@fault(Kind.ROUNDING, needs="a multiplier below 2^-18, with sums large enough to show it")
def requantization_multiplier_not_normalized(t: Trial) -> Outputs:
    """Keeps the multiplier with 24 binary places, and no exponent."""
    return multiplied_by(t, lambda multiplier: np.rint(multiplier * 2.0**24) / 2.0**24)


@fault(Kind.CORNER, needs="a multiplier above 1")
def requantization_never_shifts_left(t: Trial) -> Outputs:
    """Assumes a multiplier below 1, and drops a positive exponent."""
    return multiplied_by(t, lambda multiplier: np.where(multiplier >= 1, np.frexp(multiplier)[0], multiplier))


@fault(Kind.CORNER, needs="a multiplier of exactly 1")
def requantization_by_one_overflows(t: Trial) -> Outputs:
    """Shifts only for a multiplier above 1, and so stores 1 as 2^31, which is negative."""
    return multiplied_by(t, lambda multiplier: np.where(multiplier == 1, -1.0, multiplier))


@fault(Kind.CORNER, needs="a multiplier within 2^-32 below a power of two")
def requantization_mantissa_carry_lost(t: Trial) -> Outputs:
    """Does not notice when the multiplier's mantissa rounds up to 2^31, which is negative."""
    return multiplied_by(t, lambda m: np.where(half_away(np.frexp(m)[0] * 2.0**31) == 2.0**31, -m, m))


@fault(Kind.INTEGER, needs="8-bit results that overshoot the output's range by more than 2^15 steps")
def requantization_wraps_at_16_bits(t: Trial) -> Outputs:
    """Narrows to 16 bits without saturating, and saturates only from there to 8."""
    return rescaled_by(t, lambda sums, multiplier: half_away(sums * multiplier).astype(np.int64).astype(np.int16))


@fault(Kind.ROUNDING, needs="a quantized bias that is no whole number of output steps")
def bias_requantized_apart(t: Trial) -> Outputs:
    """Rounds the sum and the bias to output steps, each alone, and then adds them."""
    bias = t.inputs.get("bias", 0)
    return rescaled_by(t, lambda sums, m: half_away((sums - bias) * m) + half_away(bias * m))


@fault(Kind.ZERO_POINT, needs="per-channel scales that lie in different powers of two")
def channels_share_one_shift(t: Trial) -> Outputs:
    """Has a mantissa for each channel, and the first channel's exponent for all."""
    return multiplied_by(t, lambda m: np.ldexp(np.frexp(m)[0], np.frexp(m.ravel()[0])[1]))


@fault(Kind.ROUNDING, needs="per-channel scales that lie 2^12 or more apart")
def channels_aligned_to_the_greatest_scale(t: Trial) -> Outputs:
    """Stores the multipliers in 16 bits each, under the exponent of the greatest."""

    def aligned(multiplier: Array) -> Array:
        unit = np.ldexp(1.0, np.frexp(multiplier.max())[1] - 16)
        return np.where(multiplier < unit * 16, np.rint(multiplier / unit) * unit, multiplier)

    return multiplied_by(t, aligned)


@fault(Kind.TAIL, needs="more than 16 channels, with scales that do not repeat after 16")
def channel_scales_restart_in_each_block(t: Trial) -> Outputs:
    """Does not advance through the multipliers from one block of 16 channels to the next."""
    return multiplied_by(t, lambda m: m[np.arange(m.size) % 16] if m.ndim == 1 else m)
