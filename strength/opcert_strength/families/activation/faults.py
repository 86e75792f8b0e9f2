"""Faults of the activations: smooth ones, quantized tables, and those made of straight pieces."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from opcert_core.dtypes import Array, bit_width, float_format, integer_range, is_float
from opcert_reference.numerics.rounding import downward, upward
from opcert_strength.families.unary.faults import patched, real_x
from opcert_strength.fault import Kind, Outputs, fault
from opcert_strength.faults.number_types import shortened
from opcert_strength.trial import Trial


def _exp_overflows(t: Trial, factor: int = 1) -> Array:
    """Where `exp(factor * x)` overflows, short of the huge arguments that kernels treat apart."""
    limit = math.log(float_format(t.x.dtype).max)
    return (factor * real_x(t) > limit) & (factor * real_x(t) < 8 * limit)


@fault(Kind.CANCELLATION, needs="arguments a little beyond the overflow of exp")
def quotient_of_overflowed_exponentials(t: Trial) -> Outputs:
    """Divides by exp(x) + 1, or for `tanh` by exp(2x) + 1, and the numerator is infinite too."""
    return patched(t, _exp_overflows(t, 2 if t.call.operator.name == "tanh" else 1), np.nan)


@fault(Kind.CANCELLATION, needs="negative arguments a little beyond the overflow of exp")
def reciprocal_of_overflowed_exponential_refined(t: Trial) -> Outputs:
    """Inverts 1 + exp(-x) by an estimate and a Newton step, which makes NaN of infinity."""
    return patched(t, _exp_overflows(t, -1), np.nan)


@fault(Kind.CANCELLATION, needs="arguments a little beyond the overflow of exp")
def softplus_exponentiates_first(t: Trial) -> Outputs:
    """Computes log(1 + exp(x)) as it is written."""
    return patched(t, _exp_overflows(t), np.inf)


@fault(Kind.CANCELLATION, needs="positive arguments a little beyond the overflow of exp")
def unused_branch_multiplied_by_zero(t: Trial) -> Outputs:
    """Blends its branches with a mask of zeros and ones, though the exponential one overflows."""
    return patched(t, _exp_overflows(t), np.nan)


@fault(Kind.ROUNDING, needs="a sweep of the range in which the function becomes straight")
def asymptote_taken_too_early(t: Trial) -> Outputs:
    """Returns max(x, 0) where that is within 32 eps, relative to x: the threshold of a shorter type."""
    x, gap = real_x(t), (16 if bit_width(t.x.dtype) == 16 else 64) * float_format(t.x.dtype).unit
    line = np.maximum(x, 0)
    return patched(t, np.abs(t.y.astype(np.float64) - line) < gap * np.abs(x), line)


@fault(Kind.CANCELLATION, needs="large negative arguments, tagged `extreme`")
def gate_never_closes(t: Trial) -> Outputs:
    """Its gate levels off one eps above zero, and so lets a part of a large negative number through."""
    return patched(t, np.isfinite(t.x) & (real_x(t) < -20), real_x(t) * 2 * float_format(t.x.dtype).unit)


@fault(Kind.FAST_PATH, needs="ordinary values")
def gate_is_the_quick_sigmoid(t: Trial) -> Outputs:
    """Shares the kernel of x * sigmoid(1.702 * x)."""
    return patched(t, np.isfinite(t.x), real_x(t) / (1 + np.exp(-1.702 * real_x(t))))


@fault(Kind.ATTRIBUTE, needs="the exact `gelu`, near |x| = 2.7")
def gelu_always_approximates(t: Trial) -> Outputs:
    """Has only the formula with tanh."""
    return None if t.attrs["approximate"] else t.compute(approximate=True)


def _tanh_gelu(t: Trial, root: float, cubic: float) -> Outputs:
    x = real_x(t)
    return patched(t, np.isfinite(x) & t.attrs["approximate"], x / (1 + np.exp(-2 * root * (x + cubic * x**3))))


@fault(Kind.ROUNDING, needs="the approximate `gelu`, near |x| = 2")
def gelu_cubic_coefficient_shortened(t: Trial) -> Outputs:
    """Has 0.0447 for 0.044715."""
    return _tanh_gelu(t, math.sqrt(2 / math.pi), 0.0447)


@fault(Kind.ROUNDING, needs="the approximate `gelu` in float64")
def gelu_constants_are_float32(t: Trial) -> Outputs:
    """Takes the constants of its float64 kernel from the float32 one."""
    return _tanh_gelu(t, float(np.float32(math.sqrt(2 / math.pi))), float(np.float32(0.044715)))


@fault(Kind.CANCELLATION, needs="the approximate `gelu`, on arguments whose cube overflows")
def gelu_cube_overflows(t: Trial) -> Outputs:
    """Hands an infinite cube to a tanh that makes NaN of it."""
    huge = np.isfinite(t.x) & (np.abs(real_x(t)) > np.cbrt(float_format(t.x.dtype).max))
    return patched(t, huge & t.attrs["approximate"], np.nan)


@fault(Kind.ATTRIBUTE, needs="`alpha` other than 1")
def elu_scales_only_the_exponential(t: Trial) -> Outputs:
    """Computes alpha * exp(x) - 1."""
    return patched(t, (t.x < 0) & (t.attrs["alpha"] != 1), t.attrs["alpha"] * np.exp(real_x(t)) - 1)


@fault(Kind.ATTRIBUTE, needs="`alpha` above 1, and small negative values")
def elu_takes_the_greater_branch(t: Trial) -> Outputs:
    """Computes max(x, alpha * (exp(min(x, 0)) - 1)), which is right only up to an `alpha` of 1."""
    return np.maximum(t.x, t.y)


@fault(Kind.ATTRIBUTE, needs="a negative `alpha`")
def negative_branch_capped_at_zero(t: Trial) -> Outputs:
    """Adds max(x, 0) and the negative branch, of which it takes the minimum with 0 after scaling it."""
    return patched(t, (t.x < 0) & (t.y > 0), 0)


def _with_input_scale(t: Trial, scale: float) -> Outputs:
    quant = t.call.quants["x"]
    return None if scale == quant.scale else t.compute(quants={"x": replace(quant, scale=scale)})


def _input_parameters(t: Trial) -> tuple[float, int]:
    scale, zero_point = t.call.quants["x"].arrays(0)
    return float(scale), int(zero_point)


@fault(Kind.CORNER, needs="the greatest stored input")
def last_table_entry_unfilled(t: Trial) -> Outputs:
    """Fills its table in a loop that stops before the greatest input."""
    return patched(t, t.x == integer_range(t.x.dtype)[1], 0)


@fault(Kind.INTEGER, needs="the least stored input of a signed type")
def least_input_has_no_magnitude(t: Trial) -> Outputs:
    """Looks up the magnitude, and that of the least value wraps to the entry for zero."""
    return t.distort(lambda x: np.where(x == integer_range(x.dtype)[0], np.zeros_like(x), x))


@fault(Kind.ZERO_POINT, needs="inputs large enough for a result of 1")
def result_of_one_wraps(t: Trial) -> Outputs:
    """A result of 1 is one step beyond the type, and is not saturated."""
    (scale, zero_point), (least, _) = _input_parameters(t), integer_range(t.y.dtype)
    return patched(t, (real_x(t) - zero_point) * scale > math.log(2.0 ** (bit_width(t.y.dtype) + 1)), least)


@fault(Kind.ZERO_POINT, needs="inputs more than half the range away from the zero point")
def centred_input_wraps(t: Trial) -> Outputs:
    """Subtracts the zero point in a signed byte."""
    scale, zero_point = _input_parameters(t)
    centred = (t.x.astype(np.int32) - zero_point).astype(np.int8)
    return t.compute({"x": centred}, quants={"x": replace(t.call.quants["x"], scale=scale, zero_point=0)})


@fault(Kind.ROUNDING, needs="an input scale that is no power of two")
def input_scale_taken_for_a_shift(t: Trial) -> Outputs:
    """Rescales its input by a shift alone."""
    return _with_input_scale(t, 2.0 ** round(math.log2(_input_parameters(t)[0])))


@fault(Kind.ZERO_POINT, needs="an input range well inside [-1, 1]")
def small_input_scale_raised(t: Trial) -> Outputs:
    """Its rescaling can only shift left, so that an input range narrower than 1 is stretched to it."""
    return _with_input_scale(t, max(_input_parameters(t)[0], 2.0 ** -bit_width(t.x.dtype)))


@fault(Kind.ZERO_POINT, needs="real inputs beyond 16")
def fixed_point_input_wraps(t: Trial) -> Outputs:
    """Rescales to a format with 4 integer bits, without first saturating what lies beyond it."""
    scale, zero_point = _input_parameters(t)
    real = (real_x(t) - zero_point) * scale
    wrapped = np.where(np.abs(real) > 16, np.rint(((real + 16) % 32 - 16) / scale) + zero_point, t.x)
    return t.distort(lambda x: wrapped.astype(x.dtype))


@fault(Kind.ROUNDING, needs="int16 inputs between the entries of a table, on the steep part")
def table_not_interpolated(t: Trial) -> Outputs:
    """Looks up the leading 10 bits, and drops the others."""
    return t.distort(lambda x: x >> 6 << 6)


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


@fault(Kind.FAST_PATH, needs="values above 6")
def relu_stops_at_six(t: Trial) -> Outputs:
    """Shares the kernel of relu6, and leaves its upper limit in place."""
    return patched(t, t.x > 6, 6)


@fault(Kind.CANCELLATION, needs="values in the upper half of the type's range")
def positive_part_from_the_magnitude(t: Trial) -> Outputs:
    """Computes max(x, 0) as (x + |x|) / 2, whose sum overflows."""
    doubled = t.x + t.x
    return patched(t, t.x > 0, doubled / 2 if is_float(t.x.dtype) else doubled // 2)


@fault(Kind.ATTRIBUTE, needs="a slope above 1")
def slope_applied_by_a_maximum(t: Trial) -> Outputs:
    """Computes max(x, slope * x), which is right only up to a slope of 1."""
    slope = t.inputs["slope"].astype(np.float64) if "slope" in t.inputs else np.array(t.attrs["alpha"])
    return patched(t, slope > 1, np.maximum(real_x(t), slope * real_x(t)))


@fault(Kind.CANCELLATION, needs="a small slope, on values that use every bit")
def slope_applied_as_a_correction(t: Trial) -> Outputs:
    """Computes x + (slope - 1) * min(x, 0), which cancels."""
    slope = t.inputs.get("slope", np.array(t.attrs.get("alpha", 0), t.x.dtype))
    return patched(t, np.isfinite(t.x) & (t.x < 0), t.x + (slope - np.ones_like(slope)) * t.x)


@fault(Kind.ROUNDING, needs="products that are not exact")
def sloped_product_truncated(t: Trial) -> Outputs:
    """Multiplies in float32, and narrows the product by dropping bits."""
    product = t.call.apply()
    return np.where(product < 0, upward(product, t.y.dtype), downward(product, t.y.dtype))


@fault(Kind.ROUNDING, needs="an `alpha` that uses every bit")
def alpha_stored_in_16_bits(t: Trial) -> Outputs:
    """Packs `alpha` as a float16."""
    return t.compute(alpha=float(np.float16(t.attrs["alpha"])))


@fault(Kind.ATTRIBUTE, needs="an `alpha` of zero")
def zero_alpha_taken_for_unset(t: Trial) -> Outputs:
    """Falls back on the default for an `alpha` of zero."""
    default: Any = next(one.default for one in t.call.operator.signature.attributes if one.name == "alpha")
    return t.compute(alpha=default) if t.attrs["alpha"] == 0 else None


@fault(Kind.ATTRIBUTE, needs="a `beta` of zero")
def zero_beta_taken_for_unset(t: Trial) -> Outputs:
    """Falls back on the default for a `beta` of zero."""
    return t.compute(beta=0.5) if t.attrs["beta"] == 0 else None


@fault(Kind.FAST_PATH, needs="a constant slope that uses every bit")
def constant_slope_packed_short(t: Trial) -> Outputs:
    """Packs a constant slope in the next cheaper float type."""
    return t.distort(shortened, "slope") if "slope" in t.constants else None


@fault(Kind.FAST_PATH, needs="a slope of rank 1, and an image with as many rows as channels")
def slope_laid_along_the_second_axis(t: Trial) -> Outputs:
    """Takes a vector of slopes to run along axis 1 wherever its length fits, as for NCHW."""
    slope = t.inputs["slope"]
    fits = t.x.ndim > 2 and slope.ndim == 1 and slope.size == t.x.shape[1] == t.x.shape[-1]
    return t.compute({"slope": slope.reshape(-1, *[1] * (t.x.ndim - 2))}) if fits else None


@fault(Kind.TAIL, needs="more than 16 slopes, and no multiple of 16")
def slope_pointer_not_advanced_for_the_tail(t: Trial) -> Outputs:
    """The channels after the last block of 16 get the first slopes."""
    lanes = np.arange(t.inputs["slope"].shape[-1])
    return t.distort(lambda slope: slope[..., np.where(lanes >= lanes.size // 16 * 16, lanes % 16, lanes)], "slope")


@fault(Kind.ATTRIBUTE, needs="a negative `alpha`")
def ramp_assumed_to_rise(t: Trial) -> Outputs:
    """Compares x with the two corners, and takes the left side to be 0 and the right side 1."""
    return patched(t, ((t.y == 0) | (t.y == 1)) & (t.attrs["alpha"] < 0), 1 - t.y.astype(np.float64))


@fault(Kind.ATTRIBUTE, needs="a `beta` other than one half, and values around both corners")
def ramp_corners_assumed_symmetric(t: Trial) -> Outputs:
    """Puts the corners at |alpha * x| = 1/2, whatever `beta` is."""
    product = t.attrs["alpha"] * real_x(t)
    return patched(t, t.attrs["beta"] != 0.5, np.where(np.abs(product) > 0.5, product > 0, product + t.attrs["beta"]))


@fault(Kind.FAST_PATH, needs="an `alpha` of 1/6 with a `beta` other than one half")
def ramp_matched_by_its_slope_alone(t: Trial) -> Outputs:
    """Sends every `alpha` of 1/6 to the kernel of relu6(x + 3) / 6."""
    return t.compute(beta=0.5) if abs(t.attrs["alpha"] - 1 / 6) < 1e-4 else None


@fault(Kind.ROUNDING, needs="values on the ramp that use every bit")
def one_sixth_shortened(t: Trial) -> Outputs:
    """Has 0.166667 for 1/6, or in float64 the float32 constant."""
    sixth = float(np.float32(1 / 6)) if bit_width(t.x.dtype) == 64 else 0.166667
    return patched(t, np.abs(real_x(t)) < 3, real_x(t) * (real_x(t) + 3) * sixth)


@fault(Kind.CANCELLATION, needs="arguments whose square overflows")
def hard_swish_multiplies_before_it_clamps(t: Trial) -> Outputs:
    """Blends the parabola x * (x + 3) / 6 in with a mask of zeros and ones, though it overflows."""
    return patched(t, np.isfinite(t.x) & np.isinf(t.x * t.x), np.nan)


def _with_limits(t: Trial, change: Callable[[Any], int | float | None]) -> Outputs:
    limits: dict[str, Any] = {name: None if limit is None else change(limit) for name, limit in t.attrs.items()}
    return None if limits == t.attrs else t.compute(**limits)


@fault(Kind.ATTRIBUTE, needs="a `min` of zero")
def zero_min_taken_for_unset(t: Trial) -> Outputs:
    """Tests `min` for truth, not for presence."""
    return t.compute(min=None) if t.attrs["min"] == 0 else None


@fault(Kind.ATTRIBUTE, needs="a `max` of zero")
def zero_max_taken_for_unset(t: Trial) -> Outputs:
    """Tests `max` for truth, not for presence."""
    return t.compute(max=None) if t.attrs["max"] == 0 else None


@fault(Kind.CORNER, needs="no `min`, and negative values")
def absent_min_is_the_least_positive(t: Trial) -> Outputs:
    """Stands in for an absent `min` with C++'s `numeric_limits::min`, which for floats is positive."""
    return patched(t, (t.y < 0) & (t.attrs["min"] is None), float_format(t.x.dtype).tiny)


@fault(Kind.CORNER, needs="an absent limit, and values beyond the range of 32 bits")
def absent_limit_has_32_bits(t: Trial) -> Outputs:
    """Stands in for an absent limit with the end of float32 or int32."""
    end = float(np.finfo(np.float32).max) if is_float(t.x.dtype) else 2**31 - 1
    low, high = (t.attrs["min"] is None) & (real_x(t) < -end - 1), (t.attrs["max"] is None) & (real_x(t) > end)
    return patched(t, (low | high) & np.isfinite(t.x), np.where(low, -end - 1, end))


@fault(Kind.ROUNDING, needs="limits that float32 cannot hold")
def limits_through_float32(t: Trial) -> Outputs:
    """Keeps its limits as float32."""
    return _with_limits(t, lambda limit: float(np.float32(limit)))


@fault(Kind.INTEGER, needs="odd limits above 2^53")
def limits_through_float64(t: Trial) -> Outputs:
    """Keeps its limits as float64."""
    return _with_limits(t, float)


@fault(Kind.ROUNDING, needs="limits that the type cannot hold, and that round away from zero")
def limits_truncated_to_the_type(t: Trial) -> Outputs:
    """Narrows its limits by dropping bits."""
    return _with_limits(t, lambda limit: float((upward if limit < 0 else downward)(np.array(float(limit)), t.x.dtype)))


@fault(Kind.FAST_PATH, needs="a `min` of zero with a `max` other than 6")
def clamp_from_zero_taken_for_relu6(t: Trial) -> Outputs:
    """Matches the pattern of relu6 by its lower limit alone."""
    return t.compute(max=6) if t.attrs["min"] == 0 and t.attrs["max"] is not None else None


@fault(Kind.FAST_PATH, needs="a `max` of 6 with a `min` other than zero")
def clamp_to_six_taken_for_relu6(t: Trial) -> Outputs:
    """Matches the pattern of relu6 by its upper limit alone."""
    return t.compute(min=0) if t.attrs["max"] == 6 else None


@fault(Kind.CORNER, needs="equal limits")
def equal_limits_taken_for_none(t: Trial) -> Outputs:
    """Clamps only if `min` is below `max`."""
    return t.x if t.attrs["min"] == t.attrs["max"] else None


@fault(Kind.INTEGER, needs="integers more than half the range away from a limit")
def limit_compared_by_subtraction(t: Trial) -> Outputs:
    """Reads the sign of x - min, which wraps around."""
    low = np.array(t.attrs["min"], t.x.dtype)
    return patched(t, (t.x < low) != (t.x - low < 0), np.where(t.x < low, t.x, low))
